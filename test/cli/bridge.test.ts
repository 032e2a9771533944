import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { signedIn, startBridge } from '../support/bridge.ts';
import { sharedHousehold } from '../support/household.ts';
import { CLIENT_KINDS, mcpOverStdio } from '../support/mcp.ts';
import { asVariables, launch, runToEnd } from '../support/program.ts';

const shared = sharedHousehold({ restrict_to_localhost: false }, { waitsForIndex: false });

const credentialsOf = ({ name, password }) => ['--username', name, '--password', password];
const userOf = async (client) => (await client.call('retrieve_server_status')).user;

async function connect(args, options = {}, kind = 'v1') {
  const client = await mcpOverStdio(options, { kind, args: ['bridge', ...args] });
  onTestFinished(() => client.close());
  return client;
}

async function ownInstance(options) {
  const instance = await startBridge({ ...signedIn(shared.emby), ...options });
  onTestFinished(() => instance.stop());
  return instance;
}

describe('bridge', () => {
  test.each(CLIENT_KINDS)('serves a %s client as the user named', async (kind) => {
    const client = await connect(['--url', shared.bridge.url, ...credentialsOf(shared.emby.users.child)], {}, kind);
    expect(await client.toolNames()).toContain('play_media');
    expect(await userOf(client)).toMatchObject({ user_name: 'Kid', credentials: 'own' });
  });

  test('takes a token, and keeps the toolsets in the URL', async () => {
    const token = shared.emby.issueToken(shared.emby.users.adult.id);
    const client = await connect(['--url', `${shared.bridge.url}/mcp?toolsets=voice`, '--token', token]);
    expect(await client.toolNames()).toHaveLength(6);
  });

  test('uses the stored credentials for the instance of its own settings, and never for a --url', async () => {
    const settings = { ...signedIn(shared.emby), mcp_listen_addr: new URL(shared.bridge.url).host };
    expect(await userOf(await connect([], settings))).toMatchObject({ user_name: 'Admin' });
    await expect(connect(['--url', shared.bridge.url], settings)).rejects.toThrow(/--username with --password/);
  });

  test('gives an error while the instance is down, and carries on once it is back', async () => {
    const first = await ownInstance();
    const client = await connect(['--url', first.url]);
    await first.stop();
    await expect(client.toolNames()).rejects.toThrow(/No answer from/);
    await ownInstance({ mcp_listen_addr: new URL(first.url).host });
    const users = await Promise.all([userOf(client), userOf(client)]);
    expect(users).toMatchObject([{ user_name: 'Admin' }, { user_name: 'Admin' }]);
  });

  test.each(['end', 'destroy'])('gives an error when a stream is cut short by %s', async (cut) => {
    const dying = createServer((_, response) => {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write(': wait\n\n', () => response[cut]());
    }).listen(0, '127.0.0.1');
    onTestFinished(() => dying.close().closeAllConnections());
    await once(dying, 'listening');
    await expect(connect(['--url', `http://127.0.0.1:${dying.address().port}`])).rejects.toThrow(/connection closed/);
  });

  test('answers piped input before it exits, with only the protocol on stdout', async () => {
    const program = launch(['bridge', '--url', shared.bridge.url, ...credentialsOf(shared.emby.users.adult)]);
    const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'pipe', version: '1' } };
    const lines = [
      { id: 1, method: 'initialize', params },
      { method: 'notifications/initialized' },
      { id: 2, method: 'tools/list' },
    ].map((message) => JSON.stringify({ jsonrpc: '2.0', ...message }));
    program.child.stdin.end(`nonsense\r\n${lines.join('\r\n')}\r\n`);
    expect(await program.exited).toBe(0);
    const answers = program.stdout.trim().split('\n').map(JSON.parse);
    expect(answers).toMatchObject([
      { id: 1, result: {} },
      { id: 2, result: { tools: expect.any(Array) } },
    ]);
    expect(program.stderr).toMatch(/^emby-mcp bridge: .*skipped\.\n$/);
  });

  test.each([
    [['bridge', '--url', 'nas:8086'], /--url must be/],
    [['bridge', '--url', 'http://alex:hunter2@127.0.0.1:9'], /must not hold credentials/],
    [['bridge', '--password', 'hunter2'], /--username with --password/],
    [['bridge', '--token', 'hunter2\nx'], /--token must be/],
    [['--password', 'hunter2'], /only for these commands/],
  ])('refuses %j without repeating the secret', async (args, message) => {
    const { code, stdout, stderr } = await runToEnd(args, asVariables(signedIn(shared.emby)));
    expect({ code, stdout, stderr }).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(message) });
    expect(stderr).not.toContain('hunter2');
  });
});

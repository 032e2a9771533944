import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { signedIn } from '../support/bridge.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { mcpOverHttp } from '../support/mcp.ts';
import { asVariables, launch, runToEnd, temporaryFolder } from '../support/program.ts';

const house = sharedHousehold();

function saved(name, text) {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

test.each([
  (file) => ['-check', '-env', file],
  (file) => ['--check', '--env', file],
  (file) => [`-env=${file}`, '-check'],
])('-check reads the .env that -env names, with one dash or two', async (args) => {
  const lines = Object.entries(asVariables(signedIn(house.emby))).map(([name, value]) => `${name} = "${value}"`);
  const { code, stdout } = await runToEnd(args(saved('emby.env', `\uFEFF${lines.join('\r\n')}\r\n`)));
  expect([code, stdout]).toEqual([0, expect.stringMatching(/as Admin.*\(movies\).*\(music\)/s)]);
});

test('-check reads --options, and exits 1 on a wrong password', async () => {
  const file = saved('options.json', JSON.stringify({ ...signedIn(house.emby), emby_password: 'wrong' }));
  expect(await runToEnd(['-check', '--options', file])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('password'),
  });
});

test.each([
  [[], { LLM_MAX_ITEMS: 'lots' }, /LLM_MAX_ITEMS\) must be a whole number/],
  [['--frobnicate'], {}, /frobnicate.*Usage/s],
  [['dance'], {}, /no command "dance"/],
  [['-env', 'missing.env'], {}, /missing\.env/],
])('%j with %j exits 1 and names the cause', async (args, variables, cause) => {
  const { code, stderr } = await runToEnd(args, { EMBY_SERVER_URL: house.emby.url, ...variables });
  expect([code, stderr]).toEqual([1, expect.stringMatching(cause)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('a port in use is named', async () => {
  const variables = {
    ...asVariables(signedIn(house.emby)),
    MCP_TRANSPORT: 'http',
    MCP_LISTEN_ADDR: new URL(house.bridge.url).host,
  };
  expect(await runToEnd([], variables)).toMatchObject({ code: 1, stderr: expect.stringContaining('EADDRINUSE') });
});

test('--version', async () => {
  expect((await runToEnd(['--version'])).stdout).toBe(`${manifest.version}\n`);
});

test('a call sent just before stdin closes is still answered', async () => {
  const program = launch([], asVariables(signedIn(house.emby)));
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const messages = [
    { id: 1, method: 'initialize', params },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'retrieve_library_list' } },
  ];
  program.child.stdin.end(messages.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join(''));
  expect([await program.exited, program.stdout]).toEqual([0, expect.stringContaining('Music')]);
});

test('SIGTERM exits 0 with a stream open and a call stalled', async () => {
  const { emby, bridge } = await household({}, { built: true });
  const mcp = await mcpOverHttp(`${bridge.url}/mcp`);
  emby.faults.mode = 'stall';
  const stalled = bridge.post('retrieve_library_list').catch(() => undefined);
  expect(await bridge.stop()).toBe(0);
  await Promise.all([stalled, mcp.close()]);
});

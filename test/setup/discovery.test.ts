import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { startHomeAssistantSimulator } from '../../emby-mcp/src/demo/home-assistant/simulator.ts';
import { signedIn, startBridge } from '../support/bridge.ts';
import { mcpOverHttp } from '../support/mcp.ts';
import { temporaryFolder } from '../support/program.ts';

const OFFERED = "Offered to Home Assistant's MCP client";

async function addOn(options = {}, variables = {}) {
  const emby = await startEmbySimulator();
  const home = await startHomeAssistantSimulator({ emby });
  onTestFinished(() => Promise.all([home.close(), emby.close()]));
  const start = async (changes = {}) => {
    const bridge = await startBridge(
      { ...signedIn(emby), mcp_listen_addr: '0.0.0.0:0', ...options, ...changes },
      { addOn: true, variables: { SUPERVISOR_URL: home.url, SUPERVISOR_TOKEN: home.token, ...variables } },
    );
    onTestFinished(() => bridge.stop());
    return bridge;
  };
  return { emby, home, start };
}

describe('an add-on', () => {
  test('logs its host name, and offers Core a URL that serves the voice tools', async () => {
    const { home, start } = await addOn();
    const { program, url } = await start();
    await program.logged(OFFERED);
    const offered = `http://local-emby-mcp:${new URL(url).port}/mcp?toolsets=voice`;
    expect(home.discoveries).toEqual([{ service: 'mcp', config: { url: offered } }]);
    expect(await program.logged("This add-on's address in Home Assistant")).toMatchObject({
      hostname: 'local-emby-mcp',
    });
    const client = await mcpOverHttp(offered.replace('local-emby-mcp', '127.0.0.1'));
    expect(await client.toolNames()).toHaveLength(6);
    await client.close();
  });

  test.each([
    [{ restrict_to_localhost: false }, /restrict_to_localhost/],
    [{ emby_username: '', emby_password: '' }, /credentials/],
    [{ mcp_listen_addr: '127.0.0.1:0' }, /mcp_listen_addr/],
  ])('offers nothing that Core could not use: %o', async (options, reason) => {
    const { home, start } = await addOn(options);
    expect((await (await start()).program.logged("Not offered to Home Assistant's MCP client")).reason).toMatch(reason);
    expect(home.discoveries).toEqual([]);
  });

  test('withdraws its offer once the options spoil it, waiting until Core can hear of that', async () => {
    const data_dir = temporaryFolder();
    onTestFinished(() => rmSync(data_dir, { recursive: true, force: true }));
    const { home, start } = await addOn({ data_dir });
    const first = await start();
    await first.program.logged(OFFERED);
    await first.stop();

    home.stop();
    const { program } = await start({ restrict_to_localhost: false });
    await program.logged('Waiting for the Supervisor');
    expect(home.discoveries).toHaveLength(1);
    home.start();
    await program.logged("Withdrew the earlier offer to Home Assistant's MCP client");
    expect(home.discoveries).toEqual([]);
  });

  test('keeps trying while the Supervisor is away', async () => {
    const { home, start } = await addOn();
    const port = Number(new URL(home.url).port);
    const paths = [];
    await home.close();
    const { program } = await start();
    await program.logged('Waiting for the Supervisor');
    const supervisor = createServer((request, response) => {
      paths.push(request.url);
      response.end(JSON.stringify({ result: 'ok', data: { hostname: 'abcd1234-emby-mcp', uuid: 'f00d' } }));
    }).listen(port, '127.0.0.1');
    onTestFinished(() => supervisor.close().closeAllConnections());
    expect((await program.logged(OFFERED)).url).toMatch(/^http:\/\/abcd1234-emby-mcp:/);
    expect(paths).toContain('/discovery');
  });

  test('stops cleanly while it is still trying', async () => {
    const { program } = await (await addOn({}, { SUPERVISOR_URL: 'http://127.0.0.1:9' })).start();
    await program.logged('Waiting for the Supervisor');
    expect(await program.stop()).toBe(0);
    expect(program.logs().filter(({ level }) => level === 'error')).toEqual([]);
  });
});

import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { pipeline } from 'node:stream';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { startEmbySimulator } from '../../../emby-mcp/src/demo/emby/simulator.ts';
import { startServer } from '../../support/in-process.ts';
import { temporaryFolder } from '../../support/program.ts';

export async function listenOnLoopback(server) {
  // Node would close an idle connection after five seconds, and on a busy machine just as a test sends on it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { port: server.address().port, origin: `http://127.0.0.1:${server.address().port}`, close };
}

/**
 * The server behind a reverse proxy, with a simulated Emby and a data folder that outlasts restarts.
 * A test that restarts it asks for the `built` program, so that nothing lasts in memory.
 */
export async function startDeployment({ base = '', stripsBase = false, options = {}, ...how } = {}) {
  const emby = await startEmbySimulator();
  const proxy = await listenOnLoopback(
    createServer((incoming, outgoing) => {
      const path = stripsBase && incoming.url.startsWith(base) ? incoming.url.slice(base.length) : incoming.url;
      const headers = { ...incoming.headers, host: 'upstream', 'x-forwarded-for': '192.0.2.1' };
      const upstream = request(site.bridge.url + path, { method: incoming.method, headers }, (answer) => {
        outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders();
        pipeline(answer, outgoing, () => {});
      });
      incoming.pipe(upstream.on('error', () => outgoing.destroy()));
    }),
  );
  const url = proxy.origin + base;
  const dataDir = temporaryFolder();
  const settings = { emby_server_url: emby.url, public_url: url, data_dir: dataDir, restrict_to_localhost: false };
  const start = (changes) => startServer({ ...settings, toolsets: ['all'], ...options, ...changes }, how);
  const site = {
    url,
    mcpUrl: `${url}/mcp`,
    emby,
    users: emby.users,
    dataDir,
    bridge: await start(),
    async restart(signal = 'SIGTERM', changes = {}) {
      await site.bridge.stop(signal);
      site.bridge = await start(changes);
    },
    async close() {
      proxy.close();
      await site.bridge.stop();
      await emby.close();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
  return site;
}

export async function deployment(how) {
  const site = await startDeployment(how);
  onTestFinished(site.close);
  return site;
}

/** One for a whole suite. Its fields are there once the tests run. */
export function sharedDeployment(how) {
  const shared = {};
  beforeAll(async () => {
    Object.assign(shared, await startDeployment(how));
  });
  afterAll(() => shared.close?.());
  return shared;
}

import { WebSocket, WebSocketServer } from 'ws';
import { SimulatedSupervisor } from '../../../emby-mcp/src/demo/home-assistant/supervisor.ts';
import { ADD_ON_INFO } from './add-on-info.ts';
import { CORE_URL } from './core-process.ts';
import { serve } from './serve.ts';

const ok = (data) => [200, { result: 'ok', data }];

async function relayRequest({ method, url }, body, token) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const response = await fetch(CORE_URL + url.slice('/core'.length), { method, headers, body: body || undefined });
  return [response.status, await response.text(), response.headers.get('content-type') ?? undefined];
}

/**
 * The least Supervisor: the simulated one's routes for the add-on, those by which Core learns of a discovery, and a
 * relay to Core that swaps the add-on's token for `coreToken()`.
 */
export async function startSupervisor(coreToken) {
  const [token, tokenOfCore] = ['token-of-the-add-on', 'token-of-core'];
  const push = (method, { uuid, service }) => {
    const url = `/core/api/hassio_push/discovery/${uuid}`;
    // The real one too drops the news if Core is down.
    relayRequest({ method, url }, JSON.stringify({ uuid, service }), coreToken()).catch(() => {});
  };
  const simulated = new SimulatedSupervisor({ hostname: 'localhost', onDiscovery: push });

  const answerCore = (path) => {
    const info = { ...ADD_ON_INFO, ...simulated.info() };
    const discovery = simulated.discoveries.map((one) => ({ ...one, uuid: simulated.discoveryId, addon: info.slug }));
    if (path === '/discovery') return ok({ discovery });
    if (path === `/discovery/${simulated.discoveryId}`) return ok(discovery[0]);
    return path === `/addons/${info.slug}/info` ? ok(info) : [404, { result: 'error', message: 'Not found' }];
  };
  const { server, url, close } = await serve((request, body) => {
    const { authorization } = request.headers;
    if (authorization === `Bearer ${tokenOfCore}`) return answerCore(request.url);
    if (authorization !== `Bearer ${token}`) return [401, '401: Unauthorized', 'text/plain'];
    if (!request.url.startsWith('/core/api/'))
      return simulated.reply(`${request.method} ${request.url}`, JSON.parse(body || '{}'));
    return relayRequest(request, body, coreToken()).catch(() => [502, '502: Bad Gateway', 'text/plain']);
  });

  const sockets = new WebSocketServer({ noServer: true });
  server.on('upgrade', (request, stream, head) => {
    const core = new WebSocket(`${CORE_URL.replace('http', 'ws')}/api/websocket`);
    core.on('error', () => stream.end('HTTP/1.1 502 Bad Gateway\r\n\r\n'));
    stream.on('error', () => core.terminate());
    core.on('open', () =>
      sockets.handleUpgrade(request, stream, head, (addOn) => {
        addOn.on('message', (frame) => core.send(String(frame).replace(token, coreToken())));
        core.on('message', (frame) => addOn.send(String(frame)));
        addOn.on('close', () => core.close());
        core.on('close', () => addOn.close());
      }),
    );
  });
  return {
    url,
    token,
    simulated,
    close,
    coreVariables: { SUPERVISOR: new URL(url).host, SUPERVISOR_TOKEN: tokenOfCore },
  };
}

import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';
import type { SimulatedPlayer } from '../emby/player.ts';
import type { EmbySimulator } from '../emby/simulator.ts';
import { Timers } from '../emby/timers.ts';
import { randomId } from '../emby/wire.ts';
import { Core, type Notification, type ServiceCall, USERS } from './core.ts';
import { coreReply, type Reply } from './rest.ts';
import { SimulatedSatellite } from './satellite.ts';
import { type Discovery, SimulatedSupervisor } from './supervisor.ts';
import { SimulatedTv, type TvSpec } from './tv.ts';
import { converse } from './websocket.ts';

export interface HomeAssistantSimulator {
  /** Serves as both Core's address and the Supervisor's. */
  url: string;
  token: string;
  /** Home Assistant's own accounts, as `config/auth/list` gives them. */
  users: typeof USERS;
  calls: ServiceCall[];
  notifications: Notification[];
  discoveries: Discovery[];
  supervisor: SimulatedSupervisor;
  /** `player` is a simulated Emby player, or the key of a built-in one. */
  addTv(spec: Omit<TvSpec, 'player'> & { player?: SimulatedPlayer | keyof EmbySimulator['players'] }): SimulatedTv;
  automations: Core['automations'];
  events: Core['events'];
  installation: Core['installation'];
  addSatellite(entityId: string): SimulatedSatellite;
  /** Restarts Core, not the Supervisor. Resolves once Core answers again. */
  restart(downMs: number): Promise<void>;
  /** The two halves of a restart. */
  stop(): void;
  start(): void;
  close(): Promise<void>;
}

const SOCKET_PATHS = ['/api/websocket', '/core/websocket', '/core/api/websocket'];

/** Starts a stand-in for Home Assistant Core and its Supervisor on loopback, with no TVs. */
export async function startHomeAssistantSimulator({
  emby,
  port = 0,
}: {
  emby: EmbySimulator;
  port?: number;
}): Promise<HomeAssistantSimulator> {
  const [core, timers, token] = [new Core(), new Timers(), randomId()];
  const supervisor = new SimulatedSupervisor();
  const sockets = new WebSocketServer({ noServer: true });
  let isDown = false;

  /** Nothing, where the connection itself would fail. */
  async function replyTo(request: IncomingMessage): Promise<Reply | undefined> {
    const [path = ''] = (request.url ?? '').split('?');
    const content = await text(request);
    if (isDown && path.startsWith('/api/')) return undefined;
    if (request.headers.authorization !== `Bearer ${token}`) return [401, '401: Unauthorized'];
    if (isDown && path.startsWith('/core/')) return [502, '502: Bad Gateway'];
    const line = `${request.method} ${path.replace(/^\/core(?=\/api\/)/, '')}`;
    const body = { ...JSON.parse(content || '{}') };
    return line.includes(' /api/') ? coreReply(core, line, body) : supervisor.reply(line, body);
  }

  const server = createServer(async (request, response) => {
    const reply = await replyTo(request).catch((): Reply => [400, { message: 'Data should be valid JSON.' }]);
    if (!reply) return void response.destroy();
    const [status, body] = reply;
    response.writeHead(status, { 'Content-Type': typeof body === 'string' ? 'text/plain' : 'application/json' });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const refuse = (status: string): void => void stream.end(`HTTP/1.1 ${status}\r\n\r\n`, () => stream.destroy());
    if (!SOCKET_PATHS.includes(request.url ?? '')) refuse('404 Not Found');
    else if (!isDown) sockets.handleUpgrade(request, stream, head, (socket) => converse(socket, core, token));
    else if (request.url?.startsWith('/core/')) refuse('502 Bad Gateway');
    else stream.destroy();
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  function goDown(): void {
    isDown = true;
    for (const socket of sockets.clients) socket.terminate();
  }

  function comeUp(): void {
    isDown = false;
  }

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    token,
    users: USERS,
    calls: core.calls,
    notifications: core.notifications,
    discoveries: supervisor.discoveries,
    supervisor,
    addTv: ({ player, ...spec }) => {
      const tv = new SimulatedTv(
        { ...spec, player: typeof player === 'string' ? emby.players[player] : player },
        timers,
      );
      core.tvs.set(tv.entityId, tv);
      return tv;
    },
    automations: core.automations,
    events: core.events,
    installation: core.installation,
    addSatellite: (entityId) => {
      const satellite = new SimulatedSatellite();
      core.satellites.set(entityId, satellite);
      return satellite;
    },
    restart: async (downMs) => {
      goDown();
      await timers.sleep(downMs);
      comeUp();
    },
    stop: goDown,
    start: comeUp,
    close: async () => {
      const closed = new Promise((resolve) => server.close(resolve));
      goDown();
      server.closeAllConnections();
      await closed;
      timers.stop();
    },
  };
}

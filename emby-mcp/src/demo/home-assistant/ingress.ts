import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import type { AddressInfo } from 'node:net';
import { randomId } from '../emby/wire.ts';

export interface SimulatedIngress {
  /** Where a browser finds the add-on's page. */
  url: string;
  close(): Promise<void>;
}

/**
 * The Supervisor's ingress, on loopback: it strips its prefix, and passes the request to `port()` as coming from the
 * Home Assistant user `userId`.
 */
export async function startIngress(port: () => number, userId: string): Promise<SimulatedIngress> {
  const prefix = `/api/hassio_ingress/${randomId()}`;
  const server = createServer((request, response) => {
    const { url = '', method } = request;
    if (!url.startsWith(`${prefix}/`)) return void response.writeHead(404).end('404: Not Found');
    const headers = { ...request.headers, 'x-ingress-path': prefix, 'x-remote-user-id': userId };
    const target = { host: '127.0.0.1', port: port(), path: url.slice(prefix.length), method, headers, agent: false };
    const relayed = httpRequest(target, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    relayed.on('error', () => (response.headersSent ? response.destroy() : response.writeHead(502).end()));
    request.pipe(relayed);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}/`,
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { route } from './router.ts';
import { HttpError, nullReference, Query } from './wire.ts';
import type { Faults, World } from './world.ts';

export interface ServerOptions {
  port?: number;
  /** A sub-path, as behind a reverse proxy. */
  basePath?: string;
  tls?: { key: string | Buffer; cert: string | Buffer };
}

export interface LoggedRequest {
  method: string;
  /** Without the sub-path or `/emby`. */
  path: string;
  query: Record<string, string>;
}

interface Reply {
  status: number;
  type?: string;
  body?: string | Buffer;
  headers?: Record<string, string>;
}

const FAULT_REPLIES: Partial<Record<Faults['mode'], Reply>> = {
  error500: { status: 500, type: 'text/plain', body: nullReference().message },
  html: { status: 200, type: 'text/html', body: '<!doctype html><html><body><h1>Sign in</h1></body></html>' },
  loading: { status: 503, type: 'text/html', body: 'Emby Server is loading. Please try again shortly.' },
};

function delayOf(
  { latencyMs, disksWakeAt = 0, countMs = 0 }: Faults,
  method: string,
  path: string,
  query: URLSearchParams,
): number {
  const readsLibraries =
    method === 'GET' && /\/(Items|Shows|Views|Genres|MusicGenres|Persons|Studios|Tags)\b/i.test(path);
  const isCounted = /\/Users\/\w+\/Items$/i.test(path) && query.get('EnableTotalRecordCount') !== 'false';
  return latencyMs + (readsLibraries ? Math.max(0, disksWakeAt - Date.now()) : 0) + (isCounted ? countMs : 0);
}

function replyOf(answer: () => unknown): Reply {
  try {
    const result = answer();
    if (result === undefined) return { status: 204 };
    if (typeof result === 'string') return { status: 200, type: 'text/plain', body: result };
    if (Buffer.isBuffer(result)) return { status: 200, type: 'image/png', body: result };
    return { status: 200, type: 'application/json; charset=utf-8', body: JSON.stringify(result) };
  } catch (error) {
    const { status, message, headers } = error instanceof HttpError ? error : new HttpError(500, String(error));
    return { status, type: 'text/plain', body: message, headers };
  }
}

function write(response: ServerResponse, { status, type, body, headers }: Reply, isTruncated: boolean): void {
  const bytes = Buffer.from(body ?? '');
  response.writeHead(status, type ? { ...headers, 'Content-Type': type, 'Content-Length': bytes.length } : {});
  if (!isTruncated) response.end(bytes);
  else if (!type) response.destroy();
  else response.write(bytes.subarray(0, bytes.length >> 1), () => response.destroy());
}

/** Serves the world on loopback, through whatever faults are switched on. */
export async function serve(
  world: World,
  { port = 0, basePath = '', tls }: ServerOptions,
  onRequest: (request: LoggedRequest) => void,
): Promise<{ url: string; close: () => Promise<void> }> {
  const prefix = basePath.replace(/^\/*/, '/').replace(/\/+$/, '');
  const mode = (): Faults['mode'] => (world.isRestarting ? 'down' : world.faults.mode);
  const urlOf = (request: IncomingMessage): URL => new URL(`http://127.0.0.1${request.url}`);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = urlOf(request);
    const path = pathname.slice(prefix.length);
    const method = request.method ?? '';
    onRequest({ method, path: path.replace(/^\/emby(?=\/)/i, ''), query: Object.fromEntries(searchParams) });
    const body = method === 'GET' ? '' : await text(request);
    const delayMs = delayOf(world.faults, method, path, searchParams);
    if (delayMs > 0) await world.timers.sleep(delayMs);
    if (mode() === 'down') response.destroy();
    if (mode() === 'down' || mode() === 'stall') return;
    const reply = pathname.startsWith(`${prefix}/`)
      ? (FAULT_REPLIES[mode()] ?? replyOf(() => route(world, request, path, new Query(searchParams), body)))
      : { status: 404, type: 'text/html', body: '<h1>404 Not Found</h1>' };
    write(response, reply, mode() === 'truncate');
  }

  const server = tls ? createTlsServer(tls) : createServer();
  server.keepAliveTimeout = 120_000;
  server.on('request', (request, response) => answer(request, response).catch(() => response.destroy()));
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const { pathname, searchParams } = urlOf(request);
    if (mode() !== 'ok' || world.faults.socket === 'refused' || !pathname.startsWith(prefix)) {
      stream.end('HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\n\r\n', () => stream.destroy());
    } else world.sockets.accept(request, stream, head, new Query(searchParams));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `${tls ? 'https' : 'http'}://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    close: async () => {
      const closed = new Promise((resolve) => server.close(resolve));
      world.sockets.drop();
      server.closeAllConnections();
      await closed;
      world.timers.stop();
    },
  };
}

import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AuthInfo, ServerContext } from '@modelcontextprotocol/server';
import type { Arrival } from './parts.ts';

/** One HTTP request that has been admitted, and its response. */
export interface McpExchange {
  readonly request: IncomingMessage & { auth?: AuthInfo };
  readonly response: ServerResponse;
  readonly body: unknown;
  readonly arrival: Arrival;
  /** Sessions and event subscriptions are kept apart by this. */
  readonly owner: string;
}

/** The SDK hands `auth` on to handlers, which is how they learn who is asking. */
export function attachArrival({ request, arrival, owner }: McpExchange): void {
  request.auth = { token: '', clientId: owner, scopes: [], extra: { arrival } };
}

export function attachedArrival(context: ServerContext): Arrival {
  return context.http?.authInfo?.extra?.arrival as Arrival;
}

export function messageIn({ body }: McpExchange): { id?: unknown; method?: unknown; params?: Record<string, unknown> } {
  return typeof body === 'object' && body !== null ? body : {};
}

/** The SDK refuses a client that does not accept both JSON and a stream, or mislabels its JSON, and many do. */
export function mendHeaders({ headers, rawHeaders }: IncomingMessage): void {
  const mended = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
  Object.assign(headers, mended);
  // One of the SDK's adapters reads the parsed headers, and the other these.
  for (let at = rawHeaders.length - 2; at >= 0; at -= 2) {
    if (Object.hasOwn(mended, String(rawHeaders[at]).toLowerCase())) rawHeaders.splice(at, 2);
  }
  rawHeaders.push(...Object.entries(mended).flat());
}

export function sendError(response: ServerResponse, status: number, error: object, id: unknown = null): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ jsonrpc: '2.0', error, id }));
}

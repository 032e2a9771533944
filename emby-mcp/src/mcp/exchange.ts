import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AuthInfo, ServerContext } from '@modelcontextprotocol/server';
import type { RequestContext } from './dependencies.ts';

/** No response is quiet for longer. Home Assistant's client gives up after 5 s of silence. */
export const KEEP_ALIVE_MS = 2000;

export const SESSION_NOT_FOUND = { code: -32001, message: 'Session not found. Initialize again.' };

/** One HTTP request that has been admitted, and its response. */
export interface McpExchange {
  readonly request: IncomingMessage & { auth?: AuthInfo };
  readonly response: ServerResponse;
  readonly body: unknown;
  readonly requestContext: RequestContext;
  /** Sessions and event subscriptions are kept apart by this. */
  readonly owner: string;
}

/** The SDK hands `auth` on to handlers, which is how they learn who is asking. */
export function attachRequestContext({ request, requestContext, owner }: McpExchange): void {
  request.auth = { token: '', clientId: owner, scopes: [], extra: { requestContext } };
}

export function attachedRequestContext(context: ServerContext): RequestContext {
  return context.http?.authInfo?.extra?.requestContext as RequestContext;
}

export function messageIn({ body }: McpExchange): { id?: unknown; method?: unknown; params?: Record<string, unknown> } {
  return typeof body === 'object' && body !== null ? body : {};
}

export function sendError(response: ServerResponse, status: number, error: object, id: unknown = null): void {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ jsonrpc: '2.0', error, id }));
}

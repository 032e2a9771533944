import { onTestFinished } from 'vitest';
import { mcpOverHttp } from '../support/mcp.ts';

export const BOTH = 'application/json, text/event-stream';

export const INITIALIZE = {
  protocolVersion: '2025-11-25',
  capabilities: {},
  clientInfo: { name: 'raw', version: '1' },
};

const MODERN_META = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientInfo': { name: 'raw', version: '1' },
  'io.modelcontextprotocol/clientCapabilities': {},
};

/** One JSON-RPC request with no client library, so that a test chooses every header. */
export async function rpc(url, method, params = {}, headers = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { accept: BOTH, 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
  });
  const type = response.headers.get('content-type');
  const text = await response.text();
  const frames = type?.includes('event-stream') ? [...text.matchAll(/^data: (.+)$/gm)].map(([, data]) => data) : [text];
  const messages = frames.filter(Boolean).map((frame) => JSON.parse(frame));
  return {
    ...messages.at(-1),
    messages,
    type,
    status: response.status,
    session: response.headers.get('mcp-session-id'),
  };
}

export const modernRequest = (method, params) => ({
  params: { ...params, _meta: MODERN_META },
  headers: {
    'mcp-protocol-version': '2026-07-28',
    'mcp-method': method,
    ...(params.name && { 'mcp-name': params.name }),
  },
});

export function modernRpc(url, method, given = {}, more = {}) {
  const { params, headers } = modernRequest(method, given);
  return rpc(url, method, params, { ...headers, ...more });
}

/** The headers of a new session's requests. */
export async function openSession(url, headers = {}) {
  return { ...headers, 'mcp-session-id': (await rpc(url, 'initialize', INITIALIZE, headers)).session };
}

/** A client that is closed when the test ends. */
export async function connected(url, options = {}) {
  const mcp = await mcpOverHttp(url, options);
  onTestFinished(mcp.close);
  return mcp;
}

/** Subscribes in the client's own way, and gathers the URIs updated, with "tools" for a change to the tool list. */
export async function listen({ client }, kind, uris) {
  const heard = [];
  client.fallbackNotificationHandler = async ({ method, params }) => {
    if (method === 'notifications/resources/updated') heard.push(params.uri);
    if (method === 'notifications/tools/list_changed') heard.push('tools');
  };
  if (kind === 'modern') {
    const subscription = await client.listen({ toolsListChanged: true, resourceSubscriptions: uris });
    return { heard, stop: () => subscription.close() };
  }
  for (const uri of uris) await client.subscribeResource({ uri });
  return { heard, stop: () => Promise.all(uris.map((uri) => client.unsubscribeResource({ uri }))) };
}

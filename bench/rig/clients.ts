// Thin clients for each endpoint. The official ones validate every message, which would be most of what was timed.
import { createInterface } from 'node:readline';
import { request } from 'undici';

const HELLO = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'bench', version: '1.0.0' } };

const JSON_BODY = { 'content-type': 'application/json' };

export const rpc = (method, params, id) => JSON.stringify({ jsonrpc: '2.0', id, method, params });

/** A reply that carries no tool result. */
export class Refusal extends Error {
  constructor(status, text) {
    super(`${status}: ${text}`);
    Object.assign(this, { status, text });
  }
}

function resultOf({ result, error }) {
  if (error) throw new Refusal(error.code, error.message);
  return result;
}

const toolsOver = (send) => ({
  call: async (name, args = {}) => JSON.parse((await send('tools/call', { name, arguments: args })).content[0].text),
  list: async () => (await send('tools/list')).tools,
});

export function restClient(url, headers = {}) {
  return {
    async call(name, args = {}) {
      const { body } = await request(`${url}/call/${name}`, { method: 'POST', headers, body: JSON.stringify(args) });
      return JSON.parse((await body.json()).result);
    },
    converse: async (text) =>
      (await request(`${url}/converse`, { method: 'POST', headers, body: JSON.stringify({ text }) })).body.json(),
    list: async (query = '') => (await (await request(`${url}/tools${query}`, { headers })).body.json()).tools,
    close: async () => {},
  };
}

/** `url` is the whole address. Without `initialize`, the requests belong to no session. */
export function mcpClient(url, credentials = {}) {
  const headers = { accept: 'application/json, text/event-stream', ...credentials };
  let lastId = 0;
  const exchange = async (method, body) => {
    const response = await request(url, { method, headers: { ...headers, ...(body && JSON_BODY) }, body });
    const text = await response.body.text();
    if (response.statusCode >= 300) throw new Refusal(response.statusCode, text);
    headers['mcp-session-id'] ??= response.headers['mcp-session-id'];
    return text;
  };
  const send = async (method, params) => {
    const text = await exchange('POST', rpc(method, params, ++lastId));
    const messages = text.startsWith('{') ? [text] : text.match(/(?<=^data: )\{.*/gm);
    if (!messages) throw new Error('The stream ended without an answer.');
    return resultOf(JSON.parse(messages.at(-1)));
  };
  const client = {
    ...toolsOver(send),
    headers,
    async initialize() {
      await send('initialize', HELLO);
      headers['mcp-protocol-version'] = HELLO.protocolVersion;
      await exchange('POST', rpc('notifications/initialized'));
      return client;
    },
    close: async () => headers['mcp-session-id'] && exchange('DELETE'),
  };
  return client;
}

/** Speaks to a program that was launched on stdio. */
export async function stdioClient(program) {
  const { stdin, stdout } = program.child;
  const waiting = new Map();
  let lastId = 0;
  createInterface(stdout).on('line', (line) => {
    const message = JSON.parse(line);
    waiting.get(message.id)?.(message);
    waiting.delete(message.id);
    // The launcher keeps all output, which here would only grow.
    program.stdout = '';
  });
  program.exited.then(() => {
    for (const answer of waiting.values()) answer({ error: { code: 'exited', message: program.stderr.slice(-500) } });
  });
  const send = (method, params) =>
    new Promise((resolve) => {
      waiting.set(++lastId, resolve);
      stdin.write(`${rpc(method, params, lastId)}\n`);
    }).then(resultOf);
  await send('initialize', HELLO);
  stdin.write(`${rpc('notifications/initialized')}\n`);
  return { ...toolsOver(send), close: () => program.stop() };
}

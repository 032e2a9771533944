import { request } from 'node:http';
import PQueue from 'p-queue';
import { basic } from '../../test/support/bridge.ts';
import { mcpClient, rpc } from '../rig/clients.ts';

const AT_ONCE = 8;
/** How long a client waits for the start of an answer before it goes anyway. */
const PATIENCE_MS = 20;
const SEARCH = { name: 'search_for_item', arguments: { item_types: 'Movie' } };

function repeat(count, work) {
  return new PQueue({ concurrency: AT_ONCE }).addAll(Array.from({ length: count }, (_, at) => () => work(at)));
}

function openSession({ bridge, emby }, at) {
  const everyone = [{}, ...Object.values(emby.users).map(basic)];
  return mcpClient(`${bridge.url}/mcp`, everyone[at % everyone.length]).initialize();
}

/** Sends a request, or only `part` of it, and cuts the connection once the answer has begun. */
function disconnect(url, options, { body, part }) {
  return new Promise((resolve) => {
    const sent = request(url, { ...options, agent: false });
    const timer = setTimeout(() => sent.destroy(), PATIENCE_MS);
    sent.on('response', () => sent.destroy()).on('error', () => undefined);
    sent.on('close', () => resolve(clearTimeout(timer)));
    if (part) sent.write(part);
    else sent.end(body);
  });
}

/** Clients that go while they send a call, while they wait for it, or while they hold a session's stream. */
export async function vanish(house, count) {
  const { url } = house.bridge;
  const ways = [
    () => disconnect(`${url}/call/${SEARCH.name}`, { method: 'POST' }, { part: '{"item_types":' }),
    () => disconnect(`${url}/call/${SEARCH.name}`, { method: 'POST' }, { body: JSON.stringify(SEARCH.arguments) }),
    ({ headers }) => disconnect(`${url}/mcp`, { method: 'POST', headers }, { body: rpc('tools/call', SEARCH, 2) }),
    ({ headers }) => disconnect(`${url}/mcp`, { method: 'GET', headers }, {}),
  ];
  await repeat(count, async (at) => ways[at % ways.length](await openSession(house, Math.floor(at / ways.length))));
  house.ledger.count('Clients that vanished', count);
}

export async function abandonSessions(house, { abandoning: count, abandoners }) {
  // One can be crowded out between its first two requests.
  const unlessCrowdedOut = (error) => house.ledger.require('explained', error.status === 404, error.message);
  await repeat(count, (at) => openSession(house, at % abandoners).catch(unlessCrowdedOut));
  house.ledger.count('Sessions abandoned', count);
}

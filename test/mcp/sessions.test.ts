import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Sessions } from '../../emby-mcp/src/mcp/sessions.ts';
import { basic, signedIn } from '../support/bridge.ts';
import { sharedHousehold } from '../support/household.ts';
import { asVariables, launch, until } from '../support/program.ts';
import { APPS } from './posters/apps-client.ts';
import { BOTH, connected, INITIALIZE, modernRpc, openSession, rpc } from './wire.ts';

const house = sharedHousehold({ toolsets: ['all'] });
const url = () => `${house.bridge.url}/mcp`;
const LIBRARIES = { name: 'retrieve_library_list', arguments: {} };
const parsed = ({ result }) => JSON.parse(result.content[0].text);

describe('a session', () => {
  test('keeps its selected library and its last search to itself', async () => {
    const [one, other] = [await connected(url()), await connected(url(), { kind: 'v2' })];
    const [library] = await one.call('retrieve_library_list');
    await one.call('select_library', { library_name: library.name });
    expect(await one.call('retrieve_current_library')).toEqual(library);
    expect(await other.call('retrieve_current_library')).toEqual({});

    await one.call('search_for_item', { item_types: 'Movie', library: 'films', limit: 1 });
    await other.call('search_for_item', { item_types: 'Episode', limit: 1 });
    expect((await one.call('retrieve_next_search_chunk')).items[0].type).toBe('Movie');
    expect((await other.call('retrieve_next_search_chunk')).items[0].type).toBe('Episode');
  });

  test('is as good as none to another user, or to the stored credentials', async () => {
    const { adult, child } = house.emby.users;
    const session = await openSession(url(), basic(adult));
    const id = { 'mcp-session-id': session['mcp-session-id'] };
    for (const headers of [id, { ...id, ...basic(child) }]) {
      expect((await rpc(url(), 'tools/list', {}, headers)).status).toBe(404);
      expect((await fetch(url(), { method: 'DELETE', headers })).status).toBe(404);
    }
    expect((await rpc(url(), 'tools/list', {}, session)).status).toBe(200);
  });

  describe('with a call under way', () => {
    async function stalledCall() {
      const headers = await openSession(url());
      house.emby.faults.mode = 'stall';
      onTestFinished(() => {
        house.emby.faults.mode = 'ok';
      });
      const { requestCount } = house.emby;
      const outcome = rpc(url(), 'tools/call', LIBRARIES, headers);
      await until(() => house.emby.requestCount > requestCount);
      return { headers, outcome };
    }

    test('refuses its id to another request until it is cancelled', async () => {
      const { headers, outcome } = await stalledCall();
      expect((await rpc(url(), 'ping', {}, headers)).error.message).toContain('its own id');
      const body = JSON.stringify({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 1 } });
      await fetch(url(), { method: 'POST', headers, body });
      expect((await outcome).messages).toEqual([]);
      expect((await rpc(url(), 'ping', {}, headers)).result).toEqual({});
    });

    test('answers the rest of a batch of which one request is cancelled', async () => {
      const { headers, outcome } = await stalledCall();
      const cancel = (requestId) => ({ method: 'notifications/cancelled', params: { requestId } });
      const batch = [
        { id: 2, method: 'tools/call', params: LIBRARIES },
        { id: 3, method: 'ping' },
        cancel(1),
        cancel(2),
      ];
      const body = JSON.stringify(batch.map((message) => ({ jsonrpc: '2.0', ...message })));
      const answers = await (await fetch(url(), { method: 'POST', headers, body })).json();
      expect(answers.map(({ id }) => id)).toEqual([3]);
      expect((await outcome).messages).toEqual([]);
    });

    test('answers it when the session is closed', async () => {
      const { headers, outcome } = await stalledCall();
      await fetch(url(), { method: 'DELETE', headers });
      expect((await outcome).status).toBe(404);
    });
  });

  test('answers a batch with a list, and refuses an unknown revision or method', async () => {
    const headers = await openSession(url());
    const pings = ['a', 0].map((id) => ({ jsonrpc: '2.0', id, method: 'ping' }));
    const body = JSON.stringify([...pings, { jsonrpc: '2.0', method: 'notifications/initialized' }]);
    const answers = await (await fetch(url(), { method: 'POST', headers, body })).json();
    expect(answers.map(({ id }) => id)).toEqual(['a', 0]);
    expect((await rpc(url(), 'ping', {}, { ...headers, 'mcp-protocol-version': '1999-01-01' })).status).toBe(400);
    expect((await fetch(url(), { method: 'POST', headers, body: '[]' })).status).toBe(400);
    expect((await fetch(url(), { method: 'PUT', headers })).status).toBe(405);
  });

  test('answers whatever JSON is posted, and carries on', async () => {
    const headers = await openSession(url());
    const message = fc.record(
      {
        jsonrpc: fc.constant('2.0'),
        id: fc.oneof(fc.integer(), fc.jsonValue({ maxDepth: 1 })),
        method: fc.constantFrom('ping', 'initialize', 'resources/subscribe', 'notifications/cancelled', 'nothing'),
        params: fc.dictionary(fc.constantFrom('uri', 'requestId', '_meta'), fc.jsonValue({ maxDepth: 1 })),
      },
      { requiredKeys: ['jsonrpc', 'method'] },
    );
    const bodies = fc.oneof(message, fc.array(message, { maxLength: 3 }), fc.jsonValue({ maxDepth: 2 }));
    const isAnswered = async (body, sent) => {
      const response = await fetch(url(), { method: 'POST', headers: sent, body: JSON.stringify(body) });
      await response.text();
      expect([200, 202, 400]).toContain(response.status);
    };
    await fc.assert(fc.asyncProperty(bodies, fc.constantFrom(headers, {}), isAnswered), { seed: 7, numRuns: 300 });
    expect((await rpc(url(), 'ping', {}, headers)).result).toEqual({});
  });

  test('can open its stream again after the client dropped it', async () => {
    const headers = await openSession(url());
    const leaving = new AbortController();
    expect((await fetch(url(), { headers, signal: leaving.signal })).status).toBe(200);
    leaving.abort();
    const again = await until(async () => {
      const response = await fetch(url(), { headers });
      return response.ok && response;
    });
    await fetch(url(), { method: 'DELETE', headers });
    expect(await again.text()).not.toContain('data:');
  });
});

describe('Home Assistant', () => {
  test('may initialize twice, the second time with the first id', async () => {
    const second = await rpc(url(), 'initialize', INITIALIZE, await openSession(url()));
    expect(second.result.serverInfo.name).toBe('emby-mcp');
    expect((await rpc(url(), 'tools/list', {}, { 'mcp-session-id': second.session })).result.tools).not.toEqual([]);
  });

  test('pages a search with a session for each call, ended by an empty DELETE typed as JSON', async () => {
    const call = async (name, args) => {
      const headers = { ...(await openSession(url())), 'content-type': 'application/json' };
      const answer = await rpc(url(), 'tools/call', { name, arguments: args }, headers);
      expect((await fetch(url(), { method: 'DELETE', headers })).status).toBe(200);
      expect((await rpc(url(), 'ping', {}, headers)).status).toBe(404);
      return parsed(answer);
    };
    await call('search_for_item', { item_types: 'Movie', limit: 2 });
    expect(await call('retrieve_next_search_chunk', {})).toMatchObject({ chunk_number: 2 });
  });
});

describe('a client', () => {
  test.each(['*/*', 'application/json'])('that accepts %s gets JSON, with a session and without', async (accept) => {
    for (const headers of [await openSession(url(), { accept }), { accept, 'content-type': 'text/plain' }]) {
      const answer = await rpc(url(), 'tools/call', LIBRARIES, headers);
      expect(answer.type).toContain('application/json');
      expect(parsed(answer)[0]).toHaveProperty('name');
    }
  });

  test('that accepts streams too gets a quick answer as JSON, whatever its text holds', async () => {
    const uri = 'emby://\ndata: \u2028';
    const answer = await rpc(url(), 'resources/read', { uri }, await openSession(url()));
    expect(answer).toMatchObject({ type: 'application/json', error: { data: { uri } } });
  });

  test('that never echoes the id can call tools, and is told why it cannot subscribe', async () => {
    const forgetful = (to, init) => {
      const headers = new Headers(init.headers);
      headers.delete('mcp-session-id');
      return fetch(to, { ...init, headers });
    };
    const mcp = await connected(url(), { fetch: forgetful });
    expect((await mcp.call('select_library', { library_name: 'films' })).message).toContain('no session');
    await expect(mcp.client.subscribeResource({ uri: 'emby://players' })).rejects.toThrow('needs a session');
  });

  test.each(['v1', 'modern'])('of kind %s gets only the voice tools at ?toolsets=voice', async (kind) => {
    const mcp = await connected(`${url()}?toolsets=voice`, { kind });
    expect(await mcp.toolNames()).toHaveLength(6);
    expect(await mcp.call('retrieve_user_list')).toMatchObject({ error: 'forbidden' });
  });

  test.each(['v2', 'modern'])('of kind %s hears the progress that it asks for', async (kind) => {
    const { client } = await connected(url(), { kind });
    const steps = [];
    await client.callTool({ name: 'scan_library', arguments: {} }, { onprogress: (step) => steps.push(step) });
    expect(steps[0]).toMatchObject({ progress: expect.any(Number), total: 100 });
  });

  test.each(['{"jsonrpc":', '', '42', 'null', '{"method":"initialize"}', '{"hello":1}'])(
    'that sends %j gets a JSON-RPC error',
    async (body) => {
      const response = await fetch(url(), { method: 'POST', headers: { accept: BOTH }, body });
      expect(response.status).toBe(400);
      expect(await response.json()).toMatchObject({ jsonrpc: '2.0', error: { message: expect.any(String) } });
    },
  );

  test('is told of events only on the revision that has them', async () => {
    expect((await modernRpc(url(), 'server/discover')).result.capabilities.extensions).toEqual({
      'io.modelcontextprotocol/events': {},
      ...APPS.extensions,
    });
    expect((await rpc(url(), 'initialize', INITIALIZE)).result.capabilities.extensions).toEqual(APPS.extensions);
  });
});

test('stdio writes nothing but messages, survives a bad line and ends with its input', async () => {
  const program = launch([], asVariables({ ...signedIn(house.emby), log_level: 'DEBUG', debug_mcp: true }));
  onTestFinished(() => program.stop());
  const send = (message) => program.child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\r\n`);
  send({ id: 1, method: 'initialize', params: INITIALIZE });
  send({ method: 'notifications/initialized' });
  program.child.stdin.write('not JSON\n');
  send({ id: 2, method: 'resources/subscribe', params: { uri: 'emby://players' } });
  send({ id: 3, method: 'tools/call', params: LIBRARIES });
  await until(() => program.stdout.split('\n').length > 3);
  program.child.stdin.end();
  expect(await program.exited).toBe(0);
  const lines = program.stdout.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).id).sort()).toEqual([1, 2, 3]);
});

describe('the table of sessions', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  const filled = (idleMs, count, ownerOf = () => 'a') => {
    const sessions = new Sessions(idleMs);
    const closed = [];
    const add = (id, owner) => sessions.add(id, { owner, isBusy: false, close: () => closed.push(id) });
    for (let at = 0; at < count; at++) add(String(at), ownerOf(at));
    return { sessions, closed, add };
  };

  test("closes an owner's own longest idle session at their share", () => {
    const { sessions, closed, add } = filled(0, 251, (at) => (at === 0 ? 'other' : 'a'));
    sessions.use('1', 'a');
    add('new', 'a');
    expect(closed).toEqual(['2']);
  });

  test('closes the longest idle of all at 1,000, sparing a busy one', () => {
    const { sessions, closed, add } = filled(0, 1000, (at) => `owner ${at}`);
    sessions.use('0', 'owner 0').isBusy = true;
    for (let at = 1; at < 1000; at++) sessions.use(String(at), `owner ${at}`);
    add('new', 'a');
    expect(closed).toEqual(['1']);
  });

  test('drops a session that is never used after a minute, and keeps a used one when there is no timeout', () => {
    const { sessions, closed } = filled(0, 2);
    sessions.use('1', 'a');
    vi.advanceTimersByTime(60_000);
    expect(closed).toEqual(['0']);
    vi.advanceTimersByTime(86_400_000);
    expect(closed).toEqual(['0']);
    sessions.clear();
    expect(vi.getTimerCount()).toBe(0);
  });
});

import { describe, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';

useVirtualClock();

const house = sharedHousehold();

async function send(body, { path = '/call/search_for_item', method = 'POST', headers = {} } = {}) {
  const response = await fetch(house.bridge.url + path, {
    method,
    headers,
    body: body === undefined ? undefined : Buffer.from(body),
  });
  const reply = await response.json();
  expect(reply.result).toBeTypeOf('string');
  return { status: response.status, ...JSON.parse(reply.result), dropped: reply.dropped_arguments };
}

const SEARCH = '{"title_or_album": "Crimson Ledger"}';

test.each([
  undefined,
  'text/plain; charset=utf-8',
  'application/octet-stream',
  'application/x-www-form-urlencoded',
  'nonsense',
])('JSON labelled %s is read', async (type) => {
  expect(await send(SEARCH, { headers: type ? { 'content-type': type } : {} })).toMatchObject({
    status: 200,
    confident: true,
  });
});

test('a BOM, CRLF and no body at all are fine', async () => {
  expect(await send(`\uFEFF\r\n${SEARCH}\r\n`)).toMatchObject({ status: 200, confident: true });
  expect(await send(undefined, { path: '/call/retrieve_current_library' })).toEqual({ status: 200 });
});

test('undeclared arguments are named, and only when there are some', async () => {
  expect((await send('{"limit": 1, "colour": "red", "__proto__": {}}')).dropped).toEqual(['colour', '__proto__']);
  expect((await send(SEARCH)).dropped).toBeUndefined();
});

test.each([
  ['bad JSON', 400, 'JSON', '{"title'],
  ['an array', 400, 'object', '[1]'],
  ['33 levels', 400, '32 levels', `{"a":${'['.repeat(32)}${']'.repeat(32)}}`],
  ['100,000 levels', 400, '32 levels', `{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`],
  ['a large body', 413, '256 KiB', JSON.stringify({ a: 'x'.repeat(300_000) })],
  ['a long text', 400, 'title_or_album must be at most 512 bytes', JSON.stringify({ title_or_album: 'é'.repeat(257) })],
  ['a wrong type', 400, 'limit must be a whole number', '{"limit": "many"}'],
  ['an unknown item type', 400, 'item_types must be from Movie', '{"item_types": "hologram"}'],
  ['a phrase with no words', 400, 'words', '{"lyrics_or_description": "???"}'],
  ['a misspelt toolset', 400, 'vioce', '{}', { path: '/call/search_for_item?toolsets=vioce' }],
  ['an unknown tool', 404, 'no tool', '{}', { path: '/call/constructor' }],
  ['an unknown route', 404, '/call/{tool}', '{}', { path: '/calls' }],
  ['a broken URL', 400, 'malformed', '{}', { path: '/call/%zz' }],
  ['GET', 405, 'POST', undefined, { method: 'GET' }],
  ['a web page', 403, 'allowed_origins', SEARCH, { headers: { origin: 'https://evil.example' } }],
  ['a relayed request', 403, 'proxy', SEARCH, { headers: { 'x-forwarded-for': '192.0.2.1' } }],
])('%s is refused with a result that names the cause', async (_, status, cause, body, how) => {
  expect(await send(body, how)).toMatchObject({ status, message: expect.stringContaining(cause) });
});

test('more than 1,000 ids are refused', async () => {
  const item_ids = Array.from({ length: 1001 }, (_, id) => id + 1);
  expect((await house.call('control_media_player', { command: 'PlayNow', item_ids })).message).toBe(
    'item_ids must be a list of at most 1000.',
  );
});

describe('the debug switches', () => {
  test.each([
    ['debug_rest', 'REST call'],
    ['debug_emby', 'Emby exchange'],
  ])('%s logs bodies, without secrets or paths', async (option, message) => {
    const { emby, bridge } = await household({ log_level: 'debug', [option]: true });
    await bridge.call('play_media', { title: 'Crimson Ledger', player: 'lounge' });
    const bodies = bridge.program.logs().filter(({ body }) => body !== undefined);
    expect(new Set(bodies.map(({ msg }) => msg))).toEqual(new Set([message]));
    expect(JSON.stringify(bodies)).toContain('Crimson Ledger');
    for (const secret of [emby.users.admin.password, emby.apiKey, '/media/', '.mkv'])
      expect(bridge.program.stderr).not.toContain(secret);
  });
});

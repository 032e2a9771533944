import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { modernRpc, openSession, rpc } from '../mcp/wire.ts';
import { basic, bearer, restClient } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { mcpOverHttp } from '../support/mcp.ts';

useVirtualClock();

const NO_LOGIN = { emby_username: undefined, emby_password: undefined };

async function whoIs(url, headers) {
  const { status, result } = await restClient(url, headers).post('retrieve_server_status');
  return result.user?.user_name ?? result.problem ?? status;
}

describe("a caller's own credentials", () => {
  const house = sharedHousehold();
  const who = (headers) => whoIs(house.bridge.url, headers);

  test('a password, in any case of the name', async () => {
    const { child } = house.emby.users;
    expect(await who(basic({ ...child, name: 'KID' }))).toBe('Kid');
  });

  test.each(['admin', 'adult', 'child'])("the %s's token", async (role) => {
    const user = house.emby.users[role];
    expect(await who(bearer(house.emby.issueToken(user.id)))).toBe(user.name);
  });

  test('an API key acts as the user that it names, and is told to name one', async () => {
    const key = bearer(house.emby.apiKey);
    expect(await who({ ...key, 'x-emby-user-id': house.emby.users.child.id.toUpperCase() })).toBe('Kid');
    expect(await who({ ...key, 'x-emby-username': 'alex' })).toBe('Alex');
    expect(await who({ ...key, 'x-emby-username': 'Nobody' })).toBe(404);
    expect(await who(key)).toContain('X-Emby-User-Id');
  });

  test('only an administrator may act as someone else, though Emby would let anyone', async () => {
    const { admin, child } = house.emby.users;
    expect(await who({ ...basic(admin), 'x-emby-username': 'Kid' })).toBe('Kid');
    expect(await who({ ...basic(child), 'x-emby-user-id': child.id })).toBe('Kid');
    expect(await who({ ...basic(child), 'x-emby-user-id': admin.id })).toBe(403);
    expect(await who({ ...bearer(house.emby.issueToken(child.id)), 'x-emby-username': 'Admin' })).toBe(403);
    const asked = await house.bridge
      .as(child)
      .post('retrieve_next_episode', { series_name: 'Bramble and Button', user: 'Alex' });
    expect(asked.status).toBe(403);
  });

  test.each(['Basic !!!', 'Basic', 'Bearer wrong', 'Digest abc', ''])(
    '"%s" never falls back to the stored ones',
    async (authorization) => {
      expect(await who({ authorization })).toBe(401);
    },
  );

  test('a name or password outside ASCII', async () => {
    const user = house.emby.addUser('Zoë, "Z"');
    expect(await who(basic(user))).toBe(user.name);
    expect(
      await who({ ...bearer(house.emby.apiKey), 'x-emby-username': Buffer.from(user.name).toString('latin1') }),
    ).toBe(user.name);
  });
});

describe('the stored credentials', () => {
  test.each([
    ['an id', ({ users }) => ({ emby_user_id: users.child.id })],
    ['a name', () => ({ emby_username: 'kid' })],
    [
      "an id, though it is really an administrator's token,",
      (emby) => ({ emby_api_key: emby.issueToken(emby.users.admin.id), emby_user_id: emby.users.child.id }),
    ],
  ])('an API key with %s sees only what that user may', async (_, naming) => {
    const { call } = await household(({ emby }) => ({ ...NO_LOGIN, emby_api_key: emby.apiKey, ...naming(emby) }));
    expect((await call('search_for_item', { title_or_album: 'Crimson Ledger' })).items).toEqual([]);
  });

  test.each([
    ['none', () => NO_LOGIN, 'emby_username'],
    ['an API key with no user', ({ emby }) => ({ ...NO_LOGIN, emby_api_key: emby.apiKey }), 'emby_user_id'],
  ])('with %s the server runs and tools say what to set', async (_, options, advice) => {
    const { bridge } = await household(options, { waitsForIndex: false });
    const mcp = await mcpOverHttp(`${bridge.url}/mcp`);
    expect(await mcp.toolNames()).toContain('search_for_item');
    expect((await mcp.call('retrieve_library_list')).message).toContain(advice);
    expect((await bridge.call('retrieve_server_status')).problem).toContain(advice);
    await mcp.close();
  });
});

describe('the add-on listeners', () => {
  test('the remote one is closed to all but health checks by default', async () => {
    const { emby, bridge } = await household({}, { addOn: true });
    expect(await whoIs(bridge.url, {})).toBe('Admin');
    expect(await whoIs(bridge.remoteUrl, basic(emby.users.adult))).toBe(403);
    expect((await fetch(`${bridge.remoteUrl}/healthz`)).status).toBe(200);
  });

  test('with remote_clients it serves those who bring credentials, and never lends the stored ones', async () => {
    const { emby, bridge } = await household({ remote_clients: true }, { addOn: true });
    expect(await whoIs(bridge.remoteUrl, {})).toBe(401);
    await expect(mcpOverHttp(`${bridge.remoteUrl}/mcp`)).rejects.toThrow();
    const mcp = await mcpOverHttp(`${bridge.remoteUrl}/mcp`, { headers: basic(emby.users.adult) });
    expect((await mcp.call('retrieve_server_status')).user).toMatchObject({ user_name: 'Alex', credentials: 'own' });
    await mcp.close();
  });

  test('with the restriction off, the main one lends nothing either', async () => {
    const { emby, bridge } = await household({ restrict_to_localhost: false }, { addOn: true, waitsForIndex: false });
    expect(await whoIs(bridge.url, {})).toBe(401);
    expect(await whoIs(bridge.url, basic(emby.users.child))).toBe('Kid');
  });
});

test('with a public address, nobody signs in without a password', async () => {
  const { emby, bridge } = await household({ public_url: 'https://emby-mcp.example.com' });
  const before = emby.requests.length;
  const refused = await bridge.as({ name: 'Kid', password: '' }).post('retrieve_library_list');
  expect(refused).toMatchObject({ status: 401, result: { message: expect.stringContaining('public_url') } });
  expect(emby.requests.slice(before).filter(({ path }) => path.endsWith('AuthenticateByName'))).toEqual([]);
  expect(await whoIs(bridge.url, basic(emby.users.child))).toBe('Kid');
});

describe('limits', () => {
  test('calls are counted for each user across endpoints, and not for the stored credentials', async () => {
    const { emby, bridge } = await household({ rate_limit_per_minute: 3 });
    const { adult, child } = emby.users;
    const mcp = await mcpOverHttp(`${bridge.url}/mcp`, { headers: basic(adult) });
    for (let call = 0; call < 3; call++) await mcp.call('retrieve_library_list');
    const refused = await bridge.as(adult).post('retrieve_library_list');
    expect(refused).toMatchObject({ status: 429, result: { error: 'rate_limited' } });
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    await expect(mcp.call('retrieve_library_list')).rejects.toThrow('limit');
    expect((await bridge.as(child).post('retrieve_library_list')).status).toBe(200);
    for (let call = 0; call < 5; call++) expect((await bridge.post('retrieve_library_list')).status).toBe(200);
    await mcp.close();
  });

  test('subscribing to resources counts as calling, since it reads from Emby', async () => {
    const { emby, bridge } = await household({ rate_limit_per_minute: 1 });
    const [url, uri] = [`${bridge.url}/mcp`, 'emby://players'];
    const session = await openSession(url, basic(emby.users.adult));
    expect((await rpc(url, 'resources/subscribe', { uri }, session)).status).toBe(200);
    expect((await rpc(url, 'resources/subscribe', { uri }, session)).status).toBe(429);
    expect((await modernRpc(url, 'subscriptions/listen', {}, basic(emby.users.adult))).status).toBe(429);
  });

  test('a method that is not text is a bad request', async () => {
    const { bridge } = await household();
    expect((await rpc(`${bridge.url}/mcp`, { toString: 1 })).status).toBe(400);
  });

  test('a known caller is not kept waiting for a hung Emby, except in a call', async (context) => {
    const { emby, bridge } = await household({}, { cleanUp: context.onTestFinished });
    const [url, headers] = [`${bridge.url}/mcp`, basic(emby.users.adult)];
    await openSession(url, headers);
    emby.faults.mode = 'stall';
    // The policy that was read is trusted for this long.
    await sleep(5100);
    const call = bridge.as(emby.users.adult).call('retrieve_library_list');
    await sleep(500);
    const list = openSession(url, headers).then((session) => rpc(url, 'tools/list', {}, session));
    expect(await Promise.race([call, list])).toMatchObject({ result: { tools: expect.any(Array) } });
    expect(await call).toMatchObject({ error: 'emby_too_slow' });
  });

  test('guesses that queue for a hung Emby are not sent once their callers have left', async (context) => {
    const { emby, bridge } = await household({}, { cleanUp: context.onTestFinished });
    emby.faults.mode = 'stall';
    const before = emby.requests.length;
    await Promise.all(
      Array.from({ length: 60 }, (_, password) => whoIs(bridge.url, basic({ name: 'Alex', password }))),
    );
    emby.faults.mode = 'ok';
    await sleep(500);
    const logins = emby.requests.slice(before).filter(({ path }) => path.endsWith('AuthenticateByName'));
    expect(logins.length).toBeLessThan(15);
  });

  test('guessing passwords, even in parallel, is cut off without locking out those already in', async () => {
    const { emby, bridge } = await household();
    const { adult } = emby.users;
    await bridge.as(adult).call('retrieve_library_list');
    const before = emby.requests.length;
    const guesses = await Promise.all(
      Array.from({ length: 60 }, (_, guess) => whoIs(bridge.url, basic({ ...adult, password: `guess ${guess}` }))),
    );
    expect(new Set(guesses)).toEqual(new Set([401, 429]));
    expect(emby.requests.slice(before).filter(({ path }) => path.endsWith('AuthenticateByName')).length).toBeLessThan(
      15,
    );
    expect(await whoIs(bridge.url, basic(adult))).toBe('Alex');
  });
});

describe('callers who share an address', () => {
  const house = sharedHousehold({}, { waitsForIndex: false });

  async function statusesOf(count, headersFor) {
    const statuses = [];
    for (let at = 0; at < count; at++)
      statuses.push(await whoIs(house.bridge.url, { ...headersFor(at), 'x-forwarded-for': `192.0.2.${at}` }));
    return statuses;
  }
  const cutOffAfter = (allowed, count) => Array.from({ length: count }, (_, at) => (at < allowed ? 401 : 429));

  test('a stale password or token shuts out only itself', async () => {
    const { adult } = house.emby.users;
    expect(await statusesOf(40, () => basic({ ...adult, password: 'stale' }))).toEqual(cutOffAfter(10, 40));
    expect(await statusesOf(40, () => bearer('stale'))).toEqual(cutOffAfter(10, 40));
    expect(await whoIs(house.bridge.url, basic(adult))).toBe('Alex');
    expect(await whoIs(house.bridge.url, bearer(house.emby.issueToken(adult.id)))).toBe('Alex');
  });

  test('guesses shut out one name however it is spelt, and the address only when they go through many', async () => {
    const { admin, child } = house.emby.users;
    const atKid = (at) => basic({ name: ['Kid', 'KID', ' kid'][at % 3], password: at });
    expect(await statusesOf(40, atKid)).toEqual(cutOffAfter(10, 40));
    expect(await whoIs(house.bridge.url, basic(child))).toBe(429);
    expect(await whoIs(house.bridge.url, basic(admin))).toBe('Admin');
    const sprayed = await statusesOf(31, (at) => basic({ name: `User ${at}`, password: 'guess' }));
    expect([sprayed[0], sprayed[20]]).toEqual([401, 429]);
  });
});

test('a flood of guesses cannot tell the password of someone who is signed in from a wrong one', async () => {
  const { emby, bridge } = await household({}, { waitsForIndex: false });
  const { adult, child } = emby.users;
  const who = (user) => whoIs(bridge.url, basic(user));
  expect([await who(adult), await who(child)]).toEqual(['Alex', 'Kid']);
  for (let at = 0; at < 120; at++)
    await Promise.all([who({ ...adult, password: `guess ${at}` }), who({ ...child, password: 'stale' })]);
  const refusalOf = async (user) => (await bridge.as(user).call('retrieve_library_list')).message?.split('Wait')[0];
  expect(await refusalOf(adult)).toBe(await refusalOf({ ...adult, password: 'wrong' }));
  expect([await who(adult), await who(child)]).toEqual([429, 'Kid']);
});

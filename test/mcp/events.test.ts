import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { basic, bearer, signedIn, startBridge } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';
import { temporaryFolder, until } from '../support/program.ts';
import { secret, startReceiver } from './receiver.ts';
import { modernRpc } from './wire.ts';

useVirtualClock();

const QUIET_MS = 1500;
const BUILT = { built: true };

async function scene({ onTestFinished }, options = () => ({}), how = {}) {
  const receiver = await startReceiver(onTestFinished);
  const data_dir = temporaryFolder();
  onTestFinished(() => rmSync(data_dir, { recursive: true, force: true }));
  const common = { data_dir, webhook_trusted_origins: `${receiver.origin}/`, rate_limit_per_minute: 0 };
  const house = await household((simulators) => ({ ...common, ...options({ ...simulators, data_dir }) }), {
    cleanUp: onTestFinished,
    ...how,
  });
  const ask = (method, params, headers, query = '') =>
    modernRpc(`${house.bridge.url}/mcp${query}`, method, params, headers);
  const delivery = (path) => ({ mode: 'webhook', url: new URL(path, receiver.origin).href, secret });
  return Object.assign(house, {
    receiver,
    file: join(data_dir, 'event-subscriptions.json'),
    ask,
    delivery,
    subscribe: (name, path, headers = {}, more = {}) =>
      ask('events/subscribe', { name, delivery: delivery(path), ...more }, headers),
    addFilm: (name, officialRating) => house.emby.addItem({ type: 'Movie', name, officialRating }),
    async restart(signal, changes = {}) {
      await house.bridge.stop(signal);
      house.bridge = await startBridge({ ...signedIn(house.emby), ...common, ...changes });
      onTestFinished(() => house.bridge.stop());
      await house.bridge.indexed();
    },
  });
}

describe.concurrent('events', () => {
  test('tell each user of the additions that they can see, until they unsubscribe', async (context) => {
    const { emby, receiver, ask, delivery, subscribe, addFilm } = await scene(context);
    expect((await ask('events/list')).result.events.map(({ name, delivery }) => [name, delivery])).toEqual(
      ['library.added', 'playback.started', 'playback.stopped', 'watch_state.changed'].map((name) => [
        name,
        ['webhook'],
      ]),
    );
    await subscribe('library.added', '/stored');
    await subscribe('library.added', '/child', basic(emby.users.child));
    addFilm('Gore Night', 'R');
    addFilm('Puppy Day', 'G');
    await until(() => receiver.titles('/stored').length === 2 && receiver.titles('/child').length > 0);
    expect(receiver.titles('/child')).toEqual(['Puppy Day']);
    expect(receiver.at('/child')[0]).not.toHaveProperty('_meta');

    const unsubscribe = (headers) =>
      ask('events/unsubscribe', { name: 'library.added', delivery: delivery('/child') }, headers);
    expect((await unsubscribe(basic(emby.users.adult))).error.message).toContain('not found');
    expect((await unsubscribe(basic(emby.users.child))).error).toBeUndefined();
    addFilm('Kitten Day', 'G');
    await until(() => receiver.titles('/stored').length === 3);
    await sleep(QUIET_MS);
    expect(receiver.titles('/child')).toEqual(['Puppy Day']);
  });

  test("tell once of an addition that a new user's first walk saw first, and not of what was there", async (context) => {
    // Emby tells an API key's socket of no additions, so the stored user's view lags behind.
    const { emby, bridge, receiver, subscribe, addFilm } = await scene(context, ({ emby }) => ({
      emby_api_key: emby.apiKey,
      emby_user_id: emby.users.child.id,
    }));
    await subscribe('library.added', '/');
    addFilm('Puppy Day', 'G');
    await bridge.as(emby.users.adult).indexed();
    expect(receiver.titles('/')).toEqual([]);
    emby.dropSockets();
    await until(() => receiver.titles('/').length > 0, 10_000);
    await sleep(QUIET_MS);
    expect(receiver.titles('/')).toEqual(['Puppy Day']);
  });

  test('tell of playback on the players that the user may control', async (context) => {
    const { emby, receiver, subscribe } = await scene(context);
    const play = (player, title) => emby.players[player].play([emby.item(title).id]);
    await subscribe('playback.started', '/started');
    await subscribe('playback.stopped', '/stopped');
    await subscribe('playback.started', '/child', basic(emby.users.child));
    play('lounge', 'Clockwork Tide');
    play('bedroom', 'Crimson Ledger');
    await until(() => receiver.at('/started').length === 2);
    play('bedroom', 'Velvet Semaphore');
    await until(() => receiver.at('/stopped').length > 0 && receiver.at('/child').length > 0);
    expect(receiver.at('/stopped')).toMatchObject([
      { name: 'playback.stopped', data: { player: 'Bedroom TV', user: 'Kid', items: [{ title: 'Crimson Ledger' }] } },
    ]);
    expect(receiver.titles('/child')).toEqual(['Velvet Semaphore']);
  });

  test("tell of the user's own watch state, with or without the socket", async (context) => {
    const { emby, receiver, subscribe } = await scene(context);
    const { admin, adult } = emby.users;
    const id = (title) => emby.item(title).id;
    emby.setUserData(adult.id, id('Crimson Ledger'), { played: true });
    await subscribe('watch_state.changed', '/admin');
    await subscribe('watch_state.changed', '/adult', basic(adult));
    emby.setUserData(admin.id, id('Clockwork Tide'), { favorite: true });
    emby.setUserData(adult.id, id('Crimson Ledger'), { played: false });
    emby.updateItem(id('Velvet Semaphore'), { overview: 'Only its metadata changed.' });
    await until(() => receiver.at('/admin').length > 0 && receiver.at('/adult').length > 0, 30_000);
    expect(receiver.bodies.map(({ data }) => data)).toMatchObject([
      { user: 'Admin', items: [{ title: 'Clockwork Tide', favorite: true, played: false }] },
      { user: 'Alex', items: [{ title: 'Crimson Ledger', played: false }] },
    ]);
  });

  test('leave out of a retry what has been hidden meanwhile', async (context) => {
    const { emby, receiver, subscribe, addFilm } = await scene(context);
    await subscribe('library.added', '/adult', basic(emby.users.adult));
    receiver.status = 503;
    addFilm('Gore Night', 'R');
    addFilm('Puppy Day', 'G');
    await until(() => receiver.titles('/adult').length === 2);
    emby.setPolicy(emby.users.adult.id, { MaxParentalRating: 1 });
    Object.assign(receiver, { status: 200, bodies: [] });
    await until(() => receiver.bodies.length > 0);
    await sleep(QUIET_MS);
    expect(receiver.titles('/adult')).toEqual(['Puppy Day']);
  });

  test('survive a kill, in a private file that holds no password', async (context) => {
    const house = await scene(context, undefined, BUILT);
    const { emby, receiver } = house;
    await house.subscribe('library.added', '/stored');
    await house.subscribe('library.added', '/child', basic(emby.users.child));
    expect(statSync(house.file).mode & 0o777).toBe(0o600);
    expect(JSON.parse(readFileSync(house.file, 'utf8')).version).toBe(1);
    for (const { password } of Object.values(emby.users))
      expect(readFileSync(house.file, 'utf8')).not.toContain(password);

    await house.restart('SIGKILL');
    await until(async () => {
      house.addFilm('Gore Night', 'R');
      house.addFilm('Puppy Day', 'G');
      await sleep(1000);
      return receiver.titles('/stored').includes('Gore Night') && receiver.at('/child').length > 0;
    });
    expect(receiver.titles('/child')).not.toContain('Gore Night');

    await house.restart('SIGTERM', { toolsets: ['players'] });
    await until(() => receiver.bodies.filter(({ type }) => type === 'terminated').length === 2);
    expect(JSON.parse(readFileSync(house.file, 'utf8')).data).toEqual([]);
  });

  test('end when their time is up, even across a restart', async (context) => {
    const house = await scene(context, undefined, BUILT);
    const granted = async (ttlMs) =>
      Date.parse((await house.subscribe('library.added', '/', {}, { ttlMs })).result.refreshBefore) - Date.now();
    expect(Math.round((await granted(1)) / 60_000)).toBe(1);
    expect(Math.round((await granted(1e10)) / 3_600_000)).toBe(24);
    const saved = JSON.parse(readFileSync(house.file, 'utf8'));
    saved.data[0].record.expiresAt = Date.now() + 4000;
    writeFileSync(house.file, JSON.stringify(saved));
    await house.restart('SIGKILL');
    await until(() => JSON.parse(readFileSync(house.file, 'utf8')).data.length === 0);
  });

  test('end with the token that subscribed', async (context) => {
    const { emby, receiver, subscribe } = await scene(context);
    await subscribe('playback.started', '/', bearer(emby.issueToken(emby.users.adult.id)));
    emby.revokeTokens();
    emby.players.lounge.play([emby.item('Clockwork Tide').id]);
    await until(() => receiver.bodies.length > 0);
    expect(receiver.bodies).toMatchObject([{ type: 'terminated' }]);
  });

  test('refuse a callback that is private, plain or unverified, and a withheld kind', async (context) => {
    const { subscribe, ask, delivery } = await scene(context);
    const untrusted = await startReceiver(context.onTestFinished);
    expect((await subscribe('library.added', untrusted.origin)).error.message).toContain('https');
    const secure = untrusted.origin.replace('http', 'https');
    expect((await subscribe('library.added', secure)).error.message).toContain('connection_refused');
    expect(untrusted.connections).toBe(0);
    expect((await subscribe('library.added', '/deaf')).error.message).toContain('challenge_failed');
    const params = { name: 'playback.started', delivery: delivery('/') };
    expect((await ask('events/subscribe', params, {}, '?toolsets=library')).error.message).toContain('withheld');
  });

  test('are limited in number for each user, counting those from before a restart', async (context) => {
    const house = await scene(context, undefined, BUILT);
    await house.subscribe('library.added', '/');
    const saved = JSON.parse(readFileSync(house.file, 'utf8'));
    const [first] = saved.data;
    saved.data = Array.from({ length: 25 }, (_, at) => ({ ...first, record: { ...first.record, id: `sub_${at}` } }));
    writeFileSync(house.file, JSON.stringify(saved));
    await house.restart('SIGKILL');
    expect((await house.subscribe('playback.started', '/')).error.message).toContain('The limit is 25');
    expect((await house.subscribe('playback.started', '/', basic(house.emby.users.adult))).error).toBeUndefined();
  });

  test.for([
    ['is damaged', 'event-subscriptions.json', ''],
    ['cannot be written, since a file is in the way', 'file', 'file/folder'],
  ])('work for now, with a warning, when their file %s', async ([, spoilt, below], context) => {
    const { bridge, emby, receiver, subscribe } = await scene(
      context,
      ({ data_dir }) => {
        writeFileSync(join(data_dir, spoilt), '{"version":');
        return { data_dir: join(data_dir, below) };
      },
      BUILT,
    );
    expect((await subscribe('playback.started', '/')).error).toBeUndefined();
    await bridge.program.logged('Event subscriptions were not saved');
    emby.players.lounge.play([emby.item('Clockwork Tide').id]);
    await until(() => receiver.titles('/').includes('Clockwork Tide'));
  });
});

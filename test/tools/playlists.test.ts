import { describe, expect, onTestFinished, test } from 'vitest';
import { EmbyClient } from '../../emby-mcp/src/emby/client.ts';
import { fixedToken } from '../../emby-mcp/src/emby/credentials.ts';
import { deleteList } from '../../emby-mcp/src/emby/list-edits.ts';
import { EmbyTransport } from '../../emby-mcp/src/emby/transport.ts';
import { Deadline } from '../../emby-mcp/src/runtime/deadline.ts';
import { createLogger } from '../../emby-mcp/src/runtime/log.ts';
import { basic, bearer, restClient } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { until } from '../support/program.ts';

useVirtualClock();

const house = sharedHousehold({ llm_max_items: 0 });
const [A, B, C, D] = ['Paper Comet', 'Amber Mile', 'Burrow Down', 'Five Past Rain'];
const HIDDEN = 'Crimson Ledger';

const idOf = (name) => house.emby.item(name).id;
const ids = (...names) => names.map(idOf).join();
const as = (role) => house.bridge.as(house.emby.users[role]);
const keyAs = (role) =>
  restClient(house.bridge.url, { ...bearer(house.emby.apiKey), 'x-emby-user-id': house.emby.users[role].id });
const adminAs = (role) =>
  restClient(house.bridge.url, { ...basic(house.emby.users.admin), 'x-emby-user-id': house.emby.users[role].id });
const stored = (playlist) => playlist.members.map(({ name }) => name);

let made = 0;
function playlistOf(names, seed = {}) {
  made += 1;
  return house.emby.addItem({ type: 'Playlist', name: `List ${made}`, contains: names, ...seed });
}

function ownedBy(role, names, levels = {}) {
  const playlist = playlistOf(names);
  const granted = Object.entries(levels).map(([other, level]) => [house.emby.users[other].id, level]);
  playlist.sharing = { ownerId: house.emby.users[role].id, isPublic: false, levels: new Map(granted) };
  return playlist;
}

async function handles({ id }, client = house) {
  const entries = await client.call('retrieve_playlist_items', { playlist_id: id });
  return entries.map((entry) => entry.playlist_item_number);
}

const remove = ({ id }, numbers, client = house) =>
  client.call('remove_items_from_playlist', { playlist_id: id, playlist_item_numbers: numbers });

const move = ({ id }, number, index, client = house) =>
  client.call('reorder_items_on_playlist', {
    playlist_id: id,
    playlist_item_number: number,
    playlist_item_index: index,
  });

describe('creating and reading', () => {
  test('a new playlist is listed with its description, and read by a spoken name', async () => {
    const created = await as('adult').call('create_playlist', {
      playlist_name: 'Rock & Road Trip',
      description: 'For the car',
      item_ids: ids(A, 'Rust and Honey'),
    });
    expect(created).toMatchObject({ success: true, total_number_of_items: 4 });
    expect(await as('adult').call('retrieve_playlist_list', { playlist_id: created.playlist_id })).toMatchObject([
      {
        playlist_id: created.playlist_id,
        name: 'Rock & Road Trip',
        overview: 'For the car',
        can_share: true,
        user_access: [{ user_name: 'Alex', access_level: 'Full Control' }],
      },
    ]);
    const entries = await as('adult').call('retrieve_playlist_items', { playlist_id: 'rock and roadtrip' });
    expect(entries.map((entry) => [entry.playlist_item_index, entry.title])).toEqual([
      ['0', A],
      ['1', 'Tin Roof Thunder'],
      ['2', B],
      ['3', 'Foxglove Radio'],
    ]);
    expect(await as('adult').call('retrieve_playlist_list', { playlist_id: 0 })).toBeInstanceOf(Array);
    expect(JSON.stringify(await as('child').call('retrieve_playlist_list'))).not.toContain('Road Trip');
  });

  test('of two calls for one name, in any case, only one creates it', async () => {
    const results = await Promise.all(
      ['Twice', 'TWICE'].map((playlist_name) => house.call('create_playlist', { playlist_name })),
    );
    expect(results.map(({ error }) => error).sort()).toEqual(['bad_argument', undefined]);
  });

  test('a lost description is reported with the playlist that now exists', async () => {
    house.emby.faults.loseNextWrite = true;
    expect(await house.call('create_playlist', { playlist_name: 'Half made', description: 'x' })).toMatchObject({
      error: 'unconfirmed',
      playlist_id: idOf('Half made'),
    });
  });

  test('edits need an exact, unique name, and digits that are no playlist are a name', async () => {
    const add = (playlist_id) => house.call('add_items_to_playlist', { playlist_id, item_ids: ids(A) });
    playlistOf([], { name: 'Sunday Morning' });
    expect(await add('sunday mornin')).toMatchObject({
      error: 'not_found',
      message: expect.stringContaining('Sunday Morning'),
    });
    expect(await add(' "SUNDAY morning" ')).toMatchObject({ success: true, added: 1 });
    playlistOf([], { name: 'Sunday Morning' });
    expect((await add('Sunday Morning')).error).toBe('ambiguous');
    const numbered = playlistOf([], { name: idOf(HIDDEN) });
    expect((await add(idOf(HIDDEN))).playlist_id).toBe(numbered.id);
  });

  test('renaming keeps every other field, and refuses a name in use', async () => {
    const playlist = playlistOf([A], { overview: 'Kept', genres: ['Pop'], tags: ['Mine'] });
    const rename = (args) => house.call('modify_playlist_name', { playlist_id: playlist.id, ...args });
    expect(await rename({ new_name: 'Renamed' })).toMatchObject({ success: true, name: 'Renamed' });
    expect(playlist).toMatchObject({ name: 'Renamed', overview: 'Kept', genres: ['Pop'], tags: ['Mine'] });
    await rename({ new_description: 'New words' });
    expect(playlist).toMatchObject({ name: 'Renamed', overview: 'New words' });
    expect((await rename({ new_name: playlistOf([]).name })).error).toBe('bad_argument');
    expect((await rename({})).error).toBe('bad_argument');
  });
});

describe('editing entries', () => {
  test('numbers from one read hit the same entries after Emby renumbers them', async () => {
    const playlist = playlistOf([A, B, C, D]);
    const [a, b, , d] = await handles(playlist);
    expect(await remove(playlist, a)).toMatchObject({ success: true, removed: 1, total_number_of_items: 3 });
    expect(await move(playlist, d, '0')).toMatchObject({ success: true, title: D, playlist_item_index: '0' });
    await remove(playlist, [b]);
    expect((await remove(playlist, a)).error).toBe('changed');
    expect(stored(playlist)).toEqual([D, C]);
  });

  test('the copy that was named is removed, and a stale number for a copy is refused', async () => {
    const playlist = playlistOf([A, B, A, C, A]);
    const numbers = await handles(playlist);
    await remove(playlist, numbers[2]);
    expect((await remove(playlist, numbers[2])).error).toBe('changed');
    expect((await move(playlist, numbers[0], 1)).error).toBe('changed');
    expect(stored(playlist)).toEqual([A, B, C, A]);
  });

  test("item ids, another playlist's numbers and an index past the end change nothing", async () => {
    const playlist = playlistOf([A, B]);
    const [[own], [foreign]] = [await handles(playlist), await handles(playlistOf([A, B]))];
    expect((await remove(playlist, [own, '1'])).error).toBe('bad_argument');
    expect((await remove(playlist, foreign)).error).toBe('changed');
    expect((await move(playlist, own, 2)).message).toContain('from 0 to 1');
    expect(stored(playlist)).toEqual([A, B]);
  });

  test('edits made at the same moment take turns', async () => {
    const playlist = playlistOf([A, B, C, D]);
    const numbers = (await handles(playlist)).slice(0, 3);
    const results = await Promise.all(numbers.map((number) => remove(playlist, number)));
    expect(results.map(({ success }) => success)).toEqual([true, true, true]);
    expect(stored(playlist)).toEqual([D]);
  });

  test.each([
    ['add_items_to_playlist', () => ({ item_ids: ids(C) })],
    ['remove_items_from_playlist', (number) => ({ playlist_item_numbers: number })],
    ['reorder_items_on_playlist', (number) => ({ playlist_item_number: number, playlist_item_index: 1 })],
    ['modify_playlist_name', () => ({ new_name: 'Never' })],
    ['share_playlist_user_access', () => ({ user_ids: 'Kid', access_level: 'Read' })],
  ])('%s reports a lost write and does not send it again', async (tool, argsFor) => {
    const playlist = ownedBy('admin', [A, B]);
    const [number] = await handles(playlist);
    house.emby.requests.length = 0;
    house.emby.faults.loseNextWrite = true;
    expect((await house.call(tool, { playlist_id: playlist.id, ...argsFor(number) })).error).toBe('unconfirmed');
    expect(house.emby.requests.filter(({ method }) => method !== 'GET')).toHaveLength(1);
  });

  test('1,000 ids are added and 999 removed, in URLs that proxies accept', async () => {
    const item_ids = Array.from({ length: 1000 }, (_, at) => idOf([A, B, C][at % 3]));
    const { playlist_id: id } = await house.call('create_playlist', { playlist_name: 'Long', item_ids });
    const numbers = await handles({ id });
    expect(await remove({ id }, numbers.toSpliced(500, 1))).toMatchObject({ removed: 999 });
    expect(stored(house.emby.item('Long'))).toEqual([C]);
    const lengths = house.emby.requests.map(({ query }) => (query.Ids ?? query.EntryIds ?? '').split(',').length);
    expect(Math.max(...lengths)).toBe(250);
  });
});

describe('a child', () => {
  test('sees no trace of hidden entries, and moves entries among those that show', async () => {
    const playlist = playlistOf([HIDDEN, A, ...Array(20).fill(HIDDEN), B, C, HIDDEN, D]);
    const child = as('child');
    const visible = () => stored(playlist).filter((name) => name !== HIDDEN);
    const [a, b, , d] = await handles(playlist, child);
    expect(b).toMatch(new RegExp(`^${idOf(B)}-1-`));
    expect((await child.call('retrieve_playlist_list', { playlist_id: playlist.id }))[0].run_time).toBeUndefined();
    expect(await move(playlist, a, 2, child)).toMatchObject({ success: true, title: A });
    expect(visible()).toEqual([B, C, A, D]);
    await move(playlist, d, 1, child);
    expect(visible()).toEqual([B, D, C, A]);
    expect(await remove(playlist, b, child)).toMatchObject({ total_number_of_items: 3 });
    expect(playlist.members).toHaveLength(25);
  });

  test('adds nothing hidden, by its id or within a collection', async () => {
    const playlist = playlistOf([]);
    const add = (name) => as('child').call('add_items_to_playlist', { playlist_id: playlist.id, item_ids: ids(name) });
    expect((await add(HIDDEN)).error).toBe('not_found');
    expect(await add('Starfall Saga')).toMatchObject({ added: 1 });
    expect(stored(playlist)).toEqual(['Starfall Harbour']);
  });

  test('holds only the rights that were granted, even through an administrator', async () => {
    const playlist = ownedBy('adult', [A], { child: 'Read' });
    const attempt = (tool, args) => adminAs('child').call(tool, { playlist_id: playlist.id, ...args });
    expect((await attempt('add_items_to_playlist', { item_ids: ids(B) })).error).toBe('forbidden');
    playlist.sharing.levels.set(house.emby.users.child.id, 'Write');
    expect((await attempt('add_items_to_playlist', { item_ids: ids(B) })).success).toBe(true);
    expect((await attempt('modify_playlist_name', { new_name: 'Mine' })).error).toBe('forbidden');
    expect((await attempt('delete_playlist')).error).toBe('forbidden');
    expect((await as('child').call('delete_playlist', { playlist_id: playlist.id })).error).toBe('forbidden');
    expect((await attempt('share_playlist_public')).message).toContain('share personal items');
    expect((await attempt('retrieve_playlist_list'))[0]).toMatchObject({ can_share: false });
  });
});

describe('sharing', () => {
  test('a playlist is published and withdrawn, and single users keep their access', async () => {
    const playlist = ownedBy('admin', [A]);
    const call = (tool, args) => house.call(tool, { playlist_id: playlist.name, ...args });
    expect(await call('share_playlist_public')).toMatchObject({ success: true, public: true, verified: true });
    expect(playlist.sharing.isPublic).toBe(true);
    const { user_access } = await call('share_playlist_user_access', { user_ids: 'kid', access_level: 'full control' });
    expect(user_access).toContainEqual({
      user_name: 'Kid',
      user_id: house.emby.users.child.id,
      access_level: 'Full Control',
    });
    expect(await call('stop_sharing_playlist')).toMatchObject({ public: false, verified: true });
    expect(playlist.sharing.isPublic).toBe(false);
    expect(await handles(playlist, as('child'))).toHaveLength(1);
  });

  test.each([
    ['share_playlist_public', false, 'do not yet see'],
    ['stop_sharing_playlist', true, 'still see'],
  ])('%s claims no success for a change that others do not see', async (tool, isPublic, words) => {
    const playlist = ownedBy('admin', [A]);
    playlist.sharing.isPublic = isPublic;
    house.emby.faults.loseNextWrite = true;
    expect(await house.call(tool, { playlist_id: playlist.id })).toEqual({
      playlist_id: playlist.id,
      name: playlist.name,
      status: 'accepted',
      verified: false,
      message: expect.stringContaining(words),
    });
  });

  test('an ordinary user is told that publishing could not be checked', async () => {
    const { id } = ownedBy('adult', [A]);
    expect(await as('adult').call('share_playlist_public', { playlist_id: id })).toMatchObject({ verified: false });
  });

  test('a user is never guessed, and a manager cannot hand out more than they hold', async () => {
    const playlist = ownedBy('admin', [A], { adult: 'Manage' });
    const share = (user_ids, access_level) =>
      adminAs('adult').call('share_playlist_user_access', { playlist_id: playlist.id, user_ids, access_level });
    expect((await share('Kids', 'Read')).message).toContain('Users: Admin, Alex, Kid');
    expect((await share('Kid', 'Full Control')).error).toBe('forbidden');
    expect((await share('Admin', 'None')).error).toBe('forbidden');
    expect((await share('Alex', 'None')).error).toBe('bad_argument');
    expect(playlist.sharing.levels.size).toBe(1);
  });
});

describe('deleting', () => {
  const ask = ({ id }, confirm_token, client = house) =>
    client.call('delete_playlist', { playlist_id: id, confirm_token });

  test('a token serves its own caller and plan, once, while the facts hold', async () => {
    const [playlist, other] = [playlistOf([A]), playlistOf([A])];
    const asks = { status: 'needs_confirmation' };
    const first = await ask(playlist);
    expect(first).toMatchObject({ ...asks, plan: expect.stringContaining(playlist.name) });
    expect(await ask(playlist, first.confirm_token, as('adult'))).toMatchObject(asks);
    expect(await ask(other, first.confirm_token)).toMatchObject(asks);
    const second = await ask(playlist, first.confirm_token);
    expect(second).toMatchObject(asks);
    await house.call('add_items_to_playlist', { playlist_id: playlist.id, item_ids: ids(B) });
    const third = await ask(playlist, second.confirm_token);
    expect(third).toMatchObject(asks);
    expect(await ask(playlist, third.confirm_token)).toMatchObject({ success: true, deleted: true });
    expect(() => house.emby.item(playlist.name)).toThrow();
    expect(house.emby.item(other.name)).toBe(other);
  });

  test('an id that has come to name a film by the time of the deletion is refused', async () => {
    const settings = { emby_server_url: house.emby.url, emby_verify_ssl: true, debug: {} };
    const transport = new EmbyTransport(settings, createLogger({ level: 'silent', secrets: [] }));
    onTestFinished(() => transport.close());
    const deleting = Deadline.run(5000, (deadline) => {
      const emby = new EmbyClient(transport, fixedToken(house.emby.apiKey), deadline, house.emby.users.admin.id);
      return deleteList(emby, idOf(HIDDEN), 'Playlist');
    });
    await expect(deleting).rejects.toThrow('never media');
  });

  test('no other kind of item is deleted', async () => {
    for (const name of ['Midnight Abattoir', 'Rust and Honey', 'Outpost Meridian', 'Starfall Saga']) {
      expect((await ask(house.emby.item(name))).error).toBe('not_found');
    }
    expect(house.emby.deletedMedia).toEqual([]);
  });
});

test('a playlist of 1,200 entries is added whole, and one past the limit not at all', async () => {
  const tracks = (length) => Array.from({ length }, (_, at) => idOf([A, B, C][at % 3]));
  const [source, target] = [playlistOf(tracks(1200)), playlistOf([])];
  const add = ({ id }) => house.call('add_items_to_playlist', { playlist_id: target.id, item_ids: id });
  expect((await add(playlistOf(tracks(5001)))).error).toBe('too_large');
  expect(await add(source)).toMatchObject({ success: true, added: 1200 });
  expect(stored(target)).toEqual(stored(source));
});

test('an album of 1,200 tracks, its artist and a collection of them are each added whole', async () => {
  const { emby, call } = await household();
  const tracks = Array.from({ length: 1200 }, (_, at) =>
    emby.addItem({ type: 'Audio', name: `Study ${at}`, number: at + 1, album: 'Studies', artists: ['Ida Prolific'] }),
  );
  const collection = emby.addItem({ type: 'BoxSet', name: 'All Studies', contains: tracks.map(({ id }) => id) });
  for (const { id } of [emby.item('Studies'), emby.item('Ida Prolific'), collection]) {
    const playlist = emby.addItem({ type: 'Playlist', name: `Of ${id}`, contains: [] });
    expect(await call('add_items_to_playlist', { playlist_id: playlist.id, item_ids: id })).toMatchObject({
      added: 1200,
    });
    expect(playlist.members).toHaveLength(1200);
  }
});

test('an API key, to which Emby shows no access list, is told what it can and cannot do', async () => {
  const playlist = ownedBy('adult', [A], { child: 'Write' });
  const args = { playlist_id: playlist.id };
  const [row] = await keyAs('adult').call('retrieve_playlist_list', args);
  expect([row.can_share, row.user_access]).toEqual([true, undefined]);
  const refused = await keyAs('child').call('add_items_to_playlist', { ...args, item_ids: ids(B) });
  expect(refused).toMatchObject({ error: 'forbidden', message: expect.stringContaining('API key') });
});

describe.for(['admin', 'adult'])('during a scan that undoes edits, for the %s', (role) => {
  async function addDuringScan(scanMs, cleanUp) {
    const { emby, bridge } = await household({}, { cleanUp, waitsForIndex: false });
    const client = bridge.as(emby.users[role]);
    const { playlist_id } = await client.call('create_playlist', { playlist_name: 'Mine' });
    emby.faults.scanRevertsPlaylists = true;
    emby.scan(scanMs);
    const result = await client.call('add_items_to_playlist', { playlist_id, item_ids: emby.item(A).id });
    return { result, emby };
  }

  test('an edit waits for a short one, and lasts', async ({ onTestFinished }) => {
    const { result, emby } = await addDuringScan(500, onTestFinished);
    const tasks = async () => (await fetch(`${emby.url}/ScheduledTasks?api_key=${emby.apiKey}`)).json();
    await until(async () => (await tasks()).every(({ State }) => State === 'Idle'));
    expect([result.success, stored(emby.item('Mine'))]).toEqual([true, [A]]);
  });

  test('an edit claims no success during a long one', async ({ onTestFinished }) => {
    const { result } = await addDuringScan(60_000, onTestFinished);
    expect([result.success, result.status, result.message]).toEqual([
      undefined,
      'accepted',
      expect.stringContaining('scan'),
    ]);
  });
});

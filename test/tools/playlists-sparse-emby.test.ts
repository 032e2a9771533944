import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { basic, bearer, restClient } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { sharedHousehold } from '../support/household.ts';

useVirtualClock();

// What Emby says of a playlist's owner, and when it renumbers entries, is not settled. A relay varies both.
let alter;
let embyUrl;
beforeEach(() => {
  alter = () => {};
});

const relay = createServer(async (request, response) => {
  const { host, connection, upgrade, 'content-length': length, ...headers } = request.headers;
  const body = (await text(request)) || undefined;
  const answer = await fetch(embyUrl + request.url, { method: request.method, headers, body });
  const written = await answer.text();
  const json = answer.ok && written ? JSON.parse(written) : undefined;
  const status = alter?.(request.url, json) ?? answer.status;
  response.writeHead(status).end(json ? JSON.stringify(json) : written);
});

const house = sharedHousehold(
  async ({ emby }) => {
    embyUrl = emby.url;
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    return { emby_server_url: `http://127.0.0.1:${relay.address().port}`, llm_max_items: 4 };
  },
  { waitsForIndex: false },
);
afterAll(() => relay.close());

const [A, B, C, HIDDEN] = ['Paper Comet', 'Amber Mile', 'Burrow Down', 'Crimson Ledger'];
const as = (role) => house.bridge.as(house.emby.users[role]);

let made = 0;
function ownedBy(role, contains, isPublic = false) {
  made += 1;
  const sharing = { ownerId: house.emby.users[role].id, isPublic, levels: new Map() };
  const playlist = house.emby.addItem({ type: 'Playlist', name: `List ${made}`, contains, sharing });
  const call = (client, tool, args) => client.call(tool, { playlist_id: playlist.id, ...args });
  return { playlist, call };
}

function unlistAlex(url, json) {
  if (url.includes('/ItemAccess') && json) json.Items = json.Items.filter(({ Name }) => Name !== 'Alex');
}

function hideOwner(url, json) {
  unlistAlex(url, json);
  delete json?.CanDelete;
}

describe.each([
  ['an API key', () => bearer(house.emby.apiKey)],
  ['an administrator', () => basic(house.emby.users.admin)],
])('where Emby shows no owner, %s acting as', (kind, credentials) => {
  const actingAs = (role) =>
    restClient(house.bridge.url, { ...credentials(), 'x-emby-user-id': house.emby.users[role].id });

  test.each([
    ['it is public', true, hideOwner],
    ['their Read access is withheld', false, (url, json) => (url.includes('/ItemAccess') ? 403 : hideOwner(url, json))],
  ])('someone who only sees a playlist cannot change it when %s', async (_, isPublic, hide) => {
    alter = hide;
    const { playlist, call } = ownedBy('adult', [A], isPublic);
    if (!isPublic) playlist.sharing.levels.set(house.emby.users.child.id, 'Read');
    for (const tool of ['add_items_to_playlist', 'modify_playlist_name', 'delete_playlist']) {
      const args = { item_ids: house.emby.item(B).id, new_name: 'Mine' };
      expect((await call(actingAs('child'), tool, args)).error).toBe('forbidden');
    }
  });

  test('the owner can share, publish, withdraw and delete it', async () => {
    alter = hideOwner;
    const { playlist, call } = ownedBy('adult', [A]);
    // An API key is shown no access list, so only a playlist that nobody else sees is known to be the user's.
    const seesAccess = kind !== 'an API key';
    if (seesAccess) playlist.sharing.levels.set(house.emby.users.child.id, 'Read');
    const args = { user_ids: 'Kid', access_level: 'Full Control' };
    const shared = await call(actingAs('adult'), 'share_playlist_user_access', args);
    expect(shared).toMatchObject(seesAccess ? { success: true } : { status: 'accepted', verified: false });
    expect(playlist.sharing.levels.get(house.emby.users.child.id)).toBe('ManageDelete');
    for (const [tool, isPublic] of [
      ['share_playlist_public', true],
      ['stop_sharing_playlist', false],
    ]) {
      await call(actingAs('adult'), tool);
      expect(playlist.sharing.isPublic).toBe(isPublic);
    }
    const { confirm_token } = await call(actingAs('adult'), 'delete_playlist');
    expect((await call(actingAs('adult'), 'delete_playlist', { confirm_token })).deleted).toBe(true);
  });

  test('its maker can edit it after publishing it in Emby', async () => {
    alter = hideOwner;
    const { playlist_id, name } = await actingAs('adult').call('create_playlist', { playlist_name: `By ${kind}` });
    house.emby.item(name).sharing.isPublic = true;
    const args = { playlist_id, item_ids: house.emby.item(B).id };
    expect((await actingAs('adult').call('add_items_to_playlist', args)).success).toBe(true);
  });
});

test('an owner whom Emby does not name keeps the playlist after giving someone Full Control', async () => {
  alter = hideOwner;
  const { call } = ownedBy('adult', [A]);
  for (const access_level of ['Full Control', 'None']) {
    const result = await call(as('adult'), 'share_playlist_user_access', { user_ids: 'Kid', access_level });
    expect(result.success).toBe(true);
  }
});

test("an API key acting as a child cannot delete the public playlist of an owner whom Emby doesn't name", async () => {
  alter = unlistAlex;
  const child = restClient(house.bridge.url, {
    ...bearer(house.emby.apiKey),
    'x-emby-user-id': house.emby.users.child.id,
  });
  expect((await ownedBy('adult', [A], true).call(child, 'delete_playlist')).error).toBe('forbidden');
});

test('that an unnamed owner sees their playlist does not verify its publishing', async () => {
  alter = unlistAlex;
  const { playlist, call } = ownedBy('adult', [A]);
  playlist.sharing.levels.set(house.emby.users.admin.id, 'Manage');
  house.emby.faults.loseNextWrite = true;
  expect((await call(house, 'share_playlist_public')).verified).toBe(false);
});

test('a user who is hidden from the sign-in screen can be given access', async () => {
  alter = (url, json) => void (url.includes('/Users/Public') && json.splice(0));
  const { playlist, call } = ownedBy('adult', [A]);
  await call(as('adult'), 'share_playlist_user_access', { user_ids: 'Kid', access_level: 'Read' });
  expect([...playlist.sharing.levels]).toEqual([[house.emby.users.child.id, 'Read']]);
});

test('sharing says that it was only accepted where Emby withholds the access list', async () => {
  alter = (url) => (url.includes('/ItemAccess') ? 403 : undefined);
  const args = { user_ids: 'Kid', access_level: 'Read' };
  const result = await ownedBy('adult', [A]).call(as('adult'), 'share_playlist_user_access', args);
  expect([result.status, result.success]).toEqual(['accepted', undefined]);
});

test("a child's move past hidden entries survives renumbering, and names no index past the end", async () => {
  const { playlist, call } = ownedBy('child', [A, HIDDEN, B, A, HIDDEN, HIDDEN, C]);
  alter = () => {
    playlist.entryIds = playlist.members.map((_, position) => String(position + 1));
  };
  const [{ playlist_item_number }] = await call(as('child'), 'retrieve_playlist_items');
  const args = { playlist_item_number, playlist_item_index: 3 };
  expect((await call(as('child'), 'reorder_items_on_playlist', args)).success).toBe(true);
  expect(playlist.members.map(({ name }) => name)).toEqual([HIDDEN, B, A, HIDDEN, HIDDEN, C, A]);
  expect(house.emby.requests.filter(({ path }) => Number(path.split('/Move/')[1]) > 6)).toEqual([]);
});

test('a removal waits for a renumbering that is slow to come', async () => {
  const { playlist, call } = ownedBy('admin', [A, B, C]);
  const [{ playlist_item_number }] = await call(house, 'retrieve_playlist_items');
  playlist.entryIds = ['2', '3', '4'];
  let reads = 0;
  alter = (url) => {
    if (url.includes('/Playlists/') && ++reads === 2) playlist.entryIds = ['1', '2', '3'];
  };
  await call(house, 'remove_items_from_playlist', { playlist_item_numbers: playlist_item_number });
  expect(playlist.members.map(({ name }) => name)).toEqual([B, C]);
});

test('the rest of a playlist is not read out once it is no longer shared', async () => {
  const { playlist, call } = ownedBy('adult', [A, B, C, A, B], true);
  const { search_id } = await call(as('child'), 'retrieve_playlist_items');
  await call(as('adult'), 'stop_sharing_playlist');
  expect(playlist.sharing.isPublic).toBe(false);
  expect((await as('child').call('retrieve_next_search_chunk', { search_id })).error).toBe('not_found');
});

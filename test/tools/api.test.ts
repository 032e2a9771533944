import { describe, expect, test } from 'vitest';
import { sharedHousehold } from '../support/household.ts';

const house = sharedHousehold({ toolsets: 'api', llm_max_items: 20 });
const idOf = (name) => house.emby.item(name).id;
const child = () => house.bridge.as(house.emby.users.child);
const read = (path, query, client = house) => client.call('read_api', { path, query });

describe('read_api', () => {
  test('takes a query in the path, as text or as an object, in any case', async () => {
    const filter = { recursive: true, includeitemtypes: 'Movie', YEARS: '1992, 1993' };
    const text = String(new URLSearchParams(filter));
    const own = `/emby/users/${house.emby.users.admin.id}/items`;
    for (const asked of [[`/Users/me/Items?${text}`], ['Items', text], [own, { ...filter, SearchTerm: null }]]) {
      const { Items } = await read(...asked);
      expect(Items.map(({ Name }) => Name)).toEqual(['Orbit of Glass', 'Signal from Tern Island']);
    }
  });

  test('bounds a long list and says so', async () => {
    const result = await read('/Items', 'Recursive=true&Limit=5000');
    expect(result.Items).toHaveLength(20);
    expect(result.trimmed).toContain('StartIndex');
  });

  test('shows no file path', async () => {
    const item = await read(`/Users/me/Items/${idOf('Café Zéphyr')}`);
    expect(item.MediaSources[0].MediaStreams.length).toBeGreaterThan(0);
    const all = [item, await read('/System/Info'), await read('/Items', 'Recursive=true&Fields=Path,MediaSources')];
    expect(JSON.stringify(all)).not.toMatch(/Path"|"\/|\.mkv/);
  });

  test('shows a child nothing hidden, by any route', async () => {
    const [film, series] = [idOf('Crimson Ledger'), idOf('Blackwater Precinct')];
    for (const path of [
      `/Users/me/Items/${film}`,
      `/Items/${film}/Similar`,
      `/Shows/${series}/Episodes`,
      `/Shows/NextUp?SeriesId=${series}`,
      `/Persons?ParentId=${series}`,
    ]) {
      expect((await read(path, '', child())).error, path).toBe('not_found');
    }
    expect((await read('/Items', `Ids=${film}`, child())).Items).toEqual([]);
    const saga = await read(`/Users/me/Items/${idOf('Starfall Saga')}`, '', child());
    expect([saga.Name, saga.ChildCount, saga.RunTimeTicks]).toEqual(['Starfall Saga', undefined, undefined]);
  });

  test('gives a child no count that may take in hidden items', async () => {
    const counts = await read('/Items/Counts', '', child());
    expect(Object.keys(counts).sort()).toEqual(['EpisodeCount', 'MovieCount', 'SeriesCount']);
    expect(counts.SeriesCount).toBe(2);
    const path = `/Users/me/FavoriteItems/${idOf('Starfall Saga')}`;
    const state = await child().call('write_api', { method: 'POST', path });
    expect([state.IsFavorite, state.PlayCount, state.UnplayedItemCount]).toEqual([true, 0, undefined]);
    const { Items } = await read('/Items', 'Recursive=true&IncludeItemTypes=Series', child());
    expect(Items.map(({ UserData }) => UserData.UnplayedItemCount)).toEqual([undefined, undefined]);
  });
});

test('write_api changes your own state, one playable item at a time where it erases', async () => {
  const [film, series] = [idOf('Orbit of Glass'), idOf('Outpost Meridian')];
  const write = (method, path, body, client = house) => client.call('write_api', { method, path, body });
  expect(await write('post', `/Users/me/FavoriteItems/${film}`)).toMatchObject({ IsFavorite: true });
  const position = { PlaybackPositionTicks: 600, Played: false };
  expect(await write('POST', `/Users/me/Items/${film}/UserData`, position)).toEqual({ status: 'accepted' });
  expect(house.emby.userData(house.emby.users.admin.id, film)).toMatchObject({ favorite: true, positionTicks: 600 });

  const [library] = (await read('/Users/me/Views')).Items;
  expect((await write('POST', `/Users/me/PlayedItems/${library.Id}`)).error).toBe('forbidden');
  expect((await write('DELETE', `/Users/me/PlayedItems/${series}`)).error).toBe('forbidden');
  expect((await write('POST', `/Users/me/Items/${series}/UserData`, position)).error).toBe('forbidden');
  expect((await write('POST', `/Users/me/FavoriteItems/${film}`, '{"UserId":"1"}')).error).toBe('bad_argument');
  expect((await write('POST', `/Users/me/Items/${film}/UserData`, '{')).message).toBe('body must be JSON.');
  expect((await write('POST', `/Users/me/FavoriteItems/${film}`, '', child())).error).toBe('not_found');
});

test('manage_api serves administrators alone', async () => {
  const tasks = { method: 'GET', path: '/ScheduledTasks' };
  expect((await house.call('manage_api', tasks))[0].Name).toBe('Scan media library');
  expect((await child().call('manage_api', tasks)).error).toBe('forbidden');
  expect((await read(tasks.path)).message).toContain('manage_api');
  const path = `/Collections/${idOf('Starfall Saga')}/Items`;
  await house.call('manage_api', { method: 'POST', path, query: `Ids=${idOf('Quiet Engines')}` });
  expect(house.emby.item('Starfall Saga').members).toHaveLength(3);
});

test('what is off the list is refused at every level, and never reaches Emby', async () => {
  const [film, other] = [idOf('Quiet Engines'), house.emby.users.adult.id];
  const refused = [
    `GET ${house.emby.url}/System/Info`,
    `GET ${house.emby.url.replace('http:', '')}/System/Info`,
    'GET /Items/../Auth/Keys',
    'GET /Items/%2e%2e/Auth/Keys',
    'GET /Items\\..\\Auth\\Keys',
    'GET /Auth/Keys',
    'GET /System/Configuration',
    'GET /Library/VirtualFolders/Query',
    'GET /Sessions',
    'GET /Devices',
    'GET /Users',
    `GET /Users/${other}/Items`,
    `GET /Items/${film}/Download`,
    `GET /Items?userID=${other}`,
    `GET /Items?UserId=me&UserId=${other}`,
    'GET /Items?api_key=x',
    'GET /Items?%50ath=/media',
    'GET /Items?SortBy=Path',
    'GET /Items?Limit=1&limit=2',
    'GET /Items?Ids=1,x',
    'GET /Items?IncludeItemTypes=Playlist&MediaTypes=Audio',
    'POST /Users/AuthenticateByName',
    'POST /Users/me/Policy',
    'POST /System/Restart',
    `POST /ScheduledTasks/Running/${other}`,
    `POST /Sessions/${house.emby.players.lounge.sessionId}/Playing?ItemIds=${film}`,
    `POST /Users/${other}/PlayedItems/${film}`,
    `POST /Items/${film}`,
    `POST /Items/${film}/Delete`,
    `POST /Items/${film}/Refresh?ReplaceAllMetadata=true`,
    `DELETE /Items/${film}`,
    `DELETE /Items?Ids=${film}`,
    'PUT /Library/Refresh',
  ];
  house.emby.requests.length = 0;
  for (const [method, path] of refused.map((line) => line.split(' '))) {
    for (const tool of method === 'GET' ? ['read_api', 'manage_api'] : ['write_api', 'manage_api']) {
      const { error } = await house.call(tool, { method, path });
      expect(error, `${tool} ${method} ${path}`).toMatch(/^(forbidden|bad_argument)$/);
    }
  }
  const isSuspect = ({ method, path }) => method !== 'GET' || /^\/(Items|Auth|Library)/.test(path);
  expect(house.emby.requests.filter(isSuspect)).toEqual([]);
});

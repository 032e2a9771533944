import { describe, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { mcpOverHttp } from '../support/mcp.ts';

useVirtualClock();

const MINUTE = 600_000_000;
const titles = ({ items }) => items.map(({ title }) => title);

describe('searching', () => {
  const house = sharedHousehold(({ emby }) => {
    const set = (name, changes) => emby.setUserData(emby.users.admin.id, emby.item(name).id, changes);
    set('Orbit of Glass', { played: true, lastPlayed: '2026-01-01' });
    set('Casting Off', { played: true, lastPlayed: '2026-02-01' });
    set('Quiet Engines', { favorite: true });
    set('Velvet Semaphore', { positionTicks: 20 * MINUTE });
    return {};
  });
  const search = (args) => house.call('search_for_item', args);

  test('a confident first hit says more than the rows after it', async () => {
    const found = await search({ title_or_album: 'starfall harbour', item_types: 'films' });
    expect(found).toMatchObject({
      confident: true,
      total_number_of_items: 2,
      chunk_size: 2,
      chunk_number: 1,
      more_chunks_available: false,
    });
    expect(found.items[0]).toMatchObject({
      title: 'Starfall Harbour',
      run_time: '01:58:00',
      genres: ['Science Fiction', 'Adventure'],
    });
    expect(Object.keys(found.items[1])).toEqual([
      'item_id',
      'title',
      'type',
      'production_year',
      'premiere_date',
      'played',
    ]);
  });

  test('an absent title is not confident', async () => {
    expect(await search({ title_or_album: 'Starfall Harbour 3' })).toMatchObject({ confident: false });
    expect(await search({ title_or_album: 'zzqx vvkw' })).toMatchObject({
      confident: false,
      total_number_of_items: 0,
      chunk_number: 1,
      items: [],
    });
  });

  test.each([
    [
      {
        genre_name: 'sci fi',
        broadcast_release_years: 'the nineties',
        view: 'unwatched',
        item_types: 'film',
        sort: 'rating',
        limit: '3',
      },
      ['Starfall Harbour', 'Quiet Engines', 'Signal from Tern Island'],
    ],
    [{ broadcast_release_years: [1974, 1986] }, ["Captain Thistle's Last Voyage", 'Velvet Semaphore']],
    [{ person: 'lucian var', sort: 'year' }, ['Café Zéphyr', 'Velvet Semaphore']],
    [{ view: 'history' }, ['Casting Off', 'Orbit of Glass']],
    [{ view: 'Favourites' }, ['Quiet Engines']],
    [{ view: 'resumable' }, ['Velvet Semaphore']],
    [{ view: 'next up' }, ['Knots and Crosses']],
    [{ view: 'next_up', genre_name: 'crime' }, []],
    [{ view: 'recently_added', item_types: 'Movie', limit: 1 }, ['Waltz for a Beekeeper']],
    [{ view: 'watched', item_types: 'Movie' }, ['Orbit of Glass']],
    [{ lyrics_or_description: 'PAST the water-tower' }, ['Paper Comet']],
    [{ lyrics_or_description: 'prize recipe', library: 'films' }, ['The Marmalade Heist']],
    [{ artist_name: 'neon rens' }, ['Paper Comet', 'Dial Tone Heart', 'Glitter Static']],
    [{ artist_name: 'copper foxes', item_types: 'album', sort: 'year' }, ['Den of Echoes', 'Rust and Honey']],
    [{ title_or_album: 'blue veranda', item_types: 'song' }, ['Veranda at Dusk', 'Five Past Rain', 'Slow Ceiling Fan']],
    [{ title_or_album: 'bramble & button', item_types: 'Episode', limit: 1 }, ['The Wobbly Wheelbarrow']],
    [{ title_or_album: 'lantern keeper', broadcast_release_years: 2021 }, ['The Lantern Keeper']],
    [{ title_or_album: 'lantern keeper', library: 'music' }, []],
    [{ genre_name: 'polka' }, []],
  ])('%j', async (args, expected) => {
    expect(titles(await search(args))).toEqual(expected);
  });

  test('a total counts past the limit, and a random draw has no next chunk', async () => {
    expect(await search({ item_types: 'Movie', limit: 2 })).toMatchObject({
      total_number_of_items: 25,
      more_chunks_available: true,
    });
    expect(await search({ item_types: 'Movie', limit: 2, sort: 'random' })).toMatchObject({
      chunk_size: 2,
      more_chunks_available: false,
    });
  });

  test('an unknown library lists those that exist', async () => {
    expect(await house.bridge.post('search_for_item', { library: 'garage' })).toMatchObject({
      status: 404,
      result: { message: expect.stringContaining('Music') },
    });
  });

  test('details', async () => {
    expect(await house.call('retrieve_item_details', { item_id: 'cafe zephyr' })).toMatchObject({
      original_title: 'Les Lettres de la table neuf',
      cast: ['Maëlle Aubrac', 'Lucien Varre'],
      directors: ['Anselm Pike'],
      official_rating: 'PG',
      community_rating: 7.5,
      audio_languages: ['French', 'English'],
      subtitle_languages: ['English', 'French', 'Spanish'],
      user: 'Admin',
      played: false,
    });
    expect((await house.bridge.post('retrieve_item_details', { item_id: 'The Lantern Keeper' })).status).toBe(409);
    const hidden = await house.bridge
      .as(house.emby.users.child)
      .post('retrieve_item_details', { item_id: house.emby.item('Crimson Ledger').id });
    expect(hidden.status).toBe(404);
  });

  test('recommendations are unwatched, within the limits asked, and say why', async () => {
    const { items } = await house.call('retrieve_recommendations', {
      item_types: 'Movie',
      max_minutes: 110,
      genre_name: 'science fiction',
    });
    expect(titles({ items }).sort()).toEqual(['Clockwork Tide', 'Signal from Tern Island']);
    expect(items[0].reason).toMatch(/Science Fiction like (Quiet Engines|Orbit of Glass)/);
    const like = await house.call('retrieve_recommendations', {
      like: 'pip and the paper dragon',
      player: 'bedroom',
      limit: 1,
    });
    expect(like).toMatchObject({ user: 'Kid', items: [{ title: 'The Snowglobe Express' }] });
  });

  test('libraries, genres and users', async () => {
    expect(await house.call('retrieve_library_list')).toContainEqual({
      name: 'Music',
      id: expect.any(String),
      type: 'music',
    });
    expect(await house.call('retrieve_genre_list', { library: 'music' })).toEqual(['Jazz', 'Pop', 'Rock']);
    expect(await house.bridge.as(house.emby.users.child).call('retrieve_genre_list')).not.toContain('Horror');
    expect(await house.call('retrieve_user_list')).toContainEqual({
      user_id: house.emby.users.child.id,
      user_name: 'Kid',
    });
  });

  test('a selected library holds for its MCP session, and REST is told to pass it', async () => {
    const mcp = await mcpOverHttp(`${house.bridge.url}/mcp`);
    expect(await mcp.call('retrieve_current_library')).toEqual({});
    await mcp.call('select_library', { library_name: 'MUSIC' });
    expect(await mcp.call('retrieve_current_library')).toMatchObject({ name: 'Music', type: 'music' });
    expect(await mcp.call('retrieve_genre_list')).toEqual(['Jazz', 'Pop', 'Rock']);
    expect((await house.call('select_library', { library_name: 'Music' })).message).toContain('pass library');
    expect(await house.call('retrieve_current_library')).toEqual({});
    await mcp.close();
  });
});

describe('chunks', () => {
  test('each id is a repeatable cursor to the next, for its own user only', async () => {
    const { call, bridge, emby } = await household({ llm_max_items: 10 });
    const first = await call('search_for_item', { item_types: 'Movie' });
    const second = await call('retrieve_next_search_chunk', { search_id: first.search_id });
    expect(titles(await call('retrieve_next_search_chunk', { search_id: first.search_id }))).toEqual(titles(second));
    await call('retrieve_season_list', { series_id: 'Outpost Meridian' });
    const third = await call('retrieve_next_search_chunk');
    expect(third).toMatchObject({
      chunk_number: 3,
      chunk_size: 5,
      total_number_of_items: 25,
      more_chunks_available: false,
    });
    expect(new Set([first, second, third].flatMap(titles)).size).toBe(24);
    expect(await call('retrieve_next_search_chunk')).toEqual({});
    const child = bridge.as(emby.users.child);
    expect((await child.post('retrieve_next_search_chunk', { search_id: first.search_id })).status).toBe(404);
    expect(await child.call('retrieve_next_search_chunk')).toEqual({});
  });

  test('max_result_kb trims, says so, and loses no row', async () => {
    const { bridge, call } = await household({ llm_max_items: 0, max_result_kb: 1 });
    const { body, result } = await bridge.post('search_for_item', { item_types: 'Movie' });
    expect(Buffer.byteLength(body.result)).toBeLessThanOrEqual(1024);
    expect(result.trimmed).toContain('retrieve_next_search_chunk');
    const ids = [];
    for (let chunk = result; chunk.items; chunk = await call('retrieve_next_search_chunk'))
      ids.push(...chunk.items.map(({ item_id }) => item_id));
    expect([ids.length, new Set(ids).size]).toEqual([25, 25]);
  });
});

describe('the next episode', () => {
  const house = sharedHousehold();
  const ACADEMY = 'Harbour Lights Academy';
  const seen = (lastPlayed) => ({ played: true, lastPlayed });
  const begun = (lastPlayed) => ({ positionTicks: 10 * MINUTE, lastPlayed });

  test.each([
    ['unstarted skips the special', ACADEMY, {}, { title: 'Casting Off', progress: 'unstarted', run_time: '00:42:00' }],
    ['only the special seen', ACADEMY, { 'The Midwinter Regatta': seen() }, { title: 'Casting Off' }],
    ['across a season', ACADEMY, { 'Slack Water': seen() }, { title: 'New Moorings', disk_number: 2, track_number: 1 }],
    [
      'half-watched',
      ACADEMY,
      { 'Casting Off': seen(), 'Knots and Crosses': begun() },
      { title: 'Knots and Crosses', position_milliseconds: 600_000 },
    ],
    [
      'half-watched long ago',
      ACADEMY,
      { 'Casting Off': begun('2020-01-01'), 'Slack Water': seen('2026-01-01') },
      { title: 'New Moorings' },
    ],
    [
      'gone back to an earlier one',
      ACADEMY,
      { 'Casting Off': begun('2026-01-01'), 'Slack Water': seen('2020-01-01') },
      { title: 'Casting Off' },
    ],
    [
      'before a double episode',
      'Outpost Meridian',
      { 'Dust Protocol': seen() },
      { track_number: 3, track_number_end: 4 },
    ],
    [
      'after a double episode',
      'Outpost Meridian',
      { 'The Long Eclipse': seen() },
      { title: 'Carrier Lost', track_number: 5 },
    ],
    ['finished', 'Outpost Meridian', { 'Outpost Meridian': seen() }, { progress: 'finished' }],
  ])('%s', async (name, series_name, states, expected) => {
    const user = house.emby.addUser(name);
    for (const [title, state] of Object.entries(states))
      house.emby.setUserData(user.id, house.emby.item(title).id, state);
    const next = await house.call('retrieve_next_episode', { series_name, user: name });
    expect(next).toMatchObject({ ...expected, series_name, user: name });
    expect(next.item_id === undefined).toBe(name === 'finished');
  });

  test('digits are an id only if that item is a series', async () => {
    const filmId = house.emby.item('Crimson Ledger').id;
    expect((await house.bridge.post('retrieve_episode_list', { series_id: filmId })).status).toBe(404);
    house.emby.addItem({ type: 'Series', name: filmId });
    house.emby.addItem({
      type: 'Episode',
      name: 'First Hour',
      series: house.emby.item(filmId, 'Series').id,
      season: 1,
      number: 1,
    });
    expect((await house.call('retrieve_next_episode', { series_id: filmId })).title).toBe('First Hour');
  });

  test('lists state the series once, keep season 0, and take a season by number', async () => {
    const seasons = await house.call('retrieve_season_list', { series_id: ACADEMY });
    expect(seasons.items.map(({ disk_number }) => disk_number)).toEqual([0, 1, 2]);
    const specials = await house.call('retrieve_episode_list', { series_id: ACADEMY, season_id: 0 });
    expect(specials).toMatchObject({ series_name: ACADEMY, type: 'Episode', total_number_of_items: 1 });
    expect(Object.keys(specials.items[0])).toEqual([
      'item_id',
      'title',
      'premiere_date',
      'disk_number',
      'track_number',
      'played',
    ]);
    expect(
      (await house.call('retrieve_episode_list', { series_id: ACADEMY, season_id: 'season nine' })).message,
    ).toContain('Season 2');
  });
});

test('the status says who is calling, what is withheld and which links are incomplete', async () => {
  const { call } = await household({ read_only: true, player_links: [{ names: 'den', entity: 'media_player.den' }] });
  const status = await call('retrieve_server_status');
  expect(status).toMatchObject({ emby: { reachable: true }, user: { user_name: 'Admin' }, index: { ready: true } });
  expect(status.withheld_because['read_only is on']).toContain('play_media');
  expect(status.incomplete_player_links).toEqual([
    { link: 'den', problems: expect.arrayContaining([expect.stringContaining('unknown keys entity')]) },
  ]);
});

test('seasons are found by the name of their series, or by their own', async () => {
  const house = await household();
  const find = async (title_or_album, item_types = 'Season') =>
    (await house.call('search_for_item', { title_or_album, item_types })).items;
  const series = house.emby.item('Harbour Lights Academy');
  expect((await find(series.name)).map(({ item_id }) => item_id).sort()).toEqual(
    series.children.map(({ id }) => id).sort(),
  );
  expect(await find('harbor lights academy season two')).toMatchObject([
    { title: 'Season 2', series_name: series.name },
  ]);
  expect(await find(`${series.name} season 9`)).toEqual([]);
  expect(new Set((await find('season 2')).map(({ title }) => title))).toEqual(new Set(['Season 2']));
  expect((await find(series.name, 'Series,Season')).slice(0, 2)).toMatchObject([
    { type: 'Series' },
    { type: 'Season' },
  ]);
});

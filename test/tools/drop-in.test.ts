import { describe, expect, test } from 'vitest';
import { loadCatalogue } from '../../emby-mcp/src/demo/emby/library/catalogue.ts';
import { useVirtualClock } from '../support/clock.ts';
import { sharedHousehold } from '../support/household.ts';
import { hasShared, needsShared, sharedPath } from '../support/shared.ts';

useVirtualClock();

/** The bodies that the Go add-on's eight conversation functions send, with what they put for unset arguments. */
const FUNCTIONS = {
  search: ['search_for_item', { artist_name: '', genre_name: '', broadcast_release_years: '', item_types: '' }],
  players: ['retrieve_player_list', { media_type: '', users: '', include_offline: false }],
  resolve: ['resolve_media_player', { users: '' }],
  nowPlaying: ['retrieve_now_playing', {}],
  control: ['control_media_player', { item_ids: '', time_milliseconds: 0 }],
  seasons: ['retrieve_season_list', {}],
  episodes: ['retrieve_episode_list', { season_id: '' }],
  next: ['retrieve_next_episode', { series_id: '', mode: 'next_unplayed' }],
};

describe.skipIf(!hasShared)(needsShared("the Go add-on's functions on a real catalogue"), () => {
  const links = [
    { names: 'lounge, living room', emby_device_id: 'lounge-tv', ha_entity: 'media_player.lounge', ha_source: 'Emby' },
  ];
  const library = hasShared && loadCatalogue(sharedPath('catalogue'));
  const house = sharedHousehold(
    { player_links: links, player_users: ['alex'], debug: {} },
    { addOn: true, simulator: { library } },
  );
  const run = async (name, args) => {
    const [tool, unset] = FUNCTIONS[name];
    const { status, body, result } = await house.bridge.post(tool, { ...unset, ...args });
    expect([status, body.dropped_arguments]).toEqual([200, undefined]);
    return result;
  };

  test('from a series to its seasons, episodes and air dates', async () => {
    const [series] = (await run('search', { title_or_album: 'gilmore girls', item_types: 'Series' })).items;
    expect(series).toMatchObject({ title: 'Gilmore Girls', type: 'Series' });
    const seasons = (await run('seasons', { series_id: series.item_id })).items;
    expect(seasons.map(({ disk_number }) => disk_number)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    const all = await run('episodes', { series_id: Number(series.item_id) });
    expect(all).toMatchObject({ total_number_of_items: 153, chunk_size: 100, more_chunks_available: true });
    const first = await run('episodes', { series_id: series.item_id, season_id: seasons[0].item_id });
    expect(first.total_number_of_items).toBe(21);
    expect(first.items[0]).toMatchObject({
      title: 'Pilot',
      premiere_date: '2000-10-05',
      disk_number: 1,
      track_number: 1,
    });
  });

  test('from a name and a room to playback and a seek', async () => {
    const episode = await run('next', { series_name: 'Doctor Who' });
    expect(episode).toMatchObject({ title: 'Rose', disk_number: 1, track_number: 1, premiere_date: '2005-03-26' });
    const { session_id, ...player } = await run('resolve', { query: 'the living room' });
    expect(player).toMatchObject({ wake_required: false, ha_entity: 'media_player.lounge', ha_source: 'Emby' });
    const started = await run('control', {
      session_id,
      command: 'PlayNow',
      item_ids: episode.item_id,
      time_milliseconds: '246000',
    });
    expect(started.status).toBe('playing');
    await run('control', { session_id, command: 'Pause' });
    expect(await run('nowPlaying', { session_id })).toMatchObject({
      title: 'Rose',
      is_paused: true,
      position_time: expect.stringMatching(/^00:04:/),
    });
    expect(await run('control', { session_id, command: 'Seek' })).toMatchObject({
      status: 'confirmed',
      position_time: '00:00:00',
    });
  });

  test('an empty users still applies player_users', async () => {
    const players = await run('players', {});
    expect(new Set(players.map(({ user_name }) => user_name))).toEqual(new Set(['Alex']));
  });

  test('music by artist and by album', async () => {
    const songs = (await run('search', { title_or_album: '', artist_name: 'ac dc', item_types: 'Audio' })).items;
    expect(songs.length).toBeGreaterThan(10);
    expect(songs.every(({ artists }) => artists.includes('AC/DC'))).toBe(true);
    const album = (await run('search', { title_or_album: 'achtung baby', item_types: 'Audio' })).items;
    expect(album.length).toBeGreaterThan(5);
    expect(album.every((track) => track.album.startsWith('Achtung Baby'))).toBe(true);
  });
});

import { until } from './program.ts';

// Titles that even the child may see.
const FILM = 'Pip and the Paper Dragon';
const OTHER_FILM = 'The Snowglobe Express';
const UNSUBTITLED_FILM = 'A Map of Small Rivers';
const SERIES = 'Bramble and Button';
const TRACKS = ['Paper Comet', 'Dial Tone Heart', 'Glitter Static'];

/**
 * For each tool, `async (call) => arguments` with which it succeeds for `user` on the built-in library. Ask again before
 * every call, since an example first arranges what the call needs; `call` must be the same user's, on the same endpoint.
 * Examples of different tools share nothing that they change, so their calls may overlap.
 */
export function toolExamples(emby, user = emby.users.admin) {
  const players = new Map();
  const kept = {};
  const idOf = async (name, type) => (await emby.item(name, type)).id;
  const trackIds = () => Promise.all(TRACKS.map((name) => idOf(name, 'Audio')));

  /** The name of one of the user's players, which has started on the tracks, as far as the program can see. */
  async function playing(place, call) {
    const name = `${user.name} ${place}`;
    if (!players.has(name)) players.set(name, await emby.addPlayer({ name, userId: user.id }));
    await players.get(name).play(await trackIds());
    await until(async () => JSON.stringify(await call('retrieve_now_playing', { player: name })).includes(TRACKS[0]));
    return name;
  }

  /** Removes the playlist or collection that an earlier call left under this label, and gives its name. */
  async function freeName(type, label) {
    const name = `${user.name} ${label}`;
    const leftOver = await idOf(name, type).catch(() => undefined);
    if (leftOver) await emby.removeItem(leftOver);
    return name;
  }

  async function newPlaylist(label, { isPublic = false } = {}) {
    const sharing = { ownerId: user.id, isPublic, levels: new Map() };
    const name = await freeName('Playlist', label);
    return (await emby.addItem({ type: 'Playlist', name, contains: await trackIds(), sharing })).id;
  }

  /** For the tools that only read, which should not see the library change before every call. */
  function keptPlaylist() {
    kept.playlist ??= newPlaylist('Keepers');
    return kept.playlist;
  }

  async function lastEntryOf(playlist_id, call) {
    return (await call('retrieve_playlist_items', { playlist_id })).at?.(-1).playlist_item_number;
  }

  async function newCollection(label) {
    const name = await freeName('BoxSet', label);
    return (await emby.addItem({ type: 'BoxSet', name, contains: [await idOf(FILM), await idOf(SERIES)] })).id;
  }

  const confirmed = async (tool, args, call) => ({ ...args, confirm_token: (await call(tool, args)).confirm_token });

  async function notFavorite(name) {
    const id = await idOf(name);
    await emby.setUserData(user.id, id, { favorite: false });
    return id;
  }

  return {
    retrieve_server_status: async () => ({}),

    search_for_item: async () => ({ title_or_album: 'pip and the paper dragen' }),
    retrieve_next_search_chunk: async (call) => ({
      search_id: (await call('search_for_item', { item_types: 'Movie', limit: 2 })).search_id,
    }),
    retrieve_item_details: async () => ({ item_id: await idOf(FILM) }),
    retrieve_recommendations: async () => ({ like: FILM }),
    retrieve_season_list: async () => ({ series_id: SERIES }),
    retrieve_episode_list: async () => ({ series_id: SERIES }),
    retrieve_next_episode: async () => ({ series_name: SERIES }),
    retrieve_library_list: async () => ({}),
    // Naming a library would narrow the session's other calls.
    select_library: async () => ({}),
    retrieve_current_library: async () => ({}),
    retrieve_genre_list: async () => ({}),
    retrieve_user_list: async () => ({}),

    play_media: async (call) => ({ title: FILM, player: await playing('Attic', call), from_start: true }),
    control_media_player: async (call) => ({ command: 'NextTrack', player: await playing('Cellar', call) }),
    retrieve_now_playing: async (call) => ({ player: await playing('Garage', call) }),
    retrieve_player_list: (call) => playing('Hall', call).then(() => ({})),
    resolve_media_player: async (call) => ({ query: await playing('Porch', call) }),
    retrieve_player_queue: async (call) => ({ player: await playing('Study', call) }),
    edit_player_queue: async (call) => ({ action: 'clear', player: await playing('Workshop', call) }),

    set_item_state: async () => ({ item_ids: await notFavorite(OTHER_FILM), favorite: true }),

    async download_subtitles() {
      const item_id = await idOf(UNSUBTITLED_FILM);
      await emby.updateItem(item_id, { subtitleLanguages: [] });
      return { item_id, language: 'German' };
    },

    retrieve_tv_guide: async () => ({ when: 'tonight' }),
    retrieve_recording_list: async () => ({}),
    async schedule_recording(call) {
      const args = { title: 'Otter Island', when: 'tomorrow 12:00' };
      await call('cancel_recording', args);
      return args;
    },
    cancel_recording: async (call) => ({
      timer_id: (await call('schedule_recording', { title: 'World Report', when: 'tomorrow 15:00' })).timer_id,
    }),

    retrieve_playlist_list: () => keptPlaylist().then(() => ({})),
    retrieve_playlist_items: async () => ({ playlist_id: await keptPlaylist() }),
    create_playlist: async () => ({
      playlist_name: await freeName('Playlist', 'Created'),
      item_ids: (await trackIds()).join(),
    }),
    modify_playlist_name: async () => ({
      playlist_id: await newPlaylist('Unnamed'),
      new_name: await freeName('Playlist', 'Renamed'),
    }),
    delete_playlist: async (call) => confirmed('delete_playlist', { playlist_id: await newPlaylist('Doomed') }, call),
    add_items_to_playlist: async () => ({
      playlist_id: await newPlaylist('Growing'),
      item_ids: await idOf('Amber Mile', 'Audio'),
    }),
    async remove_items_from_playlist(call) {
      const playlist_id = await newPlaylist('Shrinking');
      return { playlist_id, playlist_item_numbers: await lastEntryOf(playlist_id, call) };
    },
    async reorder_items_on_playlist(call) {
      const playlist_id = await newPlaylist('Reordered');
      return { playlist_id, playlist_item_number: await lastEntryOf(playlist_id, call), playlist_item_index: '0' };
    },
    share_playlist_public: async () => ({ playlist_id: await newPlaylist('Published') }),
    stop_sharing_playlist: async () => ({ playlist_id: await newPlaylist('Withdrawn', { isPublic: true }) }),
    share_playlist_user_access: async () => ({
      playlist_id: await newPlaylist('Lent'),
      user_ids: (user.id === emby.users.child.id ? emby.users.adult : emby.users.child).id,
      access_level: 'Read',
    }),

    create_collection: async () => ({
      collection_name: await freeName('BoxSet', 'Created Set'),
      item_ids: await idOf(FILM),
    }),
    add_items_to_collection: async () => ({
      collection_id: await newCollection('Growing Set'),
      item_ids: await idOf(OTHER_FILM),
    }),
    remove_items_from_collection: async () => ({
      collection_id: await newCollection('Shrinking Set'),
      item_ids: await idOf(FILM),
    }),
    rename_collection: async () => ({
      collection_id: await newCollection('Unnamed Set'),
      new_name: await freeName('BoxSet', 'Renamed Set'),
    }),
    delete_collection: async (call) =>
      confirmed('delete_collection', { collection_id: await newCollection('Doomed Set') }, call),
    scan_library: async () => ({ library: 'Movies' }),
    refresh_item: async () => ({ item_id: await idOf(FILM) }),
    audit_library: async () => ({ check: 'unmatched' }),
    async identify_item(call) {
      const work = { type: 'Movie', name: "Captain Thistle's Last Voyage", year: 1986, providerIds: { Tmdb: '86' } };
      await emby.setProviders({ works: [work] });
      return confirmed('identify_item', { item_id: await idOf(work.name), match: 'tmdb:86' }, call);
    },
    retrieve_watch_history: async () => ({}),
    retrieve_task_list: async () => ({}),
    run_task: async () => ({ task_id: 'Cache file cleanup' }),
    retrieve_activity_log: async () => ({}),
    retrieve_diagnostics: async () => ({}),
    // Only its plan, since a restart would break every other call.
    restart_server: async () => ({}),

    read_api: async () => ({ path: '/Users/me/Items', query: 'Recursive=true&IncludeItemTypes=Movie&Limit=5' }),
    write_api: async () => ({ method: 'POST', path: `/Users/me/FavoriteItems/${await notFavorite(TRACKS[1])}` }),
    manage_api: async () => ({ method: 'GET', path: '/ScheduledTasks' }),
  };
}

/** Throws if any of the tools has no example. */
export function requireExamples(examples, toolNames) {
  const missing = toolNames.filter((name) => !examples[name]);
  if (missing.length > 0) throw new Error(`test/support/tool-examples.ts has no example for ${missing.join(', ')}.`);
}

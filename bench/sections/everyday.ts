// Ten everyday requests. `ours` is our one call. `theirs` is the shortest flow that the Go add-on's manual allows:
// `turn` takes the calls that a model could make together, and gives their results.
import assert from 'node:assert/strict';
import { AREA } from '../rig/tokens.ts';

/** The tools behind the Go add-on's functions. */
export const TOOL_OF = {
  emby_search: 'search_for_item',
  emby_resolve_player: 'resolve_media_player',
  emby_now_playing: 'retrieve_now_playing',
  emby_playback_control: 'control_media_player',
  emby_episode_list: 'retrieve_episode_list',
  emby_next_episode: 'retrieve_next_episode',
};

export async function checkEffect({ ask }, { words, player, answer }, lastResult) {
  if (answer) return assert.ok(JSON.stringify(lastResult).includes(answer), `"${words}" went unanswered`);
  const { room, title, paused = false } = player;
  const path = `emby.players.${room}`;
  const reached = { title: (await ask(`${path}.nowPlaying`))?.name, paused: await ask(`${path}.state.paused`) };
  assert.deepEqual(reached, { title, paused }, `"${words}" did not have its effect`);
}

const play = (args) => ['play_media', { ...args, area: AREA }];

const search = (title_or_album, item_types) => ['emby_search', { title_or_album, item_types }];
const resolve = (query) => ['emby_resolve_player', { query }];
const nextEpisode = (series_name) => ['emby_next_episode', { series_name }];
const episodesOf = ({ items: [series] }) => ['emby_episode_list', { series_id: series.item_id }];
const control = ({ session_id }, command, more) => ['emby_playback_control', { session_id, command, ...more }];
const homeAssistant = (service, service_data) => [
  'execute_services',
  { list: [{ domain: 'media_player', service, service_data }] },
];
const episodeIn = ({ items }, season, number) =>
  items.find(({ disk_number, track_number }) => disk_number === season && track_number === number);

async function wakeAndPlay(turn, room, resolved, items) {
  let player = resolved;
  if (player.wake_required) {
    await turn(homeAssistant('turn_on', { entity_id: player.ha_entity }));
    await turn(homeAssistant('select_source', { entity_id: player.ha_entity, source: player.ha_source }));
    [player] = await turn(resolve(room));
  }
  await turn(control(player, 'PlayNow', { item_ids: items.map(({ item_id }) => item_id).join() }));
}

const playsNextEpisode = (title, room) => ({
  words: `Play ${title} in the ${room}`,
  tvOff: room,
  ours: play({ title, player: room }),
  async theirs(turn) {
    const [episode, player] = await turn(nextEpisode(title), resolve(room));
    await wakeAndPlay(turn, room, player, [episode]);
  },
});

const playsEpisode = (series) => async (turn) => {
  const [found, player] = await turn(search(series, 'Series'), resolve('lounge'));
  const [episodes] = await turn(episodesOf(found));
  await wakeAndPlay(turn, 'lounge', player, [episodeIn(episodes, 2, 3)]);
};

/** Afterwards the `player` must be in that state, or the last result must hold the `answer`. */
export const EVERYDAY_REQUESTS = [
  {
    words: 'Play The Marmalade Heist in the lounge',
    tvOff: 'lounge',
    ours: play({ title: 'The Marmalade Heist', player: 'lounge' }),
    async theirs(turn) {
      const [{ items }, player] = await turn(search('The Marmalade Heist'), resolve('lounge'));
      await wakeAndPlay(turn, 'lounge', player, items.slice(0, 1));
    },
    player: { room: 'lounge', title: 'The Marmalade Heist' },
  },
  { ...playsNextEpisode('Harbour Lights Academy', 'lounge'), player: { room: 'lounge', title: 'Casting Off' } },
  {
    ...playsNextEpisode('Bramble and Button', 'bedroom'),
    player: { room: 'bedroom', title: 'The Wobbly Wheelbarrow' },
  },
  {
    words: 'Play season 2 episode 3 of Outpost Meridian in the lounge',
    ours: play({ title: 'Outpost Meridian', season: 2, episode: 3, player: 'lounge' }),
    theirs: playsEpisode('Outpost Meridian'),
    player: { room: 'lounge', title: 'Homeward Ping' },
  },
  {
    words: 'What is playing in the lounge?',
    ours: ['retrieve_now_playing', { player: 'lounge' }],
    async theirs(turn) {
      const [{ session_id }] = await turn(resolve('lounge'));
      await turn(['emby_now_playing', { session_id }]);
    },
    answer: 'Homeward Ping',
  },
  {
    words: 'Pause the lounge',
    ours: ['control_media_player', { command: 'Pause', player: 'lounge', area: AREA }],
    async theirs(turn) {
      const [player] = await turn(resolve('lounge'));
      await turn(control(player, 'Pause'));
    },
    player: { room: 'lounge', title: 'Homeward Ping', paused: true },
  },
  {
    words: 'Play Paper Comet in the kitchen',
    ours: play({ title: 'Paper Comet', player: 'kitchen' }),
    async theirs(turn) {
      const [{ items }, player] = await turn(search('Paper Comet', 'Audio'), resolve('kitchen'));
      await wakeAndPlay(turn, 'kitchen', player, items.slice(0, 1));
    },
    player: { room: 'kitchen', title: 'Paper Comet' },
  },
  {
    words: 'Which episode of Blackwater Precinct is next?',
    ours: ['retrieve_next_episode', { series_name: 'Blackwater Precinct' }],
    theirs: (turn) => turn(nextEpisode('Blackwater Precinct')),
    answer: 'Dredged',
  },
  {
    words: 'When did season 2 of Harbour Lights Academy start?',
    ours: ['retrieve_episode_list', { series_id: 'Harbour Lights Academy', season_id: '2' }],
    async theirs(turn) {
      const [found] = await turn(search('Harbour Lights Academy', 'Series'));
      await turn(episodesOf(found));
    },
    answer: '2016-09-07',
  },
  {
    words: 'Do we have Orbit of Glass?',
    ours: ['search_for_item', { title_or_album: 'Orbit of Glass' }],
    theirs: (turn) => turn(search('Orbit of Glass')),
    answer: '"title":"Orbit of Glass"',
  },
];

export const MISHEARD_REQUEST = {
  words: 'Play outpost meridien season 2 episode 3 in the lounge',
  ours: play({ title: 'outpost meridien season 2 episode 3 in the lounge' }),
  theirs: playsEpisode('outpost meridien'),
  player: { room: 'lounge', title: 'Homeward Ping' },
};

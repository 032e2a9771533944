// Whether the players did what a row expects. bench/sentences/README.md lists the fields.
import { leavesOf, TICKS_PER_SECOND } from '../../../emby-mcp/src/demo/emby/library/item.ts';
import { streamsOf } from '../../../emby-mcp/src/demo/emby/streams.ts';
import { describe, fits } from './wanted.ts';

const SECONDS_SLACK = 4;

const queueOf = ({ state }, house) => state.queue.slice(state.index).map(({ id }) => house.item(id));
const secondsOf = ({ state }) => state.positionTicks / TICKS_PER_SECOND;
const isIn = (value, range) => (Array.isArray(range) ? value >= range[0] && value <= range[1] : value === range);
const languageOf = ({ nowPlaying, state }, kind) => streamsOf(nowPlaying)[state.streams[kind]]?.Language ?? 'off';
const stateIs = (field) => (wanted, player) => isIn(player.state[field], wanted);

const PLAYER_CHECKS = {
  plays: (wanted, player, { house }) => fits(wanted, player.nowPlaying, house),
  only: (wanted, player, { house }) => queueOf(player, house).every((item) => fits(wanted, item, house)),
  queue(wanted, player, { house }) {
    const queue = queueOf(player, house);
    return wanted.every((each, at) => queue[at] && fits(each, queue[at], house));
  },
  includes: (wanted, player, { house }) => queueOf(player, house).some((item) => fits(wanted, item, house)),
  last: (wanted, player, { house }) => fits(wanted, queueOf(player, house).at(-1), house),
  length: (length, player, { house }) => queueOf(player, house).length === length,
  choice(number, { nowPlaying }, { house, before }) {
    const offered = house.item(before.choices?.[number < 0 ? before.choices.length + number : number - 1]?.item_id);
    return offered !== undefined && leavesOf(offered).some(({ id }) => id === nowPlaying.id);
  },
  another: (_, { nowPlaying }, { before }) => !before.playing.includes(nowPlaying),
  shuffled: (_, player, { house }) =>
    player.state.shuffle ||
    queueOf(player, house).some((item, at, queue) =>
      queue.slice(0, at).some((earlier) => earlier.parent === item.parent && earlier.number > item.number),
    ),
  seconds: (wanted, player) =>
    isIn(secondsOf(player), Array.isArray(wanted) ? wanted : [wanted - SECONDS_SLACK, wanted + SECONDS_SLACK]),
  subtitles: (wanted, player) =>
    wanted === 'on' ? languageOf(player, 'subtitle') !== 'off' : languageOf(player, 'subtitle') === wanted,
  audio: (wanted, player) => languageOf(player, 'audio') === wanted,
  ...Object.fromEntries(['paused', 'volume', 'muted', 'repeat', 'rate'].map((field) => [field, stateIs(field)])),
};

/** `turn` has the house, the answer, what there was `before` the sentence, and whether any player got a command. */
export function isMet({ area, expect: { on = [area], idle = [], says, status, ...checks } }, turn) {
  const { house, answer, hasActed } = turn;
  if (says && !new RegExp(says, 'i').test(answer.speech)) return false;
  if (status && answer.status !== status) return false;
  if (idle.some((room) => house.players[room].nowPlaying)) return false;
  const wanted = Object.entries(checks);
  if (wanted.length === 0) return idle.length > 0 || !hasActed;
  return Object.entries(house.players).every(([room, player]) => {
    if (!on.includes(room)) return !player.nowPlaying || turn.before.playing.includes(player.nowPlaying);
    return player.nowPlaying && wanted.every(([field, value]) => PLAYER_CHECKS[field](value, player, turn));
  });
}

/** The descriptions of what should play first. */
export const wantedFirst = ({ expect: { plays, only, queue } }) => plays ?? only ?? queue?.[0];

export function describePlayers({ players }) {
  const busy = Object.entries(players).filter(([, { nowPlaying }]) => nowPlaying);
  const each = ([room, player]) =>
    `${room} has ${describe(player.nowPlaying)} at ${Math.round(secondsOf(player))} s, ${player.state.queue.length} queued`;
  return busy.map(each).join('; ') || 'nothing plays';
}

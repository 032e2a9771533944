import type { Language } from '../../language/languages.ts';
import type { Reading } from '../../language/reading.ts';
import { buildQueue, type PlayRequest, pinned } from '../../playback/play-queue.ts';
import type { Decision } from '../../playback/resolve/decision.ts';
import type { StopAfter } from '../../playback/sleep-timer/stop-after.ts';
import { type PlaybackUsers, playbackUsersAt } from '../../playback/users.ts';
import { playersCalled, severalPlayers } from '../../players/naming.ts';
import { type Player, playerKey } from '../../players/player.ts';
import { Failure, tolerate } from '../../runtime/failure.ts';
import type { SpokenAnswer } from '../spoken-answer.ts';
import type { Context } from '../tool.ts';
import { playedAnswer } from './played-answer.ts';
import { repeatOncePlaying } from './repeat.ts';
import { inEachRoom } from './rooms.ts';
import { timeOncePlaying } from './sleep-timer.ts';

/** How a request is to be played and answered, wherever that is. */
export interface PlayManner {
  readonly language?: Language;
  readonly stopAfter?: StopAfter;
  readonly loops?: boolean;
  readonly decision?: Decision;
  /** What was asked for, where the request has since had its chance taken out. */
  readonly announced?: PlayRequest;
}

export async function playOn(
  player: Player,
  users: PlaybackUsers,
  request: PlayRequest,
  { language, stopAfter, loops, decision, announced = request }: PlayManner,
  context: Context,
): Promise<SpokenAnswer> {
  const { playback, isPreview } = context;
  if ((stopAfter || loops) && request.when !== 'now')
    throw new Failure('bad_argument', 'What is only queued cannot have a sleep timer or repeat, so nothing was done.', {
      spoken: { reason: 'bad_value' },
    });
  if (isPreview) {
    const wakes = await playback.wakes.wouldWake(users.caller, player);
    const queue = await buildQueue(users, player, request);
    const previewed = queue ? ({ status: 'preview', queue, wakes } as const) : ({ status: 'not_found' } as const);
    return playedAnswer(previewed, player, announced, language, decision);
  }
  const played = await playback.play(users, player, request);
  let answer = playedAnswer(played, player, announced, language, decision);
  if (played.status !== 'playing' && played.status !== 'waking') return answer;
  if (loops) {
    const repeat = await repeatOncePlaying(
      player,
      played.status,
      played.queue.items.length > 1 ? 'all' : 'one',
      context,
    );
    answer = answer.followedBy(repeat.outcome, {});
  }
  if (!stopAfter) return answer;
  const timer = await timeOncePlaying(player, played.status, { after: stopAfter, turnsOff: false }, context);
  return answer.followedBy(timer.outcome, timer.fields);
}

/** Starts the same thing in each room, under each room's limits. Emby has no way to keep them in step. */
export async function playInRooms(
  rooms: readonly (readonly Player[])[],
  request: PlayRequest,
  manner: PlayManner,
  context: Context,
): Promise<SpokenAnswer> {
  const { caller } = context;
  const undecided = rooms.find(({ length }) => length > 1);
  if (undecided) throw severalPlayers(undecided);
  const players = [...new Set(rooms.flat())];
  if (players.length === 0)
    throw new Failure('not_found', 'No player that can play that is online.', { spoken: { reason: 'no_player' } });
  // Anything random is drawn once, for a player that has no limits and plays everything.
  const queue = await buildQueue(await playbackUsersAt(caller, undefined), { name: '' }, request).catch(tolerate());
  const same = queue ? pinned(request, queue) : request;
  const playThere = async (player: Player): Promise<SpokenAnswer> =>
    playOn(player, await playbackUsersAt(caller, player), same, { ...manner, announced: request }, context);
  return inEachRoom(players, playThere, manner.language);
}

/** The other room that is playing what a request wants to carry on with. Starting that afresh would leave it on in both. */
export async function roomToLeave(
  { selection, when, tracks, chapter, startMs }: PlayRequest,
  said: Reading,
  to: Player,
  area: string | undefined,
  { players, caller }: Context,
): Promise<Player | undefined> {
  const isPlain = when === 'now' && (tracks ?? chapter ?? startMs) === undefined;
  if (!said.resume || !isPlain || to.session?.playback) return undefined;
  const [wanted] = selection.kind === 'pick' ? (selection.drawn ?? []) : 'item' in selection ? [selection.item] : [];
  const all = await players.list(caller, { fresh: true });
  const playing = all.filter((player) => {
    const { id, seriesId, albumId } = player.session?.playback?.item ?? {};
    const isOn = wanted !== undefined && [id, seriesId, albumId].includes(wanted.id);
    return isOn && player.session?.isControllable && playerKey(player) !== playerKey(to);
  });
  const here = area === undefined ? [] : playersCalled(all, area);
  return playing.length === 1 ? playing[0] : playing.find((player) => here.includes(player));
}

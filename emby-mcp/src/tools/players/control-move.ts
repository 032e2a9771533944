import type { Caller } from '../../access/caller.ts';
import type { RoomOutcome } from '../../language/room-outcomes.ts';
import { requirePlaying, takesNo } from '../../playback/control/arguments.ts';
import { leaveRoom, requestToMove } from '../../playback/rooms/move.ts';
import { oncePlaying } from '../../playback/rooms/once-playing.ts';
import { playbackUsersAt, readAheadForPlay } from '../../playback/users.ts';
import { playerToControl } from '../../players/choosing.ts';
import { onePlayerCalled, playersCalled, unknownPlayer } from '../../players/naming.ts';
import { type Player, playerKey, playsMediaType } from '../../players/player.ts';
import { severalRooms } from '../../players/rooms.ts';
import { Failure, unavailable } from '../../runtime/failure.ts';
import type { SpokenAnswer } from '../spoken-answer.ts';
import type { Context } from '../tool.ts';
import { controllableSession, playerNamedIn } from './addressing.ts';
import type { ControlArguments } from './control-parameters.ts';
import { type PlayManner, playOn } from './play-rooms.ts';

const isPlaying = ({ session }: Player): boolean => session?.playback !== undefined;

function moveWhere(): Failure {
  return new Failure('bad_argument', 'Move needs one room or player in value.', { spoken: { reason: 'move_where' } });
}

/** Plays in one room what another is playing, and stops the first only once the second has started. */
export async function move(from: Player, to: Player, manner: PlayManner, context: Context): Promise<SpokenAnswer> {
  const { caller, players, playback } = context;
  const session = { ...controllableSession(from), deviceName: from.name };
  const users = await playbackUsersAt(caller, to);
  const request = await requestToMove(users, session, to);
  const announced = { ...request, selection: { kind: 'item', item: request.selection.item } } as const;
  // A sleep timer goes with what it was set for, but the TV that it was to turn off is not the new one.
  const stopAfter = manner.stopAfter ?? context.sleepTimers.restOf(from)?.after;
  const answer = await playOn(to, users, request, { ...manner, stopAfter, announced }, context);
  if (context.isPreview) return answer;
  const left = { kind: 'room', player: from.name } as const;
  const { status } = answer;
  if (status !== 'playing' && status !== 'waking')
    return answer.followedBy({ ...left, event: 'leftAlone' }, { moved_from: { player: from.name, stopped: false } });

  const { startedAt } = caller.emby.deadline;
  const leave = async (later: Caller): Promise<boolean> =>
    playback.claim(from, startedAt, true) && leaveRoom(players, later, from, request);
  const stopped = (await oncePlaying(playback, caller, to, status, leave)) ?? false;
  const outcome: RoomOutcome = stopped
    ? { ...left, event: 'controlled', command: 'Stop' }
    : { ...left, event: status === 'waking' ? 'stopsLater' : 'notStopped' };
  return answer.followedBy(outcome, { moved_from: { player: from.name, stopped } });
}

/** `value` is where to, and `player` where from. Callers also give only an idle `player`, or only their `area`. */
export async function moveCommand(args: ControlArguments, context: Context): Promise<SpokenAnswer> {
  if (args.time_milliseconds) throw takesNo('Move', 'time_milliseconds');
  readAheadForPlay(context.caller);
  const all = await context.players.list(context.caller, { fresh: true });
  if ([args.value, args.player].some((text) => text !== undefined && severalRooms(all, text))) throw moveWhere();
  const named = await playerNamedIn(args, context, true);
  const called = (text: string | undefined): Player[] => (text === undefined ? [] : playersCalled(all, text));
  const isNamed = (player: Player): boolean => named !== undefined && playerKey(player) === playerKey(named);
  // It may also pick one of several players in the room that `value` names.
  const isNamedTheGoal = named && !isPlaying(named) && (args.value === undefined || called(args.value).some(isNamed));
  const goal = args.value ?? args.area ?? '';
  const goals = isNamedTheGoal ? [named] : called(goal);
  if (goals.length === 0) throw args.value === undefined ? moveWhere() : unknownPlayer(goal, all);

  const isGoal = (player: Player): boolean => goals.length === 1 && playerKey(player) === playerKey(goals[0] ?? player);
  const sources = named && !isNamedTheGoal ? [named] : all.filter(isPlaying);
  const others = sources.filter((player) => !isGoal(player));
  if (sources[0] && others.length === 0)
    throw unavailable(`That is already on ${sources[0].name}.`, { reason: 'already_there', player: sources[0].name });
  const here = called(args.area);
  const from = playerToControl(
    { players: others, isPlaced: named !== undefined && !isNamedTheGoal },
    isPlaying,
    (player) => here.includes(player),
  );
  requirePlaying('Move', args.item_ids ?? [], from.session);
  const mediaType = from.session?.playback?.item.mediaType ?? 'Video';
  const suits = (player: Player): boolean => playerKey(player) !== playerKey(from) && playsMediaType(player, mediaType);
  return move(from, isNamedTheGoal ? named : onePlayerCalled(all, goal, suits), {}, context);
}

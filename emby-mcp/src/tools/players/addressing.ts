import type { Session } from '../../emby/sessions.ts';
import { readList, saysEverywhere } from '../../language/values.ts';
import {
  namedPlayer,
  type PlayerAddress,
  type PlayersMeant,
  playersMeant,
  playerToControl,
} from '../../players/choosing.ts';
import { severalPlayers, unknownPlayer } from '../../players/naming.ts';
import { isOnline, type Player } from '../../players/player.ts';
import { type Rooms, severalRooms } from '../../players/rooms.ts';
import { Failure, unavailable } from '../../runtime/failure.ts';
import { text } from '../parameters.ts';
import type { SpokenAnswer } from '../spoken-answer.ts';
import type { Context } from '../tool.ts';
import { inEachRoom } from './rooms.ts';

export const playerParameters = { player: text(), session_id: text() };

type AddressArguments = Readonly<Partial<Record<'player' | 'session_id' | 'area', string>>>;
type AddressContext = Pick<Context, 'caller' | 'players' | 'playback'>;

const addressOf = ({ player, session_id, area }: AddressArguments): PlayerAddress => ({
  name: player,
  sessionId: session_id,
  area,
});

/** The rooms that a call names, if `player` lists several or says "everywhere". */
export async function roomsNamedIn(
  { player: text, session_id }: AddressArguments,
  { players, caller }: AddressContext,
  fresh: boolean,
): Promise<Rooms | undefined> {
  if (text === undefined || session_id !== undefined) return undefined;
  if (readList(text).length < 2 && !saysEverywhere(text)) return undefined;
  const all = await players.list(caller, { fresh });
  const rooms = severalRooms(all, text);
  if (rooms?.unknown !== undefined) throw unknownPlayer(rooms.unknown, all);
  return rooms;
}

/** A list would otherwise be taken for a misheard name of one of its rooms. */
async function requireOneRoom(args: AddressArguments, context: AddressContext, fresh: boolean): Promise<void> {
  if (await roomsNamedIn(args, context, fresh))
    throw new Failure('bad_argument', 'This takes one player at a time.', { spoken: { reason: 'bad_value' } });
}

export async function playerNamedIn(
  args: AddressArguments,
  context: AddressContext,
  fresh: boolean,
): Promise<Player | undefined> {
  await requireOneRoom(args, context, fresh);
  return namedPlayer(context.players, context.caller, addressOf(args), fresh);
}

export async function playersMeantBy(
  args: AddressArguments,
  context: AddressContext,
  fresh: boolean,
): Promise<PlayersMeant> {
  await requireOneRoom(args, context, fresh);
  return playersMeant(context.players, context.caller, addressOf(args), fresh);
}

export async function addressedPlayer(
  args: AddressArguments,
  context: AddressContext,
  fresh: boolean,
): Promise<Player> {
  return playerToControl(await playersMeantBy(args, context, fresh), context.playback.isBusy);
}

/** A command that can go to one room or to several. */
export interface RoomCommand {
  /** The players that it has something to do on, for when the call does not say which. */
  readonly concerns: (player: Player) => boolean;
  /** For when it concerns none. By default, that nothing is playing. */
  readonly ifNone?: Failure;
  readonly run: (player: Player) => Promise<SpokenAnswer>;
}

const noneConcerned = ({ ifNone }: RoomCommand): Failure =>
  ifNone ?? new Failure('not_found', 'Nothing is playing.', { spoken: { reason: 'nothing_playing' } });

/** Runs the command in each room, if several are named. Otherwise it does nothing. */
export async function runInSeveral(
  args: AddressArguments,
  context: AddressContext,
  command: RoomCommand,
): Promise<SpokenAnswer | undefined> {
  const rooms = await roomsNamedIn(args, context, true);
  if (!rooms) return undefined;
  const meant = rooms.each.flatMap((room) => {
    const concerned = room.filter(command.concerns);
    // A room that was named is answered for, even if there is nothing to do in it.
    return concerned.length > 0 || rooms.isEverywhere ? concerned : room.slice(0, 1);
  });
  if (meant.length === 0) throw noneConcerned(command);
  return inEachRoom([...new Set(meant)], command.run);
}

/** Runs the command in the rooms that are named, where the speaker is, or on the only player that it concerns. */
export async function runWhereMeant(
  args: AddressArguments,
  context: AddressContext,
  command: RoomCommand,
): Promise<SpokenAnswer> {
  const several = await runInSeveral(args, context, command);
  if (several) return several;
  const { players, isPlaced } = await playersMeantBy(args, context, true);
  const concerned = isPlaced && players.length === 1 ? players : players.filter(command.concerns);
  const likeliest =
    [context.playback.isBusy, isOnline].map((test) => concerned.filter(test)).find(({ length }) => length > 0) ??
    concerned;
  const [only, another] = likeliest;
  if (!only) throw noneConcerned(command);
  if (another) throw severalPlayers(likeliest);
  return command.run(only);
}

export function controllableSession({ session, staleSession, name }: Player): Session {
  if (session?.isControllable) return session;
  if (staleSession) throw unavailable(`Home Assistant shows ${name} as off.`, { reason: 'tv_off', player: name });
  const why = session?.playback
    ? `The Emby app on ${name} takes no remote commands.`
    : `Emby is not running on ${name}.`;
  throw unavailable(why, { reason: session?.playback ? 'not_supported' : 'app_not_running', player: name });
}

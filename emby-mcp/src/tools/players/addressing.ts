import type { Session } from '../../emby/sessions.ts';
import { Failure } from '../../failure.ts';
import { namedPlayer, onlyBusyPlayer } from '../../playback/target.ts';
import type { Player } from '../../players/player.ts';
import { text } from '../parameters.ts';
import type { Context } from '../tool.ts';

export const playerParameters = { player: text(), session_id: text() };

export interface Address {
  readonly player?: string;
  readonly session_id?: string;
}

type Surroundings = Pick<Context, 'caller' | 'players' | 'playback'>;

export function playerNamedIn(
  { player, session_id }: Address,
  { players, caller }: Surroundings,
  fresh: boolean,
): Promise<Player | undefined> {
  return namedPlayer(players, caller, { sessionId: session_id, name: player }, fresh);
}

export function isBusy(player: Player, { playback }: Surroundings): boolean {
  return player.session?.playback !== undefined || playback.jobs.of(player)?.status === 'waking';
}

/** The player that a call names or, if it names none, the only one that is playing or being woken. */
export async function addressedPlayer(
  address: Address,
  context: Surroundings,
  fresh: boolean,
  preferences: (players: readonly Player[]) => ((player: Player) => boolean)[] = () => [],
): Promise<Player> {
  const named = await playerNamedIn(address, context, fresh);
  if (named) return named;
  const players = await context.players.list(context.caller, { fresh });
  // A session can go on showing its last item after the app has gone.
  const isLive = (player: Player): boolean => player.session?.isControllable ?? true;
  return onlyBusyPlayer(
    players.filter((player) => isBusy(player, context)),
    [...preferences(players), isLive],
  );
}

export function controllableSession({ session, name }: Player): Session {
  if (session?.isControllable) return session;
  const why = session?.playback
    ? `The Emby app on ${name} takes no remote commands.`
    : `Emby is not running on ${name}.`;
  throw new Failure('unavailable', why);
}

import type { Session } from '../../emby/sessions.ts';
import { namedPlayer, onlyBusyPlayer } from '../../players/choosing.ts';
import { playersCalled } from '../../players/naming.ts';
import type { Player } from '../../players/player.ts';
import { unavailable } from '../../runtime/failure.ts';
import { text } from '../parameters.ts';
import type { Context } from '../tool.ts';

export const playerParameters = { player: text(), session_id: text() };

export interface Address {
  readonly player?: string;
  readonly session_id?: string;
  /** Where the speaker is. Unlike `player`, it need not name one. */
  readonly area?: string;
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

/** The players that a call may mean: the one that it names, those of its area, or else all. */
export async function playersMeant(
  address: Address,
  context: Surroundings,
  fresh: boolean,
): Promise<{ players: Player[]; isPlaced: boolean }> {
  const named = await playerNamedIn(address, context, fresh);
  if (named) return { players: [named], isPlaced: true };
  const all = await context.players.list(context.caller, { fresh });
  const inArea = address.area === undefined ? [] : playersCalled(all, address.area);
  return inArea.length > 0 ? { players: inArea, isPlaced: true } : { players: all, isPlaced: false };
}

/** The one that was named or is alone in its area, busy or not. Otherwise the only one playing or being woken. */
export function onePlayerOf(
  { players, isPlaced }: Awaited<ReturnType<typeof playersMeant>>,
  context: Surroundings,
  preferences: readonly ((player: Player) => boolean)[] = [],
): Player {
  if (isPlaced && players[0] && players.length === 1) return players[0];
  // A session can go on showing its last item after the app has gone.
  const isLive = (player: Player): boolean => player.session?.isControllable ?? true;
  return onlyBusyPlayer(
    players.filter((player) => isBusy(player, context)),
    [...preferences, isLive],
  );
}

export async function addressedPlayer(address: Address, context: Surroundings, fresh: boolean): Promise<Player> {
  return onePlayerOf(await playersMeant(address, context, fresh), context);
}

export function controllableSession({ session, staleSession, name }: Player): Session {
  if (session?.isControllable) return session;
  if (staleSession) throw unavailable(`Home Assistant shows ${name} as off.`, { reason: 'tv_off', player: name });
  const why = session?.playback
    ? `The Emby app on ${name} takes no remote commands.`
    : `Emby is not running on ${name}.`;
  throw unavailable(why, { reason: session?.playback ? 'not_supported' : 'app_not_running', player: name });
}

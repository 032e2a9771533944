import type { Caller } from '../access/caller.ts';
import { Failure } from '../runtime/failure.ts';
import type { PlayerDirectory } from './directory.ts';
import { onePlayerCalled, playersCalled, severalPlayers, unknownPlayer, usablePlayers } from './naming.ts';
import type { Player } from './player.ts';

/** Where to play when nobody said: the speaker's area, the default, the only linked player, the only idle live one. */
export function defaultPlayers(
  players: readonly Player[],
  area?: string,
  defaultPlayer?: string,
): { players: Player[]; isSure: boolean } {
  const usable = usablePlayers(players);
  // A player that is meant but off is still the one: playing elsewhere would be a guess.
  const inArea = area === undefined ? [] : playersCalled(players, area);
  if (inArea.length > 0) return { players: inArea, isSure: true };
  const preferred = defaultPlayer === undefined ? [] : playersCalled(players, defaultPlayer);
  if (preferred.length > 0) return { players: preferred, isSure: true };
  const linked = usable.filter(({ link }) => link);
  if (linked.length === 1) return { players: linked, isSure: defaultPlayer === undefined };
  const candidates = usable.filter(({ link, session }) => link || session?.isControllable);
  // Nobody's film is interrupted on a guess.
  return {
    players: candidates,
    isSure: defaultPlayer === undefined && candidates.length === 1 && !candidates[0]?.session?.playback,
  };
}

export interface PlayerAddress {
  readonly sessionId?: string;
  readonly name?: string;
  /** Where the speaker is. Unlike `name`, it need not fit a player. */
  readonly area?: string;
}

/** The player that a call names, if it names one. Models also put a room's name where the session id goes. */
export async function namedPlayer(
  directory: PlayerDirectory,
  caller: Caller,
  { sessionId, name }: PlayerAddress,
  fresh: boolean,
): Promise<Player | undefined> {
  const query = sessionId ?? name;
  if (query === undefined) return undefined;
  const byId = sessionId === undefined ? undefined : await directory.withSessionId(caller, sessionId, fresh);
  if (byId && name === undefined) return byId;
  const players = await directory.list(caller, { fresh });
  if (byId) {
    const called = playersCalled(players, name ?? query);
    if (called.length === 0 || called.some(({ session }) => session?.id === byId.session?.id)) return byId;
    throw severalPlayers([byId, ...called]);
  }
  // An id that has gone must not be mistaken for a name that it happens to resemble.
  if (name === undefined && /^[\da-f]{32}$/i.test(query)) throw unknownPlayer(query, players);
  return onePlayerCalled(players, name ?? query, ({ session }) => session?.playback !== undefined);
}

/** The players that a call may mean. `isPlaced` says that a name or an area picked them. */
export interface PlayersMeant {
  readonly players: readonly Player[];
  readonly isPlaced: boolean;
}

/** The player that a call names, those of its area, or else all. */
export async function playersMeant(
  directory: PlayerDirectory,
  caller: Caller,
  address: PlayerAddress,
  fresh: boolean,
): Promise<PlayersMeant> {
  const named = await namedPlayer(directory, caller, address, fresh);
  if (named) return { players: [named], isPlaced: true };
  const all = await directory.list(caller, { fresh });
  const inArea = address.area === undefined ? [] : playersCalled(all, address.area);
  return inArea.length > 0 ? { players: inArea, isPlaced: true } : { players: all, isPlaced: false };
}

/** Where to start something, for a call that cannot ask back. */
export function playerToStartOn(meant: PlayersMeant, defaultPlayer: string | undefined): Player {
  const { players, isSure } = meant.isPlaced
    ? { ...meant, isSure: true }
    : defaultPlayers(meant.players, undefined, defaultPlayer);
  const [only, another] = players;
  if (!only)
    throw new Failure('not_found', 'No player is online. Open Emby on one.', { spoken: { reason: 'no_player' } });
  if (another || !isSure) throw severalPlayers(players);
  return only;
}

type PlayerTest = (player: Player) => boolean;

/** The one that was named or is alone in its area, busy or not. Otherwise the only busy one, or the only one preferred. */
export function playerToControl(
  { players, isPlaced }: PlayersMeant,
  isBusy: PlayerTest,
  prefer: PlayerTest = () => true,
): Player {
  if (isPlaced && players[0] && players.length === 1) return players[0];
  const busy = players.filter(isBusy);
  // A session can go on showing its last item after the app has gone.
  const isLive: PlayerTest = ({ session }) => session?.isControllable ?? true;
  const [only, another] = [prefer, isLive].reduce((left, test) => (left.some(test) ? left.filter(test) : left), busy);
  if (!only)
    throw new Failure('not_found', 'Nothing is playing. Name a player.', { spoken: { reason: 'nothing_playing' } });
  if (another) throw severalPlayers(busy);
  return only;
}

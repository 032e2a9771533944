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

export interface Naming {
  readonly sessionId?: string;
  readonly name?: string;
}

/** The player that a call names, if it names one. Models also put a room's name where the session id goes. */
export async function namedPlayer(
  directory: PlayerDirectory,
  caller: Caller,
  { sessionId, name }: Naming,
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

/** The one player that is busy or, of several, the only one that each preference in turn leaves. */
export function onlyBusyPlayer(
  busy: readonly Player[],
  preferences: readonly ((player: Player) => boolean)[] = [],
): Player {
  const [only, another] = preferences.reduce((left, prefer) => (left.some(prefer) ? left.filter(prefer) : left), busy);
  if (!only)
    throw new Failure('not_found', 'Nothing is playing. Name a player.', { spoken: { reason: 'nothing_playing' } });
  if (another) throw severalPlayers(busy);
  return only;
}

import { roomSynonyms } from '../language/vocabulary.ts';
import { Failure } from '../runtime/failure.ts';
import { matchName, sameName } from '../search/scoring/names.ts';
import { sameAddress } from './links.ts';
import { isOnline, type Player } from './player.ts';

const isUsable = (player: Player): boolean => isOnline(player) || player.link !== undefined;

function namesOf({ link, device }: Player): string[] {
  return [...(link?.names ?? []), device?.deviceName ?? link?.emby_device_name ?? []].flat();
}

function ownersNamesOf(player: Player): string[] {
  const { userName, client = '' } = player.device ?? {};
  const devices = [...namesOf(player), client];
  return userName === undefined ? [client] : [userName, client, ...devices.map((name) => `${userName} ${name}`)];
}

function isIdentifiedBy({ link, device, session }: Player, query: string): boolean {
  const ids = [session?.id, device?.deviceId, link?.emby_device_id, link?.ha_entity, link?.display_entity];
  return (
    ids.some((id) => id !== undefined && sameName(id, query)) ||
    [device?.address, link?.device_ip].some((ip) => sameAddress(ip, query))
  );
}

/** The players that a room, person, device name, id, entity or address may mean: none, one, or several that tie. */
export function playersCalled(players: readonly Player[], query: string): Player[] {
  const found = playersNamed(players, query);
  if (found.length > 0) return found;
  // "Living room" and "Wohnzimmer" mean the lounge, where no player goes by those very names.
  return (
    roomSynonyms(query)
      .map((room) => playersNamed(players, room))
      .find(({ length }) => length > 0) ?? []
  );
}

function playersNamed(players: readonly Player[], query: string): Player[] {
  const usable = players.filter(isUsable);
  const dead = players.filter((player) => !isUsable(player));
  const fitting = (options: Player[], names: (player: Player) => string[]): Player[] => {
    const { confident, tied, matches } = matchName(query, options, names);
    return confident || tied ? matches : [];
  };
  const exactly = (options: Player[]): Player[] => {
    const { exact, matches } = matchName(query, options, namesOf);
    return exact ? matches : [];
  };
  const attempts = [
    () => usable.filter((player) => isIdentifiedBy(player, query)),
    () => usable.filter(({ link }) => link?.names.some((name) => sameName(name, query))),
    () => exactly(usable),
    // "Bedroom TV" is that one, even while it is off and the Guest Bedroom TV is on.
    () => [...dead.filter((player) => isIdentifiedBy(player, query)), ...exactly(dead)].slice(0, 1),
    () => fitting(usable, namesOf),
    () => fitting(usable.filter(isOnline), ownersNamesOf),
    () => fitting(usable, ownersNamesOf),
    () => fitting(dead, namesOf).slice(0, 1),
  ];
  for (const attempt of attempts) {
    const found = attempt();
    if (found.length > 0) return found;
  }
  return [];
}

export function usablePlayers(players: readonly Player[]): Player[] {
  return players.filter(isUsable);
}

/** Names that tell players apart, and that `playersCalled` understands. */
export function distinctName(player: Player, others: readonly Player[]): string {
  const isShared = others.some((other) => other !== player && sameName(other.name, player.name));
  return isShared && player.device?.userName ? `${player.device.userName}'s ${player.name}` : player.name;
}

export function unknownPlayer(query: string, players: readonly Player[]): Failure {
  const usable = usablePlayers(players);
  const names = usable.map((player) => distinctName(player, usable));
  const advice =
    names.length > 0
      ? `It may be off and not linked. Players: ${names.join(', ')}.`
      : 'None is online: open Emby on one, or link a TV on the set-up page or in player_links.';
  return new Failure('not_found', `No player that you may control matches "${query}". ${advice}`, {
    spoken: { reason: 'unknown_player', asked: query, players: names },
  });
}

export function severalPlayers(players: readonly Player[]): Failure {
  const names = players.map((player) => `${distinctName(player, players)} (${player.session?.id ?? 'off'})`);
  return new Failure('ambiguous', `Several players fit. Name one: ${names.join(', ')}.`, {
    spoken: { reason: 'several_players', players: players.map((player) => distinctName(player, players)) },
  });
}

/** The one player that a name means. */
export function onePlayerCalled(
  players: readonly Player[],
  query: string,
  prefer?: (player: Player) => boolean,
): Player {
  const found = playersCalled(players, query);
  const preferred = prefer ? found.filter(prefer) : [];
  const [only, another] = preferred.length > 0 ? preferred : found;
  if (!only) throw unknownPlayer(query, players);
  if (another) throw severalPlayers(found);
  return only;
}

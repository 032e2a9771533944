import ipaddr from 'ipaddr.js';
import type { Language } from '../language/languages.ts';
import { readRooms } from '../language/values.ts';
import { sameName } from '../search/scoring/names.ts';
import { playersCalled, usablePlayers } from './naming.ts';
import type { Player } from './player.ts';

/** The places that one request names. */
export interface Rooms {
  /** The players of each room. */
  readonly each: readonly (readonly Player[])[];
  readonly isEverywhere: boolean;
  /** The first name that fits no player. */
  readonly unknown?: string;
}

/** IPv6 is no guide, since a home's own devices have public addresses there. */
function hasPublicAddress({ device }: Player): boolean {
  const address = ipaddr.isValid(device?.address ?? '') ? ipaddr.process(device?.address ?? '') : undefined;
  return address?.kind() === 'ipv4' && address.range() === 'unicast';
}

/** Every player in the house, which leaves out someone who is watching over the internet. */
export function everyRoom(players: readonly Player[]): Rooms {
  const usable = usablePlayers(players);
  // With an Emby server that is hosted elsewhere, every address is public.
  const atHome = usable.every(hasPublicAddress)
    ? usable
    : usable.filter((player) => player.link || !hasPublicAddress(player));
  return { each: atHome.map((player) => [player]), isEverywhere: true };
}

export function mayBeSeveral(text: string, language?: Language): boolean {
  const names = readRooms(text, language);
  return names === 'everywhere' || names.length > 1;
}

/** The rooms of a text such as "lounge and kitchen" or "everywhere". `undefined` if it is the name of one place. */
export function severalRooms(players: readonly Player[], text: string, language?: Language): Rooms | undefined {
  if (!mayBeSeveral(text, language)) return undefined;
  const names = readRooms(text, language);
  const isOwnName = (name: string): boolean =>
    names === 'everywhere'
      ? sameName(name, text)
      : mayBeSeveral(name, language) && readRooms(name, language).length === names.length;
  // A player may itself be called "Everywhere", or "Mum and Dad's TV".
  if (playersCalled(players, text).some(({ name, link }) => [name, ...(link?.names ?? [])].some(isOwnName)))
    return undefined;
  if (names === 'everywhere') return everyRoom(players);
  const each = names.map((name) => playersCalled(players, name));
  return { each, isEverywhere: false, unknown: names[each.findIndex(({ length }) => length === 0)] };
}

import ipaddr from 'ipaddr.js';
import type { Language } from '../language/languages.ts';
import { readList, saysEverywhere } from '../language/values.ts';
import { roomSynonyms } from '../language/vocabulary.ts';
import { sameName } from '../search/scoring/names.ts';
import { playersCalled, usablePlayers } from './naming.ts';
import { type Player, playsMediaType } from './player.ts';

/** The places that one request names. */
export interface Rooms {
  /** The players of each room. */
  readonly each: readonly (readonly Player[])[];
  readonly isEverywhere: boolean;
  /** The first name that fits no player. */
  readonly unknown?: string;
}

const namesOfPlayer = ({ name, link }: Player): string[] => [name, ...(link?.names ?? [])];

/** The apps for phones, tablets and browsers. Android's also runs on TV boxes. */
const PERSONAL_APP = /\b(ios|web|android(?! ?tv))\b/i;
const ROOM_DEVICE = /\b(tv|speaker)\b/i;

/** Whether it seems to go about with a person. One that is linked, or named like a TV or a room, stays where it is. */
function isPersonal({ link, device, name }: Player): boolean {
  return !link && PERSONAL_APP.test(device?.client ?? '') && !ROOM_DEVICE.test(name) && roomSynonyms(name).length === 0;
}

/** A home's own TVs have public addresses in IPv6, so there it counts only against a device that travels. */
function hasPublicAddress(player: Player): boolean {
  const { address: text = '' } = player.device ?? {};
  const address = ipaddr.isValid(text) ? ipaddr.process(text) : undefined;
  return address?.range() === 'unicast' && (address.kind() === 'ipv4' || isPersonal(player));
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

/** The rooms of a list such as "lounge and kitchen". `undefined` if it is the name of one place. */
export function listedRooms(players: readonly Player[], text: string, language?: Language): Rooms | undefined {
  const names = readList(text, language);
  if (names.length < 2) return undefined;
  // A player may itself be called "Mum and Dad's TV".
  const isOneName = playersCalled(players, text)
    .flatMap(namesOfPlayer)
    .some((name) => readList(name, language).length === names.length);
  if (isOneName) return undefined;
  const each = names.map((name) => playersCalled(players, name));
  return { each, isEverywhere: false, unknown: names[each.findIndex(({ length }) => length === 0)] };
}

/** The same for an argument, which may also say "everywhere", unless that is a player's own name. */
export function severalRooms(players: readonly Player[], text: string, language?: Language): Rooms | undefined {
  if (!saysEverywhere(text, language)) return listedRooms(players, text, language);
  return players.flatMap(namesOfPlayer).some((name) => sameName(name, text)) ? undefined : everyRoom(players);
}

/**
 * The players of each room that can play this. A room that was named stays even if none can, to be told so.
 * "Everywhere" starts nothing in someone's pocket.
 */
export function ableIn({ each, isEverywhere }: Rooms, mediaType: string | undefined): Rooms['each'] {
  return each.flatMap((room) => {
    if (isEverywhere && room.every(isPersonal)) return [];
    const able = room.filter((player) => mediaType === undefined || playsMediaType(player, mediaType));
    return able.length > 0 ? [able] : isEverywhere ? [] : [room.slice(0, 1)];
  });
}

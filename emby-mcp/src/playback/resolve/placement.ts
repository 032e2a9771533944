import type { Language } from '../../language/languages.ts';
import type { Medium } from '../../language/vocabulary.ts';
import { defaultPlayers } from '../../players/choosing.ts';
import { playersCalled, unknownPlayer } from '../../players/naming.ts';
import { type Player, playsMediaType } from '../../players/player.ts';
import { ableIn, everyRoom, listedRooms, type Rooms, severalRooms } from '../../players/rooms.ts';
import type { PlayIntent } from './intent.ts';

const MEDIA_TYPES = { video: 'Video', audio: 'Audio' } as const;

export interface Place {
  readonly players: readonly Player[];
  /** False when even a lone candidate must be asked about. */
  readonly isSure: boolean;
  /** Set if it is to play in several rooms: the players of each. */
  readonly rooms?: Rooms['each'];
}

interface Whereabouts {
  /** The player that an argument names. */
  readonly player?: string;
  /** Where the speaker is, which need not have a player. */
  readonly area?: string;
  readonly defaultPlayer?: string;
  readonly language?: Language;
}

const ableTo = (players: readonly Player[], medium: Medium | undefined): Player[] =>
  players.filter((player) => medium === undefined || playsMediaType(player, MEDIA_TYPES[medium]));

/** Says where each way of understanding a request would play. */
export class Placement {
  private readonly named?: readonly Player[];
  private readonly namedRooms?: Rooms;
  private readonly byRoom = new Map<string, Player[]>();

  constructor(
    readonly all: readonly Player[],
    private readonly where: Whereabouts,
  ) {
    const { player, language } = where;
    this.namedRooms = player === undefined ? undefined : severalRooms(all, player, language);
    if (this.namedRooms?.unknown !== undefined) throw unknownPlayer(this.namedRooms.unknown, all);
    this.named = player === undefined ? undefined : (this.namedRooms?.each.flat() ?? playersCalled(all, player));
    if (player !== undefined && this.named?.length === 0) throw unknownPlayer(player, all);
  }

  /** False if the words name a room that has no player. They may then be part of a title. */
  knowsRoom(intent: PlayIntent): boolean {
    return this.unknownRoom(intent) === undefined;
  }

  unknownRoom({ said }: PlayIntent): string | undefined {
    const rooms = this.roomsIn(said);
    if (rooms) return rooms.unknown;
    return said.room === undefined || this.inRoom(said.room).length > 0 ? undefined : said.room;
  }

  /** The one medium that the players meant can play, if they cannot play both. */
  mediumAt(intent: PlayIntent): Medium | undefined {
    const { players, rooms = [players] } = this.placeFor(intent);
    return rooms.some((room) => room.length > 0 && ableTo(room, 'video').length === 0) ? 'audio' : undefined;
  }

  placeFor({ said }: PlayIntent, medium: Medium | undefined = said.onScreen ? 'video' : undefined): Place {
    const several = this.roomsIn(said);
    const rooms = several && ableIn(several, medium && MEDIA_TYPES[medium]);
    if (rooms) return { players: rooms.flat(), isSure: false, rooms };
    const { area, defaultPlayer } = this.where;
    const inRoom = said.room === undefined ? [] : this.inRoom(said.room);
    const named = inRoom.length > 0 ? inRoom : this.named;
    const { players, isSure } = named
      ? { players: named, isSure: true }
      : defaultPlayers(this.all, area, defaultPlayer);
    const able = ableTo(players, medium);
    if (able.length > 0) return { players: able, isSure };
    // A film asked for beside a speaker goes to the default screen, or else the question is which.
    const elsewhere = named ? undefined : defaultPlayers(ableTo(this.all, medium), undefined, defaultPlayer);
    return elsewhere?.players.length
      ? { players: elsewhere.players, isSure: elsewhere.isSure && defaultPlayer !== undefined }
      : { players, isSure };
  }

  private roomsIn({ room, secondRoom, everywhere }: PlayIntent['said']): Rooms | undefined {
    if (room === undefined) return everywhere ? everyRoom(this.all) : this.namedRooms;
    return listedRooms(this.all, [room, secondRoom ?? []].join(), this.where.language);
  }

  private inRoom(room: string): Player[] {
    const players = this.byRoom.get(room) ?? playersCalled(this.named ?? this.all, room);
    this.byRoom.set(room, players);
    return players;
  }
}

import type { Caller } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import type { ItemType } from '../../emby/item-types.ts';
import { namesItself } from '../../library/lookup.ts';
import { defaultPlayers } from '../../players/choosing.ts';
import type { PlayerDirectory } from '../../players/directory.ts';
import { playersCalled, splitPlayerPhrase, unknownPlayer } from '../../players/naming.ts';
import { type Player, playsMediaType } from '../../players/player.ts';
import { Failure } from '../../runtime/failure.ts';
import { findTitles } from '../../search/find-titles.ts';
import type { TitleIndex } from '../../search/sync/title-index.ts';
import type { Settings } from '../../settings/schema.ts';
import { type PlaybackUsers, playbackUsersAt } from '../users.ts';
import { innerMeaning, saysShuffle } from './loose-wishes.ts';
import type { Selection } from './selection.ts';
import { Interpreter, type Wish } from './wish.ts';

const AUDIO_TYPES: readonly ItemType[] = ['Audio', 'MusicAlbum', 'MusicArtist', 'Playlist'];

interface Parts {
  readonly titles: TitleIndex;
  readonly players: PlayerDirectory;
  readonly settings: Pick<Settings, 'default_player'>;
}

/** A wish and where it should be heard. The title may end in the player's name. */
export interface SpokenRequest extends Wish {
  readonly player?: string;
  /** Where the speaker is. Unlike `player`, it need not name one. */
  readonly area?: string;
}

export type Decision =
  | {
      readonly status: 'decided';
      readonly selection: Selection;
      readonly player: Player;
      readonly users: PlaybackUsers;
      readonly shuffle: boolean;
    }
  /** `asked` is the title as it was understood, without the player. */
  | { readonly status: 'choose' | 'not_found'; readonly choices: readonly Item[]; readonly asked?: string }
  | { readonly status: 'which_player'; readonly selection: Selection; readonly players: readonly Player[] };

interface Placement {
  readonly title?: string;
  readonly players: readonly Player[];
  /** False when even a lone candidate must be asked about. */
  readonly isSure: boolean;
}

/** Works out what to play and where. It changes nothing; `buildQueue` then gives the very items. */
export async function decide(parts: Parts, caller: Caller, request: SpokenRequest): Promise<Decision> {
  const { title, players, isSure } = await place(parts, caller, request);
  const users = await playbackUsersAt(caller, players.length === 1 ? players[0] : undefined);
  const hasScreen = players.some((player) => playsMediaType(player, 'Video'));
  const interpreter = new Interpreter(parts.titles, users, hasScreen);
  // On a speaker, a name shared by a film and a song means the song.
  const isAudioOnly = !request.types && players.length > 0 && !hasScreen;
  const asAudio = isAudioOnly ? await interpreter.understand({ ...request, title, types: AUDIO_TYPES }) : undefined;
  const understood =
    asAudio && asAudio.status !== 'not_found' ? asAudio : await interpreter.understand({ ...request, title });
  if (understood.status !== 'understood') return { ...understood, asked: title ?? request.artist ?? request.genre };

  const { selection } = understood;
  const mediaType = mediaTypeOf(selection);
  const able = players.filter((player) => mediaType === undefined || playsMediaType(player, mediaType));
  const candidates = able.length > 0 ? able : players;
  const [player, another] = candidates;
  if (!player || another || !isSure) return { status: 'which_player', selection, players: candidates };
  const isShuffleSaid =
    title !== undefined && saysShuffle(title) && !('item' in selection && namesItself(title, selection.item));
  return {
    status: 'decided',
    shuffle: request.shuffle || isShuffleSaid,
    selection,
    player,
    users: players.length === 1 ? users : await playbackUsersAt(caller, player),
  };
}

async function place(parts: Parts, caller: Caller, request: SpokenRequest): Promise<Placement> {
  const { player, area } = request;
  // The choices that we speak for music end this way, and come back as they were heard.
  const title = request.title?.replace(/\s+on emby\b/i, '');
  const all = await parts.players.list(caller, { fresh: true });
  const named = player === undefined ? undefined : playersCalled(all, player);
  if (player !== undefined && named?.length === 0) {
    const { code, message, spoken } = unknownPlayer(player, all);
    throw new Failure(code, message, { status: 'not_found', speech: message, spoken });
  }
  const split = title === undefined ? undefined : splitPlayerPhrase(title, named ?? all);
  if (title !== undefined && split) {
    // A title can itself end in the name of a room.
    const readings = [title, innerMeaning(title)?.title ?? []].flat();
    const wholes = await Promise.all(readings.map((spoken) => findTitles(parts.titles, caller, { spoken })));
    if (!wholes.some(({ exact }) => exact)) return { ...split, isSure: true };
  }
  return named
    ? { title, players: named, isSure: true }
    : { title, ...defaultPlayers(all, area, parts.settings.default_player) };
}

function mediaTypeOf(selection: Selection): string | undefined {
  if (!('item' in selection)) return undefined;
  const { mediaType, type } = selection.item;
  return mediaType ?? (type === 'Series' || type === 'Season' ? 'Video' : undefined);
}

import type { ItemType } from '../emby/item-types.ts';
import { foldText } from './fold.ts';
import { ENGLISH, LANGUAGES } from './languages.ts';
import type { Kind } from './reading.ts';

export type Medium = 'video' | 'audio';

/** What Emby calls each kind of thing. */
export const KIND_TYPES: Readonly<Record<Kind, ItemType>> = {
  film: 'Movie',
  series: 'Series',
  episode: 'Episode',
  collection: 'BoxSet',
  song: 'Audio',
  album: 'MusicAlbum',
  artist: 'MusicArtist',
  playlist: 'Playlist',
  book: 'AudioBook',
  musicVideo: 'MusicVideo',
  homeVideo: 'Video',
  channel: 'TvChannel',
  recording: 'Video',
};

export interface Mood {
  /** What libraries call it, in every language, since a library's need not be the speaker's. */
  readonly names: readonly string[];
  /** What will do in a library that has none of those. */
  readonly near: readonly string[];
  readonly medium?: Medium;
}

/** The meaning of a key of `genres.yaml`. */
export function moodOf(key: string): Mood {
  const namesOf = (of: string): string[] => [...new Set(LANGUAGES.flatMap(({ genres }) => genres[of]?.names ?? []))];
  const { near = [], medium } = ENGLISH.genres[key] ?? {};
  const translated = near.flatMap((name) => {
    const [other] = Object.entries(ENGLISH.genres).find(([, { names }]) => names[0] === name) ?? [];
    return other === undefined ? [name] : namesOf(other);
  });
  return { names: namesOf(key), near: translated, medium };
}

/** The other names of a kind of room, in every language: "Wohnzimmer" is also "lounge". */
export function roomSynonyms(name: string): string[] {
  const said = foldText(name.replace(/['’]/g, ' '));
  // It may come with its article.
  const forms = [foldText(name), said.replace(/^\S{1,3} /, '')];
  const rooms = LANGUAGES.flatMap((language) => Object.entries(language.rooms));
  const kinds = rooms
    .filter(([, names]) => names.some((known) => forms.includes(foldText(known))))
    .map(([kind]) => kind);
  return rooms.flatMap(([kind, names]) => (kinds.includes(kind) ? names : []));
}

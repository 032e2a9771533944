import type { Caller } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import type { ItemType } from '../../emby/item-types.ts';
import type { Language } from '../../language/languages.ts';
import type { Medium } from '../../language/vocabulary.ts';
import type { Facets } from '../../library/facets.ts';
import type { Found, TitleQuery } from '../../search/find-titles.ts';
import type { SearchScope } from '../../search/scoring/evidence.ts';
import type { Guess } from '../../search/sound-alikes.ts';
import type { PlaybackUsers } from '../users.ts';
import type { PlayIntent } from './intent.ts';
import type { Selection } from './selection.ts';

/** What an option comes to, once it is known whose progress and limits apply. */
export type Resolution =
  | { readonly status: 'selected'; readonly selection: Selection }
  /** `isNear` when none of the titles is quite what was said. */
  | { readonly status: 'choose'; readonly choices: readonly Item[]; readonly isNear: boolean }
  /** The thing is there, but not the part of it that was asked for. */
  | { readonly status: 'missing'; readonly choices: readonly Item[] };

/** One thing that a request may mean. */
export interface Option {
  readonly intent: PlayIntent;
  /** About 1 for an exact name. The highest that the library bears out is taken. */
  readonly score: number;
  /** Of a title that is only offered, the chance that it is what was said. */
  readonly chance?: number;
  readonly medium?: Medium;
  /** `undefined` if the library turns out to have nothing of the sort. */
  resolve(users: PlaybackUsers): Promise<Resolution | undefined>;
}

/** What options are looked up with, for the length of one request. */
export interface Lookups {
  readonly caller: Caller;
  /** The words as they came. */
  readonly text: string;
  readonly language: Language;
  readonly facets: Facets;
  /** The words may be about anything at all, so only a verb or an exact name makes them a request. */
  readonly isOverheard: boolean;
  readonly sizes: SearchScope['sizes'];
  find(query: TitleQuery): Promise<Found>;
  readSoundAlikes(guesses: readonly (Guess & { readonly intent: PlayIntent })[]): Promise<Item[]>;
  hasTitle(name: string, types?: readonly ItemType[]): boolean;
  countSongsBy(artist: string): number;
  /** What the players that an intent means can play, if not both. */
  mediumAt(intent: PlayIntent): Medium | undefined;
}

export const selected = (selection: Selection): Resolution => ({ status: 'selected', selection });

/** So that of two names which are both in the library, the one that takes in more of the words wins. */
export const WORD_SCORE = 0.02;

export function mediumOf({ type, mediaType }: Item): Medium | undefined {
  if (mediaType === 'Audio' || type === 'MusicAlbum' || type === 'MusicArtist') return 'audio';
  return mediaType === 'Video' || type === 'Series' || type === 'Season' ? 'video' : undefined;
}

// Which readings of a request may name a title, and what the rest of their words say about it.
import type { ItemType } from '../../emby/item-types.ts';
import type { Reading } from '../../language/reading.ts';
import type { Medium } from '../../language/vocabulary.ts';
import { MUSIC_TYPES, type SearchScope } from '../../search/scoring/evidence.ts';
import { EPISODE_SLOTS, EXCLUDING, hasAny, type PlayIntent, saysNoMoreThan, typesOf } from './intent.ts';
import type { Lookups } from './option.ts';

export const CREDITS = ['by', 'with', 'from', 'fromKind', 'director', 'composer'] as const;
const WHICH = [
  'any',
  'order',
  'nth',
  'year',
  'lastYear',
  'decade',
  'version',
  'unwatched',
  'other',
  'similar',
  'animated',
  'moods',
] as const;
/** Each takes more of the words out of the name. The likeliest reading within each is looked up, heard rightly or not. */
const TIERS = [
  ['name'],
  ['name', 'kind', 'season', 'episode', 'chapter', 'track'],
  ['name', 'kind', 'chapter', 'track', ...EPISODE_SLOTS, ...WHICH],
  ['name', 'kind', 'chapter', 'track', ...EPISODE_SLOTS, ...WHICH, ...CREDITS],
] as const;
const MARGIN_FOR_MISHEARING = 0.6;
/** The slots that hold words which the grammar cannot account for. */
const NAMING = ['name', 'by', 'with', 'from', 'genre', 'episodeTitle'] as const;

export const TYPES_OF_MEDIUM: Readonly<Record<Medium, readonly ItemType[]>> = {
  video: ['Movie', 'Series', 'Episode', 'BoxSet', 'Video', 'MusicVideo', 'Playlist'],
  audio: ['Audio', 'MusicAlbum', 'MusicArtist', 'Playlist'],
};
/** People and models name the kind of thing that will be heard: "episode" for a series, "song" for an album. */
export const HOLDERS: Partial<Record<ItemType, readonly ItemType[]>> = {
  Episode: ['Series', 'Season', 'Playlist'],
  Series: ['Season', 'Episode'],
  Audio: ['MusicAlbum', 'MusicArtist', 'Playlist'],
  Movie: ['BoxSet', 'Playlist'],
  Playlist: ['MusicArtist'],
  AudioBook: ['MusicAlbum', 'Audio'],
};

export const isEpisodic = (said: Reading): boolean =>
  hasAny(said, EPISODE_SLOTS) || (said.kind === 'episode' && hasAny(said, ['order', 'nth', 'any']));

/** Whether the words ask for something, rather than merely being a name. */
export const isRequest = (said: Reading, { isOverheard }: Pick<Lookups, 'isOverheard'>): boolean =>
  !isOverheard || hasAny(said, ['act', 'season']);

export const mayBeTitle = ({ said }: PlayIntent): boolean =>
  said.name !== undefined &&
  saysNoMoreThan(said, TIERS[3]) &&
  said.durationIs !== 'longest' &&
  said.durationIs !== 'shortest';

/** The likeliest reading of each tier, from the one that leaves the most in its name. */
export function likeliestTitles(intents: readonly PlayIntent[]): PlayIntent[] {
  const usable = intents.filter(mayBeTitle);
  return [...new Set(TIERS.flatMap((slots) => usable.find(({ said }) => saysNoMoreThan(said, slots)) ?? []))];
}

/** Words that the grammar accounts for, such as "a documentary", may be a title but are not a misheard one. */
export function mayBeMisheard({ said }: PlayIntent, intents: readonly PlayIntent[]): boolean {
  const least = Math.min(...intents.map((other) => other.said.cost));
  const likeliest = intents.map((other) => other.said).filter(({ cost }) => cost === least);
  // What the speaker left out must not be offered.
  if (likeliest.some((other) => other.act !== undefined && hasAny(other, EXCLUDING))) return false;
  const isAccountedFor = likeliest.some((other) => !hasAny(other, NAMING));
  return !isAccountedFor || said.cost - least < MARGIN_FOR_MISHEARING;
}

export function scopeOf(
  intent: PlayIntent,
  types: readonly ItemType[] | undefined,
  { isOverheard }: Pick<Lookups, 'isOverheard'>,
): SearchScope {
  const { said, given } = intent;
  const isTyped = typesOf(intent) !== undefined && !said.any;
  return {
    isAnyType: !isTyped && !isEpisodic(said) && given.artist === undefined,
    isForScreen: types === undefined,
    hasMedium: said.medium !== undefined,
    isOverheard,
  };
}

/** The types to look among, in turn, until a title is sure. */
export function typeRounds(
  intent: PlayIntent,
  lookups: Pick<Lookups, 'mediumAt'>,
): (readonly ItemType[] | undefined)[] {
  const { said } = intent;
  const asked = typesOf(intent);
  if (isEpisodic(said)) return [['Series']];
  if (asked?.includes('Episode')) return [[...asked, 'Series']];
  if (asked)
    return [asked, ...asked.filter((type) => type === 'Audio' || type === 'Playlist').map((type) => HOLDERS[type])];
  if (said.medium) return [TYPES_OF_MEDIUM[said.medium]];
  // On a speaker, a name shared by a film and a song means the song.
  return lookups.mediumAt(intent) === 'audio' ? [TYPES_OF_MEDIUM.audio, undefined] : [undefined];
}

/** Whether the reading's other words can be about this item, as "season two" cannot be about a song. */
export function suits({ said }: PlayIntent, item: { readonly type?: string }): boolean {
  const fitsMoods = said.moods === undefined || (said.kind !== undefined && !said.any);
  const isSeries = item.type === 'Series';
  const picksVersion = said.order === 'new' || said.order === 'oldest';
  const takesOrder =
    isSeries ||
    picksVersion ||
    (said.order === 'all' && item.type !== 'Movie') ||
    (said.order !== undefined && ['random', 'best'].includes(said.order) && MUSIC_TYPES.includes(item.type ?? ''));
  return (
    fitsMoods &&
    (said.order === undefined || takesOrder) &&
    (said.nth === undefined || isSeries) &&
    (!said.unwatched || isSeries) &&
    (!said.other || isSeries) &&
    (!picksVersion || item.type !== 'MusicArtist')
  );
}

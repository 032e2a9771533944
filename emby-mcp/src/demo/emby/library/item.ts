export const TICKS_PER_SECOND = 10_000_000;
export const DAY_MS = 86_400_000;

/** Things that exist because other items name them. */
export type NamedType = 'Person' | 'Genre' | 'MusicGenre' | 'Studio' | 'Tag' | 'MusicArtist';
type LeafType = 'Movie' | 'Episode' | 'Audio' | 'MusicVideo' | 'TvChannel' | 'Recording';
type FolderType = 'Series' | 'Season' | 'MusicAlbum' | 'BoxSet' | 'Playlist' | 'CollectionFolder';
export type ItemType = NamedType | LeafType | FolderType;

/** An item as a library source describes it. Seasons, albums, artists, people and genres follow from these. */
export interface ItemSeed {
  type: ItemType;
  name: string;
  id?: string;
  /** The name of its library, which is made on first use. By default, the usual one for the type. */
  library?: string;
  originalTitle?: string;
  year?: number;
  /** YYYY-MM-DD */
  premiereDate?: string;
  /** When the file was added, in epoch milliseconds. */
  created?: number;
  overview?: string;
  officialRating?: string;
  communityRating?: number;
  minutes?: number;
  genres?: string[];
  cast?: string[];
  directors?: string[];
  /** Of a film's score. */
  composers?: string[];
  studios?: string[];
  tags?: string[];
  providerIds?: Record<string, string>;
  /** An NFO file beside the media, which keeps its match from being changed. */
  hasNfo?: boolean;
  lacksArtwork?: boolean;
  /** 1920 by 1080 unless given. A file that Emby has not probed has no streams. */
  picture?: [width: number, height: number] | 'unprobed';
  /** ISO 639-2 codes. */
  audioLanguages?: string[];
  subtitleLanguages?: string[];
  /** How many chapters, of equal length. */
  chapters?: number;
  introSeconds?: [start: number, end: number];
  /** An episode's series, by id or name. */
  series?: string;
  /** The season of an episode, or the disc of a track. */
  season?: number;
  number?: number;
  numberEnd?: number;
  /** Listed, but with no file to play. */
  virtual?: boolean;
  artists?: string[];
  album?: string;
  albumArtist?: string;
  lyrics?: string;
  channelNumber?: string;
  /** A collection's or playlist's items, by id or name. */
  contains?: string[];
}

export type LibrarySource = Iterable<ItemSeed>;

export interface Item extends ItemSeed {
  id: string;
  created: number;
  saved: number;
  parent: Item | undefined;
  children?: Item[];
  /** The items that name this one, or that a collection or playlist holds. */
  members?: Item[];
  /** The first file of the same film, which stands for all of them in a user's view. */
  original?: Item;
  collectionType?: string;
  /** A playlist's entry ids, one for each member. */
  entryIds?: string[];
  sharing?: { ownerId: string; isPublic: boolean; levels: Map<string, string> };
}

export function mediaTypeOf({ type }: Item): 'Video' | 'Audio' | undefined {
  if (['Movie', 'Episode', 'MusicVideo', 'TvChannel', 'Recording'].includes(type)) return 'Video';
  return type === 'Audio' ? 'Audio' : undefined;
}

export const isLeaf = (item: Item): boolean => mediaTypeOf(item) !== undefined;
export const isFolder = (item: Item): boolean => !isLeaf(item) && (!!item.parent || item.type === 'CollectionFolder');
export const isList = ({ type }: Item): boolean => type === 'BoxSet' || type === 'Playlist';
export const runTimeTicks = (item: Item): number => Math.round((item.minutes ?? 0) * 60 * TICKS_PER_SECOND);
export const sortName = (item: Item): string => item.name.replace(/^(the|an?) /i, '');
export const childrenOf = (item: Item): Item[] => (isList(item) ? item.members : item.children) ?? [];
export const descendantsOf = (item: Item): Item[] => childrenOf(item).flatMap((each) => [each, ...descendantsOf(each)]);

export function ancestorOf(item: Item, type: ItemType): Item | undefined {
  let parent = item.parent;
  while (parent && parent.type !== type) parent = parent.parent;
  return parent;
}

/** The name that makes a library one of audiobooks. Emby has no type for a book: it is an album of tracks in there. */
export const BOOK_LIBRARY = 'Audiobooks';

export const supportsResume = (item: Item): boolean =>
  mediaTypeOf(item) === 'Video' ||
  (item.type === 'Audio' && ancestorOf(item, 'CollectionFolder')?.collectionType === 'audiobooks');

export const isWithin = ({ parent }: Item, folderId: string): boolean =>
  !!parent && (parent.id === folderId || isWithin(parent, folderId));

export const inAiredOrder = (a: Item, b: Item): number =>
  (a.season ?? 0) - (b.season ?? 0) || (a.number ?? 0) - (b.number ?? 0);

/** Everything playable in an item, which may be the item itself. */
export function leavesOf(item: Item): Item[] {
  if (isLeaf(item)) return [item];
  if (item.members) return item.members.filter((member) => member.type !== 'MusicAlbum').flatMap(leavesOf);
  const leaves = descendantsOf(item).filter(isLeaf);
  return item.type === 'CollectionFolder' ? leaves : leaves.sort(inAiredOrder);
}

export const genreTypeOf = ({ type }: Item): NamedType =>
  type === 'Audio' || type === 'MusicAlbum' || type === 'MusicArtist' ? 'MusicGenre' : 'Genre';

export const peopleOf = ({ cast = [], directors = [], composers = [] }: Item): string[] => [
  ...cast,
  ...directors,
  ...composers,
];

export const albumArtistOf = (item: ItemSeed): string | undefined => item.albumArtist ?? item.artists?.[0];

/** What a player can play directly. */
export const PLAYABLE_TYPES = ['Movie', 'Episode', 'Audio', 'MusicVideo', 'Video'] as const;

/** What people ask for by title. */
export const TITLED_TYPES = [...PLAYABLE_TYPES, 'Series', 'MusicAlbum', 'MusicArtist', 'Playlist', 'BoxSet'] as const;

/** Everything that an id from a result or a player can name. Emby omits albums and artists unless they are listed. */
export const ITEM_TYPES = [...TITLED_TYPES, 'Season', 'Trailer', 'TvChannel', 'Photo'] as const;

/** `AudioBook` can be asked for, but no row has it: to Emby a book is one of `BOOK_TYPES` in a library of audiobooks. */
export type ItemType = (typeof ITEM_TYPES)[number] | 'AudioBook';

export const BOOK_TYPES: readonly ItemType[] = ['MusicAlbum', 'Audio'];

/** The types that Emby gives to the rows that are asked for with these. */
export function rowTypes(types: readonly ItemType[]): ItemType[] {
  return [...new Set(types.flatMap((type) => (type === 'AudioBook' ? BOOK_TYPES : [type])))];
}

export function isItemId(text: string): boolean {
  return /^[1-9]\d{0,17}$/.test(text);
}

/** What a player can play directly. */
export const PLAYABLE_TYPES = ['Movie', 'Episode', 'Audio', 'AudioBook', 'MusicVideo', 'Video'] as const;

/** What people ask for by title. */
export const TITLED_TYPES = [...PLAYABLE_TYPES, 'Series', 'MusicAlbum', 'MusicArtist', 'Playlist', 'BoxSet'] as const;

/** Everything that an id from a result or a player can name. Emby omits albums and artists unless they are listed. */
export const ITEM_TYPES = [...TITLED_TYPES, 'Season', 'Trailer', 'TvChannel', 'Photo'] as const;

export type ItemType = (typeof ITEM_TYPES)[number];

export function isItemId(text: string): boolean {
  return /^[1-9]\d{0,17}$/.test(text);
}

import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type ItemQuery, queryItems } from '../emby/item-queries.ts';
import { PLAYABLE_TYPES } from '../emby/item-types.ts';
import { listRelated } from '../emby/lists.ts';
import { mainRun, readEpisodes } from './episodes.ts';
import { shuffled } from './ordering.ts';

/** The most items of one container that are played. */
export const MAX_CONTENTS = 1000;

const PLAYLIST_PAGE = 2000;
const LAST = Number.MAX_SAFE_INTEGER;

const byTrack = (a: Item, b: Item): number =>
  (a.parentNumber ?? 1) - (b.parentNumber ?? 1) || (a.number ?? LAST) - (b.number ?? LAST);

export const byRelease = (a: Item, b: Item): number =>
  (a.year ?? LAST) - (b.year ?? LAST) || (a.premiereDate ?? '').localeCompare(b.premiereDate ?? '');

/** Whole albums, oldest first. A compilation's tracks can differ in year, so its first one places it. */
function byAlbum(tracks: readonly Item[]): Item[] {
  const albums = new Map<string | undefined, Item[]>();
  for (const track of tracks.toSorted(byRelease)) {
    const key = track.albumId ?? track.album;
    const album = albums.get(key) ?? [];
    albums.set(key, album);
    album.push(track);
  }
  return [...albums.values()].flatMap((album) => album.sort(byTrack));
}

/** An album's tracks, disc by disc. */
export async function tracksOf({ emby }: Viewer, albumId: string, query: ItemQuery = {}): Promise<Item[]> {
  const all = { parentId: albumId, types: PLAYABLE_TYPES, order: 'album', limit: MAX_CONTENTS } as const;
  return (await queryItems(emby, { ...all, ...query })).items.sort(byTrack);
}

/** The playlist route cannot sort, so a fair draw has to read every entry. */
async function drawFromPlaylist({ emby }: Viewer, id: string, count: number): Promise<Item[]> {
  const entries: Item[] = [];
  for (let isLast = false; !isLast; ) {
    const { items } = await listRelated(emby, 'playlistItems', id, { start: entries.length, limit: PLAYLIST_PAGE });
    entries.push(...items);
    isLast = items.length !== PLAYLIST_PAGE;
  }
  return shuffled(entries).slice(0, count);
}

/** A composer or a compiler is often named only as the artist of the album, whose tracks name who performs. */
async function songsBy({ emby }: Viewer, artist: Item, query: ItemQuery): Promise<Item[]> {
  const { items } = await queryItems(emby, { ...query, artistId: artist.id });
  if (items.length > 0) return items;
  // Emby's own apps use this filter but its specification lacks it, so the rows are checked.
  const onAlbums = await queryItems(emby, { ...query, albumArtistId: artist.id });
  return onAlbums.items.filter(({ albumArtist }) => albumArtist === artist.title);
}

interface Extent {
  readonly limit?: number;
  /** The order does not matter, and what exceeds the limit is left out at random instead of from the end. */
  readonly shuffle?: boolean;
}

/** The playable items that an item stands for, in their natural order. Emby's own expansion sorts by name. */
export async function contentsOf(viewer: Viewer, item: Item, extent: Extent = {}): Promise<readonly Item[]> {
  const { emby } = viewer;
  const { limit = MAX_CONTENTS, shuffle } = extent;
  const order = shuffle ? 'random' : 'album';
  switch (item.type) {
    case 'Series':
      return mainRun(await readEpisodes(viewer, item.id));
    case 'Season': {
      const episodes = item.seriesId ? await readEpisodes(viewer, item.seriesId) : [];
      return episodes.filter(({ seasonId }) => seasonId === item.id);
    }
    case 'MusicAlbum':
      return tracksOf(viewer, item.id, { limit, order });
    case 'MusicArtist':
      return byAlbum(await songsBy(viewer, item, { types: ['Audio'], order, limit }));
    case 'Playlist':
      if (shuffle) return drawFromPlaylist(viewer, item.id, limit);
      return (await listRelated(emby, 'playlistItems', item.id, { limit })).items;
    case 'BoxSet': {
      const members = (await queryItems(emby, { parentId: item.id, childrenOnly: true, limit })).items;
      const ordered = members.filter(({ type }) => type !== 'BoxSet').sort(byRelease);
      return (await Promise.all(ordered.map((member) => contentsOf(viewer, member, extent)))).flat();
    }
    default:
      return item.isMissing ? [] : [item];
  }
}

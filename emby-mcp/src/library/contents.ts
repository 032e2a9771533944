import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { PLAYABLE_TYPES } from '../emby/item-types.ts';
import { queryItems } from '../emby/items.ts';
import { listRelated } from '../emby/lists.ts';
import { mainRun, readEpisodes } from './episodes.ts';

/** The most items that one container is read for. */
export const MAX_CONTENTS = 1000;

const LAST = Number.MAX_SAFE_INTEGER;

const byTrack = (a: Item, b: Item): number =>
  (a.parentNumber ?? 1) - (b.parentNumber ?? 1) || (a.number ?? LAST) - (b.number ?? LAST);

const byRelease = (a: Item, b: Item): number =>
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

/** The playable items that an item stands for, in their natural order. Emby's own expansion sorts by name. */
export async function contentsOf(viewer: Viewer, item: Item): Promise<readonly Item[]> {
  const { emby } = viewer;
  const limit = MAX_CONTENTS;
  switch (item.type) {
    case 'Series':
      return mainRun(await readEpisodes(viewer, item.id));
    case 'Season': {
      const episodes = item.seriesId ? await readEpisodes(viewer, item.seriesId) : [];
      return episodes.filter(({ seasonId }) => seasonId === item.id);
    }
    case 'MusicAlbum':
      return (await queryItems(emby, { parentId: item.id, types: PLAYABLE_TYPES, order: 'album', limit })).items.sort(
        byTrack,
      );
    case 'MusicArtist':
      return byAlbum((await queryItems(emby, { artistId: item.id, types: ['Audio'], order: 'album', limit })).items);
    case 'Playlist':
      return (await listRelated(emby, 'playlistItems', item.id, { limit })).items;
    case 'BoxSet': {
      const members = (await queryItems(emby, { parentId: item.id, childrenOnly: true, limit })).items;
      const ordered = members.filter(({ type }) => type !== 'BoxSet').sort(byRelease);
      return (await Promise.all(ordered.map((member) => contentsOf(viewer, member)))).flat();
    }
    default:
      return item.isMissing ? [] : [item];
  }
}

import type { EmbyClient } from './client.ts';
import type { Item } from './item.ts';
import { itemRowsReader, type Slice, sliceQuery } from './item-queries.ts';
import { routes } from './routes.ts';
import type { Rows } from './wire.ts';

const MAX_CONTINUE_WATCHING = 100;

export { listLibraries } from './item-queries.ts';

export async function listNames(
  emby: EmbyClient,
  kind: 'genres' | 'musicGenres' | 'people' | 'artists' | 'studios' | 'tags',
  { parentId, searchTerm, limit }: { parentId?: string; searchTerm?: string; limit?: number } = {},
): Promise<Item[]> {
  const query = { ParentId: parentId, Recursive: true, SearchTerm: searchTerm, Limit: limit, EnableImages: false };
  return (await emby.fetch(routes[kind], itemRowsReader, { query })).items;
}

/** What hangs off one item. The show routes answer for an unrelated show when given anything but a series. */
export function listRelated(
  emby: EmbyClient,
  kind: 'seasons' | 'episodes' | 'similar' | 'instantMix' | 'playlistItems',
  id: string,
  slice: Slice = {},
): Promise<Rows<Item>> {
  return emby.fetch(routes[kind], itemRowsReader, { path: { Id: id }, query: sliceQuery(slice) });
}

/** One episode for each started series. Without the legacy flag Emby answers with nothing. */
export async function listNextUp(emby: EmbyClient, slice: Slice & { parentId?: string }): Promise<Item[]> {
  const query = { ...sliceQuery(slice), ParentId: slice.parentId, LegacyNextUp: true };
  return (await emby.fetch(routes.nextUp, itemRowsReader, { query })).items;
}

/** Videos only: without a media type Emby answers with nothing. */
export async function listContinueWatching(emby: EmbyClient): Promise<Item[]> {
  const query = { MediaTypes: 'Video', Recursive: true, EnableImages: false, Limit: MAX_CONTINUE_WATCHING };
  return (await emby.fetch(routes.continueWatching, itemRowsReader, { query })).items;
}

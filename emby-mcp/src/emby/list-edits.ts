import * as z from 'zod';
import { Failure } from '../runtime/failure.ts';
import type { EmbyClient } from './client.ts';
import { itemReader } from './item.ts';
import { routes } from './routes.ts';
import { anyId } from './wire.ts';

/** The items that only point at others, so that deleting one touches no media file. */
export type ListType = 'Playlist' | 'BoxSet';

export type PlaylistMedia = 'Audio' | 'Video';

const createdReader = z.object({ Id: anyId }).transform(({ Id }) => Id);
const wholeItemReader = z.record(z.string(), z.unknown());

export function createPlaylist(
  emby: EmbyClient,
  name: string,
  media: PlaylistMedia,
  ids: readonly string[],
): Promise<string> {
  return emby.fetch(routes.createPlaylist, createdReader, { query: { Name: name, MediaType: media, Ids: ids } });
}

export function createCollection(emby: EmbyClient, name: string, ids: readonly string[]): Promise<string> {
  return emby.fetch(routes.createCollection, createdReader, { query: { Name: name, Ids: ids } });
}

export async function changeMembers(
  emby: EmbyClient,
  change: 'addToPlaylist' | 'addToCollection' | 'removeFromCollection',
  listId: string,
  ids: readonly string[],
): Promise<void> {
  await emby.send(routes[change], { path: { Id: listId }, query: { Ids: ids } });
}

export async function removeEntries(emby: EmbyClient, playlistId: string, entryIds: readonly string[]): Promise<void> {
  await emby.send(routes.removeFromPlaylist, { path: { Id: playlistId }, query: { EntryIds: entryIds } });
}

export async function moveEntry(emby: EmbyClient, playlistId: string, entryId: string, index: number): Promise<void> {
  await emby.send(routes.moveInPlaylist, { path: { Id: playlistId, ItemId: entryId, NewIndex: index } });
}

export interface Labels {
  readonly title?: string;
  readonly overview?: string;
}

/** An update erases whatever its body leaves out, so the item goes back whole, with the fields that we do not know. */
export async function relabel(emby: EmbyClient, id: string, { title, overview }: Labels): Promise<void> {
  const whole = await emby.fetch(routes.item, wholeItemReader, { path: { Id: id } });
  const body = { ...whole, Name: title ?? whole.Name, Overview: overview ?? whole.Overview };
  await emby.send(routes.updateItem, { path: { ItemId: id }, body });
}

/** The only use of Emby's delete route, which on any other type of item erases files from disk. */
export async function deleteList(emby: EmbyClient, id: string, type: ListType): Promise<void> {
  const item = await emby.fetch(routes.item, itemReader, { path: { Id: id } });
  if (item.id !== id || item.type !== type) {
    throw new Failure('forbidden', 'Only playlists and collections can be deleted, never media.');
  }
  await emby.send(routes.deleteItem, { path: { Id: id } });
}

import type { Item } from '../../emby/item.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import type { ItemType } from '../../emby/item-types.ts';
import { listLibraries } from '../../emby/lists.ts';
import { type FiledItem, listAbsentEpisodes, listFiles } from '../../emby/media-files.ts';
import type { User } from '../../emby/users.ts';
import type { Rows } from '../../emby/wire.ts';
import { Failure, tolerate } from '../../runtime/failure.ts';
import type { BackgroundReader } from '../../search/sync/background-reader.ts';
import { Inventory } from './inventory.ts';

export const AUDITED_TYPES: readonly ItemType[] = ['Movie', 'Series', 'Episode', 'MusicAlbum'];

/** These hold other libraries' items, or nothing that a metadata provider knows. */
const UNAUDITED_LIBRARIES = ['playlists', 'boxsets', 'livetv', 'homevideos'];
const PAGE_SIZE = 200;
/** Pages overlap, so that a few removals during the sweep make it skip nothing. */
const OVERLAP = 10;

export const isAudited = ({ collectionType = '' }: Item): boolean => !UNAUDITED_LIBRARIES.includes(collectionType);

export interface SweepProgress {
  read: number;
  total: number;
}

async function* pagesOf<T>(read: (start: number) => Promise<Rows<T>>): AsyncGenerator<readonly T[]> {
  let lastPage = '';
  for (let start = 0; ; start += PAGE_SIZE - OVERLAP) {
    const { items } = await read(start);
    const ends = JSON.stringify([items[0], items.at(-1)]);
    if (ends === lastPage) throw new Failure('emby_failed', 'Emby sent the same page twice, so the audit was stopped.');
    lastPage = ends;
    yield items;
    if (items.length !== PAGE_SIZE) return;
  }
}

async function addAbsentEpisodes(reader: BackgroundReader, inventory: Inventory): Promise<true> {
  for await (const page of pagesOf((start) => reader.attempt((emby) => listAbsentEpisodes(emby, start, PAGE_SIZE))))
    for (const episode of page) inventory.addAbsent(episode);
  return true;
}

/** Reads every library that the user sees, one page at a time, keeping `progress` up to date. */
export async function sweep(reader: BackgroundReader, user: User, progress: SweepProgress): Promise<Inventory> {
  const libraries = (await reader.read(listLibraries)).filter(isAudited);
  const list = (libraryId: string, start: number, limit = PAGE_SIZE): Promise<Rows<FiledItem>> =>
    reader.read((emby) => listFiles(emby, { libraryId, types: AUDITED_TYPES, start, limit }));
  const visibleAmong = async (items: readonly FiledItem[]): Promise<Set<string>> => {
    const ids = items.map(({ id }) => id);
    if (user.limits === '') return new Set(ids);
    return new Set((await reader.read((emby) => visibleItems(emby, ids))).map(({ id }) => id));
  };
  // Emby's count would take in what is hidden from the user.
  if (user.limits === '') for (const { id } of libraries) progress.total += (await list(id, 0, 1)).total;

  const inventory = new Inventory();
  const seen = new Set<string>();
  for (const library of libraries) {
    for await (const page of pagesOf((start) => list(library.id, start))) {
      const fresh = page.filter(({ id, type }) => !seen.has(id) && AUDITED_TYPES.some((each) => each === type));
      const visible = await visibleAmong(fresh);
      for (const item of fresh) {
        seen.add(item.id);
        if (visible.has(item.id)) inventory.add(item, library.id);
        else inventory.addHidden(item);
      }
      progress.read = inventory.itemCount;
    }
  }
  if (inventory.series.length > 0)
    inventory.knowsAiredEpisodes = (await addAbsentEpisodes(reader, inventory).catch(tolerate())) ?? false;
  return inventory;
}

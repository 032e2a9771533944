import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { holdsBooks, type ItemQuery, listLibraries, queryItems, visibleItems } from '../emby/item-queries.ts';
import { tracksOf } from './contents.ts';
import { nextInRun } from './episodes.ts';
import { shuffled } from './ordering.ts';

/** Those of the albums or tracks that are in a library of audiobooks. */
export function booksAmong({ emby }: Viewer, items: readonly Item[]): Promise<Item[]> {
  const ids = items.map(({ id }) => id);
  return visibleItems(emby, ids, { types: ['AudioBook'] });
}

export async function withoutBooks(viewer: Viewer, items: readonly Item[]): Promise<Item[]> {
  const books = new Set((await booksAmong(viewer, items)).map(({ id }) => id));
  return items.filter(({ id }) => !books.has(id));
}

/** Emby cannot leave a library out of a query, and chapters can outnumber songs, so the other libraries are each asked. */
export async function queryWithoutBooks({ emby }: Viewer, query: ItemQuery): Promise<Item[]> {
  const [libraries, { items }] = await Promise.all([listLibraries(emby), queryItems(emby, query)]);
  if (items.length === 0 || !libraries.some(holdsBooks)) return items;
  const others = libraries.filter(({ collectionType = 'mixed' }) => ['music', 'mixed'].includes(collectionType));
  const pages = await Promise.all(others.map(({ id }) => queryItems(emby, { ...query, parentId: id })));
  const music = pages.flatMap((page) => page.items);
  return (query.order === 'random' ? shuffled(music) : music).slice(0, query.limit);
}

/** A book's tracks, from the one that the listener has got to. A finished book starts again. */
export async function restOfBook(listener: Viewer, bookId: string): Promise<readonly Item[]> {
  const tracks = await tracksOf(listener, bookId, { fields: ['history'] });
  const { episode: next } = nextInRun(tracks);
  return tracks.slice(next ? tracks.indexOf(next) : 0).map((track) => ({ ...track, isBookPart: true }));
}

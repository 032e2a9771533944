import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { holdsBooks, type ItemQuery, listLibraries, queryItems, visibleItems } from '../emby/item-queries.ts';
import { startEarly } from '../runtime/deadline.ts';
import { contentsOf, tracksOf } from './contents.ts';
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

/** Whether any library of audiobooks has a track that names the artist. */
async function hasBooks({ emby }: Viewer, artistId: string): Promise<boolean> {
  const shelves = (await listLibraries(emby)).filter(holdsBooks);
  const pages = await Promise.all(
    shelves.map(({ id }) => queryItems(emby, { parentId: id, artistId, types: ['Audio'], limit: 1 })),
  );
  return pages.some(({ items }) => items.length > 0);
}

/** An artist's songs or, for an author who has nothing else, their books. Few have both, and only they cost a read more. */
export async function songsOrBooksBy(viewer: Viewer, artist: Item, shuffle: boolean): Promise<readonly Item[]> {
  const [tracks, isAuthor] = await Promise.all([contentsOf(viewer, artist, { shuffle }), hasBooks(viewer, artist.id)]);
  // Tracks that were found by the artist of their album are unknown to `hasBooks`.
  if (!isAuthor && tracks.some(({ artists }) => artists.includes(artist.title))) return tracks;
  const songs = await withoutBooks(viewer, tracks);
  return songs.length > 0 ? songs : tracks;
}

/** Emby cannot leave a library out of a query, and chapters can outnumber songs, so the other libraries are each asked. */
export async function queryWithoutBooks({ emby, user }: Viewer, query: ItemQuery, caller: Viewer): Promise<Item[]> {
  const whole = startEarly(queryItems(emby, query));
  // The caller's libraries have been read ahead, and users without limits all have the same.
  const libraries = await listLibraries(user.limits === '' && caller.user.limits === '' ? caller.emby : emby);
  if (!libraries.some(holdsBooks)) return (await whole).items;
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

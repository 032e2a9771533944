import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { holdsBooks, type ItemQuery, listLibraries, queryItems, visibleItems } from '../emby/item-queries.ts';
import { startEarly } from '../runtime/deadline.ts';
import { contentsOf, MAX_CONTENTS, tracksOf } from './contents.ts';
import { nextInRun } from './episodes.ts';
import { shuffled } from './ordering.ts';

/** Those of the albums or tracks that are in a library of audiobooks. */
export function booksAmong({ emby }: Viewer, items: readonly Item[]): Promise<Item[]> {
  const ids = items.map(({ id }) => id);
  return visibleItems(emby, ids, { types: ['AudioBook'] });
}

function without(items: readonly Item[], unwanted: readonly Item[]): Item[] {
  const ids = new Set(unwanted.map(({ id }) => id));
  return items.filter(({ id }) => !ids.has(id));
}

export async function withoutBooks(viewer: Viewer, items: readonly Item[]): Promise<Item[]> {
  return without(items, await booksAmong(viewer, items));
}

/** The tracks that name the artist in any library of audiobooks. Each library gives no more than can be played. */
async function bookTracksBy({ emby }: Viewer, artistId: string): Promise<Item[]> {
  const shelves = (await listLibraries(emby)).filter(holdsBooks);
  const query = { artistId, types: ['Audio'], limit: MAX_CONTENTS, withoutUserData: true } as const;
  const pages = await Promise.all(shelves.map(({ id }) => queryItems(emby, { ...query, parentId: id })));
  return pages.flatMap(({ items }) => items);
}

/** An artist's songs or, for an author who has nothing else, their books. */
export async function songsOrBooksBy(viewer: Viewer, artist: Item, shuffle: boolean): Promise<readonly Item[]> {
  const [tracks, books] = await Promise.all([contentsOf(viewer, artist, { shuffle }), bookTracksBy(viewer, artist.id)]);
  // `books` may have been cut short, and lacks the tracks that were found by the artist of their album.
  const hasEveryBook = books.length < MAX_CONTENTS && tracks.some(({ artists }) => artists.includes(artist.title));
  const songs = hasEveryBook ? without(tracks, books) : await withoutBooks(viewer, tracks);
  return songs.length > 0 ? songs : tracks;
}

/** Emby cannot leave a library out of a query, and chapters can outnumber songs, so the other libraries are each asked. */
export async function queryWithoutBooks({ emby, user }: Viewer, query: ItemQuery, caller: Viewer): Promise<Item[]> {
  const read = async (parentId?: string): Promise<Item[]> => (await queryItems(emby, { ...query, parentId })).items;
  const whole = startEarly(read());
  // Users without limits all have the same libraries.
  const listing = startEarly(listLibraries(user.limits === '' && caller.user.limits === '' ? caller.emby : emby));
  // The caller's have been read ahead, so they are asked while the viewer's own are still on their way.
  const likely = await listLibraries(caller.emby);
  const early = new Map(likely.some(holdsBooks) ? musicLibraries(likely).map((id) => [id, startEarly(read(id))]) : []);
  const libraries = await listing;
  if (!libraries.some(holdsBooks)) return whole;
  const music = (await Promise.all(musicLibraries(libraries).map((id) => early.get(id) ?? read(id)))).flat();
  return (query.order === 'random' ? shuffled(music) : music).slice(0, query.limit);
}

function musicLibraries(libraries: readonly Item[]): string[] {
  return libraries.flatMap(({ id, collectionType = 'mixed' }) =>
    ['music', 'mixed'].includes(collectionType) ? id : [],
  );
}

/** A book's tracks, from the one that the listener has got to. A finished book starts again. */
export async function restOfBook(listener: Viewer, bookId: string): Promise<readonly Item[]> {
  const tracks = await tracksOf(listener, bookId, { fields: ['history'] });
  const { episode: next } = nextInRun(tracks);
  return tracks.slice(next ? tracks.indexOf(next) : 0).map((track) => ({ ...track, isBookPart: true }));
}

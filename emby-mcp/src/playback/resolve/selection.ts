import type { Item } from '../../emby/item.ts';
import { listRelated } from '../../emby/lists.ts';
import { booksAmong, restOfBook, songsOrBooksBy, withoutBooks } from '../../library/books.ts';
import { contentsOf, MAX_CONTENTS } from '../../library/contents.ts';
import { chooseEpisodes, type EpisodeChoice } from '../../library/episode-choice.ts';
import { readEpisodes, readMergedEpisodes } from '../../library/episodes.ts';
import { shuffled } from '../../library/ordering.ts';
import { type PlaybackUsers, visibleToAll } from '../users.ts';
import { type Description, draw, MIX_LENGTH } from './picks.ts';

const SIMILAR_POOL = 30;

interface ItemSelection extends EpisodeChoice {
  readonly kind: 'item';
  readonly item: Item;
  /** The same series in other libraries. */
  readonly copyIds?: readonly string[];
  readonly chapter?: number;
}

/** What to play, before it is known whose progress applies. */
export type Selection =
  | ItemSelection
  | { readonly kind: 'items'; readonly items: readonly Item[] }
  /** The outcome of an earlier random draw. Unlike named items, any that turn out to be barred are just left out. */
  | { readonly kind: 'drawn'; readonly items: readonly Item[] }
  /** A queue that must begin with `item`. Any later item that is barred is left out. */
  | { readonly kind: 'queue'; readonly item: Item; readonly items: readonly Item[] }
  /** Songs like this one, or one film or series like it. */
  /** Emby starts a mix with the song itself, which is unwanted if that is playing already. */
  | { readonly kind: 'mix' | 'similar'; readonly item: Item; readonly skipsItem?: boolean }
  /** `drawn` is what the description came to, if it has been drawn for these users. */
  | { readonly kind: 'pick'; readonly description: Description; readonly drawn?: readonly Item[] };

/**
 * The playable items of a selection. Series, books and picks follow the watcher's progress; a playlist is the caller's
 * own. With `shuffle`, more than can be played is cut at random.
 */
export async function expand(selection: Selection, users: PlaybackUsers, shuffle = false): Promise<readonly Item[]> {
  const { caller, watcher } = users;
  const expandEach = async (items: readonly Item[]): Promise<Item[]> => {
    const all = (await Promise.all(items.map((item) => expandItem({ kind: 'item', item }, users, shuffle)))).flat();
    return (shuffle ? shuffled(all) : all).slice(0, MAX_CONTENTS);
  };
  switch (selection.kind) {
    case 'item':
      return expandItem(selection, users, shuffle);
    case 'items':
      return expandEach(selection.items);
    case 'drawn':
    case 'queue':
      return selection.items;
    case 'mix': {
      const { items } = await listRelated(caller.emby, 'instantMix', selection.item.id, { limit: MIX_LENGTH });
      return withoutBooks(
        caller,
        items.filter(({ id }) => !selection.skipsItem || id !== selection.item.id),
      );
    }
    case 'similar': {
      const { item } = selection;
      const { items } = await listRelated(watcher.emby, 'similar', item.seriesId ?? item.id, { limit: SIMILAR_POOL });
      const allowed = await visibleToAll([caller, ...users.others], items);
      return expandEach([allowed.find(({ played }) => !played) ?? allowed[0] ?? []].flat());
    }
    case 'pick': {
      const drawn = selection.drawn ?? (await draw(selection.description, users));
      const [first] = drawn;
      const isResumedBook =
        selection.description.view === 'resumable' && first?.albumId && (await booksAmong(watcher, [first])).length > 0;
      return isResumedBook ? restOfBook(watcher, first.albumId) : expandEach(drawn);
    }
  }
}

async function expandItem(selection: ItemSelection, users: PlaybackUsers, shuffle: boolean): Promise<readonly Item[]> {
  const { caller, watcher } = users;
  const { item, season, episode, fromStart, chapter, copyIds = [] } = selection;
  if (item.type === 'Series') {
    const episodes = await readMergedEpisodes(watcher, [item.id, ...copyIds]);
    return chooseEpisodes(episodes, selection);
  }
  if (item.type === 'MusicAlbum' && chapter !== undefined) {
    // A book is either a file for each chapter, or one file that marks them.
    const tracks = await contentsOf(caller, item);
    return tracks.slice(tracks.length > 1 ? chapter - 1 : 0).map((track) => ({ ...track, isBookPart: true }));
  }
  if (item.type === 'MusicAlbum' && !fromStart && !shuffle) {
    const [tracks, [book]] = await Promise.all([contentsOf(caller, item), booksAmong(caller, [item])]);
    return book ? restOfBook(watcher, book.id) : tracks;
  }
  if (item.type === 'MusicArtist') return songsOrBooksBy(caller, item, shuffle);
  if (item.seriesId === undefined || (season ?? episode) === undefined) return contentsOf(caller, item, { shuffle });
  // Numbers given beside a season or an episode count within its series.
  const within = season ?? (item.type === 'Season' ? item.number : item.parentNumber);
  const isItself = item.type === 'Episode' && episode === undefined && within === item.parentNumber;
  return isItself ? [item] : chooseEpisodes(await readEpisodes(watcher, item.seriesId), { season: within, episode });
}

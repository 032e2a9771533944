import type { Caller, Viewer } from '../../access/caller.ts';
import type { Order } from '../../emby/item-queries.ts';
import { foldText } from '../../language/fold.ts';
import { findOne } from '../../library/lookup.ts';
import { findLibrary } from '../../library/names.ts';
import { type Results, type Search, search, type Window } from '../../library/search.ts';
import { DAY_MS } from '../../live-tv/local-time.ts';
import type { TitleIndex } from '../../search/sync/title-index.ts';
import { resolution } from '../media-parameters.ts';
import { choice, type Parameter, parsed, text, type Vocabulary } from '../parameters.ts';
import { clock, day, featuredRow, itemRow } from '../rows.ts';
import { count, itemTypes, view, years } from '../shared-parameters.ts';
import { defineTool } from '../tool.ts';
import { alsoVisibleTo, watcherListing, watcherParameters } from './watcher.ts';

/** The right title is nearly always first, so the rest of a long ranking waits in the next chunk. */
const RANKED_CHUNK_SIZE = 10;
const MAX_FILTERED = 1000;
const MINUTE_MS = 60_000;

const SORT_WORDS: Vocabulary<Extract<Order, 'title' | 'added' | 'year' | 'rating' | 'random'>> = {
  title: ['name', 'alphabetical'],
  added: ['date added', 'recently added'],
  year: ['release', 'newest', 'date'],
  rating: ['best', 'top rated'],
  random: ['shuffle'],
};

/** Published as text, since an integer's bounds would cost the voice tools more tokens than they have. */
const amount = (maximum: number): Parameter<number | undefined> => ({ ...count(maximum), published: text().published });

/** Emby pages for one user at a time, so where the caller's limits apply as well, the rows are paged here. */
async function searchFor(
  titles: TitleIndex,
  { caller, watcher }: { caller: Caller; watcher: Viewer },
  request: Search,
  window: Window,
): Promise<Results> {
  if (watcher === caller || caller.user.limits === '') return search(titles, watcher, request, window);
  const theirs = await search(titles, watcher, request, { start: 0, limit: MAX_FILTERED });
  const shared = await alsoVisibleTo(caller, watcher, theirs.items);
  return {
    ...theirs,
    items: shared.slice(window.start, window.start + window.limit),
    total: shared.length,
    confident: theirs.confident && shared[0] === theirs.items[0],
    partial: theirs.partial || theirs.total > MAX_FILTERED,
  };
}

export const searchForItem = defineTool({
  name: 'search_for_item',
  toolset: 'library',
  effect: 'reads',
  description: 'Find or browse media. If confident, row one is it.',
  parameters: {
    title_or_album: text(),
    artist_name: text(),
    genre_name: text(),
    broadcast_release_years: years(),
    item_types: itemTypes(),
    person: text(),
    tag: text(),
    studio: text(),
    collection: text(),
    min_minutes: amount(1440),
    max_minutes: amount(1440),
    min_resolution: resolution(),
    added_within_days: amount(36_500),
    lyrics_or_description: parsed(text(), 'words to look for', (phrase) => (foldText(phrase) ? phrase : undefined)),
    library: text(),
    view: view('unwatched, history, favorites, resumable, next_up'),
    sort: choice(SORT_WORDS, 'added, year, rating, random'),
    limit: count(1000),
    ...watcherParameters,
  },
  async run(args, context) {
    const { titles, caller, session } = context;
    const [library, collection] = await Promise.all([
      args.library === undefined ? undefined : findLibrary(caller, args.library),
      args.collection === undefined
        ? undefined
        : findOne(titles, caller, args.collection, { noun: 'collection', types: ['BoxSet'] }),
    ]);
    const request: Search = {
      title: args.title_or_album,
      artist: args.artist_name,
      genre: args.genre_name,
      person: args.person,
      tag: args.tag,
      studio: args.studio,
      collection,
      conditions: {
        phrase: args.lyrics_or_description,
        minRunTimeMs: args.min_minutes && args.min_minutes * MINUTE_MS,
        maxRunTimeMs: args.max_minutes && args.max_minutes * MINUTE_MS,
        minResolution: args.min_resolution,
        addedSince: args.added_within_days && Date.now() - args.added_within_days * DAY_MS,
      },
      years: args.broadcast_release_years,
      types: args.item_types,
      libraryId: library?.id ?? (collection ? undefined : session?.libraryId),
      view: args.view,
      order: args.sort,
      // A spoken answer says how many more there are.
      needsCount: (args.limit === 1 && args.sort === undefined) || context.dialogue !== undefined,
    };
    // A row says whatever it was chosen or sorted by.
    const isByAdded = args.sort === 'added' || args.view === 'recently_added' || args.added_within_days !== undefined;
    const isByLength = (args.min_minutes ?? args.max_minutes) !== undefined;
    const isByName = request.title !== undefined || request.artist !== undefined;
    return watcherListing(
      args,
      context,
      async (viewers, window) => {
        const {
          items,
          total,
          confident = false,
          partial,
          note,
          isFinal,
          isRanked,
        } = await searchFor(titles, viewers, request, window);
        const isFirstChunk = window.start === 0;
        const featuresFirst = confident && isFirstChunk && isRanked;
        const shown = isRanked && isFirstChunk && args.limit === undefined ? items.slice(0, RANKED_CHUNK_SIZE) : items;
        const rows = shown.map(
          (item, at): Record<string, unknown> => ({
            ...(featuresFirst && at === 0 ? featuredRow(item) : itemRow(item)),
            ...(isByLength && { run_time: clock(item.runTimeMs) }),
            ...(isByAdded && { date_added: day(item.addedAt) }),
          }),
        );
        const about = {
          confident: isByName && isFirstChunk ? confident : undefined,
          partial: partial || undefined,
          note:
            note ??
            (isFinal && rows.length < total ? 'A random draw has no next chunk. Search again for more.' : undefined),
          user: request.view || rows.some(({ played }) => played !== undefined) ? viewers.watcher.user.name : undefined,
        };
        return { rows, total, about, isFinal };
      },
      { size: args.limit, isSearch: true },
    );
  },
});

export const nextSearchChunk = defineTool({
  name: 'retrieve_next_search_chunk',
  toolset: 'library',
  effect: 'reads',
  description: 'Get more rows of a search or list.',
  parameters: { search_id: text() },
  run: ({ search_id }, { pager, caller, session }) => pager.next(search_id, caller, session),
});

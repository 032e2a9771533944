import { LRUCache } from 'lru-cache';
import { filtersOf, type Scope } from './item-filters.ts';
import { albumArtistOf, ancestorOf, type Item, sortName } from './library/item.ts';
import type { Library } from './library/library.ts';
import type { User } from './user.ts';
import type { Query } from './wire.ts';

type SortKey = (item: Item, scope: Scope) => string | number | undefined;

const SORT_KEYS = new Map<string, SortKey>([
  ['sortname', (item) => sortName(item).toLowerCase()],
  ['datecreated', (item) => item.created],
  ['premieredate', (item) => item.premiereDate],
  ['productionyear', (item) => item.year],
  ['communityrating', (item) => item.communityRating],
  ['runtime', (item) => item.minutes],
  ['parentindexnumber', (item) => item.season],
  ['indexnumber', (item) => item.number],
  ['album', (item) => item.album?.toLowerCase()],
  ['albumartist', (item) => albumArtistOf(item)?.toLowerCase()],
  ['artist', (item) => item.artists?.[0]?.toLowerCase()],
  ['seriessortname', (item) => ancestorOf(item, 'Series')?.name.toLowerCase()],
  ['dateplayed', (item, { user }) => user?.stateOf(item).lastPlayed],
  ['playcount', (item, { user }) => user?.stateOf(item).playCount],
]);
const PRESENTATION = /^(startindex|limit|fields|enable\w+|imagetypelimit|api_key|userid|x-emby-.*)$/;
const READS_WATCH_STATE = /played|playcount|favorite|resumable|foruser/i;

/** Answers item queries from the narrowest index, and remembers the results so that paging costs only the page. */
export class ItemFinder {
  readonly #library: Library;
  readonly #premiereOf: Scope['premiereOf'];
  readonly #results = new LRUCache<string, Item[]>({
    max: 500,
    maxSize: 12_000_000,
    sizeCalculation: (items) => items.length + 1,
  });
  #reversesTies = false;

  constructor(library: Library, premiereOf: Scope['premiereOf']) {
    this.#library = library;
    this.#premiereOf = premiereOf;
  }

  /** Every match, in order; the caller must not change the array. */
  find(query: Query, user: User | undefined): Item[] {
    const sortBy = query.lowerList('SortBy');
    // With no order asked for, Emby settles equal names differently from one request to the next.
    if (sortBy.length === 0) this.#reversesTies = !this.#reversesTies;
    const reversesTies = sortBy.length === 0 && !query.text('SearchTerm') && this.#reversesTies;
    const asked = JSON.stringify([...query.values].filter(([name]) => !PRESENTATION.test(name)));
    const watchVersion = READS_WATCH_STATE.test(asked) && user?.watchVersion;
    const key = [asked, this.#library.version, user?.id, watchVersion, reversesTies].join();
    let items = this.#results.get(key);
    if (!items) {
      const scope = { library: this.#library, query, user, premiereOf: this.#premiereOf };
      const matches = matching(scope);
      const keepsOrder = sortBy[0] === 'random' || (sortBy.length === 0 && !!query.text('SearchTerm'));
      items = keepsOrder ? matches : sorted(reversesTies ? matches.reverse() : matches, scope);
      if (!query.text('Ids')) this.#results.set(key, items);
    }
    if (sortBy[0] !== 'random') return items;
    return shuffle(items, (query.integer('StartIndex') ?? 0) + (query.integer('Limit') ?? items.length));
  }

  forget(): void {
    this.#results.clear();
  }
}

function matching(scope: Scope): Item[] {
  const filters = filtersOf(scope);
  const term = scope.query.text('SearchTerm');
  const narrowest = filters.flatMap(({ candidates }) => candidates ?? []).sort((a, b) => a.size - b.size)[0];
  const matches: Item[] = [];
  for (const item of term ? scope.library.search(term) : (narrowest?.items() ?? scope.library.all())) {
    if (filters.every(({ test }) => test(item))) matches.push(item);
  }
  return matches;
}

function sorted(items: Item[], scope: Scope): Item[] {
  const orders = scope.query.lowerList('SortOrder');
  const known = scope.query.lowerList('SortBy').filter((name) => SORT_KEYS.has(name));
  const columns = (known.length > 0 ? known : ['sortname']).map((name, position) => ({
    read: SORT_KEYS.get(name) as SortKey,
    sign: (orders[position] ?? orders[0]) === 'descending' ? -1 : 1,
    values: new Array<ReturnType<SortKey>>(items.length),
  }));
  const compare = (a: number, b: number): number => {
    for (const { read, sign, values } of columns) {
      values[a] ??= read(items[a] as Item, scope);
      values[b] ??= read(items[b] as Item, scope);
      const [x, y] = [values[a], values[b]];
      if (x !== y) return x === undefined || (y !== undefined && x < y) ? -sign : sign;
    }
    return 0;
  };
  return [...items.keys()].sort(compare).map((index) => items[index] as Item);
}

/** Shuffles in place, as far as the first `count` places. */
export function shuffle<T>(rows: T[], count = rows.length): T[] {
  for (let index = 0; index < Math.min(count, rows.length); index++) {
    const other = index + Math.floor(Math.random() * (rows.length - index));
    [rows[index], rows[other]] = [rows[other] as T, rows[index] as T];
  }
  return rows;
}

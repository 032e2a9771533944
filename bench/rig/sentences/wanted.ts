// Whether a library item is the one that a row describes. bench/sentences/README.md lists the fields.
import anyAscii from 'any-ascii';
import { ancestorOf, DAY_MS, mediaTypeOf, peopleOf } from '../../../emby-mcp/src/demo/emby/library/item.ts';

const RECENT_MS = 30 * DAY_MS;

/** Nobody says "- 2011 Remaster" or "(feat. ...)". */
export const withoutSuffix = (name) => name?.replace(/\s+(- |[([]).*/, '');

const plain = (name) => anyAscii(name).toLowerCase().replace(/\W/g, '') || name;
const seriesOf = (item) => ancestorOf(item, 'Series');
/** Episodes take genres and the like from their series. */
const inherited = (field) => (item) => item[field] ?? seriesOf(item)?.[field];
const isBook = (item) => ancestorOf(item, 'CollectionFolder')?.collectionType === 'audiobooks';
const releaseNames = (name) => name && [name, withoutSuffix(name)];

/** Fields that hold names, each with the names that an item has there. */
const NAMES = {
  id: (item) => [item.id, seriesOf(item)?.id],
  type: (item) => [isBook(item) ? 'Book' : item.type],
  film: (item) => item.type === 'Movie' && [item.name],
  series: (item) => [seriesOf(item)?.name],
  episodeTitle: (item) => item.type === 'Episode' && [item.name],
  track: (item) => mediaTypeOf(item) === 'Audio' && releaseNames(item.name),
  album: (item) => releaseNames(item.album),
  artist: (item) => [item.artists, item.albumArtist].flat(),
  book: (item) => isBook(item) && [item.album],
  genre: inherited('genres'),
  tag: inherited('tags'),
  studio: inherited('studios'),
  person: peopleOf,
};

const TESTS = {
  season: (season, item) => item.season === season,
  episode: (number, item) => item.number === number,
  year: (year, item) => item.year === year,
  since: (year, item) => item.year >= year,
  until: (year, item) => item.year <= year,
  maxMinutes: (minutes, item) => item.minutes <= minutes,
  recent: (is, item) => item.created > Date.now() - RECENT_MS === is,
  watched: (is, item, house) => house.userData(item).played === is,
  favourite: (is, item, house) => house.userData(item).favorite === is,
};

/** A house's items by name, for each field, made when first needed. */
export function nameIndex(items, lists) {
  const indexes = new Map();
  const build = (pairs) => {
    const index = new Map();
    for (const [name, item] of pairs) {
      const key = plain(name);
      index.set(key, (index.get(key) ?? new Set()).add(item.id));
    }
    return index;
  };
  const pairsOf = (field) =>
    field === 'list'
      ? lists.flatMap(({ name, members }) => members.map((item) => [name, item]))
      : items.flatMap((item) => (NAMES[field](item) || []).filter(Boolean).map((name) => [name, item]));
  return (field, name) => {
    if (!indexes.has(field)) indexes.set(field, build(pairsOf(field)));
    return indexes.get(field).get(plain(name)) ?? new Set();
  };
}

/** Those of `items`, by default the whole library, that fit. Every field must hold, and a list means any of them. */
export function fitting(wanted, house, items) {
  if (Array.isArray(wanted)) return [...new Set(wanted.flatMap((each) => fitting(each, house, items)))];
  return Object.entries(wanted).reduce((kept, [field, value]) => {
    const values = [value].flat();
    if (TESTS[field])
      return (kept ?? house.playable).filter((item) => values.some((each) => TESTS[field](each, item, house)));
    if (field === 'not') return (kept ?? house.playable).filter((item) => !fits(value, item, house));
    const named = values.map((name) => house.idsNamed(field, name));
    if (!kept) return named.flatMap((ids) => [...ids].map(house.item));
    return kept.filter(({ id }) => named.some((ids) => ids.has(id)));
  }, items);
}

export const fits = (wanted, item, house) => fitting(wanted, house, [item]).length > 0;

export function describe(item) {
  if (item.type === 'Episode') return `${seriesOf(item).name} ${item.season}x${item.number}`;
  return `${item.type} ${item.name} (${item.artists?.[0] ?? item.year})`;
}

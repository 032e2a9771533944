import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type Field, visibleItems } from '../emby/item-queries.ts';
import { type ItemType, isItemId } from '../emby/item-types.ts';
import { Failure } from '../runtime/failure.ts';
import { firstOfEach } from '../runtime/lists.ts';
import { findTitles } from '../search/find-titles.ts';
import type { TitleIndex } from '../search/sync/title-index.ts';
import { narrowSeries, readRivalSeries } from './episodes.ts';
import { Visibility } from './visibility.ts';

const MAX_LISTED = 5;

/** A title with what tells it from its namesakes. */
export function fullName(item: Item): string {
  if (item.type === 'MusicArtist') return item.title;
  if (item.artists[0] !== undefined) return `${item.title} by ${item.artists[0]}`;
  if (item.seriesName !== undefined) return `${item.title} from ${item.seriesName}`;
  return item.year === undefined ? item.title : `${item.title} ${item.year}`;
}

/** What copies of one work share. They are not worth a question, which no words could answer. */
export function workOf(item: Item): string {
  return item.year === undefined ? item.id : `${item.type} ${fullName(item)} ${item.parentNumber} ${item.number}`;
}

export function copiesAmong(items: readonly Item[], item: Item): Item[] {
  return items.filter((other) => other.id !== item.id && workOf(other) === workOf(item));
}

export const withoutCopies = (items: readonly Item[]): Item[] => firstOfEach(items, workOf);

function listWithIds(items: readonly Item[]): string {
  return items
    .slice(0, MAX_LISTED)
    .map((item) => `${fullName(item)} (${item.type}, id ${item.id})`)
    .join('; ');
}

/** The items with these ids, in order. An id that the viewer may not see fails exactly as one that does not exist. */
export async function requireItems(viewer: Viewer, ids: readonly string[], fields?: readonly Field[]): Promise<Item[]> {
  const items = await visibleItems(viewer.emby, ids, { fields });
  const found = new Set(items.map(({ id }) => id));
  const missing = ids.filter((id) => !found.has(id));
  if (missing.length === 0) return items;
  const listed = missing.slice(0, MAX_LISTED).join(', ');
  throw new Failure('not_found', `No item has the id ${listed}. Get ids from search_for_item.`);
}

/** How many more times than its namesakes a title must have been played to be the one that is meant. */
const FAR_MORE_PLAYED = { times: 3, atLeast: 3 };

/** Among namesakes, those that the viewer has begun, marked as a favourite or played far more often. */
export async function preferredBy(viewer: Viewer, equals: readonly Item[]): Promise<readonly Item[]> {
  if (equals.length < 2) return equals;
  const ids = equals.map(({ id }) => id);
  const [theirs] = await Promise.all([Visibility.of(viewer).rows(ids, ['history']), readRivalSeries(viewer, equals)]);
  const [most = 0, second = 0] = theirs.map(({ playCount = 0 }) => playCount).sort((a, b) => b - a);
  const isFarAhead = most >= Math.max(FAR_MORE_PLAYED.atLeast, second * FAR_MORE_PLAYED.times);
  const favoured = [
    theirs.filter(({ positionMs }) => positionMs > 0),
    theirs.filter(({ favorite }) => favorite),
    theirs.filter(({ playCount }) => isFarAhead && playCount === most),
  ].find((items) => items.length > 0);
  return narrowSeries(viewer, favoured ? equals.filter(({ id }) => favoured.some((item) => item.id === id)) : equals);
}

interface Wanted {
  /** Whose history settles namesakes, if not the viewer's. */
  readonly watcher?: Viewer;
  /** What to call it in an error: "series", "item". */
  readonly noun: string;
  readonly types?: readonly ItemType[];
  /** Set for an argument meant for names, where "24" is more likely a title than an id. */
  readonly titleFirst?: boolean;
}

/** One item by id or spoken name, for reading. Digits are an id only if that item is of a wanted type. */
export async function findOne(index: TitleIndex, viewer: Viewer, nameOrId: string, wanted: Wanted): Promise<Item> {
  const { noun, types, titleFirst, watcher = viewer } = wanted;
  const [byId] = isItemId(nameOrId) ? await visibleItems(viewer.emby, [nameOrId], { types, fields: ['genres'] }) : [];
  if (byId && !titleFirst) return byId;
  const found = await findTitles(index, viewer, {
    spoken: nameOrId,
    filter: { types },
    isImpersonal: watcher !== viewer,
  });
  // An id that has gone must not be read aloud as a title: 10 is not "Ten".
  const isStrayId = !titleFirst && /^\d+$/.test(nameOrId) && found.items[0]?.title !== nameOrId;
  if (!found.confident || isStrayId) {
    if (byId) return byId;
    const advice = found.items.length > 0 ? `Nearest: ${listWithIds(found.items)}.` : 'Try search_for_item.';
    throw new Failure('not_found', `No ${noun} matches "${nameOrId}". ${advice}`);
  }
  const equals = withoutCopies(await preferredBy(watcher, found.equals));
  if (equals[0] && equals.length === 1) return equals[0];
  throw new Failure('ambiguous', `"${nameOrId}" fits several. Add the year or give the id: ${listWithIds(equals)}.`);
}

import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type Field, type ItemFilter, type Order, queryItems, visibleItems } from '../emby/item-queries.ts';
import { foldText } from '../language/fold.ts';
import { tolerate } from '../runtime/failure.ts';
import { resolutionOf } from './care/picture.ts';
import { reordered } from './ordering.ts';

const PAGE_SIZE = 500;
const MAX_MATCHES = 1000;
const ANSWER_RESERVE_MS = 1000;
/** The widest films have a little more than this share of their standard's lines. */
const LEAST_HEIGHT = 0.6;

/** What Emby cannot filter by, so that each row has to be tested here. */
export interface RowConditions {
  /** In the overview or the lyrics. */
  readonly phrase?: string;
  readonly minRunTimeMs?: number;
  readonly maxRunTimeMs?: number;
  readonly minResolution?: number;
  readonly addedSince?: number;
}

export const hasConditions = (conditions: RowConditions): boolean =>
  Object.values(conditions).some((value) => value !== undefined);

/** Media streams hold the lyrics and the picture's size, and are too heavy to read for anything else. */
function fieldsFor({ phrase, minResolution }: RowConditions, { types }: ItemFilter): Field[] {
  const needsStreams = minResolution !== undefined || (phrase !== undefined && (!types || types.includes('Audio')));
  return [
    'added',
    ...(phrase === undefined ? [] : ['summary' as const]),
    ...(needsStreams ? ['streams' as const] : []),
  ];
}

function meeting(conditions: RowConditions, items: readonly Item[]): Item[] {
  const { phrase, minRunTimeMs, maxRunTimeMs, minResolution, addedSince } = conditions;
  const wanted = foldText(phrase ?? '');
  const mentions = (text: string | undefined): boolean => text !== undefined && foldText(text).includes(wanted);
  const isWithin = (value: number | undefined, least?: number, most?: number): boolean =>
    (least ?? most) === undefined || (!!value && value >= (least ?? 0) && value <= (most ?? Infinity));
  return items.filter(
    ({ runTimeMs, addedAt, overview, streams }) =>
      isWithin(runTimeMs, minRunTimeMs, maxRunTimeMs) &&
      isWithin(addedAt, addedSince) &&
      isWithin(resolutionOf(streams.find(({ kind }) => kind === 'Video')), minResolution) &&
      (phrase === undefined || mentions(overview) || streams.some(({ lyrics }) => mentions(lyrics))),
  );
}

export async function keepMeeting(
  { emby }: Viewer,
  conditions: RowConditions,
  items: readonly Item[],
): Promise<Item[]> {
  const ids = items.map(({ id }) => id);
  return meeting(conditions, await visibleItems(emby, ids, { fields: fieldsFor(conditions, {}) }));
}

/** Reads through the filtered library for as long as there is time. A random draw stops once it has `drawSize` rows. */
export async function scanFor(
  viewer: Viewer,
  conditions: RowConditions,
  filter: ItemFilter,
  order: Order,
  drawSize: number,
): Promise<{ items: Item[]; complete: boolean }> {
  const { emby } = viewer;
  const { addedSince, minResolution } = conditions;
  const minHeight = minResolution && Math.floor(minResolution * LEAST_HEIGHT);
  const query = { ...filter, minHeight, fields: fieldsFor(conditions, filter), limit: PAGE_SIZE };
  if (order === 'random' && addedSince === undefined) {
    const drawn = (await queryItems(emby, { ...query, order })).items;
    const items = meeting(conditions, drawn);
    if (drawn.length < PAGE_SIZE || items.length >= drawSize) return { items, complete: drawn.length < PAGE_SIZE };
  }
  // Newest first, the scan can end at the first row that is too old. A random order cannot be paged.
  const readOrder = addedSince !== undefined ? 'added' : order === 'random' ? 'title' : order;
  const items: Item[] = [];
  let complete = false;
  for (let start = 0; !complete && items.length < MAX_MATCHES; start += PAGE_SIZE) {
    const reading = emby.deadline.within(emby.deadline.remainingMs - ANSWER_RESERVE_MS, (deadline) =>
      queryItems(emby.until(deadline), { ...query, order: readOrder, start }),
    );
    const page = await (start === 0 ? reading : reading.catch(tolerate('emby_too_slow')));
    if (!page) break;
    items.push(...meeting(conditions, page.items));
    complete = page.items.length < PAGE_SIZE || (page.items.at(-1)?.addedAt ?? Infinity) < (addedSince ?? 0);
  }
  return { items: readOrder === order ? items : await reordered(viewer, items, order), complete };
}

import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type Field, type ItemFilter, type Order, queryItems } from '../emby/item-queries.ts';
import { startEarly } from '../runtime/deadline.ts';
import { tolerate } from '../runtime/failure.ts';

/** How long rows that have arrived wait for their count. */
const COUNT_PATIENCE_MS = 400;

interface PageQuery extends ItemFilter {
  readonly order: Order;
  readonly start: number;
  readonly limit: number;
  readonly fields?: readonly Field[];
}

/** A page and the size of the whole. A count can take a NAS seconds, so `total` may be only what the rows prove. */
export async function readCountedPage(
  { emby }: Viewer,
  { order, start, limit, ...filter }: PageQuery,
  needsCount = false,
): Promise<{ items: Item[]; total: number; isCounted: boolean }> {
  // The row past the page says whether there is more.
  const reading = queryItems(emby, { ...filter, order, start, limit: limit + 1 });
  const counting = startEarly(queryItems(emby, { ...filter, limit: 1, counted: true }));
  const rows = (await reading).items;
  const items = rows.slice(0, limit);
  const proven = start + rows.length;
  if (rows.length <= limit && (rows.length > 0 || start === 0)) return { items, total: proven, isCounted: true };
  const counted = await (needsCount
    ? counting
    : emby.deadline.within(COUNT_PATIENCE_MS, (brief) => brief.race(counting)).catch(tolerate()));
  // Emby can report 0 beside a full page.
  const total = Math.max(counted?.total ?? 0, proven);
  return { items, total, isCounted: total === counted?.total || rows.length === 0 };
}

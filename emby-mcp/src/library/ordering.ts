import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type Order, visibleItems } from '../emby/item-queries.ts';

export function shuffled<T>(values: readonly T[]): T[] {
  return values
    .map((value) => ({ value, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ value }) => value);
}

const HIGHEST_FIRST: Partial<Record<Order, (item: Item) => number | undefined>> = {
  added: (item) => item.addedAt,
  year: (item) => item.year,
  rating: (item) => item.communityRating,
  lastPlayed: (item) => item.lastPlayedAt,
};

/** Sorts rows that Emby did not, reading them again for the fields to sort by. */
export async function reordered({ emby }: Viewer, items: readonly Item[], order: Order): Promise<Item[]> {
  if (order === 'random') return shuffled(items);
  const key = HIGHEST_FIRST[order];
  if (!key) return items.toSorted((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
  const ids = items.map(({ id }) => id);
  const full = await visibleItems(emby, ids, { fields: ['added', 'ratings', 'history', 'summary'] });
  return full.sort((a, b) => (key(b) ?? 0) - (key(a) ?? 0));
}

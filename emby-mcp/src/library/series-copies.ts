import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { visibleItems } from '../emby/item-queries.ts';
import { listRelated } from '../emby/lists.ts';
import { findTitles } from '../search/find-titles.ts';
import type { TitleIndex } from '../search/sync/title-index.ts';
import { mainRun } from './episodes.ts';
import { copiesAmong } from './lookup.ts';

/** The ids of a series and of its copies in other libraries, as far as both users see them. */
export async function findCopyIds(index: TitleIndex, caller: Viewer, watcher: Viewer, series: Item): Promise<string[]> {
  if (series.year === undefined) return [series.id];
  const { items } = await findTitles(index, caller, { spoken: series.title, filter: { types: ['Series'] } });
  const ids = copiesAmong(items, series).map(({ id }) => id);
  const shared = watcher === caller ? ids : (await visibleItems(watcher.emby, ids)).map(({ id }) => id);
  return [series.id, ...shared];
}

/** The seasons of every copy, in order. A season that is in two copies is listed for each. */
export async function readSeasons({ emby }: Viewer, seriesIds: readonly string[]): Promise<Item[]> {
  const lists = await Promise.all(seriesIds.map((id) => listRelated(emby, 'seasons', id)));
  const seasons = lists.flatMap(({ items }) => items);
  return lists.length > 1 ? seasons.sort((a, b) => (a.number ?? 0) - (b.number ?? 0)) : seasons;
}

export const countUnplayed = (episodes: readonly Item[]): number => episodes.filter(({ played }) => !played).length;

/** How many are still to watch, without specials and extras. */
export const episodesLeft = (episodes: readonly Item[]): number => countUnplayed(mainRun(episodes));

import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type ItemFilter, queryItems, visibleItems } from '../emby/item-queries.ts';
import { listRelated } from '../emby/lists.ts';
import { readSeriesPart } from '../language/values.ts';
import { findTitles } from '../search/find-titles.ts';
import { sameName } from '../search/scoring/names.ts';
import type { TitleIndex } from '../search/sync/title-index.ts';
import { idsOf } from './lists.ts';

const MAX_NAMESAKES = 5;
const MAX_SEARCHED = 1000;

/** Seasons are not in the title index: they are found through their series, or by Emby's search for their own name. */
export async function findSeasons(
  index: TitleIndex,
  viewer: Viewer,
  spoken: string,
  filter: ItemFilter,
): Promise<{ items: Item[]; confident: boolean; partial: boolean }> {
  const { emby } = viewer;
  const { title, season } = readSeriesPart(spoken);
  // Genres and cast belong to the series.
  const { genres, personId, ...ofSeason } = filter;
  const series = await findTitles(index, viewer, { spoken: title, filter: { types: ['Series'], genres, personId } });
  const { partial } = series;
  if (!series.exact) {
    const searched = await queryItems(emby, { ...filter, types: ['Season'], searchTerm: spoken, limit: MAX_SEARCHED });
    const items = searched.items.filter((each) => sameName(each.title, spoken));
    if (items.length > 0 || !series.confident) return { items, confident: items.length === 1, partial };
  }
  const lists = await Promise.all(
    series.equals.slice(0, MAX_NAMESAKES).map(({ id }) => listRelated(emby, 'seasons', id)),
  );
  const wanted = lists.flatMap(({ items }) => items).filter(({ number }) => season === undefined || number === season);
  const items = await visibleItems(emby, idsOf(wanted), { ...ofSeason, types: ['Season'] });
  return { items, confident: items.length > 0 && series.confident && series.equals.length === 1, partial };
}

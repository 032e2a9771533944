import type { Viewer } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import { moodOf } from '../../language/vocabulary.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { findRun } from '../../search/scoring/title-fit.ts';

/** Of titles that share a name, the cartoons or else the others. One with no genres may be either. */
export async function byAnimation(items: readonly Item[], isAnimated: boolean, viewer: Viewer): Promise<Item[]> {
  const { names, near } = moodOf('animation');
  const full = await visibleItems(
    viewer.emby,
    items.map(({ id }) => id),
    { fields: ['genres'] },
  );
  const isAnimation = (genre: string): boolean =>
    [...names, ...near].some((name) => findRun(Phrase.of(name), Phrase.of(genre)));
  const fitting = full.filter((item) => item.genres.length === 0 || item.genres.some(isAnimation) === isAnimated);
  return items.filter((item) => fitting.some(({ id }) => id === item.id));
}

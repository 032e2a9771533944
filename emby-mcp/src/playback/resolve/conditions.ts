import type { Item } from '../../emby/item.ts';
import type { Field } from '../../emby/item-queries.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { findRun } from '../../search/scoring/title-fit.ts';

/** The parts of a description that Emby cannot filter by. */
export interface Conditions {
  /** All of these are in it. To Emby, several people mean any one of them. */
  readonly coStars?: readonly string[];
  /** None of these is in its title, its artists, its people, its genres or its tags. */
  readonly without?: readonly string[];
}

/** What must be read of an item to check it. */
export function fieldsFor({ coStars, without }: Conditions): Field[] {
  return without ? ['genres', 'tags', 'people'] : coStars ? ['people'] : [];
}

export function meets({ coStars = [], without = [] }: Conditions, item: Item): boolean {
  const { title, seriesName = '', album = '', artists, genres, tags } = item;
  const people = item.people.map(({ name }) => name);
  const isIn = (name: string): boolean =>
    [title, seriesName, album, ...artists, ...people, ...genres, ...tags].some((own) =>
      findRun(Phrase.of(name), Phrase.of(own)),
    );
  return coStars.every((name) => people.includes(name)) && !without.some(isIn);
}

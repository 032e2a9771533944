import type { EpisodeSpan, HeldTitle } from './inventory.ts';

export function groupedBy<T, Key>(values: Iterable<T>, keysOf: (value: T) => readonly Key[]): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    for (const key of keysOf(value)) {
      const group = groups.get(key);
      if (group) group.push(value);
      else groups.set(key, [value]);
    }
  }
  return groups;
}

export const isMatched = ({ providerIds }: HeldTitle): boolean => Object.keys(providerIds).length > 0;

const idsOf = ({ providerIds }: HeldTitle): string[] => Object.entries(providerIds).map((pair) => pair.join(':'));

/** Whether some provider has different ids for them. */
function areToldApart(titles: readonly HeldTitle[]): boolean {
  const providers = new Set(titles.flatMap(({ providerIds }) => Object.keys(providerIds)));
  return new Set(titles.flatMap(idsOf)).size > providers.size;
}

/** Each work with its copies: those that share a provider's id, or a title and year that no provider tells apart. */
export function worksAmong(titles: readonly HeldTitle[]): HeldTitle[][] {
  const works = new Map(titles.map((title) => [title, [title]]));
  const unite = ([first, ...others]: readonly HeldTitle[]): void => {
    const work = (first && works.get(first)) ?? [];
    for (const other of others) {
      const copies = works.get(other) ?? [];
      if (copies === work) continue;
      for (const copy of copies) {
        work.push(copy);
        works.set(copy, work);
      }
    }
  };
  for (const copies of groupedBy(titles, idsOf).values()) unite(copies);
  for (const namesakes of groupedBy(titles, ({ name }) => (name ? [name] : [])).values())
    unite(areToldApart(namesakes) ? namesakes.filter((title) => !isMatched(title)) : namesakes);
  return [...new Set(works.values())];
}

/** The files of one series, in order, with those that hold the same episode together. */
export function episodesAmong<T extends EpisodeSpan>(files: readonly T[]): T[][] {
  const episodes: T[][] = [];
  let reached = { season: -1, last: -1 };
  for (const file of files.toSorted((a, b) => a.season - b.season || a.first - b.first)) {
    // Emby numbers as 0 whatever it cannot place, so those are not copies of each other.
    const overlaps = file.season === reached.season && file.first <= reached.last && file.first > 0;
    if (overlaps) episodes.at(-1)?.push(file);
    else episodes.push([file]);
    reached = { season: file.season, last: overlaps ? Math.max(reached.last, file.last) : file.last };
  }
  return episodes;
}

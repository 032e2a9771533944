import { groupedBy } from './copies.ts';
import type { EpisodeSpan, SeriesEpisodes } from './inventory.ts';

/** A jump this long is a way of numbering, such as 101 for the first episode or a year for a season. */
const LONGEST_GAP = 99;
/** After a season at least this long, one that begins at the very next number is counting on from it. */
const SHORTEST_SEASON = 5;

const range = (first: number, last: number): number[] =>
  last - first < LONGEST_GAP ? Array.from({ length: last - first + 1 }, (_, at) => first + at) : [];

const numbersIn = (spans: readonly EpisodeSpan[] = []): number[] =>
  spans.flatMap(({ first, last }) => [first, ...range(first + 1, last)]);

const ascending = (numbers: Iterable<number>): number[] => [...new Set(numbers)].sort((a, b) => a - b);

/** The numbers that an ascending list passes over, counting on from `before`. */
const skipped = (numbers: readonly number[], before: number): number[] =>
  numbers.flatMap((number, at) => range((numbers[at - 1] ?? before) + 1, number - 1));

/** "E2, E4-E6" */
function asRuns(numbers: readonly number[]): string {
  const firsts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const lasts = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  return firsts.map((first, at) => (first === lasts[at] ? `E${first}` : `E${first}-E${lasts[at]}`)).join(', ');
}

/** What a series lacks, as "S1 E2, E4-E6" or, for a season of unknown length, "S2". Specials are never missed. */
export function gapsIn({ held, absent, excused }: SeriesEpisodes): string[] {
  const bySeason = (spans: readonly EpisodeSpan[]): Map<number, EpisodeSpan[]> =>
    groupedBy(spans, ({ season }) => (season > 0 ? [season] : []));
  const [have, lack, excuse] = [bySeason(held), bySeason(absent), bySeason(excused)];
  const heldSeasons = ascending(have.keys());
  const seasons = ascending([...heldSeasons, ...lack.keys(), ...skipped(heldSeasons, heldSeasons[0] ?? 0)]);
  return seasons.flatMap((season) => {
    if (!have.has(season) && !lack.has(season)) return excuse.has(season) ? [] : [`S${season}`];
    const numbers = ascending(numbersIn(have.get(season)));
    const previous = ascending(numbersIn(have.get(season - 1))).at(-1) ?? 0;
    const countsOn = previous >= SHORTEST_SEASON && numbers[0] === previous + 1;
    const accounted = new Set([...numbers, ...numbersIn(excuse.get(season))]);
    const missing = ascending([...skipped(numbers, countsOn ? previous : 0), ...numbersIn(lack.get(season))]).filter(
      (number) => number > 0 && !accounted.has(number),
    );
    return missing.length > 0 ? [`S${season} ${asRuns(missing)}`] : [];
  });
}

import { cutWeak } from '../scoring/cut.ts';
import { Phrase } from '../scoring/phrase.ts';
import { isUnmarked, type Spoken, type TitleReading, textOf } from '../scoring/readings.ts';
import { isReworked } from '../scoring/title-forms.ts';
import { type Fit, TitleRequest } from '../scoring/title-request.ts';
import type { RowFilter } from './scan.ts';
import { type Probe, rowsCredited, rowsNamed, shortlist } from './shortlist.ts';
import type { TitleEntry, TitleSegment } from './title-segment.ts';

export interface ProposeOptions extends RowFilter {
  /** An artist or a series, named apart from the title. */
  credit?: string;
  limit: number;
}

/** Rows scored in full for the request as a whole, and for each other reading of it. */
const SHORTLIST = { whole: 80, other: 30 };
const MAX_HOLDERS = 8;
const MAX_PROBES = 4;
/** A row that shares less than this part of the grams that a good fit does would be cut anyway. */
const MIN_OVERLAP_BESIDE_FIT = 0.6;

/** Each word, and also without its s in case that is a possessive. */
const withOwners = (words: readonly string[]): string[] =>
  words.flatMap((word) => (word.endsWith('s') ? [word, word.slice(0, -1)] : word));

function probeFor({ title, credit, years }: TitleReading, named: Phrase | undefined): Probe {
  const apart = named ?? credit;
  return { title, year: years?.[0], creditWords: apart?.terms ?? withOwners(title.terms), creditInTitle: !apart };
}

const fitOf = (request: TitleRequest, entry: TitleEntry, named?: Phrase): Fit =>
  request.fit({ ...entry, credits: entry.credit ? [entry.credit] : [] }, named);

/** The ids worth fetching for a request, best first. */
export function propose(segments: readonly TitleSegment[], spoken: Spoken, options: ProposeOptions): number[] {
  const request = new TitleRequest(spoken);
  const named = options.credit ? Phrase.of(options.credit) : undefined;
  const scored = new Map<number, { entry: TitleEntry; fit: Fit }>();
  let leastOverlap = 0;
  const probed = request.readings.filter((reading) => !isUnmarked(reading)).slice(0, MAX_PROBES);
  for (const [index, reading] of probed.entries()) {
    const length = index === 0 ? SHORTLIST.whole : SHORTLIST.other;
    const lengths = { holders: index === 0 ? Math.max(options.limit, length) : length, alikes: length };
    const { holders, alikes } = shortlist(segments, probeFor(reading, named), options, lengths);
    for (const [place, { segment, row, score }] of [...holders, ...alikes].entries()) {
      if (place >= holders.length && score < leastOverlap) break;
      const entry = segment.entryAt(row);
      const fit = scored.get(entry.id)?.fit ?? fitOf(request, entry, named);
      scored.set(entry.id, { entry, fit });
      if (fit.whole && fit.grade !== 'loose' && fit.reading === reading)
        leastOverlap = Math.max(leastOverlap, MIN_OVERLAP_BESIDE_FIT * Math.min(1, score));
    }
  }

  const sorted = [...scored.values()].sort(
    (a, b) => b.fit.score - a.fit.score || Number(isReworked(a.entry.title)) - Number(isReworked(b.entry.title)),
  );
  return cutWeak(sorted)
    .slice(0, options.limit)
    .map(({ entry }) => entry.id);
}

/**
 * The ids of titles that are one end of the request, where the other end may be a name: the row's own credit or, for a
 * row without one, a cast member, which only Emby knows.
 */
export function proposeBesideName(
  segments: readonly TitleSegment[],
  spoken: Spoken,
  options: ProposeOptions,
): number[] {
  const request = new TitleRequest(spoken);
  const titles = request.readings.filter(isUnmarked).map(({ title }) => title);
  if (titles.length === 0) return [];
  return rowsNamed(segments, titles, withOwners(Phrase.of(textOf(spoken)).terms), options, SHORTLIST.whole)
    .map(({ segment, row }) => segment.entryAt(row))
    .filter((entry) => !entry.credit || fitOf(request, entry).grade !== 'loose')
    .slice(0, options.limit)
    .map(({ id }) => id);
}

/** What rows are wanted for: having much in common with some words, or having just this artist or series. */
export type AlikeQuery = { readonly limit: number } & ({ readonly words: Phrase } | { readonly credit: Phrase });

export function rowsAlike(segments: readonly TitleSegment[], alike: AlikeQuery, filter: RowFilter): TitleEntry[] {
  const { limit } = alike;
  const hits =
    'credit' in alike
      ? rowsCredited(segments, alike.credit, filter, limit)
      : Object.values(
          shortlist(segments, probeFor({ title: alike.words }, undefined), filter, {
            holders: MAX_HOLDERS,
            alikes: limit,
          }),
        ).flat();
  return hits.map(({ segment, row }) => segment.entryAt(row));
}

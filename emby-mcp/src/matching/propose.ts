import { cutWeak } from './cut.ts';
import { Phrase } from './phrase.ts';
import type { Reading } from './readings.ts';
import { Request } from './request.ts';
import { type Probe, type RowFilter, shortlist } from './shortlist.ts';
import { isReworked } from './title-forms.ts';
import type { TitleEntry, TitleSegment } from './title-segment.ts';

export interface ProposeOptions extends RowFilter {
  /** An artist or a series, named apart from the title. */
  credit?: string;
  limit: number;
}

/** Rows scored in full for the request as a whole, and for each other reading of it. */
const SHORTLIST = { whole: 80, other: 25 };
const MAX_PROBES = 4;

/** Each word, and also without its s in case that is a possessive. */
const withOwners = (words: readonly string[]): string[] =>
  words.flatMap((word) => (word.endsWith('s') ? [word, word.slice(0, -1)] : word));

function probeFor({ title, credit, years }: Reading, named: Phrase | undefined): Probe {
  const apart = named ?? credit;
  return { title, year: years?.[0], creditWords: apart?.terms ?? withOwners(title.terms), creditInTitle: !apart };
}

/** The ids worth fetching for a request, best first. */
export function propose(segments: readonly TitleSegment[], spoken: string, options: ProposeOptions): number[] {
  const request = new Request(spoken);
  const named = options.credit ? Phrase.of(options.credit) : undefined;
  const entries = new Map<number, TitleEntry>();
  const probed = request.readings.filter(({ credit, link }) => !credit || link).slice(0, MAX_PROBES);
  for (const [index, reading] of probed.entries()) {
    const length = Math.max(options.limit, index === 0 ? SHORTLIST.whole : SHORTLIST.other);
    for (const entry of shortlist(segments, probeFor(reading, named), options, length)) entries.set(entry.id, entry);
  }

  const sorted = [...entries.values()]
    .map((entry) => ({ entry, fit: request.fit({ ...entry, credits: entry.credit ? [entry.credit] : [] }, named) }))
    .sort((a, b) => b.fit.score - a.fit.score || Number(isReworked(a.entry.title)) - Number(isReworked(b.entry.title)));
  return cutWeak(sorted)
    .slice(0, options.limit)
    .map(({ entry }) => entry.id);
}

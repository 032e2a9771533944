import { cutWeak, type Fit, Request } from './fit.ts';
import { Phrase } from './phrase.ts';
import type { Reading } from './readings.ts';
import { type Probe, type RowFilter, shortlist } from './shortlist.ts';
import { isReworked } from './title-forms.ts';
import type { TitleEntry, TitleSegment } from './title-segment.ts';

export interface ProposeOptions extends RowFilter {
  /** An artist or a series, named apart from the title. */
  credit?: string;
  limit: number;
}

/** Rows scored in full for the request as a whole, and for each other reading of it. */
const SHORTLIST = { whole: 60, other: 25 };
const MAX_PROBES = 4;
/** How much of a row's score hangs on a credit that was named apart. */
const CREDIT_SHARE = 0.2;

function probeFor({ title, credit, year }: Reading, named: Phrase | undefined): Probe {
  const apart = named ?? credit;
  return { title, year, creditWords: (apart ?? title).terms, creditInTitle: !apart };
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

  const fitOf = ({ credit, ...entry }: TitleEntry): Fit => {
    const fit = request.fit(credit ? { ...entry, credits: [credit] } : entry, true);
    if (!named) return fit;
    const { score } = request.creditLikeness(named, credit ? [credit] : []);
    return { ...fit, score: fit.score * (1 - CREDIT_SHARE * (1 - score)) };
  };
  const sorted = [...entries.values()]
    .map((entry) => ({ entry, fit: fitOf(entry) }))
    .sort((a, b) => b.fit.score - a.fit.score || Number(isReworked(a.entry.title)) - Number(isReworked(b.entry.title)));
  return cutWeak(sorted)
    .slice(0, options.limit)
    .map(({ entry }) => entry.id);
}

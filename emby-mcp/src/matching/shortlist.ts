import { addTitleGrams, BUCKETS, creditGram } from './grams.ts';
import type { Phrase } from './phrase.ts';
import { SEGMENT_ROWS, type TitleEntry, type TitleSegment } from './title-segment.ts';

export interface RowFilter {
  /** A bit for each wanted kind. */
  kinds?: number;
  years?: readonly number[];
  accept?: (id: number) => boolean;
}

export interface Probe {
  title: Phrase;
  /** Words that may be the artist's or the series'. */
  creditWords: readonly string[];
  /** The credit's words are among those of `title`, so they explain part of it. */
  creditInTitle: boolean;
  year?: number | undefined;
}

const KINDS = 16;
const ALL_KINDS = 2 ** KINDS - 1;
/** A row's total holds its title grams in the low byte and the letters of its credit in the high byte. */
const CREDIT_UNIT = 0x100;
const MAX_COUNT = 0xff;
const GRAMS_PER_LETTER = 1.5;
/** How much an unspoken gram of the title counts against it, beside a spoken gram that it lacks. */
const UNSPOKEN_WEIGHT = 0.4;
const MIN_OVERLAP = 0.15;
const BONUS = { credit: 0.3, year: 0.05 };
/** Each row of a kind scores this much less than the last, so that a crowd of songs cannot hide a film of that name. */
const CROWDING = 1e-9;

interface Hit {
  segment: TitleSegment;
  row: number;
  score: number;
}

/** The rows that share the most grams with a probe, best first: a cheap first pass before real scoring. */
export function shortlist(
  segments: readonly TitleSegment[],
  probe: Probe,
  filter: RowFilter,
  length: number,
): TitleEntry[] {
  const weights = new Uint16Array(BUCKETS);
  const grams = [...addTitleGrams(new Set(), probe.title)].slice(0, MAX_COUNT);
  for (const gram of grams) weights[gram] = 1;
  const wanted = new Set(grams);
  let creditLetters = 0;
  for (const word of probe.creditWords) {
    if (creditLetters + word.length > MAX_COUNT) break;
    creditLetters += word.length;
    wanted.add(creditGram(word));
    weights[creditGram(word)] = word.length * CREDIT_UNIT;
  }

  const buckets = [...wanted];
  const kindMask = (filter.kinds ?? ALL_KINDS) & ALL_KINDS;
  const years = filter.years && new Set(filter.years);
  const totals = new Uint16Array(SEGMENT_ROWS);
  const best = (hits: Hit[]): Hit[] => hits.sort((a, b) => b.score - a.score).slice(0, length);
  const minShared = Math.ceil(grams.length * MIN_OVERLAP);
  let hits: Hit[] = [];
  let floor = 0;
  const crowds = new Uint32Array(KINDS);
  for (const segment of segments) {
    segment.tally(buckets, weights, totals.fill(0));
    const { rows, kinds, sizes } = segment;
    for (let row = 0; row < rows; row++) {
      const total = totals[row] ?? 0;
      if (total < minShared) continue;
      const shared = total & MAX_COUNT;
      const kind = kinds[row] ?? 0;
      if (shared === 0 || !((kindMask >>> kind) & 1)) continue;
      const credited = total >>> 8;
      const unspoken = Math.max(0, (sizes[row] ?? 0) - shared);
      const explained = probe.creditInTitle && unspoken <= shared ? credited * GRAMS_PER_LETTER : 0;
      let score = Math.min(grams.length, shared + explained) / (grams.length + UNSPOKEN_WEIGHT * unspoken);
      if (credited > 0 && !probe.creditInTitle) score *= 1 + (BONUS.credit * credited) / creditLetters;
      if (segment.years[row] === probe.year) score += BONUS.year;
      score -= CROWDING * (crowds[kind] ?? 0);
      if (score <= floor || years?.has(segment.years[row] ?? 0) === false) continue;
      if (filter.accept?.(segment.ids[row] ?? 0) === false) continue;
      crowds[kind] = (crowds[kind] ?? 0) + 1;
      if (hits.push({ segment, row, score }) < length * 2) continue;
      hits = best(hits);
      floor = hits.at(-1)?.score ?? 0;
    }
  }
  return best(hits).map(({ segment, row }) => segment.entryAt(row));
}

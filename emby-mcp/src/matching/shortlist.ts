import { addTitleGrams, creditGram, nameGrams, wordGrams } from './grams.ts';
import type { Phrase } from './phrase.ts';
import { SEGMENT_ROWS, type TitleSegment } from './title-segment.ts';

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

export interface Hit {
  segment: TitleSegment;
  row: number;
  /** About the share of their grams that the row and the probe have in common. */
  score: number;
}

const KINDS = 16;
const ALL_KINDS = 2 ** KINDS - 1;
/** A row's total has a byte for each count: its runs, the letters of its credit, and its whole words or names. */
const SHIFT = { credit: 8, whole: 16 };
const MAX_COUNT = 0xff;
const GRAMS_PER_LETTER = 1.5;
/** How much an unspoken gram of the title counts against it, beside a spoken gram that it lacks. */
const UNSPOKEN_WEIGHT = 0.4;
const MIN_OVERLAP = 0.15;
const BONUS = { credit: 0.3, year: 0.05 };
/** Each row of a kind scores this much less than the last, so that a crowd of songs cannot hide a film of that name. */
const CROWDING = 1e-9;

/** Keeps the best so many of the rows that pass a filter. */
class BestRows {
  #hits: Hit[] = [];
  #floor = 0;
  readonly #crowds = new Uint32Array(KINDS);
  readonly #years: ReadonlySet<number> | undefined;

  constructor(
    private readonly filter: RowFilter,
    private readonly length: number,
  ) {
    this.#years = filter.years && new Set(filter.years);
  }

  offer(segment: TitleSegment, row: number, merit: number): void {
    const kind = segment.kinds[row] ?? 0;
    const crowd = this.#crowds[kind] ?? 0;
    const score = merit - CROWDING * crowd;
    if (score <= this.#floor || this.#years?.has(segment.years[row] ?? 0) === false) return;
    if (this.filter.accept?.(segment.ids[row] ?? 0) === false) return;
    this.#crowds[kind] = crowd + 1;
    if (this.#hits.push({ segment, row, score }) < this.length * 2) return;
    this.#hits = this.sorted();
    this.#floor = this.#hits.at(-1)?.score ?? 0;
  }

  sorted(): Hit[] {
    return this.#hits.sort((a, b) => b.score - a.score).slice(0, this.length);
  }
}

/** Visits each row of a wanted kind whose buckets' weights add up to `least` or more. */
function scan(
  segments: readonly TitleSegment[],
  weights: ReadonlyMap<number, number>,
  { kinds: wanted = ALL_KINDS }: RowFilter,
  least: number,
  visit: (segment: TitleSegment, row: number, total: number) => void,
): void {
  const totals = new Int32Array(SEGMENT_ROWS);
  const kindMask = wanted & ALL_KINDS;
  for (const segment of segments) {
    const { rows, kinds } = segment;
    segment.tally(weights, totals.fill(0, 0, rows));
    for (let row = 0; row < rows; row++) {
      const total = totals[row] ?? 0;
      if (total >= least && (kindMask >>> (kinds[row] ?? 0)) & 1) visit(segment, row, total);
    }
  }
}

function weigh(creditWords: readonly string[], wholes: readonly number[]): Map<number, number> {
  const weights = new Map(wholes.map((gram) => [gram, 1 << SHIFT.whole]));
  let letters = 0;
  for (const word of creditWords) {
    letters += word.length;
    if (letters <= MAX_COUNT) weights.set(creditGram(word), word.length << SHIFT.credit);
  }
  return weights;
}

const creditOf = (total: number): number => (total >>> SHIFT.credit) & MAX_COUNT;

/**
 * A cheap first pass before real scoring: the rows that hold every word of the probe, and of the others those that
 * share the most grams with it. Each list is best first, and neither can crowd out the other.
 */
export function shortlist(
  segments: readonly TitleSegment[],
  probe: Probe,
  filter: RowFilter,
  lengths: { holders: number; alikes: number },
): { holders: Hit[]; alikes: Hit[] } {
  const runs = [...addTitleGrams(new Set(), probe.title)].slice(0, MAX_COUNT);
  const words = [...new Set(wordGrams(probe.title))];
  const weights = weigh(probe.creditWords, words);
  for (const run of runs) weights.set(run, 1);
  const creditLetters = probe.creditWords.join('').length;
  const least = Math.ceil(runs.length * MIN_OVERLAP);
  const [holders, alikes] = [new BestRows(filter, lengths.holders), new BestRows(filter, lengths.alikes)];

  scan(segments, weights, filter, least, (segment, row, total) => {
    const holds = total >>> SHIFT.whole === words.length;
    // A short word in the middle of a title shares no run with it.
    const shared = total & MAX_COUNT || Number(holds);
    if (shared === 0) return;
    const credited = creditOf(total);
    const unspoken = Math.max(0, (segment.sizes[row] ?? 0) - shared);
    const explained = probe.creditInTitle && unspoken <= shared ? credited * GRAMS_PER_LETTER : 0;
    let score = Math.min(runs.length, shared + explained) / (runs.length + UNSPOKEN_WEIGHT * unspoken);
    if (credited > 0 && !probe.creditInTitle) score *= 1 + (BONUS.credit * credited) / creditLetters;
    if (segment.years[row] === probe.year) score += BONUS.year;
    (holds ? holders : alikes).offer(segment, row, score);
  });
  return { holders: holders.sorted(), alikes: alikes.sorted() };
}

/** The rows that bear one of the names, those first whose credit has the most of `creditWords`. */
export function rowsNamed(
  segments: readonly TitleSegment[],
  names: readonly Phrase[],
  creditWords: readonly string[],
  filter: RowFilter,
  length: number,
): Hit[] {
  const best = new BestRows(filter, length);
  scan(segments, weigh(creditWords, names.flatMap(nameGrams)), filter, 2 << SHIFT.whole, (segment, row, total) =>
    best.offer(segment, row, 1 + creditOf(total)),
  );
  return best.sorted();
}

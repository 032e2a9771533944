import { Phrase } from '../scoring/phrase.ts';
import { addTitleGrams, creditGram, nameGrams, wordGrams } from './grams.ts';
import { BestRows, type Hit, type RowFilter, Scan, type Visitor } from './scan.ts';
import type { TitleEntry, TitleSegment } from './title-segment.ts';

export interface Probe {
  title: Phrase;
  /** Words that may be the artist's or the series'. */
  creditWords: readonly string[];
  /** The credit's words are among those of `title`, so they explain part of it. */
  creditInTitle: boolean;
  year?: number | undefined;
}

/** A row's total has a byte for each count: its runs, the letters of its credit, its whole words, and its name. */
const SHIFT = { credit: 8, word: 16, name: 24 };
/** The total of a row that is in both buckets of a name. */
const NAMED = 2 << SHIFT.name;
const MAX_COUNT = 0xff;
const GRAMS_PER_LETTER = 1.5;
/** How much an unspoken gram of the title counts against it, beside a spoken gram that it lacks. */
const UNSPOKEN_WEIGHT = 0.4;
const MIN_OVERLAP = 0.15;
const BONUS = { credit: 0.3, year: 0.05, name: 0.1 };
/** How many times longer a list is kept while its scores rest on only some of the grams. */
const FIRST_PASS_FACTOR = 2;

const countOf = (total: number, shift = 0): number => (total >>> shift) & MAX_COUNT;

function weigh(creditWords: readonly string[], names: readonly Phrase[]): Map<number, number> {
  const weights = new Map(names.flatMap(nameGrams).map((gram) => [gram, 1 << SHIFT.name]));
  let letters = 0;
  for (const word of creditWords) {
    letters += word.length;
    if (letters <= MAX_COUNT) weights.set(creditGram(word), word.length << SHIFT.credit);
  }
  return weights;
}

/** Two lists, each best first, so that neither can crowd out the other. */
interface Shortlist {
  /** The rows that hold every word of the probe. */
  holders: Hit[];
  /** Of the others, those that share the most grams with it. */
  alikes: Hit[];
}

/** Scores rows by their totals, and keeps the best. */
class Judge implements Visitor {
  least: number;
  readonly #holders: BestRows;
  readonly #alikes: BestRows;
  readonly #runs: number;
  readonly #words: number;
  /** How many of the probe's runs each one that was looked for stands for. */
  readonly #runWorth: number;
  readonly #creditLetters: number;

  /** `most` is the total of a row that has everything that was looked for. */
  constructor(
    private readonly probe: Probe,
    runs: number,
    most: number,
    filter: RowFilter,
    lengths: Record<keyof Shortlist, number>,
  ) {
    this.#holders = new BestRows(filter, lengths.holders);
    this.#alikes = new BestRows(filter, lengths.alikes);
    this.#runs = runs;
    this.#words = countOf(most, SHIFT.word);
    this.#runWorth = runs / Math.max(1, countOf(most));
    this.least = this.#runsFor(MIN_OVERLAP);
    this.#creditLetters = probe.creditWords.join('').length;
  }

  visit(segment: TitleSegment, row: number, total: number): void {
    const { creditInTitle, year } = this.probe;
    const runs = this.#runs;
    const holds = countOf(total, SHIFT.word) === this.#words;
    // A short word in the middle of a title shares no run with it.
    const shared = countOf(total) * this.#runWorth || Number(holds);
    const credited = countOf(total, SHIFT.credit);
    if (shared === 0 || (shared < runs * MIN_OVERLAP && !holds && credited === 0)) return;
    const unspoken = Math.max(0, (segment.sizes[row] ?? 0) - shared);
    // An estimate from some of the runs may be low, so it rules nothing out.
    const explained = creditInTitle && (unspoken <= shared || this.#runWorth > 1) ? credited * GRAMS_PER_LETTER : 0;
    let score = Math.min(runs, shared + explained) / (runs + UNSPOKEN_WEIGHT * unspoken);
    if (credited > 0 && !creditInTitle) score *= 1 + (BONUS.credit * credited) / this.#creditLetters;
    if (segment.years[row] === year) score += BONUS.year;
    if (holds && total >= NAMED) score += BONUS.name;
    const list = holds ? this.#holders : this.#alikes;
    if (score <= list.floor) return;
    list.offer(segment, row, total, score);
    this.least = Math.max(this.least, this.#runsFor(this.#alikes.floor - (year === undefined ? 0 : BONUS.year)));
  }

  get shortlist(): Shortlist {
    return { holders: this.#holders.sorted(), alikes: this.#alikes.sorted() };
  }

  /** How many runs a row that has nothing else needs for this score. Anything else makes a total larger than that. */
  #runsFor(score: number): number {
    return Math.min(MAX_COUNT, Math.ceil((score * this.#runs) / this.#runWorth));
  }
}

/** A cheap first pass before real scoring. */
export function shortlist(
  segments: readonly TitleSegment[],
  probe: Probe,
  filter: RowFilter,
  lengths: Record<keyof Shortlist, number>,
): Shortlist {
  const runs = [...addTitleGrams(new Set(), probe.title)].slice(0, MAX_COUNT);
  const weights = weigh(probe.creditWords, [probe.title]);
  for (const word of wordGrams(probe.title).slice(0, MAX_COUNT)) weights.set(word, 1 << SHIFT.word);
  for (const run of runs) weights.set(run, 1);
  const scan = new Scan(segments, weights, filter);
  const judge = new Judge(probe, runs.length, scan.most, filter, lengths);
  if (scan.most === scan.mostAtFirst) {
    scan.visitRows(judge);
    return judge.shortlist;
  }
  const longer = { holders: lengths.holders * FIRST_PASS_FACTOR, alikes: lengths.alikes * FIRST_PASS_FACTOR };
  const first = new Judge(probe, runs.length, scan.mostAtFirst, filter, longer);
  scan.visitRows(first);
  for (const hit of Object.values(first.shortlist).flat()) judge.visit(hit.segment, hit.row, scan.completed(hit));
  return judge.shortlist;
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
  new Scan(segments, weigh(creditWords, names), filter).visitRows({
    least: NAMED,
    visit: (segment, row, total) => best.offer(segment, row, total, 1 + countOf(total, SHIFT.credit)),
  });
  return best.sorted();
}

/** Rows whose credit has every word of this one, and now and then another. */
export function rowsCredited(
  segments: readonly TitleSegment[],
  credit: Phrase,
  filter: RowFilter,
  length: number,
): Hit[] {
  const best = new BestRows(filter, length);
  const scan = new Scan(segments, weigh(credit.terms, []), filter);
  scan.visitRows({ least: scan.mostAtFirst, visit: (segment, row, total) => best.offer(segment, row, total, 1) });
  return best.sorted();
}

/** How many rows of these kinds have just this credit. */
export function countCredited(segments: readonly TitleSegment[], credit: Phrase, kinds: number): number {
  const scan = new Scan(segments, weigh(credit.terms, []), { kinds });
  let count = 0;
  scan.visitRows({
    least: scan.mostAtFirst,
    visit: (segment, row) => {
      count += Number(Phrase.of(segment.entryAt(row).credit ?? '').key === credit.key);
    },
  });
  return count;
}

/** Whether a row of these kinds passes `test`, which sees every row of this name and hardly any other. */
export function someRowNamed(
  segments: readonly TitleSegment[],
  name: Phrase,
  kinds: number,
  test: (entry: TitleEntry) => boolean,
): boolean {
  let isFound = false;
  new Scan(segments, weigh([], [name]), { kinds }).visitRows({
    least: NAMED,
    visit: (segment, row) => {
      isFound ||= test(segment.entryAt(row));
    },
  });
  return isFound;
}

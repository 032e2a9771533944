import type { Weighted } from './postings.ts';
import { SEGMENT_ROWS, type TitleSegment } from './title-segment.ts';

export interface RowFilter {
  /** A bit for each wanted kind. */
  kinds?: number;
  years?: readonly number[];
  accept?: (id: number) => boolean;
}

export interface Hit {
  segment: TitleSegment;
  row: number;
  /** The weights of the buckets that it was found in. */
  total: number;
  /** About the share of their grams that the row and the probe have in common. */
  score: number;
}

export interface Visitor {
  /** Rows with a smaller total are passed over. It may rise. */
  readonly least: number;
  visit(segment: TitleSegment, row: number, total: number): void;
}

const KINDS = 16;
export const ALL_KINDS = 2 ** KINDS - 1;
/** Each row of a kind scores this much less than the last, so that a crowd of songs cannot hide a film of that name. */
const CROWDING = 1e-9;
/** A scan takes on no more buckets once it has this many entries to tally, so its cost stops growing with the library. */
const MAX_TALLIED = 200_000;

/** Keeps the best so many of the rows that pass a filter. */
export class BestRows {
  #hits: Hit[] = [];
  /** A row must score more than this to be kept. */
  floor = 0;
  readonly #crowds = new Uint32Array(KINDS);
  readonly #years: ReadonlySet<number> | undefined;

  constructor(
    private readonly filter: RowFilter,
    private readonly length: number,
  ) {
    this.#years = filter.years && new Set(filter.years);
  }

  offer(segment: TitleSegment, row: number, total: number, merit: number): void {
    const kind = segment.kinds[row] ?? 0;
    const crowd = this.#crowds[kind] ?? 0;
    const score = merit - CROWDING * crowd;
    if (score <= this.floor || this.#years?.has(segment.years[row] ?? 0) === false) return;
    if (this.filter.accept?.(segment.ids[row] ?? 0) === false) return;
    this.#crowds[kind] = crowd + 1;
    if (this.#hits.push({ segment, row, total, score }) < this.length * 2) return;
    this.#hits = this.sorted();
    this.floor = this.#hits.at(-1)?.score ?? 0;
  }

  sorted(): Hit[] {
    return this.#hits.sort((a, b) => b.score - a.score).slice(0, this.length);
  }
}

const sum = (buckets: readonly Weighted[]): number => buckets.reduce((total, [, weight]) => total + weight, 0);

/**
 * Finds the rows that are in some buckets. In a large library only the rarest buckets are tallied, which say the most
 * about a row. The others are looked up afterwards, for the few rows that are worth it.
 */
export class Scan {
  /** Working space. Made for each scan, it would hold megabytes until the next collection. */
  static readonly #totals = new Int32Array(SEGMENT_ROWS);
  static readonly #touched = new Uint16Array(SEGMENT_ROWS + 1);

  readonly #segments: readonly TitleSegment[];
  readonly #kinds: number;
  readonly #tallied: Weighted[] = [];
  readonly #deferred: Weighted[] = [];

  constructor(
    segments: readonly TitleSegment[],
    weights: ReadonlyMap<number, number>,
    { kinds = ALL_KINDS }: RowFilter,
  ) {
    this.#kinds = kinds & ALL_KINDS;
    this.#segments = segments.filter(({ kindMask }) => kindMask & kinds);
    for (const { postings } of this.#segments) postings.seal();
    const rarestFirst = [...weights]
      .map((weighted) => ({
        weighted,
        count: this.#segments.reduce((count, { postings }) => count + postings.count(weighted[0]), 0),
      }))
      .sort((a, b) => a.count - b.count);
    let tallied = 0;
    for (const { weighted, count } of rarestFirst) {
      (tallied < MAX_TALLIED ? this.#tallied : this.#deferred).push(weighted);
      tallied += count;
    }
  }

  /** The total of a row that is in every bucket, as `visitRows` gives it. */
  get mostAtFirst(): number {
    return sum(this.#tallied);
  }

  /** The same, once it is completed. */
  get most(): number {
    return this.mostAtFirst + sum(this.#deferred);
  }

  /** Visits the live rows of the wanted kinds that are in a tallied bucket. */
  visitRows(visitor: Visitor): void {
    const [totals, touched] = [Scan.#totals.fill(0), Scan.#touched];
    const wanted = this.#kinds;
    for (const segment of this.#segments) {
      const { kinds } = segment;
      const count = segment.postings.tally(this.#tallied, totals, touched);
      for (let at = 0; at < count; at++) {
        const row = touched[at] ?? 0;
        const total = totals[row] ?? 0;
        if (total >= visitor.least && (wanted >>> (kinds[row] ?? 0)) & 1) visitor.visit(segment, row, total);
        totals[row] = 0;
      }
    }
  }

  /** A visited row's total over all of the buckets. */
  completed({ segment, row, total }: Hit): number {
    return total + segment.postings.totalOf(row, this.#deferred);
  }
}

import { BUCKETS } from './grams.ts';

/** A bucket, and what it adds to the total of each row that is in it. */
export type Weighted = readonly [bucket: number, weight: number];

/** The array or, if that is too short, a copy with room to spare. */
export function withRoom<T extends Uint8Array | Uint16Array>(
  array: T,
  length: number,
  create: (length: number) => T,
): T {
  if (length <= array.length) return array;
  const larger = create(length * 2);
  larger.set(array);
  return larger;
}

function increment(counts: Uint32Array, at: number): void {
  counts[at] = (counts[at] ?? 0) + 1;
}

/** For each bucket, the rows that are in it, in rising order. New rows wait in a log, and are unseen until `seal`. */
export class Postings {
  /** Where in `rows` each bucket starts, and the last one ends. */
  readonly starts = new Uint32Array(BUCKETS + 1);
  rows: Uint16Array = new Uint16Array(0);
  /** Pairs of bucket and row. */
  #log: Uint16Array = new Uint16Array(0);
  #logLength = 0;

  add(row: number, buckets: ReadonlySet<number>): void {
    this.#log = withRoom(this.#log, this.#logLength + buckets.size * 2, (length) => new Uint16Array(length));
    for (const bucket of buckets) {
      this.#log[this.#logLength++] = bucket;
      this.#log[this.#logLength++] = row;
    }
  }

  /** Merges the log into the lists, by a counting sort, and gives them. They are replaced, never changed. */
  seal(): Uint16Array {
    if (this.#logLength === 0) return this.rows;
    const { starts, rows } = this;
    const log = this.#log;
    const cursors = new Uint32Array(BUCKETS);
    for (let at = 0; at < this.#logLength; at += 2) increment(cursors, log[at] ?? 0);
    const merged = new Uint16Array(rows.length + this.#logLength / 2);
    let length = 0;
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      const [start = 0, end = 0, added = 0] = [starts[bucket], starts[bucket + 1], cursors[bucket]];
      starts[bucket] = length;
      for (let at = start; at < end; at++) merged[length++] = rows[at] ?? 0;
      cursors[bucket] = length;
      length += added;
    }
    starts[BUCKETS] = length;
    for (let at = 0; at < this.#logLength; at += 2) {
      const bucket = log[at] ?? 0;
      merged[cursors[bucket] ?? 0] = log[at + 1] ?? 0;
      increment(cursors, bucket);
    }
    this.rows = merged;
    this.#logLength = 0;
    return merged;
  }

  /** Seals, and gives back the room for further rows. */
  finish(): void {
    this.seal();
    this.#log = new Uint16Array(0);
  }

  count(bucket: number): number {
    return (this.starts[bucket + 1] ?? 0) - (this.starts[bucket] ?? 0);
  }

  /** Adds each bucket's weight to its rows' totals, which start at 0. Lists those rows in `touched`, and counts them. */
  tally(buckets: readonly Weighted[], totals: Int32Array, touched: Uint16Array): number {
    const { starts, rows } = this;
    let count = 0;
    for (const [bucket, weight] of buckets) {
      for (let at = starts[bucket] ?? 0, end = starts[bucket + 1] ?? 0; at < end; at++) {
        const row = rows[at] ?? 0;
        const total = totals[row] ?? 0;
        // Written every time and kept only the first, since a branch here would be mispredicted half the time.
        touched[count] = row;
        count += (total - 1) >>> 31;
        totals[row] = total + weight;
      }
    }
    return count;
  }

  /** The total of one row. */
  totalOf(row: number, buckets: readonly Weighted[]): number {
    const { starts, rows } = this;
    let total = 0;
    for (const [bucket, weight] of buckets) {
      const end = starts[bucket + 1] ?? 0;
      let low = starts[bucket] ?? 0;
      for (let high = end; low < high; ) {
        const middle = (low + high) >>> 1;
        if ((rows[middle] ?? 0) < row) low = middle + 1;
        else high = middle;
      }
      if (low < end && rows[low] === row) total += weight;
    }
    return total;
  }
}

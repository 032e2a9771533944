import { Phrase } from '../scoring/phrase.ts';
import type { Spoken } from '../scoring/readings.ts';
import { deriveForms, nameKey } from '../scoring/title-forms.ts';
import { addTitleGrams, creditGram, nameGrams, wordGrams } from './grams.ts';
import { type AlikeQuery, type ProposeOptions, propose, proposeBesideName, rowsAlike } from './propose.ts';
import type { RowFilter } from './scan.ts';
import { countCredited, someRowNamed } from './shortlist.ts';
import { packTexts, SEGMENT_ROWS, type TitleEntry, TitleSegment } from './title-segment.ts';

export type { ProposeOptions, TitleEntry };

/** Raise this whenever the layout changes, or anything that decides a title's grams: folding, forms, hashing. */
export const TITLE_TABLE_FORMAT = 8;
const MAGIC = 0x5449544c;
const HEADER_BYTES = 12;
/** A full segment is rewritten once less than this share of its rows is live. */
const MIN_LIVE_SHARE = 0.7;
const ROWS_PER_STEP = 128;

const isSparse = (segment: TitleSegment): boolean =>
  segment.rows === SEGMENT_ROWS && segment.liveRows < SEGMENT_ROWS * MIN_LIVE_SHARE;

/** Every bucket that an entry is found in, and how many runs its main name has. */
function gramsOf({ title, originalTitle = '', credit }: TitleEntry): { grams: Set<number>; size: number } {
  const grams = new Set<number>();
  let size = 0;
  for (const forms of [deriveForms(title), deriveForms(originalTitle)]) {
    for (const [place, { phrase, kind }] of forms.entries()) {
      addTitleGrams(grams, phrase);
      size ||= grams.size;
      if (kind === 'whole') for (const gram of wordGrams(phrase)) grams.add(gram);
      if (place === 0) for (const gram of nameGrams(phrase)) grams.add(gram);
    }
  }
  if (credit) for (const word of Phrase.of(credit).terms) grams.add(creditGram(word));
  return { grams, size };
}

/**
 * A compact index that proposes which items a request may mean. Titles go into fixed-size segments, so that no change,
 * and no step of compaction, costs more as the library grows.
 */
export class TitleTable {
  #segments: TitleSegment[] = [];

  get size(): number {
    return this.#segments.reduce((size, segment) => size + segment.liveRows, 0);
  }

  /** Whether `compact` would free much memory. */
  get needsCompaction(): boolean {
    return this.#segments.some(isSparse);
  }

  has(id: number): boolean {
    return this.#locate(id) !== undefined;
  }

  get(id: number): TitleEntry | undefined {
    const found = this.#locate(id);
    return found?.segment.entryAt(found.row);
  }

  /** Whether a title or original title of these kinds, less any store suffix, has the same key as the name. */
  hasTitle(name: string, kinds: number): boolean {
    const phrase = Phrase.of(name);
    return someRowNamed(this.#segments, phrase, kinds, ({ title, originalTitle = '' }) =>
      [title, originalTitle].some((text) => nameKey(text) === phrase.key),
    );
  }

  countCredited(name: string, kinds: number): number {
    return countCredited(this.#segments, Phrase.of(name), kinds);
  }

  *ids(): Iterable<number> {
    for (const segment of this.#segments) {
      for (let row = 0; row < segment.rows; row++) if (segment.isLive(row)) yield segment.ids[row] ?? 0;
    }
  }

  /** Adds or replaces an entry, and says whether that changed anything. */
  upsert(entry: TitleEntry): boolean {
    if (entry.id !== entry.id >>> 0 || entry.kind !== (entry.kind & 0xf)) {
      throw new RangeError(`A title needs a 32-bit id and a kind from 0 to 15, not ${entry.id} and ${entry.kind}.`);
    }
    const texts = packTexts(entry);
    const old = this.#locate(entry.id);
    if (old?.segment.holds(old.row, entry, texts)) return false;
    old?.segment.remove(old.row);

    const { grams, size } = gramsOf(entry);
    this.#openSegment().append(entry, texts, grams, size);
    return true;
  }

  /** Says whether the id was there. */
  remove(id: number): boolean {
    const found = this.#locate(id);
    found?.segment.remove(found.row);
    return found !== undefined;
  }

  /** The ids that the words may mean, best first and without the hopeless ones. */
  propose(spoken: Spoken, options: ProposeOptions): number[] {
    return propose(this.#segments, spoken, options);
  }

  /** The ids that the words may mean if they also name an artist, series or cast member, with no "by" or "with". */
  proposeBesideName(spoken: Spoken, options: ProposeOptions): number[] {
    return proposeBesideName(this.#segments, spoken, options);
  }

  /** Rows that have much in common with the words, unranked, for a caller that weighs them itself. */
  alike(query: AlikeQuery, filter: RowFilter): TitleEntry[] {
    return rowsAlike(this.#segments, query, filter);
  }

  /** Moves the live rows out of sparse segments, a few at each step. The table stays usable between steps. */
  *compact(): Generator<void> {
    for (const segment of this.#segments.filter(isSparse)) {
      for (let row = 0; row < segment.rows; row++) {
        if (row % ROWS_PER_STEP === 0) yield;
        if (!segment.isLive(row)) continue;
        const entry = segment.entryAt(row);
        segment.remove(row);
        this.upsert(entry);
      }
      this.#segments = this.#segments.filter((other) => other !== segment);
    }
  }

  /** Chunks to write one after another. They are a snapshot: the table may change while they are being written. */
  serialize(): Uint8Array[] {
    const header = new Uint8Array(Uint32Array.of(MAGIC, TITLE_TABLE_FORMAT, this.#segments.length).buffer);
    return [header, ...this.#segments.flatMap((segment) => segment.serialize())];
  }

  /**
   * Takes on what `serialize` wrote, a segment at each step. Throws if the bytes are of another format, or cut short.
   * They are read in place, so they must start at an even address and not change afterwards.
   */
  *restore(bytes: Uint8Array): Generator<void> {
    let offset = 0;
    const take = (length: number): Uint8Array => {
      if (offset + length > bytes.length) throw new RangeError('The title table is damaged: it ends too soon.');
      offset += length;
      return bytes.subarray(offset - length, offset);
    };
    const [magic, format, segments = 0] = new Uint32Array(new Uint8Array(take(HEADER_BYTES)).buffer);
    if (magic !== MAGIC || format !== TITLE_TABLE_FORMAT) {
      throw new RangeError(`This is not a title table of format ${TITLE_TABLE_FORMAT}.`);
    }
    const restored: TitleSegment[] = [];
    while (restored.length < segments) {
      restored.push(TitleSegment.deserialize(take));
      yield;
    }
    if (offset < bytes.length) throw new RangeError('The title table is damaged: it has bytes left over.');
    this.#segments = restored;
  }

  #locate(id: number): { segment: TitleSegment; row: number } | undefined {
    for (const segment of this.#segments) {
      const row = segment.find(id);
      if (row >= 0) return { segment, row };
    }
    return undefined;
  }

  #openSegment(): TitleSegment {
    const last = this.#segments.at(-1);
    if (last && last.rows < SEGMENT_ROWS) return last;
    const segment = new TitleSegment();
    this.#segments.push(segment);
    return segment;
  }
}

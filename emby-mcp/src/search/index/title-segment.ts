import { Postings, withRoom } from './postings.ts';

export interface TitleEntry {
  /** Emby's id, as an unsigned 32-bit number. */
  id: number;
  /** The owner's type code, from 0 to 15. */
  kind: number;
  title: string;
  originalTitle?: string;
  year?: number;
  /** The first artist, or the series' name. */
  credit?: string;
}

/** Few enough for a row number to fit in 16 bits, and for sealing a segment to take a few milliseconds. */
export const SEGMENT_ROWS = 16_384;
const ROWS_PER_SEAL = SEGMENT_ROWS / 4;
const ID_SLOTS = SEGMENT_ROWS * 2;
/** The kind of a removed row: outside every mask of kinds. */
const REMOVED = 16;
const FIELD_SEPARATOR = '\0';

/** An entry's texts as they are stored. */
export function packTexts({ title, originalTitle = '', credit = '' }: TitleEntry): Buffer {
  const fields = [title, credit, originalTitle === title ? '' : originalTitle];
  return Buffer.from(fields.map((field) => field.replaceAll(FIELD_SEPARATOR, ' ')).join(FIELD_SEPARATOR));
}

/** Up to `SEGMENT_ROWS` titles and the rows that hold each gram, all in typed arrays. */
export class TitleSegment {
  rows = 0;
  liveRows = 0;
  /** A bit for each kind that it has held. */
  kindMask = 0;
  readonly postings = new Postings();
  readonly ids = new Uint32Array(SEGMENT_ROWS);
  readonly kinds = new Uint8Array(SEGMENT_ROWS);
  readonly years = new Uint16Array(SEGMENT_ROWS);
  /** How many grams the row's main name has. */
  readonly sizes = new Uint8Array(SEGMENT_ROWS);
  readonly #textStarts = new Uint32Array(SEGMENT_ROWS + 1);
  /** Open addressing from an id to its row plus one. */
  readonly #idSlots = new Uint16Array(ID_SLOTS);

  #texts: Buffer = Buffer.alloc(0);

  /** The live row with this id, or -1. */
  find(id: number): number {
    for (let slot = firstSlot(id); ; slot = (slot + 1) % ID_SLOTS) {
      const row = (this.#idSlots[slot] ?? 0) - 1;
      if (row < 0 || (this.ids[row] === id && this.isLive(row))) return row;
    }
  }

  isLive(row: number): boolean {
    return this.kinds[row] !== REMOVED;
  }

  remove(row: number): void {
    this.kinds[row] = REMOVED;
    this.liveRows--;
  }

  append(entry: TitleEntry, texts: Buffer, grams: ReadonlySet<number>, size: number): void {
    const row = this.rows++;
    this.ids[row] = entry.id;
    this.kinds[row] = entry.kind;
    this.years[row] = entry.year ?? 0;
    this.sizes[row] = Math.min(size, 0xff);
    this.#admit(row);

    const start = this.#textStarts[row] ?? 0;
    this.#texts = withRoom(this.#texts, start + texts.length, Buffer.alloc);
    this.#texts.set(texts, start);
    this.#textStarts[row + 1] = start + texts.length;

    this.postings.add(row, grams);
    if (this.rows % ROWS_PER_SEAL === 0) this.postings.seal();
    if (this.rows < SEGMENT_ROWS) return;
    this.postings.finish();
    this.#texts = Buffer.from(this.#texts.subarray(0, start + texts.length));
  }

  /** Whether the row already says what this entry does. */
  holds(row: number, entry: TitleEntry, texts: Buffer): boolean {
    return this.kinds[row] === entry.kind && this.years[row] === (entry.year ?? 0) && texts.equals(this.#textsAt(row));
  }

  entryAt(row: number): TitleEntry {
    const [title = '', credit, originalTitle] = this.#textsAt(row).toString().split(FIELD_SEPARATOR);
    const year = this.years[row];
    return {
      id: this.ids[row] ?? 0,
      kind: this.kinds[row] ?? 0,
      title,
      ...(credit && { credit }),
      ...(originalTitle && { originalTitle }),
      ...(year && { year }),
    };
  }

  /** The segment as an even number of bytes, which later changes leave alone. */
  serialize(): Uint8Array[] {
    const postings = this.postings.seal();
    const textLength = this.#textStarts[this.rows] ?? 0;
    const header = Uint32Array.of(this.rows, textLength, postings.length);
    // Postings are replaced rather than changed, and texts only appended to, so neither needs copying.
    return [
      bytesOf(header),
      ...this.#columns().map((column) => bytesOf(column).slice()),
      bytesOf(postings),
      this.#texts.subarray(0, textLength),
      new Uint8Array(textLength % 2),
    ];
  }

  /** `take` gives the next so many bytes of what `serialize` wrote, from an even address. The bulk is used in place. */
  static deserialize(take: (length: number) => Uint8Array): TitleSegment {
    const segment = new TitleSegment();
    const header = new Uint32Array(3);
    bytesOf(header).set(take(header.byteLength));
    const [rows = 0, textLength = 0, postingCount = 0] = header;
    if (rows > SEGMENT_ROWS) throw new RangeError('The title table is damaged: a segment has too many rows.');
    segment.rows = rows;
    for (const column of segment.#columns()) bytesOf(column).set(take(column.byteLength));
    const postings = take(postingCount * 2);
    segment.postings.rows = new Uint16Array(postings.buffer, postings.byteOffset, postingCount);
    const texts = take(textLength + (textLength % 2));
    segment.#texts = Buffer.from(texts.buffer, texts.byteOffset, textLength);
    if (segment.postings.starts.at(-1) !== postingCount || segment.#textStarts[rows] !== textLength) {
      throw new RangeError('The title table is damaged: its lengths disagree.');
    }
    for (let row = 0; row < rows; row++) if (segment.isLive(row)) segment.#admit(row);
    return segment;
  }

  #columns(): ArrayBufferView[] {
    const perRow = [this.ids, this.kinds, this.years, this.sizes].map((column) => column.subarray(0, this.rows));
    return [...perRow, this.#textStarts.subarray(0, this.rows + 1), this.postings.starts];
  }

  #textsAt(row: number): Buffer {
    return this.#texts.subarray(this.#textStarts[row], this.#textStarts[row + 1]);
  }

  #admit(row: number): void {
    this.liveRows++;
    this.kindMask |= 1 << (this.kinds[row] ?? 0);
    let slot = firstSlot(this.ids[row] ?? 0);
    while (this.#idSlots[slot] !== 0) slot = (slot + 1) % ID_SLOTS;
    this.#idSlots[slot] = row + 1;
  }
}

function firstSlot(id: number): number {
  return (Math.imul(id, 0x9e3779b1) >>> 16) % ID_SLOTS;
}

function bytesOf(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

const IDS_PER_PAGE = 8192;
const WORDS_PER_PAGE = IDS_PER_PAGE / 32;

const pageOf = (id: number): number => Math.floor(id / IDS_PER_PAGE);
const wordOf = (id: number): number => (id % IDS_PER_PAGE) >>> 5;
const bitOf = (id: number): number => 1 << (id & 31);

/** A set of 32-bit ids at one bit each. Emby numbers its items in sequence, so the pages are dense. */
export class IdSet {
  size = 0;
  private readonly pages = new Map<number, Int32Array>();

  has(id: number): boolean {
    return ((this.pages.get(pageOf(id))?.[wordOf(id)] ?? 0) & bitOf(id)) !== 0;
  }

  /** Says whether the id is new. */
  add(id: number): boolean {
    if (this.has(id)) return false;
    this.flip(id);
    this.size++;
    return true;
  }

  /** Says whether the id was there. */
  delete(id: number): boolean {
    if (!this.has(id)) return false;
    if (this.flip(id).every((word) => word === 0)) this.pages.delete(pageOf(id));
    this.size--;
    return true;
  }

  *[Symbol.iterator](): Generator<number> {
    for (const [page, words] of this.pages) {
      for (let word = 0; word < WORDS_PER_PAGE; word++) {
        for (let bits = words[word] ?? 0; bits !== 0; bits &= bits - 1) {
          yield page * IDS_PER_PAGE + word * 32 + 31 - Math.clz32(bits & -bits);
        }
      }
    }
  }

  copy(): IdSet {
    return IdSet.deserialize(this.serialize());
  }

  /** The size, then each page behind its number. */
  serialize(): Uint8Array {
    const all = new Int32Array(1 + this.pages.size * (1 + WORDS_PER_PAGE));
    all[0] = this.size;
    let at = 1;
    for (const [page, words] of this.pages) {
      all[at] = page;
      all.set(words, at + 1);
      at += 1 + WORDS_PER_PAGE;
    }
    return new Uint8Array(all.buffer);
  }

  static deserialize(bytes: Uint8Array): IdSet {
    const all = new Int32Array(new Uint8Array(bytes).buffer);
    const set = new IdSet();
    set.size = all[0] ?? 0;
    for (let at = 1; at < all.length; at += 1 + WORDS_PER_PAGE) {
      set.pages.set(all[at] ?? 0, all.slice(at + 1, at + 1 + WORDS_PER_PAGE));
    }
    return set;
  }

  private flip(id: number): Int32Array {
    const words = this.pages.get(pageOf(id)) ?? new Int32Array(WORDS_PER_PAGE);
    words[wordOf(id)] = (words[wordOf(id)] ?? 0) ^ bitOf(id);
    this.pages.set(pageOf(id), words);
    return words;
  }
}

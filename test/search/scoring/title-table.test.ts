import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { SEGMENT_ROWS } from '../../../emby-mcp/src/search/index/title-segment.ts';
import { TITLE_TABLE_FORMAT, TitleTable } from '../../../emby-mcp/src/search/index/title-table.ts';
import { anyText, seeded, titleText } from './arbitraries.ts';

const [FILM, SONG] = [0, 15];
const ENTRIES = [
  { id: 1, kind: FILM, title: 'Fen Light', year: 1974 },
  { id: 2, kind: FILM, title: 'Fen Light', year: 2011 },
  { id: 3, kind: SONG, title: 'Fen Light - Remastered', credit: 'The Dunlins' },
  { id: 4, kind: FILM, title: 'Marrow Creek II: Salt & Gravel' },
  { id: 5, kind: FILM, title: 'The Quiet Pier', originalTitle: 'Тихая пристань' },
  { id: 6, kind: FILM, title: '青い灯台' },
  { id: 0xffff_ffff, kind: SONG, title: '?!' },
];

function tableOf(entries) {
  const table = new TitleTable();
  for (const entry of entries) table.upsert(entry);
  return table;
}
const bytesOf = (table) => Buffer.concat(table.serialize());
const propose = (table, spoken, options = {}) => table.propose(spoken, { limit: 10, ...options });

function restored(bytes) {
  const table = new TitleTable();
  Array.from(table.restore(bytes));
  return table;
}

describe('TitleTable', () => {
  it.each([
    ['fen light', {}, [1, 2, 3]],
    ['fenn lite', {}, [1, 2, 3]],
    ['fen light 2011', {}, [2]],
    ['fen light by the dunlins', {}, [3]],
    ['fen light with orla venn', { kinds: 1 << FILM }, [1, 2]],
    ['fen light', { kinds: 1 << SONG }, [3]],
    ['fen light', { credit: 'dunlins' }, [3]],
    ['fen light', { years: [1974, 1975] }, [1]],
    ['fen light', { accept: (id) => id === 2, limit: 1 }, [2]],
    ['salt and gravel', {}, [4]],
    ['тихая пристань', {}, [5]],
    ['灯台', {}, [6]],
    ['?!', {}, [0xffff_ffff]],
    ['zxqv wkjp', {}, []],
    ['', {}, []],
  ])('proposes for "%s" with %o', (spoken, options, ids) => {
    expect(propose(tableOf(ENTRIES), spoken, options).sort()).toEqual(ids);
  });

  it.each([
    ['fen light orla venn', [1, 2]],
    ['dunlins fen light', [3, 1, 2]],
    ['fen light', []],
  ])('proposes the titles in "%s" that may have a name beside them', (spoken, ids) => {
    expect(tableOf(ENTRIES).proposeBesideName(spoken, { limit: 10 })).toEqual(ids);
  });

  it('proposes every title that holds a short word, however many look like it', () => {
    const holders = Array.from({ length: 50 }, (_, id) => ({ id, kind: FILM, title: `Herons Wake Up in Marsh ${id}` }));
    const alikes = Array.from({ length: 500 }, (_, n) => ({ id: 100 + n, kind: FILM, title: `Upton ${n}` }));
    expect(propose(tableOf([...alikes, ...holders]), 'up', { limit: 200 })).toEqual(
      expect.arrayContaining(holders.map(({ id }) => id)),
    );
  });

  it('finds one artist, and one film, in a crowd of songs of that name', () => {
    const covers = Array.from({ length: 500 }, (_, at) => ({
      id: 100 + at,
      kind: SONG,
      title: 'Fen Light',
      credit: 'Others',
    }));
    const table = tableOf([...covers, ...ENTRIES]);
    expect(propose(table, 'fen light by the dunlins')).toEqual([3]);
    expect(propose(table, 'dunlins fen light')[0]).toBe(3);
    expect(propose(table, 'fen light', { credit: 'The Dunlins' })).toEqual([3]);
    expect(propose(table, 'fen light')).toEqual(expect.arrayContaining([1, 2]));
  });

  describe('in a library too large to walk the common words of a request', () => {
    const WORDS = ['night', 'river', 'shadow', 'winter', 'golden', 'little', 'secret', 'morning'];
    const crowd = fc.sample(fc.shuffledSubarray(WORDS, { minLength: 4, maxLength: 6 }), { seed: 7, numRuns: 40_000 });
    const PLANTED = [
      { id: 1, kind: FILM, title: 'Winter River Night' },
      { id: 2, kind: FILM, title: 'Golden Morning of the Little Dunlin' },
      { id: 3, kind: SONG, title: 'Secret Shadow River Night', credit: 'The Dunlins' },
      { id: 4, kind: FILM, title: 'Night' },
    ];
    let table: TitleTable;
    beforeAll(() => {
      const songs = crowd.map((words, at) => ({ id: 100 + at, kind: SONG, title: words.join(' '), credit: 'Various' }));
      table = tableOf([...songs, ...PLANTED]);
    });

    it.each([
      ['winter river night', 1],
      ['golden mourning of the little dunlyn', 2],
      ['secret shadow river night by the dunlins', 3],
      ['dunlins secret shadow rivur night', 3],
      ['night', 4],
    ])('still puts first what "%s" means', (spoken, id) => {
      expect(propose(table, spoken)[0]).toBe(id);
    });
  });

  it('shows a change at once, and says whether there was one', () => {
    const table = tableOf(ENTRIES);
    const renamed = { id: 1, kind: FILM, title: 'Tin Harbour' };
    expect([table.upsert(renamed), table.upsert(renamed), table.remove(2), table.remove(2)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
    expect([propose(table, 'tin harbour'), propose(table, 'fen light')]).toEqual([[1], [3]]);
  });

  it.each([{ id: -1 }, { id: 2 ** 32 }, { id: Number.NaN }, { kind: 16 }])('refuses an entry with %o', (fault) => {
    expect(() => new TitleTable().upsert({ ...ENTRIES[0], ...fault })).toThrow(/32-bit id and a kind/);
  });

  it('compacts in steps, between which it can be searched and changed', () => {
    const lamps = Array.from({ length: SEGMENT_ROWS + 10 }, (_, id) => ({ id, kind: FILM, title: `Lamp ${id}` }));
    const table = tableOf(lamps);
    for (const { id } of lamps) if (id % 10 !== 0) table.remove(id);
    const [size, bytes] = [table.size, bytesOf(table).length];
    expect(table.needsCompaction).toBe(true);

    const steps = table.compact();
    steps.next();
    steps.next();
    table.remove(16_000);
    table.upsert({ id: 15_000, kind: FILM, title: 'Tin Harbour' });
    expect([propose(table, 'lamp 50')[0], propose(table, 'lamp 9000')[0]]).toEqual([50, 9000]);
    expect([...steps].length).toBeGreaterThan(10);

    expect([table.needsCompaction, table.size, table.has(16_000)]).toEqual([false, size - 1, false]);
    expect([propose(table, 'lamp 9000')[0], propose(table, 'tin harbour')]).toEqual([9000, [15_000]]);
    expect(bytesOf(table).length).toBeLessThan(bytes / 2);
  });

  it('serializes a snapshot that later changes leave alone', () => {
    const table = tableOf(ENTRIES);
    const chunks = table.serialize();
    const before = Buffer.concat(chunks);
    table.remove(1);
    table.upsert({ id: 9, kind: FILM, title: 'Tin Harbour' });
    table.serialize();
    expect(Buffer.concat(chunks).equals(before)).toBe(true);
  });

  it('refuses bytes of another format, cut short or with more after them', () => {
    const bytes = bytesOf(tableOf(ENTRIES));
    expect(() => restored(bytes.subarray(0, -1))).toThrow(/ends too soon/);
    expect(() => restored(Buffer.concat([bytes, Buffer.of(0)]))).toThrow(/left over/);
    bytes.writeUInt32LE(TITLE_TABLE_FORMAT + 1, 4);
    expect(() => restored(bytes)).toThrow(/not a title table of format/);
  });

  it('has its format raised whenever the same titles give other bytes', () => {
    const titles = fc.sample(titleText, seeded).map((title, at) => ({ id: 10 + at, kind: FILM, title }));
    const digest = createHash('sha256')
      .update(bytesOf(tableOf([...ENTRIES, ...titles])))
      .digest('hex');
    expect(`${TITLE_TABLE_FORMAT}: ${digest.slice(0, 16)}`).toMatchInlineSnapshot(`"8: cea127e347e16a4d"`);
  });

  it('agrees with a map after any changes, with a round trip at any point', () => {
    const change = fc.record({ id: fc.nat(12), title: fc.option(titleText), reload: fc.boolean() });
    const property = fc.property(fc.array(change, { maxLength: 20 }), anyText, (changes, noise) => {
      let table = new TitleTable();
      const model = new Map();
      for (const { id, title, reload } of changes) {
        if (title === null) expect(table.remove(id)).toBe(model.delete(id));
        else expect(table.upsert({ id, kind: FILM, title })).toBe(model.get(id) !== title);
        if (title !== null) model.set(id, title);
        if (reload) table = restored(bytesOf(table));
      }
      expect([table.size, new Set(table.ids())]).toEqual([model.size, new Set(model.keys())]);
      for (const [id, title] of model) expect(propose(table, title, { limit: 20 })).toContain(id);
      expect(propose(table, noise).filter((id) => !model.has(id))).toEqual([]);
    });
    fc.assert(property, { ...seeded, numRuns: 60 });
  });
});

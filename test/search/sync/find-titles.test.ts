import { describe, expect, it } from 'vitest';
import { generateLibrary } from '../../../emby-mcp/src/demo/emby/library/generated.ts';
import { eventually, film, never, startEmby, startIndex, titles } from './household.ts';

const song = (name, artist, more = {}) => ({ type: 'Audio', name, artists: [artist], ...more });

async function filled(library?) {
  const emby = await startEmby(library);
  const home = startIndex(emby);
  await home.fill('adult');
  const viewer = await home.viewerOf('adult');
  emby.requests.length = 0;
  return { ...home, emby, find: (spoken, more?, ms?) => home.findAs(viewer, spoken, more, ms) };
}

describe('with the index', () => {
  it('answers a clear title with one small request for rows, without the cast', async () => {
    const { emby, find } = await filled();
    const found = await find('crimson ledger');
    expect(found).toMatchObject({
      confident: true,
      partial: false,
      items: [{ genres: ['Crime', 'Thriller'], people: [] }],
    });
    expect(emby.requests.flatMap(({ query }) => query.Ids ?? [])).toEqual([emby.item('Crimson Ledger').id]);
  });

  it('waits for a tiny library rather than answer in part', async () => {
    const found = await startIndex(await startEmby()).find('adult', 'mothman of pelham row');
    expect(found).toMatchObject({ confident: true, partial: false, items: [{ title: 'Moth-Man of Pellham Row' }] });
  });

  it('settles namesakes by fresh watch state, or by the cast', async () => {
    const { emby, find } = await filled();
    const years = async (...request) => (await find(...request)).equals.map((item) => item.year).sort();
    expect(await years('the lantern keeper')).toEqual([1994, 2021]);
    expect(await years('the lantern keeper with imogen vale')).toEqual([2021]);
    expect(await years('the lantern keeper', { artist: 'imogen veil' })).toEqual([2021]);
    emby.setUserData(emby.users.adult.id, emby.item('The Lantern Keeper').id, { positionTicks: 6e9 });
    expect(await years('the lantern keeper')).toEqual([1994]);
  });

  it('finds what was added or renamed a moment ago, and not what was deleted', async () => {
    const { emby, find } = await filled();
    emby.addItem(film('Clockwork Tide: Part Two'));
    expect(await find('clockwork tide part two')).toMatchObject({
      confident: true,
      equals: [{ title: 'Clockwork Tide: Part Two' }],
    });
    emby.updateItem(emby.item('Quiet Engines').id, { name: 'Porcelain Thunder' });
    expect(titles(await find('porcelin thunder'))).toEqual(['Porcelain Thunder']);
    emby.removeItem(emby.item('Crimson Ledger').id);
    for (const gone of ['quiet engines', 'crimson ledger']) expect(titles(await find(gone))).toEqual([]);
  });

  it('finds a title said beside a name with no "with" or "by", and doubts a name that does not fit', async () => {
    const { find } = await filled();
    for (const spoken of ['the lantern keeper imogen vale', 'imogen vale the lantern keeper']) {
      expect(await find(spoken)).toMatchObject({ confident: true, equals: [{ year: 2021 }] });
    }
    expect(await find('the lantern keeper barnaby quill')).toMatchObject({ confident: false });
  });

  it('finds a namesake as soon as Emby hints at a change', async () => {
    const { emby, find, feed } = await filled();
    await find('crimson ledger');
    const { id } = emby.addItem(film('Crimson Ledger', { year: 2031 }));
    feed.emit('notice', { kind: 'library', added: [id], updated: [], removed: [] });
    expect((await find('crimson ledger')).equals).toHaveLength(2);
  });

  it('shares catch-ups among callers', async () => {
    const { emby, find } = await filled();
    await Promise.all(Array.from({ length: 20 }, () => find('zzyzx', { filter: { types: ['Movie'] } })));
    expect(emby.requests.length).toBeLessThanOrEqual(4);
  });

  it('answers from the index when the catch-up stalls', async () => {
    const { find, intercept } = await filled();
    intercept((target, send, deadline) => (target.includes('Ids=') ? send() : never(deadline)));
    expect(titles(await find('crimsen ledger', {}, 1000))).toEqual(['Crimson Ledger']);
  });

  it('holds to the filter when hundreds of namesakes fail it', async () => {
    const others = Array.from({ length: 700 }, (_, n) => song('Intro', `Band ${n}`, { genres: ['Rock'], year: 2000 }));
    const { emby, find } = await filled([
      ...others,
      song('Intro', 'Neon Wrens', { genres: ['Jazz'], year: 1990, library: 'Attic' }),
    ]);
    const wanted = { confident: true, partial: false, items: [{ artists: ['Neon Wrens'] }] };
    for (const filter of [
      { genres: ['Jazz'] },
      { years: [1990] },
      { artistId: emby.item('Neon Wrens', 'MusicArtist').id },
      { parentId: emby.item('Attic', 'CollectionFolder').id },
    ]) {
      expect(await find('intro', { filter })).toMatchObject(wanted);
    }
    expect(await find('intro', { artist: 'neon rens' })).toMatchObject(wanted);
    expect(titles(await find('intro', { filter: { state: 'favorite' } }))).toEqual([]);
    expect(titles(await find('intro', { filter: { types: ['Movie'] } }))).toEqual([]);
  });

  it('prefers the artist of that very name, and shows nothing by others', async () => {
    const { find } = await filled([
      song('Amber Mile', 'Wren Avenue'),
      song('Amber Mile', 'Wren'),
      song('Burrow Down', 'Wren Avenue'),
    ]);
    expect((await find('amber mile', { artist: 'wren' })).items).toMatchObject([{ artists: ['Wren'] }]);
    expect(titles(await find('burrow down', { artist: 'wren' }))).toEqual(['Burrow Down']);
    expect(await find('burrow down', { artist: 'copper foxes' })).toMatchObject({ items: [], confident: false });
  });

  it('gives every title that holds a broad word, up to 200', async () => {
    const seeds = [...generateLibrary(15_000)];
    const { find } = await filled(seeds);
    for (const word of ['love', 'winter', 'game']) {
      const holds = (title) => new RegExp(`\\b${word}\\b`, 'i').test(title);
      const all = seeds.filter(({ type, name }) => type === 'Episode' && holds(name));
      const found = await find(word, { filter: { types: ['Episode'] } });
      expect(titles(found).filter(holds).sort()).toEqual(all.map(({ name }) => name).sort());
    }
    expect((await find('love')).items).toHaveLength(200);
  });
});

describe('before the index covers the user', () => {
  /** The films are indexed, and the scan stalls at the music. */
  async function halfFilled(onSearch = (send, _) => send()) {
    const home = startIndex(await startEmby());
    home.intercept((target, send, deadline) => {
      if (target.includes('SearchTerm')) return onSearch(send, deadline);
      return target.includes('IncludeItemTypes=Audio&') ? never(deadline) : send();
    });
    const viewer = await home.viewerOf('child');
    home.index.follow(viewer);
    await eventually(() => expect(home.index.status(viewer.user).items).toBeGreaterThan(5));
    return (spoken, types?) => home.findAs(viewer, spoken, { filter: { types } }, 1000);
  }

  it('trusts a misheard title of a kind that is complete, and says when indexing may explain a miss', async () => {
    const find = await halfFilled();
    const wanted = { confident: true, items: [{ title: 'Clockwork Tide' }] };
    expect(await find('clockwerk tide')).toMatchObject({ ...wanted, partial: true });
    expect(await find('clockwerk tide', ['Movie'])).toMatchObject({ ...wanted, partial: false });
    expect(await find('zzyzx', ['Movie'])).toMatchObject({ items: [], partial: false });
    expect(await find('zzyzx', ['Audio'])).toMatchObject({ items: [], partial: true });
  });

  it("ranks Emby's own search for the other kinds, and is confident only of exact titles", async () => {
    const find = await halfFilled();
    expect(await find('tin roof thunder')).toMatchObject({ confident: true, partial: true });
    expect(await find('tin roof thundr')).toMatchObject({
      confident: false,
      partial: true,
      items: [{ title: 'Tin Roof Thunder' }],
    });
    expect(titles(await find('crimson ledger'))).toEqual([]);
  });

  it("answers from what it holds when Emby's search is too slow, and fails when that is nothing", async () => {
    const find = await halfFilled((_, deadline) => never(deadline));
    expect(await find('clockwork tide')).toMatchObject({ confident: true, partial: true });
    await expect(find('tin roof thunder')).rejects.toMatchObject({ code: 'emby_too_slow' });
  });
});

import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { generateLibrary } from '../../../emby-mcp/src/demo/emby/library/generated.ts';
import { eventually, film, isPage, never, startEmby, startIndex, titles } from './household.ts';

const films = (count, name = 'Film') =>
  Array.from({ length: count }, (_, n) => film(`${name} ${n}`, { created: n + 1 }));

const episode = (n) => ({
  type: 'Episode',
  name: `Part ${n}`,
  series: 'Long Road',
  season: 1,
  number: n + 1,
  created: n + 2,
});

describe('visibility', () => {
  it.each([
    ['admin', 'child'],
    ['child', 'admin'],
  ])("keeps each user's titles apart when filled as %s and then as %s", async (...order) => {
    const home = startIndex(await startEmby([film('Paper Dragon'), film('Crimson Ledger', { officialRating: 'R' })]));
    for (const who of order) await home.fill(who);
    expect(await home.find('admin', 'crimsen ledger')).toMatchObject({ confident: true, partial: false });
    expect(await home.find('child', 'crimson ledger')).toMatchObject({
      items: [],
      equals: [],
      exact: false,
      confident: false,
      partial: false,
    });
    expect([await home.status('admin'), await home.status('child')]).toEqual([
      { ready: true, items: 2 },
      { ready: true, items: 1 },
    ]);
  });

  it('does not let hidden namesakes crowd out a visible title', async () => {
    const hidden = Array.from({ length: 2500 }, () => film('Nightfall', { officialRating: 'R' }));
    const home = startIndex(await startEmby([...hidden, film('Nightfall Meadow')]));
    await home.fill('admin');
    await home.fill('child');
    const found = await home.find('child', 'nightfall');
    expect([titles(found), found.partial]).toEqual([['Nightfall Meadow'], false]);
  });

  it("serves a limited user from another's scan until their own is done, and counts nothing hidden", async () => {
    const hidden = Array.from({ length: 300 }, () => film('Nightfall Meadow', { officialRating: 'R' }));
    const home = startIndex(await startEmby([...hidden, film('Nightfall Meadow', { year: 1990 })]));
    await home.fill('admin');
    home.intercept((target, send, deadline) => (target.includes('Ascending') ? never(deadline) : send()));
    const found = await home.find('child', 'nightfal meadow', { filter: { types: ['Movie'] } });
    expect(found).toMatchObject({ confident: true, partial: false, items: [{ year: 1990 }] });
    const { ready, items } = await home.status('child');
    expect([ready, items <= 1]).toEqual([false, true]);
  });

  it('hides a title at once when limits tighten, and scans again when they are known', async () => {
    const emby = await startEmby([film('Paper Dragon'), film('Marmalade Heist', { officialRating: 'PG' })]);
    const home = startIndex(emby);
    expect(await home.fill('child')).toBe(2);
    const stale = await home.viewerOf('child');
    emby.setPolicy(emby.users.child.id, { MaxParentalRating: 1 });
    expect(await home.findAs(stale, 'marmalade heist')).toMatchObject({ items: [], confident: false });
    expect(await home.status('child')).toEqual({ ready: false, items: 0 });
    expect(await home.fill('child')).toBe(1);
    emby.setPolicy(emby.users.child.id, { MaxParentalRating: 9 });
    expect(titles(await home.find('child', 'marmelade heist'))).toEqual(['Marmalade Heist']);
  });

  it('does not call a title absent that has just been allowed', async () => {
    const emby = await startEmby([film('Paper Dragon'), film('Crimson Ledger', { officialRating: 'R' }), ...films(30)]);
    const home = startIndex(emby);
    await home.fill('child');
    const stale = await home.viewerOf('child');
    emby.setPolicy(emby.users.child.id, { MaxParentalRating: 9 });
    expect(titles(await home.findAs(stale, 'crimson ledger'))).toEqual(['Crimson Ledger']);
  });

  it('does not copy the titles of a user who has just been limited', async () => {
    const emby = await startEmby([film('Paper Dragon'), film('Crimson Ledger', { officialRating: 'R' })]);
    const home = startIndex(emby);
    const stale = await home.viewerOf('adult');
    emby.setPolicy(emby.users.adult.id, { MaxParentalRating: 1 });
    home.index.follow(stale);
    expect(await home.fill('admin')).toBe(2);
  });

  it('scans once for users without limits who arrive together', async () => {
    const emby = await startEmby(films(1200));
    const home = startIndex(emby);
    expect(await Promise.all([home.fill('admin'), home.fill('adult')])).toEqual([1200, 1200]);
    expect(emby.requests.filter(({ query }) => query.StartIndex === '490')).toHaveLength(1);
  });

  it('shares one scan among users without limits, but not their playlists', async () => {
    const emby = await startEmby();
    const home = startIndex(emby);
    const sharing = { ownerId: emby.users.adult.id, isPublic: false, levels: new Map() };
    emby.addItem({ type: 'Playlist', name: 'Sunday Chores', sharing });
    const items = await home.fill('admin');
    emby.requests.length = 0;
    expect(await home.fill('adult')).toBe(items + 1);
    expect(emby.requests.filter(isPage)).toEqual([]);
    expect(titles(await home.find('adult', 'sundae chores'))).toEqual(['Sunday Chores']);
    expect(titles(await home.find('admin', 'sunday chores'))).toEqual([]);
    expect((await home.status('admin')).items).toBe(items);
  });

  it('frees the titles that nobody sees any more', async () => {
    const emby = await startEmby([...films(3), film('Crimson Ledger', { officialRating: 'R' })]);
    const home = startIndex(emby);
    await home.fill('adult');
    for (const MaxParentalRating of [9, 7, 5]) {
      emby.setPolicy(emby.users.adult.id, { MaxParentalRating });
      await home.fill('adult');
    }
    const { store, syncs } = home.index;
    await eventually(() => expect([store.table.size, store.users.size, syncs.size]).toEqual([3, 1, 1]));
  });
});

describe('scanning', () => {
  it('has one request in flight, however many users it scans for', async () => {
    const home = startIndex(await startEmby(generateLibrary(3000)));
    const viewers = await Promise.all(['admin', 'adult', 'child'].map(home.viewerOf));
    let [inFlight, most] = [0, 0];
    home.intercept((_, send) => {
      most = Math.max(most, ++inFlight);
      return send().finally(() => inFlight--);
    });
    for (const viewer of viewers) home.index.follow(viewer);
    await eventually(() => expect(viewers.every(({ user }) => home.index.status(user).ready)).toBe(true));
    expect(most).toBe(1);
  });

  it('goes on where it was after Emby fails', async () => {
    const emby = await startEmby(films(1600));
    const home = startIndex(emby);
    let failures = 0;
    home.intercept((target, send) => {
      emby.faults.mode = (target.includes('StartIndex=980') && ['truncate', 'error500'][failures++]) || 'ok';
      return send();
    });
    expect(await home.fill('admin')).toBe(1600);
    const starts = emby.requests.filter((each) => isPage(each) && each.query.IncludeItemTypes.includes('Movie'));
    expect(starts.map(({ query }) => Number(query.StartIndex ?? 0))).toEqual([0, 490, 980, 980, 980, 1470]);
  });

  it('stops using a dead credential, and goes on with the next one', async () => {
    const emby = await startEmby(films(1200));
    const home = startIndex(emby);
    let refused = 0;
    home.intercept((target, send) => {
      if (target.includes('StartIndex=490') && refused === 0) emby.revokeTokens();
      return send().catch((error) => {
        refused++;
        throw error;
      });
    });
    home.index.follow(await home.viewerOf('admin'));
    await eventually(() => expect(refused).toBeGreaterThan(0));
    expect(await home.fill('adult')).toBe(1200);
    expect(refused).toBe(1);
  });

  it.each([5, 50])('loses nothing when %i deletions move rows across a page boundary', async (deletions) => {
    const emby = await startEmby(films(700));
    const home = startIndex(emby);
    const doomed = films(deletions).map(({ name }) => emby.item(name).id);
    home.intercept((target, send) => {
      if (target.includes('StartIndex=490')) for (const id of doomed.splice(0)) emby.removeItem(id);
      return send();
    });
    await home.fill('admin');
    await home.refresh('admin');
    await eventually(async () => expect((await home.status('admin')).items).toBe(700 - deletions));
    expect(titles(await home.find('admin', 'film 502'))[0]).toBe('Film 502');
  });

  it('pauses rather than run out of memory, and searches through Emby meanwhile', async () => {
    const limit = vi.spyOn(process, 'constrainedMemory').mockReturnValue(process.memoryUsage.rss());
    onTestFinished(() => limit.mockRestore());
    const home = startIndex(await startEmby());
    expect(await home.find('admin', 'crimson ledger')).toMatchObject({ confident: true, partial: true });
    expect(await home.status('admin')).toEqual({ ready: false, items: 0 });
    expect(home.logged.some(({ msg }) => msg.includes('lack of memory'))).toBe(true);
  });

  it('stays partial when an id is too large to index', async () => {
    const home = startIndex(await startEmby([film('Paper Dragon', { id: '99999999999' })]));
    expect(await home.find('admin', 'paper dragon')).toMatchObject({ confident: true, partial: true });
  });
});

describe('changes', () => {
  it('follows the socket without a scan, and announces each new item once', async () => {
    const emby = await startEmby(films(30));
    const home = startIndex(emby);
    const added = [];
    home.index.onAdded((userId, ids) => added.push([userId, ...ids]));
    await home.fill('admin');
    await home.fill('child');
    home.feed.start();
    await eventually(() => expect(emby.requests.some(({ path }) => path.includes('Capabilities'))).toBe(true));
    emby.requests.length = 0;
    const counts = async () => [await home.fill('admin'), await home.fill('child')];
    const { id } = emby.addItem(film('Paper Dragon'));
    await eventually(async () => expect(await counts()).toEqual([31, 31]));
    expect(added.sort()).toEqual(
      [
        [emby.users.admin.id, id],
        [emby.users.child.id, id],
      ].sort(),
    );
    home.feed.emit('notice', { kind: 'library', added: [], updated: [], removed: [id, emby.item('Film 3').id] });
    emby.removeItem(emby.item('Film 3').id);
    await eventually(async () => expect(await counts()).toEqual([30, 30]));
    expect(titles(await home.find('admin', 'paper dragon'))).toEqual(['Paper Dragon']);
    expect(emby.requests.filter(isPage)).toEqual([]);
  });

  it('notices a deletion beside an addition by counting, and rescans only that partition', async () => {
    const emby = await startEmby();
    const home = startIndex(emby);
    const items = await home.fill('admin');
    emby.removeItem(emby.item('Quiet Engines').id);
    emby.removeItem(emby.item('Clockwork Tide').id);
    emby.addItem(film('Paper Lantern'));
    emby.requests.length = 0;
    await home.refresh('admin');
    await eventually(async () => expect((await home.status('admin')).items).toBe(items - 1));
    expect(emby.requests.filter(isPage)).toHaveLength(1);
  });

  it('reads no pages for one deletion among 20,000 episodes', async () => {
    const episodes = Array.from({ length: 20_000 }, (_, n) => episode(n));
    const emby = await startEmby(episodes);
    const home = startIndex(emby);
    const items = await home.fill('admin');
    emby.removeItem(emby.item('Part 77').id);
    emby.requests.length = 0;
    await home.refresh('admin');
    await eventually(async () => expect((await home.status('admin')).items).toBe(items - 1));
    expect(titles(await home.find('admin', 'part 77'))).not.toContain('Part 77');
    await home.refresh('admin');
    expect((await home.status('admin')).items).toBe(items - 1);
    expect(emby.requests.filter(isPage)).toEqual([]);
  });

  it('trusts a misheard title, and finds a new one, while Emby saves more than a search can read', async () => {
    const emby = await startEmby([film('The Matrix'), ...Array.from({ length: 700 }, (_, n) => episode(n))]);
    const home = startIndex(emby);
    await home.fill('admin');
    // The background never catches up, as during a library scan.
    home.intercept((target, send, deadline) => (target.includes('Limit=21') ? never(deadline) : send()));
    for (let n = 0; n < 700; n++) emby.updateItem(emby.item(`Part ${n}`).id, { overview: 'Saved again.' });
    expect(await home.find('admin', 'the may tricks')).toMatchObject({ confident: true, partial: false });
    emby.addItem(film('Porcelain Thunder'));
    emby.addItem(film('Velvet Semaphore', { created: 1 }));
    expect(await home.find('admin', 'porcelin thunder')).toMatchObject({ confident: true });
    expect(await home.find('admin', 'velvet semaphore')).toMatchObject({ confident: true });
  });

  it('saves a cursor when our clock is in 1970', async () => {
    const emby = await startEmby(films(30));
    const home = startIndex(emby);
    const clock = vi.spyOn(Date, 'now').mockReturnValue(60_000);
    onTestFinished(() => clock.mockRestore());
    await home.fill('admin');
    clock.mockRestore();
    emby.updateItem(emby.item('Film 0').id, { name: 'Velvet Semaphore' });
    expect(titles(await home.find('admin', 'velvet semafore'))).toEqual(['Velvet Semaphore']);
  });

  it('does not rescan for a count that is always too high', async () => {
    const emby = await startEmby();
    const home = startIndex(emby);
    home.intercept(async (_, send) => {
      const answer = await send();
      return answer.TotalRecordCount ? { ...answer, TotalRecordCount: answer.TotalRecordCount + 2 } : answer;
    });
    await home.fill('admin');
    emby.requests.length = 0;
    await home.refresh('admin');
    await eventually(() => expect(emby.requests.some(({ query }) => query.IncludeItemTypes === 'Episode')).toBe(true));
    expect(emby.requests.filter(isPage)).toEqual([]);
  });

  it.each([-180, -10, 0, 10, 180])("finds renames after a scan with Emby's clock %i minutes off", async (minutes) => {
    const emby = await startEmby(films(30));
    const home = startIndex(emby);
    let rows = 0;
    home.intercept(async (_, send, __, { target }) => {
      const shift = (time) => new Date(Date.parse(decodeURIComponent(time)) - minutes * 60_000).toISOString();
      const answer = await send(target.replace(/(?<=MinDateLastSaved=)[^&]+/, shift));
      rows += answer.Items?.length ?? 0;
      return answer;
    });
    await home.fill('admin');
    for (const seed of films(600, 'Scanned')) emby.addItem(seed);
    await home.refresh('admin');
    await eventually(async () => expect((await home.status('admin')).items).toBe(630));
    await new Promise((resolve) => setTimeout(resolve, 600));
    emby.updateItem(emby.item('Film 7').id, { name: 'Velvet Semaphore' });
    rows = 0;
    expect(titles(await home.find('admin', 'velvet semafore'))).toEqual(['Velvet Semaphore']);
    expect(rows).toBeLessThan(50);
  });
});

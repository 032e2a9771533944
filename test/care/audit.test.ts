import { setTimeout as sleep } from 'node:timers/promises';
import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { RATING_LEVELS } from '../../emby-mcp/src/demo/emby/user.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { mcpOverHttp } from '../support/mcp.ts';
import { until } from '../support/program.ts';
import { FLAWED_LIBRARY, film, KNOWN_EPISODES } from './flawed-library.ts';

useVirtualClock();

describe('an audit of a library with planted flaws', () => {
  const house = sharedHousehold(
    ({ emby }) => {
      emby.setProviders({ works: KNOWN_EPISODES });
      return { toolsets: 'all' };
    },
    { simulator: { library: FLAWED_LIBRARY } },
  );
  const audit = (args) => house.call('audit_library', args);
  const titles = ({ items }) => items.map(({ title, series_name }) => series_name ?? title).sort();

  test.each([
    [{ check: 'duplicates' }, ['Half Known', 'Split', 'Twice Filed', 'Two Shelves']],
    [{ check: 'duplicates', library: '4K Films' }, ['Two Shelves']],
    [{ check: 'unmatched' }, ['Half known!', 'Only a Link']],
    [{ check: 'Missing artwork' }, ['Bare Wall']],
    [{ check: 'missing_subtitles' }, ['French Only']],
    [{ check: 'low_resolution' }, ['Old Tape']],
    [{ check: 'low_resolution', min_resolution: '1080p' }, ['Old Tape', 'Wide Screen']],
  ])('%j finds each one and nothing else', async (args, expected) => {
    expect(titles(await audit(args))).toEqual(expected);
  });

  test('missing episodes allow for double episodes, those still to air, other numbering and other libraries', async () => {
    const { items } = await audit({ check: 'missing_episodes' });
    expect(Object.fromEntries(items.map(({ title, missing }) => [title, missing]))).toEqual({
      Gappy: ['S1 E2, E4-E6', 'S2', 'S3 E1'],
      Airing: ['S1 E2'],
      'Cut Short': ['S1 E3'],
    });
  });

  test.each(['German', 'ger', 'deu', 'DE'])('subtitles in %s are known by any code', async (language) => {
    const found = titles(await audit({ check: 'missing_subtitles', language, library: 'Movies' }));
    expect([found.includes('French Only'), found.includes('Two Letters')]).toEqual([true, false]);
  });

  test.each([{ language: 'Elvish' }, { min_resolution: 'sharp' }, { check: 'all of it' }])(
    '%j is refused',
    async (args) => {
      expect((await audit(args)).error).toBe('bad_argument');
    },
  );

  test('with no check it counts each kind, in under 200 tokens', async () => {
    const result = await audit({});
    expect(result).toMatchObject({ status: 'complete', not_probed_by_emby: 1 });
    expect(result.counts).toEqual({
      duplicates: 4,
      missing_episodes: 3,
      unmatched: 2,
      missing_artwork: 1,
      missing_subtitles: 1,
      low_resolution: 1,
    });
    expect(encode(JSON.stringify(result)).length).toBeLessThan(200);
  });

  test('findings are paged, and tell copies apart without a path', async () => {
    const first = await audit({ check: 'duplicates', limit: 3 });
    const rest = await house.call('retrieve_next_search_chunk', { search_id: first.search_id });
    expect([first.items.length, rest.items.length, rest.more_chunks_available]).toEqual([3, 1, false]);
    expect(first.items.find(({ title }) => title === 'Two Shelves').copies).toMatchObject([
      { library: 'Movies', resolution: '1920x1080', container: 'mkv', size_mb: 4800 },
      { library: '4K Films', resolution: '3840x1600', size_mb: 9600 },
    ]);
    expect(JSON.stringify([first, rest])).not.toMatch(/\/media|\.mkv/);
  });

  test('what is hidden from an administrator is neither shown nor counted', async () => {
    const limited = house.emby.addUser('Limited', { IsAdministrator: true, MaxParentalRating: RATING_LEVELS.PG });
    const [theirs, whole] = [await house.bridge.as(limited).call('audit_library'), await audit({})];
    expect([theirs.counts, theirs.items_checked]).toEqual([
      { ...whole.counts, low_resolution: 0 },
      whole.items_checked - 1,
    ]);
  });

  test('a quick audit is never out of date', async () => {
    await audit({});
    const { id } = house.emby.addItem(film('New Arrival', 2024, { lacksArtwork: true }));
    expect((await audit({})).counts.missing_artwork).toBe(2);
    house.emby.removeItem(id);
  });
});

test('a slow audit reports progress, outlasts the call, gives no part for the whole, and is read once', async () => {
  const library = Array.from({ length: 1500 }, (_, at) => film(`Film ${at}`, 2000, { lacksArtwork: at % 100 === 99 }));
  const { emby, bridge, call } = await household({ toolsets: 'all' }, { simulator: { library } });
  const pages = () => emby.requests.filter(({ path }) => /^(\/emby)?\/Items$/.test(path)).length;
  emby.faults.latencyMs = 1500;
  const early = await call('audit_library', { check: 'missing_artwork' });
  expect(early).toEqual({
    status: 'running',
    items_checked: expect.any(Number),
    items_in_all: 1500,
    message: expect.any(String),
  });

  const mcp = await mcpOverHttp(`${bridge.url}/mcp`);
  const reported = [];
  await mcp.client.callTool({ name: 'audit_library' }, undefined, { onprogress: (each) => reported.push(each) });
  await mcp.close();
  expect(reported.length).toBeGreaterThan(1);
  expect(reported.at(-1).total).toBe(1500);
  emby.faults.latencyMs = 0;
  const { counts } = await until(() => call('audit_library').then((result) => result.counts && result));
  expect([counts.missing_artwork, counts.duplicates, pages()]).toEqual([15, 0, 9]);

  // An outage in the middle costs it no page.
  emby.faults.latencyMs = 1500;
  expect((await call('audit_library', { refresh: true })).status).toBe('running');
  Object.assign(emby.faults, { mode: 'error500', latencyMs: 0 });
  await sleep(3000);
  emby.faults.mode = 'ok';
  expect(await until(async () => (await call('audit_library')).counts)).toEqual(counts);

  emby.updateItem(emby.item('Film 99').id, { lacksArtwork: false });
  expect((await call('audit_library', { refresh: true })).counts.missing_artwork).toBe(14);
});

test('a library that is not audited is refused, and not reported as flawless', async () => {
  const { call } = await household({ toolsets: 'all' });
  expect((await call('audit_library', { library: 'Collections' })).message).toContain('Collections is not audited');
});

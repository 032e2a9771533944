import { describe, expect, it } from 'vitest';
import { Failure } from '../../../emby-mcp/src/runtime/failure.ts';
import { eventually, film, isPage, startEmby, startIndex, titles } from './household.ts';

const films = (count) => Array.from({ length: count }, (_, n) => film(`Film ${n}`, { created: n + 1 }));
const SAVED_SINCE = /MinDateLastSaved=[^&]+/;

describe.each([
  ['ignores', (send, target) => send(target.replace(SAVED_SINCE, ''))],
  ['fails on', () => Promise.reject(new Failure('emby_failed', 'Emby answered 500.'))],
  ['finds nothing by', async () => ({ Items: [], TotalRecordCount: 0 })],
])('an Emby that %s the date of saving', (_, answer) => {
  it('is indexed, and its new titles are found', async () => {
    const emby = await startEmby([...films(600), film('Crimson Ledger')]);
    const home = startIndex(emby);
    home.intercept((_, send, __, { target }) => (SAVED_SINCE.test(target) ? answer(send, target) : send()));
    expect(await home.fill('admin')).toBe(601);
    expect(await home.find('admin', 'crimsen ledger')).toMatchObject({ confident: true, partial: false });
    emby.addItem(film('Porcelain Thunder'));
    expect(titles(await home.find('admin', 'porcelain thunder'))).toEqual(['Porcelain Thunder']);
    await eventually(async () => expect(await home.status('admin')).toEqual({ ready: true, items: 602 }));
  });
});

it.each([
  ['child', 'adult'],
  ['adult', 'child'],
])('keeps users apart where the policy shows no limits, filled as %s and then as %s', async (...order) => {
  const home = startIndex(await startEmby([film('Paper Dragon'), film('Crimson Ledger', { officialRating: 'R' })]));
  home.intercept(async (_, send) => {
    const answer = await send();
    return answer.Policy ? { ...answer, Policy: { EnableAllFolders: true } } : answer;
  });
  const items = {};
  for (const who of order) items[who] = await home.fill(who);
  expect(items).toEqual({ child: 1, adult: 2 });
  expect(await home.find('adult', 'crimsen ledger')).toMatchObject({ confident: true, partial: false });
  expect(titles(await home.find('child', 'crimson ledger'))).toEqual([]);
});

it.each([true, false])(
  'misses none of the equal rows that change places between pages (counts: %s)',
  async (counts) => {
    const equals = Array.from({ length: 60 }, () => film('Intro', { created: 470 }));
    const home = startIndex(await startEmby([...films(700), ...equals]));
    let pages = 0;
    home.intercept(async (_, send, __, { target }) => {
      const query = new URL(target, 'http://127.0.0.1').searchParams;
      if (!isPage({ query: Object.fromEntries(query) })) return send();
      const { Items: all } = await send(target.replace(/(?:StartIndex|Limit)=\d+/g, ''));
      const tied = all.filter(({ Name }) => Name === 'Intro').sort((a, b) => a.Id - b.Id);
      if (pages++ % 2 === 0) tied.reverse();
      const start = Number(query.get('StartIndex'));
      const rows = all.map((row) => (row.Name === 'Intro' ? tied.pop() : row));
      return {
        Items: rows.slice(start, start + Number(query.get('Limit'))),
        TotalRecordCount: counts ? all.length : 0,
      };
    });
    expect(await home.fill('admin')).toBe(760);
  },
);

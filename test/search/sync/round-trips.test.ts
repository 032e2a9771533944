import { expect, it } from 'vitest';
import { Deadline } from '../../../emby-mcp/src/runtime/deadline.ts';
import { findTitles } from '../../../emby-mcp/src/search/find-titles.ts';
import { startEmby, startIndex } from './household.ts';

/** Runs searches as one call. A request that leaves after another has been answered is a further round trip. */
async function measure(who, queries) {
  const emby = await startEmby();
  const home = startIndex(emby);
  await home.fill(who);
  const viewer = await home.viewerOf(who);
  let [answered, roundTrips] = [0, 0];
  home.intercept(async (_, send) => {
    const trip = answered + 1;
    roundTrips = Math.max(roundTrips, trip);
    return send().finally(() => {
      answered = Math.max(answered, trip);
    });
  });
  emby.requests.length = 0;
  const found = await Deadline.run(8000, (deadline) =>
    Promise.all(
      queries.map((query) => findTitles(home.index, { ...viewer, emby: viewer.emby.until(deadline) }, query)),
    ),
  );
  return { found, roundTrips, requests: emby.requests.map(({ query }) => query) };
}

it.each([
  ['adult', 'crimson ledger', true],
  ['adult', 'crimsen ledger', true],
  ['child', 'clockwerk tide', true],
  ['adult', 'the lantern keeper imogen vale', true],
  ['adult', 'zzyzx', false],
])('waits for Emby once when the %s says "%s"', async (who, spoken, confident) => {
  expect(await measure(who, [{ spoken }])).toMatchObject({ roundTrips: 1, found: [{ confident, partial: false }] });
});

it("merges one call's searches, and asks for nothing twice", async () => {
  const { found, roundTrips, requests } = await measure('adult', [
    { spoken: 'crimsen ledger' },
    { spoken: 'crimson ledger', filter: { types: ['Movie'] } },
    { spoken: 'crimson ledger', filter: { types: ['Series'] } },
    { spoken: 'tin roof thunder', filter: { types: ['Audio'], years: undefined } },
    { spoken: 'the lantern keeper', artist: 'imogen vale' },
    { spoken: 'zzyzx', filter: { types: ['MusicArtist'] } },
  ]);
  expect(found.map(({ confident, items }) => confident && items[0].title)).toEqual([
    'Crimson Ledger',
    'Crimson Ledger',
    false,
    'Tin Roof Thunder',
    'The Lantern Keeper',
    false,
  ]);
  expect(found[1].items[0].people).toEqual([]);
  expect(roundTrips).toBe(1);
  const purposes = requests.map(({ Ids, MinDateLastSaved }) => (Ids ? 'rows' : MinDateLastSaved ? 'changes' : 'count'));
  expect(purposes.sort()).toEqual(['changes', 'count', 'rows']);
});

import { expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { sharedHousehold } from '../support/household.ts';

useVirtualClock();

const works = [
  { type: 'Movie', name: 'Sand Tide', year: 1984, providerIds: { Tmdb: '84', Imdb: 'tt0084' } },
  { type: 'Movie', name: 'Sand Tide', year: 2021, providerIds: { Tmdb: '21', Imdb: 'tt0021' } },
];
const house = sharedHousehold({ toolsets: 'all' });

function mismatched(providers = {}, more = {}) {
  house.emby.setProviders({ works, areOff: false, applyMs: 500, ...providers });
  const item = house.emby.addItem({ ...works[0], ...more });
  const identify = (args) => house.call('identify_item', { item_id: item.id, ...args });
  const confirm = async (args) => identify({ ...args, confirm_token: (await identify(args)).confirm_token });
  return { item, identify, confirm };
}

test.each([false, true])('a match is listed, planned, applied and read back (fetchers off: %s)', async (areOff) => {
  const { item, identify } = mismatched({ areOff });
  expect((await identify({})).candidates).toEqual([
    { match: 'tmdb:84', title: 'Sand Tide', production_year: 1984, is_current: true },
    { match: 'tmdb:21', title: 'Sand Tide', production_year: 2021 },
  ]);
  const { plan, confirm_token } = await identify({ match: 'tmdb:21' });
  expect([plan, item.year]).toEqual([expect.stringMatching(/Sand Tide 1984 .* as Sand Tide 2021/), 1984]);
  expect(await identify({ match: 'tmdb:21', confirm_token })).toMatchObject({
    status: 'identified',
    production_year: 2021,
    provider_ids: { tmdb: '21', imdb: 'tt0021' },
  });
});

test('an IMDb id serves as the match, whatever the item is called', async () => {
  const { confirm } = mismatched({}, { name: 'title_t00', providerIds: {} });
  expect(await confirm({ match: 'tt0021' })).toMatchObject({ verified: true, title: 'Sand Tide' });
});

test('a token confirms only the match that was planned', async () => {
  const { identify } = mismatched();
  const { confirm_token } = await identify({ match: 'tmdb:84' });
  expect((await identify({ match: 'tmdb:21', confirm_token })).status).toBe('needs_confirmation');
});

test.each([
  ['an NFO file', {}, { hasNfo: true }],
  ['a scan', { applyMs: 600_000 }, {}],
])('a match that %s holds up is not called done', async (_, providers, more) => {
  const { confirm } = mismatched(providers, more);
  expect(await confirm({ match: 'tmdb:21' })).toMatchObject({ status: 'accepted', verified: false });
});

test('an unknown match and an episode are refused', async () => {
  const { identify } = mismatched();
  expect((await identify({ match: 'tmdb:999' })).error).toBe('not_found');
  expect((await identify({ match: 'the new one' })).error).toBe('bad_argument');
  const { id } = house.emby.addItem({ type: 'Episode', name: 'Stray', series: 'Strays', season: 1, number: 1 });
  expect((await identify({ item_id: id })).message).toContain(house.emby.item('Strays').id);
});

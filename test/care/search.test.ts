import { describe, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { sharedHousehold } from '../support/household.ts';

useVirtualClock();

const daysAgo = (days) => Date.now() - days * 86_400_000;
const film = (name, year, more) => ({ type: 'Movie', name, year, created: daysAgo(400), ...more });
const episode = (series, season, number) => ({
  type: 'Episode',
  name: `Part ${season}.${number}`,
  series,
  season,
  number,
  created: daysAgo(400),
});
const show = (id, year, library) => ({ type: 'Series', name: 'Low Water', id, year, library, created: daysAgo(400) });
const library = [
  ...Array.from({ length: 600 }, (_, at) => film(`Filler ${at}`, 1950)),
  film('Wren Returns', 2003, { minutes: 80, tags: ['Cosy'], created: daysAgo(2), picture: [3840, 1600] }),
  film('Wren', 2005, { minutes: 190, studios: ['Tin Roof Pictures'], created: daysAgo(5) }),
  film('Wren After Dark', 2001, { officialRating: 'R', tags: ['Cosy'], minutes: 85, created: daysAgo(9) }),
  { type: 'BoxSet', name: 'Wren Saga', contains: ['Wren', 'Wren Returns', 'Wren After Dark'] },
  { type: 'Audio', name: 'Zinc', album: 'Roost', artists: ['Tin Owls'], minutes: 4.5, created: daysAgo(400) },
  show('9001', 2010),
  show('9002', 2010, 'Archive'),
  show('9003', 1975),
  ...[episode('9001', 0, 1), episode('9001', 1, 1), episode('9001', 2, 1)],
  ...[episode('9002', 2, 1), episode('9002', 2, 2), episode('9002', 3, 1), episode('9003', 7, 1)],
];
const house = sharedHousehold(
  ({ emby }) => {
    emby.setUserData(emby.users.admin.id, '9001', { played: true });
    emby.setUserData(emby.users.admin.id, emby.item('Part 0.1').id, { played: false });
    return {};
  },
  { simulator: { library } },
);
const search = (args, client = house) => client.call('search_for_item', args);
const titles = ({ items }) => items.map(({ title }) => title);

test.each([
  [{ collection: 'wren saga' }, ['Wren After Dark', 'Wren Returns', 'Wren']],
  [{ collection: 'Wren Saga', max_minutes: 90, sort: 'added' }, ['Wren Returns', 'Wren After Dark']],
  [{ collection: 'Wren Saga', title_or_album: 'Filler 7' }, []],
  [{ tag: 'cosy' }, ['Wren After Dark', 'Wren Returns']],
  [{ tag: 'grim' }, []],
  [{ studio: 'tin roof pictures' }, ['Wren']],
  [{ item_types: 'Movie', max_minutes: '80' }, ['Wren Returns']],
  [{ min_minutes: 180, sort: 'random' }, ['Wren']],
  [{ title_or_album: 'wren', min_minutes: 180 }, ['Wren']],
  [{ min_resolution: '4K' }, ['Wren Returns']],
  [{ added_within_days: 7 }, ['Wren Returns', 'Wren']],
  [{ added_within_days: 7, sort: 'year' }, ['Wren', 'Wren Returns']],
])('%j', async (args, expected) => {
  const found = await search(args);
  expect([titles(found), found.total_number_of_items, found.partial]).toEqual([expected, expected.length, undefined]);
});

test("a collection's hidden member is neither listed nor counted", async () => {
  const found = await search({ collection: 'Wren Saga' }, house.bridge.as(house.emby.users.child));
  expect([titles(found), found.total_number_of_items]).toEqual([['Wren Returns', 'Wren'], 2]);
});

test('what is new takes one page of Emby, however large the library', async () => {
  house.emby.requests.length = 0;
  await search({ added_within_days: 7 });
  expect(house.emby.requests.filter(({ query }) => JSON.stringify(query).includes('Descending'))).toHaveLength(1);
});

test.each([{ sort: 'added' }, { view: 'recently_added' }, { added_within_days: 3 }])(
  'rows found by %j have their date added',
  async (args) => {
    const [row] = (await search({ ...args, item_types: 'Movie', limit: 1 })).items;
    expect(row.date_added).toBe(new Date(library[600].created).toLocaleDateString('sv', { timeZone: 'UTC' }));
  },
);

test('music rows have their length', async () => {
  expect((await search({ item_types: 'Song' })).items).toMatchObject([{ title: 'Zinc', run_time: '00:04:30' }]);
});

describe.each(['9001', '9002', 'Low Water 2010'])('a series in two libraries, asked for as %s', (series_id) => {
  test('goes on in the other library, and says how many episodes are left', async () => {
    const left = { unplayed_episodes: 2 };
    expect(await house.call('retrieve_next_episode', { series_id })).toMatchObject({ title: 'Part 2.2', ...left });
    expect(await house.call('retrieve_episode_list', { series_id })).toMatchObject({
      total_number_of_items: 5,
      ...left,
    });
    expect(await house.call('retrieve_item_details', { item_id: series_id })).toMatchObject(left);
  });

  test('lists each season and episode once', async () => {
    const { items } = await house.call('retrieve_season_list', { series_id });
    expect(items.map((row) => [row.disk_number, row.unplayed_episodes, row.played])).toEqual([
      [0, 1, false],
      [1, 0, true],
      [2, 1, false],
      [3, 1, false],
    ]);
    for (const season_id of ['2', items[2].item_id])
      expect(titles(await house.call('retrieve_episode_list', { series_id, season_id }))).toEqual([
        'Part 2.1',
        'Part 2.2',
      ]);
  });
});

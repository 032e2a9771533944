import { expect, test } from 'vitest';
import { bearer, restClient } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { sharedHousehold } from '../support/household.ts';

useVirtualClock();

const [SERIES, EPISODE, FILM] = ['Harbour Lights Academy', 'Casting Off', 'The Snowglobe Express'];
const HIDDEN = 'Crimson Ledger';
const house = sharedHousehold(({ emby }) => {
  const watch = (role, name, lastPlayed) =>
    emby.setUserData(emby.users[role].id, emby.item(name).id, { played: true, lastPlayed });
  watch('adult', HIDDEN, '2024-03-03');
  watch('adult', FILM, '2024-03-02');
  watch('adult', EPISODE, '2024-03-01');
  return {};
});
const titles = ({ items }) => items.map(({ title }) => title);

test.each([{ user: 'alex' }, { player: 'lounge' }])('with %j, reads give that watch state', async (who) => {
  const first = await house.call('search_for_item', { view: 'history', limit: 2, ...who });
  const rest = await house.call('retrieve_next_search_chunk', { search_id: first.search_id });
  expect([...titles(first), ...titles(rest)]).toEqual([HIDDEN, FILM, EPISODE]);
  const episodes = await house.call('retrieve_episode_list', { series_id: SERIES, ...who });
  expect(episodes.items.filter(({ played }) => played)).toMatchObject([{ title: EPISODE }]);
  const seasons = await house.call('retrieve_season_list', { series_id: SERIES, ...who });
  expect(seasons.items.reduce((sum, season) => sum + season.unplayed_episodes, 0)).toBe(8);
  const details = await house.call('retrieve_item_details', { item_id: FILM, ...who });
  const found = await house.call('search_for_item', { title_or_album: FILM, ...who });
  expect([details.played, found.items[0].played]).toEqual([true, true]);
  for (const result of [first, rest, episodes, seasons, details, found]) expect(result.user).toBe('Alex');
});

test.each([
  ['search_for_item', { view: 'history' }],
  ['retrieve_episode_list', { series_id: SERIES }],
  ['retrieve_season_list', { series_id: SERIES }],
  ['retrieve_item_details', { item_id: FILM }],
])("%s keeps another user's state from an ordinary user", async (tool, args) => {
  expect((await house.bridge.as(house.emby.users.child).call(tool, { ...args, user: 'Alex' })).error).toBe('forbidden');
});

test('the limits of both the caller and the user named apply', async () => {
  const keyAsChild = restClient(house.bridge.url, { ...bearer(house.emby.apiKey), 'x-emby-username': 'Kid' });
  const history = await keyAsChild.call('search_for_item', { view: 'history', user: 'Alex', limit: 1 });
  expect(history).toMatchObject({ total_number_of_items: 2, items: [{ title: FILM }] });
  expect(titles(await house.call('search_for_item', { title_or_album: HIDDEN, user: 'Kid' }))).not.toContain(HIDDEN);
  expect((await house.call('retrieve_item_details', { item_id: HIDDEN, user: 'Kid' })).error).toBe('not_found');
});

import { expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { sharedHousehold } from '../support/household.ts';

useVirtualClock();

const HOUR_MS = 3_600_000;
/** So that yesterday began at a known time, however late the test runs: there it is now early afternoon. */
const offsetHours = 12 - new Date().getUTCHours();
const TZ = `Etc/GMT${offsetHours > 0 ? '-' : '+'}${Math.abs(offsetHours)}`;
const yesterdayAt = (hour) => (Math.floor(Date.now() / HOUR_MS) - 36 + hour) * HOUR_MS;

const house = sharedHousehold(
  ({ emby }) => {
    emby.addUser('Kid Two');
    const log = (user, name, hour, type = 'start') =>
      emby.logActivity(`playback.${type}`, `${user} is playing ${name} on Kid TV`, {
        itemId: emby.item(name).id,
        at: yesterdayAt(hour),
      });
    log('Kid', 'Clockwork Tide', -1);
    log('Kid', 'The Snowglobe Express', 9);
    log('Kid', 'The Snowglobe Express', 10, 'stop');
    log('Kid', 'Paper Comet', 11);
    log('Kid Two', 'The Marmalade Heist', 12);
    log('Kid', 'The Snowglobe Express', 16);
    log('Former', 'Velvet Semaphore', 17);
    log('Alex', 'Crimson Ledger', 21);
    log('Kid', 'Starfall Harbour', 25);
    for (let count = 0; count < 600; count++) emby.logActivity('user.authenticated', 'Alex signed in');
    const mark = (name, hour) =>
      emby.setUserData(emby.users.child.id, emby.item(name).id, { played: true, lastPlayed: yesterdayAt(hour) });
    mark('The Snowglobe Express', 17);
    mark('Pip and the Paper Dragon', 18);
    return { toolsets: 'all' };
  },
  { variables: { TZ } },
);
const history = (args, client = house) => client.call('retrieve_watch_history', { when: 'yesterday', ...args });
const outline = ({ items }) => items.map(({ user, at, title }) => `${at.slice(11, 16)} ${user} ${title}`);

test('what the kids watched yesterday, by the household clock', async () => {
  const result = await history({ user: 'kid, Kid Two' });
  expect(outline(result)).toEqual([
    '18:00 Kid Pip and the Paper Dragon',
    '16:00 Kid The Snowglobe Express',
    '12:00 Kid Two The Marmalade Heist',
    '09:00 Kid The Snowglobe Express',
  ]);
  expect(result.items.map(({ until }) => until)).toEqual([undefined, undefined, undefined, '10:00']);
  expect(result.items.map(({ may_be_only_marked }) => may_be_only_marked)).toEqual([
    true,
    undefined,
    undefined,
    undefined,
  ]);
});

test('a name that is no longer a user is credited to nobody', async () => {
  const row = (await history({})).items.find(({ title }) => title === 'Velvet Semaphore');
  expect([row.user, row.text]).toEqual([undefined, expect.stringMatching(/^Former /)]);
});

test('other periods and types', async () => {
  expect(outline(await history({ when: 'last night', user: 'Alex' }))).toEqual(['21:00 Alex Crimson Ledger']);
  expect(outline(await history({ item_types: 'songs' }))).toEqual(['11:00 Kid Paper Comet']);
  expect((await history({ when: undefined, user: 'Kid' })).total_number_of_items).toBe(5);
});

test.each([
  [{ when: 'last week' }, 'bad_argument'],
  [{ days: 3 }, 'bad_argument'],
  [{ user: 'Nobody' }, 'not_found'],
])('%j is refused', async (args, error) => {
  expect((await history(args)).error).toBe(error);
});

test('what is hidden from an administrator is left out', async () => {
  const limited = house.bridge.as(house.emby.addUser('Limited', { IsAdministrator: true, MaxParentalRating: 5 }));
  const [theirs, whole] = [await history({}, limited), await history({})];
  expect(outline(theirs)).toEqual(outline(whole).filter((row) => !row.includes('Crimson')));
  expect(theirs.total_number_of_items).toBe(whole.total_number_of_items - 1);
});

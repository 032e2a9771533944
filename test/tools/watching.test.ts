import { expect, test } from 'vitest';
import { basic, restClient } from '../support/bridge.ts';
import { sharedHousehold } from '../support/household.ts';

const house = sharedHousehold();
const idOf = (name) => house.emby.item(name).id;
const stateOf = (role, name) => house.emby.userData(house.emby.users[role].id, idOf(name));
const set = (names, args, client = house) => client.call('set_item_state', { item_ids: names.map(idOf), ...args });

test('one item is set and unset in one call each, leaving the other mark alone', async () => {
  const film = 'Orbit of Glass';
  expect(await set([film], { favorite: true, played: 'true' })).toMatchObject({
    success: true,
    user: 'Admin',
    items: [{ title: film }],
  });
  await set([film], { favorite: true });
  await set([film], { played: false });
  expect(stateOf('admin', film)).toMatchObject({ favorite: true, played: false });
  expect(stateOf('adult', film).favorite).toBe(false);
});

test('it needs something to set and something to set it on', async () => {
  expect((await set(['Orbit of Glass'], {})).error).toBe('bad_argument');
  expect((await set([], { favorite: true })).error).toBe('bad_argument');
  const empty = house.emby.addItem({ type: 'Playlist', name: 'Empty', contains: [] });
  expect((await set([empty.name], { played: true })).message).toContain('nothing that can be played');
});

test('a player stands for what it is playing, and for its user', async () => {
  const favorite = () => house.call('set_item_state', { player: 'lounge', favorite: true });
  expect((await favorite()).error).toBe('unavailable');
  house.emby.players.lounge.play([idOf('Clockwork Tide')]);
  expect(await favorite()).toMatchObject({ success: true, user: 'Alex', items: [{ title: 'Clockwork Tide' }] });
  expect(stateOf('adult', 'Clockwork Tide').favorite).toBe(true);
});

test('a named user is the one whose state changes, if the caller may act as them', async () => {
  const film = 'The Snowglobe Express';
  const { child, adult } = house.emby.users;
  expect(await set([film], { favorite: true, user: child.name })).toMatchObject({ success: true, user: child.name });
  expect([stateOf('child', film).favorite, stateOf('admin', film).favorite]).toEqual([true, false]);

  const asAdult = restClient(house.bridge.url, basic(adult));
  expect((await set([film], { favorite: false, user: child.name }, asAdult)).error).toBe('forbidden');
  expect(stateOf('child', film).favorite).toBe(true);
});

test('erasing a series waits for a confirmation, and asks again if more was watched meanwhile', async () => {
  const series = ['Harbour Lights Academy'];
  await set(['Casting Off'], { played: true });
  const first = await set(series, { played: false });
  expect(first).toMatchObject({ status: 'needs_confirmation', plan: expect.stringContaining('1 of 9') });
  expect((await set(series, { played: true })).success).toBe(true);
  const second = await set(series, { played: false, confirm_token: first.confirm_token });
  expect(second.plan).toContain('9 of 9');
  expect(stateOf('admin', 'Gull Trouble').played).toBe(true);
  const confirmed = { played: false, confirm_token: second.confirm_token };
  expect((await set(series, confirmed)).success).toBe(true);
  expect(stateOf('admin', 'Gull Trouble').played).toBe(false);
  expect((await set(series, confirmed)).status).toBe('needs_confirmation');
});

test.each([[['Season 1']], [['Starfall Saga']], [['Blue Veranda']], [['Salt & Cinder', 'Quiet Engines']]])(
  'erasing %j needs a confirmation',
  async (names) => {
    expect((await set(names, { played: true })).success).toBe(true);
    const { confirm_token } = await set(names, { played: false });
    expect(confirm_token).toBeTypeOf('string');
    expect((await set(names, { played: false, confirm_token })).success).toBe(true);
  },
);

test('a hidden item is refused as unknown, and nothing beside it changes', async () => {
  const child = house.bridge.as(house.emby.users.child);
  expect((await set(['Café Zéphyr', 'Crimson Ledger'], { favorite: true }, child)).error).toBe('not_found');
  expect(stateOf('child', 'Café Zéphyr').favorite).toBe(false);
  await set(['Starfall Saga'], { played: true }, child);
  expect(stateOf('child', 'Starfall Harbour').played).toBe(true);
  expect(stateOf('child', 'Starfall Harbour II').played).toBe(false);
});

test('a lost write is not called a success', async () => {
  house.emby.faults.loseNextWrite = true;
  expect((await set(['Velvet Semaphore'], { played: true })).error).toBe('unconfirmed');
  house.emby.setUserData(house.emby.users.admin.id, idOf('Velvet Semaphore'), { positionTicks: 6e9 });
  house.emby.faults.loseNextWrite = true;
  expect((await set(['Velvet Semaphore'], { played: false })).error).toBe('unconfirmed');
});

test("a season is marked through its episodes, since Emby is only known to pass on a series' mark", async () => {
  house.emby.requests.length = 0;
  expect((await set(['Season 2'], { played: true })).success).toBe(true);
  const marked = house.emby.requests.filter(({ method }) => method === 'POST').map(({ path }) => path.split('/').pop());
  expect(marked.sort()).toEqual(
    house.emby
      .item('Season 2')
      .children.map(({ id }) => id)
      .sort(),
  );
});

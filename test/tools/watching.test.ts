import { describe, expect, test } from 'vitest';
import { basic, restClient } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';

useVirtualClock();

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

describe('a mark on a series', () => {
  let made = 0;
  /** Specials and two seasons, of two episodes each. */
  function newSeries() {
    const series = house.emby.addItem({ type: 'Series', name: `Serial ${++made}` });
    const episodes = [0, 1, 2].flatMap((season) =>
      [1, 2].map((number) =>
        house.emby.addItem({ type: 'Episode', name: `${season}x${number}`, series: series.id, season, number }),
      ),
    );
    const state = ({ id }) => house.emby.userData(house.emby.users.admin.id, id);
    return {
      episodes,
      state,
      mark: (args) => house.call('set_item_state', { item_ids: series.id, played: true, ...args }),
      played: () => episodes.filter((episode) => state(episode).played).map(({ name }) => name),
    };
  }

  test.each([
    [{ season: 1 }, ['1x1', '1x2']],
    [{ season: '2', episode: 1 }, ['2x1']],
    [{ season: 0 }, ['0x1', '0x2']],
    [{ season: 0, episode: 0, colour: '', tags: [] }, ['0x1', '0x2', '1x1', '1x2', '2x1', '2x2']],
  ])('with %j reaches %j', async (args, expected) => {
    const { mark, played } = newSeries();
    expect((await mark(args)).success).toBe(true);
    expect(played()).toEqual(expected);
  });

  test('changes nothing if the numbers name no one part of it', async () => {
    const { mark, played, episodes } = newSeries();
    expect((await mark({ season: 7 })).error).toBe('not_found');
    expect((await mark({ season: 1, episode: 7 })).error).toBe('not_found');
    expect((await mark({ episode: 1 })).error).toBe('bad_argument');
    expect((await mark({ item_ids: idOf('Orbit of Glass'), season: 1 })).error).toBe('bad_argument');
    expect((await mark({ item_ids: episodes[2].id, season: 1 })).error).toBe('bad_argument');
    expect(played()).toEqual([]);
    await mark({ item_ids: episodes[2].id, season: 1, episode: 1 });
    expect(played()).toEqual(['1x1']);
  });

  test('asks first if it came with an argument that cannot be used', async () => {
    const { mark, played } = newSeries();
    const asked = await mark({ season_number: 1 });
    expect(asked).toMatchObject({ status: 'needs_confirmation', notice: expect.stringContaining('season_number') });
    expect(played()).toEqual([]);
    expect((await mark({ season_number: 1, confirm_token: asked.confirm_token })).success).toBe(true);
    expect(played()).toHaveLength(6);
  });

  test('asks first if it would erase a resume point', async () => {
    const { mark, episodes, state } = newSeries();
    house.emby.setUserData(house.emby.users.admin.id, episodes[5].id, { positionTicks: 6e9 });
    expect((await mark({ season: 1 })).success).toBe(true);
    const { plan, confirm_token } = await mark({});
    expect(plan).toContain('resume points: 1');
    expect(state(episodes[5]).positionTicks).toBe(6e9);
    expect((await mark({ confirm_token })).success).toBe(true);
  });
});

test("write_api does not erase a series' resume points either", async () => {
  const { emby, call } = await household({ toolsets: ['api'] }, { waitsForIndex: false });
  const [admin, episode] = [emby.users.admin.id, emby.item('Casting Off').id];
  emby.setUserData(admin, episode, { positionTicks: 6e9 });
  const path = `/Users/me/PlayedItems/${emby.item('Harbour Lights Academy').id}`;
  expect((await call('write_api', { method: 'POST', path })).message).toContain('set_item_state');
  expect(emby.userData(admin, episode).positionTicks).toBe(6e9);
});

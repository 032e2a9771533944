import { beforeEach, describe, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { until } from '../support/program.ts';

useVirtualClock();

const SECOND = 10_000_000;
const queueOf = (player) => player.state.queue.map(({ name }) => name);

describe("what Emby's apps do with a command", () => {
  const house = sharedHousehold();
  const idOf = (name) => house.emby.item(name).id;
  let tv;
  let count = 0;
  const addTv = (spec = {}) =>
    house.emby.addPlayer({ name: `Set ${++count}`, userId: house.emby.addUser(`viewer ${count}`).id, ...spec });
  const play = (args) => house.call('play_media', { player: tv.deviceId, ...args });
  const control = (args) => house.call('control_media_player', { player: tv.deviceId, ...args });
  beforeEach(() => {
    tv = addTv();
  });

  test.each([
    ['from_start', (item_id) => play({ item_id, from_start: true })],
    ['PlayNow', (item_ids) => control({ command: 'PlayNow', item_ids })],
  ])('%s starts a half-watched film at its beginning', async (_, start) => {
    house.emby.setUserData(tv.userId, idOf('Crimson Ledger'), { positionTicks: 1800 * SECOND });
    expect((await start(idOf('Crimson Ledger'))).status).toBe('playing');
    expect(tv.state.positionTicks).toBeLessThan(60 * SECOND);
  });

  test('trailers before a film are no failure', async () => {
    tv.trailerIds = [idOf('Quiet Engines')];
    expect(await play({ title: 'crimson ledger' })).toMatchObject({
      status: 'playing',
      item: { title: 'Crimson Ledger' },
    });
    expect(tv.nowPlaying.name).toBe('Quiet Engines');
  });

  test('a seek too short to be reported is no failure', async () => {
    tv.play([idOf('Crimson Ledger')], 600 * SECOND);
    tv.state.paused = true;
    const answer = await control({ command: 'Rewind', value: '4 seconds' });
    expect([answer.status, answer.message, answer.position_time]).toEqual(['sent', undefined, undefined]);
    expect(Math.floor(tv.state.positionTicks / SECOND)).toBe(596);
  });

  test.each(['Clockwork Tide', 'Knots and Crosses'])(
    '%s is not called queued if it replaced the film',
    async (name) => {
      tv.ignoresPlayCommand = true;
      tv.play([idOf('Crimson Ledger')]);
      expect(await play({ item_id: idOf(name), when: 'next' })).toMatchObject({
        status: 'playing',
        message: expect.stringContaining('instead of queueing'),
      });
    },
  );

  test('a long list is not sent in parts to Android TV, where each would replace the last', async () => {
    tv = addTv({ client: 'AndroidTv' });
    tv.ignoresPlayCommand = true;
    const album = house.emby.item('Amber Mile').parent;
    const item_ids = Array(Math.ceil(260 / album.children.length)).fill(album.id);
    const { message } = await control({ command: 'PlayNow', item_ids });
    expect([message, tv.received.length]).toEqual([expect.stringContaining('only 250'), 1]);
  });

  test.each([
    [1, 'Foxglove Radio'],
    [2, undefined],
  ])('removing the playing entry %i goes on to %s', async (index, next) => {
    tv.play(['Tin Roof Thunder', 'Amber Mile', 'Foxglove Radio'].map(idOf));
    tv.jumpTo(index);
    const playlist_item_id = tv.state.queue[index].playlistItemId;
    const { status } = await house.call('edit_player_queue', {
      player: tv.deviceId,
      action: 'remove',
      playlist_item_id,
    });
    expect([status, tv.nowPlaying?.name, queueOf(tv).length]).toEqual(['confirmed', next, next ? 2 : 0]);
  });

  test('a moved entry keeps its id, and its place counts from the playing one', async () => {
    tv.play(['Tin Roof Thunder', 'Amber Mile', 'Foxglove Radio', 'Burrow Down'].map(idOf));
    tv.jumpTo(1);
    const [a, b, c, d] = tv.state.queue;
    await house.call('edit_player_queue', { player: tv.deviceId, action: 'move', playlist_item_id: d.playlistItemId });
    expect(tv.state.queue).toEqual([a, b, d, c]);
  });
});

test("the series that an app queues round a lone episode keeps to as_user's limits", async () => {
  const { emby, call } = await household({
    player_links: [
      { names: 'playroom', emby_device_id: 'lounge-tv', as_user: 'Kid' },
      { names: 'den', emby_device_id: 'box', as_user: 'Kid' },
    ],
  });
  const { lounge } = emby.players;
  for (const name of ['The Wobbly Wheelbarrow', 'The Teapot Boat'])
    emby.updateItem(emby.item(name).id, { officialRating: 'TV-MA' });
  const request = { item_id: emby.item('A Hole in the Kite').id, player: 'playroom' };
  expect((await call('play_media', request)).status).toBe('playing');
  expect(queueOf(lounge)).toEqual(['A Hole in the Kite']);

  const box = emby.addPlayer({ name: 'Box', userId: emby.users.adult.id, supportedCommands: [] });
  expect((await call('play_media', { ...request, player: 'den' })).error).toBe('forbidden');
  await until(() => queueOf(box).length === 0);
});

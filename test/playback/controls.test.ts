import { beforeEach, describe, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';

useVirtualClock();

const SECOND = 10_000_000;

describe('commands', () => {
  const house = sharedHousehold();
  const control = (command, value, more) => house.call('control_media_player', { command, value, ...more });
  let lounge;
  beforeEach(() => {
    ({ lounge } = house.emby.players);
    lounge.play(
      ['Casting Off', 'Knots and Crosses'].map((name) => house.emby.item(name).id),
      700 * SECOND,
    );
    lounge.state.paused = true;
    lounge.received.length = 0;
  });

  test.each([
    ['resume', undefined, { state: 'playing' }],
    ['PLAY', undefined, { state: 'playing' }],
    ['PlayPause', undefined, { state: 'playing' }],
    ['stop', undefined, { state: 'idle' }],
    ['next_track', undefined, { title: 'Knots and Crosses' }],
    ['Seek', '4:06', { position_time: '00:04:06' }],
    ['Rewind', undefined, { position_time: '00:11:10' }],
    ['fast forward', '2 minutes', { position_time: '00:13:40' }],
    ['SeekRelative', '-1h', { position_time: '00:00:00' }],
    ['skip', '30 seconds', { position_time: '00:12:10' }],
    ['skip', 'back', { position_time: '00:11:10' }],
    ['skip', 'back 10 seconds', { position_time: '00:11:30' }],
    ['skip', 'back ten seconds', { position_time: '00:11:30' }],
    ['skip', 'back a minute', { position_time: '00:10:40' }],
    ['fast forward', 'Two minutes and twenty-five seconds', { position_time: '00:14:05' }],
    ['skip', 'last chapter', { position_time: '00:10:30' }],
    ['skip', 'to the next episode', { title: 'Knots and Crosses' }],
    ['skip', 'ahead', { position_time: '00:12:10' }],
    ['skip', 'previous chapter', { position_time: '00:10:30' }],
    ['skip', 'previous', { title: 'Casting Off', position_time: '00:00:00' }],
    ['skip', 'this episode', { title: 'Knots and Crosses' }],
    ['next', 'chapter', { position_time: '00:21:00' }],
    ['previous', 'chapter', { position_time: '00:10:30' }],
    ['Seek', '+1m 5s', { position_time: '00:12:45' }],
    ['NextChapter', undefined, { position_time: '00:21:00' }],
    ['PreviousChapter', undefined, { position_time: '00:10:30' }],
    ['skip', 'chapter four', { position_time: '00:31:30' }],
    ['skip', 'to the first chapter', { position_time: '00:00:00' }],
    ['skip', 'two chapters', { position_time: '00:31:30' }],
    ['Rewind', '2 chapters', { position_time: '00:00:00' }],
    ['NextChapter', 'chapter 4', { position_time: '00:31:30' }],
    ['Seek', 'Chapter 3', { position_time: '00:21:00' }],
    ['Chapter', 'next', { position_time: '00:21:00' }],
    ['Chapter', 'previous', { position_time: '00:10:30' }],
    ['Chapter', 'one', { position_time: '00:00:00' }],
    ['skip', 'to 4:06', { position_time: '00:04:06' }],
    ['Seek', 'half an hour', { position_time: '00:30:00' }],
    ['Rewind', 'a minute and a half', { position_time: '00:10:10' }],
    ['Rewind', 'two and a half minutes', { position_time: '00:09:10' }],
    ['FastForward', 'a quarter of an hour', { position_time: '00:26:40' }],
    ['Stop', 'the episode', { state: 'idle' }],
    ['Volume', 35, { volume: 35 }],
    ['VolumeUp', undefined, { volume: 45 }],
    ['VolumeUp', 20, { volume: 65 }],
    ['VolumeDown', 'by 25%', { volume: 40 }],
    ['Mute', undefined, { is_muted: true }],
    ['Unmute', undefined, { is_muted: false }],
    ['Subtitles', 'french', { subtitles: 'French' }],
    ['Subtitles', 'off', { subtitles: 'off' }],
    ['Audio', 'Spanish', { audio: 'Spanish' }],
    ['Repeat', 'one', { repeat: 'one' }],
    ['Shuffle', 'on', { shuffle: true }],
    ['Repeat', 'RepeatAll', { repeat: 'all' }],
    ['Repeat', 'RepeatNone', { repeat: 'off' }],
    ['Volume', '+5', { volume: 45 }],
    ['Volume', '-5%', { volume: 40 }],
    ['Volume', 'down', { volume: 30 }],
    ['Seek', '90', { position_time: '00:01:30' }],
    ['Seek', '-90', { position_time: '00:10:10' }],
    ['Chapter', 'back two chapters', { position_time: '00:00:00' }],
    ['NextTrack', 'next', { title: 'Knots and Crosses' }],
    ['Speed', '.5', { speed: 0.5 }],
    ['Speed', '1.5x', { speed: 1.5 }],
  ])('%s %s answers with the state reached', async (command, value, state) => {
    expect(await control(command, value)).toMatchObject({ status: 'confirmed', player: 'Lounge TV', ...state });
  });

  test('item_ids may name what is playing', async () => {
    const item_ids = house.emby.item('Casting Off').id;
    expect((await control('Unpause', undefined, { item_ids })).state).toBe('playing');
  });

  test('PlayNow takes its position from value too, and refuses any other', async () => {
    const more = { item_ids: house.emby.item('Crimson Ledger').id, player: 'lounge' };
    for (const value of ['in French', '9 hours'])
      expect((await control('PlayNow', value, more)).error).toBe('bad_argument');
    await control('PlayNow', '4:06', more);
    expect(lounge.received.map(({ Data }) => Data.StartPositionTicks)).toEqual([246 * SECOND]);
  });

  test('an intro is skipped only while it is on', async () => {
    expect((await control('SkipIntro')).message).toContain('already over');
    await control('Seek', undefined, { time_milliseconds: 35_000 });
    expect((await control('skip intro')).position_time).toBe('00:01:30');
  });

  test('a message and a page are delivered as text', async () => {
    expect((await control('Message', 'Tea & biscuits? 100%')).status).toBe('sent');
    expect(lounge.received.at(-1).Data.Arguments.Text).toBe('Tea & biscuits? 100%');
    await control('Open', 'salt and cinder', { player: 'lounge' });
    expect(lounge.received.at(-1).Data.Arguments).toMatchObject({ ItemName: 'Salt & Cinder' });
  });

  test.each([
    ['Subtitles', 'Klingon', {}, 'English, French, Spanish'],
    ['Volume', 'eleventy', {}, '0 to 100'],
    ['skip', 'back a bit', {}, 'a time such as'],
    ['Seek', '50%', {}, 'a time such as'],
    ['Seek', 'chapter 30', {}, 'only 4 chapters'],
    ['skip', 'the chapter with the storm', {}, 'a chapter such as'],
    ['skip', 'to episode one', {}, 'a time such as'],
    ['skip', 'back to the intro', {}, 'a time such as'],
    ['Stop', '30 minutes', {}, 'takes no value'],
    ['Stop', 'after this episode', {}, 'takes no value'],
    ['Pause', undefined, { time_milliseconds: 60_000 }, 'takes no time_milliseconds'],
    ['skip', 'to the last chapter', {}, 'a chapter such as'],
    ['NextChapter', 'previous chapter', {}, 'a chapter such as'],
    ['NextTrack', '3', {}, 'takes no value'],
    ['NextTrack', 'previous', {}, 'takes no value'],
    ['NextChapter', '3', {}, 'takes no value'],
    ['Unmute', 'off', {}, 'takes no value'],
    ['VolumeUp', 'down', {}, 'how much'],
    ['FastForward', '-10', {}, 'Rewind'],
    ['Seek', '4:06', { time_milliseconds: 1000 }, 'disagree'],
    ['Unpause', undefined, { item_ids: '1' }, 'PlayNow'],
    ['Shuffle', undefined, { item_ids: '1' }, 'PlayShuffle'],
    ['PlayNext', undefined, { item_ids: '1', time_milliseconds: 5000 }, 'takes no time_milliseconds'],
    ['Open', undefined, { item_ids: '1,2' }, 'one item'],
    ['FastForward', '30000', {}, 'past the end'],
    ['play', 'Clockwork Tide', {}, 'play_media'],
    ['Speed', '90', {}, '0.25 to 4'],
    ['Dance', undefined, {}, 'command must be one of'],
    ['PlayNow', undefined, {}, 'item_ids'],
    ['PlayNow', undefined, { item_ids: 'Casting Off', player: 'lounge' }, 'search_for_item'],
    ['Message', 'hello', { player: 'kitchen' }, 'does not support'],
    ['Pause', undefined, { player: 'bedroom' }, 'Nothing is playing'],
    ['Pause', undefined, { player: 'old tablet' }, 'not running'],
  ])('%s %s %j says why not, and sends nothing', async (command, value, more, why) => {
    expect((await control(command, value, more)).message).toContain(why);
    expect(lounge.received).toEqual([]);
  });
});

test("pausing the lounge leaves the same user's phone playing", async () => {
  const { emby, call } = await household();
  const { lounge, phone } = emby.players;
  for (const player of [lounge, phone]) player.play([emby.item('Crimson Ledger').id]);
  expect((await call('control_media_player', { command: 'Pause' })).error).toBe('ambiguous');
  await call('control_media_player', { command: 'Pause', area: 'Lounge' });
  expect([lounge.state.paused, phone.state.paused]).toEqual([true, false]);
  expect((await call('control_media_player', { command: 'Unpause' })).player).toBe('Lounge TV');
});

test('a command that is ignored is unconfirmed', async () => {
  const { emby, call } = await household();
  emby.players.lounge.play([emby.item('Crimson Ledger').id]);
  emby.players.lounge.ignoresCommands = true;
  const answers = await Promise.all(
    ['Pause', 'FastForward', 'NextTrack'].map((command) => call('control_media_player', { command })),
  );
  expect(answers).toMatchObject(Array(3).fill({ status: 'unconfirmed', state: 'playing' }));
});

test('volume goes to the volume_entity of a link', async () => {
  const { emby, home, call } = await household({
    player_links: [{ names: 'lounge', emby_device_id: 'lounge-tv', volume_entity: 'media_player.amp' }],
  });
  const amp = home.addTv({ entityId: 'media_player.amp', kind: 'receiver', name: 'Amp' });
  expect(await call('control_media_player', { player: 'lounge', command: 'Volume', value: 'up' })).toMatchObject({
    status: 'confirmed',
    volume: 40,
  });
  await call('control_media_player', { player: 'lounge', command: 'Mute' });
  expect([amp.volume, amp.muted, emby.players.lounge.received]).toEqual([0.4, true, []]);
});

describe('the queue', () => {
  const house = sharedHousehold();
  const SONGS = ['Tin Roof Thunder', 'Amber Mile', 'Foxglove Radio', 'Burrow Down', 'Henhouse Blues', 'Paper Comet'];

  test.each([
    ['remove', [2, 4], undefined, [0, 1, 3, 5], 0],
    ['jump', [3], undefined, [0, 1, 2, 3, 4, 5], 3],
    ['clear', [], undefined, [0], 0],
    ['move', [4], 1, [0, 4, 1, 2, 3, 5], 0],
    ['move', [1], 2, [0, 2, 1, 3, 4, 5], 0],
    ['move', [2], 99, [0, 1, 3, 4, 5, 2], 0],
    ['move', [1], 4, [0, 2, 3, 4, 1, 5], 0],
  ])('%s %j to %s', async (action, places, position, order, current) => {
    house.emby.players.kitchen.play(SONGS.map((name) => house.emby.item(name).id));
    const before = await house.call('retrieve_player_queue', { player: 'kitchen' });
    const playlist_item_id = places.map((at) => before[at].playlist_item_id);
    expect((await house.call('edit_player_queue', { action, playlist_item_id, position })).status).toBe('confirmed');
    const after = await house.call('retrieve_player_queue', { session_id: house.emby.players.kitchen.sessionId });
    expect(after.map(({ title }) => title)).toEqual(order.map((at) => SONGS[at]));
    expect(after.findIndex((entry) => entry.current)).toBe(current);
  });

  test('clearing one entry does not drop the others', async () => {
    const { kitchen } = house.emby.players;
    kitchen.play(SONGS.map((name) => house.emby.item(name).id));
    const [, { playlist_item_id }] = await house.call('retrieve_player_queue', { player: 'kitchen' });
    for (const which of [{ playlist_item_id }, { playlist_item_id: 'gone' }, { position: 2 }]) {
      const refused = await house.call('edit_player_queue', { action: 'clear', ...which });
      expect([refused.error, kitchen.state.queue.length]).toEqual(['bad_argument', SONGS.length]);
    }
  });

  test('an unknown entry is refused, and an idle player has an empty queue', async () => {
    expect(
      (await house.call('edit_player_queue', { player: 'kitchen', action: 'remove', playlist_item_id: 'gone' })).error,
    ).toBe('not_found');
    expect(await house.call('retrieve_player_queue', { player: 'lounge' })).toEqual([]);
  });
});

test('an app with only step and toggle commands is sent those', async () => {
  const { emby, call } = await household();
  const box = emby.addPlayer({
    name: 'Box',
    userId: emby.users.adult.id,
    supportedCommands: ['VolumeDown', 'ToggleMute'],
  });
  box.play([emby.item('Crimson Ledger').id]);
  for (const command of ['VolumeDown', 'Mute'])
    expect((await call('control_media_player', { command })).status).toBe('confirmed');
  expect((await call('control_media_player', { command: 'Volume', value: 20 })).message).toContain(
    'does not support SetVolume',
  );
});

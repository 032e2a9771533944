import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { signedIn, startBridge } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { temporaryFolder, until } from '../support/program.ts';
import { episodes, linkedHousehold, SECOND } from '../support/rooms.ts';

useVirtualClock();

const EPISODES = ['Landfall', 'Omens', 'Bitter Quarry', 'The Long Monorail'];
const library = [
  ...episodes('Low Water', EPISODES),
  ...['Sand Tide', 'Pratfall'].map((name) => ({ type: 'Movie', name, minutes: 100 })),
  { type: 'Audio', library: 'Audiobooks', name: 'The Long Estuary', minutes: 12, chapters: 12 },
  { type: 'Movie', name: 'Ten Tides', minutes: 10, chapters: 10 },
  ...['Zinc', 'Roost', 'Flint'].map((name) => ({ type: 'Audio', name, album: name, minutes: 1 })),
];

async function watching(names, more = {}) {
  const house = await linkedHousehold({ simulator: { library }, ...more });
  house.lounge.play(house.ids(...names));
  const timer = async (player = 'lounge') => (await house.call('retrieve_now_playing', { player })).sleep_timer;
  return { ...house, timer };
}

function dataFolder() {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

test('stops at its time, through a change of episode, and shows until then', async () => {
  const { control, lounge, timer, tvs } = await watching(EPISODES);
  expect(await control('SleepTimer', '90 seconds')).toMatchObject({ status: 'confirmed', player: 'lounge' });
  await sleep(85_000);
  expect(await timer()).toEqual({
    remaining_time: expect.stringMatching(/^00:00:0[45]/),
    stops_at: expect.any(String),
  });
  expect(lounge.nowPlaying?.name).toBe('Omens');
  await sleep(6000);
  expect([lounge.nowPlaying, await timer(), tvs.lounge.state]).toEqual([undefined, undefined, 'on']);
});

test('counts episodes, leaves them watched, and starts no further one', async () => {
  const { emby, call, lounge, timer } = await watching([]);
  const played = await call('play_media', { title: 'Low Water', player: 'lounge', stop_after: '2 episodes' });
  expect(played.speech).toMatch(/ I will stop lounge after this one and the next.$/);
  await sleep(75_000);
  expect(await timer()).toMatchObject({ items_left: 1 });
  await until(() => !lounge.nowPlaying, 60_000);
  const states = EPISODES.map((name) => emby.userData(emby.users.adult.id, emby.item(name).id));
  expect(states.map(({ played, playCount }) => [played, playCount]).slice(0, 3)).toEqual([
    [true, 1],
    [true, 1],
    [false, 0],
  ]);
});

test('"after this" waits through a pause, and in a book of one file means the chapter', async () => {
  const { control, lounge } = await watching(['The Long Estuary']);
  await control('Seek', '1:40');
  await control('SleepTimer', 'after this chapter');
  await control('Pause');
  await sleep(30_000);
  await control('Unpause');
  await sleep(15_000);
  expect(lounge.nowPlaying).toBeDefined();
  await sleep(6000);
  expect(lounge.nowPlaying).toBeUndefined();
});

test.each(['after this chapter', 'this chapter', '1 chapter'])(
  '"%s" in a film ends with the chapter',
  async (value) => {
    const { control, lounge } = await watching(['Ten Tides']);
    await control('Seek', '1:40');
    await control('SleepTimer', value);
    await sleep(15_000);
    expect(lounge.nowPlaying).toBeDefined();
    await sleep(6000);
    expect(lounge.nowPlaying).toBeUndefined();
  },
);

test('chapters are refused in a film that has none, and end with the title that has too few', async () => {
  const { control, lounge, ids } = await watching(['Sand Tide']);
  expect((await control('SleepTimer', 'after this chapter')).message).toBe('This has no chapters.');
  lounge.play(ids('The Long Estuary', 'Zinc'));
  expect((await control('SleepTimer', '20 chapters')).sleep_timer.items_left).toBe(1);
});

test.each(['Ten Tides', 'The Long Estuary'])('a move keeps the chapter at which %s is to stop', async (title) => {
  const { control, timer } = await watching([title]);
  await control('SleepTimer', 'after 3 chapters');
  await control('Move', 'phone');
  expect((await timer('phone')).remaining_time).toMatch(/^00:0(2:5|3:00)/);
});

test.each([[['Roost']], [['Roost', 'Flint']]])('leaves alone %j, put on as the last song was ending', async (songs) => {
  const { control, lounge, ids, timer } = await watching(['Zinc']);
  await control('SleepTimer', '40 seconds');
  await sleep(15_000);
  lounge.play(ids(...songs));
  await sleep(30_000);
  expect([lounge.nowPlaying?.name, await timer()]).toEqual(['Roost', undefined]);
});

test.each([
  ['another title', ({ lounge, ids }) => lounge.play(ids('Pratfall'))],
  ['the same title again', ({ lounge, ids }) => lounge.play(ids('Sand Tide'))],
  ['a title through us', ({ call }) => call('play_media', { title: 'Pratfall', player: 'lounge' })],
  [
    'something as another user',
    ({ emby, lounge, ids }) => {
      lounge.open(emby.users.admin.id);
      lounge.play(ids('Sand Tide'));
    },
  ],
])('neither stops nor turns off for someone who starts %s', async (_, start) => {
  const house = await watching(['Sand Tide']);
  await house.control('TurnOff', 'in 15 seconds');
  await sleep(13_000);
  await start(house);
  await sleep(15_000);
  expect([house.lounge.nowPlaying?.type, house.tvs.lounge.state, await house.timer()]).toEqual([
    'Movie',
    'on',
    undefined,
  ]);
});

test('turns the TV off even if playback has ended, but not once its input has been changed', async () => {
  const { control, tvs, timer } = await watching(['Sand Tide']);
  await control('TurnOff', '20 seconds');
  tvs.lounge.selectSource('HDMI 1');
  await sleep(25_000);
  expect(tvs.lounge.state).toBe('on');
  await control('TurnOff', '50 seconds', { player: 'lounge' });
  await control('Stop', undefined, { player: 'lounge' });
  expect(await timer()).toMatchObject({ turns_off_tv: true });
  await sleep(55_000);
  expect(tvs.lounge.state).toBe('off');
});

test('is replaced by a new one, and can be cancelled', async () => {
  const { control, lounge } = await watching(['Sand Tide']);
  await control('SleepTimer', undefined, { time_milliseconds: 5000 });
  expect((await control('SleepTimer', '1')).speech).toBe('I will stop lounge in 1 minute.');
  await sleep(10_000);
  expect((await control('SleepTimer', 'off')).speech).toBe('I cancelled the sleep timer on lounge.');
  expect((await control('SleepTimer', 'off')).message).toBe('No sleep timer is set.');
  await sleep(55_000);
  expect(lounge.received).toEqual([]);
});

test('goes along with a move, and counts from the start on a TV that has to wake', async () => {
  const { control, den, timer } = await watching(['Sand Tide'], { den: { bootMs: 10_000 } });
  await control('SleepTimer', '30 seconds');
  await sleep(1000);
  await control('Move', 'den');
  await until(() => timer('den'), 60_000);
  await sleep(1000);
  expect([den.nowPlaying?.name, await timer()]).toEqual(['Sand Tide', undefined]);
  await sleep(32_000);
  expect(den.nowPlaying).toBeUndefined();
});

test('refuses what it cannot read, and starts nothing', async () => {
  const { call, control, lounge, timer } = await watching(['Sand Tide']);
  for (const value of [undefined, 'soon', '13 hours', '-5', '101 episodes', '50%', '2 chapters back'])
    expect((await control('SleepTimer', value)).message, value).toContain('up to 12 hours');
  for (const more of [{ stop_after: 'soon' }, { stop_after: '5', when: 'next' }])
    expect((await call('play_media', { title: 'Pratfall', player: 'lounge', ...more })).error).toBe('bad_argument');
  expect((await control('SleepTimer', '5', { player: 'kitchen' })).message).toContain('Nothing is playing');
  expect([lounge.received, await timer()]).toEqual([[], undefined]);
});

test('survives a restart', async () => {
  const data_dir = dataFolder();
  const { emby, bridge, control, lounge, player_links } = await watching(['Sand Tide'], { options: { data_dir } });
  await control('SleepTimer', '30 seconds');
  await bridge.stop();
  const restarted = await startBridge({ ...signedIn(emby), data_dir, player_links });
  onTestFinished(() => restarted.stop());
  expect((await restarted.call('retrieve_now_playing')).sleep_timer).toBeDefined();
  await until(() => !lounge.nowPlaying, 40_000);
  await until(() => readFileSync(join(data_dir, 'sleep-timers.json'), 'utf8') === '{"version":1,"data":[]}');
});

test('a file of version 1 is taken up, but not a timer that is long overdue', async () => {
  const data_dir = dataFolder();
  const { emby, lounge, phone, ids } = await watching([]);
  const [itemId] = ids('Sand Tide');
  const stored = (player, stopAt) => {
    player.play([itemId], 60 * SECOND);
    const entry = { itemId, entryId: player.state.queue[0].playlistItemId };
    const viewing = { userId: player.userId, current: { ...entry, isAudio: false, isTrailer: false }, queue: [entry] };
    return { sessionId: player.sessionId, viewing, stopAt, expiresAt: stopAt + 900_000 };
  };
  const data = [stored(lounge, Date.now() - 60_000), stored(phone, Date.now() - 3_600_000)];
  writeFileSync(join(data_dir, 'sleep-timers.json'), JSON.stringify({ version: 1, data }));
  const bridge = await startBridge({ ...signedIn(emby), data_dir });
  onTestFinished(() => bridge.stop());
  await until(() => !lounge.nowPlaying);
  expect(phone.received).toEqual([]);
});

test('a damaged file is named, kept, and sets no timer', async () => {
  const data_dir = dataFolder();
  const path = join(data_dir, 'sleep-timers.json');
  writeFileSync(path, '{"version":');
  const { control, timer } = await watching(['Sand Tide'], { options: { data_dir } });
  expect((await control('SleepTimer', '5')).message).toContain('sleep-timers.json in the data folder is damaged');
  expect([await timer(), readFileSync(path, 'utf8')]).toEqual([undefined, '{"version":']);
});

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { bearer, restClient, signedIn } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { startBridgeInProcess } from '../support/in-process.ts';
import { temporaryFolder } from '../support/program.ts';
import { linkedHousehold } from '../support/rooms.ts';

useVirtualClock();

const MINUTE_MS = 60_000;

/** Channel 2 shows two programmes for children, of half a minute each, and then one for adults. */
async function beforeTheWatershed(how = {}) {
  const house = await linkedHousehold(how);
  const show = (name, officialRating, from, minutes) => ({
    name,
    officialRating,
    minutes,
    start: Date.now() + from * MINUTE_MS,
  });
  const evening = [
    show('Otters', 'TV-Y', -1, 1.5),
    show('Owls', 'TV-Y', 0.5, 0.5),
    show('Abattoir Nights', 'TV-MA', 1, 60),
  ];
  house.emby.dvr.addChannels([
    { number: '1', name: 'Sprout', programs: [show('Ducks', 'TV-Y', -1, 60)] },
    { number: '2', name: 'Harbour', programs: evening },
  ]);
  const tune = async (channel, player, more) => {
    await house.call('retrieve_tv_guide');
    return (await house.call('play_media', { title: `channel ${channel}`, player, ...more })).status;
  };
  return { ...house, tune };
}

test("a child's channel is stopped when a barred programme begins, and an adult's is not", async () => {
  const { tune, lounge, bedroom, home } = await beforeTheWatershed();
  expect([await tune(2, 'bedroom'), await tune(2, 'lounge')]).toEqual(['playing', 'playing']);
  await sleep(55_000);
  expect(bedroom.nowPlaying?.name).toBe('Harbour');
  await sleep(7000);
  expect([bedroom.nowPlaying, lounge.nowPlaying?.name]).toEqual([undefined, 'Harbour']);
  expect(JSON.stringify(home.notifications)).toMatch(/Bedroom TV.*not allowed/);
});

test.each([
  [
    'channel up',
    async ({ tune, control }) => tune(1, 'bedroom').then(() => control('ChannelUp', undefined, { player: 'bedroom' })),
  ],
  ['a TV that was woken', ({ tune }) => tune(2, 'lounge'), 'lounge'],
])('so is one reached by %s', async (_, reach, room = 'bedroom') => {
  const house = await beforeTheWatershed({ link: { as_user: 'Kid' } });
  house.tvs.lounge.powerOff();
  await reach(house);
  await sleep(40_000);
  expect(house[room].nowPlaying?.name).toBe('Harbour');
  await sleep(22_000);
  expect(house[room].nowPlaying).toBeUndefined();
});

test('what was put on since is left alone', async () => {
  const { tune, bedroom, ids } = await beforeTheWatershed();
  await tune(2, 'bedroom');
  bedroom.play(ids('The Marmalade Heist'));
  await sleep(65_000);
  expect(bedroom.nowPlaying?.name).toBe('The Marmalade Heist');
});

test.each([
  ['that this release saved', ({ tune }) => tune(2, 'bedroom').then(() => sleep(5000))],
  [
    'in a file of version 1',
    async ({ bedroom, lounge, tune }, file) => {
      await tune(2, 'lounge');
      const channelId = lounge.nowPlaying.id;
      bedroom.play([channelId]);
      writeFileSync(file, JSON.stringify({ version: 1, data: [{ sessionId: bedroom.sessionId, channelId }] }));
    },
  ],
])('a channel %s is still stopped after a restart', async (_, arrange) => {
  const data_dir = temporaryFolder();
  const file = join(data_dir, 'tuned-channels.json');
  onTestFinished(() => rmSync(data_dir, { recursive: true }));
  const house = await beforeTheWatershed({ options: { data_dir } });
  await arrange(house, file);
  await house.bridge.stop();
  const restarted = await startBridgeInProcess({ ...signedIn(house.emby), data_dir });
  onTestFinished(restarted.stop);
  await sleep(30_000);
  expect(house.bedroom.nowPlaying?.name).toBe('Harbour');
  await sleep(35_000);
  expect([house.bedroom.nowPlaying, JSON.parse(readFileSync(file, 'utf8')).data]).toEqual([undefined, []]);
});

test('a channel is still stopped after Emby has not answered for some minutes', async () => {
  const { tune, bedroom, emby } = await beforeTheWatershed();
  await tune(2, 'bedroom');
  emby.faults.mode = 'down';
  await sleep(3 * MINUTE_MS);
  expect(bedroom.nowPlaying?.name).toBe('Harbour');
  emby.faults.mode = 'ok';
  await sleep(15_000);
  expect(bedroom.nowPlaying).toBeUndefined();
});

test("a child's request stops nothing once an adult has signed in there", async () => {
  const { bridge, bedroom, emby } = await beforeTheWatershed();
  const { call } = restClient(bridge.url, { ...bearer(emby.apiKey), 'x-emby-username': 'Kid' });
  await call('retrieve_tv_guide');
  await call('play_media', { title: 'channel 2', player: 'bedroom' });
  const channelId = bedroom.nowPlaying.id;
  bedroom.close();
  bedroom.open(emby.users.adult.id);
  bedroom.play([channelId]);
  await sleep(65_000);
  expect(bedroom.nowPlaying?.name).toBe('Harbour');
});

test("after a restart, an account that cannot read the child's limits does not stop what they allow", async () => {
  const data_dir = temporaryFolder();
  onTestFinished(() => rmSync(data_dir, { recursive: true }));
  const { tune, bridge, bedroom, emby } = await beforeTheWatershed({ options: { data_dir } });
  await tune(1, 'bedroom');
  await sleep(5000);
  await bridge.stop();
  const parent = emby.addUser('Parent', { EnableRemoteControlOfOtherUsers: true });
  const restarted = await startBridgeInProcess({ ...signedIn(emby, parent), data_dir });
  onTestFinished(restarted.stop);
  await sleep(30_000);
  expect(bedroom.nowPlaying?.name).toBe('Sprout');
});

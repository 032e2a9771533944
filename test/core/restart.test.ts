import { beforeAll, describe, expect, test } from 'vitest';
import { sharedHouse } from './rig/house.ts';

const house = sharedHouse();

async function play(title, tv) {
  house.model.willCall('play_media', { title, player: tv.name });
  await house.satellite.say(`put on ${title}`);
  return house.model.results.at(-1).answer;
}

describe('Core restarts', () => {
  beforeAll(async () => house.useModel(await house.acceptDiscovery()));

  test('while idle, and the next request wakes the TV', async () => {
    const { home, roku } = house;
    await home.stop();
    await home.start();
    expect((await play('quiet engines', roku)).status).toMatch(/waking|playing/);
    await expect.poll(() => roku.player.nowPlaying?.name).toBe('Quiet Engines');
  });

  test('during two wakes: an app that connects meanwhile plays at once, and the other is opened afterwards', async () => {
    const { home, webOs, universal } = house;
    for (const tv of [webOs, universal]) {
      tv.behaviour.bootMs = 8000;
      expect(await play('clockwork tide', tv)).toMatchObject({ status: 'waking' });
    }
    await home.stop();
    await expect.poll(() => webOs.isOn && universal.isOn).toBe(true);
    universal.open('Emby');
    await expect.poll(() => universal.player.nowPlaying?.name).toBe('Clockwork Tide');
    expect(webOs.player.isOpen).toBe(false);

    await home.start();
    await expect.poll(() => webOs.player.nowPlaying?.name).toBe('Clockwork Tide');
    expect([webOs, universal].map((tv) => [tv.turnOnCount, tv.player.playbackStarts])).toEqual(Array(2).fill([1, 1]));
    expect(await house.core.command('persistent_notification/get')).toEqual([]);
  });
});

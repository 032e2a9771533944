import { beforeAll, expect, test } from 'vitest';
import { builtInLineup } from '../../emby-mcp/src/demo/emby/live-tv/lineup.ts';
import { sharedHouse } from './rig/house.ts';

const house = sharedHouse({ voice_languages: ['en'] });

beforeAll(async () => {
  house.emby.dvr.addChannels(builtInLineup());
  await house.startAddOn();
  await house.addOn.program.logged('Voice is on');
});

test('a sentence wakes the TV in the satellite’s area and tunes a channel, by name and by number', async () => {
  const { roku, satellite } = house;
  expect((await satellite.say('Watch Northern One.')).speech).toMatch(/(?=.*Northern One HD)(?=.*Den TV)/);
  await expect.poll(() => roku.player.nowPlaying?.name, { timeout: 30_000 }).toBe('Northern One HD');
  expect(roku.turnOnCount).toBe(1);
  await satellite.say('watch channel one oh four');
  await expect.poll(() => roku.player.nowPlaying?.name).toBe('Meridian 24');
});

test("with no TZ, the guide is on Home Assistant's clock", async () => {
  await house.core.command('config/core/update', { time_zone: 'Asia/Kolkata' });
  await house.startAddOn();
  await expect.poll(async () => (await house.addOn.call('retrieve_tv_guide')).now).toMatch(/\+05:30$/);
});

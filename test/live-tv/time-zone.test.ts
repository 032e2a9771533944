import { expect, onTestFinished, test } from 'vitest';
import { builtInLineup } from '../../emby-mcp/src/demo/emby/live-tv/lineup.ts';
import { CORE_CONFIG } from '../../emby-mcp/src/demo/home-assistant/websocket.ts';
import { household } from '../support/household.ts';

const isInUtc =
  !process.env.TZ && new Date(2027, 0).getTimezoneOffset() === 0 && new Date(2027, 6).getTimezoneOffset() === 0;
const simulator = { channels: builtInLineup(), utcOffsetHours: -7 };

test.runIf(isInUtc)("on a machine in UTC with no TZ, as in a container, times are on Emby's clock", async () => {
  const { call } = await household({}, { simulator });
  expect((await call('retrieve_tv_guide')).now).toMatch(/-07:00$/);
  await call('play_media', { title: 'The Marmalade Heist', player: 'lounge', stop_after: '1 hour' });
  const { ends_at, sleep_timer } = await call('retrieve_now_playing');
  const minutesAhead = (time) => {
    const there = Date.parse(`1970-01-01T${time}-07:00`);
    return (((there - Date.now()) / 60_000) % 1440) + 1440;
  };
  expect(Math.abs(minutesAhead(ends_at) - 97)).toBeLessThan(2);
  expect(Math.abs(minutesAhead(sleep_timer.stops_at) - 60)).toBeLessThan(2);
});

test("with no TZ, access schedules are on Home Assistant's clock too", async () => {
  Object.assign(CORE_CONFIG, { time_zone: 'Etc/GMT-9' });
  onTestFinished(() => delete CORE_CONFIG.time_zone);
  // Dates at midnight UTC say nothing of Emby's zone.
  const { emby, call } = await household({}, { simulator: { ...simulator, utcOffsetHours: 0 }, variables: { TZ: '' } });
  await expect.poll(async () => (await call('retrieve_tv_guide')).now).toMatch(/\+09:00$/);
  const hour = (new Date().getUTCHours() + 9) % 24;
  const AccessSchedules = [hour, (hour + 1) % 24].map((at) => ({
    DayOfWeek: 'Everyday',
    StartHour: at,
    EndHour: at + 1,
  }));
  emby.setPolicy(emby.users.child.id, { AccessSchedules });
  expect((await call('play_media', { title: 'The Marmalade Heist', player: 'bedroom' })).status).toBe('playing');
});

test.runIf(isInUtc)('a blank TZ counts as none', async () => {
  const { call } = await household({}, { simulator, variables: { TZ: '', HA_URL: '', HA_TOKEN: '' } });
  expect((await call('retrieve_tv_guide')).now).toMatch(/-07:00$/);
});

test.runIf(isInUtc)("a user who sees no dates does not set everyone else's clock", async () => {
  const { emby, bridge, call } = await household({}, { simulator });
  const radioFan = emby.addUser('Robin', { EnableAllFolders: false, EnabledFolders: [] });
  await bridge.as(radioFan).call('retrieve_tv_guide');
  expect((await call('retrieve_tv_guide')).now).toMatch(/-07:00$/);
});

test.runIf(isInUtc)('while the disks sleep, a timer is answered without a time of day', async () => {
  const { emby, call } = await household({}, { simulator });
  emby.players.lounge.play([emby.item('The Marmalade Heist').id]);
  emby.faults.disksWakeAt = Date.now() + 4000;
  const { status, sleep_timer } = await call('control_media_player', { command: 'SleepTimer', value: '30 minutes' });
  expect([status, Object.keys(sleep_timer)]).toEqual(['confirmed', ['remaining_time']]);
});

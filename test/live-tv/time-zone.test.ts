import { expect, onTestFinished, test } from 'vitest';
import { builtInLineup } from '../../emby-mcp/src/demo/emby/live-tv/lineup.ts';
import { CORE_CONFIG } from '../../emby-mcp/src/demo/home-assistant/websocket.ts';
import { household } from '../support/household.ts';

const isInUtc =
  !process.env.TZ && new Date(2027, 0).getTimezoneOffset() === 0 && new Date(2027, 6).getTimezoneOffset() === 0;
const simulator = { channels: builtInLineup(), utcOffsetHours: -7 };

test.runIf(isInUtc)("on a machine in UTC with no TZ, as in a container, the guide is on Emby's clock", async () => {
  const { call } = await household({}, { simulator });
  expect((await call('retrieve_tv_guide')).now).toMatch(/-07:00$/);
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

import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { signedIn } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';
import { startBridgeInProcess } from '../support/in-process.ts';
import { until } from '../support/program.ts';
import { say } from './assist.ts';
import { BLUEPRINT_COPY } from './blueprint/imported.ts';

useVirtualClock();

const ON = { voice_languages: ['en'] };

test('of two installations one obeys and hears the answer to its question, and the other takes over from it', async () => {
  const { emby, home, bridge } = await household(ON);
  const variables = { HA_URL: home.url, HA_TOKEN: home.token };
  const second = await startBridgeInProcess({ ...signedIn(emby), ...ON }, { variables });
  onTestFinished(second.stop);
  await second.indexed();
  await until(() => home.events.listenerCount('emby_mcp_request') === 2 && home.automations.loaded.size === 1);
  const { lounge } = emby.players;
  const hear = (text) => say(home, text, { area: 'Lounge' }).finally(() => sleep(2000));

  await hear('watch Clockwork Tide');
  expect(lounge.received).toHaveLength(1);
  expect(await hear('watch The Lantern Keeper')).toContain('1994');
  await hear('Emby, the 1994 one');
  expect([lounge.nowPlaying?.year, lounge.received.length]).toEqual([1994, 2]);

  await bridge.stop();
  expect(await hear('pause Emby')).toBe('Paused.');
});

test('a copy of the old blueprint is turned off once our automation is on, and the owner is told', async () => {
  const { home } = await household(({ home }) => {
    home.automations.save('copy', BLUEPRINT_COPY);
    return ON;
  });
  await until(() => home.notifications.length > 0);
  expect(home.automations.loaded.get('copy').isOn).toBe(false);
  expect(JSON.stringify(home.notifications)).toContain('Emby by voice');
});

test.each([
  ['voice is off', {}, true],
  ['voice takes no English, which is all that it speaks', { voice_languages: ['de'] }, true],
  ['ours cannot be saved', ON, false],
])('it stays on while %s', async (_, options, isWritable) => {
  const { home } = await household(({ home }) => {
    home.automations.save('copy', BLUEPRINT_COPY);
    home.automations.isWritable = isWritable;
    return options;
  });
  await sleep(5000);
  expect(home.automations.loaded.get('copy').isOn).toBe(true);
});

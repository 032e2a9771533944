import { describe, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';

useVirtualClock();

async function withSoundFrom(kind, { onTestFinished }) {
  const player_links = [{ names: 'lounge', emby_device_id: 'lounge-tv', volume_entity: 'media_player.tv' }];
  const { home, call } = await household({ player_links }, { cleanUp: onTestFinished });
  const tv = home.addTv({ entityId: 'media_player.tv', kind, name: 'TV' });
  return { tv, send: (command) => call('control_media_player', { player: 'lounge', command }) };
}

describe('a mute that is a toggle', () => {
  test.for(['samsungtv', 'braviatv'])('%s is pressed only when that gives what was asked', async (kind, context) => {
    const { tv, send } = await withSoundFrom(kind, context);
    for (const command of ['Unmute', 'Mute', 'Mute', 'Unmute']) {
      expect([(await send(command)).status, tv.muted]).toEqual(['confirmed', command === 'Mute']);
    }
  });

  test('a Roku, which does not say whether it is muted, is unmuted only after we muted it', async (context) => {
    const { tv, send } = await withSoundFrom('roku', context);
    expect([(await send('Unmute')).message, tv.muted]).toEqual([expect.stringContaining('toggle'), false]);
    expect([(await send('Mute')).status, tv.muted]).toEqual(['unconfirmed', true]);
    expect([(await send('Unmute')).status, tv.muted]).toEqual(['unconfirmed', false]);
  });
});

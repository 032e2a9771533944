import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { until } from '../support/program.ts';

useVirtualClock();

const queueOf = (player) => player.state.queue.map(({ name }) => name);

describe('where a command acts', () => {
  const house = sharedHousehold();
  const control = (args) => house.call('control_media_player', args);

  test('an area that has a player means that player, even when it is idle', async () => {
    const { lounge, bedroom } = house.emby.players;
    for (const player of [lounge, bedroom]) player.play([house.emby.item('The Marmalade Heist').id]);
    for (const _ of [1, 2]) expect((await control({ command: 'Stop', area: 'Lounge' })).player).toBe('Lounge TV');
    expect((await control({ command: 'Pause', area: 'Lounge' })).message).toContain('Nothing is playing');
    expect(bedroom.received).toEqual([]);
    expect((await control({ command: 'Stop', area: 'Garage' })).player).toBe('Bedroom TV');
  });

  test('a session id and a name that disagree are refused', async () => {
    const session_id = house.emby.players.lounge.sessionId;
    expect((await control({ command: 'Stop', session_id, player: 'bedroom' })).error).toBe('ambiguous');
    expect((await control({ command: 'Stop', session_id, player: 'lounge' })).status).toBe('confirmed');
  });
});

describe('the order of requests on a player with no link', () => {
  /** Asks for a film, and has `overtake` done while that request waits for Emby. */
  async function overtaken(overtake) {
    const house = await household();
    const { emby, call } = house;
    emby.faults.latencyMs = 1200;
    const slow = call('play_media', { title: 'the marmalade heist', player: 'lounge' });
    await sleep(300);
    emby.faults.latencyMs = 0;
    await overtake(house);
    return { answer: await slow, lounge: emby.players.lounge };
  }

  test.each([{ player: 'lounge' }, { area: 'Lounge' }, {}])('a later Stop %j wins', async (where) => {
    const { answer, lounge } = await overtaken(({ call }) =>
      call('control_media_player', { command: 'Stop', ...where }),
    );
    expect([answer.speech, lounge.playbackStarts]).toEqual([expect.stringContaining('replaced'), 0]);
  });

  test.each([
    ['now', ['Clockwork Tide']],
    ['next', ['The Marmalade Heist', 'Clockwork Tide']],
  ])('a later title for %s leaves %j', async (when, queue) => {
    const { lounge } = await overtaken(({ call }) =>
      call('play_media', { title: 'clockwork tide', player: 'lounge', when }),
    );
    expect(queueOf(lounge)).toEqual(queue);
  });

  test('a title queued while the app is starting another follows it', async () => {
    const { emby, call } = await household();
    const { lounge } = emby.players;
    lounge.commandDelayMs = 600;
    const first = call('play_media', { title: 'the marmalade heist', player: 'lounge' });
    await until(() => lounge.received.length > 0);
    await Promise.all([first, call('play_media', { title: 'clockwork tide', player: 'lounge', when: 'last' })]);
    expect(queueOf(lounge)).toEqual(['The Marmalade Heist', 'Clockwork Tide']);
  });
});

describe('a linked TV', () => {
  const LINK = { names: 'lounge', emby_device_id: 'lounge-tv' };

  test('takes every title that is queued while its display wakes', async () => {
    const { emby, home, call } = await household({
      player_links: [{ ...LINK, display_entity: 'media_player.screen' }],
    });
    home.addTv({ entityId: 'media_player.screen', kind: 'display', name: 'Screen', off: true, bootMs: 3500 });
    const { lounge } = emby.players;
    lounge.play([emby.item('Crimson Ledger').id]);
    for (const title of ['the marmalade heist', 'clockwork tide'])
      await call('play_media', { title, player: 'lounge', when: 'last' });
    await until(() => queueOf(lounge).length >= 3);
    expect(queueOf(lounge)).toEqual(['Crimson Ledger', 'The Marmalade Heist', 'Clockwork Tide']);
  });

  test.each([true, false])(
    'is neither online nor playing while it is off (can be turned on: %s)',
    async (turnOnTrigger) => {
      const entityId = 'media_player.lounge';
      const { emby, home, call } = await household({ player_links: [{ ...LINK, ha_entity: entityId }] });
      home.addTv({ entityId, kind: 'webostv', name: 'Lounge', off: true, turnOnTrigger });
      const { lounge, bedroom } = emby.players;
      for (const player of [lounge, bedroom]) player.play([emby.item('The Marmalade Heist').id]);
      const rowOf = async (args) =>
        (await call('retrieve_player_list', args)).find(({ device_id }) => device_id === 'lounge-tv');
      expect(await rowOf({})).toBeUndefined();
      const row = await rowOf({ include_offline: true });
      expect([row.online, row.now_playing_title]).toEqual([false, undefined]);
      expect((await call('retrieve_now_playing', { session_id: lounge.sessionId })).state).toBe('offline');
      expect((await call('retrieve_now_playing', {})).player).toBe('Bedroom TV');
      expect(await call('retrieve_player_queue', { player: 'lounge' })).toEqual([]);
      expect((await call('control_media_player', { command: 'Pause' })).player).toBe('Bedroom TV');
      expect((await call('control_media_player', { command: 'Pause', player: 'lounge' })).message).toContain('as off');
    },
  );
});

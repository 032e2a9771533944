import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';
import { until } from '../support/program.ts';

useVirtualClock();

const FILM = 'The Marmalade Heist';
const PROMISED_MS = 8000;

async function withDisksAsleep(ms, { off = true, link = {} } = {}) {
  let tv;
  const house = await household(({ emby, home }) => {
    const entityId = 'media_player.lounge';
    const { lounge: player } = emby.players;
    tv = off && home.addTv({ entityId, kind: 'webostv', player, userId: emby.users.adult.id, off, bootMs: 4000 });
    const keys = { names: 'lounge', emby_device_id: 'lounge-tv', ha_entity: entityId, ha_source: 'Emby', ...link };
    return { player_links: off ? [keys] : [] };
  });
  house.emby.faults.disksWakeAt = Date.now() + ms;
  return { ...house, tv, lounge: house.emby.players.lounge };
}

describe("while Emby's disks spin up", () => {
  it.each([
    ['the marmalade hiest', FILM],
    ['Outpost Meridian season 2 episode 3', 'Homeward Ping'],
  ])('the TV is turned on for "%s", and it plays after the answer', async (title, name) => {
    const { call, tv, lounge, home } = await withDisksAsleep(10_000);
    const began = performance.now();

    const answering = call('play_media', { title, player: 'lounge' });
    await sleep(1500);
    expect(tv.turnOnCount).toBe(1);

    expect(await answering).toMatchObject({ status: 'waking', speech: expect.stringContaining('Emby is slow') });
    expect(performance.now() - began).toBeLessThan(PROMISED_MS);
    await until(() => lounge.nowPlaying?.name === name, 30_000);
    await sleep(20_000);
    expect([tv.turnOnCount, lounge.playbackStarts, home.notifications.length]).toEqual([1, 1, 0]);
  });

  it.each([6500, 7000, 7400, 7600, 12_000])('a film that plays after %i ms is not said to have failed', async (ms) => {
    const { call, emby, lounge } = await withDisksAsleep(ms, { off: false });
    emby.faults.latencyMs = 300;

    expect((await call('play_media', { title: FILM, player: 'lounge' })).status).toMatch(/^(playing|waking)$/);
    await until(() => lounge.nowPlaying?.name === FILM, 30_000);
  });

  it('the TV stays off for a title that is absent, and a notification says that nothing was found', async () => {
    const { call, tv, home } = await withDisksAsleep(10_000);

    const answer = await call('play_media', { title: 'Zebra Quartz Almanac', player: 'lounge' });

    expect(answer).toMatchObject({ status: 'waking', speech: expect.stringContaining('if I find it') });
    await until(() => home.notifications.length > 0, 30_000);
    expect(home.notifications[0].message).toContain('has nothing of that');
    expect(tv.turnOnCount).toBe(0);
  });

  it.each([
    ['the caller', {}, { 'x-emby-username': 'Kid' }],
    ['as_user', { as_user: 'Kid' }, {}],
  ])('the TV stays off for a title that is hidden from %s', async (_, link, headers) => {
    const { bridge, emby, tv, lounge } = await withDisksAsleep(0, { link });
    emby.setPolicy(emby.users.child.id, { EnableRemoteControlOfOtherUsers: true });
    await bridge.as(emby.users.child).indexed();
    emby.faults.disksWakeAt = Date.now() + 10_000;
    const body = JSON.stringify({ title: 'Blackwater Precinct', player: 'lounge' });

    expect((await fetch(`${bridge.url}/call/play_media`, { method: 'POST', headers, body })).status).toBe(200);
    await sleep(20_000);
    expect([tv.turnOnCount, lounge.playbackStarts]).toEqual([0, 0]);
  });

  it('a pause does not queue behind the searches that are waiting for them', async () => {
    const { call, emby, lounge } = await withDisksAsleep(10_000, { off: false });
    lounge.play([emby.item(FILM).id]);
    const searches = Array.from({ length: 40 }, () => call('search_for_item', { view: 'favorites' }));
    await sleep(500);

    expect((await call('control_media_player', { command: 'Pause', player: 'lounge' })).status).toBe('confirmed');
    await Promise.all(searches);
  });

  it('a Stop ends the request', async () => {
    const { call, lounge } = await withDisksAsleep(12_000, { off: false });

    await call('play_media', { title: FILM, player: 'lounge' });
    await call('control_media_player', { command: 'Stop', player: 'lounge' });
    await sleep(20_000);
    expect(lounge.playbackStarts).toBe(0);
  });
});

import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { channel } from '../live-tv/house.ts';
import { bearer, restClient } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';

useVirtualClock();

const ADULT_FILM = 'The Marmalade Heist';
const TIGHTENINGS = [
  ['is disabled', { IsDisabled: true }],
  ['may no longer play', { EnableMediaPlayback: false }],
  ['is given a rating limit', { MaxParentalRating: 1 }],
];

/** The stored administrator acts as the lounge's own user, so Emby itself refuses nothing. */
function asAdult({ bridge, emby }) {
  const headers = { 'x-emby-username': emby.users.adult.name };
  return async (path, body) => {
    const answer = await (
      await fetch(bridge.url + path, { method: 'POST', headers, body: JSON.stringify(body) })
    ).json();
    return answer.result ? JSON.parse(answer.result) : answer;
  };
}

function withTvOff() {
  return household(({ emby, home }) => {
    const [entityId, player] = ['media_player.lounge', emby.players.lounge];
    emby.tv = home.addTv({ entityId, kind: 'webostv', player, userId: emby.users.adult.id, off: true, bootMs: 9000 });
    return { player_links: [{ names: 'lounge', emby_device_id: 'lounge-tv', ha_entity: entityId, ha_source: 'Emby' }] };
  });
}

describe('a request that starts long after it was made', () => {
  it.each(TIGHTENINGS)('plays nothing if the caller %s while the TV boots', async (_, policy) => {
    const house = await withTvOff();
    const { emby, home } = house;

    expect((await asAdult(house)('/call/play_media', { title: ADULT_FILM, player: 'lounge' })).status).toBe('waking');
    emby.setPolicy(emby.users.adult.id, policy);
    await sleep(30_000);

    expect([emby.players.lounge.playbackStarts, home.notifications.length]).toEqual([0, 1]);
  });

  it('plays nothing if the speaker says "never mind" while the TV boots', async () => {
    const house = await withTvOff();
    const say = (text) => asAdult(house)('/converse', { text, area: 'Lounge' });

    expect((await say(`watch ${ADULT_FILM}`)).status).toBe('waking');
    expect((await say('never mind')).status).toBe('cancelled');
    await sleep(30_000);

    expect(house.emby.players.lounge.playbackStarts).toBe(0);
  });

  it('leaves the TV off if the caller is disabled while the disks spin up', async () => {
    const house = await withTvOff();
    const { emby } = house;
    emby.faults.disksWakeAt = Date.now() + 12_000;

    await asAdult(house)('/call/play_media', { title: 'a comedy film', player: 'lounge' });
    emby.setPolicy(emby.users.adult.id, { IsDisabled: true });
    await sleep(30_000);

    expect(emby.tv.turnOnCount).toBe(0);
  });

  it.each([
    ['the caller is disabled', (emby) => emby.setPolicy(emby.users.adult.id, { IsDisabled: true })],
    ['a child signs in on the player', (emby) => emby.players.lounge.open(emby.users.child.id)],
  ])('plays nothing if %s while the disks spin up', async (_, change) => {
    const house = await household();
    const { emby, home } = house;
    emby.faults.disksWakeAt = Date.now() + 12_000;

    const answer = await asAdult(house)('/call/play_media', { title: 'Blackwater Precinct', player: 'lounge' });
    expect(answer.status).toBe('waking');
    change(emby);
    await sleep(20_000);

    expect([emby.players.lounge.playbackStarts, home.notifications.length]).toEqual([0, 1]);
  });

  it('plays nothing if the title is barred between "where?" and its answer', async () => {
    const house = await household();
    const { emby } = house;
    const say = (text) => asAdult(house)('/converse', { text });
    emby.setPolicy(emby.users.adult.id, { EnableRemoteControlOfOtherUsers: true });

    expect((await say(`play ${ADULT_FILM}`)).status).toBe('choose');
    emby.setPolicy(emby.users.adult.id, { MaxParentalRating: 1 });

    expect((await say('the lounge')).status).toBe('refused');
    expect(emby.players.lounge.playbackStarts).toBe(0);
  });

  it('does not replace a channel that was chosen since', async () => {
    const channels = [channel('1', 'Harbour TV', 'Tide Tables'), channel('2', 'Valley West', 'Coast Walks')];
    const { call, emby } = await household({}, { simulator: { channels } });
    await call('play_media', { title: 'Harbour TV', player: 'lounge' });
    emby.faults.disksWakeAt = Date.now() + 12_000;

    expect((await call('play_media', { title: ADULT_FILM, player: 'lounge' })).status).toBe('waking');
    expect((await call('control_media_player', { command: 'ChannelUp', player: 'lounge' })).status).toBe('confirmed');
    await sleep(20_000);

    expect(emby.players.lounge.nowPlaying.name).toBe('Valley West');
  });
});

it('answers, and goes on, when Emby fails while a list with a repeat is checked for a child', async () => {
  const { call, emby, bridge } = await household();
  const [first, second] = ['Pip and the Paper Dragon', ADULT_FILM].map((title) => emby.item(title).id);
  emby.faults.latencyMs = 1000;

  const answering = call('control_media_player', {
    command: 'PlayNow',
    player: 'bedroom',
    item_ids: [first, second, second],
  });
  await sleep(1500);
  emby.faults.mode = 'error500';

  expect((await answering).error).toBe('emby_failed');
  await sleep(1000);
  expect((await fetch(`${bridge.url}/healthz`)).status).toBe(200);
});

describe('a token that Emby accepted a moment ago and has since revoked', () => {
  const play = { title: ADULT_FILM, player: 'lounge' };
  const overMcp = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'play_media', arguments: play } };

  it.each([
    ['/call/play_media', play],
    ['/converse', { text: `play ${ADULT_FILM} in the lounge` }],
    ['/mcp', overMcp],
  ])('wakes and names nothing through %s', async (path, body) => {
    const { bridge, emby } = await withTvOff();
    const login = await fetch(`${emby.url}/Users/AuthenticateByName`, {
      method: 'POST',
      headers: {
        'content-type': 'application/json',
        'x-emby-authorization': 'Emby Client="Test", Device="Test", DeviceId="test", Version="1"',
      },
      body: JSON.stringify({ Username: emby.users.adult.name, Pw: emby.users.adult.password }),
    });
    const token = (await login.json()).AccessToken;
    const headers = {
      ...bearer(token),
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
    };
    expect(
      (await restClient(bridge.url, headers).call('search_for_item', { title_or_album: ADULT_FILM })).items,
    ).not.toEqual([]);
    await fetch(`${emby.url}/Sessions/Logout`, { method: 'POST', headers: { 'x-emby-token': token } });

    const answer = await (
      await fetch(bridge.url + path, { method: 'POST', headers, body: JSON.stringify(body) })
    ).text();
    await sleep(20_000);

    expect(answer).toContain('unauthorized');
    expect(answer).not.toContain(ADULT_FILM);
    expect([emby.tv.turnOnCount, emby.players.lounge.playbackStarts]).toEqual([0, 0]);
  });
});

it('starts only the newer of two requests that wait for the disks', async () => {
  const { call, emby } = await household();
  emby.faults.disksWakeAt = Date.now() + 20_000;

  await call('play_media', { title: ADULT_FILM, player: 'lounge' });
  await call('play_media', { title: 'Outpost Meridian season 2 episode 3', player: 'lounge' });
  await sleep(20_000);

  expect([emby.players.lounge.nowPlaying.name, emby.players.lounge.playbackStarts]).toEqual(['Homeward Ping', 1]);
});

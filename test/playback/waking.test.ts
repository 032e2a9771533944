import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { TV_KINDS } from '../../emby-mcp/src/demo/home-assistant/tv-kinds.ts';
import { basic } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';
import { mcpOverHttp } from '../support/mcp.ts';
import { until } from '../support/program.ts';

useVirtualClock();

const FILM = { title: 'the marmalade hiest', player: 'lounge' };
const KINDS = [
  ['webostv', { ha_source: 'emby' }],
  ['androidtv_remote', { ha_app_id: TV_KINDS.androidtv_remote.appId }],
  ['androidtv', { ha_source: 'Emby' }],
  ['apple_tv', { ha_source: 'EMBY' }],
  ['samsungtv', { ha_source: 'Emby', ha_app_id: TV_KINDS.samsungtv.appId }, { hidesEmby: true }],
  ['roku', {}],
  ['braviatv', {}],
];

/** A household whose lounge TV is off. */
async function asleep({ onTestFinished }, spec = {}, link = { ha_source: 'Emby' }, how = {}) {
  let tv;
  const arrange = ({ emby, home }) => {
    const entityId = 'media_player.lounge';
    tv = home.addTv({
      entityId,
      kind: 'webostv',
      name: 'Lounge',
      player: emby.players.lounge,
      userId: emby.users.adult.id,
      off: true,
      ...spec,
    });
    return { player_links: [{ names: 'lounge', emby_device_id: 'lounge-tv', ha_entity: entityId, ...link }] };
  };
  const house = await household(arrange, { cleanUp: onTestFinished, ...how });
  const outcome = () =>
    until(async () => {
      const { last_request } = await house.call('retrieve_now_playing', { player: 'lounge' });
      return last_request?.status !== 'waking' && last_request;
    }, 100_000);
  return { ...house, tv, lounge: house.emby.players.lounge, outcome };
}

describe('waking', () => {
  test.for(KINDS)(
    '%s: a 30 s cold start answers waking and plays in the background',
    async ([kind, link, quirks], context) => {
      const { call, tv, lounge, outcome } = await asleep(
        context,
        { kind, bootMs: 20_000, appStartMs: 10_000, ...quirks },
        link,
      );
      expect(await call('play_media', FILM)).toMatchObject({
        status: 'waking',
        speech: 'Turning on lounge to play The Marmalade Heist.',
      });
      expect(await outcome()).toEqual({ status: 'playing', title: 'The Marmalade Heist' });
      expect([tv.turnOnCount, lounge.playbackStarts]).toEqual([1, 1]);
    },
  );

  test.for([
    ['v1', '?toolsets=voice', () => ({})],
    ['modern', '', ({ users }) => basic(users.adult)],
  ])('over MCP (%s), a 30 s cold start outlives the client that asked', async ([kind, query, headersFor], context) => {
    const { bridge, emby, tv, lounge, outcome } = await asleep(context, { bootMs: 20_000, appStartMs: 10_000 });
    const mcp = await mcpOverHttp(`${bridge.url}/mcp${query}`, { kind, headers: headersFor(emby) });
    expect((await mcp.call('play_media', FILM)).status).toBe('waking');
    await mcp.transport.terminateSession();
    await mcp.close();
    expect(await outcome()).toEqual({ status: 'playing', title: 'The Marmalade Heist' });
    expect([tv.turnOnCount, lounge.playbackStarts]).toEqual([1, 1]);
  });

  test('an app stuck on its profile picker is reported as that, in a notification too', async (context) => {
    const { call, home, lounge, outcome } = await asleep(context, { userId: undefined });
    expect((await call('play_media', FILM)).status).toBe('waking');
    expect(await outcome()).toMatchObject({ status: 'failed', message: expect.stringContaining('profile picker') });
    await until(() => JSON.stringify(home.notifications).includes('profile picker'));
    expect(lounge.received).toEqual([]);
  });

  test.for(KINDS)(
    '%s: one call plays on a TV that was off, through either endpoint',
    async ([kind, link, quirks], context) => {
      const { call, bridge, tv, lounge, outcome } = await asleep(context, { kind, ...quirks }, link);
      const mcp = await mcpOverHttp(`${bridge.url}/mcp?toolsets=voice`);
      for (const ask of [call, mcp.call]) {
        tv.powerOff();
        expect((await ask('play_media', FILM)).status).toMatch(/^(playing|waking)$/);
        expect((await outcome()).status).toBe('playing');
        expect(lounge.nowPlaying.name).toBe('The Marmalade Heist');
      }
      expect([tv.turnOnCount, lounge.playbackStarts]).toEqual([2, 2]);
      await mcp.close();
    },
  );

  test.for([
    ['webostv', { ha_app_id: TV_KINDS.webostv.appId }],
    ['androidtv_remote', {}],
    ['androidtv_remote', { ha_source: 'Emby' }],
    ['androidtv_remote', { ha_app_id: 'embyatv://tv.emby.embyatv/startapp' }, { unregistered: true }],
    ['androidtv', {}],
    ['androidtv', { ha_app_id: 'tv.emby.embyatv' }, { unregistered: true }],
    ['braviatv', { ha_app_id: 'tv.emby.embyatv' }],
    ['braviatv', { ha_source: 'Emby' }],
    ['samsungtv', { ha_source: 'Emby' }, { hidesEmby: true }],
    ['apple_tv', { ha_source: 'Emby' }, { disconnectsWhenOff: true }],
    ['apple_tv', { ha_app_id: TV_KINDS.apple_tv.appId }, { hidesEmby: true }],
    ['webostv', {}, { unregistered: true }],
  ])('%s opens Emby with the link %j', async ([kind, link, quirks], context) => {
    const { call, outcome } = await asleep(context, { kind, ...quirks }, link);
    expect((await call('play_media', FILM)).message).toBeUndefined();
    expect((await outcome()).status).toBe('playing');
  });

  test('cast: it is turned on, but plays only once Emby comes up by other means', async (context) => {
    const { call, emby, home, tv, lounge, outcome } = await asleep(context, { kind: 'cast' }, {});
    const asking = call('play_media', FILM);
    await until(() => tv.state === 'idle');
    expect((await call('retrieve_now_playing', { player: 'lounge' })).last_request.status).toBe('waking');
    lounge.open(emby.users.adult.id);
    await asking;
    expect([(await outcome()).status, lounge.playbackStarts]).toEqual(['playing', 1]);
    expect(home.calls.map(({ service }) => service)).toEqual(['turn_on']);
  });

  test('a box behind a TV: the display comes on, at its input', async (context) => {
    const link = { ha_source: 'Emby', display_entity: 'media_player.screen', display_source: 'hdmi 2' };
    const { call, home, tv, outcome } = await asleep(context, { kind: 'apple_tv' }, link);
    const screen = home.addTv({ entityId: 'media_player.screen', kind: 'display', name: 'Screen', off: true });
    for (const _ of ['both off', 'only the screen off']) {
      screen.powerOff();
      await call('play_media', FILM);
      expect([(await outcome()).status, screen.state, screen.source]).toEqual(['playing', 'on', 'HDMI 2']);
    }
    expect([tv.turnOnCount, screen.turnOnCount]).toEqual([1, 2]);
  });

  test('a session that lingers while its TV is off still needs waking', async (context) => {
    const { call, tv, lounge, outcome } = await asleep(context, { off: false, appStartMs: 3000 });
    tv.powerOff({ sessionLingers: true });
    expect((await call('resolve_media_player', { query: 'lounge' })).wake_required).toBe(true);
    await call('play_media', FILM);
    expect([(await outcome()).status, tv.turnOnCount, lounge.received.length]).toEqual(['playing', 1, 1]);
  });

  test.for([
    ['drops its first command gets one retry', { dropsFirstCommand: true }, 'playing', 2, 1],
    ['is merely slow gets none', { commandDelayMs: 9500 }, 'playing', 1, 1],
    ['ignores everything is unconfirmed', { ignoresCommands: true }, 'unconfirmed', 2, 0],
  ])('an app that %s', async ([, quirk, status, commands, starts], context) => {
    const { call, lounge, outcome } = await asleep(context);
    Object.assign(lounge, quirk);
    await call('play_media', FILM);
    expect([(await outcome()).status, lounge.received.length, lounge.playbackStarts]).toEqual([
      status,
      commands,
      starts,
    ]);
  });

  test.for([
    ['has no turn-on action', { turnOnTrigger: false }, undefined, 'Wake-on-LAN'],
    ['is unavailable', { unavailableWhenOff: true }, undefined, 'Wake-on-LAN'],
    ["is one of Core's own Emby entities", { kind: 'emby' }, undefined, 'cannot turn on'],
    ['is not in Home Assistant', {}, { ha_entity: 'media_player.typo' }, 'no media_player.typo'],
    ['is no media player', {}, { ha_entity: 'lock.front_door' }, 'media player'],
    [
      'does not list Emby',
      { off: false, player: undefined },
      { ha_source: 'Embee', emby_device_id: 'never-seen' },
      'does not list',
    ],
    ['is off and lists Emby under another name', {}, { ha_source: 'Embee' }, 'Live TV, HDMI 1, HDMI 2, HDMI 3, Emby'],
    ['is off and has no sources to select', { kind: 'androidtv_remote', unregistered: true }, undefined, 'ha_app_id'],
    ['is a Cast device, given a source', { kind: 'cast' }, undefined, 'cannot open Emby'],
  ])('a TV that %s fails without being turned on, with the remedy', async ([, spec, link, remedy], context) => {
    const { call, tv, outcome } = await asleep(context, spec, link);
    const answer = await call('play_media', FILM);
    expect((answer.status === 'waking' ? await outcome() : answer).message).toContain(remedy);
    expect(tv.turnOnCount).toBe(0);
  });

  test('a misnamed source fails as soon as the woken TV lists its apps', async (context) => {
    const listsAtFirst = { sources: [], forMs: 3000 };
    const { call, outcome } = await asleep(context, { listsAtFirst }, { ha_source: 'Embee' });
    await call('play_media', FILM);
    expect(await outcome()).toMatchObject({ status: 'failed', message: expect.stringContaining('HDMI 3, Emby') });
  });

  test.for([
    ['nothing', [], undefined],
    ['only its inputs', ['Live TV', 'HDMI 1'], 'Lounge is on, but does not list "Emby" yet, only Live TV, HDMI 1.'],
  ])('a woken TV that lists %s at first is given time', async ([, sources, doubt], context) => {
    const { call, tv, outcome } = await asleep(context, { listsAtFirst: { sources, forMs: 60_000 } });
    expect((await call('play_media', FILM)).status).toBe('waking');
    await until(async () => (await call('retrieve_now_playing', { player: 'lounge' })).last_request.message === doubt);
    tv.behaviour.listsAtFirst = undefined;
    expect(await outcome()).toEqual({ status: 'playing', title: 'The Marmalade Heist' });
  });

  test('a source that is an app id need not be listed', async (context) => {
    const { call, outcome } = await asleep(context, { kind: 'roku' }, { ha_source: TV_KINDS.roku.appId });
    await call('play_media', FILM);
    expect((await outcome()).status).toBe('playing');
  });

  test('what is unknown, ambiguous or not yours to wake wakes nothing', async (context) => {
    const { call, bridge, emby, home } = await asleep(context);
    expect((await call('play_media', { ...FILM, title: 'xylophone zebra' })).status).toBe('not_found');
    expect((await call('play_media', { ...FILM, title: 'outpost meridian season 9' })).status).toBe('not_found');
    expect((await call('play_media', { ...FILM, title: 'lantern keeper' })).status).toBe('choose');
    expect((await bridge.as(emby.users.child).call('play_media', FILM)).error).toBe('not_found');
    expect(home.calls).toEqual([]);
  });

  test('limits and progress are those of whoever is signed in after waking', async (context) => {
    const { call, emby, tv, lounge, outcome } = await asleep(context);
    tv.behaviour.userId = emby.users.child.id;
    await call('play_media', { ...FILM, title: 'crimson ledger' });
    expect([await outcome(), lounge.received]).toMatchObject([
      { status: 'failed', message: expect.stringContaining('not allowed') },
      [],
    ]);
  });

  test('a newer request replaces the job without a second power toggle', async (context) => {
    const { call, tv, lounge, outcome } = await asleep(
      context,
      { kind: 'androidtv_remote', bootMs: 9000 },
      KINDS[1][1],
    );
    await call('play_media', FILM);
    await call('play_media', { ...FILM, title: 'clockwork tide' });
    expect([(await outcome()).title, tv.turnOnCount, lounge.playbackStarts]).toEqual(['Clockwork Tide', 1, 1]);
  });

  test('a title queued during a wake follows the first', async (context) => {
    const { call, lounge } = await asleep(context, { bootMs: 8000 });
    await call('play_media', FILM);
    expect((await call('play_media', { ...FILM, title: 'clockwork tide', when: 'next' })).status).toBe('waking');
    await until(() => lounge.state.queue.length > 1);
    expect(lounge.state.queue.map(({ name }) => name)).toEqual(['The Marmalade Heist', 'Clockwork Tide']);
  });

  test("what is announced is what plays, by the last user's progress even with no session", async (context) => {
    const link = { ha_source: 'Emby', emby_device_id: 'guest-room-tv' };
    const { call, emby, tv } = await asleep(context, { bootMs: 60_000 }, link);
    emby.setUserData(emby.users.adult.id, emby.item('Slack Water').id, { played: true });
    expect(await call('play_media', { ...FILM, title: 'harbour lights academy' })).toMatchObject({
      user: 'Alex',
      item: { title: 'New Moorings' },
    });
    await until(() => tv.turnOnCount === 1);
  });

  test.for([
    { view: 'unwatched', item_types: 'film' },
    { title: 'outpost meridian', shuffle: true },
  ])('%j is drawn once', async (args, context) => {
    const { call, outcome } = await asleep(context, { bootMs: 7000 });
    const { item } = await call('play_media', { player: 'lounge', ...args });
    expect(await outcome()).toEqual({ status: 'playing', title: item.title });
  });

  test('a launch that the TV ignored is repeated', async (context) => {
    const { call, tv, outcome } = await asleep(context, { appNeverStarts: true });
    await call('play_media', FILM);
    await until(() => tv.source === 'Emby');
    tv.selectSource('Live TV');
    tv.behaviour.appNeverStarts = false;
    expect([(await outcome()).status, tv.turnOnCount]).toEqual(['playing', 1]);
  });

  test('a TV on another input, with a session left over, is switched to Emby', async (context) => {
    const { call, tv, lounge, outcome } = await asleep(context, { off: false });
    tv.powerOff({ sessionLingers: true });
    tv.turnOn();
    await until(() => tv.state === 'on');
    await call('play_media', FILM);
    expect([(await outcome()).status, lounge.playbackStarts]).toEqual(['playing', 1]);
  });

  test('an app that works plays although its entity is unavailable', async (context) => {
    const { call, emby, home, lounge } = await asleep(context, { unavailableWhenOff: true });
    lounge.open(emby.users.adult.id);
    expect([(await call('play_media', FILM)).status, home.calls]).toEqual(['playing', []]);
  });

  test('the retry gives way to someone with the remote', async (context) => {
    const { call, emby, lounge, outcome } = await asleep(context);
    lounge.dropsFirstCommand = true;
    await call('play_media', FILM);
    await until(() => lounge.received.length > 0);
    lounge.play([emby.item('Quiet Engines').id]);
    expect([(await outcome()).status, lounge.nowPlaying.name]).toEqual(['cancelled', 'Quiet Engines']);
  });

  test('a Stop that overtakes the request still stops it', async (context) => {
    const { call, emby, tv } = await asleep(context);
    emby.faults.latencyMs = 800;
    const playing = call('play_media', { ...FILM, title: 'bramble and button' });
    await sleep(400);
    expect((await call('control_media_player', { command: 'Stop', player: 'lounge' })).status).toBe('confirmed');
    expect([(await playing).speech, tv.turnOnCount]).toEqual([expect.stringContaining('replaced'), 0]);
  });

  test('Stop cancels the job', async (context) => {
    const { call, home, tv, lounge } = await asleep(context, { appStartMs: 9000 });
    await call('play_media', FILM);
    await until(() => tv.source === 'Emby');
    expect((await call('control_media_player', { command: 'Stop' })).status).toBe('confirmed');
    await until(() => lounge.isOpen);
    await sleep(1500);
    expect([lounge.received, home.notifications.length]).toEqual([[], 0]);
  });

  test.for(['emby', 'home'])('%s restarting midway does not stop it', async (server, context) => {
    const house = await asleep(context, { bootMs: 9000 });
    await house.call('play_media', FILM);
    await house[server].restart(4000);
    expect([(await house.outcome()).status, house.lounge.playbackStarts]).toEqual(['playing', 1]);
  });

  test('an app that connects while Home Assistant is away plays', async (context) => {
    const { call, emby, home, lounge, outcome } = await asleep(context, { bootMs: 60_000 });
    await call('play_media', FILM);
    void home.restart(100_000);
    lounge.open(emby.users.adult.id);
    expect([(await outcome()).status, lounge.playbackStarts]).toEqual(['playing', 1]);
  });

  test('entities that load slowly after a restart are waited for, with no second power toggle', async (context) => {
    const { call, home, tv, outcome } = await asleep(context, { kind: 'androidtv_remote', bootMs: 4000 }, {});
    await call('play_media', FILM);
    tv.behaviour.loading = 'missing';
    await home.restart(1000);
    for (const loading of ['unavailable', undefined]) {
      await sleep(1000);
      tv.behaviour.loading = loading;
    }
    expect([(await outcome()).status, tv.turnOnCount]).toEqual(['playing', 1]);
  });

  test('a wake that Home Assistant never comes back to blames it, and not the TV', async (context) => {
    const { call, home, outcome } = await asleep(context, { bootMs: 9000 });
    await call('play_media', FILM);
    void home.restart(100_000);
    expect((await outcome()).message).toMatch(/^Home Assistant was out of reach/);
  });

  test('without Home Assistant, a live player still plays and a sleeping one says what is missing', async (context) => {
    const { call, lounge, emby } = await asleep(context, {}, undefined, { variables: { HA_URL: '', HA_TOKEN: '' } });
    expect((await call('play_media', FILM)).message).toContain('HA_URL');
    lounge.open(emby.users.adult.id);
    expect((await call('play_media', FILM)).status).toBe('playing');
  });
});

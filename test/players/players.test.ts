import { describe, expect, test } from 'vitest';
import { signedIn } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { until } from '../support/program.ts';

useVirtualClock();

const names = (rows) => rows.map(({ device_name }) => device_name).sort();

describe('listing and resolving', () => {
  const house = sharedHousehold(({ emby }) => {
    const userId = emby.users.adult.id;
    emby.addPlayer({ name: 'Kitchen Speaker', deviceId: 'kitchen-before-reinstall', userId }).close();
    return {
      player_links: [
        {
          names: 'lounge, living room',
          emby_device_id: 'lounge-tv',
          ha_entity: 'media_player.lounge',
          ha_source: 'Emby',
        },
        { names: 'nursery', device_ip: emby.players.bedroom.ip },
        { names: 'attic', emby_device_id: 'never-seen', ha_entity: 'media_player.attic', ha_source: 'Emby' },
      ],
    };
  });

  test('live players only, unless offline ones are asked for', async () => {
    const live = await house.call('retrieve_player_list');
    expect(names(live)).toEqual(["Alex's Phone", 'Bedroom TV', 'Kitchen Speaker', 'Lounge TV']);
    expect(live[0]).toMatchObject({
      session_id: house.emby.players.lounge.sessionId,
      online: true,
      user_name: 'Alex',
      device_ip_address: '192.0.2.21',
      media_types: ['Audio', 'Video'],
    });
    expect(names(await house.call('retrieve_player_list', { media_type: 'video', users: ['kid'] }))).toEqual([
      'Bedroom TV',
    ]);
    const offline = (await house.call('retrieve_player_list', { include_offline: 'true' })).filter(
      ({ online }) => !online,
    );
    expect(names(offline)).toEqual(['Guest Room TV', 'Kitchen Speaker', 'Old Tablet', 'attic']);
    expect(offline.every(({ session_id }) => session_id === undefined)).toBe(true);
    expect((await house.call('retrieve_player_list', { users: 'Nobody' })).message).toContain('Alex');
  });

  test.each([
    ['the Living Room', 'lounge'],
    ['longe', 'lounge'],
    ['media_player.lounge', 'lounge'],
    ['LOUNGE-TV', 'lounge'],
    ['::ffff:192.0.2.21', 'lounge'],
    ['nursery', 'bedroom'],
    ['Kid', 'bedroom'],
    ['alex phone', 'phone'],
    ['kitchen speaker', 'kitchen'],
  ])('"%s" is the %s', async (query, player) => {
    expect(await house.call('resolve_media_player', { query })).toMatchObject({
      session_id: house.emby.players[player].sessionId,
      wake_required: false,
    });
  });

  test('what is off needs waking, and what is unknown or ambiguous is said to be', async () => {
    const attic = await house.call('resolve_media_player', { query: 'attic' });
    expect(attic).toMatchObject({ wake_required: true, ha_entity: 'media_player.attic', ha_source: 'Emby' });
    expect(attic.session_id).toBeUndefined();
    expect((await house.call('resolve_media_player', { query: 'guest room' })).wake_required).toBe(true);
    expect(await house.bridge.post('resolve_media_player', { query: 'garage tv' })).toMatchObject({
      status: 404,
      result: { message: expect.stringContaining('lounge') },
    });
    expect((await house.bridge.post('resolve_media_player', { query: 'tv' })).status).toBe(409);
  });

  test('a child sees and commands only their own, whatever they name', async () => {
    const { users, players } = house.emby;
    const child = house.bridge.as(users.child);
    expect(names(await child.call('retrieve_player_list', { include_offline: true, users: 'Alex,Kid' }))).toEqual([
      'Bedroom TV',
    ]);
    for (const address of [{ session_id: players.lounge.sessionId }, { player: 'lounge' }, { player: 'attic' }]) {
      expect((await child.post('control_media_player', { ...address, command: 'Stop' })).status).toBe(404);
    }
    expect(players.lounge.received).toEqual([]);
  });
});

test('player_users narrows commands too, until users names someone else', async () => {
  const { emby, bridge } = await household({ player_users: 'Alex' });
  const stop = { session_id: emby.players.bedroom.sessionId, command: 'Stop' };
  expect((await bridge.post('control_media_player', stop)).status).toBe(404);
  expect(names(await bridge.call('retrieve_player_list', { users: 'Kid' }))).toEqual(['Bedroom TV']);
  expect((await bridge.post('control_media_player', stop)).status).toBe(200);
});

describe('now playing', () => {
  const sessionReads = (emby) => emby.requests.filter(({ path }) => path === '/Sessions').length;

  test('comes from the socket, and says when it ends and why it transcodes', async () => {
    const { emby, call } = await household();
    await until(async () => (await call('retrieve_server_status')).emby.live_updates);
    emby.players.lounge.play([emby.item('Crimson Ledger').id], 60 * 600_000_000);
    emby.players.lounge.transcode(['VideoCodecNotSupported']);
    const state = await until(async () => {
      const before = sessionReads(emby);
      const answer = await call('retrieve_now_playing');
      return answer.transcoding && sessionReads(emby) === before && answer;
    });
    expect(state).toMatchObject({
      player: 'Lounge TV',
      title: 'Crimson Ledger',
      remaining_time: expect.stringMatching(/^01:1[01]:/),
      ends_at: expect.stringMatching(/^\d\d:\d\d$/),
      transcode_reasons: ['VideoCodecNotSupported'],
      subtitle_tracks: expect.arrayContaining([expect.objectContaining({ language: 'French' })]),
    });
  });

  test.each(['refused', 'silent'])(
    'is right at once, and commands are confirmed, when the socket is %s',
    async (socket) => {
      const { emby, call } = await household(({ emby }) => {
        emby.faults.socket = socket;
        return {};
      });
      expect(await call('retrieve_now_playing')).toMatchObject({ state: 'idle', items: [] });
      emby.players.lounge.play([emby.item('Crimson Ledger').id]);
      expect((await call('retrieve_now_playing')).title).toBe('Crimson Ledger');
      expect(await call('control_media_player', { command: 'Pause' })).toMatchObject({
        status: 'confirmed',
        state: 'paused',
      });
    },
  );

  test("is right for a caller whom the socket's token does not cover", async () => {
    const { emby, bridge } = await household(({ emby }) => signedIn(emby, emby.users.child));
    emby.players.bedroom.play([emby.item('Pip and the Paper Dragon').id]);
    emby.players.lounge.play([emby.item('Crimson Ledger').id]);
    expect(await until(async () => (await bridge.call('retrieve_now_playing')).title)).toBe('Pip and the Paper Dragon');
    expect((await bridge.as(emby.users.admin).call('retrieve_now_playing')).items).toHaveLength(2);
  });

  test('never names what is hidden from the caller, even on a player that they control', async () => {
    const { emby, bridge } = await household();
    emby.setPolicy(emby.users.child.id, { EnableRemoteControlOfOtherUsers: true });
    emby.players.lounge.play([emby.item('Crimson Ledger').id, emby.item('Café Zéphyr').id]);
    const child = bridge.as(emby.users.child);
    const answers = [await child.call('control_media_player', { command: 'Pause', player: 'lounge' })];
    for (const tool of ['retrieve_now_playing', 'retrieve_player_list', 'retrieve_player_queue'])
      answers.push(await child.call(tool));
    expect(answers[0].state).toBe('paused');
    expect(answers[3]).toMatchObject([{ title: 'Café Zéphyr' }]);
    expect(JSON.stringify(answers)).not.toContain('Crimson');
  });
});

import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { mcpClient, restClient } from '../../bench/rig/clients.ts';
import { basic } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { isCommand, recordRequests, roundTripsBefore } from '../support/round-trips.ts';

useVirtualClock();

const LATENCY_MS = 100;
/** Longer than any policy, session or device is remembered. */
const COLD_MS = 61_000;
const FILM = 'The Marmalade Heist';
const MISHEARD = 'outpost meridien season 2 episode 3 in the lounge';

describe('serial round trips to Emby before the command leaves, with nothing cached', () => {
  const house = sharedHousehold();

  async function trace(request) {
    const { emby } = house;
    await sleep(COLD_MS);
    emby.faults.latencyMs = LATENCY_MS;
    const recording = recordRequests(emby.url);
    const answer = await request();
    emby.faults.latencyMs = 0;
    const requests = recording.stop();
    const command = requests.find(isCommand);
    expect(command, JSON.stringify(answer)).toBeDefined();
    const urls = requests.filter(({ start }) => start < command.start).map(({ url }) => url);
    return {
      status: answer.status,
      roundTrips: roundTripsBefore(requests, command.start),
      repeated: urls.filter((url, at) => urls.indexOf(url) !== at),
    };
  }

  const converse = async (text, headers) =>
    (await fetch(`${house.bridge.url}/converse`, { method: 'POST', headers, body: JSON.stringify({ text }) })).json();
  const throughTools = (clientOf) => (headers) => ({
    play: (title) => clientOf(headers).call('play_media', { title }),
    pause: () => clientOf(headers).call('control_media_player', { command: 'Pause', player: 'lounge' }),
  });
  const INTERFACES = {
    '/call': throughTools((headers) => restClient(house.bridge.url, headers)),
    '/mcp': throughTools((headers) => mcpClient(`${house.bridge.url}/mcp`, headers)),
    '/converse': (headers) => ({
      play: (title) => converse(`play ${title}`, headers),
      pause: () => converse('pause in the lounge', headers),
    }),
  };
  const CREDENTIALS = {
    stored: () => ({}),
    'stored, as another user': () => ({ 'x-emby-username': house.emby.users.adult.name }),
    own: () => basic(house.emby.users.adult),
  };

  describe.each(Object.keys(INTERFACES))('%s', (name) => {
    it.each(Object.keys(CREDENTIALS))('%s: two for a title or a misheard episode, one for a pause', async (kind) => {
      const headers = CREDENTIALS[kind]();
      await restClient(house.bridge.url, headers).call('search_for_item', { title_or_album: FILM });
      const { play, pause } = INTERFACES[name](headers);

      const film = await trace(() => play(`${FILM} in the lounge`));
      const episode = await trace(() => play(MISHEARD));
      const paused = await trace(pause);

      expect(film.roundTrips).toBeLessThanOrEqual(2);
      expect(episode).toMatchObject({ status: 'playing', roundTrips: 2 });
      expect(house.emby.players.lounge.nowPlaying.name).toBe('Homeward Ping');
      expect(paused).toMatchObject({ status: 'confirmed', roundTrips: 1 });
      // A caller's own credentials are checked on admission too, beside the tool's reads.
      if (kind !== 'own') expect([film, episode, paused].flatMap(({ repeated }) => repeated)).toEqual([]);
    });
  });

  it.each([
    ['the next episode', 'the next episode of Harbour Lights Academy in the lounge'],
    ['a film with subtitles', `${FILM} with subtitles in the lounge`, 2],
    ["a film on a child's TV", 'Pip and the Paper Dragon in the bedroom'],
    ["a series on a child's TV", 'Bramble and Button in the bedroom'],
    ['a song', 'Paper Comet in the kitchen'],
    ['an album', 'Rust and Honey in the kitchen'],
    ['a genre of film', 'a comedy film in the lounge'],
    ['a genre with no medium', 'a comedy in the lounge'],
    // This server has audiobooks, which must be told from songs.
    ['an artist', 'music by The Copper Foxes in the kitchen'],
    ['music of a genre', 'some pop music in the kitchen'],
  ])('%s', async (_, title) => {
    const { status, roundTrips, repeated } = await trace(() => house.call('play_media', { title }));

    expect({ status, repeated }).toEqual({ status: 'playing', repeated: [] });
    expect(roundTrips).toBeLessThanOrEqual(2);
  });
});

describe('a call that starts before the policy has been read', () => {
  it.each([
    ['play_media', { title: 'Pip and the Paper Dragon', player: 'lounge' }],
    ['control_media_player', { command: 'Pause', player: 'lounge' }],
  ])('%s sends nothing once the right has been taken away', async (tool, args) => {
    const { emby, bridge } = await household();
    const guest = emby.addUser('Guest', { EnableRemoteControlOfOtherUsers: true });
    emby.faults.socket = 'silent';
    const { call } = bridge.as(guest);
    expect((await call('play_media', { title: FILM, player: 'lounge' })).status).toBe('playing');
    emby.setPolicy(guest.id, { EnableRemoteControlOfOtherUsers: false });

    expect((await call(tool, args)).error).toBe('not_found');
    expect(emby.players.lounge.nowPlaying.name).toBe(FILM);
    expect(emby.players.lounge.state.paused).toBe(false);
  });

  it('gives nothing to an administrator who may no longer act as others', async () => {
    const { emby, bridge } = await household();
    const deputy = emby.addUser('Deputy', { IsAdministrator: true });
    emby.faults.socket = 'silent';
    const { call } = restClient(bridge.url, { ...basic(deputy), 'x-emby-username': emby.users.adult.name });
    expect((await call('search_for_item', { title_or_album: FILM })).items[0].title).toBe(FILM);
    emby.setPolicy(deputy.id, { IsAdministrator: false });
    await sleep(COLD_MS);

    expect(await call('search_for_item', { title_or_album: FILM })).toEqual({
      error: 'forbidden',
      message: expect.stringContaining('act as another'),
    });
  });
});

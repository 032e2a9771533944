import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, describe, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { isCommand, recordRequests, roundTripsBefore } from '../support/round-trips.ts';

useVirtualClock();

/** Longer than any policy, session or device is remembered. */
const COLD_MS = 61_000;
const numbered = (word, count) => Array.from({ length: count }, (_, at) => `${word} ${at + 1}`);
const tracks = (names, seed) => names.map((name, at) => ({ type: 'Audio', name, number: at + 1, ...seed }));
const queueOf = (player) => player.state.queue.map(({ name }) => name);

const FOLK = { artists: ['Ada Fenwick'], genres: ['Folk'] };
const BOOK = { ...FOLK, album: 'The Salt Road', library: 'Audiobooks' };
const SONGS = numbered('Reel', 3);
const EPISODES = ['Landfall', 'Mutiny', 'Omens'];
const LIBRARY = [
  ...tracks(SONGS, { ...FOLK, album: 'Timber' }),
  ...tracks(numbered('Chapter', 4), BOOK),
  ...tracks(['Rude Shanty'], { artists: ['Tin Owls'], genres: ['Folk'], album: 'Roost', tags: ['Explicit'] }),
  { type: 'Movie', name: 'The Lattice', year: 1999 },
  ...EPISODES.map((name, at) => ({ type: 'Episode', name, series: 'Low Water', season: 1, number: at + 1 })),
];

describe('serial round trips to Emby before Play leaves, with nothing cached', () => {
  let limited;
  const rooms = {};
  const house = sharedHousehold(
    ({ emby }) => {
      limited = emby.addUser('Limited', {
        BlockedTags: ['Explicit'],
        EnableRemoteControlOfOtherUsers: true,
        AccessSchedules: [{ DayOfWeek: 'Everyday', StartHour: 0, EndHour: 24 }],
      });
      rooms.Playroom = emby.addPlayer({ name: 'Playroom', userId: limited.id });
      rooms.Den = emby.addPlayer({ name: 'Den', deviceId: 'den', userId: emby.users.adult.id });
      return { player_links: [{ names: 'den', emby_device_id: 'den', as_user: 'Limited' }] };
    },
    { simulator: { library: LIBRARY } },
  );
  beforeEach(() => {
    for (const player of Object.values({ ...house.emby.players, ...rooms })) player.jumpTo(-1);
  });
  const CONCERNED = {
    "the player's user": () => ({ call: house.call, room: 'Playroom' }),
    as_user: () => ({ call: house.call, room: 'Den' }),
    'the caller': () => ({ call: house.bridge.as(limited).call, room: 'Playroom' }),
  };

  async function trace(request) {
    const { emby } = house;
    await sleep(COLD_MS);
    emby.faults.latencyMs = 100;
    const recording = recordRequests(emby.url);
    const answer = await request();
    emby.faults.latencyMs = 0;
    const requests = recording.stop();
    expect(answer).toMatchObject({ status: 'playing' });
    return roundTripsBefore(requests, requests.find(isCommand).start);
  }

  function move(names, call, room) {
    const { emby } = house;
    emby.players.lounge.play(names.map((name) => emby.item(name).id));
    return trace(() => call('control_media_player', { command: 'Move', player: 'lounge', value: room }));
  }

  test('two for an artist who also has audiobooks, and no chapter plays', async () => {
    expect(await trace(() => house.call('play_media', { title: 'music by Ada Fenwick', player: 'lounge' }))).toBe(2);
    expect(queueOf(house.emby.players.lounge)).toEqual(SONGS);
  });

  test('two for a move that is asked for in a sentence', async () => {
    const { emby, bridge } = house;
    emby.players.lounge.play(SONGS.map((name) => emby.item(name).id));
    const body = JSON.stringify({ text: 'move this to the kitchen' });

    expect(await trace(async () => (await fetch(`${bridge.url}/converse`, { method: 'POST', body })).json())).toBe(2);
    expect(queueOf(emby.players.kitchen)).toEqual(SONGS);
  });

  describe.each(Object.keys(CONCERNED))('where %s has limits', (who) => {
    test('two for a genre of music, and nothing barred plays', async () => {
      const { call, room } = CONCERNED[who]();
      await call('search_for_item', { title_or_album: 'Timber' });

      expect(await trace(() => call('play_media', { title: 'some folk music', player: room }))).toBe(2);
      expect(queueOf(rooms[room]).sort()).toEqual(SONGS);
    });

    test.each([
      ['a film', ['The Lattice']],
      ['an album', SONGS],
      ['a series', EPISODES],
    ])('two to move %s', async (_, names) => {
      const { call, room } = CONCERNED[who]();

      expect(await move(names, call, room)).toBe(2);
      expect(queueOf(rooms[room])).toEqual(names);
    });

    test('three to move a mixed queue, which leaves behind what is barred', async () => {
      const { call, room } = CONCERNED[who]();

      expect(await move(['Reel 1', 'Rude Shanty', 'Reel 2'], call, room)).toBe(3);
      expect(queueOf(rooms[room])).toEqual(['Reel 1', 'Reel 2']);
    });
  });
});

test('no chapter plays for an artist who has more of them than one read lists', async () => {
  const library = [...tracks(SONGS, { ...FOLK, album: 'Timber' }), ...tracks(numbered('Chapter', 1500), BOOK)];
  const { emby, call } = await household({}, { simulator: { library } });

  await call('play_media', { title: 'music by Ada Fenwick', player: 'lounge', shuffle: true });

  expect(SONGS).toEqual(expect.arrayContaining(queueOf(emby.players.lounge)));
  expect(emby.players.lounge.nowPlaying).toBeDefined();
});

import { beforeEach, describe, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';

useVirtualClock();

const MINUTE = 600_000_000;
const numbered = (word, count) => Array.from({ length: count }, (_, at) => `${word} ${at + 1}`);
const tracks = (names, seed) => names.map((name, at) => ({ type: 'Audio', name, number: at + 1, ...seed }));
const queueOf = (player) => player.state.queue.map(({ name }) => name);

const SONGS = numbered('Reel', 14);
const CHAPTERS = numbered('Chapter', 4);
const FOLK = { artists: ['Ada Fenwick'], genres: ['Folk'] };
const LIBRARY = [
  ...tracks(SONGS, { ...FOLK, album: 'Timber' }),
  ...tracks(CHAPTERS, { ...FOLK, album: 'The Salt Road', library: 'Audiobooks', minutes: 45 }),
  ...tracks(['Lattice', 'Harbouring Strangers', 'Shuffle Along'], { artists: ['Tin Owls'], album: 'Roost' }),
  { type: 'Movie', name: 'The Lattice', year: 1999 },
  ...['Landfall', 'Mutiny', 'Omens'].map((name, at) => ({
    type: 'Episode',
    name,
    series: 'Low Water',
    season: 1,
    number: at + 1,
  })),
];

describe('what was asked for is what plays', () => {
  const house = sharedHousehold({}, { simulator: { library: LIBRARY } });
  let viewer;
  let lounge;
  beforeEach(({ task }) => {
    viewer = house.emby.addUser(task.id);
    ({ lounge } = house.emby.players);
    lounge.open(viewer.id);
  });
  const play = (args) => house.call('play_media', { player: 'lounge', ...args });
  const mark = (name, changes) => house.emby.setUserData(viewer.id, house.emby.item(name).id, changes);

  test.each([
    { title: 'shuffle timber' },
    { title: 'Shuffle Timber by Ada Fenwick', shuffle: false },
    { title: 'timber', shuffle: 'true' },
    { title: 'shuffle ada fenwick' },
    { genre_name: 'folk' },
    { title: 'timber', instant_mix: true },
  ])('%j plays the songs out of order, and no book', async (args) => {
    await play(args);
    expect(queueOf(lounge)).not.toEqual(SONGS);
    expect(queueOf(lounge).sort()).toEqual(SONGS.toSorted());
  });

  test('on a screen a film beats a song, and a song that only sounds right is not started', async () => {
    expect((await play({ title: 'lattice' })).item.type).toBe('Movie');
    for (const args of [{ player: 'kitchen' }, { item_types: 'song' }, { title: 'lattice by tin owls' }]) {
      expect((await play({ title: 'lattice', ...args })).item.type).toBe('Audio');
    }
    expect((await play({ title: 'the roost' })).speech).toBe('Did you mean Roost by Tin Owls?');
    expect((await play({ title: 'harbouring strangers' })).status).toBe('playing');
    expect((await play({ title: 'harbouring stranjers' })).status).toBe('choose');
    expect((await play({ title: 'harbouring stranjers', player: 'kitchen' })).status).toBe('playing');
  });

  test('from_start begins a series again, unless its next episode was asked for', async () => {
    mark('Landfall', { played: true });
    expect((await play({ title: 'next episode of low water', from_start: true })).item.title).toBe('Mutiny');
    expect((await play({ title: 'low water', from_start: true })).item.title).toBe('Landfall');
  });

  test.each([
    { title: 'the salt road' },
    { title: 'salt road', item_types: 'audiobook' },
    { title: 'carry on' },
    { view: 'resumable', item_types: 'book' },
  ])("%j goes on with a book where the player's user stopped", async (args) => {
    mark('Chapter 1', { played: true, lastPlayed: '2020-01-01' });
    mark('Chapter 3', { positionTicks: 15 * MINUTE });
    expect((await play(args)).speech).toBe('Resuming The Salt Road on Lounge TV.');
    expect(queueOf(lounge)).toEqual(CHAPTERS.slice(2));
    expect(lounge.state.positionTicks / MINUTE).toBeCloseTo(15, 0);
  });

  test('from_start begins a book again', async () => {
    mark('Chapter 3', { positionTicks: 15 * MINUTE });
    await play({ title: 'the salt road', from_start: true });
    expect(queueOf(lounge)).toEqual(CHAPTERS);
  });

  test('the type audiobook finds books and no music', async () => {
    const titles = async (args) =>
      (await house.call('search_for_item', { item_types: 'audiobook', ...args })).items.map(({ title }) => title);
    expect(await titles({})).toEqual(['The Salt Road']);
    expect(await titles({ title_or_album: 'salt road' })).toEqual(['The Salt Road']);
    expect(await titles({ title_or_album: 'timber' })).toEqual([]);
  });

  test('speech ends in a question mark only when it asks', async () => {
    expect((await play({ title: 'timber', player: undefined })).speech).toMatch(/^Say it again .*\?$/);
    expect((await play({ title: 'who is there?' })).speech).toMatch(/\.$/);
  });
});

test('a shuffle draws on all of a long playlist or artist', async () => {
  const names = numbered('Study', 2500);
  const songs = tracks(names, { artists: ['Ottoline Brace'], album: 'Studies' }).map((seed, at) => ({
    ...seed,
    id: String(5000 + at),
  }));
  const library = [...songs, { type: 'Playlist', name: 'Everything', contains: songs.map(({ id }) => id) }];
  const { emby, call } = await household({}, { simulator: { library } });
  for (const title of ['everything', 'ottoline brace', 'studies']) {
    emby.players.lounge.open(emby.users.adult.id);
    expect(await call('play_media', { title, shuffle: true, player: 'lounge' })).toMatchObject({ status: 'playing' });
    expect(
      queueOf(emby.players.lounge).some((name) => names.indexOf(name) > 2000),
      title,
    ).toBe(true);
  }
});

test("an access schedule is read on Emby's clock", async () => {
  const { emby, call } = await household(
    { player_links: [{ names: 'playroom', emby_device_id: 'lounge-tv', as_user: 'Kid' }] },
    { simulator: { utcOffsetHours: -7 }, variables: { TZ: 'UTC' } },
  );
  const playWhenOpenAt = (offsetHours) => {
    const hour = (new Date().getUTCHours() + 24 + offsetHours) % 24;
    const AccessSchedules = [hour, (hour + 1) % 24].map((StartHour) => ({
      DayOfWeek: 'Everyday',
      StartHour,
      EndHour: StartHour + 1,
    }));
    emby.setPolicy(emby.users.child.id, { AccessSchedules });
    return call('play_media', { title: 'the marmalade heist', player: 'playroom' });
  };
  expect((await playWhenOpenAt(0)).message).toContain('does not allow Kid');
  expect((await playWhenOpenAt(-7)).status).toBe('playing');
});

import { beforeEach, describe, expect, test } from 'vitest';
import { signedIn } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { until } from '../support/program.ts';

useVirtualClock();

const MINUTE = 600_000_000;
const sentTo = (player) => player.received.at(-1).Data;
const queueOf = (player) => player.state.queue.map(({ name }) => name);

describe('what plays', () => {
  const house = sharedHousehold();
  let viewer;
  let lounge;
  beforeEach(({ task }) => {
    viewer = house.emby.addUser(task.id);
    ({ lounge } = house.emby.players);
    lounge.open(viewer.id);
    lounge.received.length = 0;
  });
  const play = (args) => house.call('play_media', { player: 'lounge', ...args });
  const mark = (name, changes) => house.emby.setUserData(viewer.id, house.emby.item(name).id, changes);

  test.each([
    [{ title: 'harbor lights academy', season: 0, episode: 0 }, 'Casting Off'],
    [{ title: 'harbour lights academy', item_types: 'Episode' }, 'Casting Off'],
    [{ title: 'harbour lights academy season two episode three' }, 'Gull Trouble'],
    [{ title: 'harbour lights academy', season: '2', episode: '2' }, 'A Fog for Felicity'],
    [{ title: 'harbour lights academy', season: 0, episode: 1 }, 'The Midwinter Regatta'],
    [{ title: 'the latest episode of outpost meridian' }, 'Homeward Ping'],
    [{ title: 'outpost meridian', season: 1, episode: 4 }, 'The Long Eclipse'],
    [{ title: 'amber mile' }, 'Amber Mile'],
    [{ title: 'paper comet by neon wrens on Emby' }, 'Paper Comet'],
    [{ title: 'the cartographer of nowhere much' }, 'The Cartographer of Nowhere Much'],
    [{ genre_name: 'horror' }, 'Midnight Abattoir'],
    [{ title: 'A horror film.' }, 'Midnight Abattoir'],
    [{ title: 'watch the marmalade heist' }, 'The Marmalade Heist'],
    [{ title: 'carry on watching blackwater precinct' }, 'Dredged'],
    [{ title: 'Blackwater Precinct next episode.' }, 'Dredged'],
    [{ title: 'a crime series', genre_name: 'crime' }, 'Dredged'],
    [{ title: 'songs by the copper foxes' }, 'Tin Roof Thunder'],
    [{ title: 'the next episode of blackwater precinct' }, 'Dredged'],
  ])('%j starts %s', async (args, title) => {
    expect(await play(args)).toMatchObject({
      status: 'playing',
      item: { title },
      player: 'Lounge TV',
      user: viewer.name,
    });
    expect(lounge.nowPlaying.name).toBe(title);
  });

  test.each([
    [{ title: 'rust and honey' }, ['Tin Roof Thunder', 'Amber Mile', 'Foxglove Radio']],
    [{ title: 'rust and honey', item_types: 'song' }, ['Tin Roof Thunder', 'Amber Mile', 'Foxglove Radio']],
    [
      { artist_name: 'copper foxes' },
      ['Tin Roof Thunder', 'Amber Mile', 'Foxglove Radio', 'Burrow Down', 'Henhouse Blues', 'Amber Mile (Live)'],
    ],
    [{ title: 'outpost meridian season 2' }, ['Cold Restart', 'Ninety Days of Static', 'Homeward Ping']],
    [{ title: 'starfall saga' }, ['Starfall Harbour', 'Starfall Harbour II']],
  ])('%j plays in order', async (args, queue) => {
    await play(args);
    expect(queueOf(lounge)).toEqual(queue);
  });

  test.each([
    [{ genre_name: 'jazz' }],
    [{ title: 'some jazz' }],
    [{ title: 'Jazz', genre_name: 'jazz' }],
    [{ title: 'five past rain', instant_mix: true }],
  ])('%j plays its songs in some order', async (args) => {
    await play(args);
    expect(queueOf(lounge).sort()).toEqual(['Five Past Rain', 'Slow Ceiling Fan', 'Veranda at Dusk']);
  });

  test("a film resumes where the player's user stopped, unless from_start", async () => {
    mark('Crimson Ledger', { positionTicks: 30 * MINUTE });
    expect((await play({ title: 'crimson leger' })).speech).toBe('Resuming Crimson Ledger on Lounge TV.');
    expect(sentTo(lounge).StartPositionTicks).toBe(30 * MINUTE);
    expect((await play({ title: 'crimson ledger', from_start: true })).status).toBe('playing');
    expect(lounge.state.positionTicks).toBeLessThan(MINUTE);
  });

  test('"carry on watching" takes what is half-watched, else the next episode', async () => {
    expect((await play({ view: 'resumable' })).status).toBe('not_found');
    mark('Dredged', { played: true });
    expect((await play({ view: 'resumable' })).item.title).toBe('The Informer of Tar Lane');
    lounge.open(viewer.id);
    mark('Clockwork Tide', { positionTicks: 10 * MINUTE });
    expect((await play({ view: 'resumable' })).item.title).toBe('Clockwork Tide');
  });

  test('"carry on" prefers last night\'s series to a film abandoned long ago, and a rewatch goes on', async () => {
    mark('Clockwork Tide', { positionTicks: 10 * MINUTE, lastPlayed: '2020-01-01' });
    mark('Dredged', { played: true });
    expect((await play({ title: 'Carry on watching.' })).item.title).toBe('The Informer of Tar Lane');
    mark('Bramble and Button', { played: true, lastPlayed: '2020-01-01' });
    expect((await play({ title: 'bramble and button' })).item.track_number).toBe(1);
    expect((await play({ title: 'bramble and button' })).item.track_number).toBe(2);
  });

  test('namesakes are asked about in words that work when repeated, unless one is begun', async () => {
    const asked = await play({ title: 'the lantern keeper' });
    expect(asked).toMatchObject({ status: 'choose', choices: [{ production_year: 1994 }, { production_year: 2021 }] });
    expect(lounge.received).toEqual([]);
    const [, phrase] = /or (watch .+)\. Which one\?$/.exec(asked.speech);
    expect((await play({ title: phrase })).item.production_year).toBe(2021);
    lounge.open(viewer.id);
    house.emby.setUserData(viewer.id, asked.choices[0].item_id, { positionTicks: 20 * MINUTE });
    expect((await play({ title: 'the lantern keeper' })).item.production_year).toBe(1994);
  });

  test.each([
    [{ title: 'starfall harbour 3' }],
    [{ title: 'xylophone zebra' }],
    [{ title: 'outpost meridian', season: 9 }],
    [{ genre_name: 'polka' }],
  ])('%j is not found, and nothing starts', async (args) => {
    expect(await play(args)).toMatchObject({ status: 'not_found', speech: expect.any(String) });
    expect(lounge.received).toEqual([]);
  });

  test('next and last add to the queue, or play on an idle player', async () => {
    expect((await play({ title: 'blue veranda', when: 'next' })).status).toBe('playing');
    expect((await play({ title: 'paper comet', when: 'last' })).status).toBe('queued');
    expect((await play({ title: 'burrow down', when: 'next' })).status).toBe('queued');
    expect(queueOf(lounge)).toEqual([
      'Veranda at Dusk',
      'Burrow Down',
      'Five Past Rain',
      'Slow Ceiling Fan',
      'Paper Comet',
    ]);
  });

  test('a list too long for one URL arrives whole and in order', async () => {
    const names = Array.from({ length: 600 }, (_, at) => `Étude ${at + 1}`);
    for (const [at, name] of names.entries())
      house.emby.addItem({
        type: 'Audio',
        name,
        album: 'Endless Studies',
        artists: ['Ottoline Brace'],
        number: at + 1,
      });
    await play({ item_id: house.emby.item('Endless Studies', 'MusicAlbum').id });
    await until(() => queueOf(lounge).length === names.length);
    expect(queueOf(lounge)).toEqual(names);
  });
});

describe('where it plays', () => {
  const FILM = { title: 'the marmalade heist' };

  test('a room inside the phrase, unless it is part of the title', async () => {
    const { emby, call } = await household();
    emby.addItem({ type: 'Movie', name: 'Panic in the Kitchen' });
    expect(
      await call('play_media', { title: 'seven winters in aldermoor in the lounge', area: 'Bedroom' }),
    ).toMatchObject({ status: 'playing', player: 'Lounge TV' });
    expect(await call('play_media', { title: 'panic in the kitchen', area: 'Lounge' })).toMatchObject({
      player: 'Lounge TV',
      item: { title: 'Panic in the Kitchen' },
    });
  });

  test.each([
    ['default_player', { default_player: 'bedroom' }, 'Bedroom TV'],
    ['the only linked player', { player_links: [{ names: 'den', emby_device_id: 'lounge-tv' }] }, 'den'],
    ['the only live one', { player_users: 'Kid' }, 'Bedroom TV'],
  ])('with no player named, %s', async (_, options, player) => {
    const { call } = await household(options);
    expect(await call('play_media', { ...FILM, area: 'Garden' })).toMatchObject({ status: 'playing', player });
  });

  test('otherwise it asks, also before interrupting the only live one', async () => {
    const { emby, bridge, call } = await household();
    expect((await call('play_media', FILM)).choices.map(({ player }) => player).sort()).toEqual([
      "Alex's Phone",
      'Bedroom TV',
      'Lounge TV',
    ]);
    emby.players.bedroom.play([emby.item('Pip and the Paper Dragon').id]);
    expect((await bridge.as(emby.users.child).call('play_media', FILM)).status).toBe('choose');
    expect(await call('play_media', { ...FILM, player: 'garage' })).toMatchObject({
      error: 'not_found',
      speech: expect.stringContaining('Lounge TV'),
    });
    expect((await call('play_media', { ...FILM, player: 'kitchen' })).message).toBe(
      'Kitchen Speaker cannot play video.',
    );
  });

  test('two users at different episodes each get their own', async () => {
    const { emby, call } = await household();
    emby.setUserData(emby.users.child.id, emby.item('The Wobbly Wheelbarrow').id, { played: true });
    emby.setUserData(emby.users.adult.id, emby.item('A Hole in the Kite').id, { played: true });
    for (const [player, user, title] of [
      ['bedroom', 'Kid', 'A Hole in the Kite'],
      ['lounge', 'Alex', 'The Teapot Boat'],
    ]) {
      expect(await call('retrieve_next_episode', { series_name: 'bramble and button', player })).toMatchObject({
        user,
        title,
      });
      expect(await call('play_media', { title: 'bramble and button', player })).toMatchObject({
        user,
        item: { title },
      });
    }
  });

  test('a player that ignores commands gives unconfirmed, after one command', async () => {
    const { emby, call } = await household();
    emby.players.lounge.ignoresCommands = true;
    expect((await call('play_media', { ...FILM, player: 'lounge' })).status).toBe('unconfirmed');
    expect(emby.players.lounge.received).toHaveLength(1);
  });
});

describe('who may see it', () => {
  test("nothing starts that the caller, the player's user or as_user may not see", async () => {
    const { emby, bridge, call } = await household({
      player_links: [{ names: 'playroom', emby_device_id: 'lounge-tv', as_user: 'kid' }],
    });
    const { bedroom, lounge } = emby.players;
    const hidden = emby.item('Crimson Ledger').id;
    for (const player of ['bedroom', 'playroom']) {
      expect((await call('play_media', { title: 'crimson ledger', player })).error).toBe('forbidden');
      expect((await call('play_media', { title: 'blackwater precinct', player })).error).toBe('forbidden');
      expect(
        (
          await call('control_media_player', {
            command: 'PlayNow',
            item_ids: [emby.item('Café Zéphyr').id, hidden],
            player,
          })
        ).error,
      ).toBe('forbidden');
      expect((await call('control_media_player', { command: 'Open', item_ids: hidden, player })).error).toBe(
        'forbidden',
      );
    }
    expect((await bridge.as(emby.users.child).call('play_media', { item_id: hidden })).error).toBe('not_found');
    expect([...bedroom.received, ...lounge.received]).toEqual([]);

    await call('play_media', { title: 'starfall saga', player: 'playroom' });
    expect(queueOf(lounge)).toEqual(['Starfall Harbour']);
    expect((await call('play_media', { title: 'lantern keeper', player: 'bedroom' })).item.production_year).toBe(1994);
  });

  test('an as_user that cannot be checked refuses', async () => {
    const player_links = [{ names: 'playroom', emby_device_id: 'lounge-tv', as_user: 'Kid' }];
    const { call } = await household(({ emby }) => ({ ...signedIn(emby, emby.users.adult), player_links }));
    expect((await call('play_media', { title: 'cafe zephyr', player: 'playroom' })).message).toContain('as_user');
  });
});

describe('what is only nearly right is not played', () => {
  const FILM = { title: 'the marmalade heist' };

  test('a TV that is off is not replaced by one with a like name, nor by another as the default', async () => {
    const { emby, call } = await household({ default_player: 'Bedroom TV' });
    const other = emby.addPlayer({ name: 'Guest Bedroom TV', userId: emby.users.adult.id });
    emby.players.bedroom.close();
    for (const place of [{ player: 'bedroom tv' }, { area: 'Bedroom TV' }, {}]) {
      expect((await call('play_media', { ...FILM, ...place })).message).toContain('not running on Bedroom TV');
    }
    expect(other.received).toEqual([]);
  });

  test("a link's id is not given up for a namesake in another room", async () => {
    const player_links = [{ names: 'guest', emby_device_id: 'guest-room-tv', emby_device_name: 'Guest Room TV' }];
    const { emby, call } = await household({ player_links });
    emby.addPlayer({ name: 'Guest Room TV', deviceId: 'another', userId: emby.users.adult.id });
    expect((await call('play_media', { ...FILM, player: 'guest' })).error).toBe('unavailable');
  });

  test('an id is checked against the type and title beside it', async () => {
    const { emby, call } = await household();
    const play = (args) => call('play_media', { player: 'lounge', ...args });
    const item_id = emby.item('Dredged').id;
    emby.addItem({ type: 'Movie', name: item_id });
    expect((await play({ item_id, item_types: 'film' })).item).toMatchObject({ title: item_id, type: 'Movie' });
    expect((await play({ ...FILM, item_id })).status).toBe('choose');
    expect((await play({ title: 'blackwater precinct', item_id })).item.title).toBe('Dredged');
    expect((await play({ ...FILM, item_id: 0 })).item.title).toBe('The Marmalade Heist');
    const seriesId = emby.item('Outpost Meridian').id;
    expect((await play({ item_id: seriesId, title: 'outpost meridian season 2 episode 3' })).item.title).toBe(
      'Homeward Ping',
    );
    expect((await play({ item_id, season: 1, episode: 3 })).item.title).toBe('Bad Ballast');
  });

  test("namesakes are settled by the watcher's history and the player's abilities", async () => {
    const { emby, call } = await household();
    const [older, newer] = (await call('play_media', { title: 'lantern keeper', player: 'lounge' })).choices;
    emby.setUserData(emby.users.admin.id, older.item_id, { favorite: true });
    emby.setUserData(emby.users.adult.id, newer.item_id, { positionTicks: 30 * MINUTE });
    expect((await call('play_media', { title: 'lantern keeper', player: 'lounge' })).item.production_year).toBe(2021);
    emby.addItem({ type: 'Movie', name: 'Burrow Down' });
    expect((await call('play_media', { title: 'burrow down', player: 'kitchen' })).item.type).toBe('Audio');
  });

  test("as_user's limits shape a random pick and the episodes that follow, and its bans hold", async () => {
    const { emby, call } = await household({
      player_links: [{ names: 'playroom', emby_device_id: 'lounge-tv', as_user: 'Kid' }],
    });
    for (let draw = 0; draw < 8; draw++) {
      expect((await call('play_media', { genre_name: 'science fiction', item_types: 'film' })).status).toBe('playing');
    }
    emby.updateItem(emby.item('A Hole in the Kite').id, { officialRating: 'TV-MA' });
    for (const when of ['now', 'next']) {
      emby.players.lounge.open(emby.users.adult.id);
      await call('play_media', { title: 'bramble and button', when });
      expect(queueOf(emby.players.lounge)).toEqual(['The Wobbly Wheelbarrow', 'The Teapot Boat']);
    }
    for (const policy of [
      { AccessSchedules: [{ DayOfWeek: 'Everyday', StartHour: 25, EndHour: 26 }] },
      { AccessSchedules: [], EnableMediaPlayback: false },
    ]) {
      emby.setPolicy(emby.users.child.id, policy);
      expect((await call('play_media', FILM)).message).toContain('does not allow Kid');
    }
  });

  test('every choice can be answered, and a view narrows an artist', async () => {
    const { emby, call } = await household();
    const play = (args) => call('play_media', { player: 'lounge', ...args });
    for (const type of ['Movie', 'Movie', 'Series']) emby.addItem({ type, name: 'Twin Sails', year: 2001 });
    const { speech, choices } = await play({ title: 'twin sails' });
    expect(choices).toHaveLength(2);
    expect((await play({ title: /watch the film [\w ]+?2001/.exec(speech)[0] })).item).toMatchObject({
      title: 'Twin Sails',
      type: 'Movie',
    });
    emby.setUserData(emby.users.adult.id, emby.item('Burrow Down').id, { favorite: true });
    await play({ artist_name: 'copper foxes', view: 'favorites' });
    expect(queueOf(emby.players.lounge)).toEqual(['Burrow Down']);
  });

  test("an episode's pun, an album's name and a missing sequel are no grounds to play", async () => {
    const { emby, call } = await household();
    const play = (title) => call('play_media', { title, player: 'lounge' });
    emby.addItem({ type: 'Episode', name: 'Velvet Fractions', series: 'Outpost Meridian', season: 2, number: 4 });
    emby.addItem({ type: 'Audio', name: 'Interlude', album: 'Burrow Down', artists: ['Ottoline Brace'] });
    emby.addItem({ type: 'Movie', name: 'Gnaw' });
    emby.addItem({ type: 'Movie', name: 'The Seven' });
    expect(await play('velvet frackshuns')).toMatchObject({
      status: 'choose',
      speech: 'Did you mean Velvet Fractions from Outpost Meridian?',
    });
    expect((await play('velvet frackshuns from outpost meridian')).status).toBe('playing');

    expect((await play('burrow down')).choices.map(({ type }) => type).sort()).toEqual(['Audio', 'MusicAlbum']);

    expect(await play('gnaw 7')).toMatchObject({ status: 'not_found', choices: [{ title: 'Gnaw' }] });
  });

  test('a restart that the player ignores is unconfirmed', async () => {
    const { emby, call } = await household();
    emby.players.lounge.play([emby.item('The Marmalade Heist').id], MINUTE / 15);
    emby.players.lounge.ignoresCommands = true;
    expect((await call('play_media', { ...FILM, player: 'lounge', from_start: true })).status).toBe('unconfirmed');
  });

  test('the album of the song that is on is unconfirmed if the player ignores it', async () => {
    const { emby, call } = await household();
    emby.players.kitchen.play([emby.item('Veranda at Dusk').id]);
    emby.players.kitchen.ignoresCommands = true;
    expect((await call('play_media', { title: 'blue veranda', player: 'kitchen' })).status).toBe('unconfirmed');
  });
});

import { beforeEach, describe, expect, test } from 'vitest';
import { basic } from '../support/bridge.ts';
import { household, sharedHousehold } from '../support/household.ts';

const MINUTE = 600_000_000;
const film = (name, year, more = {}) => ({ type: 'Movie', name, year, minutes: 110, ...more });
const songs = (album, year, artist, genre, names) =>
  names.map((name, at) => ({ type: 'Audio', name, album, year, artists: [artist], genres: [genre], number: at + 1 }));
const episodes = (series, season, names) =>
  names.map((name, at) => ({ type: 'Episode', name, series, season, number: at + 1 }));

const LIBRARY = [
  film('Sand Tide', 1984, { cast: ['Orla Venn'], directors: ['Gus Pickering'], genres: ['Science Fiction'] }),
  film('Sand Tide', 2021, { cast: ['Tobias Marsh'], genres: ['Science Fiction'] }),
  film('Ida Quill and the Copper Kettle', 2001, { cast: ['Mira Solano'] }),
  film('Ida Quill and the Tin Whistle', 2003, { cast: ['Mira Solano'] }),
  film('Ida Quill and the Last Lamp', 2005, { cast: ['Mira Solano'] }),
  film('Pratfall', 1986, { genres: ['Comedy'], minutes: 85, studios: ['Gannet Pictures'] }),
  film('Custard Days', 2015, { genres: ['Comedy'], cast: ['Orla Venn'] }),
  film('Cellar Door', 1999, { genres: ['Horror'], officialRating: 'R', tags: ['Christmas'] }),
  film('Please Hold', 2010),
  film('Ratcatcher Royale', 2007),
  film('21', 2008),
  film('It', 2017),
  film('Tin Owls', 2013),
  film('The Pratfall: A Kitchen Story', 2018),
  film('Tin Drum', 1979, { cast: ['Yogi the Bear'] }),
  ...episodes('The One', 1, ['Matched']),
  ...episodes('Flat Nine', 2, ['The One with the Lodger']),
  film('Message in a Teapot', 1999),
  film('Something New', 2006, { created: 0 }),
  film('Gannet Rock', 2012),
  { type: 'BoxSet', name: 'Harbour Tales Collection', contains: ['Gannet Rock'] },
  { type: 'Series', name: 'Flat Nine', genres: ['Comedy'] },
  ...episodes('Flat Nine', 1, ['Keys']),
  ...episodes('Low Water', 1, ['Landfall', 'The Soup Thief', 'Omens']),
  ...episodes('Low Water', 2, ['Bitter Quarry', 'The Long Monorail']),
  ...songs('Roost', 1985, 'Tin Owls', 'Rock', ['Zinc', 'Amber', 'Perch', 'Yes']),
  ...songs('Moult', 2019, 'Tin Owls', 'Rock', ['Down', 'Quill', 'Pinion', 'Hello']),
  ...songs('Covers', 2021, 'Pale Imitators', 'Folk', ['Amber']),
  ...songs('Loft', 1990, 'Tin Owls', 'Pop', ['Rafter', 'Beam', 'Something']),
  { type: 'Audio', name: 'Allegro', album: 'Fifth', artists: ['Harbour Strings'], albumArtist: 'Anton Brahl' },
  ...songs('The Documentary', 2005, 'Ada Fenwick', 'Ambient', ['Drift']),
];

const converse = (url, body, headers = {}) =>
  fetch(`${url}/converse`, { method: 'POST', headers, body: JSON.stringify(body) });

describe('a conversation', () => {
  const house = sharedHousehold({}, { simulator: { library: LIBRARY } });
  let say;
  let viewer;
  let players;
  beforeEach(({ task }) => {
    ({ players } = house.emby);
    viewer = house.emby.addUser(task.id);
    for (const player of [players.lounge, players.kitchen, players.bedroom]) {
      player.close();
      player.open(player === players.bedroom ? house.emby.users.child.id : viewer.id);
      player.received.length = 0;
    }
    say = async (text, more = {}) =>
      (await converse(house.bridge.url, { text, area: 'Lounge', speaker: task.id, ...more })).json();
  });
  const on = (player = players.lounge) =>
    player.nowPlaying && [player.nowPlaying.name, player.nowPlaying.year].join(' ').trim();
  const commands = () => Object.values(players).flatMap(({ received }) => received);
  const mark = (name, changes) => house.emby.setUserData(viewer.id, house.emby.item(name).id, changes);

  test.each([
    ['Could you put on Pratfall for me, please?', 'Pratfall'],
    ['watch Please Hold please', 'Please Hold'],
    ['watch the new Sand Tide', 'Sand Tide 2021'],
    ['watch Sand Tide with Orla Venn', 'Sand Tide 1984'],
    ['watch Ida Quill 2', 'Ida Quill and the Tin Whistle'],
    ['watch the last Ida Quill film', 'Ida Quill and the Last Lamp'],
    ['watch the Low Water finale', 'The Long Monorail'],
    ['watch the Low Water soup episode', 'The Soup Thief'],
    ['watch Low Water episode 4', 'Bitter Quarry'],
    ['watch something funny under 90 minutes', 'Pratfall'],
    ['watch a comedy with Orla Venn', 'Custard Days'],
    ['watch a Gannet movie', 'Pratfall'],
    ['watch a scary Christmas film', 'Cellar Door'],
    ['watch a film directed by Gus Pickering', 'Sand Tide 1984'],
    ["play Tin Owls' latest album", 'Down'],
    ['play something relaxing', 'Drift'],
    ['listen to Hello on Emby', 'Hello'],
    ['I was wondering if you could put on Pratfall', 'Pratfall'],
    ["I'm in the mood for something scary", 'Cellar Door'],
    ['watch a comedy from before 2015', 'Pratfall'],
    ['watch a sitcom', 'Keys'],
    ['watch the Low Water with the soup', 'The Soup Thief'],
    ['play Something by Tin Owls', 'Something'],
    ['play track three of Roost', 'Perch'],
    ['play something by Anton Brahl', 'Allegro'],
    ['watch It', 'It 2017'],
    ['watch that Pratfall movie', 'Pratfall'],
    ['watch the one with the lodger', 'The One with the Lodger'],
    ['Pratfall', 'Pratfall'],
    ['Zinc by Tin Owls', 'Zinc'],
    ['play Message in a Teapot', 'Message in a Teapot'],
  ])('"%s" plays %s', async (text, title) => {
    expect(await say(text)).toMatchObject({ status: 'playing', speech: expect.stringMatching(/ on Lounge TV\.$/) });
    expect(on().slice(0, title.length)).toBe(title);
  });

  test('a description is met in every part', async () => {
    await say('play some eighties rock in the kitchen');
    expect(players.kitchen.state.queue.map(({ name }) => name).sort()).toEqual(['Amber', 'Perch', 'Yes', 'Zinc']);
  });

  test.each([
    ['watch a documentary', 'not_found'],
    ['listen to Pratfall', 'not_found'],
    ['watch Sand Tide 2', 'not_found'],
    ['watch Pratfall 2', 'not_found'],
    ['watch The Bear', 'not_found'],
    ['play the second one', 'not_found'],
    ['stop the timer', 'not_understood'],
    ["let's play a game", 'not_understood'],
    ['watch Ida Quill 4', 'not_found'],
    ['watch Pratfall in the garage', 'not_found'],
    ['watch Cellar Door in the bedroom', 'refused'],
    ['the second one', 'not_understood'],
    ['yes', 'not_understood'],
    ['hello', 'not_understood'],
    ['pratfal', 'not_understood'],
    ['I would like zinc now', 'not_understood'],
    ['omens', 'not_understood'],
    ['turn off the kitchen lights', 'not_understood'],
    ['never mind', 'cancelled'],
  ])('"%s" is %s, and starts nothing', async (text, status) => {
    expect(await say(text)).toMatchObject({ status, speech: expect.stringMatching(/^[^_]+\.$/) });
    expect(commands()).toEqual([]);
  });

  test.each([
    ['the second one', 2021],
    ['nineteen eighty four', 1984],
    ['the newer one please', 2021],
    ['the original', 1984],
    ['the one with Tobias Marsh', 2021],
    ['watch Sand Tide 1984', 1984],
    ['the Orla Venn one', 1984],
    ['not the old one', 2021],
  ])('"%s" answers which of two films', async (answer, year) => {
    expect(await say('watch Sand Tide')).toMatchObject({ status: 'choose', speech: 'The 1984 one or the 2021 one?' });
    expect((await say(answer)).status).toBe('playing');
    expect(on()).toBe(`Sand Tide ${year}`);
  });

  test.each([
    ['watch the old Sand Tide', 'Playing Sand Tide 1984 on Lounge TV.'],
    ["play Tin Owls' first album", 'Playing Roost by Tin Owls on Lounge TV.'],
    ['play Amber', 'Playing Amber by Tin Owls on Lounge TV.'],
    ['watch Harbour Tales: Gannet Rock', 'Did you mean Gannet Rock?'],
    ['put a pratfall on', 'Did you mean Pratfall?'],
    ['watch Pratfall in Madagascar', 'I could not find Pratfall in Madagascar.'],
  ])('"%s" is answered "%s"', async (text, speech) => {
    expect((await say(text)).speech).toBe(speech);
  });

  test('"something new" is not the film of that name', async () => {
    expect((await say('watch something new')).status).toBe('playing');
    expect(on()).not.toMatch(/^Something New/);
  });

  test('"it" is not the film of that name after a title that the library lacks', async () => {
    await say('do we have Thunder Road');
    expect((await say('play it')).status).toBe('not_found');
    expect(commands()).toEqual([]);
  });

  test('"the whole album" and "no, the second one" refer to what has just started', async () => {
    await say('play Perch');
    await say('play the whole album');
    expect(players.lounge.state.queue.map(({ name }) => name)).toEqual(['Zinc', 'Amber', 'Perch', 'Yes']);
    await say('watch the first Ida Quill');
    await say('no, the second one');
    expect(on()).toBe('Ida Quill and the Tin Whistle 2003');
  });

  test('a title that an answer named can be played by its place', async () => {
    await say('have we got any Tin Owls albums');
    expect((await say('great, play the second one')).speech).toBe('Playing Moult by Tin Owls on Lounge TV.');
  });

  test.each(['one more episode', "we've seen this one", 'play the one after this'])('"%s" goes on', async (text) => {
    await say('watch Low Water');
    await say(text);
    expect(on()).toBe('The Soup Thief');
  });

  test.each([
    [{ title: 'Hello', artist_name: 'Tin Owls' }, 'Hello'],
    [{ genre_name: 'scary' }, 'Cellar Door'],
    [{ genre_name: 'Gannet' }, 'Pratfall'],
  ])('play_media %j plays %s', async (args, title) => {
    expect(await house.call('play_media', { ...args, player: 'lounge' })).toMatchObject({ item: { title } });
  });

  test('a name shared by a film and a band means the band when one of the rooms has only a speaker', async () => {
    await say('play Tin Owls in the kitchen and the lounge');
    expect([on(), on(players.kitchen)]).toEqual(['Zinc 1985', 'Zinc 1985']);
  });

  test.each(['continue here', 'play it in the lounge'])(
    '"%s" brings over what another room is playing',
    async (text) => {
      await say('play Zinc in the kitchen');
      await expect.poll(async () => (await say('what is playing')).speech, { timeout: 10_000 }).toMatch(/^Zinc/);
      await say(text);
      expect([on(), on(players.kitchen)]).toEqual(['Zinc 1985', undefined]);
    },
  );

  test('a near miss is offered, and plays only on a yes', async () => {
    expect(await say('watch Ratcatcher')).toMatchObject({
      speech: 'Did you mean Ratcatcher Royale?',
      choices: [{ title: 'Ratcatcher Royale' }],
    });
    expect((await say('no')).status).toBe('cancelled');
    expect((await say('yes')).status).toBe('not_understood');
    await say('watch Ratcatcher');
    expect((await say('yes', { speaker: 'someone else' })).status).toBe('not_understood');
    const asAdult = basic(house.emby.users.adult);
    expect((await (await converse(house.bridge.url, { text: 'yes' }, asAdult)).json()).status).toBe('not_understood');
    expect(commands()).toEqual([]);
    await say('yes please');
    expect(on()).toBe('Ratcatcher Royale 2007');
  });

  test('a film asked for beside a speaker brings two questions, and keeps the rest of the request', async () => {
    const inKitchen = { area: 'Kitchen' };
    expect((await say('watch Sand Tide from ten minutes in', inKitchen)).speech).toBe('The 1984 one or the 2021 one?');
    expect((await say('the old one', inKitchen)).speech).toMatch(/Lounge TV.*\?$/);
    await say('the living room', inKitchen);
    expect(on()).toBe('Sand Tide 1984');
    expect(players.lounge.state.positionTicks / MINUTE).toBeCloseTo(10, 0);
  });

  test('use settles a tie', async () => {
    const [, newer] = (await say('watch Sand Tide')).choices;
    for (let time = 0; time < 3; time++) players.lounge.play([newer.item_id]);
    await say('watch Pratfall');
    expect((await say('watch Sand Tide')).item.production_year).toBe(2021);
  });

  test('words point back at what is playing or was spoken of', async () => {
    await say('watch Sand Tide 2021');
    await say('no, the old one');
    expect(on()).toBe('Sand Tide 1984');
    expect((await say('do we have Custard Days?')).speech).toBe('Yes, we have Custard Days.');
    await say('watch it');
    expect(on()).toBe('Custard Days 2015');
    await say('watch Ida Quill and the Copper Kettle');
    await say('watch the next one');
    expect(on()).toBe('Ida Quill and the Tin Whistle 2003');
    await say('watch a comedy');
    const first = on();
    await say('something else');
    expect([first, on()].sort()).toEqual(['Custard Days 2015', 'Pratfall 1986']);
  });

  test('commands take numbers and durations in words', async () => {
    await say('watch Pratfall');
    expect(await say('set the volume to fifty')).toMatchObject({
      status: 'confirmed',
      speech: 'Volume 50.',
      volume: 50,
    });
    await say('skip ahead half an hour');
    expect(players.lounge.state.positionTicks / MINUTE).toBeCloseTo(30, 0);
    expect((await say('pause')).speech).toBe('Paused.');
    expect((await say('how long is left?')).speech).toBe('Pratfall has 55 minutes left.');
    await say('carry on');
    expect(await say("what's playing")).toMatchObject({
      status: 'answered',
      speech: 'Pratfall is playing on Lounge TV.',
    });
  });

  test('a command that could be for two players asks which', async () => {
    await say('watch Pratfall');
    await say('play Zinc in the kitchen');
    const inHall = { area: 'Hall' };
    expect((await say('stop', inHall)).status).toBe('choose');
    await say('kitchen', inHall);
    expect([on(), on(players.kitchen)]).toEqual(['Pratfall 1986', undefined]);
  });

  test("questions are answered for the user on the room's player", async () => {
    mark('Landfall', { played: true });
    // Emby's socket takes a moment to tell of the user who has just opened the app.
    await expect
      .poll(async () => (await say('how many episodes of Low Water are left?')).speech, { timeout: 10_000 })
      .toBe('4 episodes of Low Water are left.');
    expect((await say('who is in Custard Days')).speech).toBe('Custard Days stars Orla Venn.');
    expect((await say('do we have Cellar Door', { area: 'Bedroom' })).speech).toBe('No, that is not in the library.');
    expect((await say('have we got any Tin Owls albums')).speech).toMatch(/^Yes, we have Loft .*, Moult .* and Roost /);
  });

  test.each([
    [{ text: 'play '.repeat(103) }, 400, 'text must be at most 512 bytes.'],
    [{ text: 'watch Pratfall', language: 'tlh' }, 400, expect.stringMatching(/^language must be one of en/)],
    [{}, 400, 'text is required.'],
  ])('%j is refused with its cause', async (body, status, message) => {
    const response = await converse(house.bridge.url, body);
    expect([response.status, await response.json()]).toMatchObject([
      status,
      { status: 'refused', speech: expect.any(String), message },
    ]);
  });

  test('the guard holds for sentences', async () => {
    const response = await converse(house.bridge.url, { text: 'watch Pratfall' }, { origin: 'http://localhost' });
    expect([response.status, commands()]).toEqual([403, []]);
  });
});

test('read_only holds for sentences, and questions are still answered', async () => {
  const { bridge, emby } = await household({ read_only: true }, { simulator: { library: LIBRARY } });
  const say = async (text) => (await converse(bridge.url, { text, area: 'Lounge' })).json();
  expect(await say('watch Pratfall')).toMatchObject({ status: 'refused', speech: 'That is not allowed.' });
  expect((await say('do we have Pratfall')).status).toBe('answered');
  expect(emby.players.lounge.received).toEqual([]);
});

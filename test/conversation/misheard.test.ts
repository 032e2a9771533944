import { beforeEach, describe, expect, test } from 'vitest';
import { sharedHousehold } from '../support/household.ts';

const film = (name, year, more = {}) => ({ type: 'Movie', name, year, ...more });
const songs = (album, artist, names) =>
  names.map((name, at) => ({ type: 'Audio', name, album, year: 1990, artists: [artist], number: at + 1 }));

const library = [
  film('Marigold Palace', 1999),
  film('The Ferryman of Oakhollow Vol. 2', 2017),
  film('The Ferryman of Oakhollow Vol. 3', 2023),
  film('My Favourite Pier', 1982),
  film('Fire', 1975),
  film('Fireflies', 2013),
  film("Gray's Orchard", 1996),
  film("Grey's Orchard", 2005),
  film('Nightjar', 2003),
  film('Stitch', 2010),
  film('Watch Stitch', 1993),
  film('Cellar Door Murders', 1999, { officialRating: 'R' }),
  { type: 'Episode', name: 'Descent', series: "Marvel's Nightjar", season: 1, number: 1 },
  { type: 'Episode', name: 'Landfall', series: 'Low Water', season: 1, number: 1 },
  { type: 'Episode', name: "Monica and Chester's Wedding", series: 'Low Water', season: 1, number: 2 },
  { type: 'Episode', name: 'Arrivals', series: 'The Gannets', season: 2, number: 4 },
  ...songs('The Battle Drags On', 'Tin Owls', ['Zinc', 'The Battle Drags On', 'Rakata', 'Turn Off the Lights']),
];

describe('a sentence that was misheard', () => {
  const house = sharedHousehold({}, { simulator: { library } });
  const players = () => ['lounge', 'kitchen', 'bedroom'].map((room) => house.emby.players[room]);
  const playing = () => players().flatMap(({ nowPlaying }) => nowPlaying?.name ?? []);
  let say;
  beforeEach(({ task }) => {
    const { adult, child } = house.emby.users;
    for (const player of players()) {
      player.close();
      player.open((player === house.emby.players.bedroom ? child : adult).id);
    }
    say = async (text, area = 'Lounge', language = 'en') => {
      const body = JSON.stringify({ text, area, language, speaker: task.id });
      return (await fetch(`${house.bridge.url}/converse`, { method: 'POST', body })).json();
    };
  });

  test.each([
    ['its verb runs into the title', 'Playmarigold Palace', 'Marigold Palace'],
    ['its verb is another word', 'They Marigold Palace on Emby', 'Marigold Palace'],
    ['"on Emby" runs into the title', 'Play Marigold Palisan in B', 'Marigold Palace'],
    ['its number looks like a sequel', 'Play the Ferryman of Oakhollow Fall 2', 'The Ferryman of Oakhollow Vol. 2'],
    ['its first word is one of ours', 'put on my favourite peach', 'My Favourite Pier'],
    ['a part of it is a title', 'watch fire of fleas', 'Fireflies'],
    ['a series has a number after it', 'watch the ganetti season 2 episode 4', 'The Gannets'],
    ['it is one word of a title', 'watch Pier', 'My Favourite Pier'],
    ['only the artist is near', 'Play Recorder by Tin Howls', 'Rakata'],
  ])('is offered first when %s', async (_, text, title) => {
    const { speech, choices } = await say(text);
    expect([speech, choices?.[0].title, playing()]).toEqual([expect.stringMatching(/^Did you mean /), title, []]);

    await say(choices.length > 1 ? 'the first one' : 'yes');
    expect(playing()).toEqual([title === 'The Gannets' ? 'Arrivals' : title]);
  });

  test('is offered in another language', async () => {
    expect((await say('Spielmarigold Palace', 'Lounge', 'de')).choices).toMatchObject([{ title: 'Marigold Palace' }]);
  });

  test("is not offered on a child's TV if the child may not see it", async () => {
    expect((await say('watch sell adore mergers')).choices).toMatchObject([{ title: 'Cellar Door Murders' }]);
    expect(JSON.stringify(await say('watch sell adore mergers', 'Bedroom'))).not.toMatch(/Cellar/);
  });

  test.each([
    'put a cellar door murders on',
    'watch the cartoon Cellar Door Murders',
    'watch the extended Cellar Door Murders',
  ])('names nothing that a child may not see for "%s"', async (text) => {
    const { choices, speech } = await say(text, 'Bedroom');
    expect([choices, playing()]).toEqual([undefined, []]);
    expect(speech).not.toMatch(/\?$/);
  });

  test.each([
    ['no Stitch', 'en'],
    ['no Low Water today', 'en'],
    ['no Stitch', 'es'],
    ["please don't put Stitch on", 'en'],
    ['watch 1999', 'en'],
    ['watch the film 2003', 'en'],
    ['play Moana', 'en'],
    ['play Yesterday by Tin Owls', 'en'],
    ['watch the Ferryman of Oakhollow Vol. 5', 'en'],
  ])('neither starts nor offers anything for "%s"', async (text, language) => {
    expect([(await say(text, 'Lounge', language)).status, playing()]).toEqual([expect.stringMatching(/^not_/), []]);
  });

  test('reads the number of a misheard sequel in the language that was spoken', async () => {
    const { choices, item } = await say('spiel Ferrymann of Oakholler drei', 'Lounge', 'de');
    expect(choices ?? [item]).toMatchObject([{ title: 'The Ferryman of Oakhollow Vol. 3' }]);
  });

  test.each(['olly turn off the lights', 'where is the marigold', 'is the palace on fire'])(
    'offers nothing for "%s"',
    async (text) => {
      expect((await say(text)).status).toBe('not_understood');
    },
  );

  test.each([
    ['watch grays orchard', ["Gray's Orchard", "Grey's Orchard"]],
    ['watch nightjar', ['Nightjar', "Marvel's Nightjar"]],
  ])('"%s" asks which of the titles that sound so is meant', async (text, titles) => {
    expect((await say(text)).choices.map(({ title }) => title)).toEqual(titles);
  });

  test.each([
    ['watch stitch', 'Stitch'],
    ['no, Stitch', 'Stitch'],
    ['watch the gannet season 2 episode 4', 'Arrivals'],
    ['watch something from 1999', expect.stringMatching(/Palace|Murders/)],
    ['play the battle drags on by Tin Owls', 'The Battle Drags On'],
    ['play the album the battle drags on', 'Zinc'],
  ])('"%s" plays %s', async (text, title) => {
    await say(text);
    expect(playing()).toEqual([title]);
  });
});

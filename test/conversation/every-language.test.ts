import { beforeEach, describe, expect, test } from 'vitest';
import { sharedHousehold } from '../support/household.ts';

const MINUTE = 600_000_000;
const LANGUAGES = ['en', 'de', 'nl', 'fr', 'es', 'it'];
const film = (name, year, genre, more = {}) => ({ type: 'Movie', name, year, genres: [genre], minutes: 95, ...more });
const songs = (album, year, artist, names) =>
  names.map((name, at) => ({ type: 'Audio', name, album, year, artists: [artist], genres: ['Rock'], number: at + 1 }));
const episodes = (season, names) =>
  names.map((name, at) => ({ type: 'Episode', name, series: 'Low Water', season, number: at + 1 }));

const LIBRARY = [
  film('Otter King', 1994, 'Animation', { cast: ['Orla Venn'] }),
  film('Otter King', 2019, 'Adventure'),
  film('Pratfall', 1986, 'Comedy', {
    cast: ['Orla Venn', 'Tobias Marsh'],
    directors: ['Gus Pickering'],
    overview: 'A baker slips. Can he get up?',
    audioLanguages: ['eng', 'ger'],
    subtitleLanguages: ['eng', 'fre'],
    chapters: 5,
  }),
  film('Cellar Door', 1999, 'Horror', { cast: ['Tobias Marsh'], directors: ['Gus Pickering'] }),
  film('The Portent', 1976, 'Drama'),
  film('Ring Road', 1978, 'Drama'),
  film('Ring Road: North', 2001, 'Drama'),
  film('Ring Road: South', 2002, 'Drama'),
  { type: 'BoxSet', name: 'Ring Road Collection', contains: ['Ring Road: North', 'Ring Road: South'] },
  ...episodes(1, ['Landfall', 'The Soup Thief']),
  ...episodes(2, ['Bitter Quarry', 'The Long Monorail']),
  ...songs('Roost', 1985, 'Tin Owls', ['Zinc', 'Amber', 'Perch', 'Words']),
  ...songs('Moult', 2019, 'Tin Owls', ['Down', 'Quill', 'Pinion', 'Hello']),
  ...songs('Covers', 2021, 'Ada Fenwick', ['Drift']),
];

const house = sharedHousehold({}, { simulator: { library: LIBRARY } });
let speaker;
let viewer;
let lounge;
beforeEach(({ task }) => {
  speaker = task.id;
  viewer = house.emby.addUser(speaker);
  ({ lounge } = house.emby.players);
  lounge.close();
  lounge.open(viewer.id);
  lounge.received.length = 0;
});

/** Says each turn of "first > second", and gives the last reply. */
async function say(turns, language = 'en') {
  let reply;
  for (const text of turns.split(' > ')) {
    const body = JSON.stringify({ text, language, area: 'Lounge', speaker });
    reply = await (await fetch(`${house.bridge.url}/converse`, { method: 'POST', body })).json();
  }
  return reply;
}
const playing = () => [lounge.nowPlaying?.name, lounge.nowPlaying?.year].join(' ').trim();
const mark = (name, changes) => house.emby.setUserData(viewer.id, house.emby.item(name).id, changes);
/** One meaning, in the order of LANGUAGES. */
const inEach = (sentences) => sentences.split('|').map((text, at) => [text, LANGUAGES[at]]);

describe.each([
  [
    'two actors',
    undefined,
    'Pratfall',
    'a film with Tobias Marsh and Orla Venn|einen Film mit Tobias Marsh und Orla Venn|een film met Tobias Marsh en Orla Venn|un film avec Tobias Marsh et Orla Venn|una película con Tobias Marsh y Orla Venn|un film con Tobias Marsh e Orla Venn',
  ],
  [
    'a genre that is left out',
    undefined,
    'Pratfall',
    "play an Orla Venn film that isn't a cartoon|spiel einen Film mit Orla Venn, aber keinen Zeichentrickfilm|speel een film met Orla Venn maar geen tekenfilm|mets un film avec Orla Venn mais pas un dessin animé|pon una película con Orla Venn que no sea de dibujos|metti un film con Orla Venn ma non un cartone",
  ],
  [
    'an artist who is left out',
    undefined,
    'Drift',
    'play some rock but not the Tin Owls|spiel Rock, aber nicht Tin Owls|speel rock maar geen Tin Owls|mets du rock sauf Tin Owls|pon rock pero no Tin Owls|metti del rock ma non i Tin Owls',
  ],
  [
    'the cartoon of two namesakes',
    undefined,
    'Otter King 1994',
    'play the cartoon Otter King|spiel den Zeichentrickfilm Otter King|speel Otter King > de tekenfilm|mets le dessin animé Otter King|pon Otter King > la de dibujos|metti il cartone Otter King',
  ],
  [
    'the choice that is not refused',
    undefined,
    'Otter King 2019',
    'play Otter King > not the first one|spiel Otter King > nicht den alten|speel Otter King > niet die uit 1994|mets Otter King > pas le premier|pon Otter King > la vieja no|metti Otter King > non quello vecchio',
  ],
  [
    'either choice',
    undefined,
    'Otter King 1994',
    'play Otter King > you choose|spiel Otter King > ist mir egal|speel Otter King > maakt niet uit|mets Otter King > peu importe|pon Otter King > me da igual|metti Otter King > è uguale',
  ],
  [
    'the next season',
    'watch Low Water',
    'Bitter Quarry',
    'play the next season|geh zur nächsten Staffel|speel het volgende seizoen|passe à la saison suivante|pon la siguiente temporada|metti la prossima stagione',
  ],
  [
    'the same director',
    'watch Pratfall',
    'Cellar Door',
    'this is boring, play another film by this director|spiel noch einen Film von diesem Regisseur|speel nog een film van deze regisseur|mets un autre film du même réalisateur|pon otra película del mismo director|metti un altro film dello stesso regista',
  ],
  [
    'the same artist',
    'play Zinc',
    'Down',
    'play their latest album|spiel ihr neuestes Album|speel hun nieuwste album|mets leur dernier album|pon su último disco|metti il loro ultimo album',
  ],
  [
    'an episode of the series that is on',
    'watch Low Water',
    'The Long Monorail',
    'play the one with the monorail|spiel die Folge mit der Monorail|speel de aflevering met de monorail|mets l’épisode avec le monorail|pon el capítulo con el monorail|metti la puntata con il monorail',
  ],
  [
    'a different episode',
    'watch Low Water',
    'The Soup Thief',
    'play a different episode|spiel eine andere Folge|speel een andere aflevering|mets un autre épisode|pon otro episodio|metti un altro episodio',
  ],
  [
    'the newest of a franchise',
    'watch Ring Road North',
    'South',
    'no, the newest one|nein, den neuesten|nee, de nieuwste|non, le plus récent|no, la última|no, l’ultimo',
  ],
  [
    'a title in place of another',
    'watch Cellar Door',
    'Pratfall',
    'stop this and play Pratfall|wechsel zu Pratfall|verander naar Pratfall|arrête ça et mets Pratfall|cambia a Pratfall|non questo, ho detto Pratfall',
  ],
  [
    'two songs on',
    'play the album Roost',
    'Perch',
    'skip two songs|überspring zwei Lieder|sla twee nummers over|saute deux chansons|salta dos canciones|salta due canzoni',
  ],
])('%s', (_, before, title, sentences) => {
  test.each(inEach(sentences))('"%s"', async (text, language) => {
    if (before) await say(before);
    await say(text, language);
    expect(playing()).toContain(title);
  });
});

test.each([
  ...inEach(
    "I don't want to watch Pratfall|danke für die Musik|vertel iets grappigs|dis-moi quelque chose de drôle|no quiero ver Pratfall|non mettere Pratfall",
  ),
  ['no pongas Pratfall', 'es'],
  ['no horror', 'en'],
  ['no rock', 'en'],
  ['è una commedia', 'it'],
  ['no more Low Water', 'en'],
  ['no quiero una comedia', 'es'],
  ['no subas el volumen', 'es'],
  ['I need to borrow a ladder from Low Water', 'en'],
  ['perché sono così divertente', 'it'],
  ['mach das Radio an', 'de'],
  ['wat grappig', 'nl'],
  ['play music without words', 'en'],
  ['play a Gus Pickering comedy except Pratfall', 'en'],
  ['how long is the journey to work', 'en'],
])('"%s" starts nothing', async (text, language) => {
  expect((await say(text, language)).status).toMatch(/^not_/);
  expect(lounge.received).toEqual([]);
});

test.each([
  ['with her', 'en'],
  ['otra vez no', 'es'],
  ['ich mag diesen Film', 'de'],
])('"%s" leaves alone what is playing', async (text, language) => {
  await say('watch Pratfall');
  await say(text, language);
  expect(lounge.received).toHaveLength(1);
});

test('a comma after the Spanish "no" makes it a correction', async () => {
  await say('no, quiero ver Pratfall', 'es');
  expect(playing()).toBe('Pratfall 1986');
});

test.each([
  ['when did Pratfall come out', 'Pratfall came out in 1986.'],
  ['how long is Pratfall', 'Pratfall lasts 1 hour and 35 minutes.'],
  ["watch Pratfall > what's it about", 'Pratfall: A baker slips. Can he get up.'],
  ["what's Cellar Door about", 'I do not know what Cellar Door is about.'],
  ['have I seen Pratfall', 'No, Pratfall has not been watched.'],
  ['have I seen Low Water', 'No, Low Water has not been watched.'],
  ['watch Low Water season 1 episode 2 > which episode is next', 'Next is Low Water season 2 episode 1.'],
  ['do we have season two of Low Water', 'Yes, we have Low Water.'],
  ['do we have season nine of Low Water', 'No, that is not in the library.'],
  ['do we have the new Otter King', 'Yes, we have Otter King.'],
  ['do we have a film with Tobias Marsh and Orla Venn', 'Yes, we have Pratfall.'],
  ['what was I watching', 'Nothing has been watched yet.'],
  ['watch the first portent', 'Did you mean The Portent?'],
  ['watch The Portent 1', 'Playing The Portent on Lounge TV.'],
  ['watch Ring Road', 'Do you mean Ring Road or Ring Road Collection?'],
  ['watch the cartoon Pratfall', 'Did you mean Pratfall?'],
])('"%s" is answered with "%s"', async (turns, speech) => {
  expect((await say(turns)).speech).toBe(speech);
});

test('questions and "the next season" follow the progress of the room’s user', async () => {
  mark('Landfall', { played: true, lastPlayed: Date.now() });
  mark('Cellar Door', { positionTicks: 30 * MINUTE, lastPlayed: Date.now() });
  // A command reads the players afresh, so the lounge's new user is known from here on.
  await say('pause');
  expect((await say('have we seen Low Water')).speech).toBe('Low Water has been started, but not finished.');
  expect((await say('where are we up to in Low Water')).speech).toBe('Next is Low Water season 1 episode 2.');
  expect((await say('what was I watching')).speech).toBe('You were watching Cellar Door.');
  expect(lounge.received).toEqual([]);
  await say('watch the next season of Low Water');
  expect(playing()).toContain('Bitter Quarry');
});

test.each([
  'watch Pratfall in German with French subtitles',
  'watch Pratfall > switch to German with French subtitles',
])('"%s" sets both tracks', async (turns) => {
  await say(turns);
  const state = await house.bridge.call('retrieve_now_playing', { player: 'Lounge' });
  expect(state).toMatchObject({ audio: 'German', subtitles: 'French' });
});

test.each([
  ['toggle mute', { muted: true }],
  ['play pause', { paused: true }],
  ['faster > a bit faster', { rate: 1.5 }],
  ['skip two chapters > pause', { positionTicks: expect.closeTo(38 * MINUTE, -8) }],
])('"%s" changes the player', async (turns, state) => {
  await say(`watch Pratfall > ${turns}`);
  expect(lounge.state).toMatchObject(state);
});

test.each(
  inEach(
    'play Drift on repeat|spiel Drift in Dauerschleife|speel Drift op repeat|mets Drift en boucle|pon Drift en bucle|metti Drift in loop',
  ),
)('"%s" plays and repeats', async (text, language) => {
  lounge.state.repeat = 'RepeatNone';
  expect((await say(text, language)).status).toBe('playing');
  expect([playing(), lounge.state.repeat]).toEqual(['Drift 2021', 'RepeatOne']);
});

test('"loop" repeats all of an album, and says so', async () => {
  expect((await say('loop Roost')).speech).toBe('Playing Roost by Tin Owls on Lounge TV. Repeat is on.');
  expect(lounge.state.repeat).toBe('RepeatAll');
});

test('a suggestion starts nothing until one is picked', async () => {
  const { speech } = await say('what should we watch');
  expect(lounge.received).toEqual([]);
  await say('play the first one');
  expect(speech).toContain(`You could watch ${lounge.nowPlaying.series ?? lounge.nowPlaying.name}`);
});

test('French drops a vowel before a name that begins with one', async () => {
  expect((await say('mets Drift', 'fr')).speech).toBe('Je lance Drift d’Ada Fenwick sur Lounge TV.');
  expect((await say('mets Zinc', 'fr')).speech).toBe('Je lance Zinc de Tin Owls sur Lounge TV.');
});

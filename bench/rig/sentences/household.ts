// One family's library: the catalogue, with what a real server adds to it, and what they have watched.
import { BOOK_LIBRARY, DAY_MS, TICKS_PER_SECOND } from '../../../emby-mcp/src/demo/emby/library/item.ts';
import { albumOf, episodesOf, playableCatalogue } from './libraries.ts';

const list = (text) => text.split('|');
const daysAgo = (days) => Date.now() - days * DAY_MS;

/** Films by the value that they have in a field. A year tells namesakes apart. */
const FILM_FACTS = {
  directors: {
    'Christopher Nolan': 'Inception|Interstellar|Tenet|Dunkirk|Oppenheimer|The Dark Knight',
    'Steven Spielberg': "Jaws|Jurassic Park|Schindler's List|E.T. the Extra-Terrestrial|Raiders of the Lost Ark",
    'Quentin Tarantino': 'Pulp Fiction|Django Unchained|Kill Bill: Volume 1|Once Upon a Time in Hollywood',
    'Ridley Scott': 'Alien|Blade Runner|The Martian|Gladiator 2000',
  },
  composers: { 'Hans Zimmer': 'Inception|Interstellar|Dunkirk|The Dark Knight|Gladiator 2000' },
  studios: {
    Pixar: 'Toy Story|Toy Story 2|Toy Story 3|Toy Story 4|Cars|Up|Coco|Ratatouille|Inside Out|Finding Nemo',
    'Walt Disney Pictures': 'Moana|Encanto|Tangled|Zootopia|Frozen 2013|Frozen II|Aladdin 1992|Mulan 1998',
    'DreamWorks Animation': 'Shrek|Shrek 2|Shrek the Third|Kung Fu Panda|Kung Fu Panda 2',
    'Studio Ghibli': 'Ponyo',
  },
  tags: {
    Christmas: 'Elf|Home Alone|The Polar Express',
    'Time Travel': 'Back to the Future|Back to the Future Part II|Tenet|Groundhog Day',
    Dinosaurs: 'Jurassic Park|Jurassic World|Ice Age: Dawn of the Dinosaurs',
  },
};
const FILM_CHANGES = {
  'The Martian': { minutes: 144, cast: ['Matt Damon', 'Jessica Chastain', 'Jeff Daniels'] },
  Amélie: { originalTitle: "Le Fabuleux Destin d'Amélie Poulain" },
  'The Intouchables': { originalTitle: 'Intouchables' },
  'The Lives of Others': { originalTitle: 'Das Leben der Anderen' },
  "Pan's Labyrinth": { originalTitle: 'El laberinto del fauno' },
  Wonka: { created: daysAgo(1) },
  Oppenheimer: { created: daysAgo(2) },
  Barbie: { created: daysAgo(3) },
};
const COLLECTIONS = {
  'Harry Potter': /^Harry Potter and/,
  'Toy Story': /^Toy Story/,
  Shrek: /^Shrek/,
  'The Lord of the Rings': /^The Lord of the Rings: /,
  'Back to the Future': /^Back to the Future/,
  'Indiana Jones': /^Indiana Jones and|^Raiders of the Lost Ark$/,
  'The Hunger Games': /^The Hunger Games/,
  'The Matrix': /^The Matrix/,
  'Ice Age': /^Ice Age/,
  'James Bond': /^(Casino Royale 2006|Quantum of Solace|Skyfall|Spectre|No Time to Die)$/,
};
const ARTISTS_BY_GENRE = {
  Rock: 'Queen|U2|Led Zeppelin|Nirvana|Pearl Jam|Foo Fighters|AC/DC|Fleetwood Mac|Van Halen|Oasis|Coldplay|R.E.M.',
  Pop: 'Adele|Taylor Swift|Ed Sheeran|Dua Lipa|Katy Perry|Billie Eilish|Michael Jackson|Janet Jackson|ABBA',
  Metal: 'Metallica|Iron Maiden|Black Sabbath|Rammstein',
  Jazz: 'Miles Davis|Norah Jones',
  'Hip-Hop': 'Eminem|2Pac|OutKast|Drake|Snoop Dogg',
  Dance: 'Daft Punk|Avicii|Calvin Harris|David Guetta',
  Reggae: 'Bob Marley & The Wailers',
};
const GROWN_UP_GENRES = list('Horror|Slasher|Erotic|Crime|Thriller|War');
const LANGUAGES = list('eng|ger|fre|spa|ita');
const TRACKS = { audioLanguages: LANGUAGES, subtitleLanguages: [...LANGUAGES, 'dut'] };

const FILMS = [
  { name: "Blade Runner (Director's Cut)", year: 1982 },
  { name: 'Aliens (Special Edition)', year: 1986 },
  { name: 'The Lord of the Rings: The Two Towers (Extended Edition)', year: 2002 },
  { name: 'Life Is Beautiful', originalTitle: 'La vita è bella', year: 1997 },
  { name: 'Black Book', originalTitle: 'Zwartboek', year: 2006 },
].map((film) => ({ type: 'Movie', ...film }));

function series(name, year, seasons, facts = {}) {
  const id = facts.id ?? name;
  return [{ type: 'Series', name, year, ...facts }, ...seasons.flatMap((titles, at) => episodesOf(id, at + 1, titles))];
}
const FOR_CHILDREN = { genres: ['Animation', 'Children'], officialRating: 'TV-Y' };
const SHERLOCK = { providerIds: { Tvdb: '176941' } };
const LUPIN = { providerIds: { Tvdb: '375921' } };
const SERIES = [
  ...series('Bluey', 2018, [list('Magic Xylophone|Hospital|Keepy Uppy|Daddy Robot|Shadowlands'), 5], FOR_CHILDREN),
  ...series('Peppa Pig', 2004, [list('Muddy Puddles|Mr Dinosaur Is Lost|Best Friend|Polly Parrot')], FOR_CHILDREN),
  ...series('PAW Patrol', 2013, [6, 6], FOR_CHILDREN),
  ...series('Shaun the Sheep', 2007, [6], FOR_CHILDREN),
  ...series('The Office', 2001, [6, 6], { id: '800001' }),
  ...series('The Crown', 2016, [10, 10, 10]),
  ...series('Breaking Bad', 2008, [7, 13, 13]),
  ...series('Dark', 2017, [10, 8, 8]),
  ...series('Dragon Ball', 1986, [13, 15, 17]),
  ...series('One Piece', 1999, []),
  ...episodesOf('One Piece', 21, 30, 1000),
  ...series('The Daily Show', 1996, []),
  ...episodesOf('The Daily Show', 2024, 4).map((each) => ({ ...each, premiereDate: `2024-03-1${each.number}` })),
  // Sherlock is split over two libraries, and Lupin is in both.
  ...series('Sherlock', 2010, [3], { ...SHERLOCK, id: '800002' }),
  ...series('Sherlock', 2010, [0, 3], { ...SHERLOCK, id: '800003', library: 'Archive' }),
  ...series('Lupin', 2021, [5, 5], { ...LUPIN, id: '800004' }),
  ...series('Lupin', 2021, [5, 5], { ...LUPIN, id: '800005', library: 'Archive' }),
];

const MUSIC = [
  ...albumOf('ABBA', 'Super Trouper', 1980, list('Super Trouper|The Winner Takes It All|On and On and On|Me and I')),
  ...albumOf('Enya', 'Watermark', 1988, list('Watermark|Storms in Africa|Orinoco Flow'), { genres: ['Ambient'] }),
  ...albumOf('Bing Crosby', 'Merry Christmas', 1945, list('Silent Night|White Christmas'), { genres: ['Christmas'] }),
  ...albumOf('Berliner Philharmoniker', 'Symphony No. 5', 1963, list('Allegro con brio|Andante con moto'), {
    genres: ['Classical'],
    albumArtist: 'Ludwig van Beethoven',
  }),
];
const PLAYLISTS = { Workout: 'Eminem', 'Dinner Party': 'Miles Davis', 'Road Trip': 'AC/DC', 'Sunday Morning': 'Adele' };

const BOOKS = [
  ['Project Hail Mary', 'Andy Weir', 970],
  ['The Hobbit', 'J. R. R. Tolkien', 620],
  ['Matilda', 'Roald Dahl', 260],
  ['The Gruffalo', 'Julia Donaldson', 25],
  ['The Thursday Murder Club', 'Richard Osman', 740],
  ['Pride and Prejudice', 'Jane Austen', 690],
].flatMap(([name, author, minutes]) =>
  albumOf(author, name, undefined, [name], { library: BOOK_LIBRARY, minutes, chapters: 10 }),
);

const valuesFor = (table, names) => {
  const values = Object.keys(table).filter((value) => list(table[value]).some((name) => names.includes(name)));
  return values.length > 0 ? values : undefined;
};
const namesOf = ({ name, year }) => [name, `${name} ${year}`];

function detailsOf(seed) {
  if (seed.type === 'Audio') return { genres: seed.genres ?? valuesFor(ARTISTS_BY_GENRE, seed.artists) };
  if (seed.type === 'Episode') return { ...TRACKS, introSeconds: [10, 70] };
  if (seed.name === 'Game of Thrones') return { officialRating: 'TV-MA' };
  if (seed.name === 'The Office' && seed.year === 2005) return { name: 'The Office (US)' };
  if (seed.type !== 'Movie') return {};
  return {
    ...TRACKS,
    chapters: 12,
    // The catalogue has no lengths or ratings.
    minutes: 75 + (Number(seed.id ?? 0) % 80),
    officialRating: seed.genres?.some((genre) => GROWN_UP_GENRES.includes(genre)) ? 'R' : 'PG',
    ...Object.fromEntries(Object.entries(FILM_FACTS).map(([field, table]) => [field, valuesFor(table, namesOf(seed))])),
    ...FILM_CHANGES[seed.name],
  };
}

const watchedUpTo = (name, season, episode, days, user) => {
  const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1);
  const earlier = upTo(season - 1).map((each) => ({ series: name, season: each }));
  return [
    {
      user,
      items: [...earlier, { series: name, season, episode: upTo(episode) }],
      played: true,
      lastPlayed: daysAgo(60),
    },
    { user, items: { series: name, season, episode }, lastPlayed: daysAgo(days) },
  ];
};
const stoppedAt = (items, minutes, days) => ({
  items,
  positionTicks: minutes * 60 * TICKS_PER_SECOND,
  lastPlayed: daysAgo(days),
});
const HISTORY = [
  ...watchedUpTo('The Office (US)', 2, 3, 3),
  ...watchedUpTo('Friends', 1, 4, 4),
  ...watchedUpTo('Gilmore Girls', 2, 5, 5),
  ...watchedUpTo('Seinfeld', 3, 4, 6),
  ...watchedUpTo('Derry Girls', 2, 2, 7),
  ...watchedUpTo('Sherlock', 1, 3, 8),
  ...watchedUpTo('Bluey', 1, 1, 1, 'child'),
  {
    items: [
      { list: 'Harry Potter Collection', until: 2002 },
      { film: list('The Hunger Games|Back to the Future|Jaws|Inception') },
    ],
    played: true,
    lastPlayed: daysAgo(40),
  },
  stoppedAt({ film: 'Interstellar' }, 40, 1),
  stoppedAt({ book: 'Project Hail Mary' }, 130, 2),
  stoppedAt({ film: 'True Grit', year: 2010 }, 20, 9),
  { items: [{ film: 'Total Recall', year: 1990 }, { film: list('Groundhog Day|Amélie') }], favorite: true },
  { items: { track: list('Orinoco Flow|Papaoutai|Chasing Pirates') }, favorite: true },
];

export function householdLibrary() {
  const replaced = SERIES.filter(({ type, name }) => type === 'Series' && name !== 'The Office').map(
    ({ name }) => name,
  );
  const catalogue = playableCatalogue(({ type, name }) => type !== 'Series' || !replaced.includes(name));
  const seeds = [...catalogue, ...FILMS, ...SERIES, ...MUSIC, ...BOOKS].map((seed) => ({
    created: daysAgo(400),
    ...seed,
    ...detailsOf(seed),
  }));
  const idsOf = (isMember) => catalogue.filter(isMember).map(({ id }) => id);
  const collections = Object.entries(COLLECTIONS).map(([name, pattern]) => ({
    type: 'BoxSet',
    name: `${name} Collection`,
    contains: idsOf((seed) => seed.type === 'Movie' && namesOf(seed).some((each) => pattern.test(each))),
  }));
  const playlists = Object.entries(PLAYLISTS).map(([name, artist]) => ({
    type: 'Playlist',
    name,
    contains: idsOf(({ artists }) => artists?.[0] === artist).slice(0, 8),
  }));
  return { seeds: [...seeds, ...collections, ...playlists], history: HISTORY };
}

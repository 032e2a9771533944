import { BOOK_LIBRARY, DAY_MS, type ItemSeed } from './item.ts';

// Every title, name and lyric here is invented.
// Title | year | rating | score | minutes | genres | cast | overview
const FILMS = `
The Lantern Keeper|1994|PG|7.9|112|Adventure,Family|Odile Marsh,Tobias Wren|A girl tends the last oil lighthouse on a stormy coast.
The Lantern Keeper|2021|PG-13|6.8|124|Adventure,Drama|Imogen Vale,Caspar Holt|The lighthouse tale is retold on a drowned future shore.
Starfall Harbour|1997|PG|8.1|118|Science Fiction,Adventure|Tobias Wren,Nadia Quill|Dock workers salvage a ship that fell from orbit.
Starfall Harbour II|1999|PG-13|7.0|121|Science Fiction,Action|Tobias Wren,Nadia Quill|The owners of the fallen ship come to take it back.
Crimson Ledger|2008|R|7.7|131|Crime,Thriller|Caspar Holt,Renata Sable|An accountant finds her own name in a list of debts paid in blood.
Midnight Abattoir|2015|R|5.9|94|Horror|Renata Sable,Emeric Dunn|The night shift learns why the cold room locks from inside.
Pip and the Paper Dragon|2018|G|7.4|84|Animation,Family|Lottie Fenn,Barnaby Roake|A folded dragon must get home before the rain.
The Marmalade Heist|2012|PG|7.2|97|Comedy,Crime|Barnaby Roake,Odile Marsh|Three pensioners plot to steal a prize recipe.
Orbit of Glass|1992|PG-13|7.6|109|Science Fiction,Drama|Nadia Quill,Emeric Dunn|A telescope crew sees Earth nine days in the future.
Seven Winters in Aldermoor|2003|PG-13|8.3|142|Drama,Romance|Imogen Vale,Tobias Wren|Two neighbours meet only when the pass is snowed in.
Café Zéphyr|2010|PG|7.5|101|Romance,Comedy|Maëlle Aubrac,Lucien Varre|A waiter answers letters left at table nine.
Clockwork Tide|1995|PG|6.9|105|Science Fiction,Mystery|Emeric Dunn,Odile Marsh|The sea starts arriving exactly on time.
Captain Thistle's Last Voyage|1986|G|7.1|92|Adventure,Family|Barnaby Roake,Odile Marsh|A ferry captain takes the long way across.
Moth-Man of Pellham Row|2019|PG-13|6.4|116|Action,Fantasy|Caspar Holt,Lottie Fenn|A lamp repairer becomes a reluctant hero.
Salt & Cinder|2016|R|7.8|127|Western,Drama|Renata Sable,Caspar Holt|Two sisters drive a salt caravan through burning country.
The 9 Lives of Juniper Bell|2020|PG|6.7|95|Comedy,Family|Lottie Fenn,Imogen Vale|A cat is found to have nine different owners.
Quiet Engines|1998|R|8.0|119|Science Fiction,Thriller|Nadia Quill,Renata Sable|A mechanic wakes on a ship that has stopped.
A Map of Small Rivers|2022|G|8.2|78|Documentary|Imogen Vale|A year spent following streams too small to have names.
Hollowmere: The Drowned Bell|2006|PG-13|7.3|133|Fantasy,Adventure|Emeric Dunn,Imogen Vale|A bell rings under the lake on the eve of war.
Uncle Fergus Saves Tuesday|1989|PG|6.2|88|Comedy|Barnaby Roake|A town clerk fights a plan to shorten the week.
Velvet Semaphore|1974|PG|7.7|108|Thriller,Mystery|Lucien Varre,Odile Marsh|A spy sends secrets by theatre curtain.
The Snowglobe Express|2014|G|6.9|86|Animation,Family|Lottie Fenn,Tobias Wren|A toy train sets out to find the edge of the glass.
Iron Orchard Road|2023|R|6.6|113|Action,Crime|Caspar Holt,Emeric Dunn|A courier has one night to cross a closed county.
Signal from Tern Island|1993|PG|7.4|102|Science Fiction,Mystery|Odile Marsh,Nadia Quill|A weather station answers a call it has not yet made.
Waltz for a Beekeeper|2001|PG|7.8|111|Drama,Romance|Maëlle Aubrac,Tobias Wren|A widower learns to dance by watching his hives.`;

const SERIES = [
  {
    name: 'Harbour Lights Academy',
    year: 2015,
    officialRating: 'TV-PG',
    genres: ['Comedy', 'Drama'],
    overview: 'A mother and daughter run a sailing school.',
    specials: ['The Midwinter Regatta'],
    seasons: [
      ['Casting Off', 'Knots and Crosses', 'The Borrowed Dinghy', 'Slack Water'],
      ['New Moorings', 'A Fog for Felicity', 'Gull Trouble', 'The Long Tack Home'],
    ],
  },
  {
    name: 'Outpost Meridian',
    year: 2019,
    officialRating: 'TV-14',
    genres: ['Science Fiction', 'Drama'],
    overview: 'Twelve people keep a relay station alive at the edge of the charts.',
    specials: [],
    seasons: [
      ['First Relay', 'Dust Protocol', 'The Long Eclipse', 'Carrier Lost'],
      ['Cold Restart', 'Ninety Days of Static', 'Homeward Ping'],
    ],
  },
  {
    name: 'Bramble and Button',
    year: 2020,
    officialRating: 'TV-Y',
    genres: ['Animation', 'Family'],
    overview: 'A hedgehog and a mouse mend things.',
    specials: [],
    seasons: [['The Wobbly Wheelbarrow', 'A Hole in the Kite', 'The Teapot Boat']],
  },
  {
    name: 'Blackwater Precinct',
    year: 2017,
    officialRating: 'TV-MA',
    genres: ['Crime', 'Thriller'],
    overview: 'Detectives work a port city that buries its own.',
    specials: [],
    seasons: [['Dredged', 'The Informer of Tar Lane', 'Bad Ballast']],
  },
];
const DOUBLE_EPISODE = 'The Long Eclipse';

const ALBUMS: [artist: string, album: string, year: number, genre: string, tracks: string[]][] = [
  ['The Copper Foxes', 'Rust and Honey', 2011, 'Rock', ['Tin Roof Thunder', 'Amber Mile', 'Foxglove Radio']],
  ['The Copper Foxes', 'Den of Echoes', 2014, 'Rock', ['Burrow Down', 'Henhouse Blues', 'Amber Mile (Live)']],
  ['Marisol Okafor Trio', 'Blue Veranda', 1998, 'Jazz', ['Veranda at Dusk', 'Five Past Rain', 'Slow Ceiling Fan']],
  ['Neon Wrens', 'Pocket Satellites', 2022, 'Pop', ['Paper Comet', 'Dial Tone Heart', 'Glitter Static']],
];

const EXTRAS: Record<string, Partial<ItemSeed>> = {
  'Café Zéphyr': { originalTitle: 'Les Lettres de la table neuf', audioLanguages: ['fre', 'eng'] },
  'The Snowglobe Express': { tags: ['Christmas'] },
  'Paper Comet': {
    lyrics: 'I folded up the evening sky\nAnd threw it past the water tower\nPaper comet, burn so slow',
  },
};
const VIDEO = { audioLanguages: ['eng', 'spa'], subtitleLanguages: ['eng', 'fre', 'spa'] };

function film(line: string, index: number): ItemSeed {
  const [name = '', year, officialRating, score, minutes, genres = '', cast = '', overview] = line.split('|');
  return {
    ...VIDEO,
    type: 'Movie',
    name,
    overview,
    officialRating,
    year: Number(year),
    premiereDate: `${year}-06-${String(index + 1).padStart(2, '0')}`,
    communityRating: Number(score),
    minutes: Number(minutes),
    genres: genres.split(','),
    cast: cast.split(','),
    directors: [index % 2 ? 'Henrike Stroud' : 'Anselm Pike'],
    studios: [index % 3 ? 'Gannet Pictures' : 'Tallow Lane Films'],
    providerIds: { Tmdb: String(990_000_000 + index) },
    chapters: 8,
  };
}

function show({ specials, seasons, ...series }: (typeof SERIES)[number]): ItemSeed[] {
  const episodes = [specials, ...seasons].flatMap((titles, season) => {
    let number = 0;
    return titles.map((name): ItemSeed => {
      const first = number + 1;
      number += name === DOUBLE_EPISODE ? 2 : 1;
      const aired = season ? Date.UTC(series.year + season - 1, 8, first * 7) : Date.UTC(series.year, 11, 24);
      return {
        ...VIDEO,
        type: 'Episode',
        name,
        series: series.name,
        season,
        number: first,
        numberEnd: number > first ? number : undefined,
        year: new Date(aired).getUTCFullYear(),
        premiereDate: new Date(aired).toISOString().slice(0, 10),
        overview: `${series.overview} This time: ${name.toLowerCase()}.`,
        chapters: 4,
        introSeconds: [30, 90],
      };
    });
  });
  return [{ type: 'Series', communityRating: 8, cast: ['Imogen Vale', 'Emeric Dunn'], ...series }, ...episodes];
}

/** A small household's films, series and music, added one a day in the order listed. */
export function builtInLibrary(): ItemSeed[] {
  const seeds: ItemSeed[] = [
    ...FILMS.trim().split('\n').map(film),
    ...SERIES.flatMap(show),
    ...ALBUMS.flatMap(([artist, album, year, genre, tracks]) =>
      tracks.map(
        (name, index): ItemSeed => ({
          type: 'Audio',
          name,
          album,
          year,
          artists: [artist],
          genres: [genre],
          season: 1,
          number: index + 1,
        }),
      ),
    ),
    { type: 'BoxSet', name: 'Starfall Saga', contains: ['Starfall Harbour', 'Starfall Harbour II'] },
    {
      type: 'Audio',
      library: BOOK_LIBRARY,
      name: 'The Cartographer of Nowhere Much',
      minutes: 480,
      year: 2017,
      chapters: 12,
    },
  ];
  const start = Date.now() - (seeds.length + 1) * DAY_MS;
  return seeds.map((seed, index) => ({ ...seed, ...EXTRAS[seed.name], created: start + index * DAY_MS }));
}

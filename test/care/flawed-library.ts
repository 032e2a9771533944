let lastId = 1000;
const sound = () => ({ providerIds: { Tmdb: String(++lastId) }, subtitleLanguages: ['eng'] });
export const film = (name, year, more = {}) => ({ type: 'Movie', name, year, ...sound(), ...more });
const series = (name, more = {}) => ({ type: 'Series', name, year: 2010, ...sound(), ...more });
const episode = (series, season, number, more = {}) => ({
  type: 'Episode',
  name: `Part ${number}`,
  series,
  season,
  number,
  subtitleLanguages: ['eng'],
  ...more,
});
const run = (series, season, numbers) => numbers.map((number) => episode(series, season, number));
const tmdb = (Tmdb, more = {}) => ({ providerIds: { Tmdb, ...more } });

/** Each flaw that an audit must find, among lookalikes that it must not. */
export const FLAWED_LIBRARY = [
  film('Twice Filed', 2001, tmdb('1')),
  film('Twice Filed', 2001, { ...tmdb('1'), picture: [720, 480], subtitleLanguages: [] }),
  film('Two Shelves', 2002, tmdb('2', { Imdb: 'tt2' })),
  film('Zwei Regale', 2002, { providerIds: { IMDB: 'tt2' }, library: '4K Films', picture: [3840, 1600] }),
  film('Half Known', 2003),
  film('Half known!', 2003, { providerIds: {} }),
  film('Remade', 1960),
  film('Remade', 2020),
  film('Same Year', 2005),
  film('Same Year', 2005),
  film('Saga One', 2006, tmdb('3', { TmdbCollection: '77', 'Official Website': 'https://saga.example' })),
  film('Saga Two', 2008, tmdb('4', { TmdbCollection: '77', 'Official Website': 'https://saga.example' })),
  film('Only a Link', 2009, { providerIds: { Facebook: 'onlyalink', Imdb: '' } }),
  film('Bare Wall', 2010, { lacksArtwork: true }),
  film('French Only', 2011, { subtitleLanguages: ['fre'] }),
  film('Two Letters', 2012, { subtitleLanguages: ['en-GB', 'deu'] }),
  film('Old Tape', 1985, { picture: [640, 480], officialRating: 'R' }),
  film('Wide Screen', 2013, { picture: [1280, 534] }),
  film('Just Copied', 2014, { picture: 'unprobed' }),

  // A series' id is counted apart from a film's.
  series('Gappy', tmdb('1')),
  ...run('Gappy', 1, [1, 3, 7]),
  ...run('Gappy', 3, [2]),
  series('Doubled'),
  episode('Doubled', 1, 1, { numberEnd: 2 }),
  ...run('Doubled', 1, [3]),
  ...run('Doubled', 0, [4, 9]),
  series('Airing'),
  ...run('Airing', 1, [1]),
  episode('Airing', 1, 2, { virtual: true, premiereDate: '2010-01-01' }),
  episode('Airing', 1, 3, { virtual: true, premiereDate: '2999-01-01' }),
  series('Cut Short'),
  ...run('Cut Short', 1, [1, 2]),
  series('Counted On'),
  ...run('Counted On', 4, [1, 2, 3, 4, 5]),
  ...run('Counted On', 5, [6, 7]),
  ...run('Counted On', 6, [601, 602]),
  series('Split', { id: '9001', ...tmdb('5') }),
  ...run('9001', 1, [1, 3]),
  series('Split', { id: '9002', ...tmdb('5'), library: 'Archive' }),
  ...run('9002', 1, [2, 3]),
  { type: 'Audio', name: 'Zinc', album: 'Roost', artists: ['Tin Owls'] },
];

/** What the metadata providers know of beyond the library. */
export const KNOWN_EPISODES = [
  episode('Cut Short', 1, 3, { premiereDate: '2010-03-01' }),
  episode('Cut Short', 1, 4, { premiereDate: '2999-03-01' }),
];

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mentionsPerson, rankTitles } from '../../../emby-mcp/src/search/scoring/rank.ts';
import { anyText, seeded, titleText } from './arbitraries.ts';

const films = (...titles) => titles.map((title) => ({ title, type: 'Movie' }));
const song = (title, artist, more = {}) => ({ title, type: 'Audio', credits: [artist], ...more });
const titlesOf = ({ matches }) => matches.map(({ candidate }) => candidate.title);
const first = (spoken, candidates) => rankTitles(spoken, candidates).matches[0]?.candidate;

const SPOKEN = [
  ['mothman ferry', 'Moth-Man Ferry'],
  ['k e l p', 'K.E.L.P.'],
  ['otters picnic', "Otter's Picnic"],
  ['waiting on a heron', "Waitin' on a Heron"],
  ['jug of plums', "Jug o' Plums"],
  ['creme brulee noel', 'Crème Brûlée Noël'],
  ['smorrebrod', 'Smørrebrød'],
  ['salt and gravel', 'Salt & Gravel'],
  ['twelve percent', '12%'],
  ['six and a half ladders', '6½ Ladders'],
  ['cash cactus', 'Ca$h Cactus'],
  ['velvet', 'V3lvet'],
  ['holy shit a badger', 'Holy S**t, a Badger'],
  ['doctor pumice', 'Dr. Pumice'],
  ['heron versus otter', 'Heron vs. Otter'],
  ['glass orchard', 'The Glass Orchard'],
  ['the tin harbour', 'Tin Harbour'],
  ['a hundred and forty two lamps', '142 Lamps'],
  ['one forty two lamps', '142 Lamps'],
  ['nineteen oh seven', '1907'],
  ['two thousand and sixty', '2060'],
  ['the 9th lantern', 'The Ninth Lantern'],
  ['marrow creek 2', 'Marrow Creek II'],
  ['marrow creek to', 'Marrow Creek II'],
  ['marrow creek one', 'Marrow Creek'],
  ['marrow creek three', 'Marrow Creek: Part III - Low Water'],
  ['low water', 'Marrow Creek: Part III - Low Water'],
  ['copper kettle', 'Ida Quill and the Copper Kettle'],
  ['copper kettel', 'Ida Quill and the Copper Kettle'],
  ['paper gulls', 'Paper Gulls (Fly Home)'],
  ['marrow low water', 'Marrow Creek: Part III - Low Water'],
  ['the film tin harbour', 'Tin Harbour'],
  ['glass orchrad', 'The Glass Orchard'],
  ['fantom kwarry', 'Phantom Quarry'],
  ['тихая пристань', 'Тихая пристань'],
  ['青い灯台', '青い灯台'],
  ['?!', '?!'],
];
const LIBRARY = films(...new Set(SPOKEN.map(([, title]) => title)));

describe('rankTitles', () => {
  it.each(SPOKEN)('is sure that "%s" means "%s"', (spoken, title) => {
    const ranking = rankTitles(spoken, LIBRARY);
    expect([titlesOf(ranking)[0], ranking.confident]).toEqual([title, true]);
  });

  it.each([
    'marrow creek four',
    'marrow creek iv',
    'marrow creek the return',
    'beyond marrow creek',
    'tin harbours',
    'tin harbour two',
    'the brass orchard',
    'the 8th lantern',
    '1908',
    'paper galls',
    'tin harboured',
    '赤い灯台',
  ])('only suggests titles for "%s", which is not there', (spoken) => {
    const { confident, matches } = rankTitles(spoken, LIBRARY);
    expect(confident).toBe(false);
    expect(matches.length).toBeLessThanOrEqual(3);
  });

  it('does not take a sequel for the missing original', () => {
    for (const sequel of films('Tin Harbour 2', 'Tin Harbour: A New Tide', 'Return to Tin Harbour Bay')) {
      expect(rankTitles('tin harbour', [sequel])).toMatchObject({ confident: false, matches: [{ candidate: sequel }] });
    }
  });

  it.each([
    ['bring me home', 'Bring Home Me'],
    ['ferry', 'Otters: The Ferry'],
    ['the copper kettle', 'Two Otters Need Copper Kettles'],
    ['class of 83', 'Class'],
  ])('does not take "%s" for "%s"', (spoken, title) => {
    expect(rankTitles(spoken, [{ title, year: 1983 }]).confident).toBe(false);
  });

  it.each([
    ['otters two', 'Otters: Back 2 Water'],
    ['salt and gravel five', 'Gravel Five'],
    ['kelp', 'K.E.L.P. the Sea Robot'],
    ['plumes', 'PLVMES'],
  ])('offers first for "%s" "%s"', (spoken, title) => {
    expect(first(spoken, films('Otters', 'Salt & Gravel 6', 'Kelps', 'Plums', title)).title).toBe(title);
  });

  it('is not sure of a subtitle that two titles share', () => {
    const ranking = rankTitles('last tide', films('Otters: Last Tide', 'Herons: Last Tide'));
    expect([ranking.confident, ranking.equals.length]).toEqual([false, 2]);
  });

  it.each(['zxqv wkjp', '', '   '])('offers nothing for "%s"', (spoken) => {
    expect(rankTitles(spoken, LIBRARY)).toEqual({ matches: [], confident: false, equals: [] });
  });

  it('puts a short title before the longer ones that hold it, and keeps them', () => {
    const ranking = rankTitles('marrow creek', LIBRARY);
    expect(titlesOf(ranking)).toEqual(['Marrow Creek', 'Marrow Creek: Part III - Low Water', 'Marrow Creek II']);
    expect(ranking.matches.map(({ exact }) => exact)).toEqual([true, false, false]);
  });

  it('matches an original title', () => {
    const film = { title: 'The Quiet Pier', originalTitle: 'Le Quai tranquille' };
    expect(first('le quai tranquille', [...LIBRARY, film])).toBe(film);
  });

  describe('among namesakes', () => {
    const old = { title: 'Fen Light', type: 'Movie', year: 1974, credits: ['Orla Venn'] };
    const remake = { title: 'Fen Light', type: 'Movie', year: 2011, credits: ['Tobias Marsh'] };
    const original = song('Fen Light - 2009 Remaster', 'The Dunlins', { parent: 'Mudflats' });
    const remix = song('Fen Light (Club Remix)', 'The Dunlins');
    const cover = song('Fen Light', 'Mira Solano');
    const episode = { title: 'Fen Light', type: 'Episode', parent: 'Harbour Watch' };
    const all = [remix, episode, cover, original, remake, old];

    it.each([
      ['fen light 1974', old],
      ['fen light from nineteen seventy four', old],
      ['fen light seventy four', old],
      ['the seventies fen light', old],
      ['the original fen light', old],
      ['the 2011 fen light', remake],
      ['fen light (2012)', remake],
      ['fen light with tobias marsh', remake],
      ['fen light by the dunlins', original],
      ['fen light from mudflats', original],
      ['fen light club remix', remix],
      ['fen light by solano', cover],
      ['fen light by meera solarno', cover],
      ["mira solano's fen light", cover],
      ['fen light from harbour watch', episode],
      ['harbour watch fen light', episode],
      ['harbour watch episode fen light', episode],
      ['fen light of harbour watch', episode],
      ['fen light the one with orla venn', old],
      ['the tobias marsh film fen light', remake],
      ['fen light marsh', remake],
    ])('singles one out for "%s"', (spoken, meant) => {
      expect(rankTitles(spoken, all)).toMatchObject({ confident: true, equals: [meant] });
    });

    it.each(['fen light 1990', 'fen light by gus pickering'])('is not sure when "%s" fits none', (spoken) => {
      expect(rankTitles(spoken, all).confident).toBe(false);
    });

    it('asks between remakes and between artists, but not between editions or types', () => {
      expect(new Set(rankTitles('fen light', all).equals)).toEqual(new Set([old, remake]));
      expect(rankTitles('fen light', [remix, original, cover]).equals).toEqual([cover, original]);
      expect(rankTitles('fen light', [remix, original, song('Fen Light', 'The Dunlins')]).equals).toHaveLength(1);
    });

    it('takes the original song before an album of remixes', () => {
      expect(first('fen light', [{ ...remix, type: 'MusicAlbum' }, original])).toBe(original);
    });

    it('prefers what is favoured', () => {
      const favourite = { ...cover, favoured: true };
      expect(rankTitles('fen light', [old, favourite]).equals).toEqual([favourite]);
    });

    it('takes an artist before their self-titled album', () => {
      const artist = { title: 'The Dunlins', type: 'MusicArtist' };
      const album = { title: 'The Dunlins', type: 'MusicAlbum', credits: ['The Dunlins'] };
      expect(rankTitles('the dunlins', [album, artist]).equals).toEqual([artist]);
    });

    it('lets an exact title beat a reading of it as title and year', () => {
      expect(first('fen light 1974', [old, ...films('Fen Light 1974')]).title).toBe('Fen Light 1974');
    });
  });

  it('always puts an exact title first', () => {
    const property = fc.property(fc.array(titleText, { maxLength: 8 }), titleText, (others, title) => {
      const ranking = rankTitles(title, films(...others, title));
      expect(titlesOf(ranking)[0].toLowerCase()).toBe(title.toLowerCase());
      expect([ranking.confident, ranking.matches[0].exact]).toEqual([true, true]);
    });
    fc.assert(property, seeded);
  });

  it('gives ordered scores from 0 to 1 for any text up to the limit', () => {
    const property = fc.property(anyText, fc.array(anyText, { maxLength: 4 }), (spoken, titles) => {
      const scores = rankTitles(
        spoken,
        titles.map((title) => song(title, spoken)),
      ).matches.map(({ score }) => score);
      expect(scores).toEqual(scores.filter((score) => score > 0 && score <= 1).sort((a, b) => b - a));
    });
    fc.assert(property, seeded);
  });
});

describe('mentionsPerson', () => {
  it.each([
    ['fen light with orla venn', true],
    ['Fen Light starring Orla Venn', true],
    ['fen light', false],
    ['with the tide', false],
    ['fen light by the dunlins', false],
  ])('"%s": %s', (spoken, expected) => {
    expect(mentionsPerson(spoken)).toBe(expected);
  });
});

describe('a playlist', () => {
  const library = [
    { title: 'Road Trip', type: 'Movie' },
    { title: 'Road Trip', type: 'Playlist' },
    { title: 'My Mix', type: 'Playlist' },
  ];

  it.each([
    ['road trip playlist', 1],
    ['my road trip playlist', 1],
    ['the road trip playlist', 1],
    ['our playlist road trip', 1],
    ['my mix playlist', 2],
  ])('is what "%s" means', (spoken, at) => {
    expect(rankTitles(spoken, library, { isAnyType: true })).toMatchObject({ confident: true, equals: [library[at]] });
  });

  it('is not stood in for by a film of that name', () => {
    expect(rankTitles('my road trip playlist', library.slice(0, 1)).confident).toBe(false);
  });
});

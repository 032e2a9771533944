import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchName, sameName } from '../../../emby-mcp/src/search/scoring/names.ts';
import { anyText, seeded, titleText } from './arbitraries.ts';

const match = (spoken, names) => matchName(spoken, names, (name) => [name]);
const PLAYERS = ['Lounge TV', 'Living Room TV', 'Bedroom 1', "Alex's Phone", "Tim's Tablet", 'Kitchen', 'Büro'];
const GENRES = ['Science Fiction', 'Comedy', 'Romantic Comedy', 'Documentary', 'Hip-Hop', 'R&B', 'Rock', 'Punk Rock'];

describe('matchName', () => {
  it.each([
    ['lounge', 'Lounge TV'],
    ['the lounge tv', 'Lounge TV'],
    ['lounge t v', 'Lounge TV'],
    ['the television in the lounge', 'Lounge TV'],
    ['lounje', 'Lounge TV'],
    ['livingroom', 'Living Room TV'],
    ['bedroom one', 'Bedroom 1'],
    ['alex phone', "Alex's Phone"],
    ['my phone', "Alex's Phone"],
    ['kitchen speaker', 'Kitchen'],
    ['buro', 'Büro'],
    ['sci fi', 'Science Fiction'],
    ['Sci-Fi', 'Science Fiction'],
    ['comedies', 'Comedy'],
    ['comedy films', 'Comedy'],
    ['documentaries', 'Documentary'],
    ['hiphop', 'Hip-Hop'],
    ['r and b', 'R&B'],
    ['rnb', 'R&B'],
    ['rock music', 'Rock'],
  ])('takes "%s" for "%s"', (spoken, name) => {
    expect(match(spoken, [...PLAYERS, ...GENRES])).toMatchObject({ matches: [name], confident: true, tied: false });
  });

  it.each(['garage tv', 'bedroom 2', 'bedroom two', 'bathroom 1', 'toms tablet', 'dining room tv', 'the', ''])(
    'is not sure of "%s"',
    (spoken) => {
      expect(match(spoken, PLAYERS)).toMatchObject({ confident: false, tied: false });
    },
  );

  it('ties every name that holds the word', () => {
    const tie = { matches: ['Lounge TV', 'Living Room TV'], confident: false, exact: false, tied: true };
    expect(match('tv', PLAYERS)).toEqual(tie);
  });

  it('suggests the nearest names, and none for gibberish', () => {
    expect(match('bedroom 2', PLAYERS).matches).toEqual(['Bedroom 1']);
    expect(match('zxqv', PLAYERS).matches).toEqual([]);
  });

  it('tries every name of an option, and returns all options that bear it', () => {
    const options = [['Den', 'Snug'], ['Snug'], ['Attic']];
    expect(matchName('snug', options, (names) => names).matches).toEqual(options.slice(0, 2));
  });

  it('always finds an exact name, whatever the others are', () => {
    const property = fc.property(fc.array(anyText, { maxLength: 4 }), titleText, anyText, (others, name, noise) => {
      expect(match(name, [...others, name])).toMatchObject({ matches: expect.arrayContaining([name]), exact: true });
      expect(others).toEqual(expect.arrayContaining(match(noise, others).matches));
    });
    fc.assert(property, seeded);
  });
});

describe('sameName', () => {
  it.each([
    [' "Road Trip" ', 'road trip', true],
    ['“Road Trip”', 'Road Trip', true],
    ['Cafe\u0301', 'CAFÉ', true],
    ['Cafe', 'Café', false],
    ['Road Trip', 'Road-Trip', false],
    ['Road Trip', 'Road Trips', false],
  ])('%s and %s: %s', (a, b, expected) => {
    expect(sameName(a, b)).toBe(expected);
  });
});

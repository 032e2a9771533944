import { expect, test } from 'vitest';
import { readSeriesPart } from '../../emby-mcp/src/language/values.ts';

test.each([
  ['Harbour Watch, Season 2, Episode 3.', { season: 2, episode: 3 }],
  ['Harbour Watch - S02 E03', { season: 2, episode: 3 }],
  ['Harbour Watch episode 3 of season 2', { season: 2, episode: 3 }],
  ['season 2 of Harbour Watch episode 3', { season: 2, episode: 3 }],
  ['Harbour Watch series 4', { season: 4 }],
  ['Harbour Watch season seventeen', { season: 17 }],
  ['Harbour Watch season 0 episode 1', { season: 0, episode: 1 }],
  ['Harbour Watch episode one hundred and six', { episode: 106 }],
])('splits "%s"', (spoken, expected) => {
  expect(readSeriesPart(spoken)).toEqual({ title: 'Harbour Watch', ...expected });
});

test.each([
  'Harbour Watch',
  ' Otter Season ',
  'A Season for Otters',
  'Season of the Heron',
  '4x4',
  'Season 2',
  'Deep 6',
])('leaves "%s" whole', (spoken) => {
  expect(readSeriesPart(spoken)).toEqual({ title: spoken });
});

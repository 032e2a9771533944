import fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitEpisodePhrase } from '../../../emby-mcp/src/search/scoring/episode-phrase.ts';
import { anyText, seeded } from './arbitraries.ts';

it.each([
  ['Harbour Watch season two episode three', { season: 2, episode: 3 }],
  ['Harbour Watch, Season 2, Episode 3.', { season: 2, episode: 3 }],
  ['Harbour Watch season to episode for', { season: 2, episode: 4 }],
  ['Harbour Watch s2e3', { season: 2, episode: 3 }],
  ['Harbour Watch - S02 E03', { season: 2, episode: 3 }],
  ['Harbour Watch 2x03', { season: 2, episode: 3 }],
  ['the third episode of season 2 of Harbour Watch', { season: 2, episode: 3 }],
  ['episode twenty-one of the 2nd season of Harbour Watch', { season: 2, episode: 21 }],
  ['Harbour Watch episode 3 of season 2', { season: 2, episode: 3 }],
  ['season 2 of Harbour Watch episode 3', { season: 2, episode: 3 }],
  ['Harbour Watch series 4', { season: 4 }],
  ['Harbour Watch season seventeen', { season: 17 }],
  ['Harbour Watch season 0 episode 1', { season: 0, episode: 1 }],
  ['Harbour Watch episode one hundred and six', { episode: 106 }],
  ['the latest episode of Harbour Watch', { latest: true }],
  ['Harbour Watch newest episode', { latest: true }],
  ['the last episode of season 2 of Harbour Watch', { season: 2, latest: true }],
])('splits "%s"', (spoken, expected) => {
  expect(splitEpisodePhrase(spoken)).toEqual({ title: 'Harbour Watch', ...expected });
});

it.each(['Harbour Watch', ' Otter Season ', 'A Season for Otters', 'Season of the Heron', '4x4', 'Season 2', 'Deep 6'])(
  'leaves "%s" whole',
  (spoken) => {
    expect(splitEpisodePhrase(spoken)).toEqual({ title: spoken });
  },
);

it('gives whole numbers and never an empty title', () => {
  const property = fc.property(anyText, (spoken) => {
    const { title, season = 0, episode = 0 } = splitEpisodePhrase(spoken);
    return (title !== '' || spoken === '') && Number.isInteger(season) && Number.isInteger(episode);
  });
  fc.assert(property, seeded);
});

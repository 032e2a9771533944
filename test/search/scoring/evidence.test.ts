import { describe, expect, it } from 'vitest';
import { rankTitles } from '../../../emby-mcp/src/search/scoring/rank.ts';

const ofType = (type) => (title, more) => ({ title, type, ...more });
const [film, song, artist, episode] = ['Movie', 'Audio', 'MusicArtist', 'Episode'].map(ofType);

function isSure(spoken, candidates, isAnyType = false, size = undefined) {
  const { confident, matches } = rankTitles(spoken, candidates, { isAnyType, size });
  expect(matches[0].candidate).toBe(candidates[0]);
  return confident;
}

describe('confidence in a near miss', () => {
  it('needs a name that is long enough', () => {
    expect(isSure('kelp', [artist('Celp')])).toBe(false);
    expect(isSure('kelp harvest', [artist('Celp Harvest')])).toBe(true);
  });

  it('needs more when no type was asked for, and most for a song', () => {
    expect(isSure('kormorant', [song('Cormorant')])).toBe(true);
    expect(isSure('kormorant', [song('Cormorant')], true)).toBe(false);
    expect(isSure('kormorant', [film('Cormorant')], true)).toBe(true);
  });

  it('needs less in a small library, where few titles are near by chance', () => {
    expect(isSure('kalico', [film('Calico')], true, 80_000)).toBe(false);
    expect(isSure('kalico', [film('Calico')], true, 5000)).toBe(true);
    expect(isSure('calico 2', [film('Calico 3')], true, 10)).toBe(false);
  });

  it('takes a type word, an artist or a year as narrowing the field', () => {
    const library = [song('Cormorant', { credits: ['The Dunlins'], year: 1994 })];
    for (const spoken of ['the song kormorant', 'kormorant by the dunlins', 'kormorant 1994'])
      expect(isSure(spoken, library, true), spoken).toBe(true);
  });

  it('is never given to an episode that was not asked for', () => {
    const library = [episode('The Phantom Quarry Mystery', { parent: 'Harbour Watch' })];
    expect(isSure('the fantom quarry mystery', library)).toBe(true);
    expect(isSure('the fantom quarry mystery', library, true)).toBe(false);
    expect(isSure('the fantom quarry mystery from harbour watch', library, true)).toBe(true);
  });

  it('is less when another title has the very words', () => {
    expect(isSure('cormorant', [film('Kormorant')], true)).toBe(true);
    expect(isSure('cormorant', [film('Kormorant'), film('A Winter with the Cormorant of Skye')], true)).toBe(false);
    expect(isSure('lantern', [film('Otters: Lantern')])).toBe(true);
    expect(isSure('lantern', [film('Otters: Lantern'), film('My Old Lantern Burns Low')])).toBe(false);
  });

  it('is less when another title is nearly as near', () => {
    expect(isSure('kormorant', [film('Cormorant'), film('Gormorand')], true)).toBe(false);
  });

  it('is more for a name broken into words, and for doubled letters', () => {
    expect(isSure('kalico', [film('Calico')], true)).toBe(false);
    expect(isSure('kali co', [film('Calico')], true)).toBe(true);
    expect(isSure('callico', [film('Calico')], true)).toBe(true);
  });

  it('allows a changed consonant in a long title, if a type was asked for', () => {
    expect(isSure('waiting for the winter berry', [film('Waiting for the Winter Ferry')])).toBe(true);
    expect(isSure('waiting for the winter berry', [film('Waiting for the Winter Ferry')], true)).toBe(false);
    expect(isSure('waiting for the winter ferry 2', [film('Waiting for the Winter Ferry 3')])).toBe(false);
  });

  it('allows one unstressed word for another', () => {
    expect(isSure('lanterns of midnight', [film('Lanterns at Midnight')], true)).toBe(true);
  });

  it("trusts the end of a film's name, but not of a song's", () => {
    expect(isSure('copper kettle', [film('Low Water / Copper Kettle')])).toBe(true);
    expect(isSure('copper kettle', [song('Low Water / Copper Kettle')])).toBe(false);
    expect(isSure('mira solano', [song('Fen Light (feat. Mira Solano)')])).toBe(false);
  });

  it('counts a Japanese character as a syllable', () => {
    expect(isSure('青い灯台', [film('海の物語: 青い灯台')])).toBe(true);
  });

  it.each(['Return to Marrow Creek Farm', 'Rise of the Marrow Creek Farm', 'Marrow Creek Still Has a Farm'])(
    'does not take "%s" for the missing original',
    (sequel) => {
      expect(isSure('marrow creek farm', [film(sequel)])).toBe(false);
    },
  );

  it('does not read a word said twice as a single and its album', () => {
    expect(rankTitles('lanterns lanterns', [song('Lanterns', { parent: 'Lanterns' })]).confident).toBe(false);
  });
});

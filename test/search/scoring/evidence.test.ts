import { describe, expect, it } from 'vitest';
import { rankTitles } from '../../../emby-mcp/src/search/scoring/rank.ts';

const ofType = (type) => (title, more) => ({ title, type, ...more });
const [film, song, episode] = ['Movie', 'Audio', 'Episode'].map(ofType);

function isSure(spoken, candidates, isAnyType = false, size = undefined) {
  const { confident, matches } = rankTitles(spoken, candidates, { isAnyType, sizes: { [candidates[0].type]: size } });
  expect(matches[0].candidate).toBe(candidates[0]);
  return confident;
}

describe('confidence in a near miss', () => {
  it('needs a name that is long enough', () => {
    expect(isSure('flo', [song('Flow')])).toBe(false);
    expect(isSure('flo harvest', [song('Flow Harvest')])).toBe(true);
  });

  it('needs more when no type was asked for, and most for a song', () => {
    expect(isSure('gormorant', [song('Cormorant')])).toBe(true);
    expect(isSure('gormorant', [song('Cormorant')], true)).toBe(false);
    expect(isSure('gormorant', [film('Cormorant')], true)).toBe(true);
    expect(isSure('kamel', [film('Camel')])).toBe(true);
    expect(isSure('kamel', [film('Camel')], true)).toBe(false);
  });

  it('needs less in a small library, where few titles are near by chance', () => {
    expect(isSure('flo', [film('Flow')], true, 20_000)).toBe(false);
    expect(isSure('flo', [film('Flow')], true, 1000)).toBe(true);
    expect(isSure('calico 2', [film('Calico 3')], true, 10)).toBe(false);
  });

  it('counts only the titles of its own sort', () => {
    const isSureAmong = (sizes) => rankTitles('flo', [film('Flow')], { isAnyType: true, sizes }).confident;
    expect(isSureAmong({ Movie: 500, Audio: 80_000 })).toBe(true);
    expect(isSureAmong({ Movie: 20_000, Audio: 500 })).toBe(false);
  });

  it('takes a type word, an artist or a year as narrowing the field', () => {
    const library = [song('Calico', { credits: ['The Dunlins'], year: 1994 })];
    for (const spoken of ['the song kalico', 'kalico by the dunlins', 'kalico 1994'])
      expect(isSure(spoken, library, true), spoken).toBe(true);
  });

  it('is never given to an episode that was not asked for', () => {
    const library = [episode('The Phantom Quarry Mystery', { parent: 'Harbour Watch' })];
    expect(isSure('the fantom quarry mystery', library)).toBe(true);
    expect(isSure('the fantom quarry mystery', library, true)).toBe(false);
    expect(isSure('the fantom quarry mystery from harbour watch', library, true)).toBe(true);
  });

  it('is less when another title has the very words', () => {
    expect(isSure('camel', [film('Kamel')])).toBe(true);
    expect(isSure('camel', [film('Kamel'), film('A Winter with the Camel of Skye')])).toBe(false);
    expect(isSure('kelp', [film('Otters: Kelp')])).toBe(true);
    expect(isSure('kelp', [film('Otters: Kelp'), film('My Old Kelp Burns Low')])).toBe(false);
  });

  it('is less when another title is nearly as near', () => {
    expect(isSure('kormorant', [film('Cormorant'), film('Cormorrant')], true)).toBe(false);
  });

  it('is more for a name broken into words, and for a letter that is doubled or left out', () => {
    expect(isSure('kamel', [song('Camel')])).toBe(false);
    expect(isSure('kam el', [song('Camel')])).toBe(true);
    expect(isSure('cammel', [song('Camel')])).toBe(true);
    expect(isSure('harbor', [film('Harbour')], true)).toBe(true);
    expect(isSure('lanern', [film('Lantern')], true)).toBe(true);
  });

  it('allows a changed consonant in a long title, but not another word or number', () => {
    expect(isSure('waiting for the winter berry', [film('Waiting for the Winter Ferry')], true)).toBe(true);
    expect(isSure('waiting for the winter train', [film('Waiting for the Winter Ferry')], false, 10)).toBe(false);
    expect(isSure('the one with the new otter', [episode('The One with the New Boat')], false, 10)).toBe(false);
    expect(isSure('waiting for the winter ferry 2', [film('Waiting for the Winter Ferry 3')])).toBe(false);
  });

  it('takes what comes before a subtitle for the title only if the subtitle says what the work is', () => {
    expect(isSure('marrow creek', [film('Marrow Creek: A Love Story')])).toBe(true);
    expect(isSure('marrow creek', [film('Marrow Creek: The Legend of Old Tom')])).toBe(true);
    expect(isSure('marrow creek', [film('Marrow Creek: The Reckoning')], false, 10)).toBe(false);
  });

  it('asks between films that sound the same, if the words were heard', () => {
    const films = [film("Gray's Orchard"), film("Grey's Orchard")];
    const equalsIf = (isOverheard) => rankTitles('grays orchard', films, { isOverheard }).equals;
    expect(equalsIf(true)).toEqual(films);
    expect(equalsIf(false)).toEqual([films[0]]);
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

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readYears } from '../../emby-mcp/src/language/values.ts';
import { anyText, seeded } from '../search/scoring/arbitraries.ts';

const years = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

it.each([
  ['1994', [1994]],
  ['nineteen ninety-four', [1994]],
  ['two thousand and five', [2005]],
  ['1992, 1990,1992', [1990, 1992]],
  ['1990 and 1992', [1990, 1992]],
  ['1990-1999', years(1990, 1999)],
  ['1995 – 1990', years(1990, 1995)],
  ['1990-95', years(1990, 1995)],
  ['from 1990 to 1995', years(1990, 1995)],
  ['between 1990 and 1995', years(1990, 1995)],
  ['90s', years(1990, 1999)],
  ["the '90's", years(1990, 1999)],
  ['The Nineties', years(1990, 1999)],
  ['1980s', years(1980, 1989)],
  ['the nineteen twenties', years(1920, 1929)],
  ['the two thousands', years(2000, 2009)],
  ['twenty tens', years(2010, 2019)],
  ['70s-80s', years(1970, 1989)],
  ['1900-2099', years(1900, 2099)],
])('reads "%s"', (text, expected) => {
  expect(readYears(text)).toEqual(expected);
});

it.each(['', 'recent', '94', '19945', '1990 to', 'before 1990', '1990, soon', '1900-2100'])('refuses "%s"', (text) => {
  expect(readYears(text)).toBeUndefined();
});

it('gives at most 200 years for any text', () => {
  fc.assert(
    fc.property(anyText, (text) => (readYears(text)?.length ?? 0) <= 200),
    seeded,
  );
});

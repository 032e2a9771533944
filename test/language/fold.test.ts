import fc from 'fast-check';
import { expect, it } from 'vitest';
import { foldText } from '../../emby-mcp/src/language/fold.ts';
import { anyText, seeded } from '../search/scoring/arbitraries.ts';

it.each([
  ['  Crème—Brûlée,\r\n NOËL! ', 'creme brulee noel'],
  ['Cre\u0300me', 'creme'],
  ['Otter’s Straße', 'otters strasse'],
  ['ПРИСТАНЬ', 'pristan'],
  ['青い灯台', '青 い 灯 台'],
])('folds %j to %j', (text, folded) => {
  expect(foldText(text)).toBe(folded);
});

it('leaves folded text as it is', () => {
  fc.assert(
    fc.property(anyText, (text) => foldText(foldText(text)) === foldText(text)),
    seeded,
  );
});

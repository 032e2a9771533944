import { foldText } from '../../language/fold.ts';

/** Symbols that are said aloud, or that stand for a letter. */
const SYMBOLS: readonly [RegExp, string][] = [
  [/(?<=\d),(?=\d{3})/g, ''],
  [/(?<=\d)\.(?=\d\b)/g, ' point '],
  [/\$(\d+)\b/g, '$1 dollars'],
  [/\$/g, 's'],
  [/(?<=\p{L})!(?=\p{L})/gu, 'i'],
  [/^\s*\+\s*$/g, 'plus'],
  [/[&+]/g, ' and '],
  [/%/g, ' percent '],
  [/@/g, ' at '],
  [/#(?=\d)/g, ' number '],
  [/°/g, ' degrees '],
  [/÷/g, ' divide '],
  [/=/g, ' equals '],
  [/½|(?<=\d) 1\/2/g, ' and a half '],
  [/⅓|(?<=\d) 1\/3/g, ' and a third '],
  [/[²³]/g, ' $& '],
];
const HAS_SYMBOL = /[$&+%@#°÷=½⅓²³*]|\d[,./]\d|!\S/;
/** Words that titles, and some recognisers, print with asterisks. */
const CENSORED = ['fuck', 'fucking', 'fucked', 'fucker', 'shit', 'bitch', 'dick', 'ass', 'asshole'];

/** Words with several spellings, each under the one that stands for them all. */
const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    mister: 'mr',
    missus: 'mrs misses missis',
    miss: 'ms',
    doctor: 'dr',
    st: 'saint street',
    junior: 'jr',
    sergeant: 'sgt',
    captain: 'capt',
    lieutenant: 'lt',
    brothers: 'bros',
    inc: 'incorporated',
    v: 'vs versus',
    and: 'n plus',
    you: 'u',
    your: 'ur',
    oh: 'o',
    okay: 'ok',
    through: 'thru',
    until: 'til till',
    little: 'lil',
    love: 'luv',
    part: 'pt',
    volume: 'vol',
    featuring: 'feat ft',
    two: 'squared',
    three: 'cubed',
  }).flatMap(([word, others]) => others.split(' ').map((other): [string, string] => [other, word])),
);

function uncensor(masked: string): string {
  const fits = (word: string): boolean =>
    word.length === masked.length && [...masked.toLowerCase()].every((sign, at) => sign === '*' || sign === word[at]);
  return CENSORED.find(fits) ?? masked;
}

function saySymbols(text: string): string {
  if (!HAS_SYMBOL.test(text)) return text;
  const plain = text.replace(/\b[a-z]+\*[a-z*]*/gi, uncensor);
  return SYMBOLS.reduce((rest, [symbol, word]) => rest.replace(symbol, word), plain);
}

/** The folded words of a text as they would be said: symbols spelled out, initials joined, digits set apart. */
export function spokenWords(text: string): string[] {
  const folded = foldText(saySymbols(text))
    .replace(/\ball right\b/g, 'alright')
    .replace(/\b[a-z](?: [a-z]\b)+/g, (initials) => initials.replaceAll(' ', ''))
    .replace(/(?<=[a-z])(?=\d)|(?<=\d)(?=[a-z])(?!(?:st|nd|rd|th|s)\b)/g, ' ');
  return folded === '' ? [] : folded.split(' ');
}

export const usualSpelling = (word: string): string => SPELLINGS.get(word) ?? word;

/** As `usualSpelling`, but for the one short form that stands for two words. */
export function asSaid(word: string, at: number, words: readonly string[]): string {
  if (word === 'st') return at === words.length - 1 || /^\d/.test(words[at - 1] ?? '') ? 'street' : 'saint';
  return usualSpelling(word) === 'st' ? word : usualSpelling(word);
}

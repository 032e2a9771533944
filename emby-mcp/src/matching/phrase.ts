import { foldText, literalText } from './fold.ts';
import { numbersAsDigits, romanValue, sayNumber } from './number-words.ts';
import { pronounce } from './sound.ts';

/** Symbols that are said aloud, or that stand for a letter. */
const SYMBOLS: readonly [RegExp, string][] = [
  [/(?<=\d),(?=\d{3})/g, ''],
  [/(?<=\d)\.(?=[1-9]\b|0\b)/g, ' point '],
  [/\$(\d+)/g, '$1 dollars'],
  [/\$/g, 's'],
  [/(?<=\p{L})!(?=\p{L})/gu, 'i'],
  [/[&+]/g, ' and '],
  [/%/g, ' percent '],
  [/@/g, ' at '],
  [/#(?=\d)/g, ' number '],
  [/°/g, ' degrees '],
  [/½/g, ' and a half '],
  [/⅓/g, ' and a third '],
  [/(?<=\d) 1\/2/g, ' and a half '],
  [/[²³]/g, ' $& '],
];
const HAS_SYMBOL = /[$&+%@#°½⅓²³]|\d[,./]\d|!\S/;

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
    v: 'vs versus',
    and: 'n plus',
    you: 'u',
    your: 'ur',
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

const ARTICLES: ReadonlySet<string> = new Set(['the', 'a', 'an']);
/** Words before a number that people add or leave out at will. */
const COUNTERS: ReadonlySet<string> = new Set(['part', 'volume', 'chapter', 'episode', 'number', 'no', 'the']);

export const isNumber = (word: string): boolean => /^\d+$/.test(word);

/** The folded words of a text as they would be said: symbols spelled out, initials joined, one spelling for each. */
export function spokenWords(text: string): string[] {
  const said = HAS_SYMBOL.test(text)
    ? SYMBOLS.reduce((rest, [symbol, word]) => rest.replace(symbol, word), text)
    : text;
  const folded = foldText(said)
    .replace(/\b[a-z](?: [a-z]\b)+/g, (initials) => initials.replaceAll(' ', ''))
    .replace(/(?<=[a-z]{2})(?=\d+\b)/g, ' ');
  return folded === '' ? [] : folded.split(' ').map((word) => SPELLINGS.get(word) ?? word);
}

/** A lone I, V or X is a numeral only where a word or a letter is unlikely. */
function numeralValue(words: readonly string[], at: number): number | undefined {
  const word = words[at] ?? '';
  if (word.length === 1 && at === 0) return undefined;
  const before = words[at - 1] ?? '';
  return word === 'i' && (!COUNTERS.has(before) || before === 'no') ? undefined : romanValue(word);
}

function essentialWords(words: readonly string[]): string[] {
  const counted = numbersAsDigits(words).map((word, at, all) => String(numeralValue(all, at) ?? word));
  const kept = counted.filter((word, at) => {
    if (at === 0) return !ARTICLES.has(word);
    return word !== 'and' && !(COUNTERS.has(word) && isNumber(counted[at + 1] ?? ''));
  });
  return kept.length > 0 ? kept : counted;
}

/** A run of words, with each of the views by which two runs are compared. The costly ones are made on first use. */
export class Phrase {
  readonly words: readonly string[];
  /** The words that tell titles apart: no leading article, "and" or "part"; every number in digits. */
  readonly terms: readonly string[];
  /** Equal for two ways of writing the same title. */
  readonly key: string;
  #letters: string | undefined;
  #sound: string | undefined;

  constructor(words: readonly string[]) {
    this.words = words;
    this.terms = essentialWords(words);
    this.key = this.terms.join('');
  }

  /** A text of symbols alone has no words, and stands for itself. */
  static of(text: string): Phrase {
    const words = spokenWords(text);
    return new Phrase(words.length > 0 ? words : literalText(text).split(/\s+/).filter(Boolean));
  }

  get article(): string {
    const [first = ''] = this.words;
    return this.words.length > 1 && ARTICLES.has(first) ? first : '';
  }

  /** The words after the article, with digits spelled out, since a number may be misheard as a word. */
  get spelled(): string[] {
    return this.words
      .slice(this.article ? 1 : 0)
      .map((word) => (isNumber(word) && word.length < 7 ? sayNumber(Number(word)) : word));
  }

  get letters(): string {
    this.#letters ??= this.spelled.join('');
    return this.#letters;
  }

  get sound(): string {
    this.#sound ??= pronounce(this.spelled);
    return this.#sound;
  }
}

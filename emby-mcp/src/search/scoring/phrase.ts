import { literalText } from '../../language/fold.ts';
import { numbersAsDigits, romanValue, sayNumber } from './number-words.ts';
import { Utterance } from './sound.ts';
import { asSaid, spokenWords, usualSpelling } from './words.ts';

const ARTICLES: ReadonlySet<string> = new Set(['the', 'a', 'an']);
/** Words that people add or leave out at will: anywhere, and before a number. */
const OPTIONAL: ReadonlySet<string> = new Set(['the', 'and', 'hashtag']);
const COUNTERS: ReadonlySet<string> = new Set(['part', 'volume', 'chapter', 'episode', 'number', 'no']);

/** Longer runs of digits, and those padded with zeros, are codes rather than numbers. */
const SAYABLE = /^(?:\d\d?|[1-9]\d{2,5})$/;

/** Symbols that are spelt out could otherwise make a short text very long. */
const MAX_WORDS = 128;

export const isNumber = (word: string): boolean => /^\d+$/.test(word);

/** Roman numerals as digits. A lone I, V or X is a numeral only where a word or a letter is unlikely. */
function numeralsAsDigits(words: readonly string[]): string[] {
  return words.map((word, at) => {
    const before = words[at - 1];
    const isWord = word === 'i' ? before === 'no' || !COUNTERS.has(before ?? '') : word.length === 1 && !before;
    return isWord ? word : String(romanValue(word) ?? word);
  });
}

const withoutCounters = (words: readonly string[]): string[] =>
  words.filter((word, at) => at === 0 || !COUNTERS.has(word) || !isNumber(words[at + 1] ?? ''));

/** A run of words, with each of the views by which two runs are compared. The costly ones are made on first use. */
export class Phrase {
  /** As written, but folded. */
  readonly written: readonly string[];
  /** Each in its usual spelling. */
  readonly words: readonly string[];
  readonly article: string;
  /** The words that tell titles apart: no article, "and" or "part", no final g to drop, every number in digits. */
  readonly terms: readonly string[];
  /** Equal for two ways of writing the same title. */
  readonly key: string;
  #bare: Utterance | undefined;
  #full: Utterance | undefined;

  constructor(written: readonly string[]) {
    this.written = written;
    this.words = written.map(usualSpelling);
    const [first = ''] = this.words;
    const counted = withoutCounters(numeralsAsDigits(numbersAsDigits(this.words)));
    this.article = written.length > 1 && ARTICLES.has(first) ? first : '';
    const kept = counted.filter((word, at) => !OPTIONAL.has(word) && (at > 0 || word !== this.article));
    this.terms = (kept.length > 0 ? kept : counted).map((word) => (/..ing$/.test(word) ? word.slice(0, -1) : word));
    this.key = this.terms.join('');
  }

  /** A text of symbols alone has no words, and stands for itself. */
  static of(text: string): Phrase {
    const words = spokenWords(text).slice(0, MAX_WORDS);
    return new Phrase(words.length > 0 ? words : literalText(text).split(/\s+/).filter(Boolean));
  }

  /** The numbers in it, which no slip of the tongue or the finger may change. */
  get numbers(): string {
    return this.terms.filter(isNumber).join(' ');
  }

  /** What follows the article, aloud. */
  get bare(): Utterance {
    this.#bare ??= this.article ? new Utterance(this.full.words.slice(1)) : this.full;
    return this.#bare;
  }

  /** All of it, aloud. Digits are spelled out, since a number may be misheard as a word. */
  get full(): Utterance {
    this.#full ??= new Utterance(
      withoutCounters(numeralsAsDigits(this.written.map(asSaid))).map((word) =>
        SAYABLE.test(word) ? sayNumber(Number(word)) : word,
      ),
    );
    return this.#full;
  }
}

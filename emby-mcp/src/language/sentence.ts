import { foldText } from './fold.ts';

/** A time such as 4:06, a fraction, a run of digits, a word, or symbols that are said aloud. */
const TOKEN = /\d+(?::\d\d){1,2}(?!\d)|\d+[.,]\d\d?(?!\d)|\d+|[\p{L}\p{M}]+|[\p{S}%&#@*]+/gu;
/** What speech-to-text and typists put round a name. */
const EDGES = /^[\s"“”„«»'‘’,.:;¿¡–—-]+|[\s"“”„«»'‘’,.:;–—-]+$/gu;

interface Token {
  readonly from: number;
  readonly to: number;
}

/** A text as folded words, each of which knows where it came from. */
export class Sentence {
  readonly words: readonly string[];
  /** The words with single spaces between them, which is what templates are matched against. */
  readonly line: string;
  readonly #tokens: readonly Token[];
  readonly #offsets: number[] = [];

  constructor(readonly text: string) {
    const found = [...text.matchAll(TOKEN)];
    this.#tokens = found.map(({ index, 0: token }) => ({ from: index, to: index + token.length }));
    this.words = found.map(([token]) => (/^\p{L}/u.test(token) && foldText(token).replaceAll(' ', '')) || token);
    this.line = this.words.join(' ');
    let offset = 0;
    for (const word of [...this.words, '']) {
      this.#offsets.push(Math.min(offset, this.line.length));
      offset += word.length + 1;
    }
  }

  /** Where in `line` a word begins. */
  offsetOf(index: number): number {
    return this.#offsets[index] ?? this.line.length;
  }

  /** The word that begins at an offset, or -1. */
  indexAt(offset: number): number {
    return this.#offsets.indexOf(offset);
  }

  /** Whether nothing parts this word from the one before, as in "U2" and "2nd". */
  isAttached(index: number): boolean {
    return index > 0 && this.#tokens[index - 1]?.to === this.#tokens[index]?.from;
  }

  /** Whether punctuation parts this word from the one before. */
  followsPause(index: number): boolean {
    return this.text.slice(this.#tokens[index - 1]?.to, this.#tokens[index]?.from).trim() !== '';
  }

  /** Some of the words as they were written, with the punctuation that clings to them. */
  slice(start: number, end: number): string {
    const [first, last] = [this.#tokens[start], this.#tokens[end - 1]];
    if (!first || !last) return '';
    const before = /\S*$/.exec(this.text.slice(this.#tokens[start - 1]?.to ?? 0, first.from))?.[0] ?? '';
    const after = /^\S*/.exec(this.text.slice(last.to, this.#tokens[end]?.from))?.[0] ?? '';
    return (before + this.text.slice(first.from, last.to) + after).replace(EDGES, '');
  }
}

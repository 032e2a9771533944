import * as z from 'zod';
import { expandTemplate } from './template.ts';

const spellings = z.coerce.string().transform(expandTemplate);
const byValue = z.record(z.string().regex(/^\d+$/), spellings);
const optionalSpellings = spellings.default([]);

/** A language's `numbers.yaml`. The English one explains each key. */
export const numberWordsSchema = z.strictObject({
  cardinals: byValue,
  ordinals: byValue,
  plurals: byValue.default({}),
  misheard: byValue.default({}),
  ordinal_endings: spellings,
  one_before_scale: optionalSpellings,
  joiner_after_scale: optionalSpellings,
  joiner_of_tens: optionalSpellings,
  zero_in_years: optionalSpellings,
  teens_follow: z.array(z.number()).default([]),
  units_first: z.boolean().default(false),
  compounds: z.boolean().default(false),
});

type NumberWords = z.output<typeof numberWordsSchema>;
type NumberForm = 'cardinal' | 'ordinal' | 'plural';

export interface SpokenNumber {
  /** As text, since a number said in groups can hold a zero: "one oh four". */
  readonly digits: string;
  readonly form: NumberForm;
  /** The index after its last word. */
  readonly end: number;
}

/** One element of a number, such as "twenty". A joiner has no value. */
interface Piece {
  readonly value?: number;
  readonly form: NumberForm;
  readonly text: string;
}

const SCALES: readonly number[] = [100, 1000, 1_000_000];
const LONGEST_COMPOUND = 48;

/** Reads the number words of one language, which must be folded. */
export class NumberReader {
  readonly #pieces = new Map<string, Piece>();
  /** The first words of elements that take two, such as "quatre vingt". */
  readonly #openers = new Set<string>();
  readonly #ordinalDigits: RegExp;

  constructor(readonly words: NumberWords) {
    const add = (text: string, form: NumberForm, value?: number): void => {
      this.#pieces.set(text, { text, form, value });
      if (text.includes(' ')) this.#openers.add(text.slice(0, text.indexOf(' ')));
    };
    for (const text of [...words.joiner_after_scale, ...words.joiner_of_tens]) add(text, 'cardinal');
    const tables = [
      [words.plurals, 'plural'],
      [words.ordinals, 'ordinal'],
      [words.cardinals, 'cardinal'],
    ] as const;
    for (const [table, form] of tables) {
      for (const [value, texts] of Object.entries(table)) for (const text of texts) add(text, form, Number(value));
    }
    this.#ordinalDigits = new RegExp(`^(\\d+)(?:${words.ordinal_endings.join('|')})$`);
  }

  /** The longest number that starts at a word. One said in groups, as years are, is one number: "nineteen oh five". */
  read(words: readonly string[], start: number): SpokenNumber | undefined {
    let number = this.#readGroup(words, start);
    while (number?.form === 'cardinal' && /^\d\d?$|^\d+0\d$/.test(number.digits) && !this.#endsInScale(words, number)) {
      const hasZero = this.words.zero_in_years.includes(words[number.end] ?? '');
      const next = this.#readGroup(words, number.end + Number(hasZero));
      if (!next) break;
      number = { ...next, digits: `${number.digits}${hasZero ? '0' : ''}${next.digits}` };
    }
    return number;
  }

  /** The words with each number in digits: ordinals like cardinals, and plurals with an s. */
  asDigits(words: readonly string[]): string[] {
    const result: string[] = [];
    for (let at = 0; at < words.length; ) {
      const found = this.read(words, at);
      // "The second one" is not 21.
      const number = found?.form === 'ordinal' && this.read(words, found.end)?.digits === '1' ? undefined : found;
      const word = words[at] ?? '';
      result.push(
        number ? number.digits + (number.form === 'plural' ? 's' : '') : word.replace(this.#ordinalDigits, '$1'),
      );
      at = number?.end ?? at + 1;
    }
    return result;
  }

  #endsInScale(words: readonly string[], { end }: SpokenNumber): boolean {
    return SCALES.includes(this.#pieces.get(words[end - 1] ?? '')?.value ?? 0);
  }

  #readGroup(words: readonly string[], start: number): SpokenNumber | undefined {
    const isOne = this.words.one_before_scale.includes(words[start] ?? '');
    const first = start + Number(isOne && SCALES.includes(this.#pieces.get(words[start + 1] ?? '')?.value ?? 0));
    const pieces: Piece[] = [];
    let longest: SpokenNumber | undefined;
    for (let at = first; at < words.length; ) {
      const word = words[at] ?? '';
      const pair = this.#openers.has(word) ? this.#pieces.get(`${word} ${words[at + 1]}`) : undefined;
      const next = pair ? [pair] : this.#split(word);
      if (!next) break;
      pieces.push(...next);
      at += pair ? 2 : 1;
      const { value, form = 'cardinal' } = pieces.at(-1) ?? {};
      if (value === undefined && longest?.end === at - 1) continue;
      const sum = this.#add(pieces);
      if (sum === undefined) break;
      longest = { digits: String(sum), form, end: at };
      if (form !== 'cardinal') break;
    }
    return longest;
  }

  /** The elements of a word, which are several where a language writes "einundzwanzig". */
  #split(word: string): Piece[] | undefined {
    const whole = this.#pieces.get(word);
    if (whole) return [whole];
    if (!this.words.compounds || word.length > LONGEST_COMPOUND) return undefined;
    for (let length = word.length - 1; length > 0; length--) {
      const head = this.#pieces.get(word.slice(0, length));
      const rest = head?.form === 'cardinal' && this.#split(word.slice(length));
      if (head && rest) return [head, ...rest];
    }
    return undefined;
  }

  /** What the elements come to, unless they are not one number, as "two three" is not. */
  #add(pieces: readonly Piece[]): number | undefined {
    const { joiner_after_scale, joiner_of_tens, units_first, teens_follow } = this.words;
    let [total, group, room, last] = [0, 0, Number.POSITIVE_INFINITY, 0];
    for (const [at, { value, text }] of pieces.entries()) {
      if (value === undefined) {
        const joinsTens = joiner_of_tens.includes(text) && (units_first ? last < 10 : last < 100);
        if (at === 0 || at === pieces.length - 1 || !(joinsTens || (last >= 100 && joiner_after_scale.includes(text))))
          return undefined;
        if (joinsTens && units_first) room = 100;
        continue;
      }
      if (SCALES.includes(value)) {
        if (group >= value || (at > 0 && group === 0 && value >= last)) return undefined;
        group = (group || 1) * value;
        if (value > 100) [total, group] = [total + group, 0];
        room = value;
      } else {
        if (value >= room || (value === 0 && at > 0)) return undefined;
        group += value;
        room =
          value >= 100
            ? 100
            : teens_follow.includes(value)
              ? 20
              : value >= 20 && value % 10 === 0 && !units_first
                ? 10
                : 0;
      }
      last = value;
    }
    return total + group;
  }
}

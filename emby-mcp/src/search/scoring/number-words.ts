import { ENGLISH } from '../../language/languages.ts';

/** Titles are indexed by their English numbers, whoever asks for them. */
export const numbersAsDigits = (words: readonly string[]): string[] => ENGLISH.numbers.asDigits(words);

/** How a number below a million is most often said, without spaces; four digits are said as a year. */
export function sayNumber(value: number): string {
  const wordFor = (number: number): string => ENGLISH.numbers.words.cardinals[number]?.[0] ?? '';
  if (value < 20) return wordFor(value);
  const rest = (unit: number): string => (value % unit ? sayNumber(value % unit) : '');
  if (value < 100) return `${wordFor(value - (value % 10))}${rest(10)}`;
  if (value < 1000) return `${sayNumber(Math.floor(value / 100))}hundred${rest(100)}`;
  if (value < 10_000 && value % 1000 >= 10) return `${sayNumber(Math.floor(value / 100))}${rest(100) || 'hundred'}`;
  return `${sayNumber(Math.floor(value / 1000))}thousand${rest(1000)}`;
}

const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];

/** The value of a Roman numeral up to 39; larger ones are more often words. */
export function romanValue(word: string): number | undefined {
  const [, tens, units] = /^(x{0,3})([ivx]*)$/.exec(word) ?? [];
  const unit = ROMAN_UNITS.indexOf(units ?? '?');
  return unit < 0 ? undefined : (tens?.length ?? 0) * 10 + unit || undefined;
}

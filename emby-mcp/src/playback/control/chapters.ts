import { numbersAsDigits } from '../../search/scoring/number-words.ts';
import { badValue } from './values.ts';

export const namesChapter = (value = ''): boolean => /chapter/i.test(value);

/** A chapter by its number, from 1, or by how many chapters away it is. */
export type ChapterChoice = { readonly number: number } | { readonly steps: number };

const BACKWARD = /^(back|backwards?|previous|last)$/;
const FORWARD = /^(forwards?|ahead|next)$/;
const FILLER = /^(go|skip|to|the|this|a|by|number)$/;
const ORDINAL = /(first|second|third|th|\d(st|nd|rd)) chapter/i;

/** "chapter five", "the fifth chapter", "5", "next chapter", "back two chapters". `direction` is the command's own. */
export function readChapter(value = '', direction?: 1 | -1): ChapterChoice {
  const words = numbersAsDigits(value.toLowerCase().split(/[\s-]+(?<!^-)/));
  const said = words.some((word) => BACKWARD.test(word))
    ? -1
    : words.some((word) => FORWARD.test(word))
      ? 1
      : undefined;
  const rest = words.filter((word) => ![BACKWARD, FORWARD, FILLER].some((kind) => kind.test(word))).join(' ');
  const [, number] = /^(?:chapter ?)?(\d+)$/.exec(rest) ?? [];
  const [, count] = /^(\d+) chapters?$/.exec(rest) ?? [];
  const isOrdinal = count !== undefined && ORDINAL.test(value);
  if (number !== undefined || isOrdinal) return { number: Number(number ?? count) };
  // "To the last chapter" may be the one before or the final one.
  const isUnclear = /to the last/i.test(value) || (direction !== undefined && said === -direction);
  if (!isUnclear && (count !== undefined || rest === 'chapter'))
    return { steps: (said ?? direction ?? 1) * Number(count ?? 1) };
  throw badValue('a chapter such as "chapter 5", "next chapter" or "back two chapters"');
}

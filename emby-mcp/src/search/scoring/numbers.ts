import { foldText } from '../../language/fold.ts';
import { numbersAsDigits } from './number-words.ts';
import { spokenWords } from './words.ts';

const MAX_YEARS = 200;
/** A bare decade from this one on is in the 1900s: "the thirties", but "the twenties" are the 2020s. */
const FIRST_DECADE_OF_1900S = 30;

export type Span = [first: number, last: number];

/** The year or decade that a word in digits names, if recordings could date from it. */
export function readSpan(word: string): Span | undefined {
  const decade = /^(\d\d)?(\d0)s$/.exec(word === 'noughties' ? '00s' : word);
  const century = decade?.[1] ?? (Number(decade?.[2]) >= FIRST_DECADE_OF_1900S ? '19' : '20');
  const first = decade ? `${century}${decade[2]}` : word;
  return /^(?:18|19|20|21)\d\d$/.test(first) ? [Number(first), Number(first) + (decade ? 9 : 0)] : undefined;
}

function readRange(text: string): Span | undefined {
  const [from = '', to, ...extra] = text.split(' to ');
  const first = readSpan(from);
  if (!first || extra.length > 0) return undefined;
  if (to === undefined) return first;
  const last = readSpan(/^\d\d$/.test(to) ? `${String(first[0]).slice(0, 2)}${to}` : to);
  return last && [Math.min(first[0], last[0]), Math.max(first[1], last[1])];
}

/** The years, ascending, in a list of years, ranges and decades. Undefined when unreadable, or for over 200 years. */
export function parseSpokenYears(text: string): number[] | undefined {
  const marked = text.replace(/(?<=[\ds])\s?(?:\p{Pd}|\.\.)\s?(?=\d)/gu, ' to ').replace(/[,;]/g, ' or ');
  const ranges = numbersAsDigits(foldText(marked).split(' '))
    .join(' ')
    .replace(/\bbetween (?:the )?(\w+) and\b/g, '$1 to')
    .replace(/\b(?:through|until|till)\b/g, 'to')
    .replace(/\b(?:the|from|in|years?|and|or)\b/g, ' ')
    .replace(/ +/g, ' ')
    .match(/\S+(?: to \S+)*/g);
  const years = new Set<number>();
  for (const range of ranges ?? []) {
    const span = readRange(range);
    if (!span) return undefined;
    for (let year = span[0]; year <= span[1]; year++) years.add(year);
    if (years.size > MAX_YEARS) return undefined;
  }
  return years.size > 0 ? [...years].sort((a, b) => a - b) : undefined;
}

/** The name before a sequel's number: "marrow creek" in "marrow creek part seven". */
export function withoutSequelNumber(spoken: string): string | undefined {
  return /^(.+?) (?:part )?\d{1,2}$/.exec(numbersAsDigits(spokenWords(spoken)).join(' '))?.[1];
}

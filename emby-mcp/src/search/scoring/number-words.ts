const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES = new Map([
  ['hundred', 100],
  ['thousand', 1000],
  ['million', 1_000_000],
]);
const IRREGULAR_ORDINALS = new Map(
  Object.entries({
    one: 'first',
    two: 'second',
    three: 'third',
    five: 'fifth',
    eight: 'eighth',
    nine: 'ninth',
    twelve: 'twelfth',
  }),
);

interface NumberWord {
  value: number;
  /** What follows the digits. An ordinal (`''`) or a plural (`'s'`) ends the number. */
  ending?: string;
}

interface ReadNumber {
  digits: string;
  end: number;
}

const CARDINALS: [string, number][] = [
  ...SMALL.map((word, value): [string, number] => [word, value]),
  ...TENS.map((word, index): [string, number] => [word, 20 + index * 10]),
  ...SCALES,
];
const NUMBER_WORDS: ReadonlyMap<string, NumberWord> = new Map(
  CARDINALS.flatMap(([word, value]): [string, NumberWord][] => [
    [word, { value }],
    [IRREGULAR_ORDINALS.get(word) ?? `${word.replace(/y$/, 'ie')}th`, { value, ending: '' }],
    [`${word.replace(/y$/, 'ie')}s`, { value, ending: 's' }],
  ]),
);

/** Reads the longest number that starts at `start`: its digits, and the index after it. */
function readNumber(words: readonly string[], start: number): ReadNumber | undefined {
  let total = 0;
  let group = 0;
  let room = Number.POSITIVE_INFINITY;
  let end = start;
  let ending: string | undefined;
  for (let at = start; at < words.length && ending === undefined; at++) {
    const word = words[at] ?? '';
    if (at === start && word === 'a' && SCALES.has(words[at + 1] ?? '')) continue;
    if (word === 'and' && at === end && at > start && room >= 100) continue;
    const next = NUMBER_WORDS.get(word);
    if (!next) break;
    if (next.value < 100) {
      if (next.value >= room || (next.value === 0 && at > start)) break;
      group += next.value;
      room = next.value >= 20 ? 10 : 0;
    } else {
      if (end > start && (group === 0 || group >= next.value)) break;
      group = (group || 1) * next.value;
      if (next.value > 100) [total, group] = [total + group, 0];
      room = next.value;
    }
    ending = next.ending;
    end = at + 1;
  }
  return end > start ? { digits: `${total + group}${ending ?? ''}`, end } : undefined;
}

/**
 * Writes numbers in folded words as digits, ordinals like cardinals. Numbers said in groups, as years are, become one:
 * "nineteen oh five" is 1905.
 */
export function numbersAsDigits(words: readonly string[]): string[] {
  const result: string[] = [];
  let joinable = false;
  for (let at = 0; at < words.length; ) {
    const word = words[at] ?? '';
    const isZero: boolean = joinable && (word === 'oh' || word === 'o') && NUMBER_WORDS.has(words[at + 1] ?? '');
    const number: ReadNumber | undefined = isZero ? { digits: '0', end: at + 1 } : readNumber(words, at);
    if (!number) result.push(word.replace(/^(\d+)(?:st|nd|rd|th)$/, '$1'));
    else result.push(joinable ? `${result.pop()}${number.digits}` : number.digits);
    at = number?.end ?? at + 1;
    joinable =
      isZero || (number !== undefined && /^\d\d?$|^\d+0\d$/.test(result.at(-1) ?? '') && isCardinal(words[at - 1]));
  }
  return result;
}

function isCardinal(word = ''): boolean {
  return SMALL.includes(word) || TENS.includes(word);
}

/** How a number below a million is most often said, without spaces; four digits are said as a year. */
export function sayNumber(value: number): string {
  if (value < 20) return SMALL[value] ?? '';
  const rest = (unit: number): string => (value % unit ? sayNumber(value % unit) : '');
  if (value < 100) return `${TENS[Math.floor(value / 10) - 2]}${rest(10)}`;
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

import { foldText } from './fold.ts';
import { Grammar, phrasesSchema } from './grammar.ts';
import { ENGLISH } from './languages.ts';
import { parse } from './parser.ts';
import { type Reading, type Slots, saysOnly, yearsOf } from './reading.ts';
import { slotReaders } from './slot-readers.ts';

const MAX_YEARS = 200;

/** The likeliest reading of an argument's English words that fills no slots but these. */
export function readValue(text: string, slots: readonly (keyof Slots)[]): Reading | undefined {
  return parse(text, ENGLISH).find((reading) => saysOnly(reading, slots));
}

let argumentGrammar: Grammar | undefined;

function compileArgumentGrammar(): Grammar {
  const { rules, phrases } = ENGLISH.read('values', phrasesSchema);
  return new Grammar(
    { rules: { ...ENGLISH.read('phrases', phrasesSchema).rules, ...rules }, phrases },
    slotReaders(ENGLISH.code, ENGLISH.numbers),
  );
}

/**
 * What an argument says, by the phrases of `values.yaml`. A bare number is a `level`, a sign before it says which way,
 * and words that cannot be read are the `name`.
 */
export function readArgument(text: string | undefined): Reading {
  if (text === undefined) return { cost: 0 };
  const unread = { name: text, cost: 1 };
  const [, sign, rest = ''] = /^([+-]?)\s*(.*)$/s.exec(text) ?? [];
  argumentGrammar ??= compileArgumentGrammar();
  const said: Reading | undefined = /^\d*\.?\d+$/.test(rest)
    ? { level: Number(rest), cost: 0 }
    : parse(rest, { grammar: argumentGrammar }).find(({ name }) => name === undefined);
  if (!said || !sign) return said ?? unread;
  if (said.act === 'volume') return { ...said, act: sign === '+' ? 'louder' : 'quieter' };
  return said.act === undefined ? { ...said, act: sign === '+' ? 'forward' : 'back' } : unread;
}

export function saysEverywhere(text: string, language = ENGLISH): boolean {
  const { everywhere, setting } = readArgument(text);
  const [said] = language === ENGLISH ? [] : parse(text, language);
  return everywhere || setting === 'all' || (said?.everywhere === true && saysOnly(said, ['everywhere']));
}

/** The names in a list such as "lounge, kitchen and hall". */
export function readList(text: string, { code } = ENGLISH, type: Intl.ListFormatType = 'conjunction'): string[] {
  const [, and] = new Intl.ListFormat(code, { type }).formatToParts(['a', 'b']);
  return text
    .split(new RegExp(`[,;&]|${and?.value}`, 'i'))
    .map((name) => name.trim())
    .filter(Boolean);
}

/** Each year from the first to the last. */
export function yearsIn([first, last]: readonly [number, number]): number[] {
  return Array.from({ length: last - first + 1 }, (_, at) => first + at);
}

/** The years, ascending, in a list of years, ranges and decades. Undefined when unreadable, or for over 200 years. */
export function readYears(text: string): number[] | undefined {
  const marked = text.replace(/(?<=[\ds])\s?(?:\p{Pd}|\.\.)\s?(?=\d)/gu, ' to ').replace(/[,;]/g, ' or ');
  const ranges = ENGLISH.numbers
    .asDigits(foldText(marked).split(' '))
    .join(' ')
    .replace(/\bbetween (?:the )?(\w+) and\b/g, '$1 to')
    .replace(/\b(?:through|until|till)\b/g, 'to')
    .replace(/\b(?:the|from|in|years?|and|or)\b/g, ' ')
    .replace(/ +/g, ' ')
    .match(/\S+(?: to \S+)*/g);
  const years = new Set<number>();
  for (const range of ranges ?? []) {
    const [from = '', to = from, ...extra] = range.split(' to ');
    // "1990-95" ends in the century in which it began.
    const ends = [from, /^\d\d$/.test(to) ? from.slice(0, 2) + to : to].map((end) => {
      const reading = /^\d\d$/.test(end) ? undefined : readValue(end, ['year', 'decade']);
      return reading && yearsOf(reading);
    });
    const [first, last] = ends;
    if (!first || !last || extra.length > 0) return undefined;
    for (const year of yearsIn([Math.min(first[0], last[0]), Math.max(first[1], last[1])])) years.add(year);
    if (years.size > MAX_YEARS) return undefined;
  }
  return years.size > 0 ? [...years].sort((a, b) => a - b) : undefined;
}

/** A series' name, and the season and episode said before or after it. */
export function readSeriesPart(text: string): { title: string; season?: number; episode?: number } {
  const {
    name = text,
    season,
    episode,
  } = parse(text, ENGLISH).find(
    (reading) =>
      reading.name !== undefined &&
      (reading.season ?? reading.episode) !== undefined &&
      saysOnly(reading, ['name', 'season', 'episode', 'kind']),
  ) ?? {};
  return { title: name, season, episode };
}

/** The name before a sequel's number: "marrow creek" in "marrow creek part seven". */
export function withoutSequelNumber(text: string): string | undefined {
  const { name, nth = Infinity } =
    parse(text, ENGLISH).find((reading) => reading.nth !== undefined && saysOnly(reading, ['name', 'nth'])) ?? {};
  return name !== undefined && nth < 100 ? foldText(name) : undefined;
}

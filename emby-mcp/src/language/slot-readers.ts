import { foldText } from './fold.ts';
import type { NumberReader, SpokenNumber } from './numbers.ts';
import type { Slots } from './reading.ts';
import type { Sentence } from './sentence.ts';

/** Some words, read as the value of a slot. */
export interface SlotValue {
  /** The index after its last word. */
  readonly end: number;
  readonly value: string | number;
  readonly cost?: number;
}

export type SlotReader = (sentence: Sentence, start: number) => SlotValue[];

const LONGEST_WILDCARD = 16;
/** A marked name costs less than an unmarked one, but by so little that a long one does not pay for swallowing a verb. */
const MARKED_SAVING = { perWord: 0.2, most: 0.4 };
const MISHEARD_COST = 0.6;
/** A year or decade of two digits from this one on is in the 1900s. */
const FIRST_OF_1900S = 30;
const RECORDED_YEARS = /^(?:18|19|20|21)\d\d$/;
/** The languages that a track may be asked for in. */
const TRACK_LANGUAGES =
  'ar bg ca cs cy da de el en es fi fr he hi hr hu id is it ja ko nl no pl pt ro ru sk sl sr sv ta th tr uk vi zh'.split(
    ' ',
  );
/** An adjective's ending may add this many letters to a language's name, or change its last. */
const LONGEST_ENDING = 2;

export const readWildcard: SlotReader = (sentence, start) => {
  const values: SlotValue[] = [];
  for (let end = start + 1; end <= Math.min(sentence.words.length, start + LONGEST_WILDCARD); end++) {
    const cost = end - start - Math.min((end - start) * MARKED_SAVING.perWord, MARKED_SAVING.most);
    if (!sentence.isAttached(start) && !sentence.isAttached(end))
      values.push({ end, value: sentence.slice(start, end), cost });
  }
  return values;
};

function oneWordOf(values: ReadonlyMap<string, string | number>, cost = 0): SlotReader {
  return ({ words }, start) => {
    const value = values.get(words[start] ?? '');
    return value === undefined ? [] : [{ end: start + 1, value, cost }];
  };
}

function calendarNames(code: string, unit: 'month' | 'weekday', count: number): Map<string, number> {
  const format = new Intl.DateTimeFormat(code, { [unit]: 'long', timeZone: 'UTC' });
  // 2023 began on a Sunday.
  const dayOf = (at: number): number => (unit === 'month' ? Date.UTC(2023, at, 1) : Date.UTC(2023, 0, 1 + at));
  return new Map(
    Array.from({ length: count }, (_, at) => [foldText(format.format(dayOf(at))), at + Number(unit === 'month')]),
  );
}

function languageReader(code: string): SlotReader {
  const displayNames = new Intl.DisplayNames(code, { type: 'language' });
  const names = TRACK_LANGUAGES.map((track) => [track, foldText(displayNames.of(track) ?? track)] as const);
  return ({ words }, start) => {
    const word = words[start] ?? '';
    const isNamed = (name: string): boolean =>
      word.length >= name.length &&
      word.length <= name.length + LONGEST_ENDING &&
      word.startsWith(name.replace(/[aeo]$/, ''));
    return names.filter(([, name]) => isNamed(name)).map(([value]) => ({ end: start + 1, value }));
  };
}

/** The readers that a template can name, as in `{number:season}` or `{year}`. */
export function slotReaders(code: string, numbers: NumberReader): Readonly<Record<string, SlotReader>> {
  const spoken = (sentence: Sentence, start: number, form: SpokenNumber['form']): SlotValue[] => {
    const { words } = sentence;
    const word = words[start] ?? '';
    if (/^\d{1,9}([.,]\d+)?$/.test(word)) {
      const value = Number(word.replace(',', '.'));
      if (form === 'cardinal') return [{ end: start + 1, value }];
      const hasEnding =
        sentence.isAttached(start + 1) && numbers.words.ordinal_endings.includes(words[start + 1] ?? '');
      return form === 'ordinal' && hasEnding ? [{ end: start + 2, value }] : [];
    }
    // The first word may also stand alone, as in "the two twenty minute ones".
    const found = [numbers.read(words, start), numbers.read(words.slice(0, start + 1), start)];
    return found.flatMap((number, at) =>
      number?.form === form && (at === 0 || number.end !== found[0]?.end)
        ? [{ end: number.end, value: Number(number.digits), cost: at }]
        : [],
    );
  };
  const misheard = oneWordOf(
    new Map(
      Object.entries(numbers.words.misheard).flatMap(([value, texts]) => texts.map((text) => [text, Number(value)])),
    ),
    MISHEARD_COST,
  );
  const asYear = (found: SlotValue): SlotValue[] => {
    const value = Number(found.value);
    const full = value >= 100 ? value : value + (value >= FIRST_OF_1900S ? 1900 : 2000);
    return RECORDED_YEARS.test(String(full)) ? [{ ...found, value: full }] : [];
  };
  // "The twenties" are both, and more often the earlier.
  const asDecade = (found: SlotValue): SlotValue[] =>
    Number(found.value) % 10 !== 0
      ? []
      : found.value === 20
        ? [
            { ...found, value: 1920 },
            { ...found, value: 2020, cost: 0.1 },
          ]
        : asYear(found);
  const cardinal: SlotReader = (sentence, start) => spoken(sentence, start, 'cardinal');
  const yearPlus =
    (years: number): SlotReader =>
    (sentence, start) =>
      cardinal(sentence, start)
        .filter(({ value }) => RECORDED_YEARS.test(String(value)))
        .map((found) => ({ ...found, value: Number(found.value) + years }));
  return {
    number: (sentence, start) => [...cardinal(sentence, start), ...misheard(sentence, start)],
    ordinal: (sentence, start) => spoken(sentence, start, 'ordinal'),
    year: yearPlus(0),
    yearBefore: yearPlus(-1),
    yearAfter: yearPlus(1),
    shortYear: (sentence, start) =>
      cardinal(sentence, start)
        .filter(({ value }) => /^[5-9]\d$/.test(String(value)))
        .flatMap(asYear),
    decade: (sentence, start) => cardinal(sentence, start).flatMap(asDecade),
    decades: (sentence, start) => spoken(sentence, start, 'plural').flatMap(asDecade),
    clock: ({ words }, start) => {
      const parts = words[start]?.split(':') ?? [];
      return parts.length > 1
        ? [{ end: start + 1, value: parts.reduce((sum, part) => sum * 60 + Number(part), 0) }]
        : [];
    },
    rest: (sentence, start) => readWildcard(sentence, start).filter(({ end }) => end === sentence.words.length),
    month: oneWordOf(calendarNames(code, 'month', 12)),
    weekday: oneWordOf(calendarNames(code, 'weekday', 7)),
    language: languageReader(code),
  };
}

/** Both sets of slots as one, unless they disagree. Moods add up. */
export function mergeSlots(a: Slots, b: Slots): Slots | undefined {
  const merged: Record<string, unknown> = { ...a };
  for (const [slot, value] of Object.entries(b)) {
    const known = merged[slot];
    if (known === undefined || known === value) merged[slot] = value;
    else if (slot === 'moods' || slot === 'notMoods')
      merged[slot] = [...new Set(`${known} ${value}`.split(' '))].join(' ');
    else return undefined;
  }
  return merged;
}

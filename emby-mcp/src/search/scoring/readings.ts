import { rowTypes } from '../../emby/item-types.ts';
import { ENGLISH } from '../../language/languages.ts';
import { parse } from '../../language/parser.ts';
import { type Reading, saysOnly, type Years, yearsOf } from '../../language/reading.ts';
import { KIND_TYPES } from '../../language/vocabulary.ts';
import { Phrase } from './phrase.ts';

/** One way to understand a request for a title: the title, and what else was said to single it out. */
export interface TitleReading {
  title: Phrase;
  years?: Years;
  /** An artist, cast member, series or album. */
  credit?: Phrase;
  /** A word such as "by" introduced the credit. Without one, the split is only a guess. */
  isMarked?: boolean;
  /** The credit is said to be in the cast. */
  isCast?: boolean;
  /** The item types that a word such as "film" or "song" named. */
  types?: readonly string[];
  /** The earliest of several namesakes is wanted. */
  oldest?: boolean;
  /** The first of a numbered series is wanted. */
  opener?: boolean;
  /** The words left out might as well belong to a title that the library lacks. */
  guess?: boolean;
}

/** A title that the parser has already told apart from what was said beside it. */
export interface ParsedTitle {
  readonly name: string;
  readonly credit?: string;
  readonly isCast?: boolean;
  readonly years?: Years;
}

/** Words that ask for a title. */
export type Spoken = string | ParsedTitle;

const MAX_CREDIT_WORDS = 6;
/** Longer requests are read only as a whole, which bounds the work. */
const MAX_SPLIT_WORDS = 24;
const MAX_READINGS = 12;
const DETAILS = ['name', 'by', 'with', 'from', 'episodeTitle', 'kind', 'year', 'decade', 'order', 'nth'] as const;

export const textOf = (spoken: Spoken): string => (typeof spoken === 'string' ? spoken : spoken.name);

/** Nothing but the credit itself, if it fits, shows that the request holds one. */
export const isUnmarked = ({ credit, isMarked }: TitleReading): boolean => credit !== undefined && !isMarked;

function readParsed({ name, credit, isCast, years }: ParsedTitle): TitleReading {
  return {
    title: Phrase.of(name),
    ...(years && { years }),
    ...(credit !== undefined && { credit: Phrase.of(credit), isMarked: true, isCast }),
  };
}

/** What the matcher can use of one of the parser's readings, if it says something beside a title and nothing more. */
function readDetails(reading: Reading, text: string): TitleReading[] {
  const { name, episodeTitle, kind, order, nth } = reading;
  if (name === undefined || !saysOnly(reading, DETAILS) || saysOnly(reading, ['name'])) return [];
  if (order !== undefined && order !== 'oldest') return [];
  if (episodeTitle !== undefined) return [{ ...readParsed({ name: episodeTitle, credit: name }), isMarked: false }];
  const credit = reading.by ?? reading.with ?? reading.from;
  const title = nth === undefined || nth === 1 ? name : `${name} ${nth}`;
  // "X movie" is often a title in itself, and the first of a series seldom bears a number.
  const endsInKind =
    kind !== undefined && kind !== 'playlist' && text.startsWith(name) && !/\S\s+\S/.test(text.slice(name.length));
  return [
    {
      ...readParsed({ name: title, credit, isCast: reading.with !== undefined, years: yearsOf(reading) }),
      ...(kind && { types: rowTypes([KIND_TYPES[kind]]) }),
      ...(order && { oldest: true }),
      ...(nth === 1 && { opener: true }),
      ...((endsInKind || nth !== undefined) && { guess: true }),
    },
  ];
}

/** An artist, actor or series beside the title with no word between them, cut at every word. */
function withBareCredit({ title: { written: words }, ...details }: TitleReading): TitleReading[] {
  if (details.credit || words.length > MAX_SPLIT_WORDS) return [];
  return words.slice(1).flatMap((_, index) => {
    const [before, after] = [new Phrase(words.slice(0, index + 1)), new Phrase(words.slice(index + 1))];
    // Speech-to-text often drops the apostrophe of an owner's name.
    const owner = before.written
      .join(' ')
      .replace(/(?<=\S)s$/, '')
      .split(' ');
    return [
      { ...details, title: after, credit: before },
      { ...details, title: before, credit: after },
      ...(before.key.endsWith('s') ? [{ ...details, title: after, credit: new Phrase(owner) }] : []),
    ].filter(({ credit }) => credit.words.length <= MAX_CREDIT_WORDS);
  });
}

/** Every way to understand a request. The first takes all of it, or all of a parsed name, as the title. */
export function readRequest(spoken: Spoken): TitleReading[] {
  const whole = readParsed(typeof spoken === 'string' ? { name: spoken } : spoken);
  if (whole.title.key === '') return [];
  const text = typeof spoken === 'string' ? spoken.trim() : '';
  const detailed = parse(text, ENGLISH).flatMap((reading) => readDetails(reading, text));
  return [whole, ...detailed.slice(0, MAX_READINGS), ...withBareCredit(whole)];
}

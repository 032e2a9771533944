import { numbersAsDigits } from './number-words.ts';
import { readSpan, type Span } from './numbers.ts';
import { Phrase } from './phrase.ts';

/** One way to understand a request: a title, and what else was said to single it out. */
export interface Reading {
  title: Phrase;
  /** A year or a decade. */
  years?: Span;
  /** An artist, cast member, series or album. */
  credit?: Phrase;
  /** The word that introduced the credit; without one, the split is only a guess. */
  link?: string;
  /** The item types that a word such as "film" or "song" named. */
  types?: readonly string[];
  /** The earliest of several namesakes is wanted. */
  oldest?: boolean;
  /** The first of a numbered series is wanted. */
  opener?: boolean;
  /** The words left out might as well belong to a title that the library lacks. */
  guess?: boolean;
}

const CAST_LINKS: readonly string[] = ['with', 'starring', 'featuring', 'feat', 'ft'];
const LINKS: readonly string[] = [...CAST_LINKS, 'by', 'from', 'off'];
const YEAR_LINKS: readonly string[] = ['from', 'in'];
const OWNERS: readonly string[] = ['my', 'our'];
const VERSION_WORDS: readonly string[] = ['one', 'version', 'remake', 'movie', 'film'];
const ORDINAL = /^(?:second|third|(?:four|fif|six|seven|eigh|nin)th|\d(?:nd|rd|th))$/;
const TYPE_WORDS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    movie: ['Movie'],
    film: ['Movie'],
    series: ['Series'],
    show: ['Series'],
    episode: ['Episode'],
    song: ['Audio'],
    track: ['Audio'],
    album: ['MusicAlbum'],
    band: ['MusicArtist'],
    artist: ['MusicArtist'],
    playlist: ['Playlist'],
    collection: ['BoxSet'],
    audiobook: ['MusicAlbum', 'Audio'],
  }),
);
const MAX_YEAR_WORDS = 5;
const MAX_CREDIT_WORDS = 6;
/** Longer requests are read only as a whole, which bounds the work. */
const MAX_SPLIT_WORDS = 24;
const MAX_READINGS = 12;

export const namesCast = (reading: Reading): boolean => CAST_LINKS.includes(reading.link ?? '');

/** Nothing but the credit itself, if it fits, shows that the request holds one. */
export const isUnmarked = ({ credit, link }: Reading): boolean => credit !== undefined && link === undefined;

function yearsIn(words: readonly string[]): Span | undefined {
  const [digits = '', ...extra] = numbersAsDigits(words);
  return extra.length === 0 ? readSpan(/^[5-9]\d$/.test(digits) ? `19${digits}` : digits) : undefined;
}

const afterThe = (words: readonly string[]): readonly string[] => (words[0] === 'the' ? words.slice(1) : words);

/** The reading with a shorter title, and what the other words said. */
function narrowed(reading: Reading, words: readonly string[], details: Partial<Reading>): Reading[] {
  return words.length > 0 ? [{ ...reading, ...details, title: new Phrase(words) }] : [];
}

/** Drops one of these words from the end, if it is there and is not all that is left. */
function dropLast(words: readonly string[], optional: readonly string[]): readonly string[] {
  return words.length > 1 && optional.includes(words.at(-1) ?? '') ? words.slice(0, -1) : words;
}

/** "the film X", "X the movie", "X playlist"; and as a guess "X movie", which is often a title in itself. */
function withoutType(reading: Reading): Reading[] {
  const words = reading.title.written;
  const [first = '', ...rest] = afterThe(words);
  const leading = TYPE_WORDS.get(first);
  if (leading) return narrowed(reading, rest, { types: leading });
  const types = TYPE_WORDS.get(words.at(-1) ?? '');
  const title = dropLast(dropLast(words.slice(0, -1), ['tv']), ['the']);
  const isGuess = title.length === words.length - 1 && !types?.includes('Playlist');
  return types ? narrowed(reading, title, { types, ...(isGuess && { guess: true }) }) : [];
}

/** "my X playlist", "our playlist X". */
function withoutOwner(reading: Reading): Reading[] {
  const [first = '', ...rest] = reading.title.written;
  return OWNERS.includes(first) && rest.includes('playlist') ? narrowed(reading, rest, {}) : [];
}

/** "X 1984", "X from 84", "X the 1984 one", "the 1984 X". */
function withoutYear(reading: Reading): Reading[] {
  const { written } = reading.title;
  for (const words of new Set([written, dropLast(written, VERSION_WORDS)])) {
    for (let length = Math.min(MAX_YEAR_WORDS, words.length - 1); length > 0; length--) {
      const years = yearsIn(words.slice(-length));
      if (years) return narrowed(reading, dropLast(dropLast(words.slice(0, -length), ['the']), YEAR_LINKS), { years });
    }
  }
  const [first = '', ...title] = numbersAsDigits(afterThe(written));
  const years = readSpan(first);
  return years ? narrowed(reading, title, { years }) : [];
}

/** "the original X", "the second X", and as a guess "X one": the first of a series seldom bears a number. */
function withoutPlace(reading: Reading): Reading[] {
  const words = reading.title.written;
  const [first = '', ...rest] = afterThe(words);
  if (first === 'original') return narrowed(reading, rest, { oldest: true });
  if (words[0] === 'the' && first === 'first') return narrowed(reading, rest, { opener: true, guess: true });
  if (words[0] === 'the' && ORDINAL.test(first) && rest.length > 0) {
    return narrowed(reading, [...dropLast(rest, ['movie', 'film']), first], { guess: true });
  }
  const isFirst = reading.title.terms.at(-1) === '1';
  return isFirst ? narrowed(reading, dropLast(words.slice(0, -1), ['part']), { opener: true, guess: true }) : [];
}

/** "X by Y", "X with Y", "X the one with Y", "X from Y". */
function withoutLinkedCredit(reading: Reading): Reading[] {
  const words = reading.title.written;
  return words.flatMap((link, at) => {
    if (at === words.length - 1 || !LINKS.includes(link)) return [];
    const isAside = at > 2 && words[at - 2] === 'the' && words[at - 1] === 'one';
    return narrowed(reading, words.slice(0, isAside ? at - 2 : at), { credit: new Phrase(words.slice(at + 1)), link });
  });
}

/** "Y X", "Y's X", "the Y film X", "X Y" and "X of Y", at every word. */
function withoutBareCredit(words: readonly string[]): Reading[] {
  return words.slice(1).flatMap((_, index) => {
    const [before, after] = [new Phrase(words.slice(0, index + 1)), new Phrase(words.slice(index + 1))];
    const owner = before.written
      .join(' ')
      .replace(/(?<=\S)s$/, '')
      .split(' ');
    const [next = '', ...rest] = after.written;
    const types = rest.length > 0 ? TYPE_WORDS.get(next) : undefined;
    return [
      ...(types ? [{ title: new Phrase(rest), credit: before, types }] : []),
      ...(next === 'of' && rest.length > 0
        ? [{ title: new Phrase(dropLast(before.written, ['episode'])), credit: new Phrase(rest) }]
        : []),
      { title: after, credit: before },
      { title: before, credit: after },
      ...(before.key.endsWith('s') ? [{ title: after, credit: new Phrase(owner) }] : []),
    ].filter(({ credit }) => credit.words.length <= MAX_CREDIT_WORDS);
  });
}

/** A title that has already been told apart from what was said beside it. */
export interface ParsedTitle {
  readonly name: string;
}

/** Words that ask for a title. */
export type Spoken = string | ParsedTitle;

export const textOf = (spoken: Spoken): string => (typeof spoken === 'string' ? spoken : spoken.name);

/** Every way to understand a request. The first takes all of it as the title. */
export function readRequest(spoken: Spoken): Reading[] {
  const whole = Phrase.of(textOf(spoken));
  if (whole.key === '') return [];
  let readings: Reading[] = [{ title: whole }];
  if (whole.words.length > MAX_SPLIT_WORDS) return readings;
  for (const split of [withoutYear, withoutLinkedCredit, withoutOwner, withoutType, withoutPlace]) {
    readings = [...readings, ...readings.flatMap(split)].slice(0, MAX_READINGS);
  }
  return [...readings, ...withoutBareCredit(whole.written)];
}

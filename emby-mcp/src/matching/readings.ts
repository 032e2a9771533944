import { numbersAsDigits } from './number-words.ts';
import { readYear } from './numbers.ts';
import { Phrase } from './phrase.ts';

/** One way to understand a request: a title, and what else was said to single it out. */
export interface Reading {
  title: Phrase;
  year?: number;
  /** An artist, cast member, series or album. */
  credit?: Phrase;
  /** The word that introduced the credit; without one, the split is only a guess. */
  link?: string;
  /** The item types that a word such as "film" or "song" named. */
  types?: readonly string[];
}

const CAST_LINKS: readonly string[] = ['with', 'starring', 'featuring'];
const LINKS: readonly string[] = [...CAST_LINKS, 'by', 'from', 'off'];
const YEAR_LINKS: readonly string[] = ['from', 'of', 'in'];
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
    audiobook: ['AudioBook'],
  }),
);
const MAX_YEAR_WORDS = 5;
const MAX_CREDIT_WORDS = 6;
/** Longer requests are read only as a whole, which bounds the work. */
const MAX_SPLIT_WORDS = 24;

export const namesCast = (reading: Reading): boolean => CAST_LINKS.includes(reading.link ?? '');

function yearIn(words: readonly string[]): number | undefined {
  const [digits = '', ...extra] = numbersAsDigits(words);
  return extra.length === 0 ? readYear(digits) : undefined;
}

const afterThe = (words: readonly string[]): readonly string[] => (words[0] === 'the' ? words.slice(1) : words);

/** "the film X", "X movie". */
function withoutType(reading: Reading): Reading[] {
  const { words } = reading.title;
  const [first = '', ...rest] = afterThe(words);
  const leading = TYPE_WORDS.get(first);
  if (leading && rest.length > 0) return [{ ...reading, title: new Phrase(rest), types: leading }];
  const trailing = TYPE_WORDS.get(words.at(-1) ?? '');
  const title = words.slice(0, ['the', 'tv'].includes(words.at(-2) ?? '') ? -2 : -1);
  return trailing && title.length > 0 ? [{ ...reading, title: new Phrase(title), types: trailing }] : [];
}

/** "X 1984", "X from 1984", "the 1984 X". */
function withoutYear(reading: Reading): Reading[] {
  const { words } = reading.title;
  const rest = afterThe(words);
  for (let length = Math.min(MAX_YEAR_WORDS, words.length - 1); length > 0; length--) {
    const trailing = yearIn(words.slice(-length));
    if (trailing) {
      const title = words.slice(0, -length);
      const isLinked = title.length > 1 && YEAR_LINKS.includes(title.at(-1) ?? '');
      return [{ ...reading, title: new Phrase(isLinked ? title.slice(0, -1) : title), year: trailing }];
    }
    const leading = rest.length > length && yearIn(rest.slice(0, length));
    if (leading) return [{ ...reading, title: new Phrase(rest.slice(length)), year: leading }];
  }
  return [];
}

/** "X by Y", "X with Y", "X from Y". */
function withoutLinkedCredit(reading: Reading): Reading[] {
  const { words } = reading.title;
  return words.flatMap((link, at) =>
    at > 0 && at < words.length - 1 && LINKS.includes(link)
      ? [{ ...reading, title: new Phrase(words.slice(0, at)), credit: new Phrase(words.slice(at + 1)), link }]
      : [],
  );
}

/** "Y X" and "X Y", at every word. */
function withoutBareCredit(words: readonly string[]): Reading[] {
  return words.slice(1).flatMap((_, index) => {
    const [before, after] = [new Phrase(words.slice(0, index + 1)), new Phrase(words.slice(index + 1))];
    return [
      { title: after, credit: before },
      { title: before, credit: after },
    ].filter(({ credit }) => credit.words.length <= MAX_CREDIT_WORDS);
  });
}

/** Every way to understand a request. The first takes all of it as the title. */
export function readRequest(spoken: string): Reading[] {
  const whole = Phrase.of(spoken);
  if (whole.key === '') return [];
  let readings: Reading[] = [{ title: whole }];
  if (whole.words.length > MAX_SPLIT_WORDS) return readings;
  for (const split of [withoutYear, withoutLinkedCredit, withoutType]) {
    readings = [...readings, ...readings.flatMap(split)];
  }
  return [...readings, ...withoutBareCredit(whole.words)];
}

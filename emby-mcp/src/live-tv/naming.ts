import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import type { Channel, Program, ProgramKind } from '../emby/live-tv.ts';
import { foldText } from '../language/fold.ts';
import { ENGLISH, LANGUAGES, type Language } from '../language/languages.ts';
import { parse } from '../language/parser.ts';
import { saysOnly } from '../language/reading.ts';
import { Failure } from '../runtime/failure.ts';
import { matchName } from '../search/scoring/names.ts';
import { Phrase } from '../search/scoring/phrase.ts';

const MAX_SUGGESTED = 3;
const MAX_NAMES_KEPT = 10_000;
/** What tuners add to a name, and nobody says. */
const DECORATION = /^(?:[a-z]{2,3} ?[:|]|\d+[.:] )|\([^)]*\)|\[[^\]]*\]|\b(?:[fu]?hd|sd|4k|hevc|hdtv|dt)\b/gi;

/** How well words name something: all of its name, some of the name's words, or words that only sound like it. */
export type Closeness = 'exact' | 'part' | 'near';

export interface NamedOptions<T> {
  readonly matches: readonly T[];
  readonly closeness: Closeness;
  readonly isByNumber?: boolean;
}

/** A name's words, without an article and with its numbers in digits. A spoken number would lose the + of "+1". */
function readTerms(name: string, language: Language): readonly string[] {
  const text = name.replaceAll('+', ' plus ');
  if (language === ENGLISH) return Phrase.of(text).terms;
  const [first = '', ...rest] = foldText(text.replace(/['’]/g, ' ')).split(' ');
  const words = rest.length > 0 && language.articles.includes(first) ? rest : [first, ...rest];
  return Phrase.of(language.numbers.asDigits(words).join(' ')).terms;
}

/** Every request to play is compared with the name of every channel and of all that is on. */
const knownTerms = new LRUCache<string, readonly string[], { name: string; language: Language }>({
  max: MAX_NAMES_KEPT,
  memoMethod: (_key, _old, { context }) => readTerms(context.name, context.language),
});

const termsOf = (name: string, language: Language): readonly string[] =>
  knownTerms.memo(language.code + name, { context: { name, language } });

const isAlike = (a: string, b: string): boolean => distance(a, b) <= Math.max(a.length, b.length) / 2;

/** The options that the words name best, in their order. None, and `near`, if the words are like no name. */
export function findNamed<T>(
  words: string,
  options: readonly T[],
  namesOf: (option: T) => readonly string[],
  language: Language,
): NamedOptions<T> {
  const said = termsOf(words, language);
  const terms = new Map([...new Set(options.flatMap(namesOf))].map((name) => [name, termsOf(name, language)]));
  const bearing = (fits: (name: string) => boolean): T[] => options.filter((option) => namesOf(option).some(fits));
  const exact = bearing((name) => terms.get(name)?.join('') === said.join(''));
  if (exact.length > 0) return { matches: exact, closeness: 'exact' };
  const part = bearing((name) => ` ${terms.get(name)?.join(' ')} `.includes(` ${said.join(' ')} `));
  if (part.length > 0) return { matches: part, closeness: 'part' };
  // Sounding names out is slow, so those with little in common are left out first.
  const alike = [...terms].filter(
    ([, own]) => isAlike(own.join(''), said.join('')) || said.every((word) => own.some((term) => isAlike(word, term))),
  );
  const { matches, confident, tied } = matchName(words, alike, ([name]) => [name]);
  const near = new Set(matches.map(([name]) => name));
  return { matches: confident || tied ? bearing((name) => near.has(name)) : [], closeness: 'near' };
}

/** The first of each name. */
export function firstOfEach<T>(options: readonly T[], nameOf: (option: T) => string): T[] {
  const seen = new Set<string>();
  return options.filter((option) => {
    const name = foldText(nameOf(option));
    return !seen.has(name) && seen.add(name);
  });
}

const plainName = ({ title }: Channel): string => title.replace(DECORATION, ' ').trim() || title;

/** By name or number. A name comes first, since Channel 4 is seldom number 4. A channel's copy in HD counts as the same. */
export function findChannels(words: string, channels: readonly Channel[], language: Language): NamedOptions<Channel> {
  const named = findNamed(words, channels, (channel) => [channel.title, plainName(channel)], language);
  if (named.closeness === 'exact') {
    const literal = findNamed(words, named.matches, ({ title }) => [title], language);
    return { ...named, matches: (literal.closeness === 'exact' ? literal : named).matches.slice(0, 1) };
  }
  const number = numberIn(words, language);
  if (number === undefined) return { ...named, matches: firstOfEach(named.matches, plainName) };
  return { matches: channelsNumbered(number, channels), closeness: 'exact', isByNumber: true };
}

/** "104", "one oh four", "five point one" or "channel 4". */
function numberIn(words: string, language: Language): string | undefined {
  const digits = language.numbers.asDigits(foldText(words).split(' ')).join(' ');
  const [, main, part] = /^(\d+)(?: (?:\D+ )?(\d+))?$/.exec(digits) ?? [];
  if (main !== undefined) return part === undefined ? main : `${main}.${part}`;
  return parse(words, language)
    .find((said) => saysOnly(said, ['kind', 'channel']))
    ?.channel?.toString();
}

export function channelsNumbered(number: string, channels: readonly Channel[]): Channel[] {
  const tidy = (text = ''): string => text.replace(/^0+(?=\d)/, '').replace('-', '.');
  return channels.filter(({ channelNumber }) => tidy(channelNumber) === tidy(number)).slice(0, 1);
}

/** The channels that an argument names by id, name or number: several if it is only a part of their names. */
export function requireChannels(words: string, channels: readonly Channel[], language: Language): readonly Channel[] {
  const { matches } = findChannels(words, channels, language);
  const found = matches.length > 0 ? matches : channels.filter(({ id }) => id === words);
  if (found.length > 0) return found;
  const some = channels.slice(0, MAX_SUGGESTED).map(({ title }) => title);
  throw new Failure('not_found', `No channel is called "${words}". Give a number, or a name like ${some.join(', ')}.`, {
    spoken: { reason: 'no_such_channel', title: words },
  });
}

/** A kind of programme, as a key of a language's `programmes.yaml`. */
export interface ProgramTopic {
  readonly key: string;
  /** The guide's flag that such programmes have. */
  readonly kind: ProgramKind;
  fits(program: Program): boolean;
}

const TOPIC_KINDS: Readonly<Record<string, ProgramKind>> = {
  news: 'news',
  sport: 'sports',
  football: 'sports',
  film: 'movie',
  kids: 'kids',
};

/** Whether the words are among a language's for that key of `programmes.yaml`. */
export function saysTopic(words: string, key: string, language: Language): boolean {
  const said = termsOf(words, language).join('');
  return language.programmes[key]?.some((name) => termsOf(name, language).join('') === said) ?? false;
}

/** The kind of programme that the words ask for, if they do. A guide's language need not be the speaker's. */
export function topicOf(words: string, language: Language): ProgramTopic | undefined {
  const [key, kind] = Object.entries(TOPIC_KINDS).find(([each]) => saysTopic(words, each, language)) ?? [];
  if (!key || !kind) return undefined;
  const names = LANGUAGES.flatMap(({ programmes }) => programmes[key] ?? []).map(foldText);
  const mentions = (texts: readonly (string | undefined)[]): boolean =>
    texts.some((text = '') => names.some((name) => ` ${foldText(text)} `.includes(` ${name} `)));
  const fits = ({ kinds, genres, title, episodeTitle }: Program): boolean =>
    key === 'football'
      ? mentions([...genres, ...(kinds.includes(kind) || kinds.length === 0 ? [title, episodeTitle] : [])])
      : kinds.includes(kind) || mentions(genres);
  return { key, kind, fits };
}

import { firstOfEach } from '../../runtime/lists.ts';
import { type Entry, isConfident } from './confidence.ts';
import { cutWeak } from './cut.ts';
import { MUSIC_TYPES, type SearchScope } from './evidence.ts';
import { readRequest, type Spoken } from './readings.ts';
import { isEdition, isReworked, nameKey, STUDIO } from './title-forms.ts';
import { type Titled, TitleRequest } from './title-request.ts';

export type { SearchScope, Titled };

export interface Ranking<T> {
  /** Best first, without the weak ones; when nothing fits, at most three suggestions. */
  matches: { candidate: T; score: number; exact: boolean }[];
  /** The first match is the title asked for, though it may have namesakes. */
  confident: boolean;
  /** The candidates, the first included, that neither the words nor the preferences tell apart. */
  equals: T[];
}

/** Among equal titles, earlier groups are meant more often. */
const TYPE_PREFERENCE: readonly (readonly string[])[] = [
  ['Series', 'Movie'],
  ['MusicArtist', 'MusicAlbum', 'Playlist', 'BoxSet'],
  ['Episode', 'Audio'],
];
const SCREEN_TYPES: readonly string[] = ['Series', 'Movie'];
/** A single's album bears the name of its song. */
const SONG_TYPES: readonly string[] = ['Audio', 'MusicAlbum'];
const SHORT_TITLE_WORDS = 2;
/** How libraries tell series of one name apart: "(US)", "(2005)". */
const COUNTRY_OR_YEAR = /\s\((?:[A-Z]{2}|\d{4})\)$/;
/** An unknown year sorts last. */
const LATEST = 9999;

const typeRank = ({ type = '' }: Titled): number =>
  Math.max(
    0,
    TYPE_PREFERENCE.findIndex((group) => group.includes(type)),
  );

const byAge = (a: Titled, b: Titled): number => (a.year ?? LATEST) - (b.year ?? LATEST);

/** Zero when the two are equally likely to be meant. */
function byPreference(a: Entry<Titled>, b: Entry<Titled>): number {
  return (
    b.fit.score - a.fit.score ||
    (a.fit.reading?.oldest ? byAge(a.candidate, b.candidate) : 0) ||
    Number(b.candidate.favoured ?? false) - Number(a.candidate.favoured ?? false) ||
    Number(isReworked(a.candidate.title)) - Number(isReworked(b.candidate.title)) ||
    typeRank(a.candidate) - typeRank(b.candidate)
  );
}

/** Whose music it is. Editions of one song or album, and an artist's self-titled album, are not worth a question. */
function performer({ type, title, credits }: Titled): string | undefined {
  const name = type === 'MusicArtist' ? title : credits?.[0];
  const isMusic = type === undefined || MUSIC_TYPES.includes(type);
  return isMusic && name ? nameKey(name) : undefined;
}

function distinctWorks<T extends Titled>(candidates: readonly T[]): T[] {
  return firstOfEach(candidates, (candidate) => performer(candidate) ?? candidate);
}

/** An album is listed ahead of songs of its name, but that is no reason to think that another artist's is not meant. */
function songsBeside<T extends Titled>([best, ...rest]: readonly Entry<T>[]): Entry<T>[] {
  if (best?.candidate.type !== 'MusicAlbum') return [];
  const asSong = { ...best, candidate: { ...best.candidate, type: 'Audio' } };
  return rest.filter((entry) => entry.candidate.type === 'Audio' && byPreference(asSong, entry) === 0);
}

/** A series is no less likely to be meant for having a country, a year or a studio beside its name. */
function seriesBeside<T extends Titled>([best, ...rest]: readonly Entry<T>[]): Entry<T>[] {
  if (!best || !SCREEN_TYPES.includes(best.candidate.type ?? '') || best.candidate.favoured) return [];
  return rest.filter(
    ({ candidate: { type, title }, fit }) =>
      type === 'Series' &&
      fit.grade === 'same' &&
      (STUDIO.test(title) || (COUNTRY_OR_YEAR.test(title) && best.candidate.type === 'Series')) &&
      fit.form?.phrase.key === best.fit.form?.phrase.key,
  );
}

/** How a recogniser spelt the words is no reason to choose between films or series that sound the same. */
function homophonesBeside<T extends Titled>([best, ...rest]: readonly Entry<T>[]): Entry<T>[] {
  const soundOf = ({ candidate, fit }: Entry<T>): string | undefined =>
    fit.whole && SCREEN_TYPES.includes(candidate.type ?? '') ? fit.form?.phrase.bare.sound : undefined;
  const sound = best && !best.candidate.favoured && best.fit.grade === 'same' ? soundOf(best) : undefined;
  return rest.filter(
    (entry) =>
      sound !== undefined &&
      soundOf(entry) === sound &&
      entry.fit.reading === best?.fit.reading &&
      entry.fit.form?.phrase.key !== best?.fit.form?.phrase.key,
  );
}

/** A film's bare name means the plain film, which could otherwise not be asked for at all. */
export function withoutEditions<T extends Titled>(equals: readonly T[]): T[] {
  const plain = equals.filter(({ type, title }) => type === 'Movie' && !isEdition(title));
  return equals.filter(
    ({ type, title, year }) => type !== 'Movie' || !isEdition(title) || !plain.some((film) => film.year === year),
  );
}

/** Ranks candidates against what speech-to-text wrote, which may add a year, an artist, a cast member or a series. */
export function rankTitles<T extends Titled>(
  spoken: Spoken,
  candidates: readonly T[],
  scope: SearchScope = {},
): Ranking<T> {
  const request = new TitleRequest(spoken);
  const plainFirst = ({ candidate: a, fit }: Entry<T>, { candidate: b }: Entry<T>): number =>
    Number(b.type === 'MusicArtist') - Number(a.type === 'MusicArtist') ||
    Number(request.isLiteral(b.title)) - Number(request.isLiteral(a.title)) ||
    (fit.grade === 'loose' ? byAge(a, b) : 0) ||
    a.title.length - b.title.length;
  const sorted = candidates
    .map((candidate) => ({ candidate, fit: request.fit(candidate) }))
    .filter(({ fit }) => fit.score > 0)
    .sort((a, b) => byPreference(a, b) || plainFirst(a, b));
  return scope.isForScreen && scope.isAnyType ? rankForScreen(sorted, scope) : rankSorted(sorted, scope);
}

/** A song yields to a film or series that fits well, and a near miss of one is as likely a film that the library lacks. */
function rankForScreen<T extends Titled>(sorted: readonly Entry<T>[], scope: SearchScope): Ranking<T> {
  const ranking = rankSorted(sorted, scope);
  const [best] = sorted;
  if (!best || !SONG_TYPES.includes(best.candidate.type ?? '')) return ranking;
  const { reading, grade, form } = best.fit;
  if (reading?.types?.includes(best.candidate.type ?? '') && !reading.guess) return ranking;
  // "The Valet" is another title than "Valet", though people do add an article to a long one.
  const addsArticle =
    reading?.title.article && !form?.phrase.article && reading.title.terms.length <= SHORT_TITLE_WORDS;
  const isNamed = grade === 'same' && form?.kind !== 'subtitle' && !addsArticle;
  const films = sorted.filter(({ candidate }) => SCREEN_TYPES.includes(candidate.type ?? ''));
  const asFilm = rankSorted(films, scope);
  if (asFilm.confident && (!isNamed || films[0]?.fit.grade === 'same')) return asFilm;
  return isNamed || reading?.credit ? ranking : { ...ranking, confident: false };
}

function rankSorted<T extends Titled>(sorted: readonly Entry<T>[], scope: SearchScope): Ranking<T> {
  const kept = cutWeak(sorted);
  const tied = kept.filter((entry) => kept[0] && byPreference(kept[0], entry) === 0);
  const equals = [
    ...tied,
    ...songsBeside(kept),
    ...seriesBeside(kept),
    ...(scope.isOverheard ? homophonesBeside(kept) : []),
  ];
  return {
    matches: kept.map(({ candidate, fit }) => ({
      candidate,
      score: fit.score,
      exact: fit.whole && fit.grade === 'same',
    })),
    confident: isConfident(sorted, tied, scope),
    equals: withoutEditions(distinctWorks(equals.map(({ candidate }) => candidate))),
  };
}

/** Whether the words may name a cast member, so that `rankTitles` should be given the cast of films as `credits`. */
export function mentionsPerson(spoken: Spoken): boolean {
  return readRequest(spoken).some(({ isCast }) => isCast);
}

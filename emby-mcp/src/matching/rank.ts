import { cutWeak } from './cut.ts';
import { Phrase } from './phrase.ts';
import { namesCast, readRequest } from './readings.ts';
import { type Fit, Request, type Titled } from './request.ts';
import { isReworked, titleForms } from './title-forms.ts';

export type { Titled };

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
  ['MusicArtist', 'MusicAlbum', 'Playlist', 'BoxSet', 'AudioBook'],
  ['Episode', 'Audio'],
];
/** How far an inexact match must lead the nearest other title to be trusted. */
const MIN_LEAD = 0.03;
/** An unknown year sorts last. */
const LATEST = 9999;

interface Entry<T> {
  candidate: T;
  fit: Fit;
}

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
  const isMusic = type === undefined || ['Audio', 'MusicAlbum', 'MusicArtist'].includes(type);
  return isMusic && name ? Phrase.of(name).key : undefined;
}

function distinctWorks<T extends Titled>(candidates: readonly T[]): T[] {
  const seen = new Set<string | T>();
  return candidates.filter((candidate) => {
    const work = performer(candidate) ?? candidate;
    return !seen.has(work) && seen.add(work);
  });
}

/** An album is listed ahead of songs of its name, but that is no reason to think that another artist's is not meant. */
function songsBeside<T extends Titled>([best, ...rest]: readonly Entry<T>[]): Entry<T>[] {
  if (best?.candidate.type !== 'MusicAlbum') return [];
  const asSong = { ...best, candidate: { ...best.candidate, type: 'Audio' } };
  return rest.filter((entry) => entry.candidate.type === 'Audio' && byPreference(asSong, entry) === 0);
}

const mainKey = ({ title }: Titled): string => titleForms(title)[0]?.phrase.key ?? '';

function isConfident(sorted: readonly Entry<Titled>[], tied: readonly Entry<Titled>[]): boolean {
  const [best] = tied;
  if (!best) return false;
  const { reading, name } = best.fit;
  // "X one" means X where X has a sequel.
  if (reading?.opener && reading.title.key === name)
    return sorted.some(({ candidate }) => mainKey(candidate).startsWith(`${name}2`));
  if (best.fit.grade === 'loose') return false;
  // A subtitle that two different titles share names neither.
  if (!best.fit.whole && new Set(tied.map(({ candidate }) => mainKey(candidate))).size > 1) return false;
  if (best.fit.grade === 'same') return true;
  const rival = sorted.find(({ fit }) => fit.name !== name);
  return !rival || best.fit.score - rival.fit.score >= MIN_LEAD;
}

/** Ranks candidates against what speech-to-text wrote, which may add a year, an artist, a cast member or a series. */
export function rankTitles<T extends Titled>(spoken: string, candidates: readonly T[]): Ranking<T> {
  const request = new Request(spoken);
  const plainFirst = ({ candidate: a, fit }: Entry<T>, { candidate: b }: Entry<T>): number =>
    Number(b.type === 'MusicArtist') - Number(a.type === 'MusicArtist') ||
    Number(request.isLiteral(b.title)) - Number(request.isLiteral(a.title)) ||
    (fit.grade === 'loose' ? byAge(a, b) : 0) ||
    a.title.length - b.title.length;
  const sorted = candidates
    .map((candidate) => ({ candidate, fit: request.fit(candidate) }))
    .filter(({ fit }) => fit.score > 0)
    .sort((a, b) => byPreference(a, b) || plainFirst(a, b));
  const kept = cutWeak(sorted);
  const tied = kept.filter((entry) => kept[0] && byPreference(kept[0], entry) === 0);
  return {
    matches: kept.map(({ candidate, fit }) => ({
      candidate,
      score: fit.score,
      exact: fit.whole && fit.grade === 'same',
    })),
    confident: isConfident(sorted, tied),
    equals: distinctWorks([...tied, ...songsBeside(kept)].map(({ candidate }) => candidate)),
  };
}

/** Whether the words may name a cast member, so that `rankTitles` should be given the cast of films as `credits`. */
export function mentionsPerson(spoken: string): boolean {
  return readRequest(spoken).some(namesCast);
}

import { cutWeak } from './cut.ts';
import { type Field, isEvident, MUSIC_TYPES, standsOut } from './evidence.ts';
import { Phrase } from './phrase.ts';
import { namesCast, readRequest } from './readings.ts';
import { type Fit, Request, type Titled } from './request.ts';
import { isReworked, titleForms } from './title-forms.ts';

export type { Field, Titled };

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
  const isMusic = type === undefined || MUSIC_TYPES.includes(type);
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

function isConfident(sorted: readonly Entry<Titled>[], tied: readonly Entry<Titled>[], field: Field): boolean {
  const [best] = tied;
  if (!best?.fit.reading) return false;
  const { fit, candidate } = best;
  const { title: said, ...details } = best.fit.reading;
  const name = fit.form?.phrase.key;
  // "X one" means X where X has a sequel.
  if (details.opener && said.key === name)
    return sorted.some((entry) => mainKey(entry.candidate).startsWith(`${name}2`));
  // A subtitle that two different titles share names neither.
  if (!fit.whole && new Set(tied.map((entry) => mainKey(entry.candidate))).size > 1) return false;
  if (fit.grade === 'loose' && Object.keys(details).length > 0) return false;
  if (fit.grade === 'same' && fit.form?.kind !== 'subtitle') return true;
  const rivals = sorted.map((entry) => entry.fit).filter(({ form }) => form?.phrase.key !== name);
  // A name or a year that fits vouches for the title beside it.
  if (details.credit || details.years) return standsOut(fit, rivals);
  return isEvident({ said, type: candidate.type, fit, rivals, field: details.types ? { size: field.size } : field });
}

/** Ranks candidates against what speech-to-text wrote, which may add a year, an artist, a cast member or a series. */
export function rankTitles<T extends Titled>(spoken: string, candidates: readonly T[], field: Field = {}): Ranking<T> {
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
    confident: isConfident(sorted, tied, field),
    equals: distinctWorks([...tied, ...songsBeside(kept)].map(({ candidate }) => candidate)),
  };
}

/** Whether the words may name a cast member, so that `rankTitles` should be given the cast of films as `credits`. */
export function mentionsPerson(spoken: string): boolean {
  return readRequest(spoken).some(namesCast);
}

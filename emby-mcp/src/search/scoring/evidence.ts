import type { Hearing } from './hearing.ts';
import { haveSameLetters, isMistyped, lacksOneLetter } from './likeness.ts';
import { Phrase } from './phrase.ts';
import { containedFit } from './title-fit.ts';
import { isReworked, type TitleForm, titleForms } from './title-forms.ts';
import type { Titled } from './title-request.ts';

/** What the candidates were drawn from. The more titles, the likelier that one is near the words by chance. */
export interface SearchScope {
  /** Nothing says what type of item is wanted. */
  isAnyType?: boolean;
  /** A verb says whether it is to be watched or heard, which leaves fewer titles to be near by chance. */
  hasMedium?: boolean;
  /** What is found will play on a screen, where words with no type are above all a film or a series. */
  isForScreen?: boolean;
  /** The words come from a recogniser, which cannot tell how a title is spelt. */
  isOverheard?: boolean;
  /** For each type, how many titles of that and like types the library has: films and series are counted together. */
  sizes?: Readonly<Record<string, number>>;
}

/**
 * What each measure adds to the log odds that the words are a title, rather than one that the library lacks.
 * `bench/speech/fit.ts` fits them to misheard titles and to titles taken out of a library.
 */
export const WEIGHTS = {
  base: -1.4,
  /** A long name is seldom near another by chance. */
  sounds: 0.58,
  soundCost: -1.65,
  /** The first small difference counts for the most. */
  rootOfSoundCost: -1.5,
  /** Letters that are only swapped or doubled are a typing error, as one that is left out may be. */
  sameLetters: 1.2,
  letterLeftOut: 2,
  /** A recogniser breaks up a name that it does not know, and seldom runs words together. */
  moreWords: 0.8,
  /** The artist or series was said too. Its other titles share those sounds, so they count for less. */
  credited: 5.7,
  creditSounds: 0.25,
};

export type Measures = Record<keyof typeof WEIGHTS, number>;

/** One way for the words to be a title. `prior` is the log odds of its being asked for in that way at all. */
export interface Evidence {
  readonly measures: Measures;
  readonly prior: number;
  /** Namesakes share it. */
  readonly name: string;
  /** For each of the title's own sounds, how much was misheard. */
  readonly unlikeness: number;
}

/** The words that join a title to its artist or series. */
export interface Joiners {
  readonly by: Phrase;
  readonly episode: Phrase;
}

/** How much rarer it is to ask for each part of a title. `shortName` is such as "Nemo", and `inside` any other of its words. */
const PARTS = { whole: 0, shortened: -0.3, subtitle: -1, franchise: -2.5, shortName: -1.5, inside: -5 };
/** A recogniser that mishears seldom writes exactly what some other title is called. */
const SPELT_RIGHT = 1.5;
/** A remix or a live recording is asked for less than the original. */
const REWORKED = -0.5;
/** Films go by their subtitles. The end of a song's or an album's name is more often a guest or a medley. */
const PART_OF_MUSIC = -4;
/** Series and artists are fewer than the films and albums that they are counted with, and each is asked for more. */
const ASKED_MORE: Readonly<Record<string, number>> = { Series: 1, MusicArtist: 1.2 };
/** What a type counts for when none was asked for. Episode titles play on famous ones, and seldom stand alone. */
const UNASKED: Readonly<Record<string, number>> = {
  Series: -0.5,
  MusicArtist: -0.7,
  MusicAlbum: -2,
  Audio: -1.2,
  Episode: -4,
  Playlist: -2.5,
};
/** What a type counts for when no verb says whether it is to be watched or heard. */
const NO_MEDIUM = { music: -1, other: -0.3 };
/** A typing error counts for no more than this, however it sounds. */
const MAX_TYPO_COST = 0.8;
/** Keeps the odds of a very long title finite. */
const MAX_LOG_ODDS = 300;
/**
 * How many titles of each sort the weights are for. A smaller library gains less than in proportion, and below the
 * least nothing more, since what is asked of it is the more often absent.
 */
const SIZE = { fitted: 20_000, least: 300, weight: 0.75 };
/** A name is not compared with words that have this many times its sounds, or the reverse, unless it is by only a few. */
const LENGTHS = { ratio: 2, few: 12 };

export const MUSIC_TYPES: readonly string[] = ['Audio', 'MusicAlbum', 'MusicArtist'];

function priorOf(type: string, { isAnyType, hasMedium, sizes }: SearchScope): number {
  const ofType =
    SIZE.weight * Math.log(SIZE.fitted / Math.max(sizes?.[type] ?? SIZE.fitted, SIZE.least)) + (ASKED_MORE[type] ?? 0);
  if (!isAnyType) return ofType;
  return ofType + (UNASKED[type] ?? 0) + (hasMedium ? 0 : NO_MEDIUM[MUSIC_TYPES.includes(type) ? 'music' : 'other']);
}

/** In bytes, since a Chinese, Japanese or Korean character is a whole syllable. */
const lengthOf = ({ bare }: Phrase): number => Math.max(1, Buffer.byteLength(bare.sound));

/** `sounds` are those of each way to say the title, the fullest first, with its `credit` if there is one. */
function measure(hearing: Hearing, title: Phrase, sounds: readonly string[], credit?: Phrase): Measures {
  const said = hearing.phrase.bare;
  const isAlone = !credit && hearing.mayStandAlone && said.letters !== title.bare.letters;
  const sameLetters = isAlone && haveSameLetters(said.letters, title.bare.letters);
  const letterLeftOut = isAlone && lacksOneLetter(said.letters, title.bare.letters);
  const costs = sounds.map((sound) => hearing.distanceTo(sound));
  const soundCost = Math.min(
    ...costs,
    sameLetters || letterLeftOut || (isAlone && isMistyped(said, title.bare)) ? MAX_TYPO_COST : Infinity,
  );
  return {
    base: 1,
    sounds: lengthOf(title) + Number(title.article !== '' && costs[0] === Math.min(...costs)),
    soundCost,
    rootOfSoundCost: Math.sqrt(soundCost),
    sameLetters: Number(sameLetters),
    letterLeftOut: Number(letterLeftOut),
    moreWords: isAlone ? Math.sign(said.words.length - title.bare.words.length) : 0,
    credited: Number(credit !== undefined),
    creditSounds: credit ? lengthOf(credit) : 0,
  };
}

const soundsOf = ({ article, full, bare }: Phrase): string[] => (article ? [full.sound, bare.sound] : [full.sound]);

function withCredit(hearing: Hearing, { phrase }: TitleForm, candidate: Titled, { by, episode }: Joiners): Measures[] {
  const isEpisode = candidate.type === 'Episode';
  const name = (isEpisode && candidate.parent) || candidate.credits?.[0];
  const isCredited = isEpisode || candidate.type === 'Audio' || candidate.type === 'MusicAlbum';
  if (!name || !isCredited || lengthOf(hearing.phrase) <= lengthOf(phrase)) return [];
  const credit = titleForms(name).find(({ text }) => !text.includes('('))?.phrase ?? Phrase.of(name);
  const sounds = isEpisode
    ? ['', episode.full.sound].map((between) => credit.bare.sound + between + phrase.full.sound)
    : [phrase.full.sound + by.full.sound + credit.full.sound];
  return [measure(hearing, phrase, sounds, credit)];
}

/** Each way in which the words may be this title: all of it or a part and, given `joiners`, with its artist or series. */
export function evidenceFor(hearing: Hearing, candidate: Titled, scope: SearchScope, joiners?: Joiners): Evidence[] {
  const { title, originalTitle = '', type = '' } = candidate;
  const said = hearing.phrase;
  const isShortName = said.article === '' && (type === 'Movie' || type === 'Series');
  const own = priorOf(type, scope) + REWORKED * Number(MUSIC_TYPES.includes(type) && isReworked(title));
  const priorFor = (part: keyof typeof PARTS): number =>
    own + PARTS[part] + (PARTS[part] <= PARTS.subtitle && MUSIC_TYPES.includes(type) ? PART_OF_MUSIC : 0);
  return [...titleForms(title), ...titleForms(originalTitle)].flatMap((form) => {
    const { phrase, kind } = form;
    const [shorter = 0, longer = 0] = [lengthOf(said), lengthOf(phrase)].sort((a, b) => a - b);
    const isComparable = longer <= Math.max(shorter * LENGTHS.ratio, shorter + LENGTHS.few);
    const held =
      kind === 'whole' && hearing.mayStandAlone && said.key !== phrase.key ? containedFit(said, form) : undefined;
    const name = phrase.key;
    const prior = priorFor(kind) + (name === said.key && hearing.mayStandAlone ? SPELT_RIGHT : 0);
    const alone = (part: Phrase, prior: number): Evidence => {
      const measures = measure(hearing, part, soundsOf(part));
      return { measures, prior, name, unlikeness: measures.soundCost / measures.sounds };
    };
    const credited = joiners ? withCredit(hearing, form, candidate, joiners) : [];
    return [
      ...(isComparable ? [alone(phrase, prior)] : []),
      ...(held?.contains
        ? [alone(said, priorFor(held.grade === 'slip' ? 'subtitle' : isShortName ? 'shortName' : 'inside'))]
        : []),
      ...credited.map((measures) => ({
        measures,
        prior,
        name,
        unlikeness: hearing.distanceTo(phrase.bare.sound, type === 'Episode' ? 'start' : 'end') / measures.sounds,
      })),
    ];
  });
}

const MEASURES = Object.keys(WEIGHTS) as (keyof Measures)[];

export const logOddsOf = ({ measures, prior }: Evidence): number =>
  MEASURES.reduce((sum, key) => sum + WEIGHTS[key] * measures[key], prior);

/** The way that is likeliest, and its odds against the words being a title that the library lacks. */
export function likeliest(ways: readonly Evidence[]): { name: string; odds: number } {
  return ways
    .map((way) => ({ name: way.name, odds: Math.exp(Math.min(logOddsOf(way), MAX_LOG_ODDS)) }))
    .reduce((a, b) => (b.odds > a.odds ? b : a), { name: '', odds: 0 });
}

/** The chance that each candidate is what was said. Namesakes do not take from each other's chance. */
export function chancesOf(candidates: readonly { name: string; odds: number }[]): number[] {
  const best = new Map<string, number>();
  for (const { name, odds } of candidates) best.set(name, Math.max(odds, best.get(name) ?? 0));
  const total = [...best.values()].reduce((sum, odds) => sum + odds, 1);
  return candidates.map(({ odds }) => odds / total);
}

import { haveSameLetters, isAnotherTitle } from './likeness.ts';
import type { Phrase } from './phrase.ts';
import { soundDistance } from './sound.ts';
import type { Fit } from './title-request.ts';

/** What the candidates were drawn from. The more titles, the likelier that one is near the words by chance. */
export interface SearchScope {
  /** Nothing says what type of item is wanted. */
  isAnyType?: boolean;
  /** A verb says whether it is to be watched or heard, which leaves fewer titles to be near by chance. */
  hasMedium?: boolean;
  /** What is found will play on a screen, where words with no type are above all a film or a series. */
  isForScreen?: boolean;
  /** How many titles the library has. */
  size?: number;
}

/** The best candidate for words that are not its whole title. */
interface NearMiss {
  said: Phrase;
  type: string | undefined;
  fit: Fit;
  /** The fits of the other titles, best first. */
  rivals: readonly Fit[];
  scope: SearchScope;
}

/**
 * Each adds to the log odds that the words are this title, rather than one that the library lacks. They are rounded
 * from a fit to misheard titles and to titles taken out of a library.
 */
const WEIGHTS = {
  /** A long name is seldom near another by chance. */
  logSounds: 3.5,
  soundCost: -2,
  lead: 20,
  /** A recogniser breaks up a name that it does not know, and seldom runs words together. */
  moreWords: 1,
  /** Letters that are only swapped or doubled are a typing error. */
  sameLetters: 2,
  /** Words that another title has as they stand were probably heard aright. */
  inOtherTitle: -1.5,
  /** Films go by their subtitles. The end of a song's or an album's name is more often a guest or a medley. */
  partOfMusic: -3,
  /** For each factor of e by which the library is smaller than the one that these were fitted to. */
  logSmallness: 1,
};
/** What a type counts for when none was asked for. Songs and albums are many, and episode titles play on famous ones. */
const UNASKED: Readonly<Record<string, number>> = {
  MusicArtist: -0.5,
  MusicAlbum: -1.5,
  Audio: -1.5,
  Episode: -Infinity,
};
/** What is left of that for music when music is asked for. */
const MUSIC_ASKED = 0.5;
const FITTED_SIZE = 83_000;
/** A smaller library gains no more, since what is asked of it is the more often absent. */
const LEAST_SIZE = 1000;
const NEEDED = { ofType: 8.7, anyType: 9.1 };
const LEAD = { least: 0.03, most: 0.12 };
/** A typing error counts for no more than this, however it sounds. */
const MAX_SLIP_COST = 0.8;
/** Below this score, a difference that is no known slip tends to be another word. */
const MIN_LOOSE_SCORE = 0.84;

export const MUSIC_TYPES: readonly string[] = ['Audio', 'MusicAlbum', 'MusicArtist'];

const leadOf = (fit: Fit, [rival]: readonly Fit[]): number => Math.min(LEAD.most, fit.score - (rival?.score ?? 0));

/** Whether no other title is about as near. */
export const standsOut = (fit: Fit, rivals: readonly Fit[]): boolean =>
  fit.grade === 'same' || leadOf(fit, rivals) >= LEAD.least;

/** Whether the words are far likelier to be the candidate, misheard or cut short, than a title of their own. */
export function isEvident({ said, type = '', fit, rivals, scope }: NearMiss): boolean {
  const { size = FITTED_SIZE } = scope;
  const isAnyType = scope.isAnyType && !scope.hasMedium;
  const { grade, whole, contains } = fit;
  const name = fit.form?.phrase;
  if (!name || !standsOut(fit, rivals)) return false;
  const isHeardRight = grade === 'same' || (contains && !whole);
  const cost = isHeardRight
    ? 0
    : Math.min(soundDistance(said.bare.sound, name.bare.sound), soundDistance(said.full.sound, name.full.sound));
  if (grade === 'loose' && (isAnyType || !whole || fit.score < MIN_LOOSE_SCORE || isAnotherTitle(said, name)))
    return false;

  const evidence =
    // In bytes, since a Chinese, Japanese or Korean character is a whole syllable.
    WEIGHTS.logSounds * Math.log(Buffer.byteLength(said.bare.sound)) +
    WEIGHTS.soundCost * (grade === 'slip' ? Math.min(cost, MAX_SLIP_COST) : cost) +
    WEIGHTS.lead * leadOf(fit, rivals) +
    WEIGHTS.moreWords * (isHeardRight ? 0 : Math.sign(said.bare.words.length - name.bare.words.length)) +
    WEIGHTS.sameLetters * Number(!isHeardRight && haveSameLetters(said.bare.letters, name.bare.letters)) +
    WEIGHTS.inOtherTitle * Number(rivals.some((rival) => rival.contains)) +
    WEIGHTS.partOfMusic * Number(!whole && MUSIC_TYPES.includes(type)) +
    WEIGHTS.logSmallness * Math.max(0, Math.log(FITTED_SIZE / Math.max(size, LEAST_SIZE))) +
    (scope.isAnyType ? (UNASKED[type] ?? 0) * (scope.hasMedium && MUSIC_TYPES.includes(type) ? MUSIC_ASKED : 1) : 0);
  return evidence >= (isAnyType ? NEEDED.anyType : NEEDED.ofType);
}

import type { ItemType } from '../emby/item-types.ts';
import { rowTypes } from '../emby/item-types.ts';
import { firstOfEach } from '../runtime/lists.ts';
import type { AlikeQuery } from './index/propose.ts';
import {
  chancesOf,
  type Evidence,
  evidenceFor,
  type Joiners,
  likeliest,
  type SearchScope,
} from './scoring/evidence.ts';
import type { Hearing } from './scoring/hearing.ts';
import { Phrase } from './scoring/phrase.ts';
import type { Titled } from './scoring/title-request.ts';

/** Some words of a sentence that may be a misheard title. */
export interface Guess {
  readonly hearing: Hearing;
  /** Each list is searched apart, so that a crowd of songs cannot hide a film. */
  readonly types: readonly (readonly ItemType[])[];
  readonly scope: SearchScope;
  /** Given if the words may also name its artist or series. */
  readonly joiners?: Joiners;
  /** Other words that may be its artist. */
  readonly artist?: Hearing;
  /** Adds to the log odds of a candidate, for what the rest of the sentence says. */
  prior(candidate: Titled): number;
}

export interface SoundAlike<T, G> {
  readonly candidate: T;
  /** The guess under which it is likeliest. */
  readonly guess: G;
  /** That it, or a namesake, is what was said. */
  readonly chance: number;
}

/** Gives the indexed titles of these types that are alike in some way. */
export type TitleSource<T> = (alike: AlikeQuery, types: readonly ItemType[]) => T[];

/** How many titles are weighed for the first guess, for each other, for an artist's name, and among their songs. */
const WEIGHED = { first: 50, other: 25, artists: 20, songs: 60 };
/** The chance that a title needs to be read from Emby. */
const WORTH_READING = 0.03;
/** However few other titles there are, one that is misheard by more than this for each sound is not near. */
const MOST_UNLIKE = { alone: 0.35, credited: 0.44 };

const isNear = ({ unlikeness, measures }: Evidence): boolean =>
  unlikeness <= (measures.credited ? MOST_UNLIKE.credited : MOST_UNLIKE.alone);

/** The ways in which a guess may be this candidate. */
export function evidenceUnder(guess: Guess, candidate: Titled): Evidence[] {
  const { hearing, types, scope, joiners } = guess;
  const isWanted = rowTypes(types.flat()).some((type) => type === candidate.type);
  const prior = isWanted ? guess.prior(candidate) : -Infinity;
  if (prior === -Infinity) return [];
  return evidenceFor(hearing, candidate, scope, joiners).map((way) => ({ ...way, prior: way.prior + prior }));
}

/** Those of the candidates that may have been said, likeliest first. */
export function rankSoundAlikes<T extends Titled, G extends Guess>(
  guesses: readonly G[],
  candidates: readonly T[],
): SoundAlike<T, G>[] {
  const weighed = candidates
    .flatMap((candidate) =>
      guesses.map((guess) => ({ candidate, guess, ...likeliest(evidenceUnder(guess, candidate).filter(isNear)) })),
    )
    .filter(({ odds }) => odds > 0)
    .sort((a, b) => b.odds - a.odds);
  const best = firstOfEach(weighed, ({ candidate }) => candidate);
  const chances = chancesOf(best);
  return best
    .map(({ candidate, guess }, at) => ({ candidate, guess, chance: chances[at] ?? 0 }))
    .filter(({ chance }) => chance >= WORTH_READING);
}

/** A song's title may be too garbled to find it by, where its artist's name is not. */
function byArtist<T extends Titled>({ artist, types, scope }: Guess, source: TitleSource<T>): T[] {
  const wanted = types.flat().filter((type) => type === 'Audio' || type === 'MusicAlbum');
  if (!artist || wanted.length === 0) return [];
  const artists = source({ words: artist.phrase, limit: WEIGHED.artists }, ['MusicArtist']);
  const asArtist: Guess = { hearing: artist, types: [['MusicArtist']], scope: { sizes: scope.sizes }, prior: () => 0 };
  const [best] = rankSoundAlikes([asArtist], artists);
  if (!best) return [];
  return [best.candidate, ...source({ credit: Phrase.of(best.candidate.title), limit: WEIGHED.songs }, wanted)];
}

/** The titles that are worth weighing against the guesses. */
export function gatherSoundAlikes<T extends Titled & { id: unknown }>(
  guesses: readonly Guess[],
  source: TitleSource<T>,
): T[] {
  const titles = guesses.flatMap((guess, at) => [
    ...guess.types.flatMap((types) =>
      source({ words: guess.hearing.phrase, limit: at === 0 ? WEIGHED.first : WEIGHED.other }, types),
    ),
    ...byArtist(guess, source),
  ]);
  return firstOfEach(titles, ({ id }) => id);
}

import { TITLED_TYPES } from '../../emby/item-types.ts';
import type { Language } from '../../language/languages.ts';
import { firstOfEach } from '../../runtime/lists.ts';
import { MUSIC_TYPES, type SearchScope } from '../../search/scoring/evidence.ts';
import { Hearing, type Surroundings } from '../../search/scoring/hearing.ts';
import { matchName } from '../../search/scoring/names.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import type { Titled } from '../../search/scoring/title-request.ts';
import type { Guess } from '../../search/sound-alikes.ts';
import { countWords, type PlayIntent, saysNoMoreThan, typesOf } from './intent.ts';
import type { Lookups } from './option.ts';
import {
  CREDITS,
  isEpisodic,
  isRequest,
  likeliestTitles,
  mayBeMisheard,
  mayBeTitle,
  scopeOf,
  suits,
  typeRounds,
} from './title-intents.ts';

export interface TitleGuess extends Guess {
  readonly intent: PlayIntent;
}

/** Each adds to the log odds of a title. */
const PRIOR = {
  /** For each word beside it that it does not bear out, as with "fleas" if "fire of fleas" is the film Fire. */
  strayWord: -2.5,
  /** Nothing that is said for sure makes the words a request. */
  noVerb: -2,
  /** The player has no screen. */
  otherMedium: -2,
};
const MAX_STRAY_WORDS = 2;
const LEAST_SIZE = 3000;
const BY_MEDIUM = [true, false].map((isMusic) => TITLED_TYPES.filter((type) => MUSIC_TYPES.includes(type) === isMusic));

/** A small library lacks most of what is asked of it, so its titles are offered hardly more readily than a large one's. */
const atLeast = (sizes: SearchScope['sizes'] = {}): SearchScope['sizes'] =>
  Object.fromEntries(Object.entries(sizes).map(([type, size]) => [type, Math.max(size, LEAST_SIZE)]));

function surroundingsIn(language: Language, lacksVerb: boolean): Surroundings {
  const { verbs, before, after } = language.misheard;
  const anyOf = (texts: readonly string[]): { options: Phrase[] } => ({ options: texts.map(Phrase.of) });
  return {
    before: [...(lacksVerb ? [{ ...anyOf(verbs), isNeeded: true }] : []), anyOf(before)],
    after: [anyOf(after)],
  };
}

/** The likeliest readings of each sort, one that leaves a word such as "my" in the name, and one with "dos" as 2. */
function worthGuessing(intents: readonly PlayIntent[]): PlayIntent[] {
  const [plain, ...others] = likeliestTitles(intents);
  if (!plain) return [];
  const alike = intents.filter(({ said }) => saysNoMoreThan(said, ['name']) && said.act === plain.said.act);
  const fuller = alike.find(
    ({ said }) =>
      said.name !== plain.said.name && said.name?.endsWith(plain.said.name ?? '') && said.cost - plain.said.cost < 1,
  );
  const inDigits = alike.find(({ said }) => /\d/.test(said.name ?? '') && said.cost - plain.said.cost < 0.1);
  const withArtist = intents.find((intent) => mayBeTitle(intent) && intent.said.by !== undefined);
  const likely = [plain, ...others, withArtist, fuller, inDigits].filter((intent) => intent !== undefined);
  return firstOfEach(
    likely.filter((intent) => mayBeMisheard(intent, intents)),
    ({ said }) => said.name,
  );
}

/** The parts of a request that may be a misheard title. */
export function guessesAt(
  intents: readonly PlayIntent[],
  lookups: Pick<Lookups, 'language' | 'isOverheard' | 'mediumAt' | 'sizes'>,
): TitleGuess[] {
  const { language, sizes } = lookups;
  const { by, episode } = language.misheard;
  return worthGuessing(intents).map((intent) => {
    const { said, given } = intent;
    const lacksVerb = !isRequest(said, lookups);
    const surroundings = surroundingsIn(language, lacksVerb);
    const rounds = typeRounds(intent, lookups);
    const isAnyType = rounds.includes(undefined);
    const strayWords = countWords(said.moods, ...CREDITS.map((slot) => (slot === 'fromKind' ? '' : said[slot])));
    const isForSpeaker = isAnyType && lookups.mediumAt(intent) === 'audio';
    const isPlain = strayWords === 0 && !isEpisodic(said);
    const hasStrayArtist = ({ credits = [] }: Titled): boolean =>
      given.artist !== undefined && matchName(given.artist, credits, (name) => [name]).matches.length === 0;
    return {
      intent,
      hearing: new Hearing(Phrase.of(said.name ?? ''), surroundings),
      types: isAnyType ? BY_MEDIUM : rounds.filter((types) => types !== undefined),
      scope: {
        ...scopeOf(intent, rounds[0], lookups),
        // Nearly all that is said without a verb is not for us, however small the library is.
        sizes: lacksVerb ? undefined : atLeast(sizes),
        ...(typesOf(intent) === undefined && isForSpeaker && { hasMedium: true }),
      },
      artist: said.by === undefined ? undefined : new Hearing(Phrase.of(said.by), { after: surroundings.after }),
      joiners: isPlain ? { by: Phrase.of(by), episode: Phrase.of(episode) } : undefined,
      prior: (candidate) =>
        !suits(intent, candidate) || hasStrayArtist(candidate)
          ? -Infinity
          : PRIOR.strayWord * Math.min(strayWords, MAX_STRAY_WORDS) +
            PRIOR.noVerb * Number(lacksVerb) +
            PRIOR.otherMedium * Number(isForSpeaker && !MUSIC_TYPES.includes(candidate.type ?? '')),
    };
  });
}

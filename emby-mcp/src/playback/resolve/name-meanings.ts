import { readList } from '../../language/values.ts';
import { type Medium, moodOf } from '../../language/vocabulary.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { findRun } from '../../search/scoring/title-fit.ts';
import { isAskedForBare } from './bare-names.ts';
import { countWords, hasAny, mediumAsked, type PlayIntent, typesOf } from './intent.ts';
import { type Lookups, WORD_SCORE } from './option.ts';
import type { Description, Topic } from './picks.ts';

export const NAMES = ['name', 'by', 'with', 'from', 'director', 'composer', 'genre'] as const;
/** Of a person, a tag or a studio, each of which costs Emby a search. */
const MAX_NAME_WORDS = 5;
const MAX_CO_STARS = 3;

/** What each sort of name scores when it is exact. They are set against the scores of titles. */
export const SCORE = { noName: 1.1, genre: 1.12, artist: 1.08, person: 1.04, tag: 0.95, studio: 0.95 };
const INEXACT = -0.3;
const NEAR_MOOD = -0.25;

/** What one name in a request may be. */
export interface NameMeaning {
  readonly part: Description;
  readonly score: number;
  readonly medium?: Medium;
  readonly isExact?: boolean;
}

type NameSlot = (typeof NAMES)[number];

/** What a name may be, by the word that introduced it. */
const SORTS: Readonly<Record<NameSlot, readonly (keyof typeof SCORE)[]>> = {
  name: ['genre', 'artist', 'person', 'tag', 'studio'],
  by: ['artist', 'person', 'studio'],
  with: ['person', 'artist', 'tag', 'genre'],
  from: ['artist', 'studio', 'person', 'genre'],
  director: ['person'],
  composer: ['person', 'artist'],
  genre: ['genre', 'tag', 'studio'],
};
const JOBS: Partial<Record<NameSlot, string>> = { director: 'Director' };

/** Whether nothing shows that overheard words are a request. They then count only as an artist or a genre of music. */
export function isUncued({ said }: PlayIntent, { isOverheard }: Lookups): boolean {
  const isDescribed = said.any && hasAny(said, ['moods', 'with', 'director']);
  return isOverheard && !hasAny(said, ['act', 'kind', 'medium']) && !isDescribed;
}

export async function meaningsOf(
  slot: NameSlot,
  name: string,
  intent: PlayIntent,
  lookups: Lookups,
): Promise<NameMeaning[]> {
  const { facets, find } = lookups;
  const meaning = (sort: keyof typeof SCORE, isExact: boolean, part: Description, medium?: Medium): NameMeaning[] => [
    { part, medium, isExact, score: SCORE[sort] + (isExact ? 0 : INEXACT) + WORD_SCORE * countWords(name) },
  ];
  const isDescribing = slot === 'genre' || hasAny(intent.said, ['kind', 'any']);
  const wantsVideos = typesOf(intent)?.includes('MusicVideo') ?? false;
  const lookUp = async (sort: keyof typeof SCORE): Promise<NameMeaning[]> => {
    if (sort === 'artist') {
      if (mediumAsked(intent) === 'video' && !wantsVideos) return [];
      const found = await find({ spoken: { name }, filter: { types: ['MusicArtist'] } });
      if (isUncued(intent, lookups) && !isAskedForBare(intent.said, name, found, lookups)) return [];
      // People say a surname alone, which will do if only one artist has it.
      const holders = found.items.filter(({ title }) => findRun(Phrase.of(name), Phrase.of(title)));
      const isPartMeant =
        holders.length === 1 && /\p{L}{4}/u.test(Phrase.of(name).key) && (slot !== 'name' || isDescribing);
      const [artist] = found.confident ? found.equals : isPartMeant ? holders : [];
      return artist ? meaning(sort, found.exact, { artist }, wantsVideos ? 'video' : 'audio') : [];
    }
    if (sort === 'person') {
      const listed = slot === 'name' && !isDescribing ? [] : readList(name, lookups.language);
      const [person, ...cast] = await Promise.all(
        [name, ...(listed.length > 1 && listed.length <= MAX_CO_STARS ? listed : [])].map((each) =>
          facets.person(each),
        ),
      );
      const [lead, ...others] = cast.every((each) => each !== undefined) && !person?.exact ? cast : [];
      if (lead) {
        const isExact = cast.every((each) => each?.exact);
        return meaning(sort, isExact, { personId: lead.found.id, coStars: others.map(({ found }) => found.title) });
      }
      // Words that only resemble someone's name are likelier to be a misheard title.
      const isMeant =
        person &&
        (person.exact || isDescribing || name === intent.given.person || (slot !== 'name' && countWords(name) > 1));
      return isMeant ? meaning(sort, person.exact, { personId: person.found.id, personJob: JOBS[slot] }) : [];
    }
    const facet = await (sort === 'genre'
      ? facets.genres(name)
      : facets.named(sort === 'tag' ? 'tags' : 'studios', name));
    if (!facet || (sort !== 'genre' && !facet.exact && !isDescribing)) return [];
    const part =
      sort === 'studio'
        ? { studios: facet.found }
        : { topics: [sort === 'genre' ? { genres: facet.found } : { tags: facet.found }] };
    // A studio is known by a part of its name: "Pixar".
    return meaning(sort, facet.exact || (sort === 'studio' && isDescribing), part);
  };
  const isShort = readList(name, lookups.language).every((each) => countWords(each) <= MAX_NAME_WORDS);
  const mayBeAny = (slot === 'name' ? countWords(name) <= MAX_NAME_WORDS : isShort) && !isUncued(intent, lookups);
  const sorts = SORTS[slot].filter((sort) => mayBeAny || sort === 'artist' || sort === 'genre');
  const meanings = (await Promise.all(sorts.map(lookUp))).flat();
  // Where the library has the genre jazz, but none from the sixties, Johnny Hates Jazz will not do.
  return meanings.some(({ isExact }) => isExact) ? meanings.filter(({ isExact }) => isExact) : meanings;
}

export async function meaningsOfMoods(moods: string, { facets }: Lookups): Promise<NameMeaning[]> {
  const topicOf = async (names: readonly string[]): Promise<Topic> => ({
    genres: await facets.genresHolding(names),
    tags: names,
  });
  const known = moods.split(' ').map(moodOf);
  const [own, near] = await Promise.all([
    Promise.all(known.map(({ names }) => topicOf(names))),
    Promise.all(known.map(({ names, near }) => topicOf([...names, ...near]))),
  ]);
  return [
    { part: { topics: own }, score: SCORE.noName },
    { part: { topics: near }, score: SCORE.noName + NEAR_MOOD },
  ];
}

/** The names in a request, with the arguments that stand for them. */
export function namesIn({ said, given }: PlayIntent): [NameSlot, string][] {
  const all = {
    ...said,
    by: said.by ?? given.artist,
    with: said.with ?? given.person,
    genre: said.genre ?? (said.moods ? undefined : given.genre),
  };
  return NAMES.flatMap((slot): [NameSlot, string][] => (all[slot] === undefined ? [] : [[slot, all[slot]]]));
}

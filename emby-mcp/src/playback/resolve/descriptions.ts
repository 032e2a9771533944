import { durationMs, type Slots } from '../../language/reading.ts';
import { type Medium, moodOf } from '../../language/vocabulary.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { findRun } from '../../search/scoring/title-fit.ts';
import { isAskedForBare } from './bare-names.ts';
import { countWords, hasAny, mediumAsked, type PlayIntent, saysNoMoreThan, typesOf, yearListOf } from './intent.ts';
import { type Lookups, type Option, selected, WORD_SCORE } from './option.ts';
import { type Description, draw, type Topic } from './picks.ts';

const NAMES = ['name', 'by', 'with', 'from', 'director', 'composer', 'genre'] as const;
const TERMS = [
  'kind',
  'moods',
  'any',
  'other',
  'favourite',
  'unwatched',
  'order',
  'nth',
  'year',
  'lastYear',
  'decade',
] as const;
const MAX_DESCRIBED = 4;
/** Of a person, a tag or a studio, each of which costs Emby a search. */
const MAX_NAME_WORDS = 5;

/** What each sort of name scores when it is exact. They are set against the scores of titles. */
const SCORE = { noName: 1.1, genre: 1.1, artist: 1.08, person: 1.04, tag: 0.95, studio: 0.95 };
const ADJUST = {
  inexact: -0.3,
  indefinite: 0.05,
  /** "Something new" is seldom the film Something New. */
  something: 0.17,
  resume: 0.17,
  decade: 0.1,
  bareYear: -0.2,
  nearMood: -0.25,
  secondMedium: -0.01,
  otherKind: -0.2,
};
/** No description scores more than this, so none is looked up beside a title that does. */
const HIGHEST_SCORE = 1.2;

/** What one name in a request may be. */
interface NameMeaning {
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
function isUncued({ said }: PlayIntent, { isOverheard }: Lookups): boolean {
  const isDescribed = said.any && hasAny(said, ['moods', 'with', 'director']);
  return isOverheard && !hasAny(said, ['act', 'kind', 'medium']) && !isDescribed;
}

async function meaningsOf(slot: NameSlot, name: string, intent: PlayIntent, lookups: Lookups): Promise<NameMeaning[]> {
  const { facets, find } = lookups;
  const meaning = (sort: keyof typeof SCORE, isExact: boolean, part: Description, medium?: Medium): NameMeaning[] => [
    { part, medium, isExact, score: SCORE[sort] + (isExact ? 0 : ADJUST.inexact) + WORD_SCORE * countWords(name) },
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
        holders.length === 1 && /\p{L}{3}/u.test(Phrase.of(name).key) && (slot !== 'name' || isDescribing);
      const [artist] = found.confident ? found.equals : isPartMeant ? holders : [];
      return artist ? meaning(sort, found.exact, { artist }, wantsVideos ? 'video' : 'audio') : [];
    }
    if (sort === 'person') {
      const person = await facets.person(name);
      // A lone word that only resembles someone's name is likelier to be a misheard title.
      const isMeant = person && (person.exact || isDescribing || countWords(name) > 1);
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
  const mayBeAny = countWords(name) <= MAX_NAME_WORDS && !isUncued(intent, lookups);
  const sorts = SORTS[slot].filter((sort) => mayBeAny || sort === 'artist' || sort === 'genre');
  const meanings = (await Promise.all(sorts.map(lookUp))).flat();
  // Where the library has the genre jazz, but none from the sixties, Johnny Hates Jazz will not do.
  return meanings.some(({ isExact }) => isExact) ? meanings.filter(({ isExact }) => isExact) : meanings;
}

async function meaningsOfMoods(moods: string, { facets }: Lookups): Promise<NameMeaning[]> {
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
    { part: { topics: near }, score: SCORE.noName + ADJUST.nearMood },
  ];
}

/** The names in a request, with the arguments that stand for them. */
function namesIn({ said, given }: PlayIntent): [NameSlot, string][] {
  const all = {
    ...said,
    by: said.by ?? given.artist,
    with: said.with ?? given.person,
    genre: said.genre ?? (said.moods ? undefined : given.genre),
  };
  return NAMES.flatMap((slot): [NameSlot, string][] => (all[slot] === undefined ? [] : [[slot, all[slot]]]));
}

/** All of a description but its names. */
function termsOf(intent: PlayIntent): Description {
  const { said, given } = intent;
  const { resume, favourite, unwatched, order, nth, durationIs } = said;
  const view =
    given.view ??
    (resume
      ? 'resumable'
      : favourite
        ? 'favorites'
        : unwatched
          ? 'unwatched'
          : order === 'next'
            ? 'next_up'
            : undefined);
  const isNewest = order === 'latest' || order === 'new' || order === 'last';
  const limitMs = given.maxMinutes === undefined ? undefined : given.maxMinutes * 60_000;
  return {
    types: typesOf(intent),
    view: said.kind === 'book' && !hasAny(said, ['any', ...NAMES]) ? (view ?? 'resumable') : view,
    years: yearListOf(intent),
    order: isNewest
      ? 'newest'
      : order === 'oldest' || nth !== undefined
        ? 'oldest'
        : order === 'best'
          ? 'best'
          : undefined,
    nth,
    longestMs: durationIs === 'longest' ? durationMs(said) : limitMs,
    shortestMs: durationIs === 'shortest' ? durationMs(said) : undefined,
  };
}

/** Whether the words describe something. "The old one" and "the second one" only point at something. */
function isDescription(intent: PlayIntent, lookups: Lookups): boolean {
  const { said, given } = intent;
  if (!saysNoMoreThan(said, [...NAMES, ...TERMS]) || said.order === 'previous') return false;
  const hasName = namesIn(intent).length > 0;
  if (said.nth !== undefined || (said.order === 'oldest' && !said.any))
    return hasName && said.kind !== 'episode' && (said.kind !== undefined || said.nth === undefined);
  if (said.resume && said.name !== undefined) return false;
  const isCued = hasAny(said, ['moods', 'resume']) || !isUncued(intent, lookups);
  if (lookups.isOverheard && said.act === undefined)
    return isCued ? said.kind !== 'playlist' : hasName && saysNoMoreThan(said, ['name', 'any', 'decade']);
  const terms: (keyof Slots)[] = [
    'any',
    'favourite',
    'unwatched',
    'year',
    'decade',
    'kind',
    'moods',
    'resume',
    'durationIs',
  ];
  return (
    hasName ||
    hasAny(said, terms) ||
    said.order === 'next' ||
    said.order === 'latest' ||
    Object.values(given).some(Boolean)
  );
}

function combined(a: NameMeaning, b: NameMeaning): NameMeaning[] {
  const { topics: first = [], ...partA } = a.part;
  const { topics: second = [], ...partB } = b.part;
  const clashes = Object.keys(partB).some((key) => key in partA) || (a.medium && b.medium && a.medium !== b.medium);
  const part = { ...partA, ...partB, topics: [...first, ...second] };
  return clashes ? [] : [{ part, score: Math.min(a.score, b.score), medium: a.medium ?? b.medium }];
}

function optionOf(intent: PlayIntent, description: Description, score: number, medium: Medium | undefined): Option {
  const { artist, topics = [], ...terms } = description;
  const isJustTheArtist =
    artist &&
    topics.length === 0 &&
    Object.entries(terms).every(
      ([key, value]) =>
        value === undefined ||
        key === 'medium' ||
        (key === 'types' && terms.types?.every((type) => ['Audio', 'MusicArtist', 'Playlist'].includes(type))),
    );
  const resolve: Option['resolve'] = async (users) => {
    if (isJustTheArtist) return selected({ kind: 'item', item: artist });
    const drawn = await draw(description, users);
    return drawn.length > 0 ? selected({ kind: 'pick', description, drawn }) : undefined;
  };
  return { intent, score, medium, resolve };
}

async function optionsFor(intent: PlayIntent, lookups: Lookups, avoidIds: readonly string[]): Promise<Option[]> {
  const { said } = intent;
  const names = namesIn(intent);
  const lists = await Promise.all([
    ...names.map(([slot, name]) => meaningsOf(slot, name, intent, lookups)),
    ...(said.moods === undefined ? [] : [meaningsOfMoods(said.moods, lookups)]),
  ]);
  const isBareYear = names.length === 0 && said.year !== undefined && saysNoMoreThan(said, ['year']);
  const [first = [{ part: {}, score: SCORE.noName + (isBareYear ? ADJUST.bareYear : 0) }], ...rest] = lists;
  const meanings = rest.reduce((all, list) => all.flatMap((a) => list.flatMap((b) => combined(a, b))), first);
  const isJustTerms = names.length === 0 && said.kind === undefined;
  const bonus =
    (said.any ? (isJustTerms ? ADJUST.something : ADJUST.indefinite) : 0) +
    (said.resume ? ADJUST.resume : 0) +
    (said.decade === undefined ? 0 : ADJUST.decade);
  const isOverheard = isUncued(intent, lookups);
  const terms = { ...termsOf(intent), avoidIds: avoidIds.length > 0 ? avoidIds : undefined };

  return meanings.flatMap(({ part, score, medium: own }) => {
    const asked = mediumAsked(intent) ?? own ?? (isOverheard ? 'audio' : lookups.mediumAt(intent));
    if ((own && own !== asked) || (isOverheard && (score < SCORE.artist || asked !== 'audio'))) return [];
    const followsProgress = terms.view === 'resumable' || terms.view === 'next_up';
    const isForEyes =
      part.personId !== undefined ||
      part.studios !== undefined ||
      (terms.view !== undefined && terms.view !== 'favorites') ||
      terms.longestMs !== undefined;
    const media: (Medium | undefined)[] =
      asked || followsProgress ? [asked] : isForEyes ? ['video', 'audio'] : ['audio', 'video'];
    // "An album by X" may have only loose songs to choose from, and "my jazz playlist" is some jazz if there is none.
    const hasFallback =
      (said.kind === 'album' || said.kind === 'playlist') &&
      (names.length > 0 || terms.years !== undefined || said.moods !== undefined);
    return media.flatMap((medium, at) => {
      const description = { ...terms, ...part, medium };
      const total = score + bonus + at * ADJUST.secondMedium;
      const fallback = hasFallback
        ? [optionOf(intent, { ...description, types: ['Audio'], nth: undefined }, total + ADJUST.otherKind, medium)]
        : [];
      return [
        ...(said.kind === 'playlist' && hasFallback ? [] : [optionOf(intent, description, total, medium)]),
        ...fallback,
      ];
    });
  });
}

/**
 * What the request means if it describes rather than names: "an eighties comedy with Tom Hanks". Nothing is looked up
 * that could not beat `bestSoFar`.
 */
export async function descriptionOptions(
  intents: readonly PlayIntent[],
  lookups: Lookups,
  { bestSoFar, avoidIds = [] }: { bestSoFar: number; avoidIds?: readonly string[] },
): Promise<Option[]> {
  const described = intents.filter((intent) => isDescription(intent, lookups));
  const plain = described.find(({ said }) => said.name !== undefined && saysNoMoreThan(said, ['name', 'any', 'kind']));
  const likeliest = [...new Set([...described.slice(0, MAX_DESCRIBED), ...(plain ? [plain] : [])])];
  const worthwhile = likeliest.filter((intent) => bestSoFar < HIGHEST_SCORE || namesIn(intent).length === 0);
  return (await Promise.all(worthwhile.map((intent) => optionsFor(intent, lookups, avoidIds)))).flat();
}

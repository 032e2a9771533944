import { durationMs, type Slots } from '../../language/reading.ts';
import type { Medium } from '../../language/vocabulary.ts';
import { readExclusion } from './exclusions.ts';
import { EXCLUDING, hasAny, mediumAsked, type PlayIntent, saysNoMoreThan, typesOf, yearListOf } from './intent.ts';
import { isUncued, meaningsOf, meaningsOfMoods, NAMES, type NameMeaning, namesIn, SCORE } from './name-meanings.ts';
import { type Lookups, type Option, selected } from './option.ts';
import { type Description, draw } from './picks.ts';

const TERMS = [
  'kind',
  'moods',
  ...EXCLUDING,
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

const ADJUST = {
  indefinite: 0.05,
  /** "Something new" is seldom the film Something New. */
  something: 0.17,
  resume: 0.17,
  decade: 0.1,
  secondMedium: -0.01,
  otherKind: -0.2,
};
/** No description scores more than this, so none is looked up beside a title that does. */
const HIGHEST_SCORE = 1.2;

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
  if (hasAny(said, EXCLUDING) && said.order === 'next') return false;
  // "No jazz" is a refusal, where "no, some jazz" corrects a request.
  if (said.answer === 'no' && !hasAny(said, ['act', 'any', 'kind', 'order', 'other'])) return false;
  // "Watch 2012" names a film, where "watch something from 2012" describes one.
  if (said.year !== undefined && saysNoMoreThan(said, said.kind === 'film' ? ['year', 'kind'] : ['year'])) return false;
  const isCued = hasAny(said, ['moods', 'resume', ...EXCLUDING]) || !isUncued(intent, lookups);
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
  const [exclusion, ...lists] = await Promise.all([
    readExclusion(said, lookups),
    ...names.map(([slot, name]) => meaningsOf(slot, name, intent, lookups)),
    ...(said.moods === undefined ? [] : [meaningsOfMoods(said.moods, lookups)]),
  ]);
  if (hasAny(said, EXCLUDING) && !exclusion) return [];
  const [first = [{ part: {}, score: SCORE.noName }], ...rest] = lists;
  const meanings = rest.reduce((all, list) => all.flatMap((a) => list.flatMap((b) => combined(a, b))), first);
  const isJustTerms = names.length === 0 && said.kind === undefined && !exclusion;
  const bonus =
    (said.any ? (isJustTerms ? ADJUST.something : ADJUST.indefinite) : 0) +
    (said.resume ? ADJUST.resume : 0) +
    (said.decade === undefined ? 0 : ADJUST.decade);
  const isOverheard = isUncued(intent, lookups) && !(said.any && exclusion?.isGenre);
  if (isOverheard && exclusion) return [];
  const terms = { ...termsOf(intent), without: exclusion?.names, avoidIds: avoidIds.length > 0 ? avoidIds : undefined };
  // "Anything but Frozen" is something to watch.
  const implied = lists.length === 0 ? exclusion?.medium : undefined;

  return meanings.flatMap(({ part, score, medium: own }) => {
    const asked = mediumAsked(intent) ?? own ?? (isOverheard ? 'audio' : (lookups.mediumAt(intent) ?? implied));
    if ((own && own !== asked) || (isOverheard && (score < SCORE.artist || asked !== 'audio'))) return [];
    const followsProgress = terms.view === 'resumable' || terms.view === 'next_up';
    const isForEyes =
      part.personId !== undefined ||
      part.studios !== undefined ||
      (terms.view !== undefined && terms.view !== 'favorites') ||
      terms.order === 'newest' ||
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
  const all = intents.filter((intent) => isDescription(intent, lookups));
  // "Not a cartoon" must never come to be read as a name and "a cartoon".
  const excludes = hasAny(all[0]?.said ?? {}, EXCLUDING);
  const described = all.filter(
    ({ said }) => !excludes || said.moods === undefined || said.moods === all[0]?.said.moods,
  );
  const plain = described.find(({ said }) => said.name !== undefined && saysNoMoreThan(said, ['name', 'any', 'kind']));
  const likeliest = [...new Set([...described.slice(0, MAX_DESCRIBED), ...(plain ? [plain] : [])])];
  const worthwhile = likeliest.filter((intent) => bestSoFar < HIGHEST_SCORE || namesIn(intent).length === 0);
  return (await Promise.all(worthwhile.map((intent) => optionsFor(intent, lookups, avoidIds)))).flat();
}

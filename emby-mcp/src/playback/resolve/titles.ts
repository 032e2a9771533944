import type { Item } from '../../emby/item.ts';
import type { ItemType } from '../../emby/item-types.ts';
import { foldText } from '../../language/fold.ts';
import { ENGLISH, type Language } from '../../language/languages.ts';
import { type Reading, yearsOf } from '../../language/reading.ts';
import type { Found } from '../../search/find-titles.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { isReworked, nameKey, titleForms } from '../../search/scoring/title-forms.ts';
import { isAskedForBare } from './bare-names.ts';
import { afterFranchiseName, franchiseOptions } from './franchises.ts';
import { countWords, hasAny, type PlayIntent, saysNoMoreThan, typesOf } from './intent.ts';
import { chooseAmong, pickVersion } from './namesakes.ts';
import { NearTitles } from './near-titles.ts';
import { type Lookups, mediumOf, type Option, WORD_SCORE } from './option.ts';
import { shortNameOptions } from './short-names.ts';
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

const MAX_LOOKUPS = 8;
const MAX_SEEN = 10;

const SCORE = {
  exact: 1,
  confident: 0.8,
  /** The very words of the title, its article included. */
  literal: 0.1,
  /** An artist, actor or year that was said beside it agrees. */
  vouched: 0.17,
  /** Its type was asked for. */
  asked: 0.1,
  /** It only holds what was asked for, as an album holds songs. */
  holder: -0.15,
  /** "A comedy" is seldom the title Comedy. */
  indefinite: -0.25,
  /** Overheard words more often begin with a verb than with a title's own "Watch" or "Play". */
  noVerb: -1.5 * WORD_SCORE,
};
/** What is usually meant by a name that several things share. */
const TYPE_SCORES: Readonly<Record<string, number>> = {
  Movie: 0.1,
  Series: 0.1,
  MusicArtist: 0.05,
  Playlist: 0.05,
  MusicAlbum: -0.05,
  Audio: -0.1,
  Episode: -0.15,
};

/** The readings whose names are worth looking up, likeliest first. */
function worthLookingUp(intents: readonly PlayIntent[], lookups: Lookups): PlayIntent[] {
  const usable = intents.filter(mayBeTitle);
  const likeliest = likeliestTitles(intents);
  const isLikely = (intent: PlayIntent): boolean => likeliest.includes(intent) || intent === usable[1];
  const others = usable.filter((intent) => !isLikely(intent) && lookups.hasTitle(intent.said.name ?? ''));
  const longestFirst = others.sort((a, b) => countWords(b.said.name) - countWords(a.said.name));
  return [...usable.filter(isLikely), ...longestFirst].slice(0, MAX_LOOKUPS);
}

/** The last s of a series runs into the word "season", so that "Friends season two" is heard as "friend season two". */
function withLostS({ name = '', season }: Reading, { hasTitle }: Lookups): string {
  const isSeries = (title: string): boolean => hasTitle(title, ['Series']);
  return season !== undefined && !isSeries(name) && isSeries(`${name}s`) ? `${name}s` : name;
}

function findNamed(intent: PlayIntent, types: readonly ItemType[] | undefined, lookups: Lookups): Promise<Found> {
  const { said, given } = intent;
  const { by, from, director, composer } = said;
  const cast = said.with ?? director ?? given.person;
  const years = given.years?.length === 1 ? ([given.years[0] ?? 0, given.years[0] ?? 0] as const) : yearsOf(said);
  return lookups.find({
    spoken: {
      name: withLostS(said, lookups),
      credit: cast ?? by ?? from ?? composer,
      isCast: (cast ?? by ?? composer) !== undefined,
      years: hasAny(said, ['day']) ? undefined : years,
    },
    artist: given.artist,
    filter: { types },
    scope: scopeOf(intent, types, lookups),
  });
}

/** The matcher knows only English articles, so a title that differs by one of the speaker's is made exact here. */
function despiteArticles(found: Found, { said, given }: PlayIntent, language: Language): Found {
  if (found.exact || language === ENGLISH || hasAny(said, [...CREDITS, 'year', 'decade']) || given.artist) return found;
  const bare = (text = ''): string =>
    foldText(text.replace(/['’]/g, ' ')).replace(/^(\S+) /, (all, first) =>
      language.articles.includes(first) ? '' : all,
    );
  const equals = found.items.filter(({ title, originalTitle }) =>
    [title, originalTitle].map(bare).includes(bare(said.name)),
  );
  const [first] = equals;
  const alike = equals.filter(({ type }) => type === first?.type);
  return first ? { ...found, items: equals, equals: alike, confident: true, exact: true } : found;
}

/** Whether one can ask for some of it. */
const isMany = ({ kind }: Reading, { type }: Item): boolean =>
  type === 'MusicArtist' || type === 'Playlist' || (type === 'Series' && kind === 'episode');

/** Whether the words ask for "a" or "some" where the title is one particular thing. */
function isIndefinite(said: Reading, item: Item): boolean {
  const { article } = Phrase.of(said.name ?? '');
  const addsArticle = /^an?$/.test(article) && article !== Phrase.of(item.title).article;
  return addsArticle || (said.any === true && !isMany(said, item));
}

function scoreOf(intent: PlayIntent, item: Item, isExact: boolean): number {
  const { said, given } = intent;
  const name = Phrase.of(said.name ?? '');
  const title = titleForms(item.title)[0]?.phrase;
  const asked: readonly string[] | undefined = typesOf(intent);
  const isLiteral = isExact && title?.written.join('') === name.written.join('');
  const isAsked =
    asked?.includes(item.type) ||
    (asked?.includes('AudioBook') ?? false) ||
    (isEpisodic(said) && item.type === 'Series');
  return (
    (isExact ? SCORE.exact : SCORE.confident) +
    WORD_SCORE * countWords(said.name) +
    SCORE.literal * Number(isLiteral) +
    SCORE.vouched * Number(hasAny(said, [...CREDITS, 'year']) || (given.artist ?? given.person) !== undefined) +
    (isAsked
      ? SCORE.asked * (given.types ? 2 : Number(item.type !== 'MusicArtist'))
      : (TYPE_SCORES[item.type] ?? 0) + (asked && !isMany(said, item) ? SCORE.holder : 0)) +
    SCORE.indefinite * Number(isIndefinite(said, item))
  );
}

/** Someone who says "play" and a name that a song shares with its album most often means the song. */
function songForAlbum(item: Item, intent: PlayIntent, found: Found): Item {
  const { said } = intent;
  const mayBeSong =
    said.act !== undefined && !typesOf(intent) && !hasAny(said, ['shuffle', 'track', 'chapter', 'resume', 'order']);
  const isTitleTrack = ({ type, title, artists }: Item): boolean =>
    type === 'Audio' && nameKey(title) === nameKey(item.title) && artists[0] === item.artists[0] && !isReworked(title);
  return (item.type === 'MusicAlbum' && mayBeSong && found.items.find(isTitleTrack)) || item;
}

function sureOption(intent: PlayIntent, found: Found, lookups: Lookups): Option[] {
  const { said } = intent;
  const [first] = found.items;
  const version =
    said.version !== undefined || said.order === 'new' || said.order === 'oldest'
      ? pickVersion(said, found)
      : undefined;
  const equals =
    version?.items ??
    (found.confident ? found.equals : [])
      .filter((item) => suits(intent, item))
      .map((item) => songForAlbum(item, intent, found));
  const [item] = equals;
  if (!first || !item || !suits(intent, item)) return [];
  // "Put a timer on" is seldom about the film Timer.
  const isEverydayWord =
    isIndefinite(said, item) && item.type !== 'Series' && !said.kind && Phrase.of(item.title).terms.length === 1;
  return [
    {
      intent,
      score:
        scoreOf(intent, item, found.exact || version !== undefined) +
        SCORE.noVerb * Number(lookups.isOverheard && said.act === undefined) -
        (version?.isSure === false ? 0.3 : 0),
      medium: equals.every((other) => mediumOf(other) === mediumOf(item)) ? mediumOf(item) : undefined,
      resolve: async (users) =>
        version?.isSure === false || isEverydayWord
          ? { status: 'choose', choices: equals, isNear: true }
          : chooseAmong(equals, version?.intent(intent) ?? intent, users, lookups),
    },
  ];
}

/** What the searches for one request have found: the nearest titles, and whether one is exact. */
interface Seen {
  readonly items: Item[];
  hasExact: boolean;
}

async function optionsFor(
  intent: PlayIntent,
  intents: readonly PlayIntent[],
  lookups: Lookups,
  seen: Seen,
): Promise<Option[]> {
  const options: Option[] = [];
  for (const types of typeRounds(intent, lookups)) {
    const found = despiteArticles(await findNamed(intent, types, lookups), intent, lookups.language);
    seen.items.push(...found.items.slice(0, MAX_SEEN));
    const isAsked = isRequest(intent.said, lookups);
    if (!isAsked && !isAskedForBare(intent.said, intent.said.name ?? '', found, lookups)) continue;
    const sure = sureOption(intent, found, lookups);
    options.push(...sure);
    seen.hasExact ||= intent.said.episodeTitle === undefined && sure.some(({ score }) => score >= SCORE.exact);
    if ((isAsked || intent.said.kind) && !isEpisodic(intent.said))
      options.push(...franchiseOptions(intent, found, lookups));
    if (isAsked && mayBeMisheard(intent, intents)) options.push(...shortNameOptions(intent, found));
    if (sure.length > 0) break;
  }
  return options;
}

/** What the request means if its name is a title. */
export async function titleOptions(intents: readonly PlayIntent[], lookups: Lookups): Promise<Option[]> {
  const seen: Seen = { items: [], hasExact: false };
  const looking = worthLookingUp(intents, lookups).map((intent) => optionsFor(intent, intents, lookups, seen));
  const near = new NearTitles(intents, lookups);
  const named = (await Promise.all(looking)).flat();
  const found = seen.hasExact ? named : [...named, ...(await near.offers(seen.items))];
  const plain = intents.find(({ said }) => said.name !== undefined && saysNoMoreThan(said, ['name']));
  const isLost = plain && plain.said.medium !== 'audio' && !lookups.hasTitle(plain.said.name ?? '');
  return isLost && (plain.said.act !== undefined || !lookups.isOverheard)
    ? [...found, ...afterFranchiseName(plain, lookups)]
    : found;
}

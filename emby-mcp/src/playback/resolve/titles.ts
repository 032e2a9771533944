import type { Item } from '../../emby/item.ts';
import type { ItemType } from '../../emby/item-types.ts';
import { foldText } from '../../language/fold.ts';
import { ENGLISH, type Language } from '../../language/languages.ts';
import { type Reading, yearsOf } from '../../language/reading.ts';
import type { Medium } from '../../language/vocabulary.ts';
import type { Found } from '../../search/find-titles.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { titleForms } from '../../search/scoring/title-forms.ts';
import { isAskedForBare } from './bare-names.ts';
import { afterFranchiseName, franchiseOptions } from './franchises.ts';
import { countWords, EPISODE_SLOTS, hasAny, type PlayIntent, saysNoMoreThan, typesOf } from './intent.ts';
import { chooseAmong, pickVersion } from './namesakes.ts';
import { nearOptions } from './near-titles.ts';
import { type Lookups, mediumOf, type Option, WORD_SCORE } from './option.ts';

const CREDITS = ['by', 'with', 'from', 'fromKind', 'director', 'composer'] as const;
const WHICH = [
  'any',
  'order',
  'nth',
  'year',
  'lastYear',
  'decade',
  'version',
  'animated',
  'unwatched',
  'other',
  'similar',
  'moods',
] as const;
/** Each takes more of the words out of the name. The likeliest reading within each is looked up, heard rightly or not. */
const TIERS = [
  ['name'],
  ['name', 'kind', 'season', 'episode', 'chapter', 'track'],
  ['name', 'kind', 'chapter', 'track', ...EPISODE_SLOTS, ...WHICH],
  ['name', 'kind', 'chapter', 'track', ...EPISODE_SLOTS, ...WHICH, ...CREDITS],
] as const;
const MAX_LOOKUPS = 8;
const MARGIN_FOR_OFFERS = 0.6;

const TYPES_OF_MEDIUM: Readonly<Record<Medium, readonly ItemType[]>> = {
  video: ['Movie', 'Series', 'Episode', 'BoxSet', 'Video', 'MusicVideo', 'Playlist'],
  audio: ['Audio', 'MusicAlbum', 'MusicArtist', 'Playlist'],
};
/** People and models name the kind of thing that will be heard: "episode" for a series, "song" for an album. */
export const HOLDERS: Partial<Record<ItemType, readonly ItemType[]>> = {
  Episode: ['Series', 'Season', 'Playlist'],
  Series: ['Season', 'Episode'],
  Audio: ['MusicAlbum', 'MusicArtist', 'Playlist'],
  Movie: ['BoxSet', 'Playlist'],
  Playlist: ['MusicArtist'],
  AudioBook: ['MusicAlbum', 'Audio'],
};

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

const isEpisodic = (said: Reading): boolean =>
  hasAny(said, EPISODE_SLOTS) || (said.kind === 'episode' && hasAny(said, ['order', 'nth', 'any']));

/** The readings whose names are worth looking up, likeliest first. */
function worthLookingUp(intents: readonly PlayIntent[], lookups: Lookups): PlayIntent[] {
  const usable = intents.filter(
    ({ said }) =>
      said.name !== undefined &&
      saysNoMoreThan(said, TIERS[3]) &&
      said.durationIs !== 'longest' &&
      said.durationIs !== 'shortest',
  );
  const likeliest = TIERS.flatMap((slots) => usable.find(({ said }) => saysNoMoreThan(said, slots)) ?? []);
  const isLikely = (intent: PlayIntent): boolean => likeliest.includes(intent) || intent === usable[1];
  const others = usable.filter((intent) => !isLikely(intent) && lookups.hasTitle(intent.said.name ?? ''));
  const longestFirst = others.sort((a, b) => countWords(b.said.name) - countWords(a.said.name));
  return [...usable.filter(isLikely), ...longestFirst].slice(0, MAX_LOOKUPS);
}

function findNamed(intent: PlayIntent, types: readonly ItemType[] | undefined, lookups: Lookups): Promise<Found> {
  const { said, given } = intent;
  const { name = '', by, from, director, composer } = said;
  const cast = said.with ?? director ?? given.person;
  const years = given.years?.length === 1 ? ([given.years[0] ?? 0, given.years[0] ?? 0] as const) : yearsOf(said);
  const isTyped = typesOf(intent) !== undefined && !said.any;
  return lookups.find({
    spoken: {
      name,
      credit: cast ?? by ?? from ?? composer,
      isCast: (cast ?? by ?? composer) !== undefined,
      years: hasAny(said, ['day']) ? undefined : years,
    },
    artist: given.artist,
    filter: { types },
    scope: {
      isAnyType: !isTyped && !isEpisodic(said) && given.artist === undefined,
      isForScreen: types === undefined,
      hasMedium: said.medium !== undefined,
    },
  });
}

/** The types to look among, in turn, until a title is sure. */
function typeRounds(intent: PlayIntent, lookups: Lookups): (readonly ItemType[] | undefined)[] {
  const { said } = intent;
  const asked = typesOf(intent);
  if (isEpisodic(said)) return [['Series']];
  if (asked?.includes('Episode')) return [[...asked, 'Series']];
  if (asked)
    return [asked, ...asked.filter((type) => type === 'Audio' || type === 'Playlist').map((type) => HOLDERS[type])];
  if (said.medium) return [TYPES_OF_MEDIUM[said.medium]];
  // On a speaker, a name shared by a film and a song means the song.
  return lookups.mediumAt(intent) === 'audio' ? [TYPES_OF_MEDIUM.audio, undefined] : [undefined];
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

/** Whether the reading's other words can be about this item, as "season two" cannot be about a song. */
function suits({ said }: PlayIntent, item: Item): boolean {
  const fitsMoods = said.moods === undefined || (said.kind !== undefined && !said.any);
  const isSeries = item.type === 'Series';
  const picksVersion = said.order === 'new' || said.order === 'oldest';
  const takesOrder =
    isSeries ||
    picksVersion ||
    (said.order === 'all' && item.type !== 'Movie') ||
    (said.order !== undefined && ['random', 'best'].includes(said.order) && mediumOf(item) === 'audio');
  return (
    fitsMoods &&
    (said.order === undefined || takesOrder) &&
    (said.nth === undefined || isSeries) &&
    (!said.unwatched || isSeries) &&
    (!said.other || isSeries) &&
    (!picksVersion || item.type !== 'MusicArtist')
  );
}

function sureOption(intent: PlayIntent, found: Found, lookups: Lookups): Option[] {
  const { said } = intent;
  const [first] = found.items;
  const version =
    said.version !== undefined || said.order === 'new' || said.order === 'oldest'
      ? pickVersion(said, found)
      : undefined;
  const equals = version?.items ?? (found.confident ? found.equals : []).filter((item) => suits(intent, item));
  const [item] = equals;
  if (!first || !item || !suits(intent, item)) return [];
  // "Put a timer on" is seldom about the film Timer.
  const isEverydayWord =
    isIndefinite(said, item) && item.type !== 'Series' && !said.kind && Phrase.of(item.title).terms.length === 1;
  return [
    {
      intent,
      score: scoreOf(intent, item, found.exact || version !== undefined) - (version?.isSure === false ? 0.3 : 0),
      medium: equals.every((other) => mediumOf(other) === mediumOf(item)) ? mediumOf(item) : undefined,
      resolve: async (users) =>
        version?.isSure === false || isEverydayWord
          ? { status: 'choose', choices: equals, isNear: true }
          : chooseAmong(equals, version?.intent(intent) ?? intent, users, lookups),
    },
  ];
}

async function optionsFor(intent: PlayIntent, lookups: Lookups, mayOffer: boolean): Promise<Option[]> {
  const options: Option[] = [];
  for (const types of typeRounds(intent, lookups)) {
    const found = despiteArticles(await findNamed(intent, types, lookups), intent, lookups.language);
    const isRequest = !lookups.isOverheard || hasAny(intent.said, ['act', 'season']);
    if (!isRequest && !isAskedForBare(intent.said, intent.said.name ?? '', found, lookups)) continue;
    const sure = sureOption(intent, found, lookups);
    options.push(...sure);
    if ((isRequest || intent.said.kind) && !isEpisodic(intent.said))
      options.push(...franchiseOptions(intent, found, lookups));
    if (isRequest && mayOffer) options.push(...nearOptions(intent, found, (item) => suits(intent, item)));
    if (sure.length > 0) break;
  }
  return options;
}

/** What the request means if its name is a title. */
export async function titleOptions(intents: readonly PlayIntent[], lookups: Lookups): Promise<Option[]> {
  // Words that the grammar accounts for, such as "a documentary", may be a title but are not a misheard one.
  const least = Math.min(...intents.map(({ said }) => said.cost));
  const isAccountedFor = intents.some(({ said }) => said.cost === least && said.name === undefined);
  const mayOffer = ({ said }: PlayIntent): boolean => !isAccountedFor || said.cost - least < MARGIN_FOR_OFFERS;
  const options = worthLookingUp(intents, lookups).map((intent) => optionsFor(intent, lookups, mayOffer(intent)));
  const found = (await Promise.all(options)).flat();
  const plain = intents.find(({ said }) => said.name !== undefined && saysNoMoreThan(said, ['name']));
  const isLost = plain && plain.said.medium !== 'audio' && !lookups.hasTitle(plain.said.name ?? '');
  return isLost && (plain.said.act !== undefined || !lookups.isOverheard)
    ? [...found, ...afterFranchiseName(plain, lookups)]
    : found;
}

import type { Item } from '../../emby/item.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import { foldText } from '../../language/fold.ts';
import { type Franchise, findFranchise, nthFilm } from '../../library/franchises.ts';
import { shuffled } from '../../library/ordering.ts';
import type { Found } from '../../search/find-titles.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { titleForms } from '../../search/scoring/title-forms.ts';
import { type PlaybackUsers, visibleToAll } from '../users.ts';
import { countWords, hasAny, type PlayIntent, saysNoMoreThan } from './intent.ts';
import { chooseAmong } from './namesakes.ts';
import { type Lookups, type Option, type Resolution, selected, WORD_SCORE } from './option.ts';

/** Below a film that has these very words as its title, and above a near miss. Only `namesake` is above that film. */
const SCORE = { placed: 0.95, any: 1, bare: 0.7, afterName: 0.62, namesake: 1.45 };

const MOST_SEQUELS = 12;
const MOST_WORDS = 12;

const play = (item: Item | undefined): Resolution | undefined => item && selected({ kind: 'item', item });

/** The film that is half-watched or, failing that, the one after the furthest that has been watched. */
async function nextFilm({ films }: Franchise, { watcher }: PlaybackUsers): Promise<Item | undefined> {
  const theirs = await visibleItems(
    watcher.emby,
    films.map(({ id }) => id),
  );
  const furthest = theirs.findLastIndex(({ played }) => played);
  return (
    theirs.find(({ positionMs }) => positionMs > 0) ??
    theirs[furthest + 1] ??
    theirs.find(({ played }) => !played) ??
    theirs[0]
  );
}

async function pick(franchise: Franchise, { said }: PlayIntent, users: PlaybackUsers): Promise<Resolution | undefined> {
  const { films, collection } = franchise;
  const { order, nth, any, other } = said;
  if (nth !== undefined) return play(nthFilm(franchise, nth)) ?? { status: 'missing', choices: films.slice(0, 1) };
  if (order === 'oldest') return play(films[0]);
  if (order === 'last' || order === 'latest' || order === 'new') return play(films.at(-1));
  if (order === 'next' || other) return play(await nextFilm(franchise, users));
  const allowed = await visibleToAll(users.others, films);
  if (allowed.length === 0) return undefined;
  if (order === 'all' || said.kind === 'collection' || said.shuffle)
    return selected(collection ? { kind: 'item', item: collection } : { kind: 'items', items: allowed });
  if (any || order === 'random') return play(shuffled(allowed)[0]);
  return collection
    ? play(await nextFilm({ films: allowed }, users))
    : { status: 'choose', choices: allowed, isNear: false };
}

/** Whether the words are "Shrek one" rather than "the first Shrek". */
function isNumberedAfter(name: string, { text, language }: Lookups): boolean {
  const [, after = ''] = ` ${foldText(text)} `.split(` ${foldText(name)} `);
  return language.numbers.asDigits(after.trim().split(' ')).includes('1');
}

/** What the request means if its name is that of several films: "Harry Potter 3", "all the Toy Story films". */
export function franchiseOptions(intent: PlayIntent, found: Found, lookups: Lookups): Option[] {
  const { caller, find } = lookups;
  const { said, given } = intent;
  const isAboutFilms =
    said.medium !== 'audio' &&
    ['film', 'collection'].includes(said.kind ?? 'film') &&
    (given.types?.includes('Movie') ?? true);
  const hasFilms = found.items.some(({ type }) => type === 'Movie' || type === 'BoxSet') || said.kind !== undefined;
  const isUsable =
    saysNoMoreThan(said, ['name', 'kind', 'any', 'order', 'nth', 'other', 'unwatched']) &&
    said.order !== 'best' &&
    said.order !== 'previous';
  if (!isAboutFilms || !hasFilms || !isUsable || given.artist !== undefined) return [];
  const name = said.name ?? '';
  const withOne = `${Phrase.of(name).key}1`;
  const score =
    hasAny(said, ['order', 'nth']) || said.kind === 'collection' ? SCORE.placed : said.any ? SCORE.any : SCORE.bare;
  const resolve: Option['resolve'] = async (users) => {
    const { items, exact, equals } = await find({ spoken: { name }, filter: { types: ['Movie', 'BoxSet'] } });
    // A film on its own is the first of its name, and its sequels are missing.
    const lone = exact && (said.nth ?? Infinity) <= MOST_SEQUELS ? { films: equals } : undefined;
    // "Rogue One" is the start of a title, and not the first Rogue.
    if (said.nth === 1 && items.some(({ title }) => titleForms(title).some(({ phrase }) => phrase.key === withOne)))
      return undefined;
    const franchise = await findFranchise(caller, name, items);
    // With no sequel to tell it from, "the first Omen" may well be a title that the library lacks.
    if (!franchise && lone && said.nth === 1 && !said.kind && !isNumberedAfter(name, lookups)) {
      const choices = await visibleToAll(users.others, equals);
      return choices.length > 0 ? { status: 'choose', choices, isNear: true } : undefined;
    }
    const films = franchise ?? lone;
    return films && pick(films, intent, users);
  };
  return [
    { intent, score: score + WORD_SCORE * countWords(name), medium: 'video', resolve },
    ...besideItsNamesake(intent, found, lookups),
  ];
}

/**
 * "The Lord of the Rings" is a film, and also a collection that does not hold it. Emby is asked what the collection
 * holds only where the titles show a run of films that add a subtitle to the name.
 */
function besideItsNamesake(intent: PlayIntent, { exact, equals, items }: Found, lookups: Lookups): Option[] {
  const [film] = equals;
  if (!exact || film?.type !== 'Movie' || !saysNoMoreThan(intent.said, ['name'])) return [];
  const subtitled = items.filter(({ type, title }) => type === 'Movie' && title.startsWith(`${film.title}: `));
  if (subtitled.length < 2 || !items.some(({ type }) => type === 'BoxSet')) return [];
  const resolve: Option['resolve'] = async (users) => {
    const { collection, films = [] } = (await findFranchise(lookups.caller, film.title, items)) ?? {};
    const isApart = collection && !films.some(({ id }) => equals.some((equal) => equal.id === id));
    return isApart ? chooseAmong([...equals, collection], intent, users, lookups) : undefined;
  };
  return [{ intent, score: SCORE.namesake, medium: 'video', resolve }];
}

/** "Star Wars: A New Hope" and "James Bond Skyfall" offer a film whose own title leaves out its franchise. */
export function afterFranchiseName(intent: PlayIntent, { hasTitle, find }: Lookups): Option[] {
  const words = (intent.said.name ?? '').split(/\s+/);
  if (words.length > MOST_WORDS) return [];
  const isFranchise = (name: string): boolean =>
    hasTitle(`${name} Collection`, ['BoxSet']) || (countWords(name) > 1 && hasTitle(name, ['BoxSet', 'Movie']));
  const nameEnd = words.findIndex((_, at) => at > 0 && isFranchise(words.slice(0, at).join(' ')));
  const name = words
    .map((_, at) => words.slice(at).join(' '))
    .find((ending, at) => nameEnd > 0 && at >= nameEnd && /\p{L}{4}/u.test(ending) && hasTitle(ending, ['Movie']));
  if (name === undefined) return [];
  const resolve: Option['resolve'] = async ({ others }) => {
    const { confident, equals } = await find({ spoken: { name }, filter: { types: ['Movie'] } });
    const choices = await visibleToAll(others, confident ? equals : []);
    return choices.length > 0 ? { status: 'choose', choices, isNear: true } : undefined;
  };
  return [{ intent, score: SCORE.afterName, medium: 'video', resolve }];
}

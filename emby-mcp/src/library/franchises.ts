import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { visibleItems } from '../emby/item-queries.ts';
import { firstOfEach } from '../runtime/lists.ts';
import { isNumber, Phrase } from '../search/scoring/phrase.ts';
import { findRun } from '../search/scoring/title-fit.ts';
import { isEdition, titleForms } from '../search/scoring/title-forms.ts';
import { byRelease, contentsOf } from './contents.ts';
import { withoutCopies } from './lookup.ts';

/** A collection's name may add this many words to what people say: "Bond" for the James Bond Collection. */
const MAX_WORDS_ADDED = 2;
const MAX_MEMBERS = 40;

export interface Franchise {
  readonly collection?: Item;
  /** Oldest first. */
  readonly films: readonly Item[];
}

/** The number that a film's title gives it, as in "Toy Story 3" and "Star Wars: Episode V". */
export function ownNumber({ title }: Item): number | undefined {
  const number = Phrase.of(title)
    .terms.slice(1)
    .find((term) => isNumber(term) && term.length <= 2);
  return number === undefined ? undefined : Number(number);
}

/** The film that is the `nth`: the one so numbered or, unless the titles' own numbers show a gap, the one in that place. */
export function nthFilm({ films: all }: Franchise, nth: number): Item | undefined {
  // A remake is no sequel.
  const films = firstOfEach(all, ({ title }) => Phrase.of(title).key);
  const numbered = films.filter((film) => ownNumber(film) === nth);
  // "Part 2" of a late instalment is not the second film.
  const isInPlace = (film: Item, at: number): boolean => (ownNumber(film) ?? 0) <= at + 1;
  const own =
    numbered.find((film) => films.indexOf(film) <= nth - 1) ?? (films.every(isInPlace) ? undefined : numbered[0]);
  const placed = films[nth - 1];
  const fitsPlace = placed && films.slice(0, nth).every(isInPlace) && !(nth === 1 && ownNumber(placed));
  return own ?? (fitsPlace ? placed : undefined);
}

/** The films that go by one name, out of `candidates`, whose titles hold it: a collection's, or else a run of sequels. */
export async function findFranchise(
  viewer: Viewer,
  name: string,
  candidates: readonly Item[],
): Promise<Franchise | undefined> {
  const said = Phrase.of(name);
  const holders = candidates.flatMap((item) => {
    const title = Phrase.of(item.title);
    const run = findRun(said, title);
    return run ? [{ item, run, added: title.terms.length - (run.end - run.start) }] : [];
  });
  const [collection] = holders
    .filter(({ item, added }) => item.type === 'BoxSet' && added <= MAX_WORDS_ADDED)
    .sort((a, b) => a.added - b.added);
  if (collection) {
    const films = (await contentsOf(viewer, collection.item)).filter(({ type }) => type === 'Movie');
    if (films.length > 0) return { collection: collection.item, films };
  }
  const leading = holders.filter(({ item, run }) => item.type === 'Movie' && run.start === 0 && !isEdition(item.title));
  if (leading.length < 2) return undefined;
  const ids = leading.slice(0, MAX_MEMBERS).map(({ item }) => item.id);
  const films = related(said, await visibleItems(viewer.emby, ids, { fields: ['people', 'history'] }));
  return films.length > 1 ? { films: withoutCopies(films.sort(byRelease)) } : undefined;
}

/** Many films begin with a common word. Those of one franchise also show it by a subtitle, a number or their cast. */
function related(said: Phrase, films: readonly Item[]): Item[] {
  // The Heat is no sequel to Heat.
  const bearers = films.map(({ title }) => Phrase.of(title)).filter(({ key }) => key === said.key);
  const plain = bearers.some(({ article }) => article === said.article) ? [said] : bearers;
  const isSameName = ({ key, article }: Phrase): boolean =>
    key === said.key && (plain.length === 0 || plain.some((name) => name.article === article));
  const isMarked = (film: Item): boolean =>
    titleForms(film.title).some(({ phrase }) => isSameName(phrase)) ||
    isNumber(Phrase.of(film.title).terms[said.terms.length] ?? '');
  const sharesPeople = (a: Item, b: Item): boolean =>
    a !== b && a.people.some(({ name }) => b.people.some((person) => person.name === name));
  const marked = films.filter(isMarked);
  const isLongName = said.terms.length > 1;
  return films.filter(
    (film) =>
      marked.includes(film) ||
      (isLongName && film.people.length === 0) ||
      (isLongName ? films : marked).some((other) => sharesPeople(film, other)),
  );
}

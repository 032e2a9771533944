import type { Viewer } from '../access/caller.ts';
import { emptyIfUnsupported } from '../emby/failures.ts';
import type { Item } from '../emby/item.ts';
import { listLibraries, listNames } from '../emby/lists.ts';
import { foldText } from '../language/fold.ts';
import { startEarly } from '../runtime/deadline.ts';
import { Failure } from '../runtime/failure.ts';
import { matchName } from '../search/scoring/names.ts';

const MAX_PEOPLE = 2000;
const NAME_STEM_LENGTH = 3;

/** Everyday words for Emby's kinds of library. */
const LIBRARY_KINDS: Readonly<Record<string, readonly string[]>> = {
  movies: ['movies', 'films'],
  tvshows: ['tv shows', 'series'],
  music: ['music', 'songs'],
};

export async function findLibrary({ emby }: Viewer, nameOrId: string): Promise<Item> {
  const libraries = await listLibraries(emby);
  const byId = libraries.find(({ id }) => id === nameOrId);
  if (byId) return byId;
  const byName = matchName(nameOrId, libraries, ({ title }) => [title]);
  const { confident, tied, matches } =
    byName.confident || byName.tied
      ? byName
      : matchName(nameOrId, libraries, ({ collectionType = '' }) => LIBRARY_KINDS[collectionType] ?? []);
  if (confident && matches[0] && matches.length === 1) return matches[0];
  const listed = libraries.map(({ id, title }) => `${title} (id ${id})`).join(', ');
  throw confident || tied
    ? new Failure('ambiguous', `"${nameOrId}" fits several libraries. Libraries: ${listed}.`)
    : new Failure('not_found', `No library is called "${nameOrId}". Libraries: ${listed}.`);
}

export async function listGenres({ emby }: Viewer, parentId?: string): Promise<string[]> {
  const lists = await Promise.all([
    listNames(emby, 'genres', { parentId }),
    listNames(emby, 'musicGenres', { parentId }).catch(emptyIfUnsupported),
  ]);
  return [...new Set(lists.flat().map(({ title }) => title))].sort((a, b) => a.localeCompare(b));
}

/** What a spoken name stands for in Emby or, when it stands for nothing, the nearest names. */
export type Named<T> =
  { readonly found: T; readonly exact: boolean } | { readonly found?: undefined; readonly nearest: readonly string[] };

/** Emby's spellings of one genre, or of each in a comma-separated list. */
export async function findGenres(viewer: Viewer, spoken: string): Promise<Named<string[]>> {
  return matchGenres(await listGenres(viewer), spoken);
}

export function matchGenres(genres: readonly string[], spoken: string): Named<string[]> {
  const whole = matchName(spoken, genres, (genre) => [genre]);
  const parts = whole.exact ? [whole] : spoken.split(/[,|]/).map((part) => matchName(part, genres, (genre) => [genre]));
  const found = parts.flatMap(({ confident, tied, matches }) => (confident || tied ? matches : []));
  return found.length > 0 ? { found, exact: whole.exact } : { nearest: whole.matches };
}

export async function findPerson({ emby }: Viewer, spoken: string): Promise<Named<Item>> {
  const words = foldText(spoken).split(' ');
  const stems = words.map((word) => word.slice(0, NAME_STEM_LENGTH)).join(' ');
  let nearest: readonly Item[] = [];
  // Emby matches word prefixes only, so a name misheard in every word is looked for by how its words begin.
  const terms = [...new Set([spoken, stems].filter(Boolean))];
  const searches = terms.map((searchTerm) => startEarly(listNames(emby, 'people', { searchTerm, limit: MAX_PEOPLE })));
  for (const search of searches) {
    const people = await search;
    const { confident, tied, exact, matches } = matchName(spoken, people, ({ title }) => [title]);
    if (confident && matches[0]) return { found: matches[0], exact };
    nearest = matches;
    if (tied) break;
  }
  return { nearest: nearest.slice(0, 5).map(({ title }) => title) };
}

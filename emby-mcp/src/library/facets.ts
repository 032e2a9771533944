import type { Viewer } from '../access/caller.ts';
import { emptyIfUnsupported } from '../emby/failures.ts';
import type { Item } from '../emby/item.ts';
import { listNames } from '../emby/lists.ts';
import { foldText } from '../language/fold.ts';
import { matchName } from '../search/scoring/names.ts';
import { findPerson, listGenres, matchGenres } from './names.ts';

const MAX_NAMES = 500;

/** What a spoken name stands for in the library. */
export interface Facet<T> {
  readonly found: T;
  readonly exact: boolean;
}

/** Looks up the genres, tags, studios and people that one request may name, each only once. */
export class Facets {
  #genres?: Promise<string[]>;
  readonly #people = new Map<string, Promise<Facet<Item> | undefined>>();

  constructor(private readonly viewer: Viewer) {}

  async genres(spoken: string): Promise<Facet<string[]> | undefined> {
    const named = matchGenres(await this.allGenres(), spoken);
    return named.found && { found: named.found, exact: named.exact };
  }

  /** The library's genres that hold one of the names as whole words: "Action & Adventure" holds "Action". */
  async genresHolding(names: readonly string[]): Promise<string[]> {
    const wanted = names.map((name) => ` ${foldText(name)} `);
    return (await this.allGenres()).filter((genre) => wanted.some((name) => ` ${foldText(genre)} `.includes(name)));
  }

  /** There can be thousands of these, so Emby is asked only for those that share a word. */
  async named(kind: 'tags' | 'studios', spoken: string): Promise<Facet<string[]> | undefined> {
    const query = { searchTerm: spoken, limit: MAX_NAMES };
    const listed = await listNames(this.viewer.emby, kind, query).catch(emptyIfUnsupported);
    const { confident, tied, exact, matches } = matchName(spoken, listed, ({ title }) => [title]);
    return confident || tied ? { found: matches.map(({ title }) => title), exact } : undefined;
  }

  person(spoken: string): Promise<Facet<Item> | undefined> {
    const known =
      this.#people.get(spoken) ??
      findPerson(this.viewer, spoken).then((named) => named.found && { found: named.found, exact: named.exact });
    this.#people.set(spoken, known);
    return known;
  }

  private allGenres(): Promise<string[]> {
    this.#genres ??= listGenres(this.viewer);
    return this.#genres;
  }
}

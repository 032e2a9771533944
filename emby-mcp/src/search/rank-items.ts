import type { Item } from '../emby/item.ts';
import { matchName, type NameMatch } from './scoring/names.ts';
import { rankTitles, type SearchScope, type Titled } from './scoring/rank.ts';
import { type Spoken, textOf } from './scoring/readings.ts';

export interface RankedItems {
  /** Best first, without the weak ones. */
  readonly items: Item[];
  /** The first item is the title asked for. */
  readonly confident: boolean;
  /** Confident, and the words are the first item's whole title. */
  readonly exact: boolean;
  /** The items, the first included, that nothing tells apart. */
  readonly equals: Item[];
}

export const NOTHING_RANKED: RankedItems = { items: [], confident: false, exact: false, equals: [] };

const JOINERS = ['and', 'feat', 'featuring', 'with'];

const creditsOf = ({ artists, albumArtist, people }: Item): string[] => [
  ...new Set([...artists, ...(albumArtist ? [albumArtist] : []), ...people.map((person) => person.name)]),
];

export function asTitled(item: Item, isImpersonal = true): Titled & { item: Item } {
  const { title, originalTitle, year, type } = item;
  const favoured = !isImpersonal && (item.favorite === true || item.positionMs > 0);
  const parent = item.seriesName ?? item.album;
  return { item, title, originalTitle, year, type, favoured, parent, credits: creditsOf(item) };
}

function rankAs(spoken: Spoken, items: readonly Item[], isImpersonal: boolean, scope: SearchScope): RankedItems {
  const { matches, confident, equals } = rankTitles(
    spoken,
    items.map((item) => asTitled(item, isImpersonal)),
    scope,
  );
  return {
    items: matches.map(({ candidate }) => candidate.item),
    confident,
    exact: confident && matches[0]?.exact === true,
    equals: equals.map(({ item }) => item),
  };
}

/** A song's artists are also named together, either way round. */
function jointNames({ artists }: Item): string[] {
  if (artists.length < 2) return [];
  return [artists, artists.toReversed()].flatMap((names) => JOINERS.map((word) => names.join(` ${word} `)));
}

const namesOf = (item: Item): string[] =>
  item.type === 'MusicArtist' ? [item.title] : [...creditsOf(item), ...jointNames(item)];

/** Ranks Emby's rows against the words. With an `artist`, only that artist's or cast member's items count. */
export function itemRanker(
  spoken: Spoken,
  artist: string | undefined,
  scope: SearchScope,
  isImpersonal = false,
): (items: readonly Item[]) => RankedItems {
  const rank = (words: Spoken, items: readonly Item[]): RankedItems => rankAs(words, items, isImpersonal, scope);
  if (!artist) return (items) => rank(spoken, items);
  const matches = new Map<string, NameMatch<string>>();
  const matchOf = (name: string): NameMatch<string> => {
    const match = matches.get(name) ?? matchName(artist, [name], (only) => [only]);
    matches.set(name, match);
    return match;
  };
  return (items) => {
    const by = (test: (match: NameMatch<string>) => boolean): Item[] =>
      items.filter((item) => namesOf(item).some((name) => test(matchOf(name))));
    // "Queen" means Queen if they have the song, and only otherwise a longer name that holds the word.
    const byThatName = rank(
      spoken,
      by((match) => match.exact),
    );
    if (byThatName.confident) return byThatName;
    const byLikeNames = rank(
      spoken,
      by((match) => match.confident),
    );
    if (byLikeNames.confident) return byLikeNames;
    // A name too badly heard to stand alone may still do beside the right title.
    const byNearNames = by((match) => match.matches.length > 0);
    const together = rank({ name: textOf(spoken), credit: artist }, byNearNames);
    if (together.confident) return together;
    // The title may be that same name, spelt better.
    const themselves = rank(
      spoken,
      byNearNames.filter(({ type }) => type === 'MusicArtist'),
    );
    return themselves.exact ? themselves : byLikeNames;
  };
}

import type { Item } from '../../emby/item.ts';
import { matchName } from '../../matching/names.ts';
import { rankTitles, type Titled } from '../../matching/rank.ts';

export interface RankedItems {
  readonly items: Item[];
  readonly confident: boolean;
  /** Confident, and the words are the first item's whole title. */
  readonly exact: boolean;
  readonly equals: Item[];
}

const creditsOf = ({ artists, albumArtist, people }: Item): string[] => [
  ...new Set([...artists, ...(albumArtist ? [albumArtist] : []), ...people.map((person) => person.name)]),
];

function asTitled(item: Item): Titled & { item: Item } {
  const { title, originalTitle, year, type } = item;
  const favoured = item.favorite === true || item.positionMs > 0;
  const parent = item.seriesName ?? item.album;
  return { item, title, originalTitle, year, type, favoured, parent, credits: creditsOf(item) };
}

function rank(spoken: string, items: readonly Item[]): RankedItems {
  const { matches, confident, equals } = rankTitles(spoken, items.map(asTitled));
  return {
    items: matches.map(({ candidate }) => candidate.item),
    confident,
    exact: confident && matches[0]?.exact === true,
    equals: equals.map(({ item }) => item),
  };
}

/** Ranks Emby's rows against the words. With an `artist`, only that artist's or cast member's items count. */
export function rankItems(spoken: string, artist: string | undefined, items: readonly Item[]): RankedItems {
  if (!artist) return rank(spoken, items);
  const namesOf = (item: Item): string[] => (item.type === 'MusicArtist' ? [item.title] : creditsOf(item));
  const names = [...new Set(items.flatMap(namesOf))];
  const matches = new Map(names.map((name) => [name, matchName(artist, [name], (only) => [only])]));
  const rankThose = (grade: 'exact' | 'confident'): RankedItems =>
    rank(
      spoken,
      items.filter((item) => namesOf(item).some((name) => matches.get(name)?.[grade])),
    );
  // "Queen" means Queen if they have the song, and only otherwise Queen Latifah.
  const byThatName = rankThose('exact');
  return byThatName.confident ? byThatName : rankThose('confident');
}

import type { Item } from '../../emby/item.ts';
import type { Slots } from '../../language/reading.ts';
import { readList } from '../../language/values.ts';
import { type Medium, moodOf } from '../../language/vocabulary.ts';
import { Phrase } from '../../search/scoring/phrase.ts';
import { findRun } from '../../search/scoring/title-fit.ts';
import { countWords } from './intent.ts';
import { type Lookups, mediumOf } from './option.ts';

const MAX_EXCLUDED = 4;
const NAMED_BY_A_WORD = ['Movie', 'Series', 'BoxSet', 'MusicArtist'];

/** What "not scary" or "except Frozen" leaves out, by the library's names for it. */
export interface Exclusion {
  readonly names: readonly string[];
  readonly medium?: Medium;
  readonly isGenre?: boolean;
}

async function readOne(name: string, { facets, find }: Lookups): Promise<Exclusion | undefined> {
  const [genres, person, { items, confident, equals }] = await Promise.all([
    facets.genres(name),
    facets.person(name),
    find({ spoken: { name }, filter: {} }),
  ]);
  if (genres) return { names: genres.found, isGenre: true };
  // Nearly any word is in some song's title, and "music without words" is not about that song.
  const isLong = countWords(name) > 1;
  const counts = ({ type }: Item): boolean => isLong || NAMED_BY_A_WORD.includes(type);
  const titled = confident ? equals.find(counts) : undefined;
  const leading = items.find((item) => isLong && findRun(Phrase.of(name), Phrase.of(item.title))?.start === 0);
  const names = [leading && name, titled?.title, isLong || person?.exact ? person?.found.title : undefined].filter(
    (each) => each !== undefined,
  );
  const item = titled ?? leading;
  return names.length > 0 ? { names, medium: item && mediumOf(item) } : undefined;
}

/** `undefined` if any of it means nothing in this library, as "no swearing" does: it could then not be left out. */
export async function readExclusion({ without, notMoods }: Slots, lookups: Lookups): Promise<Exclusion | undefined> {
  const { language } = lookups;
  const listed = readList(without ?? '', language).flatMap((part) => readList(part, language, 'disjunction'));
  const isOneName = without !== undefined && (listed.length > MAX_EXCLUDED || lookups.hasTitle(without));
  const parts = [
    ...(notMoods?.split(' ').map((key) => ({ ...moodOf(key), isGenre: true })) ?? []),
    ...(await Promise.all((isOneName ? [without] : listed).map((name) => readOne(name, lookups)))),
  ];
  return parts.length > 0 && parts.every((part) => part !== undefined)
    ? {
        names: parts.flatMap(({ names }) => names),
        medium: parts.find(({ medium }) => medium)?.medium,
        isGenre: parts.some(({ isGenre }) => isGenre),
      }
    : undefined;
}

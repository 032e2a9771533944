import type { Item } from '../emby/item.ts';
import { type Reading, saysOnly, yearsOf } from '../language/reading.ts';
import { KIND_TYPES, roomSynonyms } from '../language/vocabulary.ts';
import { matchName } from '../search/scoring/names.ts';

const PICKING = ['act', 'answer', 'not', 'this', 'medium', 'discarded', 'nth', 'order', 'name', 'room'] as const;
const OF_TITLES = [...PICKING, 'year', 'decade', 'kind', 'by', 'from'] as const;

function named<T>(
  options: readonly T[],
  name: string | undefined,
  namesOf: (option: T) => readonly string[],
): readonly T[] {
  if (name === undefined) return options;
  const { confident, tied, matches } = matchName(name, options, namesOf);
  return confident || tied ? matches : [];
}

/** The one at the place that was said. "Yes" picks the only one, and is no answer where there are several. */
function atPlace<T>(options: readonly T[], { nth, order }: Reading): readonly T[] {
  return nth !== undefined
    ? options.slice(nth - 1, nth)
    : order === 'last'
      ? options.slice(-1)
      : order === undefined
        ? options
        : [];
}

function narrowTitles(choices: readonly Item[], said: Reading): readonly Item[] {
  const { name, by, from, kind, order, nth } = said;
  const years = yearsOf(said);
  const namesOf = ({ title, artists, album, seriesName }: Item): string[] =>
    [title, ...artists, album ?? '', seriesName ?? ''].filter(Boolean);
  const fitting = named(named(choices, name, namesOf), by ?? from, namesOf).filter(
    ({ type, year = 0 }) => (!kind || KIND_TYPES[kind] === type) && (!years || (year >= years[0] && year <= years[1])),
  );
  // "Twenty-one" is a year where there are not that many choices.
  if (nth !== undefined && nth > choices.length) return fitting.filter(({ year = 0 }) => year % 100 === nth);
  const byAge = fitting.toSorted((a, b) => (a.year ?? 0) - (b.year ?? 0));
  if (order === 'oldest') return byAge.slice(0, 1);
  if (order === 'new' || order === 'latest') return byAge.slice(-1);
  return name !== undefined && nth !== undefined ? [] : atPlace(fitting, said);
}

/** What a sentence makes of a question: one choice, a "no", or a "yes" to several. `undefined` if it is no answer. */
export type Picked<T> = { readonly choice: T; readonly room?: string } | 'declined' | 'undecided' | undefined;

function pick<T>(
  choices: readonly T[],
  readings: readonly Reading[],
  slots: Parameters<typeof saysOnly>[1],
  narrow: (said: Reading) => readonly T[],
): Picked<T> {
  const answers = readings.filter((said) => (said.act ?? 'play') === 'play' && saysOnly(said, slots));
  for (const said of answers) {
    const isBare = saysOnly(said, ['act', 'answer', 'not', 'this', 'medium']);
    if (isBare && (said.answer === 'no' || said.not)) return 'declined';
    if (isBare && said.answer === undefined && !said.this) continue;
    const meant = narrow(said);
    if (said.not && meant.length === 0) continue;
    const [choice, another] = said.not ? choices.filter((each) => !meant.includes(each)) : meant;
    if (said.not) return choice === undefined ? 'declined' : another === undefined ? { choice } : 'undecided';
    if (choice !== undefined && another === undefined) return { choice, room: said.room };
    if (isBare) return 'undecided';
  }
  return undefined;
}

export function pickTitle(choices: readonly Item[], readings: readonly Reading[]): Picked<Item> {
  const isRoomAlone = (said: Reading): boolean => said.room !== undefined && saysOnly(said, ['room']);
  return pick(
    choices,
    readings.filter((said) => !isRoomAlone(said)),
    OF_TITLES,
    (said) => narrowTitles(choices, said),
  );
}

export function pickPlayer<T extends { readonly player: string }>(
  choices: readonly T[],
  readings: readonly Reading[],
): Picked<T> {
  return pick(choices, readings, PICKING, (said) => {
    const name = said.room ?? said.name;
    // With a verb, or beside a room, a name is a new title.
    if (said.name !== undefined && (said.room ?? said.act) !== undefined) return [];
    const byName = (name === undefined ? [name] : [name, ...roomSynonyms(name)]).map((each) =>
      named(choices, each, ({ player }) => [player]),
    );
    return atPlace(byName.find(({ length }) => length > 0) ?? [], said);
  });
}

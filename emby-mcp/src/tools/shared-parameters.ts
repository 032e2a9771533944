import { ITEM_TYPES, type ItemType } from '../emby/item-types.ts';
import { findLanguage, LANGUAGES, type Language } from '../language/languages.ts';
import { readValue, readYears } from '../language/values.ts';
import { KIND_TYPES } from '../language/vocabulary.ts';
import type { View } from '../library/views.ts';
import { choice, integer, list, lookUpIn, type Parameter, parsed, text, type Vocabulary } from './parameters.ts';

const TYPE_NAMES = [...ITEM_TYPES, 'AudioBook'] as const;
const lookUpName = lookUpIn(
  Object.fromEntries(TYPE_NAMES.map((type) => [type, []])) as unknown as Vocabulary<ItemType>,
);

/** Emby's own name for a type, or an everyday word for it. */
function lookUpType(word: string): ItemType | undefined {
  const { kind, medium } = readValue(word.replaceAll('_', ' '), ['kind', 'medium', 'any']) ?? {};
  return lookUpName(word) ?? (kind ? KIND_TYPES[kind] : medium === 'audio' ? 'Audio' : undefined);
}

function readTypes(words: readonly string[]): ItemType[] | undefined {
  const types = words.map(lookUpType);
  if (!types.every((type) => type !== undefined)) return undefined;
  // To Emby a Video is a home video; to everyone else it is anything to watch.
  return [
    ...new Set(
      types.flatMap((type): ItemType[] =>
        type === 'Video' ? ['Movie', 'Series', 'Episode', 'MusicVideo', type] : [type],
      ),
    ),
  ];
}

export function itemTypes(description?: string): Parameter<ItemType[] | undefined> {
  const given = list(description);
  const named = {
    ...given,
    reader: given.reader.transform((words) => (words?.some((word) => /^(all|any)$/i.test(word)) ? undefined : words)),
  };
  return parsed(named, `from ${TYPE_NAMES.join(', ')}`, readTypes);
}

export function language(description?: string): Parameter<Language | undefined> {
  return parsed(text(description), `one of ${LANGUAGES.map(({ code }) => code).join(', ')}`, findLanguage);
}

export function years(description?: string): Parameter<number[] | undefined> {
  return parsed(list(description), 'years such as 1994,1996 or 1990-1999', (given) => readYears(given.join(',')));
}

const VIEW_WORDS: Vocabulary<View> = {
  unwatched: ['unplayed', 'unseen'],
  watched: ['played', 'seen'],
  history: ['recently played', 'recently watched'],
  favorites: ['favourites', 'liked'],
  resumable: ['resume', 'continue', 'continue watching', 'in progress'],
  next_up: ['up next', 'next'],
  recently_added: ['latest', 'new', 'recent'],
};

export function view(description?: string): Parameter<View | undefined> {
  return choice(VIEW_WORDS, description);
}

/** Models send 0 for a number that they do not mean to give. */
export function count(maximum: number, description?: string): Parameter<number | undefined> {
  const parameter = integer(0, maximum, description);
  return { ...parameter, reader: parameter.reader.transform((value) => value || undefined) };
}

/** An optional id, for which models make up a stand-in when they have none. */
export function id(description?: string): Parameter<string | undefined> {
  const parameter = text(description);
  return {
    ...parameter,
    reader: parameter.reader.transform((value = '') => (/^(0|null|none|undefined)$/i.test(value) ? undefined : value)),
  };
}

import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse as parseYaml } from 'yaml';
import * as z from 'zod';
import { DATA, LANGUAGE_CODES } from './folders.ts';
import { Grammar, phrasesSchema } from './grammar.ts';
import { NumberReader, numberWordsSchema } from './numbers.ts';
import { KINDS } from './reading.ts';
import { slotReaders } from './slot-readers.ts';
import { expandTemplate } from './template.ts';

const names = z.string().transform((list) => list.split(',').map((name) => name.trim()));

/** A language's `genres.yaml`. The English one explains it. */
const genresSchema = z.record(
  z.string().regex(/^\w+$/),
  z.strictObject({
    said: z.string(),
    names: names.default([]),
    near: names.default([]),
    medium: z.enum(['video', 'audio']).optional(),
    kind: z.enum(KINDS).optional(),
  }),
);

export type Genres = z.output<typeof genresSchema>;

/** A language's `misheard.yaml`. The English one explains it. */
const misheardSchema = z.strictObject({
  verbs: z.array(z.string()),
  before: z.array(z.string()),
  after: z.array(z.string()),
  by: z.string(),
  episode: z.string(),
});

/** What we know of a language. Each part is read when it is first needed, since a household speaks one or two. */
export class Language {
  #numbers?: NumberReader;
  #genres?: Genres;
  #grammar?: Grammar;
  #phrases?: z.output<typeof phrasesSchema>;
  #rooms?: Readonly<Record<string, string[]>>;
  #programmes?: Readonly<Record<string, string[]>>;
  #misheard?: z.output<typeof misheardSchema>;
  #messages?: Readonly<Record<string, string>>;

  constructor(readonly code: string) {}

  get numbers(): NumberReader {
    this.#numbers ??= new NumberReader(this.read('numbers', numberWordsSchema));
    return this.#numbers;
  }

  get genres(): Genres {
    this.#genres ??= this.read('genres', genresSchema);
    return this.#genres;
  }

  private get phrases(): z.output<typeof phrasesSchema> {
    this.#phrases ??= this.read('phrases', phrasesSchema);
    return this.#phrases;
  }

  get grammar(): Grammar {
    if (!this.#grammar) {
      const { rules, phrases } = this.phrases;
      const genre = Object.entries(this.genres).map(([key, { said }]) => {
        const kind = ENGLISH.genres[key]?.kind;
        return `(${said}){moods=${key}}${kind ? `{kind=${kind}}` : ''}`;
      });
      this.#grammar = new Grammar({ rules: { ...rules, genre }, phrases }, slotReaders(this.code, this.numbers));
    }
    return this.#grammar;
  }

  /** The words that people add to a title, or leave out of it, at will. */
  get articles(): readonly string[] {
    return this.phrases.rules.article?.flatMap(expandTemplate) ?? [];
  }

  /** The everyday names of each kind of room. */
  get rooms(): Readonly<Record<string, string[]>> {
    this.#rooms ??= this.read('rooms', z.record(z.string(), names));
    return this.#rooms;
  }

  /** The words for kinds of TV programme. */
  get programmes(): Readonly<Record<string, string[]>> {
    this.#programmes ??= this.read('programmes', z.record(z.string(), names));
    return this.#programmes;
  }

  /** The words that speech recognition runs into a title. */
  get misheard(): z.output<typeof misheardSchema> {
    this.#misheard ??= this.read('misheard', misheardSchema);
    return this.#misheard;
  }

  /** What we say, from every file in the language's `messages` folder. */
  get messages(): Readonly<Record<string, string>> {
    this.#messages ??= Object.fromEntries(
      readdirSync(new URL(`${this.code}/messages/`, DATA)).flatMap((file) =>
        Object.entries(this.read(`messages/${basename(file, '.yaml')}`, z.record(z.string(), z.string()))),
      ),
    );
    return this.#messages;
  }

  /** One of the language's files, by its name without `.yaml`. */
  read<T>(file: string, schema: z.ZodType<T>): T {
    return schema.parse(parseYaml(readFileSync(new URL(`${this.code}/${file}.yaml`, DATA), 'utf8')));
  }
}

export const ENGLISH = new Language('en');

export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  ...LANGUAGE_CODES.filter((code) => code !== ENGLISH.code).map((code) => new Language(code)),
];

/** The language of a tag such as `de`, `en-GB` or `nl_BE`. */
export function findLanguage(tag: string): Language | undefined {
  const [primary] = tag.trim().toLowerCase().split(/[-_]/);
  return LANGUAGES.find(({ code }) => code === primary);
}

import * as z from 'zod';
import { Failure } from '../runtime/failure.ts';

const MAX_TEXT_BYTES = 512;
const MAX_DESCRIPTION_BYTES = 8192;
const MAX_LIST_LENGTH = 1000;

/** Flat and bounded: one construct that Home Assistant cannot convert takes every tool down with it. */
export type PublishedSchema = { readonly description?: string } & (
  | { readonly type: 'string' | 'boolean' }
  | { readonly type: 'integer'; readonly minimum: number; readonly maximum: number }
);

/** An argument as it is published, and the more forgiving way in which it is read. */
export interface Parameter<T> {
  readonly published: PublishedSchema;
  /** Its error messages complete "<name> must be …". */
  readonly reader: z.ZodType<T>;
  readonly isRequired: boolean;
}

export type Parameters = Readonly<Record<string, Parameter<unknown>>>;

export type Arguments<P extends Parameters> = {
  readonly [Name in keyof P]: P[Name] extends Parameter<infer T> ? T : never;
};

type Optional<T> = Parameter<T | undefined>;

function optional<T>(published: PublishedSchema, reader: z.ZodType<T>): Optional<T> {
  return { published, reader, isRequired: false };
}

export function required<T>(parameter: Optional<T>): Parameter<T> {
  return { ...parameter, isRequired: true } as Parameter<T>;
}

function boundedText(maxBytes: number): z.ZodType<string> {
  return z
    .union([z.string(), z.number(), z.boolean()], 'text')
    .transform((value) => String(value).trim())
    .refine((value) => Buffer.byteLength(value) <= maxBytes, `at most ${maxBytes} bytes`);
}

const shortText = boundedText(MAX_TEXT_BYTES);

export function text(description?: string): Optional<string> {
  return optional({ type: 'string', description }, shortText);
}

export function longText(description?: string): Optional<string> {
  return optional({ type: 'string', description }, boundedText(MAX_DESCRIPTION_BYTES));
}

export function flag(description?: string): Optional<boolean> {
  const written = z
    .union([z.string(), z.number()])
    .transform((value) => String(value).trim())
    .pipe(z.stringbool());
  return optional({ type: 'boolean', description }, z.union([z.boolean(), written], 'true or false'));
}

export function integer(minimum: number, maximum: number, description?: string): Optional<number> {
  const accepted = `a whole number from ${minimum} to ${maximum}`;
  const reader = z
    .union([z.number(), z.string()], accepted)
    .transform(Number)
    .refine((value) => Number.isInteger(value) && value >= minimum && value <= maximum, accepted);
  return optional({ type: 'integer', minimum, maximum, description }, reader);
}

const separated = z
  .union([z.string(), z.number(), z.array(z.union([z.string(), z.number()]))], 'a comma-separated list')
  // A model may also send an array that it has written out as text.
  .transform((value) =>
    String(value)
      .replace(/^\s*\[(.*)\]\s*$/s, '$1')
      .split(',', MAX_LIST_LENGTH + 1),
  )
  .refine((entries) => entries.length <= MAX_LIST_LENGTH, `a list of at most ${MAX_LIST_LENGTH}`)
  .transform((entries) => entries.map((entry) => entry.trim().replace(/^(["'])(.*)\1$/s, '$2')).filter(Boolean))
  .refine(
    (entries) => entries.every((entry) => shortText.safeParse(entry).success),
    `entries of at most ${MAX_TEXT_BYTES} bytes`,
  );

/** Comma-separated text, an array or a lone number. One with no entries counts as absent. */
export function list(description?: string): Optional<string[]> {
  return optional(
    { type: 'string', description },
    separated.transform((entries) => (entries.length > 0 ? entries : undefined)),
  );
}

/** Reads a parameter further. `parse` gives `undefined` for what it cannot read, which is refused as not `accepted`. */
export function parsed<In, Out>(
  parameter: Optional<In>,
  accepted: string,
  parse: (value: In) => Out | undefined,
): Optional<Out> {
  const reader = parameter.reader.transform((value, context) => {
    const result = value === undefined ? undefined : parse(value);
    if (value !== undefined && result === undefined) context.addIssue(accepted);
    return result;
  });
  return optional(parameter.published, reader);
}

/** Each value with the other words that people use for it. */
export type Vocabulary<T extends string> = Readonly<Record<T, readonly string[]>>;

/** Looks a word up whatever its case, spacing or plural. */
export function lookUpIn<T extends string>(vocabulary: Vocabulary<T>): (word: string) => T | undefined {
  const key = (word: string): string =>
    word
      .toLowerCase()
      .replace(/[^a-z\d]/g, '')
      .replace(/(?<=...)s$/, '');
  const values = Object.keys(vocabulary) as T[];
  const meanings = new Map(
    values.flatMap((value) => [value, ...vocabulary[value]].map((word) => [key(word), value] as const)),
  );
  return (word) => meanings.get(key(word));
}

export function choice<T extends string>(vocabulary: Vocabulary<T>, description?: string): Optional<T> {
  const values = Object.keys(vocabulary).join(', ');
  return parsed(text(description ?? values), `one of ${values}`, lookUpIn(vocabulary));
}

function isAbsent(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

/** Whether an argument says anything. Models and templates fill those that they do not mean with blanks. */
export function holdsValue(value: unknown): boolean {
  return !isAbsent(value) && (typeof value !== 'object' || Object.keys(value as object).length > 0);
}

export function readArguments<P extends Parameters>(
  parameters: P,
  given: Readonly<Record<string, unknown>>,
): Arguments<P> {
  const entries = Object.entries(parameters).map(([name, { reader, isRequired }]) => {
    const read = isAbsent(given[name]) ? undefined : reader.safeParse(given[name]);
    if (read?.error) throw new Failure('bad_argument', `${name} must be ${read.error.issues[0]?.message}.`);
    if (isRequired && read?.data === undefined) throw new Failure('bad_argument', `${name} is required.`);
    return [name, read?.data];
  });
  return Object.fromEntries(entries);
}

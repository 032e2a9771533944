// The kinds of value that an option can have. Each takes what options.json holds or what a variable spells out.
// A message completes "<option> must be …" and never repeats the value, which may be a secret in the wrong place.
import { isIPv6 } from 'node:net';
import parseDuration from 'parse-duration';
import * as z from 'zod';

/** `docker run --env-file` and Compose's list form leave a value's quotes in place. */
function unquote(value: string): string {
  return value
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .trim();
}

/** A single value, read by a function that answers undefined for what it does not accept. */
export function scalar<T>(accepts: string, read: (text: string) => T | undefined): z.ZodType<T> {
  return z.unknown().transform((value, context) => {
    const isScalar = ['string', 'number', 'boolean'].includes(typeof value);
    const result = isScalar ? read(unquote(String(value))) : undefined;
    if (result !== undefined) return result;
    context.addIssue(accepts);
    return z.NEVER;
  });
}

export const text = scalar('plain text on one line', (value) => (/\p{Cc}/u.test(value) ? undefined : value));

export const boolean = scalar('true or false', (value) => z.stringbool().safeParse(value).data);

export function integer(min: number, max: number): z.ZodType<number> {
  return scalar(`a whole number from ${min} to ${max}`, (value) =>
    /^\d+$/.test(value) && Number(value) >= min && Number(value) <= max ? Number(value) : undefined,
  );
}

export function oneOf<const T extends string>(choices: readonly T[], aliases: Record<string, T> = {}): z.ZodType<T> {
  const spellings = new Map([
    ...choices.map((choice) => [choice.toLowerCase(), choice] as const),
    ...Object.entries(aliases),
  ]);
  return scalar(`one of ${choices.join(', ')}`, (value) => spellings.get(value.toLowerCase()));
}

const DURATION_PART = /(?:\d+(?:\.\d+)?|\.\d+) ?\p{L}+ ?/guy;

/** In milliseconds. parse-duration skips what it cannot read, so every part is checked first. */
export const duration = scalar('a time with its unit, such as 30m, 90s or 1h30m, or 0 for never', (value) => {
  if (value === '0') return 0;
  const parts = value.match(DURATION_PART) ?? [];
  if (parts.join('') !== value || parts.some((part) => parseDuration(part) === null)) return undefined;
  const milliseconds = Math.ceil(parseDuration(value) ?? Number.NaN);
  return Number.isSafeInteger(milliseconds) ? milliseconds : undefined;
});

export const listenAddress = scalar('an address and a port, such as 0.0.0.0:8085, :8085 or [::]:8085', (value) => {
  const [, ipv6, name, port] = /^(?:\[(.+)\]|([\w.-]*)):(\d{1,5})$/.exec(value) ?? [];
  if (port === undefined || Number(port) > 65_535 || (ipv6 !== undefined && !isIPv6(ipv6))) return undefined;
  return { host: (ipv6 ?? (name || '0.0.0.0')).toLowerCase(), port: Number(port) };
});

/** The entries of a list that a variable gives as JSON; other text is split at its commas. */
function readList(value: unknown): unknown {
  if (typeof value === 'number') return [value];
  if (typeof value !== 'string') return value;
  const inner = unquote(value);
  const quotesEachEntry = /["']\s*,/.test(inner);
  if (!/^[[{]/.test(inner)) return (quotesEachEntry ? value : inner).split(',');
  try {
    return [JSON.parse(inner)].flat();
  } catch {
    return undefined;
  }
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && unquote(value) === '');
}

export function list<T>(entry: z.ZodType<T>, accepts = 'a list, comma-separated or in JSON'): z.ZodType<T[]> {
  return z.preprocess(
    (value) => {
      const entries = readList(value);
      return Array.isArray(entries) ? entries.filter((candidate) => !isBlank(candidate)) : entries;
    },
    z.array(entry, accepts),
  );
}

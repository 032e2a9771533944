import { createHash, randomBytes } from 'node:crypto';

export type Json = Record<string, unknown>;

/** Emby's errors are plain text, and bad input is usually a 500. */
export class HttpError extends Error {
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(status: number, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

export const nullReference = (): HttpError =>
  new HttpError(500, 'Object reference not set to an instance of an object.');
export const malformedId = (): HttpError => new HttpError(500, 'Unrecognized Guid format.');

export const SERVER = { ServerName: 'Simulated Emby', Version: '4.9.5.0', Id: '5e1f0c0ffee04a7b9d3c2b1a09f8e7d6' };

export const randomId = (): string => randomBytes(16).toString('hex');
export const embyDate = (epochMs: number): string => new Date(epochMs).toISOString().replace('Z', '0000Z');
export const optionalDate = (epochMs: number | undefined): string | undefined =>
  epochMs === undefined ? undefined : embyDate(epochMs);

/** The MD5 of the text as UTF-16, printed as .NET prints a GUID: its first three groups are little-endian. */
export function guidOf(text: string): string {
  const bytes = createHash('md5').update(text, 'utf16le').digest();
  bytes.subarray(0, 4).swap32();
  bytes.subarray(4, 8).swap16();
  return bytes.toString('hex');
}

/** Query parameters as Emby reads them: names in any case, and a list as one delimited value. */
export class Query {
  readonly values = new Map<string, string>();

  constructor(entries: Iterable<[string, string]>) {
    for (const [name, value] of entries) if (value !== '') this.values.set(name.toLowerCase(), value);
  }

  with(changes: Record<string, string>): Query {
    return new Query([...this.values, ...Object.entries(changes)]);
  }

  without(name: string): Query {
    return new Query([...this.values].filter(([each]) => each !== name.toLowerCase()));
  }

  text(name: string): string | undefined {
    return this.values.get(name.toLowerCase());
  }

  list(name: string, separator: string | RegExp = ','): string[] {
    return (
      this.text(name)
        ?.split(separator)
        .map((value) => value.trim())
        .filter(Boolean) ?? []
    );
  }

  lowerList(name: string, separator?: string): string[] {
    return this.list(name, separator).map((value) => value.toLowerCase());
  }

  flag(name: string): boolean | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : text.toLowerCase() === 'true';
  }

  integer(name: string): number | undefined {
    return this.#number(name, /^-?\d+$/);
  }

  decimal(name: string): number | undefined {
    return this.#number(name, /^-?\d+(\.\d+)?$/);
  }

  date(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const epochMs = Date.parse(text);
    if (Number.isNaN(epochMs)) throw new HttpError(500, `String '${text}' was not recognized as a valid DateTime.`);
    return epochMs;
  }

  /** The rows that `StartIndex` and `Limit` select. */
  page<T>(rows: T[]): T[] {
    const start = this.integer('StartIndex') ?? 0;
    return rows.slice(start, start + (this.integer('Limit') ?? rows.length));
  }

  #number(name: string, form: RegExp): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    if (!form.test(text)) throw new HttpError(500, `The input string '${text}' was not in a correct format.`);
    return Number(text);
  }
}

/** A page of a list. Past the last page the total is 0. */
export function listOf<T>(query: Query, rows: T[], present: (row: T) => unknown, counted = true): Json {
  const page = query.page(rows);
  const hasTotal = counted && query.flag('EnableTotalRecordCount') !== false;
  const isPastEnd = (query.integer('StartIndex') ?? 0) >= rows.length;
  return { Items: page.map((row) => present(row)), TotalRecordCount: hasTotal && !isPastEnd ? rows.length : 0 };
}

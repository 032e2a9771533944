import * as z from 'zod';
import { unreadable } from './failures.ts';

const TICKS_PER_MS = 10_000;

export function toTicks(ms: number): number {
  return Math.round(ms) * TICKS_PER_MS;
}

/** A field that Emby may leave out. One odd value should not cost the whole list, so it reads as absent too. */
export function maybe<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.optional().catch(undefined);
}

export const maybeText = maybe(z.string());
export const maybeNumber = maybe(z.number());
export const maybeFlag = maybe(z.boolean());
export const maybeTexts = maybe(z.array(z.string()));

/** Ids are strings in some places and JSON numbers in others. */
export const anyId = z.union([z.string(), z.number().transform(String)]);

export function fromTicks(ticks: number | undefined): number | undefined {
  return ticks === undefined ? undefined : Math.round(ticks / TICKS_PER_MS);
}

/** Epoch milliseconds. Some dates lack their zone, which is UTC, and year 1 means "none". */
export function fromDate(text: string | undefined): number | undefined {
  if (text === undefined || text.startsWith('0001')) return undefined;
  const time = Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text);
  return Number.isNaN(time) ? undefined : time;
}

const EASTERNMOST_OFFSET_MS = 13 * 3_600_000;

/** Emby sends the server's local midnight as UTC. Adding 13 hours lands on the right day from UTC-10 to UTC+13. */
export function fromCalendarDay(text: string | undefined): string | undefined {
  const time = fromDate(text);
  return time === undefined ? undefined : new Date(time + EASTERNMOST_OFFSET_MS).toISOString().slice(0, 10);
}

export interface Rows<T> {
  readonly items: T[];
  /** Emby can report 0 beside a full page. */
  readonly total: number;
}

/** Emby's list wrapper. An empty 204 stands for an empty list. */
export function rowsOf<T>(row: z.ZodType<T>): z.ZodType<Rows<T>> {
  return z
    .object({ Items: z.array(row), TotalRecordCount: maybeNumber })
    .optional()
    .transform((rows) => ({ items: rows?.Items ?? [], total: rows?.TotalRecordCount ?? 0 }));
}

export function readAs<T>(reader: z.ZodType<T>, body: unknown): T {
  const read = reader.safeParse(body);
  if (!read.success) throw unreadable();
  return read.data;
}

import { durationMs, type Slots, saysOnly } from '../../language/reading.ts';
import { Failure } from '../../runtime/failure.ts';
import { numberIn, type Setting, TIME_SLOTS } from '../control/values.ts';

export const LONGEST_TIMER_MS = 12 * 3_600_000;
const MAX_ITEMS = 100;

/** A number of items or chapters, of which the one playing is the first. */
export interface ItemCount {
  readonly items: number;
  readonly unit?: Slots['unit'];
  /** Where in the item to stop, if chapters have been counted already. */
  readonly endMs?: number;
}

/** A time from now, or a count. */
export type StopAfter = { readonly ms: number } | ItemCount;

const UNIT_WORDS = { item: 'items', chapter: 'chapters', episodeOrChapter: 'episodes or chapters' } as const;

/** As `readStopAfter` reads it. */
export const countInWords = ({ items, unit }: ItemCount): string => `${items} ${UNIT_WORDS[unit ?? 'item']}`;

export const TIMER_FORMS = `a time of up to 12 hours such as "30 minutes", or up to ${MAX_ITEMS} items such as "this episode" or "2 episodes"`;

function badTimer(): Failure {
  return new Failure('bad_argument', `A sleep timer takes ${TIMER_FORMS}.`, { spoken: { reason: 'bad_timer' } });
}

/** One of the two, if it is within the limits. */
function either(ms: number | undefined, items: number | undefined, unit: Slots['unit']): StopAfter | undefined {
  if (items === undefined) return ms && ms > 0 && ms <= LONGEST_TIMER_MS ? { ms } : undefined;
  return ms === undefined && Number.isInteger(items) && items > 0 && items <= MAX_ITEMS ? { items, unit } : undefined;
}

/** When a sentence says to stop, if it does. */
export function stopAfterIn(said: Slots): StopAfter | undefined {
  const ms = said.durationIs === 'timer' ? durationMs(said) : undefined;
  const items = said.stopsAfterThis ? 1 : said.count;
  const after = either(ms, items, said.unit);
  if (!after && (ms ?? items) !== undefined) throw badTimer();
  return after;
}

/** When the arguments say to stop, if they can be read. A bare number is minutes, as on a TV's own timer. */
export function readStopAfter({ said, timeMs }: Setting): StopAfter | undefined {
  if (said.act === 'chapter' && saysOnly(said, ['act', 'count']))
    return either(timeMs || undefined, said.count, 'chapter');
  const minutes = numberIn(said);
  if (minutes === undefined && !saysOnly(said, ['durationIs', 'count', 'unit', 'this', ...TIME_SLOTS]))
    return undefined;
  const saidMs = durationMs({ minutes: minutes || undefined, ...said });
  // A bare number may be the same time again, in milliseconds.
  if (timeMs && saidMs !== undefined && saidMs !== timeMs && minutes !== timeMs) return undefined;
  return either(timeMs || saidMs, minutes === undefined && said.this ? 1 : said.count, said.unit);
}

export function requireStopAfter(setting: Setting): StopAfter {
  const after = readStopAfter(setting);
  if (!after) throw badTimer();
  return after;
}

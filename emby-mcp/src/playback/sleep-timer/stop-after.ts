import { durationMs, type Slots, saysOnly } from '../../language/reading.ts';
import { Failure } from '../../runtime/failure.ts';
import { numberIn, type Setting, TIME_SLOTS } from '../control/values.ts';

export const LONGEST_TIMER_MS = 12 * 3_600_000;
const MAX_ITEMS = 100;

/** A time from now, or a number of items, of which the one playing is the first. */
export type StopAfter = { readonly ms: number } | { readonly items: number };

function badTimer(argument: string): Failure {
  return new Failure(
    'bad_argument',
    `${argument} must be a time of up to 12 hours such as "30 minutes", or up to ${MAX_ITEMS} items such as "this episode" or "2 episodes".`,
    { spoken: { reason: 'bad_timer' } },
  );
}

function withinLimits(after: StopAfter, argument: string): StopAfter {
  const isAllowed =
    'ms' in after
      ? after.ms > 0 && after.ms <= LONGEST_TIMER_MS
      : Number.isInteger(after.items) && after.items > 0 && after.items <= MAX_ITEMS;
  if (!isAllowed) throw badTimer(argument);
  return after;
}

/** When a sentence says to stop, if it does. */
export function stopAfterIn(said: Slots): StopAfter | undefined {
  const ms = said.durationIs === 'timer' ? durationMs(said) : undefined;
  const items = said.stopsAfterThis ? 1 : said.count;
  if (ms !== undefined && items !== undefined) throw badTimer('The timer');
  if (ms !== undefined) return withinLimits({ ms }, 'The timer');
  return items === undefined ? undefined : withinLimits({ items }, 'The timer');
}

/** When an argument says to stop. A bare number is minutes, as on a TV's own timer. */
export function readStopAfter({ said, timeMs }: Setting, argument: string): StopAfter {
  const minutes = numberIn(said);
  const isPlain = saysOnly(said, ['durationIs', 'count', 'this', ...TIME_SLOTS]);
  if (minutes === undefined && !isPlain) throw badTimer(argument);
  const saidMs = durationMs({ minutes: minutes || undefined, ...said });
  const items = minutes === undefined ? (said.count ?? (said.this && 1)) : undefined;
  // A bare number may be the same time again, in milliseconds.
  const disagree = timeMs && saidMs !== undefined && saidMs !== timeMs && minutes !== timeMs;
  if (disagree || (items && (timeMs || saidMs))) throw badTimer(argument);
  return withinLimits(items ? { items } : { ms: timeMs || (saidMs ?? 0) }, argument);
}

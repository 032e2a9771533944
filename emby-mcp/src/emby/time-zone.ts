import * as z from 'zod';
import type { EmbyClient } from './client.ts';
import { routes } from './routes.ts';
import { fromCalendarDay, fromDate, maybeText, rowsOf } from './wire.ts';

const MINUTE_MS = 60_000;
/** Every time zone is a whole number of these from UTC. */
const ZONE_STEP_MS = 15 * MINUTE_MS;
const DATES_READ = 25;

const datesReader = rowsOf(z.object({ PremiereDate: maybeText }));

const ownOffsetAt = (time: number): number => -new Date(time).getTimezoneOffset() * MINUTE_MS;

/**
 * How far Emby's clock is ahead of UTC. No route says, but Emby stores a premiere date as its own midnight, so the
 * newest dates show it. Our own zone is used if it agrees with them, since it also knows about summer time, or if they
 * show nothing: a date at midnight UTC may have come like that from a metadata site.
 */
export function readUtcOffsetMs(emby: EmbyClient, now: number): Promise<number> {
  return emby.once(`time zone for ${emby.userId}`, () => offsetFromDates(emby, now));
}

async function offsetFromDates(emby: EmbyClient, now: number): Promise<number> {
  const { items } = await emby.fetch(routes.items, datesReader, {
    query: {
      IncludeItemTypes: ['Movie', 'Episode'],
      Recursive: true,
      SortBy: 'PremiereDate',
      SortOrder: 'Descending',
      Fields: 'PremiereDate',
      Limit: DATES_READ,
      EnableImages: false,
      EnableTotalRecordCount: false,
    },
  });
  const midnights = items.flatMap(({ PremiereDate }) => {
    const [time, day] = [fromDate(PremiereDate), fromCalendarDay(PremiereDate)];
    if (time === undefined || day === undefined) return [];
    const offset = Date.parse(day) - time;
    return offset !== 0 && offset % ZONE_STEP_MS === 0 ? [{ time, offset }] : [];
  });
  // A recording's date can be the hour of its broadcast, so one odd date must not decide.
  const votes = (sample: { offset: number }): number =>
    midnights.filter(({ offset }) => offset === sample.offset).length;
  const [sample] = midnights.toSorted((a, b) => votes(b) - votes(a));
  return !sample || sample.offset === ownOffsetAt(sample.time) ? ownOffsetAt(now) : sample.offset;
}

import type { Slots } from '../language/reading.ts';
import { DAY_MS, type LocalTime } from './local-time.ts';

const HOUR_MS = 3_600_000;
/** An evening's viewing runs on past midnight. */
const NIGHT = { fromHour: 18, untilHour: 28 };
const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];

/** A part of the guide, before it is known what day it is. */
export type Period =
  | 'now'
  | 'next'
  | {
      /** today, tomorrow, yesterday, a weekday, MM-DD or YYYY-MM-DD */
      readonly day?: string;
      /** `night`, or minutes after midnight. */
      readonly time?: 'night' | number;
      /** A time that came with its offset from UTC. */
      readonly at?: number;
    };

/** Both ends count. A single moment has the same two. */
export interface TimeSpan {
  readonly from: number;
  readonly until: number;
}

const DAY = `today|tomorrow|yesterday|${WEEKDAYS.join('|')}|(?:\\d{4}-)?\\d\\d-\\d\\d`;
const TIME = '(?<night>tonight|night|evening)|(?<hour>\\d\\d?)(?:[:.](?<minute>[0-5]\\d)(?::00)?)? ?(?<half>[ap]m)?';
const PERIOD = new RegExp(`^(?:on |this )?(?<day>${DAY})?(?:t(?=\\d)| )?(?:at )?(?:${TIME})?$`);

/** `Date` takes the 30th of February for a day in March. */
const isInCalendar = (date: string): boolean => new Date(date).toJSON()?.startsWith(date) ?? false;

export function readPeriod(text: string): Period | undefined {
  const words = text.toLowerCase().replace(/\s+/g, ' ');
  if (words === 'now' || words === 'next') return words;
  if (/^\d{4}-\d\d-\d\dt[\d:.]+(z|[+-]\d\d:\d\d)$/.test(words))
    return Number.isNaN(Date.parse(text)) ? undefined : { at: Date.parse(text) };
  const { day, night, hour, minute = 0, half } = PERIOD.exec(words)?.groups ?? {};
  if ((day ?? night ?? hour) === undefined || Number(hour ?? 0) > (half ? 12 : 23)) return undefined;
  if (day?.includes('-') && !isInCalendar(day.length > 5 ? day : `2000-${day}`)) return undefined;
  if (hour === undefined) return { day, time: night ? 'night' : undefined };
  return { day, time: (half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour)) * 60 + Number(minute) };
}

/** The day that a sentence names, in the words that `readPeriod` takes. */
export function dayIn({ daysAgo, weekday, day, month, year }: Slots): string | undefined {
  if (day !== undefined && month !== undefined)
    return [year, month, day].flatMap((part) => part?.toString().padStart(2, '0') ?? []).join('-');
  return weekday === undefined ? ['today', 'yesterday'][daysAgo ?? -1] : WEEKDAYS[weekday];
}

/** The wall time at which the day begins. A weekday or a date with no year is the nearest one in that direction. */
function startOfDay(day: string, today: number, direction: 1 | -1): number {
  const named = ['yesterday', 'today', 'tomorrow'].indexOf(day);
  if (named >= 0) return today + (named - 1) * DAY_MS;
  if (/^\d{4}/.test(day)) return Date.parse(day);
  const days = Array.from({ length: 366 }, (_, count) => new Date(today + direction * count * DAY_MS));
  return Number(
    days.find((date) => WEEKDAYS[date.getUTCDay()] === day || date.toISOString().slice(5, 10) === day) ?? 0,
  );
}

/** When a period is, on the household's clock. `direction` is -1 for what has been recorded. */
export function spanOf(period: Period, clock: LocalTime, now: number, direction: 1 | -1 = 1): TimeSpan {
  if (period === 'now') return { from: now, until: now };
  if (period === 'next') return { from: now, until: now + DAY_MS / 2 };
  const { day, time, at } = period;
  if (at !== undefined) return { from: at, until: at };
  const today = clock.midnight(now);
  const hour = (clock.wall(now) - today) / HOUR_MS;
  const midnight = startOfDay(day ?? 'today', today, direction);
  if (typeof time === 'number') {
    // At eleven at night, half past midnight is tomorrow's.
    const moment = clock.fromWall(midnight + time * 60_000 + (!day && time / 60 < hour - 1 ? DAY_MS : 0));
    return { from: moment, until: moment };
  }
  // At one in the morning, tonight is still the night that began yesterday.
  const start = time && !day && hour + 24 < NIGHT.untilHour ? midnight - DAY_MS : midnight;
  const { fromHour, untilHour } = time ? NIGHT : { fromHour: 0, untilHour: 24 };
  const from = clock.fromWall(start + fromHour * HOUR_MS);
  return { from: direction > 0 ? Math.max(now, from) : from, until: clock.fromWall(start + untilHour * HOUR_MS) - 1 };
}

import * as z from 'zod';
import type { Item } from '../../emby/item.ts';
import type { NowPlaying, Session } from '../../emby/sessions.ts';
import type { MediaPlayer } from '../../home-assistant/client.ts';
import type { TimeToStop } from '../../language/room-outcomes.ts';
import type { Player } from '../../players/player.ts';
import { chapterStarts, noSuchChapter } from '../control/chapters.ts';
import { type ItemCount, LONGEST_TIMER_MS, type StopAfter } from './stop-after.ts';

/** A timer that could not act for this long after its time no longer knows who is watching. */
export const LATEST_MS = 15 * 60_000;

const entrySchema = z.object({ itemId: z.string(), entryId: z.string().optional() });

/** As it is stored. It holds no credential and no title. */
export const sleepTimerSchema = z.object({
  /** Either of these finds the player again. */
  sessionId: z.string().optional(),
  entityId: z.string().optional(),
  /** What the timer may stop. Absent once that has ended, or if nothing was playing. */
  viewing: z
    .object({
      userId: z.string().optional(),
      current: entrySchema.extend({ seriesId: z.string().optional(), isAudio: z.boolean(), isTrailer: z.boolean() }),
      queue: z.array(entrySchema),
    })
    .optional(),
  /** In milliseconds since 1970, as is `expiresAt`. */
  stopAt: z.number().optional(),
  /** The one that is playing included. */
  itemsLeft: z.number().optional(),
  /** Where in the last item to stop, if not at its end. */
  endMs: z.number().optional(),
  expiresAt: z.number(),
  /** Present if the TV is to be turned off: the app or input that each of its entities showed. */
  inputs: z.record(z.string(), z.string()).optional(),
});

export type SleepTimer = z.output<typeof sleepTimerSchema>;
type Viewing = NonNullable<SleepTimer['viewing']>;
type StoredEntry = z.output<typeof entrySchema>;

export const keysOf = ({ session, link }: Player): Pick<SleepTimer, 'sessionId' | 'entityId'> => ({
  sessionId: session?.id,
  entityId: link?.ha_entity,
});

export function isFor({ sessionId, entityId }: SleepTimer, { session, link }: Player): boolean {
  return entityId === undefined ? sessionId === session?.id : entityId === link?.ha_entity;
}

export function inputsOf(entities: readonly MediaPlayer[]): Record<string, string> {
  return Object.fromEntries(entities.map(({ entityId, source, appId }) => [entityId, source ?? appId ?? '']));
}

/** Whether the TV has stayed on, with the same app or input. */
export function showsSameInputs(then: Readonly<Record<string, string>>, entities: readonly MediaPlayer[]): boolean {
  const now = inputsOf(entities);
  return Object.entries(then).every(([entityId, input]) => now[entityId] === input);
}

const entryOf = ({ item, entryId }: NowPlaying): StoredEntry => ({ itemId: item.id, entryId });

/** An app numbers its entries anew for each queue, which tells a title from the same one started again. */
function isSameEntry(a: StoredEntry, b: StoredEntry): boolean {
  return a.itemId === b.itemId && (a.entryId ?? b.entryId) === (b.entryId ?? a.entryId);
}

export function viewingOf({ userId }: Session, playback: NowPlaying, listed: readonly Item[]): Viewing {
  const { seriesId, mediaType, type } = playback.item;
  const current = { ...entryOf(playback), seriesId, isAudio: mediaType === 'Audio', isTrailer: type === 'Trailer' };
  // An app that shares no queue may leave an older one listed.
  const queue = listed.some(({ id }) => id === current.itemId) ? listed : [];
  return { userId, current, queue: queue.map(({ id, entryId }) => ({ itemId: id, entryId })) };
}

export function isStillOn({ userId, current }: Viewing, session: Session, playback: NowPlaying): boolean {
  return userId === session.userId && isSameEntry(current, entryOf(playback));
}

/**
 * How many items further the same viewing has got, or `undefined` if someone has started something else.
 * `hasRunOut` says that the earlier item played to its end.
 */
export function itemsPassed(before: Viewing, now: Viewing, hasRunOut: boolean): number | undefined {
  if (before.userId !== now.userId) return undefined;
  const placeOf = (queue: readonly StoredEntry[], { current }: Viewing): number =>
    queue.findIndex((entry) => isSameEntry(entry, current));
  const isSameQueue = now.queue.some(
    ({ itemId, entryId }) =>
      entryId !== undefined && before.queue.some((old) => old.itemId === itemId && old.entryId === entryId),
  );
  const next = before.queue[placeOf(before.queue, before) + 1];
  const [was, is] = [before.current, now.current];
  // Past the end of its queue, an app goes on by itself only to another episode. A song follows only in a queue it hides.
  const isAlike = was.isAudio
    ? is.isAudio && before.queue.length + now.queue.length === 0
    : was.seriesId !== undefined && was.seriesId === is.seriesId;
  const followsOn = next ? isSameEntry(next, is) : hasRunOut && isAlike;
  if (!isSameQueue && !followsOn) return undefined;
  const from = placeOf(now.queue, before);
  return was.isTrailer ? 0 : from < 0 ? 1 : Math.max(1, placeOf(now.queue, now) - from);
}

/** Where the chapters begin, if it is they that are counted. A book in one file may last for days, so there they always are. */
function countedChapters({ unit }: ItemCount, { item }: NowPlaying): number[] {
  const starts = chapterStarts(item);
  // In a book of several files, each file is a chapter.
  if (item.mediaType === 'Audio') return starts.length > 1 ? starts : [];
  if (unit === undefined || (unit === 'episodeOrChapter' && item.type === 'Episode')) return [];
  if (starts.length === 0) throw noSuchChapter({ number: 1 }, 0);
  return starts;
}

/** The part of a new timer that says when. */
export function timingOf(
  after: StopAfter,
  playback: NowPlaying | undefined,
): Pick<SleepTimer, 'stopAt' | 'itemsLeft' | 'endMs' | 'expiresAt'> {
  const now = Date.now();
  if ('ms' in after) return { stopAt: now + after.ms, expiresAt: now + after.ms + LATEST_MS };
  const starts = playback ? countedChapters(after, playback) : [];
  const endMs = after.endMs ?? starts.filter((startMs) => startMs > (playback?.positionMs ?? 0))[after.items - 1];
  return { itemsLeft: starts.length > 0 ? 1 : after.items, endMs, expiresAt: now + LONGEST_TIMER_MS };
}

/** How long the item that is on has left to play, up to `endMs` if that is given. */
export function playingTimeLeft({ playback, rate }: Session, endMs?: number): number | undefined {
  const lastMs = endMs ?? playback?.item.runTimeMs;
  if (!lastMs || playback?.positionMs === undefined) return undefined;
  return Math.max(0, lastMs - playback.positionMs) / (rate || 1);
}

export function timeToStop({ stopAt, itemsLeft, endMs, inputs }: SleepTimer, session: Session | undefined): TimeToStop {
  const untilEndMs = session && itemsLeft === 1 ? playingTimeLeft(session, endMs) : undefined;
  return {
    remainingMs: stopAt === undefined ? untilEndMs : Math.max(0, stopAt - Date.now()),
    itemsLeft,
    turnsOff: inputs !== undefined,
  };
}

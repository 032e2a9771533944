import type { Caller } from '../access/caller.ts';
import { type PlayMode, sendCommand } from '../emby/commands.ts';
import type { Item } from '../emby/item.ts';
import { batches, IDS_PER_REQUEST } from '../emby/item-queries.ts';
import { readQueue, type Session } from '../emby/sessions.ts';
import type { LiveSessions } from '../players/live-sessions.ts';
import { type Caveat, tolerate } from '../runtime/failure.ts';
import { type CheckedCommand, commandAndConfirm } from './control/remote.ts';
import type { PlayQueue } from './play-queue.ts';

/** Apps report about every ten seconds while they play. */
const POSITION_TOLERANCE_MS = 12_000;
const SAME_PLACE_MS = 1500;
const TIME_TO_FOLLOW_MS = 1500;
const SILENT_FOR_TOO_LONG_MS = 60_000;

/** A caveat, and the same in English with any advice for the owner. */
export interface Remark {
  readonly caveat: Caveat;
  readonly message: string;
}

export interface Started extends Partial<Remark> {
  readonly status: 'playing' | 'queued' | 'unconfirmed';
  /** What was sent. */
  readonly queue: PlayQueue;
}

/** An app may play another file of the same film, which has its own id. */
function isSameWork(a: Item, b: Item): boolean {
  return a.id === b.id || (a.type === 'Movie' && a.title === b.title && a.year !== undefined && a.year === b.year);
}

/**
 * Whether a session shows a queue that was sent when it looked like `before`. If the item was on already, seeing it
 * proves little: it must be running from the place asked for and have changed somehow.
 */
export function showsQueue(
  { first, items, startMs }: PlayQueue,
  before: Session,
  now: Session,
  { hasHadTime, isStale }: { hasHadTime: boolean; isStale?: boolean },
): boolean {
  const { playback } = now;
  const was = before.playback;
  if (!playback || !isSameWork(playback.item, first)) return false;
  if (!was || !isSameWork(was.item, first)) return true;
  // A channel has no place to start from.
  if (first.type === 'TvChannel' && !isStale) return !playback.isPaused;
  if (playback.isPaused || Math.abs((playback.positionMs ?? 0) - startMs) > POSITION_TOLERANCE_MS) return false;
  if (playback.queueLength && playback.queueLength < Math.min(items.length, IDS_PER_REQUEST)) return false;
  const wasMs = was.positionMs ?? 0;
  if (playback.entryId !== was.entryId || was.isPaused || (playback.positionMs ?? 0) < wasMs) return true;
  if (wasMs - startMs > SAME_PLACE_MS) return false;
  // Restarting from the very place where it was leaves no trace, so a live player is believed once it has had time.
  const isLive = !isStale && Date.now() - now.lastActiveAt < SILENT_FOR_TOO_LONG_MS;
  return hasHadTime && (isLive || now.lastActiveAt !== before.lastActiveAt);
}

/** Empty where the app does not share its queue. */
export async function listedQueue({ emby }: Caller, session: Session): Promise<readonly Item[]> {
  return (await readQueue(emby, session.id).catch(tolerate('not_found', 'emby_failed'))) ?? [];
}

/** With cinema intros on, an app plays trailers or the owner's own clips ahead of what it was sent. */
async function showsIntro({ first }: PlayQueue, before: Session, now: Session, caller: Caller): Promise<boolean> {
  const item = now.playback?.item;
  if (!item || item.id === before.playback?.item.id || first.mediaType !== 'Video') return false;
  if (item.type === 'Trailer') return true;
  return item.type === 'Video' && (await listedQueue(caller, now)).some((entry) => isSameWork(entry, first));
}

/** Whether an item that was sent to be queued is on in place of what was playing. */
function hasTakenOver(itemId: string | undefined, { playback: was }: Session, { playback }: Session): boolean {
  if (!playback || playback.item.id !== itemId) return false;
  return was?.item.id !== itemId || (playback.positionMs ?? 0) < (was.positionMs ?? 0) - SAME_PLACE_MS;
}

/** Apps differ in which of the two lengths they report. */
async function enqueueCommand(
  caller: Caller,
  session: Session,
  mode: PlayMode,
  itemIds: readonly string[],
): Promise<CheckedCommand> {
  const before = await listedQueue(caller, session);
  const isApplied = async (now: Session, timedCaller: Caller): Promise<boolean> => {
    if (hasTakenOver(itemIds[0], session, now)) return true;
    if ((now.playback?.queueLength ?? 0) > (session.playback?.queueLength ?? 0)) return true;
    // The list is read after the session, and a longer one may also be a new one.
    const listed = await listedQueue(timedCaller, session);
    return listed.length > before.length && (before[0]?.id ?? now.playback?.item.id) === listed[0]?.id;
  };
  return { command: { kind: 'play', mode, itemIds }, isApplied };
}

/** Emby for Android TV has been seen to play at once whatever it is asked to queue. */
const mayNotQueue = ({ client }: Session): boolean => /android ?tv/i.test(client);

interface StartOptions {
  readonly when: PlayMode;
  readonly withinMs?: number;
  /** The session outlived its TV, so what it shows may be stale. */
  readonly isStale?: boolean;
}

/** Sends a queue to a live session. Queueing on an idle player just plays. */
export async function startQueue(
  sessions: LiveSessions,
  caller: Caller,
  session: Session,
  queue: PlayQueue,
  { when, withinMs, isStale }: StartOptions,
): Promise<Started> {
  const mode = session.playback ? when : 'now';
  // Ids travel in the URL, so a long list goes in parts. Each part queued as next lands ahead of the one before.
  const parts = batches(queue.items.map(({ id }) => id)).slice(0, mayNotQueue(session) ? 1 : undefined);
  const [itemIds = [], ...rest] = mode === 'next' ? parts.reverse() : parts;
  const sentAt = performance.now();
  const command: CheckedCommand =
    mode === 'now'
      ? {
          command: { kind: 'play', mode, itemIds, startMs: queue.startMs, tracks: queue.tracks },
          isApplied: async (now, timedCaller) =>
            showsQueue(queue, session, now, {
              hasHadTime: performance.now() - sentAt > TIME_TO_FOLLOW_MS,
              isStale,
            }) || showsIntro(queue, session, now, timedCaller),
        }
      : await enqueueCommand(caller, session, mode, itemIds);
  const outcome = await commandAndConfirm(sessions, caller, session, command, withinMs);
  if (outcome.status !== 'confirmed') return { status: 'unconfirmed', queue };
  if (mode !== 'now' && hasTakenOver(itemIds[0], session, outcome.session))
    return {
      status: 'playing',
      queue,
      message: 'The app played it at once instead of queueing it.',
      caveat: { reason: 'played_at_once' },
    };

  const status = mode === 'now' ? 'playing' : 'queued';
  let sent = itemIds.length;
  for (const more of rest) {
    const part = { kind: 'play', mode: mode === 'now' ? 'last' : mode, itemIds: more } as const;
    const isAccepted = await sendCommand(caller.emby, session, part).then(() => true, tolerate());
    if (!isAccepted) break;
    sent += more.length;
  }
  const { length } = queue.items;
  if (sent === length) return { status, queue };
  const caveat = { reason: 'took_only_some', taken: sent, total: length } as const;
  return { status, queue, caveat, message: `Emby took only ${sent} of the ${length} items.` };
}

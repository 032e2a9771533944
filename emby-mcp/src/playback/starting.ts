import type { Caller } from '../access/caller.ts';
import { type PlayMode, sendCommand } from '../emby/commands.ts';
import type { Item } from '../emby/item.ts';
import { batches, IDS_PER_REQUEST } from '../emby/items.ts';
import { readQueue, type Session } from '../emby/sessions.ts';
import { tolerate } from '../failure.ts';
import type { LiveSessions } from '../players/live-sessions.ts';
import type { LineUp, PlayRequest } from './line-up.ts';
import { commandAndConfirm, type Order } from './remote.ts';

/** Apps report about every ten seconds while they play. */
const POSITION_TOLERANCE_MS = 12_000;
const SAME_PLACE_MS = 1500;
const TIME_TO_FOLLOW_MS = 1500;
const SILENT_FOR_TOO_LONG_MS = 60_000;

export interface Started {
  readonly status: 'playing' | 'queued' | 'unconfirmed';
  /** What was sent. */
  readonly line: LineUp;
  readonly message?: string;
}

/** An app may play another file of the same film, which has its own id. */
function isSameWork(a: Item, b: Item): boolean {
  return a.id === b.id || (a.type === 'Movie' && a.title === b.title && a.year !== undefined && a.year === b.year);
}

/**
 * Whether a session shows a line-up that was sent when it looked like `before`. If the item was on already, seeing it
 * proves little: it must be running from the place asked for and have changed somehow.
 */
export function showsLineUp(
  { first, items, startMs }: LineUp,
  before: Session,
  now: Session,
  { hasHadTime, isLeftover }: { hasHadTime: boolean; isLeftover?: boolean },
): boolean {
  const { playback } = now;
  const was = before.playback;
  if (!playback || !isSameWork(playback.item, first)) return false;
  if (!was || !isSameWork(was.item, first)) return true;
  if (playback.isPaused || Math.abs((playback.positionMs ?? 0) - startMs) > POSITION_TOLERANCE_MS) return false;
  if (playback.queueLength && playback.queueLength < Math.min(items.length, IDS_PER_REQUEST)) return false;
  const wasMs = was.positionMs ?? 0;
  if (playback.entryId !== was.entryId || was.isPaused || (playback.positionMs ?? 0) < wasMs) return true;
  if (wasMs - startMs > SAME_PLACE_MS) return false;
  // Restarting from the very place where it was leaves no trace, so a live player is believed once it has had time.
  const isLive = !isLeftover && Date.now() - now.lastActiveAt < SILENT_FOR_TOO_LONG_MS;
  return hasHadTime && (isLive || now.lastActiveAt !== before.lastActiveAt);
}

/** Empty where the app does not share its queue. */
export async function listedQueue({ emby }: Caller, session: Session): Promise<readonly Item[]> {
  return (await readQueue(emby, session.id).catch(tolerate('not_found', 'emby_failed'))) ?? [];
}

/** With cinema intros on, an app plays trailers or the owner's own clips ahead of what it was sent. */
async function showsIntro({ first }: LineUp, before: Session, now: Session, looker: Caller): Promise<boolean> {
  const item = now.playback?.item;
  if (!item || item.id === before.playback?.item.id || first.mediaType !== 'Video') return false;
  if (item.type === 'Trailer') return true;
  return item.type === 'Video' && (await listedQueue(looker, now)).some((entry) => isSameWork(entry, first));
}

/** Whether an item that was sent to be queued is on in place of what was playing. */
function hasTakenOver(itemId: string | undefined, { playback: was }: Session, { playback }: Session): boolean {
  if (!playback || playback.item.id !== itemId) return false;
  return was?.item.id !== itemId || (playback.positionMs ?? 0) < (was.positionMs ?? 0) - SAME_PLACE_MS;
}

/** Apps differ in which of the two lengths they report. */
async function enqueueOrder(
  caller: Caller,
  session: Session,
  mode: PlayMode,
  itemIds: readonly string[],
): Promise<Order> {
  const before = await listedQueue(caller, session);
  const reached = async (now: Session, looker: Caller): Promise<boolean> => {
    if (hasTakenOver(itemIds[0], session, now)) return true;
    if ((now.playback?.queueLength ?? 0) > (session.playback?.queueLength ?? 0)) return true;
    // The list is read after the session, and a longer one may also be a new one.
    const listed = await listedQueue(looker, session);
    return listed.length > before.length && (before[0]?.id ?? now.playback?.item.id) === listed[0]?.id;
  };
  return { command: { kind: 'play', mode, itemIds }, reached };
}

/** Emby for Android TV has been seen to play at once whatever it is asked to queue. */
const mayNotQueue = ({ client }: Session): boolean => /android ?tv/i.test(client);

interface Starting {
  readonly when: PlayRequest['when'];
  readonly withinMs?: number;
  /** The session outlived its TV, so what it shows may be stale. */
  readonly isLeftover?: boolean;
}

/** Sends a line-up to a live session. Queueing on an idle player just plays. */
export async function startLineUp(
  sessions: LiveSessions,
  caller: Caller,
  session: Session,
  line: LineUp,
  { when, withinMs, isLeftover }: Starting,
): Promise<Started> {
  const mode = when === 'now' || !session.playback ? 'PlayNow' : when === 'next' ? 'PlayNext' : 'PlayLast';
  // Ids travel in the URL, so a long list goes in parts. Each PlayNext lands ahead of the one before.
  const parts = batches(line.items.map(({ id }) => id)).slice(0, mayNotQueue(session) ? 1 : undefined);
  const [itemIds = [], ...rest] = mode === 'PlayNext' ? parts.reverse() : parts;
  const sentAt = performance.now();
  const order: Order =
    mode === 'PlayNow'
      ? {
          command: { kind: 'play', mode, itemIds, startMs: line.startMs },
          reached: async (now, looker) =>
            showsLineUp(line, session, now, {
              hasHadTime: performance.now() - sentAt > TIME_TO_FOLLOW_MS,
              isLeftover,
            }) || showsIntro(line, session, now, looker),
        }
      : await enqueueOrder(caller, session, mode, itemIds);
  const followed = await commandAndConfirm(sessions, caller, session, order, withinMs);
  if (followed.status !== 'confirmed') return { status: 'unconfirmed', line };
  if (mode !== 'PlayNow' && hasTakenOver(itemIds[0], session, followed.session))
    return { status: 'playing', line, message: 'The app played it at once instead of queueing it.' };

  const status = mode === 'PlayNow' ? 'playing' : 'queued';
  let sent = itemIds.length;
  for (const more of rest) {
    const command = { kind: 'play', mode: mode === 'PlayNow' ? 'PlayLast' : mode, itemIds: more } as const;
    const isAccepted = await sendCommand(caller.emby, session.id, command).then(() => true, tolerate());
    if (!isAccepted) break;
    sent += more.length;
  }
  const { length } = line.items;
  return { status, line, message: sent < length ? `Emby took only ${sent} of the ${length} items.` : undefined };
}

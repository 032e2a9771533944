import type { Caller } from '../access/caller.ts';
import { type PlayMode, sendCommand } from '../emby/commands.ts';
import { batches } from '../emby/items.ts';
import { readQueue, type Session } from '../emby/sessions.ts';
import type { LiveSessions } from '../players/live-sessions.ts';
import type { LineUp, PlayRequest } from './line-up.ts';
import { commandAndConfirm, type Order } from './remote.ts';

/** Apps report their position about every ten seconds. */
const POSITION_TOLERANCE_MS = 12_000;

export type Started = 'playing' | 'queued' | 'unconfirmed';

export function isNear(positionMs: number | undefined, targetMs: number, toleranceMs = POSITION_TOLERANCE_MS): boolean {
  return Math.abs((positionMs ?? 0) - targetMs) <= toleranceMs;
}

/** If the item was already on, seeing it proves nothing: it must also be running from the place asked for. */
export function showsLineUp({ first, startMs }: LineUp, before: Session, { playback }: Session): boolean {
  if (playback?.item.id !== first.id) return false;
  return before.playback?.item.id !== first.id || (!playback.isPaused && isNear(playback.positionMs, startMs));
}

export async function enqueueOrder(
  caller: Caller,
  session: Session,
  mode: PlayMode,
  itemIds: readonly string[],
): Promise<Order> {
  const before = (await readQueue(caller.emby, session.id)).length;
  return {
    command: { kind: 'play', mode, itemIds },
    reached: async (_, looker) => (await readQueue(looker.emby, session.id)).length > before,
  };
}

/** Sends a line-up to a live session. Queueing on an idle player just plays. */
export async function startLineUp(
  sessions: LiveSessions,
  caller: Caller,
  session: Session,
  line: LineUp,
  when: PlayRequest['when'],
  withinMs?: number,
): Promise<Started> {
  const mode = when === 'now' || !session.playback ? 'PlayNow' : when === 'next' ? 'PlayNext' : 'PlayLast';
  // Ids travel in the URL, so a long list goes in parts. Each PlayNext lands ahead of the one before.
  const parts = batches(line.items.map(({ id }) => id));
  const [itemIds = [], ...rest] = mode === 'PlayNext' ? parts.reverse() : parts;
  const order: Order =
    mode === 'PlayNow'
      ? {
          command: { kind: 'play', mode, itemIds, startMs: line.startMs },
          reached: (now) => showsLineUp(line, session, now),
        }
      : await enqueueOrder(caller, session, mode, itemIds);
  const { status } = await commandAndConfirm(sessions, caller, session, order, withinMs);
  if (status !== 'confirmed') return 'unconfirmed';
  for (const more of rest) {
    await sendCommand(caller.emby, session.id, {
      kind: 'play',
      mode: mode === 'PlayNow' ? 'PlayLast' : mode,
      itemIds: more,
    });
  }
  return mode === 'PlayNow' ? 'playing' : 'queued';
}

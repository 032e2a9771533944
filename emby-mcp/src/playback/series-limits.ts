import { sendCommand } from '../emby/commands.ts';
import { Failure } from '../failure.ts';
import type { PlayerDirectory } from '../players/directory.ts';
import type { Player } from '../players/player.ts';
import { type Audience, visibleToAll } from './audience.ts';
import { currentIndex, removal } from './queue-edits.ts';
import { commandAndConfirm } from './remote.ts';
import { listedQueue, type Started } from './starting.ts';

/** Leaves time to stop an app that does not follow. */
const REMOVE_WITHIN_MS = 3000;

/**
 * Given one episode alone, an app queues the whole series as its own user sees it. This takes out what anyone in the
 * audience may not see, and stops an app that keeps it.
 */
export async function dropBarredEpisodes(
  directory: PlayerDirectory,
  { caller, others }: Audience,
  player: Player,
  { status, line }: Started,
): Promise<void> {
  const viewers = [caller, ...others];
  const { seriesId } = line.first;
  const isLoneEpisode = line.items.length === 1 && seriesId !== undefined;
  if (status !== 'playing' || !isLoneEpisode || viewers.every(({ user }) => user.limits === '')) return;
  const { session } = await directory.refresh(caller, player);
  if (!session) return;
  const queue = await listedQueue(caller, session);
  const added = queue.toSpliced(currentIndex(queue, session), 1);
  const allowed = await visibleToAll(viewers, added);
  const barred = added.filter((entry) => !allowed.includes(entry));
  if (barred.length === 0) return;
  const order = removal(session, queue, barred);
  const removed = await commandAndConfirm(directory.sessions, caller, session, order, REMOVE_WITHIN_MS);
  if (removed.status === 'confirmed') return;
  await sendCommand(caller.emby, session.id, { kind: 'transport', name: 'Stop' });
  throw new Failure('forbidden', `${player.name} queued episodes that are not allowed there, so it was told to stop.`);
}

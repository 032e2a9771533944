import { STOP, sendCommand } from '../emby/commands.ts';
import type { PlayerDirectory } from '../players/directory.ts';
import type { Player } from '../players/player.ts';
import { Failure } from '../runtime/failure.ts';
import { currentIndex, removal } from './control/queue-edits.ts';
import { commandAndConfirm } from './control/remote.ts';
import { listedQueue, type Started } from './starting.ts';
import { type PlaybackUsers, visibleToAll } from './users.ts';

/** Leaves time to stop an app that does not follow. */
const REMOVE_WITHIN_MS = 3000;

/**
 * Given one episode alone, an app queues the whole series as its own user sees it. This takes out what any of the
 * playback's users may not see, and stops an app that keeps it.
 */
export async function dropBarredEpisodes(
  directory: PlayerDirectory,
  { caller, others }: PlaybackUsers,
  player: Player,
  { status, queue }: Started,
): Promise<void> {
  const viewers = [caller, ...others];
  const { seriesId } = queue.first;
  const isLoneEpisode = queue.items.length === 1 && seriesId !== undefined;
  if (status !== 'playing' || !isLoneEpisode || viewers.every(({ user }) => user.limits === '')) return;
  const { session } = await directory.refresh(caller, player);
  if (!session) return;
  const listed = await listedQueue(caller, session);
  const added = listed.toSpliced(currentIndex(listed, session), 1);
  const allowed = await visibleToAll(viewers, added);
  const barred = added.filter((entry) => !allowed.includes(entry));
  if (barred.length === 0) return;
  const command = removal(session, listed, barred);
  const removed = await commandAndConfirm(directory.sessions, caller, session, command, REMOVE_WITHIN_MS);
  if (removed.status === 'confirmed') return;
  await sendCommand(caller.emby, session, STOP);
  throw new Failure('forbidden', `${player.name} queued episodes that are not allowed there, so it was told to stop.`, {
    spoken: { reason: 'not_allowed', player: player.name },
  });
}

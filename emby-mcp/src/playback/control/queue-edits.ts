import type { Caller } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { readQueue, type Session } from '../../emby/sessions.ts';
import type { LiveSessions } from '../../players/live-sessions.ts';
import type { Player } from '../../players/player.ts';
import { Failure } from '../../runtime/failure.ts';
import { notAllowedOn, playbackUsersAt, visibleToAll } from '../users.ts';
import { takesNo } from './arguments.ts';
import { CONTROLS } from './controls.ts';
import { type CheckedCommand, type CommandOutcome, commandAndConfirm } from './remote.ts';

export interface QueueEdit {
  readonly action: 'remove' | 'jump' | 'move' | 'clear';
  readonly entryIds: readonly string[];
  /** For `move`: the place among the upcoming entries, where 1 is next. */
  readonly position?: number;
}

export function currentIndex(queue: readonly Item[], { playback }: Session): number {
  const byEntry = queue.findIndex(({ entryId }) => entryId !== undefined && entryId === playback?.entryId);
  return byEntry >= 0 ? byEntry : playback ? (playback.queueIndex ?? 0) : -1;
}

export function removal(session: Session, queue: readonly Item[], entries: readonly Item[]): CheckedCommand {
  return {
    command: { kind: 'remove_entries', entryIds: entries.map(({ entryId = '' }) => entryId) },
    isApplied: async (_, { emby }) => (await readQueue(emby, session.id)).length <= queue.length - entries.length,
  };
}

function jump(queue: readonly Item[], entry: Item): CheckedCommand {
  return {
    command: { kind: 'jump_to_entry', entryId: entry.entryId ?? '' },
    isApplied: (now) => now.playback?.item.id === entry.id && currentIndex(queue, now) === queue.indexOf(entry),
  };
}

function move(session: Session, { entryId = '' }: Item, index: number): CheckedCommand {
  return {
    command: { kind: 'move_entry', entryId, index },
    isApplied: async (_, { emby }) => (await readQueue(emby, session.id))[index]?.entryId === entryId,
  };
}

export async function editQueue(
  sessions: LiveSessions,
  caller: Caller,
  player: Player,
  session: Session,
  { action, entryIds, position }: QueueEdit,
): Promise<CommandOutcome> {
  if (position !== undefined && action !== 'move') throw takesNo(action, 'position', 'It goes by playlist_item_id.');
  const send = (command: CheckedCommand): Promise<CommandOutcome> =>
    commandAndConfirm(sessions, caller, session, command);
  const queue = await readQueue(caller.emby, session.id);
  const current = currentIndex(queue, session);
  const upcoming = queue.slice(current + 1);
  if (action === 'clear') {
    const named = upcoming.filter(({ entryId }) => entryId !== undefined && entryIds.includes(entryId));
    if (entryIds.length > 0 && named.length < upcoming.length) {
      throw new Failure('bad_argument', 'clear drops all that is upcoming. To drop only these entries, use remove.');
    }
    return upcoming.length > 0 ? send(removal(session, queue, upcoming)) : { status: 'confirmed', session };
  }

  const entries = await visibleToAll(
    [caller],
    queue.filter(({ entryId }) => entryId !== undefined && entryIds.includes(entryId)),
  );
  const [entry] = entries;
  if (!entry || entries.length < new Set(entryIds).size) {
    throw new Failure(
      'not_found',
      'playlist_item_id must be an entry of the queue. Read it again with retrieve_player_queue.',
    );
  }
  const jumpTo = async (target: Item): Promise<CommandOutcome> => {
    const { others } = await playbackUsersAt(caller, player);
    if ((await visibleToAll([caller, ...others], [target])).length === 0) throw notAllowedOn(player);
    return send(jump(queue, target));
  };
  if (action === 'remove') {
    // An app whose playing entry is removed goes back to its first, so it is moved on beforehand.
    if (entries.some((each) => each === queue[current])) {
      const next = upcoming.find((each) => !entries.includes(each));
      if (!next) return send(CONTROLS.Stop());
      const jumped = await jumpTo(next);
      if (jumped.status !== 'confirmed') return jumped;
    }
    return send(removal(session, queue, entries));
  }
  if (entries.length > 1) throw new Failure('bad_argument', `${action} takes one playlist_item_id.`);
  if (action === 'jump') return jumpTo(entry);
  if (!upcoming.includes(entry)) throw new Failure('bad_argument', 'Only an upcoming entry can be moved.');
  return send(move(session, entry, Math.min(current + (position ?? 1), queue.length - 1)));
}

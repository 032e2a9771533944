import type { Caller } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { IDS_PER_REQUEST } from '../emby/items.ts';
import { readQueue, type Session } from '../emby/sessions.ts';
import { Failure } from '../failure.ts';
import type { LiveSessions } from '../players/live-sessions.ts';
import type { Player } from '../players/player.ts';
import { audienceAt, notAllowedOn, visibleToAll } from './audience.ts';
import { commandAndConfirm, type Followed, type Order } from './remote.ts';
import { enqueueOrder } from './starting.ts';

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

function removal(session: Session, queue: readonly Item[], entries: readonly Item[]): Order {
  return {
    command: {
      kind: 'general',
      name: 'RemoveFromPlaylist',
      values: { PlaylistItemIds: entries.map(({ entryId }) => entryId).join(',') },
    },
    reached: async (_, looker) => (await readQueue(looker.emby, session.id)).length <= queue.length - entries.length,
  };
}

export async function editQueue(
  sessions: LiveSessions,
  caller: Caller,
  player: Player,
  session: Session,
  { action, entryIds, position = 1 }: QueueEdit,
): Promise<Followed> {
  const obey = (order: Order): Promise<Followed> => commandAndConfirm(sessions, caller, session, order);
  const queue = await readQueue(caller.emby, session.id);
  const upcoming = queue.slice(currentIndex(queue, session) + 1);
  if (action === 'clear') {
    const named = upcoming.filter(({ entryId }) => entryId !== undefined && entryIds.includes(entryId));
    if (named.length > 0 && named.length < upcoming.length) {
      throw new Failure('bad_argument', 'clear drops all that is upcoming. To drop only these entries, use remove.');
    }
    return upcoming.length > 0 ? obey(removal(session, queue, upcoming)) : { status: 'confirmed', session };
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
  if (action === 'remove') return obey(removal(session, queue, entries));
  if (entries.length > 1) throw new Failure('bad_argument', `${action} takes one playlist_item_id.`);
  const { others } = await audienceAt(caller, player);
  const requireAllowed = async (items: readonly Item[]): Promise<void> => {
    if ((await visibleToAll([caller, ...others], items)).length < items.length) throw notAllowedOn(player);
  };
  if (action === 'jump') {
    await requireAllowed([entry]);
    return obey({
      command: { kind: 'general', name: 'SetCurrentPlaylistItem', values: { PlaylistItemId: entry.entryId ?? '' } },
      reached: (now) => now.playback?.item.id === entry.id && currentIndex(queue, now) === queue.indexOf(entry),
    });
  }

  // Emby has no move. The entries are added again where they belong and only then removed, so a failure loses nothing.
  if (!upcoming.includes(entry)) throw new Failure('bad_argument', 'Only an upcoming entry can be moved.');
  const wanted = upcoming.filter((other) => other !== entry).toSpliced(position - 1, 0, entry);
  const place = wanted.indexOf(entry);
  if (place === upcoming.indexOf(entry)) return { status: 'confirmed', session };
  const [front, back] = [wanted.slice(0, place + 1), wanted.slice(place)];
  const [mode, moved] = front.length <= back.length ? (['PlayNext', front] as const) : (['PlayLast', back] as const);
  if (moved.length > IDS_PER_REQUEST)
    throw new Failure('too_large', `Move it to within ${IDS_PER_REQUEST} places of either end.`);
  await requireAllowed(moved);
  const added = await obey(
    await enqueueOrder(
      caller,
      session,
      mode,
      moved.map(({ id }) => id),
    ),
  );
  if (added.status !== 'confirmed') return added;
  const grown = await readQueue(caller.emby, session.id);
  const shift = mode === 'PlayNext' ? grown.length - queue.length : 0;
  const originals = moved.flatMap((item) => grown[queue.indexOf(item) + shift] ?? []);
  if (originals.some(({ id }, at) => id !== moved[at]?.id)) return { ...added, status: 'unconfirmed' };
  return obey(removal(session, grown, originals));
}

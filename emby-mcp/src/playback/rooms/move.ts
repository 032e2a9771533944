import type { Caller } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import type { Session } from '../../emby/sessions.ts';
import { MAX_CONTENTS } from '../../library/contents.ts';
import { Visibility } from '../../library/visibility.ts';
import { isLiveTvItem, watchable } from '../../live-tv/limits.ts';
import type { PlayerDirectory } from '../../players/directory.ts';
import { cannotPlay, type Player, playsMediaType } from '../../players/player.ts';
import { startEarly } from '../../runtime/deadline.ts';
import { CONTROLS, mayNotSee, playing } from '../control/controls.ts';
import { currentIndex } from '../control/queue-edits.ts';
import { commandAndConfirm } from '../control/remote.ts';
import { everyoneIn } from '../live-tv.ts';
import { type PlayRequest, readAheadForSequel } from '../play-queue.ts';
import { listedQueue } from '../starting.ts';
import { limitedAmong, type PlaybackUsers, requireMayPlay } from '../users.ts';

export type MoveRequest = PlayRequest & { readonly selection: { readonly kind: 'queue' } };

/** Starts the checks that the queue will need, on the guess that it is the rest of the item's album or series. */
function readAhead(users: PlaybackUsers, item: Item): void {
  startEarly(requireMayPlay(users));
  const limited = limitedAmong(everyoneIn(users));
  for (const viewer of [users.watcher, ...limited]) startEarly(Visibility.of(viewer).rows([item.id]));
  const container = item.albumId === undefined ? item : { id: item.albumId, type: 'MusicAlbum' };
  for (const viewer of limited) Visibility.of(viewer).listAhead(container);
  readAheadForSequel(users, item);
}

/**
 * What a session is playing, from where it has got to, as a request for another player. What follows in its queue is
 * checked for the caller, as for everyone else, when the request is played.
 */
export async function requestToMove(users: PlaybackUsers, session: Session, to: Player): Promise<MoveRequest> {
  const { item, positionMs = 0, audioIndex, subtitleIndex } = playing(session);
  const { caller } = users;
  const isLive = isLiveTvItem(item);
  const checking = isLive ? watchable(caller, [item]) : Visibility.of(caller).rows([item.id]);
  if (!isLive) readAhead(users, item);
  const [[first], listed] = await Promise.all([checking, isLive ? [] : listedQueue(caller, session)]);
  const at = currentIndex(listed, session);
  const upcoming = listed[at]?.id === item.id ? listed.slice(at + 1, at + MAX_CONTENTS) : [];
  if (first?.id !== item.id) throw mayNotSee(session.deviceName);
  if (first.mediaType !== undefined && !playsMediaType(to, first.mediaType)) throw cannotPlay(to, first.mediaType);
  return {
    selection: { kind: 'queue', item: first, items: [first, ...upcoming.filter((next) => !isLiveTvItem(next))] },
    when: 'now',
    startMs: item.type === 'TvChannel' ? 0 : positionMs,
    tracks: first.mediaType === 'Video' ? { kept: { audioIndex, subtitleIndex } } : undefined,
  };
}

/** Stops the room that was left, unless someone has since started something else there. False if it plays on. */
export async function leaveRoom(
  directory: PlayerDirectory,
  caller: Caller,
  from: Player,
  { selection }: MoveRequest,
): Promise<boolean> {
  const { session } = await directory.refresh(caller, from);
  const itemId = session?.playback?.item.id;
  if (!session || itemId === undefined) return true;
  if (session.userId !== from.session?.userId || !selection.items.some(({ id }) => id === itemId)) return false;
  return (await commandAndConfirm(directory.sessions, caller, session, CONTROLS.Stop())).status === 'confirmed';
}

import type { Caller } from '../../access/caller.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import type { Session } from '../../emby/sessions.ts';
import { MAX_CONTENTS } from '../../library/contents.ts';
import { isLiveTvItem, watchable } from '../../live-tv/limits.ts';
import type { PlayerDirectory } from '../../players/directory.ts';
import { cannotPlay, type Player, playsMediaType } from '../../players/player.ts';
import { CONTROLS, mayNotSee, playing } from '../control/controls.ts';
import { currentIndex } from '../control/queue-edits.ts';
import { commandAndConfirm } from '../control/remote.ts';
import type { PlayRequest } from '../play-queue.ts';
import { listedQueue } from '../starting.ts';

export type MoveRequest = PlayRequest & { readonly selection: { readonly kind: 'queue' } };

/** What a session is playing, from where it has got to, as a request for another player. */
export async function requestToMove(caller: Caller, session: Session, to: Player): Promise<MoveRequest> {
  const { item, positionMs = 0, audioIndex, subtitleIndex } = playing(session);
  const listed = await listedQueue(caller, session);
  const at = currentIndex(listed, session);
  const upcoming = listed[at]?.id === item.id ? listed.slice(at + 1, at + MAX_CONTENTS) : [];
  const ids = [item, ...upcoming].map(({ id }) => id);
  const items = await (isLiveTvItem(item) ? watchable(caller, [item]) : visibleItems(caller.emby, ids));
  const [first] = items;
  if (first?.id !== item.id) throw mayNotSee(session.deviceName);
  if (first.mediaType !== undefined && !playsMediaType(to, first.mediaType)) throw cannotPlay(to, first.mediaType);
  return {
    selection: { kind: 'queue', item: first, items },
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

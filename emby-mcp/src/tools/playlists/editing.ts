import type { Caller } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import type { ShareLevel } from '../../emby/sharing.ts';
import { listToEdit } from '../../library/lists.ts';
import { DURING_SCAN, waitOutScan } from '../../library/scans.ts';
import { required, text } from '../parameters.ts';
import type { Context } from '../tool.ts';

export const playlistId = required(text());

/** Finds the playlist without guessing, checks the caller's rights, waits its turn, and answers with what `edit` left. */
export async function editPlaylist(
  { caller, locks, playlistRights }: Context,
  nameOrId: string,
  needed: ShareLevel,
  edit: (playlist: Item, caller: Caller) => Promise<object>,
): Promise<object> {
  const [playlist, isScanning] = await Promise.all([listToEdit(caller, 'Playlist', nameOrId), waitOutScan(caller)]);
  await playlistRights.require(caller, playlist.id, needed);
  const left = await locks.run(playlist.id, caller.emby.deadline, () => edit(playlist, caller));
  const state = isScanning && !('status' in left) ? { ...left, ...DURING_SCAN } : left;
  // A `status` says that the change was not seen or may not last, in which case no success is claimed.
  return { success: 'status' in state ? undefined : true, playlist_id: playlist.id, name: playlist.title, ...state };
}

import type { Caller } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { IDS_PER_REQUEST } from '../../emby/item-queries.ts';
import { createPlaylist, type PlaylistMedia } from '../../emby/list-edits.ts';
import { changeLabels, idsOf, listToEdit, removeList, requireFreeName } from '../../library/lists.ts';
import { appendEntries, confirmEntries, readEntries } from '../../library/playlist-entries.ts';
import { DURING_SCAN, waitOutScan } from '../../library/scans.ts';
import { Failure, isFailure } from '../../runtime/failure.ts';
import { confirmToken, Plan } from '../confirmations.ts';
import { choice, list, longText, required, text } from '../parameters.ts';
import { defineTool, type Tool } from '../tool.ts';
import { editPlaylist, playlistId } from './editing.ts';
import { entriesFor } from './entries.ts';

const mediaType = choice<PlaylistMedia>(
  { Audio: ['music', 'song'], Video: ['movie', 'film', 'episode', 'tv'] },
  'Audio or Video',
);

/** Whatever fails here, the playlist exists, and a caller who is not told so would try to create it again. */
async function complete(caller: Caller, id: string, entries: readonly Item[], overview?: string): Promise<object> {
  try {
    // A server's first playlist starts a scan.
    const isScanning = await waitOutScan(caller);
    await confirmEntries(caller, id, entries.slice(0, IDS_PER_REQUEST));
    if (entries.length > IDS_PER_REQUEST) await appendEntries(caller, id, entries.slice(IDS_PER_REQUEST));
    if (overview !== undefined) await changeLabels(caller, 'Playlist', id, { overview });
    return isScanning ? DURING_SCAN : { success: true };
  } catch (error) {
    if (!isFailure(error)) throw error;
    const message = `The playlist was created, but may lack items or its description. ${error.message}`;
    throw new Failure('unconfirmed', message, { playlist_id: id });
  }
}

const create = defineTool({
  name: 'create_playlist',
  toolset: 'playlists',
  effect: 'changes',
  description: 'Create a playlist.',
  parameters: { playlist_name: required(text()), media_type: mediaType, description: longText(), item_ids: list() },
  async run({ playlist_name: name, media_type, description, item_ids }, { caller, locks, playlistRights }) {
    const entries = item_ids ? await entriesFor(caller, item_ids) : [];
    const media = media_type ?? (entries[0]?.mediaType === 'Video' ? 'Video' : 'Audio');
    const { emby, user } = caller;
    const id = await locks.run(`new playlist of ${user.id}`, emby.deadline, async () => {
      await requireFreeName(caller, 'Playlist', name);
      return createPlaylist(emby, name, media, idsOf(entries.slice(0, IDS_PER_REQUEST)));
    });
    playlistRights.noteOwner(caller, id);
    const outcome = await locks.run(id, emby.deadline, () => complete(caller, id, entries, description));
    return { ...outcome, playlist_id: id, name, total_number_of_items: entries.length };
  },
});

const rename = defineTool({
  name: 'modify_playlist_name',
  toolset: 'playlists',
  effect: 'destroys',
  isIdempotent: true,
  description: 'Rename or describe a playlist.',
  parameters: { playlist_id: playlistId, new_name: text(), new_description: longText() },
  run({ playlist_id, new_name: title, new_description: overview }, context) {
    if ((title ?? overview) === undefined) throw new Failure('bad_argument', 'Give new_name or new_description.');
    return editPlaylist(context, playlist_id, 'Manage', async (playlist, caller) => {
      await changeLabels(caller, 'Playlist', playlist.id, { title, overview });
      return { name: title ?? playlist.title, overview };
    });
  },
});

const remove = defineTool({
  name: 'delete_playlist',
  toolset: 'playlists',
  effect: 'destroys',
  isIdempotent: true,
  description: 'Delete a playlist, once confirmed.',
  parameters: { playlist_id: playlistId, confirm_token: confirmToken },
  async run({ playlist_id }, { caller, locks, playlistRights }) {
    const { id, title } = await listToEdit(caller, 'Playlist', playlist_id);
    await playlistRights.require(caller, id, 'ManageDelete');
    const entries = idsOf(await readEntries(caller, id));
    const summary = `Delete the playlist "${title}" (entries: ${entries.length}). Its media stays in the library.`;
    return new Plan(summary, [id, entries], async () => {
      await locks.run(id, caller.emby.deadline, () => removeList(caller, 'Playlist', id));
      return { success: true, playlist_id: id, name: title, deleted: true };
    });
  },
});

export const lifecycleTools: readonly Tool[] = [create, rename, remove];

import type { Caller } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { leavesOf } from '../../library/leaves.ts';
import { requireItems } from '../../library/lookup.ts';
import { appendEntries, dropEntries, handlesOf, placeEntry } from '../../library/playlist-entries.ts';
import { list, parsed, required, text } from '../parameters.ts';
import { defineTool, type Tool } from '../tool.ts';
import { editPlaylist, playlistId } from './editing.ts';

/** Published as text, which is how the tool's existing callers send it. */
const index = parsed(text(), 'a whole number from 0', (value) => (/^\d{1,9}$/.test(value) ? Number(value) : undefined));

export async function entriesFor(caller: Caller, itemIds: readonly string[]): Promise<Item[]> {
  return leavesOf(caller, await requireItems(caller, itemIds));
}

const add = defineTool({
  name: 'add_items_to_playlist',
  toolset: 'playlists',
  effect: 'changes',
  description: 'Append items to a playlist.',
  parameters: { playlist_id: playlistId, item_ids: required(list()) },
  run: ({ playlist_id, item_ids }, context) =>
    editPlaylist(context, playlist_id, 'Write', async ({ id }, caller) => {
      const added = await entriesFor(caller, item_ids);
      const entries = await appendEntries(caller, id, added);
      return { added: added.length, total_number_of_items: entries.length };
    }),
});

const remove = defineTool({
  name: 'remove_items_from_playlist',
  toolset: 'playlists',
  effect: 'destroys',
  isIdempotent: true,
  description: 'Remove entries listed by retrieve_playlist_items.',
  parameters: { playlist_id: playlistId, playlist_item_numbers: required(list()) },
  run: ({ playlist_id, playlist_item_numbers }, context) =>
    editPlaylist(context, playlist_id, 'Write', async ({ id }, caller) => {
      const entries = await dropEntries(caller, id, playlist_item_numbers);
      return { removed: new Set(playlist_item_numbers).size, total_number_of_items: entries.length };
    }),
});

const reorder = defineTool({
  name: 'reorder_items_on_playlist',
  toolset: 'playlists',
  effect: 'changes',
  isIdempotent: true,
  description: 'Move a playlist entry to an index, from 0.',
  parameters: {
    playlist_id: playlistId,
    playlist_item_number: required(text()),
    playlist_item_index: required(index),
  },
  run: ({ playlist_id, playlist_item_number, playlist_item_index: target }, context) =>
    editPlaylist(context, playlist_id, 'Write', async ({ id }, caller) => {
      const entries = await placeEntry(caller, id, playlist_item_number, target);
      return {
        title: entries[target]?.title,
        playlist_item_number: handlesOf(id, entries)[target],
        playlist_item_index: String(target),
      };
    }),
});

export const entryTools: readonly Tool[] = [add, remove, reorder];

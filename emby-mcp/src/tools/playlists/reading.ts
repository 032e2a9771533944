import type { Caller } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { listsOf, playlistToRead } from '../../library/lists.ts';
import type { PlaylistRights } from '../../library/playlist-access.ts';
import { PlaylistPages } from '../../library/playlist-pages.ts';
import { Listing } from '../pager.ts';
import { clock, itemRow, unlessEmpty } from '../rows.ts';
import { id as optionalId } from '../shared-parameters.ts';
import { defineTool } from '../tool.ts';
import { playlistId } from './editing.ts';
import { shareRow } from './sharing.ts';

const FIELDS = ['summary', 'added'] as const;

const pages = new PlaylistPages();

async function playlistRow(rights: PlaylistRights, caller: Caller, playlist: Item): Promise<object> {
  const { mayShare, shares } = await rights.sharing(caller, playlist.id);
  // Emby works these out from every entry, hidden ones too.
  const totals = caller.user.limits === '' && {
    genres: unlessEmpty(playlist.genres),
    run_time: clock(playlist.runTimeMs),
  };
  return {
    playlist_id: playlist.id,
    name: playlist.title,
    overview: playlist.overview,
    ...totals,
    date_created: playlist.addedAt && new Date(playlist.addedAt).toISOString().slice(0, 10),
    media_type: playlist.mediaType ?? playlist.type,
    can_share: mayShare,
    user_access: shares?.map(shareRow),
  };
}

export const playlistList = defineTool({
  name: 'retrieve_playlist_list',
  toolset: 'playlists',
  effect: 'reads',
  description: 'List playlists. Any playlist_id can be a name.',
  parameters: { playlist_id: optionalId() },
  run: async ({ playlist_id }, { playlistRights }) =>
    new Listing(
      async (caller, { start, limit }) => {
        const playlists =
          playlist_id === undefined
            ? await listsOf(caller, 'Playlist', FIELDS)
            : [await playlistToRead(caller, playlist_id, FIELDS)];
        const rows = playlists
          .slice(start, start + limit)
          .map((playlist) => playlistRow(playlistRights, caller, playlist));
        return { rows: await Promise.all(rows), total: playlists.length };
      },
      { bare: true },
    ),
});

export const playlistItems = defineTool({
  name: 'retrieve_playlist_items',
  toolset: 'playlists',
  effect: 'reads',
  description: "List a playlist's entries.",
  parameters: { playlist_id: playlistId },
  run: async ({ playlist_id }) =>
    new Listing(
      async (caller, window) => {
        // Looked up for each chunk, since Emby reads out a playlist that is no longer shared.
        const { id } = await playlistToRead(caller, playlist_id);
        const { entries, handles, total } = await pages.read(caller, id, window);
        const rows = entries.map((entry, position) => ({
          ...itemRow(entry),
          playlist_item_number: handles[position],
          playlist_item_index: String(window.start + position),
        }));
        return { rows, total };
      },
      { bare: true },
    ),
});

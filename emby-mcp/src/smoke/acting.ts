import { queryItems } from '../emby/item-queries.ts';
import type { Assumption, SmokeContext } from './assumption.ts';

type Result = Record<string, unknown>;

const PLAYLIST_NAME = 'emby-mcp smoke test';

export async function call<T = Result>(
  { table, callContext, caller }: SmokeContext,
  tool: string,
  args: Result,
): Promise<T> {
  const { text, failure } = await table.call(tool, args, callContext, caller.emby.deadline);
  if (failure) throw failure;
  return JSON.parse(text);
}

/** Each leaves the server as it found it. The tools check their own writes, so succeeding is the test. */
export const WRITE_ASSUMPTIONS: readonly Assumption[] = [
  {
    statement: 'A favourite can be set and unset',
    async holds(probe) {
      const [item] = (await queryItems(probe.caller.emby, { types: ['Movie', 'Audio'], limit: 1 })).items;
      if (!item) return undefined;
      try {
        await call(probe, 'set_item_state', { item_ids: item.id, favorite: !item.favorite });
        return (await call(probe, 'retrieve_item_details', { item_id: item.id })).favorite === !item.favorite;
      } finally {
        await call(probe, 'set_item_state', { item_ids: item.id, favorite: item.favorite ?? false });
      }
    },
  },
  {
    statement: 'A playlist can be made, added to, reordered, shortened, renamed and deleted',
    async holds(probe) {
      const [first, second] = (await queryItems(probe.caller.emby, { types: ['Movie'], limit: 2 })).items;
      if (!first || !second) return undefined;
      const { playlist_id } = await call(probe, 'create_playlist', {
        playlist_name: PLAYLIST_NAME,
        media_type: 'Video',
        item_ids: first.id,
      });
      const entries = (): Promise<Result[]> => call(probe, 'retrieve_playlist_items', { playlist_id });
      const entryAt = async (place: number): Promise<unknown> => (await entries())[place]?.playlist_item_number;
      try {
        await call(probe, 'add_items_to_playlist', { playlist_id, item_ids: second.id });
        await call(probe, 'reorder_items_on_playlist', {
          playlist_id,
          playlist_item_number: await entryAt(1),
          playlist_item_index: 0,
        });
        await call(probe, 'remove_items_from_playlist', { playlist_id, playlist_item_numbers: await entryAt(0) });
        await call(probe, 'modify_playlist_name', { playlist_id, new_name: `${PLAYLIST_NAME}, renamed` });
        return (await entries()).map(({ item_id }) => item_id).join() === first.id;
      } finally {
        const { confirm_token } = await call(probe, 'delete_playlist', { playlist_id });
        await call(probe, 'delete_playlist', { playlist_id, confirm_token });
      }
    },
  },
];

/** In order: each goes on from where the one before left the player. */
export function playAssumptions(player: string): Assumption[] {
  const follows = (command: string, more: Result = {}): Assumption => ({
    statement: `The player follows ${command}`,
    holds: async (probe) =>
      (await call(probe, 'control_media_player', { player, command, ...more })).status === 'confirmed',
  });
  return [
    {
      statement: 'The player starts what it is sent, and its session shows it',
      async holds(probe) {
        const [item] = (await queryItems(probe.caller.emby, { types: ['Audio', 'Movie'], state: 'unplayed', limit: 1 }))
          .items;
        return item && (await call(probe, 'play_media', { player, item_id: item.id })).status === 'playing';
      },
    },
    {
      statement: "The player's queue can be read",
      holds: async (probe) =>
        (await call<Result[]>(probe, 'retrieve_player_queue', { player })).some(({ current }) => current),
    },
    follows('Pause'),
    follows('Unpause'),
    follows('Stop'),
  ];
}

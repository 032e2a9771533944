import { visibleItems } from '../../emby/item-queries.ts';
import { readQueue } from '../../emby/sessions.ts';
import { currentIndex, editQueue } from '../../playback/control/queue-edits.ts';
import { isOnline } from '../../players/player.ts';
import { Listing } from '../pager.ts';
import { choice, list, required } from '../parameters.ts';
import { itemRow } from '../rows.ts';
import { count } from '../shared-parameters.ts';
import { defineTool } from '../tool.ts';
import { addressedPlayer, controllableSession, playerParameters } from './addressing.ts';
import { briefState, visibleIds } from './state.ts';

export const playerQueue = defineTool({
  name: 'retrieve_player_queue',
  toolset: 'players',
  effect: 'reads',
  description: "List a player's queue.",
  parameters: playerParameters,
  run: async (address, { players, playback }) =>
    Listing.of(async (caller) => {
      const player = await addressedPlayer(address, { caller, players, playback }, false);
      const { session } = player;
      if (!session || !isOnline(player)) return [];
      const queue = await readQueue(caller.emby, session.id);
      // The queue route knows no user: it hides nothing, and leaves out dates and watch state.
      const seen = new Map(
        (
          await visibleItems(
            caller.emby,
            queue.map(({ id }) => id),
          )
        ).map((item) => [item.id, item]),
      );
      const current = currentIndex(queue, session);
      return queue.flatMap(({ id, entryId }, at) => {
        const item = seen.get(id);
        return item ? [{ playlist_item_id: entryId, current: at === current || undefined, ...itemRow(item) }] : [];
      });
    }),
});

export const editPlayerQueue = defineTool({
  name: 'edit_player_queue',
  toolset: 'players',
  effect: 'changes',
  refusesUnusedArguments: true,
  description: "Edit a player's queue; clear drops all that is upcoming.",
  parameters: {
    ...playerParameters,
    action: required(
      choice({ remove: ['delete'], jump: ['play', 'skip to'], move: ['reorder'], clear: ['clear upcoming'] }),
    ),
    playlist_item_id: list(),
    position: count(1000, '1 is next'),
  },
  async run({ action, playlist_item_id: entryIds = [], position, ...address }, context) {
    const { caller, players } = context;
    const player = await addressedPlayer(address, context, true);
    const { status, session } = await editQueue(players.sessions, caller, player, controllableSession(player), {
      action,
      entryIds,
      position,
    });
    return { status, ...briefState(player, session, await visibleIds(caller, [session.playback?.item])) };
  },
});

import { chooseViewer } from '../../access/users.ts';
import type { Item } from '../../emby/item.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import { leavesOf } from '../../library/leaves.ts';
import { idsOf } from '../../library/lists.ts';
import { fullName, requireItems } from '../../library/lookup.ts';
import { changeState, isStarted, type StateChange } from '../../library/watch-state.ts';
import { viewerAt } from '../../playback/users.ts';
import type { Player } from '../../players/player.ts';
import { Failure } from '../../runtime/failure.ts';
import { confirmToken, Plan } from '../confirmations.ts';
import { watcherParameters } from '../library/watcher.ts';
import { flag, integer, list } from '../parameters.ts';
import { playerNamedIn } from '../players/addressing.ts';
import { type Context, defineTool } from '../tool.ts';
import { partOf } from './series-part.ts';

const MAX_NAMED = 5;

async function playingOn(player: Player | undefined, { caller }: Context): Promise<Item[]> {
  if (!player) throw new Failure('bad_argument', 'Give item_ids, or the player that is playing the item.');
  const id = player.session?.playback?.item.id;
  if (id === undefined) throw new Failure('unavailable', `Nothing is playing on ${player.name}. Give item_ids.`);
  const items = await visibleItems(caller.emby, [id]);
  if (items.length > 0) return items;
  throw new Failure('not_found', `What is playing on ${player.name} is not in ${caller.user.name}'s libraries.`);
}

function named(items: readonly Item[]): string {
  const rest = items.length > MAX_NAMED ? ` and ${items.length - MAX_NAMED} more` : '';
  return items.slice(0, MAX_NAMED).map(fullName).join(', ') + rest;
}

function describe(user: string, { items, leaves, favorite, played }: StateChange, erased: number): string {
  if (played === undefined) return `${favorite ? 'Mark' : 'Unmark'} ${named(items)} as favorites of ${user}.`;
  return played
    ? `Mark all of ${named(items)} as watched by ${user} (items: ${leaves.length}; erased resume points: ${erased}).`
    : `Erase ${user}'s watched marks, play counts and resume points for ${named(items)} (${erased} of ${leaves.length} watched or started).`;
}

export const setItemState = defineTool({
  name: 'set_item_state',
  toolset: 'watching',
  effect: 'destroys',
  isIdempotent: true,
  description: 'Mark items, or what a player is playing, as favorite or watched.',
  parameters: {
    item_ids: list(),
    season: integer(0, 9999),
    episode: integer(0, 9999),
    ...watcherParameters,
    favorite: flag(),
    played: flag(),
    confirm_token: confirmToken,
  },
  async run({ item_ids, season, episode, user, player: name, favorite, played }, context) {
    const { caller } = context;
    if ((favorite ?? played) === undefined)
      throw new Failure('bad_argument', 'Give favorite or played: true or false.');
    const player = await playerNamedIn({ player: name }, context, true);
    const wholes = item_ids ? await requireItems(caller, [...new Set(item_ids)]) : await playingOn(player, context);
    const seen = await Promise.all(wholes.map((item) => partOf(caller, item, { season, episode })));
    // Unless a user is named, the state belongs to whoever is watching there, as it does when the next episode is picked.
    const viewer = await (player && user === undefined ? viewerAt(caller, player) : chooseViewer(caller, user));
    const items = viewer === caller ? seen : await requireItems(viewer, idsOf(seen));
    const leaves = played === undefined ? [] : await leavesOf(viewer, items);
    const change = { items, leaves, favorite, played };

    const carryOut = async (): Promise<object> => {
      await changeState(viewer, change);
      return {
        success: true,
        user: viewer.user.name,
        favorite,
        played,
        total_number_of_items: items.length,
        items: items.slice(0, MAX_NAMED).map(({ id, title, type }) => ({ item_id: id, title, type })),
      };
    };
    const isOnePlayable = items.length === 1 && leaves[0]?.id === items[0]?.id;
    const reachesSeveral = played === undefined ? items.length > 1 : !isOnePlayable;
    const erased = leaves.filter(played ? ({ positionMs }) => positionMs > 0 : isStarted);
    // An argument that was not used may have been meant to narrow the mark.
    const needsAgreement = played === false || erased.length > 0 || context.hasUnusedArguments;
    if (!reachesSeveral || !needsAgreement) return carryOut();
    const summary = describe(viewer.user.name, change, erased.length);
    return new Plan(summary, [viewer.user.id, idsOf(items), idsOf(leaves), idsOf(erased), favorite], carryOut);
  },
});

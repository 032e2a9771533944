import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { isLiveTvItem, watchable } from '../live-tv/limits.ts';
import { cannotPlay, type Player, playsMediaType } from '../players/player.ts';
import { Failure } from '../runtime/failure.ts';
import type { Selection } from './resolve/selection.ts';
import { hasUnknownPolicy, limitsUnknown, notAllowedOn, type PlaybackUsers, requireMayPlay } from './users.ts';

export const everyoneIn = ({ caller, others }: PlaybackUsers): Viewer[] => [caller, ...others];

/** We judge live TV ourselves, and cannot without everyone's policy. */
export function requirePoliciesKnown({ others }: PlaybackUsers, { name }: Player): void {
  const unknown = others.find(hasUnknownPolicy);
  if (unknown) throw limitsUnknown(unknown, { reason: 'not_allowed', player: name });
}

/** Those of the channels and recordings that all of the viewers may watch now. */
export async function watchableByAll<T extends Item>(viewers: readonly Viewer[], items: readonly T[]): Promise<T[]> {
  const views = await Promise.all(viewers.map((viewer) => watchable(viewer, items)));
  return items.filter(({ id }) => views.every((view) => view.some((item) => item.id === id)));
}

/** The channel or recording that is to be played, if it is one. Those are played alone. */
export function liveTvItemIn(selection: Selection): Item | undefined {
  const items = 'items' in selection ? selection.items : selection.kind === 'item' ? [selection.item] : [];
  const live = items.find(isLiveTvItem);
  if (live && items.length > 1)
    throw new Failure('bad_argument', 'A TV channel cannot be played in a list.', { spoken: { reason: 'bad_value' } });
  return live;
}

/** A channel or a recording with the watcher's progress, if the player and everyone concerned can have it. */
export async function requireWatchable(users: PlaybackUsers, player: Player, item: Item): Promise<Item> {
  requirePoliciesKnown(users, player);
  const { watcher } = users;
  const rest = everyoneIn(users).filter((viewer) => viewer !== watcher);
  const [[own], [allowed]] = await Promise.all([
    watchable(watcher, [item]),
    watchableByAll(rest, [item]),
    requireMayPlay(users),
  ]);
  if (!own || !allowed) throw notAllowedOn(player);
  const { mediaType = 'Video' } = own;
  if (!playsMediaType(player, mediaType)) throw cannotPlay(player, mediaType);
  return own;
}

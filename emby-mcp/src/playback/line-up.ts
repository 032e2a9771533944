import type { Item } from '../emby/item.ts';
import { visibleItems } from '../emby/items.ts';
import { Failure } from '../failure.ts';
import { shuffled } from '../library/ordering.ts';
import { type Player, playsMediaType } from '../players/player.ts';
import { type Audience, notAllowedOn, visibleToAll } from './audience.ts';
import { expand, type Selection } from './selection.ts';

export interface PlayRequest {
  readonly selection: Selection;
  readonly when: 'now' | 'next' | 'last';
  readonly shuffle?: boolean;
  /** Overrides resuming; 0 starts from the beginning. */
  readonly startMs?: number;
}

export interface LineUp {
  readonly first: Item;
  readonly items: readonly Item[];
  readonly startMs: number;
  /** Whose progress it follows. */
  readonly userName: string;
}

/**
 * What will really be sent to a player: the selection's items, less any hidden from the caller, the watcher or the
 * link's `as_user`. Every path that starts playback goes through here. `undefined` when the selection holds nothing.
 */
export async function lineUp(
  { caller, watcher, others }: Audience,
  player: Player,
  { selection, shuffle, startMs }: PlayRequest,
): Promise<LineUp | undefined> {
  const named = selection.kind === 'items' ? selection.items : selection.kind === 'pick' ? [] : [selection.item];
  // A playlist or collection can be private to the caller, so those are judged by what they hold.
  const judged = named.filter(({ type }) => type !== 'Playlist' && type !== 'BoxSet');
  const [expanded, allowedNames] = await Promise.all([
    expand(selection, caller, watcher),
    visibleToAll(others, judged),
  ]);
  if (allowedNames.length < judged.length) throw notAllowedOn(player);
  if (expanded.length === 0) return undefined;

  // What the caller named and can play as it is has just been read in their own view.
  const isCheckedForCaller = expanded.every((item) => named.includes(item));
  const allowed = await visibleToAll(isCheckedForCaller ? [] : [caller, ...others], expanded);
  if (allowed.length === 0) throw notAllowedOn(player);
  const playable = allowed.filter(({ mediaType }) => mediaType === undefined || playsMediaType(player, mediaType));
  const items = shuffle ? shuffled(playable) : playable;
  const [chosen] = items;
  if (!chosen) throw new Failure('unavailable', `${player.name} cannot play ${allowed[0]?.mediaType?.toLowerCase()}.`);

  const [first] = watcher === caller ? [chosen] : await visibleItems(watcher.emby, [chosen.id]);
  if (!first) throw notAllowedOn(player);
  const resumes = !shuffle && (first.type !== 'Audio' || items.length === 1);
  return { first, items, startMs: startMs ?? (resumes ? first.positionMs : 0), userName: watcher.user.name };
}

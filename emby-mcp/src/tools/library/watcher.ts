import type { Caller, Viewer } from '../../access/caller.ts';
import { chooseViewer } from '../../access/users.ts';
import type { Item } from '../../emby/item.ts';
import type { Window } from '../../library/search.ts';
import { type PlaybackUsers, playbackUsersAt, visibleToAll } from '../../playback/users.ts';
import { namedPlayer } from '../../players/choosing.ts';
import { Listing, type Page } from '../pager.ts';
import { text } from '../parameters.ts';
import type { Context } from '../tool.ts';

export const watcherParameters = { user: text(), player: text() };

/** Whose progress a call is about: the user named, else whoever is signed in on the player named, else the caller. */
export async function watchersOf(
  { user, player }: { user?: string; player?: string },
  { caller, players }: Context,
): Promise<PlaybackUsers> {
  const named = user === undefined ? await namedPlayer(players, caller, { name: player }, false) : undefined;
  if (named) return playbackUsersAt(caller, named);
  const watcher = await chooseViewer(caller, user);
  return { caller, watcher, others: watcher === caller ? [] : [watcher] };
}

/** A listing of one watcher's progress. It stays theirs from chunk to chunk, whoever has the player by then. */
export async function watcherListing(
  args: { user?: string; player?: string },
  context: Context,
  read: (viewers: { caller: Caller; watcher: Viewer }, window: Window) => Promise<Page>,
  options?: Listing['options'],
): Promise<Listing> {
  const first = await watchersOf(args, context);
  return new Listing(async (caller, window) => {
    const watcher = caller === first.caller ? first.watcher : await chooseViewer(caller, first.watcher.user.id);
    return read({ caller, watcher }, window);
  }, options);
}

/** Of what the watcher sees, that which the caller may see too. */
export async function alsoVisibleTo(caller: Caller, watcher: Viewer, items: readonly Item[]): Promise<readonly Item[]> {
  return watcher === caller ? items : visibleToAll([caller], items);
}

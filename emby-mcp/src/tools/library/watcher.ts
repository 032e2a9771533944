import { chooseViewer } from '../../access/users.ts';
import { type Audience, audienceAt } from '../../playback/audience.ts';
import { namedPlayer } from '../../playback/target.ts';
import { text } from '../parameters.ts';
import type { Context } from '../tool.ts';

export const watcherParameters = { user: text(), player: text() };

/** Whose progress a call is about: the user named, else whoever is signed in on the player named, else the caller. */
export async function watchersOf(
  { user, player }: { user?: string; player?: string },
  { caller, players }: Context,
): Promise<Audience> {
  const named = user === undefined ? await namedPlayer(players, caller, { name: player }, false) : undefined;
  if (named) return audienceAt(caller, named);
  const watcher = await chooseViewer(caller, user);
  return { caller, watcher, others: watcher === caller ? [] : [watcher] };
}

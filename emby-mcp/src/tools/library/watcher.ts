import type { Viewer } from '../../access/caller.ts';
import { chooseViewer } from '../../access/users.ts';
import { viewerAt } from '../../playback/audience.ts';
import { namedPlayer } from '../../playback/target.ts';
import { text } from '../parameters.ts';
import type { Context } from '../tool.ts';

export const watcherParameters = { user: text(), player: text() };

/** Whose progress a call is about: the user named, else whoever is signed in on the player named, else the caller. */
export async function watcherOf(
  { user, player }: { user?: string; player?: string },
  { caller, players }: Context,
): Promise<Viewer> {
  const named = user === undefined ? await namedPlayer(players, caller, { name: player }, false) : undefined;
  return named ? viewerAt(caller, named) : chooseViewer(caller, user);
}

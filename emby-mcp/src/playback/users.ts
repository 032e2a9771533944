import { type Caller, callerNow, type Viewer } from '../access/caller.ts';
import { chooseViewer, viewAs } from '../access/users.ts';
import type { Item } from '../emby/item.ts';
import { listLibraries } from '../emby/item-queries.ts';
import { readUtcOffsetMs } from '../emby/time-zone.ts';
import { listAllUsers, mayPlayAt, userReader } from '../emby/users.ts';
import { Visibility } from '../library/visibility.ts';
import type { Player } from '../players/player.ts';
import { startEarly } from '../runtime/deadline.ts';
import { Failure, isFailure, tolerate } from '../runtime/failure.ts';

/** Asks at once for what starting something will probably need, whatever it is and wherever it plays. */
export function readAheadForPlay({ emby, mayActAsOthers }: Caller): void {
  if (mayActAsOthers) startEarly(listAllUsers(emby));
  // They tell albums from audiobooks.
  startEarly(listLibraries(emby));
}

/** The user signed in on a player, or the caller where there is none or the caller may not read other users. */
export async function viewerAt(caller: Caller, { device }: Player): Promise<Viewer> {
  const userId = device?.userId;
  if (userId === undefined || userId === caller.user.id || !caller.mayActAsOthers) return caller;
  const user = (await listAllUsers(caller.emby)).find(({ id }) => id === userId);
  if (user) return { user, emby: caller.emby.as(userId) };
  // The last user of a sleeping TV may have been deleted since.
  return (await viewAs(caller.emby, userId).catch(tolerate('not_found'))) ?? caller;
}

/**
 * The player's user as someone whose limits count, even where their progress is closed to the caller. Only an
 * administrator's login can read their policy. With any other, Emby is asked what they see.
 */
async function limitedViewerAt(caller: Caller, player: Player): Promise<Viewer> {
  if (caller.mayActAsOthers || caller.user.isAdministrator)
    return viewerAt({ ...caller, mayActAsOthers: true }, player);
  const { userId = caller.user.id, userName = userId } = player.device ?? {};
  if (userId === caller.user.id) return caller;
  return { user: userReader.parse({ Id: userId, Name: userName }), emby: caller.emby.as(userId) };
}

export const hasUnknownPolicy = ({ user }: Viewer): boolean => user.limits === 'unknown';

export function limitsUnknown({ user }: Viewer, spoken?: Failure['spoken']): Failure {
  return new Failure(
    'forbidden',
    `Emby does not show this account the limits of ${user.name}, who is signed in there, so nothing was started. Use their account, an administrator's or an API key.`,
    { spoken },
  );
}

/** The user whose limits a link adds to everything played there. */
async function linkViewer(caller: Caller, { link, name }: Player): Promise<Viewer> {
  const viewer = await chooseViewer(caller, link?.as_user).catch(tolerate('forbidden', 'not_found'));
  if (viewer) return viewer;
  throw new Failure(
    'forbidden',
    `The limits of ${name}'s as_user cannot be checked. It must name an Emby user, and needs an API key or an administrator.`,
    { spoken: { reason: 'not_allowed', player: name } },
  );
}

/** Everyone whose limits apply to what is played somewhere. */
export interface PlaybackUsers {
  readonly caller: Caller;
  /** Whose progress counts. */
  readonly watcher: Viewer;
  /** The player's user and the link's `as_user`, where they are not the caller. */
  readonly others: readonly Viewer[];
}

export async function playbackUsersAt(caller: Caller, player: Player | undefined): Promise<PlaybackUsers> {
  if (!player) return { caller, watcher: caller, others: [] };
  const [signedIn, linked] = await Promise.all([limitedViewerAt(caller, player), linkViewer(caller, player)]);
  const others = [signedIn, linked].filter(({ user }) => user.id !== caller.user.id);
  return { caller, watcher: caller.mayActAsOthers && others.includes(signedIn) ? signedIn : caller, others };
}

/** For a request that has had to wait: anyone's policy may have changed meanwhile. */
export async function playbackUsersNow(caller: Caller, player: Player): Promise<PlaybackUsers> {
  const resolving = callerNow(caller);
  if (caller.mayActAsOthers) startEarly(listAllUsers(caller.emby));
  return playbackUsersAt(await resolving, player);
}

export function notAllowedOn({ name }: Player): Failure {
  return new Failure('forbidden', `That is not allowed on ${name}, so nothing was started.`, {
    spoken: { reason: 'not_allowed', player: name },
  });
}

/** Emby judges only the owner of the token, so the bans and access schedules of everyone else are applied here. */
export async function requireMayPlay({ caller, others }: PlaybackUsers): Promise<void> {
  const viewers = [caller, ...others];
  const now = Date.now();
  const offsetMs = viewers.some(({ user }) => user.schedules.length > 0) ? await readUtcOffsetMs(caller.emby, now) : 0;
  const barred = viewers.find(({ user }) => !mayPlayAt(user, now, offsetMs));
  if (barred)
    throw new Failure('forbidden', `Emby does not allow ${barred.user.name} to play anything at this time.`, {
      spoken: { reason: 'not_at_this_time', user: barred.user.name },
    });
}

/** Those from whom Emby may hide something, each once. */
export function limitedAmong(viewers: readonly Viewer[]): Viewer[] {
  return [...new Map(viewers.filter(({ user }) => user.limits !== '').map((each) => [each.user.id, each])).values()];
}

/** Drops whatever Emby hides from any of the viewers. */
export async function visibleToAll(viewers: readonly Viewer[], items: readonly Item[]): Promise<readonly Item[]> {
  const ids = items.map(({ id }) => id);
  const viewOf = async (viewer: Viewer): Promise<Set<string>> => {
    try {
      return new Set((await Visibility.of(viewer).rows(ids)).map(({ id }) => id));
    } catch (error) {
      throw hasUnknownPolicy(viewer) && isFailure(error, 'forbidden') ? limitsUnknown(viewer) : error;
    }
  };
  const views = await Promise.all(limitedAmong(viewers).map(viewOf));
  return items.filter(({ id }) => views.every((view) => view.has(id)));
}

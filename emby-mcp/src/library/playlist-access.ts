import type { Caller } from '../access/caller.ts';
import { visibleItems } from '../emby/items.ts';
import { readDeletable, readShares, SHARE_LEVELS, type Share, type ShareLevel, setPublic } from '../emby/sharing.ts';
import { listAllUsers } from '../emby/users.ts';
import { Failure, tolerate } from '../failure.ts';
import { confirmWrite } from './writes.ts';

export function levelIn(shares: readonly Share[], userId: string): ShareLevel {
  return shares.find(({ id }) => id === userId)?.level ?? 'None';
}

function sharesIfShown({ emby }: Caller, playlistId: string): Promise<Share[] | undefined> {
  return readShares(emby, playlistId).catch(tolerate('forbidden', 'not_found', 'emby_failed'));
}

/** Emby judges the credential, so an API key or an administrator that acts as another user is judged here. */
async function holdsLevel(caller: Caller, playlistId: string, needed: ShareLevel): Promise<boolean> {
  const { emby, user, mayActAsOthers } = caller;
  if (user.isAdministrator) return true;
  const isDeletable = await readDeletable(emby, playlistId);
  if (isDeletable) return true;
  const shares = await sharesIfShown(caller, playlistId);
  // A member's own token is not shown that list, and Emby will judge that token itself.
  if (!shares) return isDeletable === undefined || (!mayActAsOthers && needed !== 'ManageDelete');
  const level = levelIn(shares, user.id);
  if (SHARE_LEVELS.indexOf(level) >= SHARE_LEVELS.indexOf(needed)) return true;
  // Emby need not list the owner, so only a lower level or another owner counts against the user.
  return level === 'None' && !shares.some((share) => share.level === 'ManageDelete');
}

export async function requireLevel(caller: Caller, playlistId: string, needed: ShareLevel): Promise<void> {
  if (await holdsLevel(caller, playlistId, needed)) return;
  throw new Failure('forbidden', `${caller.user.name} may not do that to this playlist. Its owner can allow it.`);
}

/** Who has been given access, for a caller who may share the playlist. */
export async function sharesIfManaged(caller: Caller, playlistId: string): Promise<Share[] | undefined> {
  if (!caller.user.mayShare || !(await holdsLevel(caller, playlistId, 'Manage'))) return undefined;
  return (await sharesIfShown(caller, playlistId))?.filter(({ level }) => level !== 'None');
}

/** A user who would see the playlist only if it were public. */
async function outsiderId({ emby, user, mayActAsOthers }: Caller, playlistId: string): Promise<string | undefined> {
  if (!mayActAsOthers) return undefined;
  const [users, shares] = await Promise.all([listAllUsers(emby), readShares(emby, playlistId)]);
  return users.find(
    ({ id, isAdministrator, limits }) =>
      id !== user.id && !isAdministrator && limits === '' && levelIn(shares, id) === 'None',
  )?.id;
}

/** Emby does not say whether a playlist is public. Returns whether the change could be seen through another user's eyes. */
export async function publish(caller: Caller, playlistId: string, isPublic: boolean): Promise<boolean> {
  const outsider = await outsiderId(caller, playlistId).catch(tolerate('forbidden', 'not_found'));
  await setPublic(caller.emby, playlistId, isPublic);
  if (outsider === undefined) return false;
  await confirmWrite(
    caller.emby.deadline,
    () => visibleItems(caller.emby.as(outsider), [playlistId]),
    (found) => found.length > 0 === isPublic,
  );
  return true;
}

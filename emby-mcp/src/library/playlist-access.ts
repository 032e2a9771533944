import { LRUCache } from 'lru-cache';
import type { Caller } from '../access/caller.ts';
import { visibleItems } from '../emby/item-queries.ts';
import { readDeletable, readShares, SHARE_LEVELS, type Share, type ShareLevel, setPublic } from '../emby/sharing.ts';
import { listAllUsers, type User } from '../emby/users.ts';
import { Failure, tolerate } from '../runtime/failure.ts';
import { confirmWrite } from './writes.ts';

/** More than one, since Emby need not say which of them owns the playlist. */
const MAX_OUTSIDERS = 3;
const MAX_KNOWN_OWNERS = 1000;

export function levelIn(shares: readonly Share[], userId: string): ShareLevel {
  return shares.find(({ id }) => id === userId)?.level ?? 'None';
}

function namesOwner(shares: readonly Share[]): boolean {
  return shares.some(({ level }) => level === 'ManageDelete');
}

/** Emby answers 400 to an API key. */
export function sharesIfShown({ emby }: Caller, playlistId: string): Promise<Share[] | undefined> {
  return readShares(emby, playlistId).catch(tolerate('forbidden', 'not_found', 'emby_failed'));
}

/** The other users who were given no access. */
function ungranted({ user }: Caller, users: readonly User[], shares: readonly Share[]): User[] {
  return users.filter(({ id }) => id !== user.id && levelIn(shares, id) === 'None');
}

/** An owner sees their playlist, so if nobody else without a level does, it is the caller's. */
async function isSoleViewer(caller: Caller, playlistId: string, shares: readonly Share[]): Promise<boolean> {
  const { emby } = caller;
  const others = ungranted(caller, await listAllUsers(emby), shares);
  const views = await Promise.all(
    others.map(({ id }) => visibleItems(emby.as(id), [playlistId]).catch(tolerate('forbidden', 'not_found'))),
  );
  return views.every((seen) => seen?.length === 0);
}

/** Emby judges the credential, so an API key or an administrator that acts as another user is judged here. */
export class PlaylistRights {
  /** User ids by playlist, for a server that names no owner: once a playlist is public, nothing else tells. */
  private readonly owners = new LRUCache<string, string>({ max: MAX_KNOWN_OWNERS });

  noteOwner({ user }: Caller, playlistId: string): void {
    this.owners.set(playlistId, user.id);
  }

  async require(caller: Caller, playlistId: string, needed: ShareLevel): Promise<void> {
    if (await this.holds(caller, playlistId, needed)) return;
    const { name } = caller.user;
    const orSignIn = caller.mayActAsOthers
      ? ` If ${name} owns it or was given access, use ${name}'s own Emby login: Emby does not always show that to an API key or another user.`
      : '';
    throw new Failure('forbidden', `${name} may not do that to this playlist. Its owner can allow it.${orSignIn}`);
  }

  /** Whether the caller may share the playlist and, if so and Emby shows it, who has been given access. */
  async sharing(caller: Caller, playlistId: string): Promise<{ mayShare: boolean; shares?: Share[] }> {
    if (!caller.user.mayShare || !(await this.holds(caller, playlistId, 'Manage'))) return { mayShare: false };
    const shares = (await sharesIfShown(caller, playlistId))?.filter(({ level }) => level !== 'None');
    // The list is refused to every API key, but to a user's own token only if they may not share.
    return { mayShare: shares !== undefined || caller.mayActAsOthers, shares };
  }

  private async holds(caller: Caller, playlistId: string, needed: ShareLevel): Promise<boolean> {
    const { emby, user, mayActAsOthers } = caller;
    if (user.isAdministrator) return true;
    const isDeletable = await readDeletable(emby, playlistId);
    if (isDeletable) return true;
    const shares = await sharesIfShown(caller, playlistId);
    const level = levelIn(shares ?? [], user.id);
    if (level !== 'None') return SHARE_LEVELS.indexOf(level) >= SHARE_LEVELS.indexOf(needed);
    // Emby need not list the owner, nor show a member the list, so having no level proves nothing by itself.
    if (mayActAsOthers) return isDeletable === undefined && this.isUnnamedOwner(caller, playlistId, shares ?? []);
    // Emby judges a user's own token, so only what it would plainly refuse is refused here.
    return isDeletable === undefined || (shares ? !namesOwner(shares) : needed !== 'ManageDelete');
  }

  private async isUnnamedOwner(caller: Caller, playlistId: string, shares: readonly Share[]): Promise<boolean> {
    if (this.owners.get(playlistId) === caller.user.id) return true;
    if (namesOwner(shares) || !(await isSoleViewer(caller, playlistId, shares))) return false;
    this.noteOwner(caller, playlistId);
    return true;
  }
}

/** Users who were given no access, and so would see the playlist only if it were public or their own. */
async function outsidersOf(caller: Caller, playlistId: string): Promise<User[]> {
  if (!caller.mayActAsOthers) return [];
  const [users, shares = []] = await Promise.all([listAllUsers(caller.emby), sharesIfShown(caller, playlistId)]);
  return ungranted(caller, users, shares)
    .filter(({ isAdministrator, limits }) => !isAdministrator && limits === '')
    .slice(0, MAX_OUTSIDERS);
}

/**
 * Emby does not say whether a playlist is public, so the change is checked by reading as other users.
 * Returns whether one of them saw it, or `undefined` if there was no such user.
 */
export async function publish(caller: Caller, playlistId: string, isPublic: boolean): Promise<boolean | undefined> {
  const { emby } = caller;
  const outsiders = await outsidersOf(caller, playlistId);
  const countAsAsked = async (): Promise<number> => {
    const views = await Promise.all(outsiders.map(({ id }) => visibleItems(emby.as(id), [playlistId])));
    return views.filter((found) => found.length > 0 === isPublic).length;
  };
  const before = await countAsAsked().catch(tolerate('forbidden', 'not_found'));
  await setPublic(emby, playlistId, isPublic);
  if (before === undefined || before === outsiders.length) return undefined;
  const after = await confirmWrite(emby.deadline, countAsAsked, (count) => count > before).catch(tolerate());
  return after !== undefined;
}

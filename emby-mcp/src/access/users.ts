import type { EmbyClient } from '../emby/client.ts';
import { listAllUsers, listPublicUsers, readUser, type UserName } from '../emby/users.ts';
import { Failure } from '../runtime/failure.ts';
import type { Caller, Viewer } from './caller.ts';

export function comparable(nameOrId: string): string {
  return nameOrId.trim().normalize().toLowerCase();
}

/** Ids are 32 hex digits, which people also copy with a GUID's dashes. */
export function isUser(user: Partial<UserName>, nameOrId: string): boolean {
  const wanted = comparable(nameOrId);
  return wanted.replaceAll('-', '') === user.id?.toLowerCase() || (!!user.name && wanted === comparable(user.name));
}

/** Everyone for an administrator or API key; otherwise the users on Emby's sign-in screen, and the caller. */
export async function knownUsers({ emby, user, mayActAsOthers }: Caller): Promise<UserName[]> {
  if (mayActAsOthers) return listAllUsers(emby);
  const shown = await listPublicUsers(emby);
  return shown.some(({ id }) => id === user.id) ? shown : [user, ...shown];
}

export function pickUser<T extends UserName>(users: readonly T[], nameOrId: string): T {
  const user = users.find((candidate) => isUser(candidate, nameOrId));
  if (user) return user;
  throw new Failure(
    'not_found',
    `No Emby user is called "${nameOrId}". Users: ${users.map(({ name }) => name).join(', ')}.`,
  );
}

export function mayNotActAsOthers(): Failure {
  return new Failure('forbidden', 'Only an API key or an administrator may act as another Emby user.');
}

export async function viewAs(emby: EmbyClient, userId: string): Promise<Viewer> {
  return { user: await readUser(emby, userId), emby: emby.as(userId) };
}

/** The user whom a tool's argument names. Emby would let any token read as anyone, so the rule is enforced here. */
export async function chooseViewer(caller: Caller, nameOrId: string | undefined): Promise<Viewer> {
  if (nameOrId === undefined || isUser(caller.user, nameOrId)) return caller;
  if (!caller.mayActAsOthers) throw mayNotActAsOthers();
  const user = pickUser(await listAllUsers(caller.emby), nameOrId);
  return { user, emby: caller.emby.as(user.id) };
}

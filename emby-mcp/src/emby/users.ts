import { z } from 'zod';
import type { EmbyClient } from './client.ts';
import { routes } from './routes.ts';
import { maybe, maybeFlag, maybeNumber, maybeTexts, rowsOf } from './wire.ts';

export interface UserName {
  readonly id: string;
  readonly name: string;
}

export interface User extends UserName {
  readonly isAdministrator: boolean;
  readonly mayControlOthers: boolean;
  readonly mayControlSharedDevices: boolean;
  readonly mayShare: boolean;
  /** Changes whenever the user's view of the libraries may have; empty for a user who sees every library and rating. */
  readonly limits: string;
}

const policyReader = z.object({
  IsAdministrator: maybeFlag,
  EnableRemoteControlOfOtherUsers: maybeFlag,
  EnableSharedDeviceControl: maybeFlag,
  AllowSharingPersonalItems: maybeFlag,
  MaxParentalRating: maybeNumber,
  EnableAllFolders: maybeFlag,
  EnabledFolders: maybeTexts,
  ExcludedSubFolders: maybeTexts,
  BlockedTags: maybeTexts,
  IncludeTags: maybeTexts,
  BlockUnratedItems: maybeTexts,
  IsTagBlockingModeInclusive: maybeFlag,
  AllowTagOrRating: maybeFlag,
});

function describeLimits(policy: z.infer<typeof policyReader>): string {
  const lists = [policy.ExcludedSubFolders, policy.BlockedTags, policy.IncludeTags, policy.BlockUnratedItems];
  const isLimited =
    policy.MaxParentalRating !== undefined || policy.EnableAllFolders !== true || lists.some((list) => list?.length);
  if (!isLimited) return '';
  const modes = [policy.EnableAllFolders, policy.IsTagBlockingModeInclusive, policy.AllowTagOrRating];
  return JSON.stringify([policy.MaxParentalRating, policy.EnabledFolders, lists, modes]);
}

export const userReader: z.ZodType<User> = z
  .object({ Id: z.string(), Name: z.string(), Policy: maybe(policyReader) })
  .transform(({ Id, Name, Policy: policy }) => ({
    id: Id,
    name: Name,
    isAdministrator: policy?.IsAdministrator ?? false,
    mayControlOthers: Boolean(policy?.IsAdministrator || policy?.EnableRemoteControlOfOtherUsers),
    mayControlSharedDevices: policy?.EnableSharedDeviceControl ?? false,
    mayShare: policy?.AllowSharingPersonalItems ?? false,
    limits: policy ? describeLimits(policy) : 'unknown',
  }));

const userRowsReader = rowsOf(userReader);
const userListReader = z.array(userReader);

export function readUser(emby: EmbyClient, id: string): Promise<User> {
  return emby.fetch(routes.user, userReader, { path: { Id: id } });
}

/** Needs an administrator or an API key. */
export async function listAllUsers(emby: EmbyClient): Promise<User[]> {
  return (await emby.fetch(routes.users, userRowsReader)).items;
}

/** The users whom Emby shows on its sign-in screen. */
export function listPublicUsers(emby: EmbyClient): Promise<UserName[]> {
  return emby.fetch(routes.publicUsers, userListReader);
}

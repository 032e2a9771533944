import * as z from 'zod';
import type { EmbyClient } from './client.ts';
import { type LiveTvPolicy, liveTvPolicyFields, liveTvPolicyOf } from './live-tv-policy.ts';
import { routes } from './routes.ts';
import { maybe, maybeFlag, maybeTexts, rowsOf } from './wire.ts';

export interface UserName {
  readonly id: string;
  readonly name: string;
}

interface Schedule {
  /** A day's name, `Weekday`, `Weekend` or `Everyday`. */
  readonly days: string;
  readonly startHour: number;
  readonly endHour: number;
}

export interface User extends UserName {
  readonly isAdministrator: boolean;
  readonly mayControlOthers: boolean;
  readonly mayControlSharedDevices: boolean;
  readonly mayConnectRemotely: boolean;
  readonly mayShare: boolean;
  readonly mayPlay: boolean;
  readonly mayDownloadSubtitles: boolean;
  readonly liveTv: LiveTvPolicy;
  /** When the user may use Emby; empty for always. */
  readonly schedules: readonly Schedule[];
  /** Changes whenever the user's view of the libraries may have; empty for a user who sees every library and rating. */
  readonly limits: string;
}

const policyReader = liveTvPolicyFields.extend({
  IsAdministrator: maybeFlag,
  IsDisabled: maybeFlag,
  EnableMediaPlayback: maybeFlag,
  AccessSchedules: maybe(z.array(z.object({ DayOfWeek: z.string(), StartHour: z.number(), EndHour: z.number() }))),
  EnableRemoteControlOfOtherUsers: maybeFlag,
  EnableRemoteAccess: maybeFlag,
  EnableSharedDeviceControl: maybeFlag,
  AllowSharingPersonalItems: maybeFlag,
  EnableSubtitleDownloading: maybeFlag,
  EnableSubtitleManagement: maybeFlag,
  EnableAllFolders: maybeFlag,
  EnabledFolders: maybeTexts,
  ExcludedSubFolders: maybeTexts,
});

function describeLimits(policy: z.infer<typeof policyReader>): string {
  const lists = [policy.ExcludedSubFolders, policy.BlockedTags, policy.IncludeTags, policy.BlockUnratedItems];
  const isLimited =
    policy.MaxParentalRating !== undefined ||
    (policy.EnableAllFolders ?? !policy.EnabledFolders?.length) === false ||
    lists.some((list) => list?.length);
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
    mayControlSharedDevices: policy?.EnableSharedDeviceControl ?? true,
    mayConnectRemotely: policy?.EnableRemoteAccess ?? true,
    mayPlay: !policy?.IsDisabled && policy?.EnableMediaPlayback !== false,
    liveTv: liveTvPolicyOf(policy),
    schedules: (policy?.AccessSchedules ?? []).map((each) => ({
      days: each.DayOfWeek,
      startHour: each.StartHour,
      endHour: each.EndHour,
    })),
    mayDownloadSubtitles: Boolean(
      policy && (policy.EnableSubtitleDownloading !== false || policy.EnableSubtitleManagement),
    ),
    mayShare: policy?.AllowSharingPersonalItems ?? false,
    limits: policy ? describeLimits(policy) : 'unknown',
  }));

const DAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** Schedules are in Emby's local time, which is `utcOffsetMs` ahead of UTC. */
export function mayPlayAt({ mayPlay, schedules }: User, now: number, utcOffsetMs: number): boolean {
  const time = new Date(now + utcOffsetMs);
  const today = ['Everyday', DAYS[time.getUTCDay()], time.getUTCDay() % 6 === 0 ? 'Weekend' : 'Weekday'];
  const hour = time.getUTCHours() + time.getUTCMinutes() / 60;
  const isOpen = ({ days, startHour, endHour }: Schedule): boolean =>
    today.includes(days) && startHour <= hour && hour <= endHour;
  return mayPlay && (schedules.length === 0 || schedules.some(isOpen));
}

const userRowsReader = rowsOf(userReader);
const userListReader = z.array(userReader);

export function readUser(emby: EmbyClient, id: string): Promise<User> {
  return emby.fetch(routes.user, userReader, { path: { Id: id } });
}

/** Only for a token that we got by logging in: given an API key, Emby would delete the key. */
export async function logOut(emby: EmbyClient): Promise<void> {
  await emby.send(routes.logOut);
}

/** Needs an administrator or an API key. */
export async function listAllUsers(emby: EmbyClient): Promise<User[]> {
  return (await emby.fetch(routes.users, userRowsReader)).items;
}

/** The users whom Emby shows on its sign-in screen. */
export function listPublicUsers(emby: EmbyClient): Promise<UserName[]> {
  return emby.fetch(routes.publicUsers, userListReader);
}

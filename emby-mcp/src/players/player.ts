import type { Caller } from '../access/caller.ts';
import type { Device, Session } from '../emby/sessions.ts';
import { type Failure, unavailable } from '../runtime/failure.ts';
import type { PlayerLink } from '../settings/schema.ts';

/** Something to play on: an Emby app, a link to a TV, or both. */
export interface Player {
  readonly name: string;
  readonly link?: PlayerLink;
  /** The app, as its session or, without one, as Emby last saw it. */
  readonly device?: Device;
  /** It may be dead: see `isOnline`. */
  readonly session?: Session;
  /** What Emby still shows of the app while Home Assistant shows its TV as off. `session` is then dead and idle. */
  readonly staleSession?: Session;
}

/** The same for one player from one listing to the next. */
export function playerKey({ link, device, name }: Player): PlayerLink | string {
  return link ?? device?.deviceId ?? name;
}

export function isOnline({ session }: Pick<Player, 'session'>): boolean {
  return session !== undefined && (session.isControllable || session.playback !== undefined);
}

export function playsMediaType({ session }: Player, mediaType: string): boolean {
  const known = session?.mediaTypes ?? [];
  return known.length === 0 || known.some((type) => type.toLowerCase() === mediaType.toLowerCase());
}

export function cannotPlay({ name }: Player, mediaType = ''): Failure {
  const type = mediaType.toLowerCase();
  const medium = type === 'audio' || type === 'video' ? type : 'other';
  return unavailable(`${name} cannot play ${type}.`, { reason: 'cannot_play_medium', player: name, medium });
}

/** Emby does not stop one user commanding another's player, so its policy is enforced here. */
export function mayCommand({ user }: Caller, device: Device): boolean {
  return (
    user.mayControlOthers || (device.userId === undefined ? user.mayControlSharedDevices : device.userId === user.id)
  );
}

export function mayWake(caller: Caller, { device }: Player): boolean {
  return caller.usesStoredCredentials || caller.user.mayControlOthers || device?.userId === caller.user.id;
}

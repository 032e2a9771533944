import type { Session } from '../../emby/sessions.ts';
import type { HomeAssistant } from '../../home-assistant/client.ts';
import { isOff, readEntity } from '../../players/tv-power.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { sameName } from '../../search/scoring/names.ts';
import type { PlayerLink } from '../../settings/schema.ts';
import { isOnProfilePicker } from './app-start-waiter.ts';
import { showsEmby } from './opening.ts';

const STATUS_LIMIT_MS = 1500;

export interface TvStatus {
  /** `out_of_reach` is off or unavailable, with no way to turn it on. When Home Assistant cannot say, it is `ready`. */
  readonly device: 'ready' | 'in_other_app' | 'off' | 'out_of_reach';
  readonly needsDisplay: boolean;
}

export async function readTvStatus(
  home: HomeAssistant | undefined,
  link: PlayerLink | undefined,
  deadline: Deadline,
): Promise<TvStatus> {
  if (!link) return { device: 'ready', needsDisplay: false };
  const [device, display] = await Promise.all(
    [link.ha_entity, link.display_entity].map((id) => readEntity(home, id, deadline, STATUS_LIMIT_MS)),
  );
  const isOnOtherInput = !!link.display_source && !!display?.source && !sameName(display.source, link.display_source);
  const needsDisplay = isOff(display) || isOnOtherInput;
  if (device?.isOn) return { device: showsEmby(device, link) === false ? 'in_other_app' : 'ready', needsDisplay };
  if (device === undefined || device.state === 'unknown') return { device: 'ready', needsDisplay };
  return { device: isOff(device) && device.canTurnOn ? 'off' : 'out_of_reach', needsDisplay };
}

interface Situation extends TvStatus {
  readonly session?: Session;
  /** Home Assistant can be asked to turn it on and open Emby. */
  readonly isWakeable: boolean;
  /** The caller is allowed to ask that. */
  readonly mayWake: boolean;
  readonly isBeingWoken: boolean;
}

export interface WakePlan {
  readonly opensApp: boolean;
  /** A session that Emby calls controllable although its TV is off. */
  readonly staleSession?: Session;
}

export type StartStrategy =
  | { readonly kind: 'impossible' }
  /** With `orWake`, the TV shows something else, so a session that does not follow was stale. */
  | { readonly kind: 'direct'; readonly session: Session; readonly orWake: boolean }
  | ({ readonly kind: 'wake' } & WakePlan);

/** Weighs what Emby says of the app against what Home Assistant says of its TV. */
export function chooseStartStrategy({
  session,
  device,
  needsDisplay,
  isWakeable,
  mayWake,
  isBeingWoken,
}: Situation): StartStrategy {
  if (!session?.isControllable) return isWakeable ? { kind: 'wake', opensApp: true } : { kind: 'impossible' };
  if (device === 'off') return { kind: 'wake', opensApp: true, staleSession: session };
  if (isWakeable && isOnProfilePicker(session)) return { kind: 'wake', opensApp: true };
  // The session of a TV that has only just been woken cannot be trusted yet.
  if (isBeingWoken || (needsDisplay && mayWake)) return { kind: 'wake', opensApp: device === 'in_other_app' };
  return { kind: 'direct', session, orWake: device === 'in_other_app' && !session.playback && mayWake };
}

import type { Session } from '../../emby/sessions.ts';
import { isOnProfilePicker } from './app-start-waiter.ts';
import type { TvStatus } from './tv-control.ts';

export interface Situation extends TvStatus {
  readonly session?: Session;
  /** Home Assistant can be asked to turn it on and open Emby. */
  readonly isWakeable: boolean;
  /** The caller is allowed to ask that. */
  readonly mayWake: boolean;
  readonly isBeingWoken: boolean;
}

export type StartStrategy =
  | { readonly kind: 'impossible' }
  /** With `orWake`, the TV shows something else, so a session that does not follow was only a leftover. */
  | { readonly kind: 'direct'; readonly session: Session; readonly orWake: boolean }
  /** `staleSession` is a session that Emby calls controllable although its TV is off. */
  | { readonly kind: 'wake'; readonly opensApp: boolean; readonly staleSession?: Session };

/** Weighs what Emby says of the app against what Home Assistant says of its TV. */
export function chooseStartStrategy({
  session,
  box,
  needsDisplay,
  isWakeable,
  mayWake,
  isBeingWoken,
}: Situation): StartStrategy {
  if (!session?.isControllable) return isWakeable ? { kind: 'wake', opensApp: true } : { kind: 'impossible' };
  if (box === 'off') return { kind: 'wake', opensApp: true, staleSession: session };
  if (isWakeable && isOnProfilePicker(session)) return { kind: 'wake', opensApp: true };
  // The session of a TV that has only just been woken cannot be trusted yet.
  if (isBeingWoken || (needsDisplay && mayWake)) return { kind: 'wake', opensApp: box === 'elsewhere' };
  return { kind: 'direct', session, orWake: box === 'elsewhere' && !session.playback && mayWake };
}

import type { Session } from '../emby/sessions.ts';
import { isOnProfilePicker } from './arrival.ts';
import type { Glance } from './television.ts';

export interface Situation extends Glance {
  readonly session?: Session;
  /** Home Assistant can be asked to turn it on and open Emby. */
  readonly isWakeable: boolean;
  /** The caller is allowed to ask that. */
  readonly mayWake: boolean;
  readonly isBeingWoken: boolean;
}

export type Approach =
  | { readonly kind: 'impossible' }
  /** With `orWake`, the TV shows something else, so a session that does not follow was only a leftover. */
  | { readonly kind: 'direct'; readonly session: Session; readonly orWake: boolean }
  /** `leftover` is a session that Emby calls controllable although its TV is off. */
  | { readonly kind: 'wake'; readonly opensApp: boolean; readonly leftover?: Session };

/** Weighs what Emby says of the app against what Home Assistant says of its TV. */
export function chooseApproach({ session, box, needsDisplay, isWakeable, mayWake, isBeingWoken }: Situation): Approach {
  if (!session?.isControllable) return isWakeable ? { kind: 'wake', opensApp: true } : { kind: 'impossible' };
  if (box === 'off') return { kind: 'wake', opensApp: true, leftover: session };
  if (isWakeable && isOnProfilePicker(session)) return { kind: 'wake', opensApp: true };
  // The session of a TV that has only just been woken cannot be trusted yet.
  if (isBeingWoken || (needsDisplay && mayWake)) return { kind: 'wake', opensApp: box === 'elsewhere' };
  return { kind: 'direct', session, orWake: box === 'elsewhere' && !session.playback && mayWake };
}

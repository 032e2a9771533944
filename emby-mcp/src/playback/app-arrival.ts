import type { Caller } from '../access/caller.ts';
import type { Session } from '../emby/sessions.ts';
import { Failure } from '../failure.ts';
import type { PlayerDirectory } from '../players/directory.ts';
import type { Player } from '../players/player.ts';
import { watchFor } from './remote.ts';
import type { WakeJob } from './wake-jobs.ts';

/** How long an app that resumes from standby gets to show a sign of life before it is tried regardless. */
const LINGER_GRACE_MS = 12_000;
/** Long enough for someone on the sofa to pick a profile. */
const PICKER_PATIENCE_MS = 25_000;
const START_RESERVE_MS = 5000;

const ON_PICKER =
  'Emby is open on its profile picker. Choose a profile there, or turn on automatic sign-in in the app.';
const NEVER_CAME =
  'The TV is on, but Emby did not connect. Check that the app is installed and signed in as a user whom you may control, and check its keys in player_links.';

/** DLNA renderers never have a user; an app without one is asking who is watching. */
export function isOnProfilePicker(session: Session): boolean {
  return session.userId === undefined && !session.deviceId.startsWith('uuid:');
}

/** Whether a session has shown a sign of life since `stale` was read. */
export function hasStirred(session: Session, stale: Session | undefined): boolean {
  return stale === undefined || session.id !== stale.id || session.lastActiveAt !== stale.lastActiveAt;
}

/**
 * Waits for a controllable session with a user. `lingering` is the session that Emby still called controllable while
 * the TV was off: a command sent to that one before the app is back is lost.
 */
export async function awaitApp(
  directory: PlayerDirectory,
  caller: Caller,
  player: Player,
  job: WakeJob,
  lingering: Session | undefined,
): Promise<Player & { session: Session }> {
  const began = performance.now();
  let stale = lingering;
  let pickerSince: number | undefined;
  let failure = NEVER_CAME;
  const arrived = await watchFor(caller, caller.emby.deadline.remainingMs - START_RESERVE_MS, async (looker) => {
    failure = 'Emby could not be reached while the TV was starting. Ask again once it is back.';
    const now = await directory.refresh(looker, player);
    const { session } = now;
    failure = NEVER_CAME;
    if (!session?.isControllable) {
      stale = undefined;
      return undefined;
    }
    if (isOnProfilePicker(session)) {
      pickerSince ??= performance.now();
      job.message = ON_PICKER;
      failure = ON_PICKER;
      if (performance.now() - pickerSince > PICKER_PATIENCE_MS) throw new Failure('unavailable', ON_PICKER);
      return undefined;
    }
    return hasStirred(session, stale) || performance.now() - began > LINGER_GRACE_MS ? { ...now, session } : undefined;
  });
  if (arrived) return arrived;
  throw new Failure('unavailable', failure);
}

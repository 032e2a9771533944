import { type Caller, callerUntil } from '../../access/caller.ts';
import { type PlayerCommand, sendCommand } from '../../emby/commands.ts';
import type { Session } from '../../emby/sessions.ts';
import type { LiveSessions } from '../../players/live-sessions.ts';
import { tolerate } from '../../runtime/failure.ts';

const CONFIRM_WITHIN_MS = 6000;
const GLIMPSE_MS = 1000;
/** Kept back from the deadline, so that "unconfirmed" is still delivered in time. */
export const ANSWER_RESERVE_MS = 400;
/** A quick player has followed by the time that Emby answers; a TV takes a second or two. */
const LOOK_GAP = { firstMs: 2, growth: 4, longestMs: 250 };

/** Looks, ever less often, until `look` finds something or the time is up. Emby's hiccups do not end the wait. */
export async function watchFor<T>(
  caller: Caller,
  withinMs: number,
  look: (caller: Caller) => Promise<T | undefined>,
): Promise<T | undefined> {
  const { deadline } = caller.emby;
  return deadline.within(Math.min(withinMs, deadline.remainingMs - ANSWER_RESERVE_MS), async (own) => {
    const looker = callerUntil(caller, own);
    for (let gapMs = LOOK_GAP.firstMs; ; gapMs = Math.min(gapMs * LOOK_GAP.growth, LOOK_GAP.longestMs)) {
      const found = await look(looker).catch(tolerate('emby_failed', 'emby_too_slow', 'home_assistant_failed'));
      if (found !== undefined || !(await own.pause(gapMs))) return found;
    }
  });
}

export interface Command {
  readonly command: PlayerCommand;
  /** Whether the player has followed. Absent for what no session shows, such as a message. */
  readonly isApplied?: (session: Session, caller: Caller) => boolean | Promise<boolean>;
  /** A player can follow this without saying so, so not seeing it is no failure. */
  readonly mayNotShow?: boolean;
}

export interface Followed {
  readonly status: 'confirmed' | 'unconfirmed' | 'sent';
  /** As last seen. */
  readonly session: Session;
}

/** Sends a command once, then watches the session: Emby says 204 whether or not any player heard. */
export async function commandAndConfirm(
  sessions: LiveSessions,
  caller: Caller,
  session: Session,
  { command, isApplied, mayNotShow }: Command,
  withinMs = mayNotShow ? GLIMPSE_MS : CONFIRM_WITHIN_MS,
): Promise<Followed> {
  const accepted = await sendCommand(caller.emby, session.id, command).then(() => true, tolerate('unconfirmed'));
  if (!isApplied) return { status: accepted ? 'sent' : 'unconfirmed', session };
  let latest = session;
  const confirmed = await watchFor(caller, withinMs, async (looker) => {
    const now = (await sessions.read(looker, true)).find(({ id }) => id === session.id);
    latest = now ?? latest;
    return (now && (await isApplied(now, looker))) || undefined;
  });
  return { status: confirmed ? 'confirmed' : mayNotShow && accepted ? 'sent' : 'unconfirmed', session: latest };
}

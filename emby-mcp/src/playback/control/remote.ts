import { type Caller, callerUntil } from '../../access/caller.ts';
import { type PlayerCommand, sendCommand } from '../../emby/commands.ts';
import type { Session } from '../../emby/sessions.ts';
import type { LiveSessions } from '../../players/live-sessions.ts';
import { tolerate } from '../../runtime/failure.ts';
import { poll } from '../../runtime/polling.ts';

const CONFIRM_WITHIN_MS = 6000;
const BRIEF_CONFIRM_MS = 1000;
/** Kept back from the deadline, so that "unconfirmed" is still delivered in time. */
const ANSWER_RESERVE_MS = 400;
/** A quick player has followed by the time that Emby answers; a TV takes a second or two. */
const POLL_BACKOFF = { firstMs: 2, factor: 4, longestMs: 250 };

/** Polls for up to `withinMs`, through any passing failure. `check` gets the caller with that shorter deadline. */
export function watchFor<T>(
  caller: Caller,
  withinMs: number,
  check: (caller: Caller) => Promise<T | undefined>,
): Promise<T | undefined> {
  const { deadline } = caller.emby;
  return deadline.within(Math.min(withinMs, deadline.remainingMs - ANSWER_RESERVE_MS), (own) =>
    poll(own, POLL_BACKOFF, () =>
      check(callerUntil(caller, own)).catch(tolerate('emby_failed', 'emby_too_slow', 'home_assistant_failed')),
    ),
  );
}

/** A command, and how to tell that it worked. */
export interface CheckedCommand {
  readonly command: PlayerCommand;
  /** Whether the player has followed. Absent for what no session shows, such as a message. */
  readonly isApplied?: (session: Session, caller: Caller) => boolean | Promise<boolean>;
  /** A player can follow this without saying so, so not seeing it is no failure. */
  readonly mayNotShow?: boolean;
}

export interface CommandOutcome {
  readonly status: 'confirmed' | 'unconfirmed' | 'sent';
  /** As last seen. */
  readonly session: Session;
}

/** Sends a command once, then watches the session: Emby says 204 whether or not any player heard. */
export async function commandAndConfirm(
  sessions: LiveSessions,
  caller: Caller,
  session: Session,
  { command, isApplied, mayNotShow }: CheckedCommand,
  withinMs = mayNotShow ? BRIEF_CONFIRM_MS : CONFIRM_WITHIN_MS,
): Promise<CommandOutcome> {
  const accepted = await sendCommand(caller.emby, session, command).then(() => true, tolerate('unconfirmed'));
  if (!isApplied) return { status: accepted ? 'sent' : 'unconfirmed', session };
  let latest = session;
  const confirmed = await watchFor(caller, withinMs, async (timedCaller) => {
    const now = (await sessions.read(timedCaller, true)).find(({ id }) => id === session.id);
    latest = now ?? latest;
    return (now && (await isApplied(now, timedCaller))) || undefined;
  });
  return { status: confirmed ? 'confirmed' : mayNotShow && accepted ? 'sent' : 'unconfirmed', session: latest };
}

import { type Caller, callerUntil } from '../../access/caller.ts';
import type { Player } from '../../players/player.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { tolerate } from '../../runtime/failure.ts';
import type { Playback } from '../playback.ts';

const STEP_LIMIT_MS = 15_000;
/** Kept back from the request's deadline, so that it is still answered in time. */
const ANSWER_RESERVE_MS = 200;

/**
 * Takes a step that must wait until a player has started: now or, if the player is being woken, when it plays. The step
 * has time of its own, so a slow start cannot cut it short. The answer is its result if that comes in time.
 */
export async function oncePlaying<T>(
  { jobs }: Playback,
  caller: Caller,
  player: Player,
  status: 'playing' | 'waking',
  step: (caller: Caller) => Promise<T>,
): Promise<T | undefined> {
  const run = (): Promise<T> => Deadline.run(STEP_LIMIT_MS, (own) => step(callerUntil(caller, own)));
  if (status === 'playing') {
    const { deadline } = caller.emby;
    return deadline
      .within(deadline.remainingMs - ANSWER_RESERVE_MS, (own) => own.race(run()))
      .catch(tolerate('emby_too_slow', 'emby_failed'));
  }
  const job = jobs.of(player);
  if (job) jobs.follow(player, job, async () => void (await run()));
  return undefined;
}

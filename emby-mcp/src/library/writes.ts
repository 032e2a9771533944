import { unconfirmedWrite } from '../emby/failures.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { Failure, isFailure, tolerate } from '../runtime/failure.ts';
import { poll } from '../runtime/polling.ts';

/** Some changes land a moment after Emby has acknowledged them. */
const RECHECK_AFTER_MS = [150, 350, 700, 1300];

/** Reads until a write shows, and returns what it read. During a scan Emby can acknowledge a write and lose it. */
export async function confirmWrite<T>(
  deadline: Deadline,
  read: () => Promise<T>,
  shows: (state: T) => boolean,
): Promise<T> {
  const confirmed = await poll(deadline, RECHECK_AFTER_MS, async () => {
    const found = await read().then((state) => ({ state }), tolerate());
    if (!found) throw unconfirmedWrite();
    return shows(found.state) ? found : undefined;
  });
  if (confirmed) return confirmed.state;
  if (deadline.isOver) throw unconfirmedWrite();
  throw new Failure(
    'unconfirmed',
    'Emby accepted the change but does not show it as asked, as can happen during a library scan. Check the result before trying again.',
  );
}

/** Runs writes in order. A failure after the first says that part of the work is done. */
export async function inSteps<T>(steps: readonly T[], write: (step: T) => Promise<unknown>): Promise<void> {
  for (const [done, step] of steps.entries()) {
    await write(step).catch((error: unknown) => {
      if (done === 0 || !isFailure(error)) throw error;
      throw new Failure(
        'unconfirmed',
        `Only part of the change was made, so check before repeating it. ${error.message}`,
      );
    });
  }
}

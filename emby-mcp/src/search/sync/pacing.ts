import { freemem, totalmem } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Deadline } from '../../runtime/deadline.ts';

const SLICE_MS = 5;
const RETRY_MS = { first: 250, last: 15_000 };
const RESERVE = { bytes: 32 * 1024 * 1024, share: 0.2 };

/** Visits every value, letting other work run every few milliseconds. */
export async function inSlices<T>(values: Iterable<T>, visit: (value: T) => unknown): Promise<void> {
  await nextTurn();
  let sliceEnds = performance.now() + SLICE_MS;
  for (const value of values) {
    visit(value);
    if (performance.now() < sliceEnds) continue;
    await nextTurn();
    sliceEnds = performance.now() + SLICE_MS;
  }
}

/**
 * Lets one run of `work` be under way at a time. Callers who arrive during it share the next one, since this one may
 * have begun before the change that they expect to see.
 */
export function inTurns<A, R>(work: (argument: A) => Promise<R>): (argument: A) => Promise<R> {
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<R> | undefined;
  return (argument) => {
    next ??= last.then(() => {
      next = undefined;
      return work(argument);
    });
    last = next.catch(() => undefined);
    return next;
  };
}

export function retryDelay(failures: number): number {
  return Math.min(RETRY_MS.first * 2 ** failures, RETRY_MS.last);
}

/** Whether so much more memory can be taken, leaving a reserve in both the container and the machine. */
export function hasRoomFor(bytes: number): boolean {
  const limit = Math.min(process.constrainedMemory() || Infinity, totalmem());
  const unused = limit - process.memoryUsage.rss() - bytes;
  return unused > Math.max(RESERVE.bytes, limit * RESERVE.share) && freemem() - bytes > RESERVE.bytes;
}

/** Wakes one sleeper. A ring that comes while nobody sleeps cuts the next sleep short. */
export class Alarm {
  private rung = false;
  private wake?: () => void;

  ring(): void {
    this.rung = true;
    this.wake?.();
  }

  async sleep(ms: number, stop: AbortSignal): Promise<void> {
    if (!this.rung) {
      const ringing = new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      await Deadline.run(ms, (deadline) => deadline.race(ringing).catch(() => undefined), stop);
    }
    this.rung = false;
    stop.throwIfAborted();
  }
}

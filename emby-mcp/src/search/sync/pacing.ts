import { freemem, totalmem } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 5;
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

/** Whether so much more memory can be taken, leaving a reserve in both the container and the machine. */
export function hasRoomFor(bytes: number): boolean {
  const limit = Math.min(process.constrainedMemory() || Infinity, totalmem());
  const unused = limit - process.memoryUsage.rss() - bytes;
  return unused > Math.max(RESERVE.bytes, limit * RESERVE.share) && freemem() - bytes > RESERVE.bytes;
}

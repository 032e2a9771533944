import { setTimeout as sleep } from 'node:timers/promises';

/** So few rows are cheap to read again at every catch-up, so the cursor need not move past them. */
export const SHORT_TAIL = 20;

/** Covers a clock that is set to the wrong time zone. */
const MAX_SKEW_MS = 26 * 3_600_000;
const PRECISION_MS = 500;

/** A time that has passed on Emby's clock too. */
export const safeCursor = (): number => Date.now() - MAX_SKEW_MS;

/**
 * An early time since which Emby has saved only a short tail of items; `tailSince` counts them, up to one too many.
 * Emby's clock may differ from ours and its rows do not say when they were saved, so the time is found by halving.
 * That never passes Emby's last save by more than a moment, wherever its clock stands. Undefined if no time will do,
 * because Emby ignores the filter.
 */
export async function findCursor(
  tailSince: (time: number) => Promise<number>,
  notBefore: number,
  stop: AbortSignal,
): Promise<number | undefined> {
  let early = Math.max(notBefore, safeCursor());
  if ((await tailSince(early)) <= SHORT_TAIL) return early;
  let late = Math.max(early, Date.now()) + MAX_SKEW_MS;
  if ((await tailSince(late)) > SHORT_TAIL) return undefined;
  while (late - early > PRECISION_MS) {
    const middle = Math.round((early + late) / 2);
    const tail = await tailSince(middle);
    if (tail > SHORT_TAIL) early = middle;
    else late = middle;
    if (tail > 0 && tail <= SHORT_TAIL) break;
  }
  // The read that follows a fresh save must begin after the cursor, or a save between the two would be lost.
  if (late + PRECISION_MS > Date.now()) await sleep(PRECISION_MS, undefined, { signal: stop });
  return late;
}

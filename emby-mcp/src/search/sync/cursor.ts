import { setTimeout as sleep } from 'node:timers/promises';

/** So few rows are cheap to read again at every search, so the cursor need not move past them. */
export const FEW_CHANGES = 20;

/** Covers a clock that is set to the wrong time zone. */
const MAX_SKEW_MS = 26 * 3_600_000;
/** Later than Emby's clock, however far behind ours is. A Raspberry Pi starts in 1970. */
const FAR_FUTURE = Date.UTC(2200, 0);
const PRECISION_MS = 500;

/** A time that has passed on Emby's clock too. */
export const safeCursor = (): number => Math.max(0, Date.now() - MAX_SKEW_MS);

/**
 * An early time since which Emby has saved only a few items; `changesSince` counts them, up to one too many.
 * Emby's clock may differ from ours and its rows do not say when they were saved, so the time is found by halving.
 * That never passes Emby's last save by more than a moment, wherever its clock stands. Undefined if no time will do,
 * because Emby ignores the filter.
 */
export async function findCursor(
  changesSince: (time: number) => Promise<number>,
  notBefore: number,
  stop: AbortSignal,
): Promise<number | undefined> {
  let early = Math.max(notBefore, safeCursor());
  if ((await changesSince(early)) <= FEW_CHANGES) return early;
  let late = Math.max(early, Date.now()) + MAX_SKEW_MS;
  if ((await changesSince(late)) > FEW_CHANGES) {
    if ((await changesSince(FAR_FUTURE)) > FEW_CHANGES) return undefined;
    [early, late] = [late, FAR_FUTURE];
  }
  while (late - early > PRECISION_MS) {
    const middle = Math.round((early + late) / 2);
    const changes = await changesSince(middle);
    if (changes > FEW_CHANGES) early = middle;
    else late = middle;
    if (changes > 0 && changes <= FEW_CHANGES) break;
  }
  // The read that follows a fresh save must begin after the cursor, or a save between the two would be lost.
  if (late + PRECISION_MS > Date.now()) await sleep(PRECISION_MS, undefined, { signal: stop });
  return late;
}

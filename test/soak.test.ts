import { describe, expect, it } from 'vitest';
import { runSoak } from '../bench/soak/soak.ts';

/** A busy machine delays answers on their way. That the deadline fires at all shows in the calls that it ended. */
const GRACE_MS = 15_000;

describe.skipIf(process.platform !== 'linux')('a short soak (skipped off Linux)', () => {
  it('keeps every promise through every fault', { timeout: 600_000 }, async () => {
    const { broken, counts } = await runSoak({ seconds: 1, graceMs: GRACE_MS });

    expect(broken).toEqual({});
    expect(Object.keys(counts)).toEqual(
      expect.arrayContaining([
        'Calls that failed as emby_too_slow',
        'Calls that failed as emby_failed',
        'Calls refused with 401',
        'Grants checked after a fault',
        'Killed while saving a grant',
        'Emby scans its libraries',
        "Emby's disks are asleep",
      ]),
    );
  });
});

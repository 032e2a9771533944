import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';

useVirtualClock();

test('the status comes within eight seconds when Emby stalls even the sign-in', async () => {
  const { emby, call } = await household();
  emby.faults.mode = 'stall';
  await sleep(10 * 60_000);
  const start = performance.now();

  expect(await call('retrieve_server_status', {})).toMatchObject({ emby: { reachable: false } });
  expect(performance.now() - start).toBeLessThan(8000);
});

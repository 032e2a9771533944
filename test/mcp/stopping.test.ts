import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';
import { mcpOverHttp } from '../support/mcp.ts';
import { until } from '../support/program.ts';

useVirtualClock();

it('answers a 2026-07-28 call that is under way when the program is stopped', async () => {
  const { emby, bridge } = await household({}, { built: true });
  const client = await mcpOverHttp(`${bridge.url}/mcp`, { kind: 'modern' });
  emby.faults.mode = 'stall';
  const answer = client.call('retrieve_library_list');
  await until(() => emby.requests.some(({ path }) => path.endsWith('/Views')));

  await bridge.stop();

  expect(await Promise.race([answer, sleep(5000, 'no answer', { ref: false })])).toMatchObject({
    error: 'emby_failed',
  });
  await client.close();
});

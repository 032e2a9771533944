import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { CLIENT_KINDS } from '../support/mcp.ts';
import { until } from '../support/program.ts';
import { PLAYERS, QUEUE, QUIET_MS, scene } from './subscription-scene.ts';
import { listen } from './wire.ts';

describe.concurrent.each(['HTTP', 'stdio'])('over %s', (transport) => {
  test.for(CLIENT_KINDS)('the %s client hears of changes until it unsubscribes', async (kind, context) => {
    const house = await scene(context, { toolsets: ['all'] });
    const mcp = await house[transport](kind);
    const before = await mcp.toolNames();
    const { heard, stop } = await listen(mcp, kind, [PLAYERS, QUEUE]);

    house.play('lounge', 'Crimson Ledger');
    await until(() => heard.length === 2);
    expect(heard.splice(0).sort()).toEqual([PLAYERS, QUEUE]);
    house.play('bedroom', 'Clockwork Tide');
    await until(() => heard.length > 0);
    house.emby.setPolicy(house.emby.users.admin.id, { IsAdministrator: false });
    await until(() => heard.includes('tools'));
    expect(heard.splice(0)).toEqual([PLAYERS, 'tools']);
    expect((await mcp.toolNames()).length).toBeLessThan(before.length);

    await stop();
    house.play('lounge', 'Velvet Semaphore');
    await sleep(QUIET_MS / 2);
    expect(heard).toEqual([]);
  });
});

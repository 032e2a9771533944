import { expect, test } from 'vitest';
import { household } from '../support/household.ts';
import { INITIALIZE, rpc } from './wire.ts';

test('sessions do not hold what their clients say of themselves', async () => {
  const { bridge } = await household({}, { nodeFlags: ['--max-old-space-size=128'] });
  // Under the limit on a body, but several megabytes once parsed.
  const capabilities = { experimental: { bulk: { rows: Array(80_000).fill({}) } } };
  for (let opened = 0; opened < 40; opened++)
    expect((await rpc(`${bridge.url}/mcp`, 'initialize', { ...INITIALIZE, capabilities })).result).toBeDefined();
});

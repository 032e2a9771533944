import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';
import { connected, openSession, rpc } from './wire.ts';

useVirtualClock();

test('a session expires when idle, but not while it is used, waits for an answer or listens to a resource', async () => {
  const { bridge, emby } = await household({ mcp_session_timeout: '1s' });
  const at = `${bridge.url}/mcp`;
  const [forgotten, listening] = [await connected(at), await connected(at)];
  await listening.client.subscribeResource({ uri: 'emby://players' });
  const waiting = await openSession(at);
  emby.faults.latencyMs = 2000;
  const { result } = await rpc(at, 'tools/call', { name: 'retrieve_library_list', arguments: {} }, waiting);
  expect(JSON.parse(result.content[0].text)[0]).toHaveProperty('name');
  emby.faults.latencyMs = 0;
  expect((await rpc(at, 'ping', {}, waiting)).status).toBe(200);
  await expect(forgotten.client.ping()).rejects.toThrow('Session not found');
  await listening.client.ping();
  await sleep(1500);
  expect((await rpc(at, 'ping', {}, waiting)).status).toBe(404);
});

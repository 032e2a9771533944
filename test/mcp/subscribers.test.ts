import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { bearer, signedIn } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { until } from '../support/program.ts';
import { PLAYERS, QUEUE, QUIET_MS, scene } from './subscription-scene.ts';
import { listen, openSession, rpc } from './wire.ts';

useVirtualClock();

describe('a subscriber', () => {
  test.for(['v1', 'modern'])('of kind %s hears nothing of what is hidden from them', async (kind, context) => {
    const house = await scene(context);
    const { child, adult } = house.emby.users;
    const [{ heard }, witness] = [
      await listen(await house.HTTP(kind, child), kind, [PLAYERS, QUEUE]),
      await listen(await house.HTTP(kind, adult), kind, [PLAYERS]),
    ];
    house.play('lounge', 'Clockwork Tide');
    house.play('bedroom', 'Crimson Ledger');
    await until(() => witness.heard.length > 0);
    await sleep(QUIET_MS);
    expect(heard).toEqual([]);
    house.play('bedroom', 'Clockwork Tide');
    await until(() => heard.length > 0);
    expect(heard).toEqual([PLAYERS]);
  });

  test.for([
    ['none are stored', () => ({ emby_username: undefined, emby_password: undefined })],
    ["they are a child's", ({ emby }) => signedIn(emby, emby.users.child)],
  ])('is polled for with their own credentials when %s', async ([, options], context) => {
    const house = await scene(context, options, { waitsForIndex: false });
    const { heard } = await listen(await house.HTTP('v2', house.emby.users.adult), 'v2', [QUEUE]);
    house.play('lounge', 'Crimson Ledger');
    await until(() => heard.length > 0);
    expect(heard).toEqual([QUEUE]);
  });

  test('hears nothing of the clock, and leaves no trace in the last search', async (context) => {
    const house = await scene(context, { llm_max_items: 1 });
    house.play('lounge', 'Crimson Ledger');
    await until(async () => (await house.call('retrieve_now_playing')).state === 'playing');
    await house.call('search_for_item', { item_types: 'Series' });
    const { heard } = await listen(await house.HTTP('v1'), 'v1', [PLAYERS, 'emby://players/lounge']);
    await sleep(11_000);
    expect(heard).toEqual([]);
    expect((await house.call('retrieve_next_search_chunk')).items[0].type).toBe('Series');
  });

  test('whose token is revoked is hung up on', async (context) => {
    const { bridge, emby } = await scene(context);
    const url = `${bridge.url}/mcp`;
    const headers = await openSession(url, bearer(emby.issueToken(emby.users.adult.id)));
    await rpc(url, 'resources/subscribe', { uri: PLAYERS }, headers);
    const stream = await fetch(url, { headers });
    expect(stream.status).toBe(200);
    emby.revokeTokens();
    expect(await stream.text()).not.toContain('Lounge');
  });
});

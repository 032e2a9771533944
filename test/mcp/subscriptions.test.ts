import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { basic, bearer, signedIn } from '../support/bridge.ts';
import { household } from '../support/household.ts';
import { CLIENT_KINDS, mcpOverHttp, mcpOverStdio } from '../support/mcp.ts';
import { temporaryFolder, until } from '../support/program.ts';
import { listen, openSession, rpc } from './wire.ts';

const PLAYERS = 'emby://players';
const QUEUE = 'emby://players/lounge/queue';
const QUIET_MS = 1500;

async function scene({ onTestFinished }, options = {}, how = {}) {
  const house = await household(options, { cleanUp: onTestFinished, ...how });
  const closing = (mcp) => {
    onTestFinished(mcp.close);
    return mcp;
  };
  return {
    ...house,
    HTTP: async (kind, user) =>
      closing(await mcpOverHttp(`${house.bridge.url}/mcp`, { kind, headers: user && basic(user) })),
    async stdio(kind) {
      const data_dir = temporaryFolder();
      onTestFinished(() => rmSync(data_dir, { recursive: true, force: true }));
      return closing(await mcpOverStdio({ ...signedIn(house.emby), ...options, data_dir }, { kind }));
    },
    play: (player, title) => house.emby.players[player].play([house.emby.item(title).id]),
  };
}

describe.each(['HTTP', 'stdio'])('over %s', (transport) => {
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

describe.concurrent('a subscriber', () => {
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

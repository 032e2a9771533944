import { rmSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { signedIn } from '../support/bridge.ts';
import { sharedHousehold } from '../support/household.ts';
import { CLIENT_KINDS, mcpOverHttp, mcpOverStdio } from '../support/mcp.ts';
import { temporaryFolder } from '../support/program.ts';

const house = sharedHousehold();

const transports = {
  HTTP: (kind) => mcpOverHttp(`${house.bridge.url}/mcp`, { kind }),
  stdio: (kind) => {
    const data_dir = temporaryFolder();
    onTestFinished(() => rmSync(data_dir, { recursive: true, force: true }));
    return mcpOverStdio({ ...signedIn(house.emby), data_dir }, { kind });
  },
};

describe.each(Object.keys(transports))('over %s', (transport) => {
  test.each(CLIENT_KINDS)('the %s client lists the same tools as REST, searches and plays', async (kind) => {
    const mcp = await transports[transport](kind);
    onTestFinished(mcp.close);
    expect(await mcp.toolNames()).toEqual(await house.bridge.toolNames());

    const found = await mcp.client.callTool({
      name: 'search_for_item',
      arguments: { title_or_album: 'Crimson Ledger', bogus: 1 },
    });
    expect(found.structuredContent).toBeUndefined();
    const [film] = JSON.parse(found.content[0].text).items;
    expect(film).toMatchObject({ title: 'Crimson Ledger', type: 'Movie' });
    expect(await mcp.call('play_media', { item_id: film.item_id, player: 'lounge' })).toMatchObject({
      status: 'playing',
    });

    const refused = await mcp.client.callTool({ name: 'retrieve_season_list', arguments: {} });
    expect(refused.isError).toBe(true);
    expect(JSON.parse(refused.content[0].text)).toEqual({ error: 'bad_argument', message: 'series_id is required.' });
  });
});

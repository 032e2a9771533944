import { expect, onTestFinished, test } from 'vitest';
import { sharedHousehold } from '../support/household.ts';
import { mcpOverHttp } from '../support/mcp.ts';

const house = sharedHousehold({ toolsets: ['all'] });

test('a result or a failure names those that hold a value, and what the tool takes', async () => {
  const { result, body } = await house.bridge.post('search_for_item', { query: 'ledger', colour: ' ', tags: [] });
  expect(result.notice).toMatch(/^Not used: query\. search_for_item takes title_or_album, /);
  expect(body.dropped_arguments).toEqual(['query', 'colour', 'tags']);
  expect((await house.call('search_for_item', { colour: null })).notice).toBeUndefined();
  expect(await house.call('retrieve_item_details', { id: '1' })).toMatchObject({
    error: 'bad_argument',
    notice: expect.stringContaining('Not used: id.'),
  });
});

test.each(['retrieve_library_list', 'retrieve_current_library'])(
  '%s keeps its shape, and MCP names them beside it',
  async (name) => {
    const plain = await house.call(name);
    expect(await house.call(name, { kind: 'music' })).toEqual(plain);
    const mcp = await mcpOverHttp(`${house.bridge.url}/mcp`);
    onTestFinished(mcp.close);
    const { content } = await mcp.client.callTool({ name, arguments: { kind: 'music' } });
    expect(content.map(({ text }) => text)).toEqual([
      JSON.stringify(plain),
      `Not used: kind. ${name} takes no arguments.`,
    ]);
  },
);

test('an edit that one of them may have been meant to narrow is refused', async () => {
  const { id } = house.emby.addItem({ type: 'Playlist', name: 'Private', contains: [] });
  const path = `/Users/me/PlayedItems/${house.emby.item('Harbour Lights Academy').id}`;
  house.emby.requests.length = 0;
  for (const [tool, args] of [
    ['share_playlist_public', { playlist_id: id, user_ids: 'Kid' }],
    ['stop_sharing_playlist', { playlist_id: id, user_ids: 'Kid' }],
    ['write_api', { method: 'POST', path, season: 1 }],
    ['manage_api', { method: 'POST', path: '/Library/Refresh', library: 'Films' }],
    ['run_task', { task_id: 'Cache file cleanup', older_than: '1y' }],
  ]) {
    expect(await house.call(tool, args)).toMatchObject({ error: 'bad_argument', notice: expect.any(String) });
  }
  expect(house.emby.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
});

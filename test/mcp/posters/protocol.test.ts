import { rmSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { basic, signedIn } from '../../support/bridge.ts';
import { sharedHousehold } from '../../support/household.ts';
import { CLIENT_KINDS, mcpOverStdio } from '../../support/mcp.ts';
import { temporaryFolder } from '../../support/program.ts';
import { connected } from '../wire.ts';
import { APPS, appsClient } from './apps-client.ts';

const house = sharedHousehold({
  player_links: [{ names: ['Den'], ha_entity: 'media_player.den', emby_device_name: 'Den TV' }],
});
const urlWith = (query = '') => `${house.bridge.url}/mcp${query}`;
const as = (user, query) => appsClient(urlWith(query), { headers: basic(user) });
const pageCall = async ({ client }, name, args = {}) =>
  (await client.callTool({ name, arguments: args })).structuredContent;

async function expectPosters(mcp) {
  const { tools } = await mcp.client.listTools();
  expect(Object.fromEntries(tools.filter(({ _meta }) => _meta).map(({ name, _meta }) => [name, _meta.ui]))).toEqual({
    search_for_item: { resourceUri: 'ui://emby-mcp/posters' },
    retrieve_next_search_chunk: { resourceUri: 'ui://emby-mcp/posters' },
    retrieve_recommendations: { resourceUri: 'ui://emby-mcp/posters' },
    retrieve_now_playing: { resourceUri: 'ui://emby-mcp/remote' },
    retrieve_posters: { visibility: ['app'] },
    retrieve_poster_controls: { visibility: ['app'] },
  });
  expect((await mcp.client.listResources()).resources.map(({ uri }) => uri)).toContain('ui://emby-mcp/remote');
  const [page] = (await mcp.client.readResource({ uri: 'ui://emby-mcp/posters' })).contents;
  expect([page.mimeType, page.text.slice(0, 15)]).toEqual(['text/html;profile=mcp-app', '<!doctype html>']);
  const { id } = house.emby.item('Clockwork Tide');
  expect((await pageCall(mcp, 'retrieve_posters', { item_ids: [id] }))[id]).toMatch(/^data:image\/png;base64,iVBOR/);
}

describe.each(CLIENT_KINDS)('the %s client', (kind) => {
  test('gets posters over HTTP only if it declares that it shows them', async () => {
    await expectPosters(await appsClient(urlWith(), { kind }));
    const ofOtherTypes = { extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/plain'] } } };
    for (const capabilities of [{}, ofOtherTypes]) {
      const { client } = await connected(urlWith(), { kind, capabilities });
      const { tools } = await client.listTools();
      expect(JSON.stringify([tools, (await client.listResources()).resources])).not.toMatch(
        /_meta|ui:|retrieve_poster/,
      );
    }
  });

  test('gets them over stdio', async () => {
    const data_dir = temporaryFolder();
    onTestFinished(() => rmSync(data_dir, { recursive: true, force: true }));
    const mcp = await mcpOverStdio({ ...signedIn(house.emby), data_dir }, { kind, capabilities: APPS });
    onTestFinished(mcp.close);
    await expectPosters(mcp);
  });
});

test('a result is the same with posters as without', async () => {
  const call = { name: 'retrieve_now_playing', arguments: { player: 'Lounge TV' } };
  const [shown, plain] = [await appsClient(urlWith()), await connected(urlWith())];
  expect(await shown.client.callTool(call)).toEqual(await plain.client.callTool(call));
});

test('pictures leave out what is hidden or unknown, and come a few at a time', async () => {
  const [open, hidden] = ['G', 'R'].map(
    (rating) => house.emby.addItem({ type: 'Movie', name: `Rated ${rating}`, officialRating: rating }).id,
  );
  const child = await as(house.emby.users.child, '?toolsets=voice');
  expect(Object.keys(await pageCall(child, 'retrieve_posters', { item_ids: [open, hidden, '../Users', ''] }))).toEqual([
    open,
  ]);
  expect(await pageCall(child, 'retrieve_posters', { item_ids: [] })).toEqual({});
  await expect(pageCall(child, 'retrieve_posters', { item_ids: Array(7).fill(open) })).rejects.toThrow('at most 6');
});

test("the choice of player is the user's own, sleeping TVs included", async () => {
  const { child, adult } = house.emby.users;
  const id = house.emby.players.bedroom.deviceId;
  expect(await pageCall(await as(child), 'retrieve_poster_controls')).toEqual({
    mayPlay: true,
    players: [{ id, name: 'Bedroom TV', isOnline: true }],
    defaultPlayer: id,
  });
  expect((await pageCall(await as(adult), 'retrieve_poster_controls')).players).toContainEqual({
    id: 'Den',
    name: 'Den',
    isOnline: false,
  });
});

test('the toolsets withhold the buttons, and then the pictures', async () => {
  const { adult } = house.emby.users;
  expect(await pageCall(await as(adult, '?toolsets=library'), 'retrieve_poster_controls')).toEqual({
    mayPlay: false,
    players: [],
  });
  const without = await as(adult, '?toolsets=playlists');
  expect(await without.toolNames()).not.toContain('retrieve_posters');
  await expect(pageCall(without, 'retrieve_posters', { item_ids: [] })).rejects.toThrow('withheld');
});

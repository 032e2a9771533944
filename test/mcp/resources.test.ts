import { describe, expect, onTestFinished, test } from 'vitest';
import { basic } from '../support/bridge.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { CLIENT_KINDS } from '../support/mcp.ts';
import { until } from '../support/program.ts';
import { connected } from './wire.ts';

const house = sharedHousehold();
const as = (user, { kind = 'v1', query = '' } = {}) =>
  connected(`${house.bridge.url}/mcp${query}`, { kind, headers: basic(house.emby.users[user]) });
const read = async ({ client }, uri) => (await client.readResource({ uri })).contents[0];
const artworkOf = (title) => `emby://artwork/${house.emby.item(title).id}`;

describe('resources', () => {
  test.each(CLIENT_KINDS)('give the %s client what the tools give', async (kind) => {
    const mcp = await as('adult', { kind });
    house.emby.players.phone.play([house.emby.item('Crimson Ledger').id, house.emby.item('Clockwork Tide').id]);
    const { resources } = await mcp.client.listResources();
    expect(resources.map(({ uri }) => uri)).toEqual(['emby://players', 'emby://capabilities']);
    expect((await mcp.client.listResourceTemplates()).resourceTemplates).toHaveLength(3);

    const player = `emby://players/${encodeURIComponent("Alex's Phone")}`;
    await until(async () => JSON.parse((await read(mcp, player)).text).title === 'Crimson Ledger');
    expect(JSON.parse((await read(mcp, `${player}/queue`)).text)).toEqual(
      await mcp.call('retrieve_player_queue', { player: "Alex's Phone" }),
    );
    expect(JSON.parse((await read(mcp, 'emby://capabilities')).text).user.user_name).toBe('Alex');
  });

  test("keep other people's players from a child", async () => {
    const child = await as('child');
    expect(JSON.parse((await read(child, 'emby://players')).text).map((row) => row.device_name)).toEqual([
      'Bedroom TV',
    ]);
    await expect(read(child, 'emby://players/lounge/queue')).rejects.toThrow();
  });

  test('follow the toolsets', async () => {
    const voice = await as('adult', { query: '?toolsets=voice' });
    expect((await voice.client.listResources()).resources).toEqual([]);
    for (const uri of ['emby://players', artworkOf('Clockwork Tide')])
      await expect(read(voice, uri)).rejects.toThrow(/not available|withheld/);
  });

  test.each(['emby://nothing', 'emby://artwork/..%2F..%2FUsers', 'emby://artwork/%E0%A4', 'file:///x'])(
    'do not include %s',
    async (uri) => {
      await expect(read(await as('adult'), uri)).rejects.toThrow(/no such resource|No item has that id/);
    },
  );

  test('refuse a mistyped subscription, and one too many', async () => {
    const { client } = await as('adult');
    await expect(client.subscribeResource({ uri: 'emby://playerz' })).rejects.toThrow('emby://players');
    for (let at = 0; at < 32; at++) await client.subscribeResource({ uri: `emby://players/room${at}` });
    await expect(client.subscribeResource({ uri: 'emby://players' })).rejects.toThrow('The limit is 32');
  });
});

describe('artwork', () => {
  test('is a picture', async () => {
    const { mimeType, blob } = await read(await as('child'), artworkOf('Clockwork Tide'));
    expect(mimeType).toBe('image/png');
    expect(Buffer.from(blob, 'base64').toString('latin1', 1, 4)).toBe('PNG');
  });

  test('of a hidden item fails as that of an unknown one, and is never fetched', async () => {
    const child = await as('child');
    const failures = [artworkOf('Crimson Ledger'), 'emby://artwork/987654321'].map((uri) =>
      read(child, uri).catch(({ message }) => message),
    );
    const [hidden, unknown] = await Promise.all(failures);
    expect(hidden).toContain('No item has that id');
    expect(hidden).toBe(unknown);
    expect(JSON.stringify(house.emby.requests)).not.toContain(`${house.emby.item('Crimson Ledger').id}/Images`);
  });

  test("is never a proxy's web page", async () => {
    const adult = await as('adult');
    house.emby.faults.mode = 'html';
    onTestFinished(() => {
      house.emby.faults.mode = 'ok';
    });
    await expect(read(adult, artworkOf('Clockwork Tide'))).rejects.toThrow("not what Emby's API sends");
  });
});

describe('prompts', () => {
  const completed = async ({ client }, name, value) =>
    (await client.complete({ ref: { type: 'ref/prompt', name: 'pick_film' }, argument: { name, value } })).completion
      .values;
  const textOf = async ({ client }, name, args) =>
    (await client.getPrompt({ name, arguments: args })).messages[0].content.text;

  test.each(['v1', 'modern'])('name only tools that the %s client has, and quote what was typed', async (kind) => {
    const mcp = await as('adult', { kind });
    const { prompts } = await mcp.client.listPrompts();
    expect(prompts.map(({ name }) => name)).toEqual(['pick_film', 'build_playlist']);
    for (const { name } of prompts) {
      const text = await textOf(mcp, name, { mood: 'a "cosy"\nnight', theme: 'a "cosy"\nnight', genre: '' });
      expect(text).toContain(String.raw`"a \"cosy\"\nnight"`);
      expect(text).not.toContain('Genre:');
      const named = text.match(/\b(?:retrieve|search|play|create)_\w+/g);
      expect(await mcp.toolNames()).toEqual(expect.arrayContaining(named));
    }
    await expect(textOf(mcp, 'build_playlist', {})).rejects.toThrow('theme is required');
    await expect(textOf(mcp, 'pick_film', { mood: 'x'.repeat(513) })).rejects.toThrow('mood');
  });

  test('ask for no change under read_only', async () => {
    const mcp = await connected(`${(await household({ read_only: true })).bridge.url}/mcp`);
    expect(await textOf(mcp, 'pick_film', {})).not.toContain('play_media');
    await expect(textOf(mcp, 'build_playlist', { theme: 'rain' })).rejects.toThrow('Your prompts: pick_film.');
  });

  test('complete names, and never a hidden one', async () => {
    const [adult, child] = [await as('adult'), await as('child')];
    house.emby.addItem({ type: 'Movie', name: 'Gore Night', officialRating: 'R', genres: ['Splatter'] });
    for (const [name, typed, whole] of [
      ['like_film', 'crimson l', 'Crimson Ledger'],
      ['genre', 'SPL', 'Splatter'],
      ['player', 'lou', 'Lounge TV'],
    ]) {
      expect(await completed(adult, name, typed)).toEqual([whole]);
      expect(await completed(child, name, typed)).toEqual([]);
      expect(await completed(child, name, '')).not.toContain(whole);
    }
    expect(await completed(child, 'like_film', 'cafe')).toEqual(['Café Zéphyr']);
    expect(await completed(adult, 'artist', '')).not.toEqual([]);
    expect(await completed(await as('adult', { query: '?toolsets=players' }), 'like_film', '')).toEqual([]);
  });
});

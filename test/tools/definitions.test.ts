import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { ALL_TOOLS } from '../../emby-mcp/src/tools/all.ts';
import { definitionOf } from '../../emby-mcp/src/tools/definition.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { mcpOverHttp } from '../support/mcp.ts';

const house = sharedHousehold();
const definitions = ALL_TOOLS.map(definitionOf);

const listed = async (query = '', bridge = house.bridge) =>
  (await (await fetch(`${bridge.url}/tools${query}`)).json()).tools;
const names = (tools) => tools.map(({ name }) => name);
const toolsetsOf = (tools) =>
  [...new Set(ALL_TOOLS.filter(({ name }) => names(tools).includes(name)).map(({ toolset }) => toolset))].sort();

test('the published definitions are pinned', async () => {
  await expect(`${definitions.map((definition) => JSON.stringify(definition)).join('\n')}\n`).toMatchFileSnapshot(
    'definitions.jsonl',
  );
});

test.each(definitions)('$name has a flat schema that Home Assistant converts', ({ name, description, inputSchema }) => {
  expect(name).toMatch(/^[a-z_]{3,40}$/);
  expect(description).toMatch(/^[A-Z].*\.$/);
  const { type, properties, required = [], ...others } = inputSchema;
  expect([type, others]).toEqual(['object', {}]);
  expect(Object.keys(properties)).toEqual(expect.arrayContaining(required));
  // The conversation integration runs a call in the background if it has an argument of this name.
  expect(properties).not.toHaveProperty('delay');
  for (const { description: _, ...schema } of Object.values(properties)) {
    expect([
      { type: 'string' },
      { type: 'boolean' },
      { type: 'integer', minimum: expect.any(Number), maximum: expect.any(Number) },
    ]).toContainEqual(schema);
  }
});

test.each([
  ['the default toolsets', '', 33, 2700],
  ['voice', '?toolsets=voice', 6, 900],
])('%s fit their token budget', async (_, query, count, budget) => {
  const tools = (await listed(query)).map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  expect(tools).toHaveLength(count);
  expect(encode(JSON.stringify(tools)).length).toBeLessThanOrEqual(budget);
});

test.each([
  [['all'], ['admin', 'api', 'library', 'players', 'playlists', 'server', 'watching']],
  [
    ['all', '-api', '-Admin'],
    ['library', 'players', 'playlists', 'server', 'watching'],
  ],
  [['-playlists'], ['library', 'players', 'server', 'watching']],
  [
    ['library', 'typo'],
    ['library', 'server'],
  ],
  [['library players'], ['library', 'players', 'server']],
  [['-playlist'], ['library', 'players', 'server', 'watching']],
  [['typo'], ['server']],
  [['-typo'], ['server']],
  [['all', 'no typo'], ['server']],
])('toolsets %j', async (toolsets, expected) => {
  const { bridge } = await household({ toolsets });
  expect(toolsetsOf(await listed('', bridge))).toEqual(expected);
  expect(bridge.program.logs().some(({ msg }) => msg.includes('unknown names'))).toBe(toolsets.join().includes('typo'));
});

test('the URL narrows and never widens, for lists and calls alike', async () => {
  expect(names(await listed('?toolsets=all'))).toEqual(names(await listed()));
  expect(names(await listed('?toolsets=admin'))).toEqual(['retrieve_server_status']);
  const voice = await mcpOverHttp(`${house.bridge.url}/mcp?toolsets=voice`);
  expect((await voice.call('retrieve_library_list')).error).toBe('forbidden');
  await voice.close();
  expect(await house.bridge.post('read_api', { path: '/System/Info' })).toMatchObject({
    status: 403,
    result: { message: expect.stringContaining('toolsets') },
  });
});

import { describe, expect, test } from 'vitest';
import { allow, connectionsPageOf, visitor } from '../http/oauth/flow.ts';
import { ADD_ON_URL, REMOTE_URL, sharedHouse } from './rig/house.ts';

const house = sharedHouse({ toolsets: ['all'], allow_lifecycle: true, remote_clients: true, public_url: REMOTE_URL });

async function toolsShownWith(entry) {
  await house.useModel(entry);
  await house.satellite.say('hello');
  return house.model.requests.at(-1).tools.map((tool) => tool.function);
}

const removeEntry = (id) => house.core.request('DELETE', `/api/config/config_entries/entry/${id}`);

describe('discovery', () => {
  test('offers the add-on, withdraws it when the options spoil it, and offers it again', async () => {
    expect(await house.acceptDiscovery()).toMatchObject({ source: 'hassio', state: 'loaded' });
    await house.startAddOn({ restrict_to_localhost: false });
    await expect.poll(() => house.core.entries('mcp')).toEqual([]);
    await house.startAddOn();
    expect(await house.acceptDiscovery()).toMatchObject({ state: 'loaded' });
  });
});

test('every tool’s schema reaches the model with its arguments, their types and their descriptions', async () => {
  const entry_id = await house.core.addIntegration('mcp', { url: `${ADD_ON_URL}/mcp` });
  const shown = await toolsShownWith((await house.core.entries('mcp')).find((entry) => entry.entry_id === entry_id));
  await removeEntry(entry_id);
  const { tools } = await (await fetch(`${ADD_ON_URL}/tools`)).json();
  expect(tools.length).toBeGreaterThan(30);
  for (const { name, description, inputSchema } of tools) {
    const tool = shown.find((each) => each.name === name);
    expect(tool?.description, name).toBe(description);
    expect(tool.parameters.required ?? [], name).toEqual(inputSchema.required ?? []);
    for (const [key, { type, description }] of Object.entries(inputSchema.properties)) {
      // Core shows an integer with bounds as a number.
      const expected = { type: type.replace('integer', 'number'), description };
      expect(tool.parameters.properties[key], `${name} ${key}`).toEqual(expected);
    }
  }
});

test('Core signs in to the remote port with OAuth, and acts as the user who allowed it', async () => {
  const { core, emby, model, satellite } = house;
  const site = { url: REMOTE_URL };
  const server = { url: `${REMOTE_URL}/mcp?toolsets=voice` };
  expect(await core.flow('mcp', [server])).toMatchObject({ reason: 'missing_credentials' });

  const { html } = await (await connectionsPageOf(site, emby.users.child)).submit({ action: 'home-assistant' });
  const [client_id, client_secret] = ['id', 'secret'].map((part) => html.match(`id="client-${part}">([^<]+)`)[1]);
  const credentials = await core.command('application_credentials/create', { domain: 'mcp', client_id, client_secret });
  const choices = [{ next_step_id: 'pick_implementation' }, { implementation: credentials.id }];
  let step = await core.flow('mcp', [server]);
  const path = `/api/config/config_entries/flow/${step.flow_id}`;
  while (step.type !== 'external') step = await core.post(path, choices.shift());

  // The browser is sent to my.home-assistant.io, whose page only forwards it to Core.
  const { search } = await allow(await visitor(site)(step.url), emby.users.child, ['write']);
  await core.get(`/auth/external/callback${search}`);
  const { result: entry } = await core.get(path);
  expect(entry).toMatchObject({ state: 'loaded' });

  await house.useModel(entry);
  for (const [title, found] of [
    ['Pip and the Paper Dragon', 1],
    ['Midnight Abattoir', 0],
  ]) {
    model.willCall('search_for_item', { title_or_album: title });
    await satellite.say(`do we have ${title}`);
    expect(model.results.at(-1).answer.items).toHaveLength(found);
  }
});

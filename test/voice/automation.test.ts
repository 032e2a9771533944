import { rmSync } from 'node:fs';
import { pino } from 'pino';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { assemble } from '../../emby-mcp/src/cli/assemble.ts';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { startHomeAssistantSimulator } from '../../emby-mcp/src/demo/home-assistant/simulator.ts';
import { parseSettings } from '../../emby-mcp/src/settings/load.ts';
import { temporaryFolder } from '../support/program.ts';
import { BLUEPRINT_COPY } from './blueprint/imported.ts';

const ID = 'emby_mcp_voice';
const ON = { voice_languages: 'en' };
let emby;
let home;
let data_dir;
let running;

beforeAll(async () => {
  emby = await startEmbySimulator();
});
afterAll(() => emby.close());
beforeEach(async () => {
  home = await startHomeAssistantSimulator({ emby });
  data_dir = temporaryFolder();
  onTestFinished(async () => {
    await running.stop();
    running = undefined;
    await home.close();
    rmSync(data_dir, { recursive: true, force: true });
  });
});

/** Stops the application, and starts one with these options. */
async function restart(options = {}) {
  await running?.stop();
  const addresses = { emby_server_url: emby.url, ha_url: home.url, ha_token: home.token };
  const all = { ...addresses, mcp_transport: 'http', data_dir, ...options };
  running = assemble(parseSettings(all, { addOn: false }), pino({ level: 'silent' }));
  running.start();
  return running.voice.status();
}

const saved = () => home.automations.file.get(ID);
const status = () => running.voice.status();
const edit = () => home.automations.save(ID, { ...saved(), alias: 'Mine' });

test('it follows the options, and stays while we are stopped', async () => {
  expect(await restart(ON)).toEqual({ state: 'active', blueprints: [] });
  const first = saved();
  await running.stop();
  running = undefined;
  await restart(ON);
  expect(saved()).toBe(first);

  expect(await restart({ ...ON, voice_sentences: 'all' })).toMatchObject({ state: 'active' });
  expect(saved().triggers[0].command.length).toBeGreaterThan(first.triggers[0].command.length);
  expect(await restart()).toMatchObject({ state: 'off' });
  expect(home.automations.file.size).toBe(0);
});

test('another installation with voice off leaves it alone, and a new one with voice on adopts it', async () => {
  await restart(ON);
  rmSync(data_dir, { recursive: true });
  expect([(await restart()).state, saved()?.id]).toEqual(['off', ID]);
  expect((await restart(ON)).state).toBe('active');
  expect([(await restart()).state, saved()]).toEqual(['off', undefined]);
});

test("a run over stdio, of which each client starts one, leaves the server's automation alone", async () => {
  await restart(ON);
  const first = saved();
  await restart({ mcp_transport: 'stdio' });
  expect(saved()).toBe(first);
  expect(await restart({ ...ON, mcp_transport: 'stdio' })).toMatchObject({
    state: 'failed',
    problem: expect.stringContaining('MCP_TRANSPORT=http'),
  });
});

describe('what its owner does to it', () => {
  test.each([
    ['changed', { ...ON, voice_sentences: 'all' }, 'active', 'Emby MCP voice'],
    ['cleared', {}, 'off', undefined],
  ])('an edit stays when the options are %s, until it is restored', async (_, options, state, alias) => {
    await restart(ON);
    edit();
    expect([(await restart(options)).state, saved().alias]).toEqual(['edited', 'Mine']);
    await running.voice.restore({ discardsEdits: true });
    expect([(await status()).state, saved()?.alias]).toEqual([state, alias]);
  });

  test('turned off, it stays off through an update', async () => {
    await restart(ON);
    home.automations.loaded.get(ID).isOn = false;
    expect((await restart({ ...ON, voice_sentences: 'all' })).state).toBe('disabled');
    await running.voice.restore({ discardsEdits: true });
    expect((await status()).state).toBe('active');
  });

  test('deleted, it is back at the next start', async () => {
    await restart(ON);
    home.automations.remove(ID);
    expect((await status()).state).toBe('disabled');
    expect((await restart(ON)).state).toBe('active');
  });

  test('moved to another file, it gets no twin', async () => {
    await restart(ON);
    home.automations.file.delete(ID);
    expect((await restart(ON)).state).toBe('edited');
    await expect(running.voice.restore({ discardsEdits: true })).rejects.toThrow(
      'automation.emby_mcp_voice is not in automations.yaml',
    );
    expect(saved()).toBeUndefined();
  });
});

describe('when it cannot be kept, the status says what to do', () => {
  const failedWith = (text) => ({ state: 'failed', problem: expect.stringContaining(text), blueprints: [] });

  test('automations.yaml cannot be written, and then can', async () => {
    home.automations.isWritable = false;
    expect(await restart(ON)).toEqual(failedWith('Check that the file is writable'));
    home.automations.isWritable = true;
    expect((await status()).state).toBe('active');
  });

  test('configuration.yaml does not include it', async () => {
    home.automations.isIncluded = false;
    expect(await restart(ON)).toEqual(failedWith('!include automations.yaml'));
  });

  test('Core is down at our start, and it is written once Core is up', async () => {
    home.stop();
    expect(await restart(ON)).toEqual(failedWith('Cannot reach Home Assistant'));
    home.start();
    await expect.poll(saved, { timeout: 10_000 }).toBeDefined();
  });

  test('there is no Home Assistant', async () => {
    expect(await restart({ ...ON, ha_url: undefined, ha_token: undefined })).toEqual(failedWith('HA_URL'));
  });
});

test('with voice off, a copy of the blueprint is noticed, and turned off only when asked', async () => {
  home.automations.save('copy', BLUEPRINT_COPY);
  home.automations.save('own', { alias: 'Film night', actions: [{ action: 'rest_command.emby_mcp' }] });
  expect((await restart()).blueprints).toEqual([{ id: 'automation.emby_by_voice', name: 'Emby by voice' }]);
  await running.voice.turnOffBlueprint('automation.film_night');
  await running.voice.turnOffBlueprint('automation.emby_by_voice');
  expect(['copy', 'own'].map((id) => home.automations.loaded.get(id).isOn)).toEqual([false, true]);
  expect((await status()).blueprints).toEqual([]);
});

import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { voiceSetUp } from '../../emby-mcp/src/setup/functions.ts';
import { BLUEPRINT_YAML } from '../voice/blueprint/imported.ts';
import { ADD_ON_URL, sharedHouse } from './rig/house.ts';

const house = sharedHouse();

describe('an imported copy of the blueprint, and its rest_command', () => {
  beforeAll(async () => {
    const path = 'emby-mcp/voice.yaml';
    await house.core.command('blueprint/save', { domain: 'automation', path, yaml: BLUEPRINT_YAML });
    await house.core.saveAutomation('emby', { use_blueprint: { path, input: {} } });
    await house.core.entity('automation', { unique_id: 'emby' });
  });

  test('play a misheard title in the satellite’s area, on a TV that was off, after a cold start of 20 s', async () => {
    const { roku, webOs, universal, satellite } = house;
    Object.assign(roku.behaviour, { bootMs: 14_000, appStartMs: 6000 });
    expect(await satellite.say('Watch the marmelade highst.')).toMatchObject({
      speech: expect.stringMatching(/(?=.*The Marmalade Heist)(?=.*Den TV)/),
      error: undefined,
    });
    await expect.poll(() => roku.player.nowPlaying?.name, { timeout: 60_000 }).toBe('The Marmalade Heist');
    expect([roku, webOs, universal].map((tv) => tv.turnOnCount)).toEqual([1, 0, 0]);
  });

  test('play, pause and resume in a room that is named', async () => {
    const { universal, satellite } = house;
    await satellite.say('play quiet engines on Emby in the attic');
    await expect.poll(() => universal.player.nowPlaying?.name).toBe('Quiet Engines');
    expect((await satellite.say('pause Emby in the attic')).speech).toMatch(/paused/i);
    expect(universal.player.state.paused).toBe(true);
    await satellite.say('resume Emby in the attic');
    expect(universal.player.state.paused).toBe(false);
  });

  test.each(['10,000', '1917', 'True'])('keep the title %s as text', async (name) => {
    house.emby.addItem({ type: 'Movie', name });
    await house.satellite.moveTo('Attic');
    expect((await house.satellite.say(`watch ${name}`)).speech).toContain(`Playing ${name}`);
  });

  test('say why nothing plays', async () => {
    expect((await house.satellite.say('watch zzyzx quorbl')).speech).toContain('zzyzx quorbl');
    await house.addOn.stop();
    const { speech } = await house.satellite.say('watch quiet engines');
    await house.startAddOn();
    expect(speech).toBe('Emby did not answer. Check that the Emby MCP add-on is running.');
  });
});

describe('the conversation functions, rendered by Core', () => {
  const { functionsYaml, promptLine } = voiceSetUp(ADD_ON_URL);
  const functions = parse(functionsYaml);

  /** What Extended OpenAI Conversation does with a function of type `rest`. */
  async function call(name, args) {
    const { resource_template, method, payload_template, value_template } = functions.find(
      ({ spec }) => spec.name === name,
    ).function;
    const body = await house.core.render(payload_template, args);
    const response = await fetch(await house.core.render(resource_template, args), { method, body });
    return JSON.parse(await house.core.render(value_template, { value_json: await response.json() }));
  }

  test('each works with only the arguments that it needs', async () => {
    const player = 'Lounge TV';
    const series_id = house.emby.item('Outpost Meridian').id;
    const examples = {
      play_media: [{ title: 'café "zéphyr"', player }, 'Playing Café Zéphyr'],
      retrieve_now_playing: [{}, 'Café Zéphyr'],
      control_media_player: [{ command: 'pause', player }, 'Lounge TV'],
      search_for_item: [{ title_or_album: 'salt & cinder' }, 'Salt & Cinder'],
      retrieve_next_episode: [{ series_name: 'outpost meridian', player }, 'Outpost Meridian'],
      retrieve_episode_list: [{ series_id }, 'First Relay'],
    };
    expect(Object.keys(examples).sort()).toEqual(functions.map(({ spec }) => spec.name).sort());
    for (const [name, [args, expected]] of Object.entries(examples)) {
      const result = await call(name, args);
      expect(result.error, name).toBeUndefined();
      expect(JSON.stringify(result), name).toContain(expected);
    }
  });

  test.each([
    [{}, false],
    [{ shuffle: true }, true],
    [{ shuffle: 'false' }, false],
    [{ shuffle: null }, false],
  ])('%o sends shuffle as %s, though Core has a function of that name', async (args, shuffle) => {
    const { payload_template } = functions.find(({ spec }) => spec.name === 'play_media').function;
    expect(JSON.parse(await house.core.render(payload_template, args))).toMatchObject({ shuffle });
  });

  test('the prompt names the satellite’s area, and none in typed chat', async () => {
    await house.satellite.moveTo('Study');
    expect(await house.core.render(promptLine, { current_device_id: house.satellite.deviceId })).toMatch(
      /area "Study"/,
    );
    expect(await house.core.render(promptLine, { current_device_id: null })).not.toContain('area');
  });
});

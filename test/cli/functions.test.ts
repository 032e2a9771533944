import { hostname } from 'node:os';
import fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { voiceSetUp } from '../../emby-mcp/src/setup/functions.ts';
import { VOICE_TOOLS } from '../../emby-mcp/src/tools/exposure.ts';
import { render } from '../setup/jinja.ts';
import { sharedHousehold } from '../support/household.ts';
import { runToEnd } from '../support/program.ts';

const NO_EMBY = { EMBY_SERVER_URL: 'http://127.0.0.1:9', RESTRICT_TO_LOCALHOST: 'true' };
const shared = sharedHousehold();

async function printed(variables = {}, args = []) {
  const { code, stdout, stderr } = await runToEnd(['functions', ...args], { ...NO_EMBY, ...variables });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return { stdout, functions: parse(stdout, { version: '1.1' }) };
}

const namesIn = (functions) => functions.map(({ spec }) => spec.name);

/** As Extended OpenAI Conversation runs a function: it ignores the status, and reads the rendered value. */
async function run(functions, name, args) {
  const { function: rest } = functions.find(({ spec }) => spec.name === name);
  const body = render(rest.payload_template, args);
  const value_json = await (await fetch(render(rest.resource_template, args), { method: rest.method, body })).json();
  expect(value_json.dropped_arguments).toBeUndefined();
  return JSON.parse(render(rest.value_template, { value_json }));
}

describe('the printed functions', () => {
  test('are the voice tools, at the host name that the Supervisor gives and the configured port', async () => {
    const { url, token } = shared.home;
    const { functions, stdout } = await printed({
      SUPERVISOR_URL: url,
      SUPERVISOR_TOKEN: token,
      MCP_LISTEN_ADDR: ':9001',
    });
    expect(namesIn(functions).sort()).toEqual([...VOICE_TOOLS].sort());
    expect(functions[0].function.resource_template).toBe('http://local-emby-mcp:9001/call/play_media');
    expect(stdout).toContain(voiceSetUp().promptLine);
    expect(stdout).not.toContain(token);
  });

  test("use the container's own name while the Supervisor is away", async () => {
    const { functions } = await printed({ SUPERVISOR_URL: 'http://127.0.0.1:9', SUPERVISOR_TOKEN: 'token' });
    expect(functions[0].function.resource_template).toBe(`http://${hostname()}:8085/call/play_media`);
  });

  test('leave out what the options withhold', async () => {
    const { functions, stdout } = await printed({ READ_ONLY: 'true', TOOLSETS: 'players' });
    expect(namesIn(functions)).toEqual(['retrieve_now_playing']);
    expect(stdout).not.toContain('play_media');
  });

  test('ask for a token, and never hold the stored one, where callers bring their own', async () => {
    const { functions, stdout } = await printed({ RESTRICT_TO_LOCALHOST: 'false', EMBY_API_KEY: 'stored-key' });
    expect(functions[0].function.headers).toEqual({ Authorization: 'Bearer YOUR_EMBY_TOKEN' });
    expect(stdout).not.toContain('stored-key');
  });

  test('play, pause and look things up on the running server, with arguments left out', async () => {
    const { functions } = await printed({}, ['--url', `${shared.bridge.url}/mcp`]);
    const series = 'Harbour Lights Academy';
    const played = await run(functions, 'play_media', { title: 'starfall harbour two', area: 'Lounge' });
    expect(played).toMatchObject({ status: 'playing', player: 'Lounge TV', item: { title: 'Starfall Harbour II' } });
    expect(await run(functions, 'control_media_player', { command: 'Pause' })).toMatchObject({ status: 'confirmed' });
    expect(await run(functions, 'retrieve_now_playing', {})).toMatchObject({ state: 'paused' });
    expect(await run(functions, 'search_for_item', { title_or_album: series })).toMatchObject({ confident: true });
    expect(await run(functions, 'retrieve_next_episode', { series_name: series })).toMatchObject({ type: 'Episode' });
    expect((await run(functions, 'retrieve_episode_list', { series_id: series, season_id: 1 })).items).not.toEqual([]);
    expect((await run(functions, 'control_media_player', {})).message).toBe('command is required.');
  });
});

describe('the templates', () => {
  const { functionsYaml, promptLine } = voiceSetUp();
  const functions = parse(functionsYaml);
  const payload = (args) => JSON.parse(render(functions[0].function.payload_template, args));
  const kitchen = { satellite: 'Kitchen' };

  test('carry any text unchanged', () => {
    const awkward = fc.constantFrom('"', "'", '\\', '\n', '{{ 1 }}', '{% x %}', '%}', 'é', '千', ' ');
    const text = fc.string({ unit: fc.oneof(awkward, fc.string()) });
    fc.assert(
      fc.property(text, (title) => payload({ title }).title === title),
      { seed: 1 },
    );
  });

  test("read a flag in either spelling, and not from Home Assistant's function of the same name", () => {
    const flags = [true, 'true', false, undefined, '<function shuffle>'].map((shuffle) => payload({ shuffle }).shuffle);
    expect(flags).toEqual([true, true, false, false, false]);
  });

  test("pass on the speaker's area, and say nothing of one that is unknown", () => {
    expect(render(promptLine, { current_device_id: 'satellite' }, kitchen)).toContain('area "Kitchen"');
    for (const current_device_id of [null, undefined, 'phone']) {
      expect(render(promptLine, { current_device_id }, kitchen)).not.toMatch(/area|none/i);
    }
  });

  test('cost at most 800 tokens, with the prompt line', () => {
    const tokens = countTokens(JSON.stringify(functions.map(({ spec }) => spec))) + countTokens(promptLine);
    expect(tokens).toBeLessThanOrEqual(800);
  });

  test('mention no argument that they leave out', () => {
    expect(functionsYaml).not.toContain('item_ids');
  });
});

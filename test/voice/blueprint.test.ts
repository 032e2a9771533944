import { describe, expect, test } from 'vitest';
import { render } from '../setup/jinja.ts';
import { sharedHousehold } from '../support/household.ts';
import { BLUEPRINT_COPY, restCommands } from './blueprint/imported.ts';

const { triggers, actions } = BLUEPRINT_COPY;
const [call, respond] = actions;
const AREAS = { 'assist_satellite.lounge': 'Lounge', 'kitchen-device': 'Kitchen' };

/** Every trigger that a sentence fires. Home Assistant runs them all. */
function fired(sentence) {
  return triggers.flatMap(({ id, command }) => {
    const patterns = command.map((form) => new RegExp(`^${form.replace(/\{(\w+)\}/g, '(?<$1>.+)')}$`, 'i'));
    const match = patterns.map((pattern) => pattern.exec(sentence)).find(Boolean);
    return match ? [{ id, sentence, slots: { ...match.groups } }] : [];
  });
}

const shared = sharedHousehold(({ emby }) => {
  for (const artist of ['Ada Finch', 'Bo Wren']) {
    emby.addItem({ type: 'Audio', name: 'Goodbye Gravel', album: `${artist} Live`, artists: [artist] });
  }
  return {};
});

async function say(sentence, heardBy = {}) {
  const [trigger, ...others] = fired(sentence).map((one) => ({ device_id: null, ...one, ...heardBy }));
  expect(others).toEqual([]);
  const command = restCommands(shared.bridge.url)[call.action.split('.')[1]];
  // This engine prints a mapping as JSON; Home Assistant reads its own notation back in the same way.
  const data = {
    tool: render(call.data.tool, { trigger }),
    arguments: JSON.parse(render(call.data.arguments, { trigger }, AREAS)),
  };
  const response = await fetch(render(command.url, data), {
    method: command.method,
    headers: { 'content-type': command.content_type },
    body: render(command.payload, data),
  });
  const reply = { status: response.status, content: await response.json() };
  return render(respond.set_conversation_response, { trigger, [call.response_variable]: reply });
}

describe('an imported copy of the blueprint', () => {
  test('speaks the message of a failure', async () => {
    expect(await say('pause Emby')).toMatch(/^Nothing is playing/);
  });

  test('plays in the room that is said, then pauses and resumes', async () => {
    const heardBy = { device_id: 'kitchen-device' };
    expect(await say('watch starfall harbour two in the lounge', heardBy)).toBe(
      'Playing Starfall Harbour II on Lounge TV.',
    );
    expect(await say('pause Emby in the lounge', heardBy)).toBe('Paused.');
    expect(await shared.call('retrieve_now_playing', { player: 'lounge' })).toMatchObject({ state: 'paused' });
    expect(await say('resume emby in the lounge')).toBe('Playing.');
    expect(await shared.call('retrieve_now_playing', { player: 'lounge' })).toMatchObject({ state: 'playing' });
  });

  test.each([
    ['watch lantern keeper', { satellite_id: 'assist_satellite.lounge', device_id: 'kitchen-device' }, 'Lounge TV'],
    ['play goodbye gravel on Emby', { satellite_id: null, device_id: 'kitchen-device' }, 'Kitchen Speaker'],
  ])('offers choices for "%s" that play, in the area, when they are said back', async (sentence, heardBy, player) => {
    const choices = (await say(sentence, heardBy)).replace(/^.* say |\. Which one\?$/g, '').split(/, | or /);
    expect(choices).toHaveLength(2);
    for (const choice of choices) expect(await say(choice, heardBy)).toMatch(new RegExp(`^Playing .* on ${player}`));
  });

  test.each(['watch clockwork tide', 'play goodbye gravel by Bo Wren on Emby'])(
    'asks where to "%s", and takes the answer',
    async (sentence) => {
      const places = (await say(sentence)).replace(/^.*: |\. Which one\?$/g, '').split(/, | or /);
      const lounge = places.find((place) => /lounge/i.test(place));
      expect(await say(`${sentence} ${lounge}`)).toMatch(/^Playing .* on Lounge TV/);
    },
  );
});

import { beforeAll, describe, expect, test } from 'vitest';
import { BLUEPRINT_YAML } from '../voice/blueprint/imported.ts';
import { sharedHouse } from './rig/house.ts';

const house = sharedHouse({ voice_languages: ['en', 'de', 'nl', 'fr', 'es', 'it'] });
const AUTOMATION = '/api/config/automation/config/emby_mcp_voice';

const logged = (message) => house.addOn.program.logged(message);
const speechFor = async (sentence) => (await house.satellite.say(sentence)).speech;
const typed = async (text) => (await house.core.command('conversation/process', { text })).response.speech.plain.speech;

beforeAll(async () => {
  for (const year of [1984, 2021]) house.emby.addItem({ type: 'Movie', name: 'Amber Quay', year });
  await logged('Voice is on');
});

describe('a sentence from a satellite wakes the TV in its area and plays', () => {
  test('in German', async () => {
    const { webOs, satellite } = house;
    await Promise.all([satellite.useLanguage('de'), satellite.moveTo('Study')]);
    const speech = await speechFor('Ich möchte Clockwork Tide sehen.');
    await Promise.all([satellite.useLanguage('en'), satellite.moveTo('Den')]);
    expect(speech).toMatch(/(?=.*Clockwork Tide)(?=.*Study TV)(?=.*\b(ich|auf|wird)\b)/i);
    await expect.poll(() => webOs.player.nowPlaying?.name).toBe('Clockwork Tide');
  });

  test('in English', async () => {
    const { roku, webOs, universal } = house;
    expect(await speechFor('Can you play the marmelade highst on Emby?')).toMatch(
      /(?=.*The Marmalade Heist)(?=.*Den TV)/,
    );
    await expect.poll(() => roku.player.nowPlaying?.name).toBe('The Marmalade Heist');
    expect([roku, webOs, universal].map((tv) => tv.turnOnCount)).toEqual([1, 1, 0]);
  });
});

test('a question is asked through the satellite and answered by voice', async () => {
  const { satellite, roku } = house;
  expect(await speechFor('please watch Lantern Keeper')).toBe('');
  await expect.poll(satellite.announced).toEqual([expect.stringMatching(/\d{4} one\?$/)]);
  const year = Number((await satellite.announced())[0].match(/\d{4}/g)[1]);
  await satellite.say(`the ${year} one`);
  await expect.poll(async () => (await satellite.announced())[1]).toBe('Playing The Lantern Keeper on Den TV.');
  expect(roku.player.nowPlaying).toMatchObject({ name: 'The Lantern Keeper', year });
});

test('after a question that nobody answers, the next sentence is heard as usual', async () => {
  const { satellite } = house;
  await satellite.say('watch Amber Quay');
  await expect.poll(satellite.announced).toHaveLength(3);
  await satellite.say('');
  await logged('A conversation ended early');
  expect(await speechFor('pause Emby')).toBe('Paused.');
});

test('in typed chat, the reply says what to say next, and that reaches us', async () => {
  const [request] = (await typed('watch Amber Quay in the den')).match(/watch Amber Quay \d{4}/);
  expect(await typed(`${request} in the den`)).toMatch(/Amber Quay.* on Den TV/);
});

test('replies that take no time are not lost, nor mixed up', async () => {
  const sentences = Array.from({ length: 8 }, (_, at) => (at % 2 ? 'Emby, never mind' : 'Emby, hello'));
  const expected = sentences.map((_, at) => (at % 2 ? 'All right.' : 'Sorry, I did not understand that.'));
  expect(await Promise.all(sentences.map(typed))).toEqual(expected);
});

test.each(['1917', `It's "{{ 7 * 7 }}"`])('the title %s stays text', async (name) => {
  house.emby.addItem({ type: 'Movie', name });
  await expect.poll(() => speechFor(`watch ${name}`)).toContain(`Playing ${name}`);
});

test('Core keeps its own sentences', async () => {
  expect(await house.satellite.say('play some jazz')).toMatchObject({ error: expect.any(String) });
});

test('Assist says so when we are stopped, and we are heard again after our restart', async () => {
  await house.addOn.stop();
  const speech = await speechFor('watch Clockwork Tide');
  await house.startAddOn();
  expect(speech).toMatch(/^Emby MCP is not answering/);
  await logged('Voice is on');
  expect(await speechFor('watch Clockwork Tide')).toBe('Playing Clockwork Tide on Den TV.');
});

test('we are heard again after Core restarts', async () => {
  await house.home.stop();
  await house.home.start();
  await expect.poll(() => speechFor('watch The Marmalade Heist')).toMatch(/The Marmalade Heist on Den TV/);
});

test('a copy of the blueprint is turned off, and an edit is kept and still works', async () => {
  const { core } = house;
  const path = 'emby-mcp/voice.yaml';
  await core.command('blueprint/save', { domain: 'automation', path, yaml: BLUEPRINT_YAML });
  await core.saveAutomation('copy', { alias: 'Copy', use_blueprint: { path, input: {} } });
  await core.entity('automation', { unique_id: 'copy' });
  const ours = await core.get(AUTOMATION);
  await core.post(AUTOMATION, { ...ours, alias: 'Mine' });
  await house.startAddOn({ voice_languages: ['en'] });
  expect(await logged('Turned off an automation from the old blueprint')).toMatchObject({
    automation: 'automation.copy',
  });
  expect((await core.get('/api/states/automation.copy')).state).toBe('off');
  expect(await core.get(AUTOMATION)).toEqual({ ...ours, alias: 'Mine' });
  expect(await speechFor('Emby, never mind')).toBe('All right.');
  await core.post(AUTOMATION, ours);
});

test('when automations.yaml cannot be read, the log says what to do', async () => {
  const ours = await house.core.get(AUTOMATION);
  house.home.hass.write('automations.yaml', '- alias: !secret name\n');
  await house.startAddOn();
  const { reason } = await logged('Cannot update the voice automation yet');
  house.home.hass.write('automations.yaml', JSON.stringify([ours]));
  expect(reason).toContain('no !secret');
});

test('clearing the option removes the automation', async () => {
  const isTaken = async () =>
    (await house.core.command('conversation/sentences/list')).trigger_sentences.some((one) => one.includes('rewatch'));
  expect(await isTaken()).toBe(true);
  await house.startAddOn({ voice_languages: [] });
  await expect.poll(() => house.core.get(AUTOMATION).catch(String)).toContain('404');
  await expect.poll(isTaken).toBe(false);
});

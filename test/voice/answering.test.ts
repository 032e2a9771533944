import { beforeAll, describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../emby-mcp/src/language/languages.ts';
import { Wording } from '../../emby-mcp/src/language/wording.ts';
import { household, sharedHousehold } from '../support/household.ts';
import { say } from './assist.ts';
import { SENTENCES } from './sentences.ts';

/** A tie for each language, since a film that has been started is preferred to its namesake. */
const REMADE = {
  en: 'Amber Quay',
  de: 'Birch Hollow',
  nl: 'Cobalt Ridge',
  fr: 'Dune Walker',
  es: 'Fern Gully',
  it: 'Gravel Pit',
};

const shared = sharedHousehold(({ emby }) => {
  for (const name of Object.values(REMADE))
    for (const year of [1984, 2021]) emby.addItem({ type: 'Movie', name, year });
  emby.addItem({ type: 'Audio', name: 'Goodbye Pebble' });
  return { voice_languages: LANGUAGES.map(({ code }) => code) };
});
beforeAll(() => shared.bridge.program.logged('Voice is on'));

const inLounge = (text, heard = {}) => say(shared.home, text, { area: 'Lounge', ...heard });
const playing = () => shared.emby.players.lounge.nowPlaying;
const stop = () => shared.call('control_media_player', { command: 'stop', player: 'lounge' });

describe.each(LANGUAGES)('in $code', (language) => {
  const { plays, commands } = SENTENCES[language.code];
  const wording = new Wording(language);
  const hear = (text) => inLounge(text, { language: language.code });

  test.each(plays)('"%s" plays', async (sentence) => {
    await stop();
    expect(await hear(sentence)).toContain('Clockwork Tide');
    expect(playing()?.name).toBe('Clockwork Tide');
  });

  test.each(commands)('"%s" is understood', async (sentence) => {
    await hear(plays[0]);
    const speech = await hear(sentence);
    expect(['notUnderstood', 'failure.other'].map((key) => wording.say(key))).not.toContain(speech);
    expect(speech).not.toMatch(new RegExp(`^${wording.say('failure.no_such_title', { title: '.*' })}`));
  });

  const request = (title) => wording.say('request.watch', { title });
  const exampleIn = (key) => wording.say(key).split(': ')[1];

  test('where nothing listens, a tie says which requests to make, and those play', async () => {
    await stop();
    const title = REMADE[language.code];
    const wanted = request(wording.fullTitle({ type: 'Movie', title, year: 1984 }));
    expect(await hear(request(title))).toContain(wanted);
    await hear(wanted);
    expect(playing()).toMatchObject({ name: title, year: 1984 });
  });

  test.each(['voice.sayYes', 'voice.sayChoice'])(
    'where nothing listens, the example in %s is an answer',
    async (key) => {
      await stop();
      expect(await hear(request('clockwork tiger'))).toContain(wording.say('voice.sayYes'));
      expect(playing()).toBeUndefined();
      await hear(exampleIn(key));
      expect(playing()?.name).toBe('Clockwork Tide');
    },
  );
});

test('where nothing listens, "which player" says how to answer, and that reaches us', async () => {
  for (const player of ['lounge', 'kitchen']) await shared.call('play_media', { title: 'Goodbye Pebble', player });
  expect(await say(shared.home, 'pause Emby')).toMatch(/\? Begin your answer with Emby/);
  expect(await say(shared.home, 'Emby, lounge')).toBe('Paused.');
  expect(shared.emby.players.lounge.state.paused).toBe(true);
});

describe('through a satellite that can ask', () => {
  let count = 0;
  async function start(answers, state = 'idle') {
    await stop();
    const id = `assist_satellite.number_${count++}`;
    const satellite = Object.assign(shared.home.addSatellite(id), { answers, state });
    return { satellite, speech: await inLounge('watch Lantern Keeper', { satellite: id, speaker: id }) };
  }

  test('silence starts nothing', async () => {
    const { satellite } = await start([]);
    await shared.bridge.program.logged('A conversation ended early');
    expect([satellite.announced.length, playing()]).toEqual([1, undefined]);
  });

  test('it gives up after three questions', async () => {
    const { satellite } = await start(Array(9).fill('yes'));
    await expect.poll(() => satellite.announced.at(-1)).toBe('Sorry, I did not understand that.');
    expect([satellite.announced.length, playing()]).toEqual([4, undefined]);
  });

  test('the turn ends in silence, the question waits for that, and the outcome is announced', async () => {
    const { satellite, speech } = await start(['the newer one'], 'processing');
    await shared.call('retrieve_now_playing');
    expect([speech, satellite.announced]).toEqual(['', []]);
    satellite.state = 'idle';
    await expect
      .poll(() => satellite.announced)
      .toEqual([expect.stringMatching(/^The \d+ one or the \d+ one\?$/i), 'Playing The Lantern Keeper on Lounge TV.']);
  });
});

test('an event that is not ours is ignored, and a sentence that is too long is refused', async () => {
  shared.home.events.emit('emby_mcp_request', { heard: 7 });
  expect(await inLounge(`watch ${'x '.repeat(20_000)}`)).toMatch(/^.{5,80}$/);
  expect(await inLounge('watch Clockwork Tide')).toMatch(/^Playing/);
});

test('we listen again after Core restarts', async () => {
  await shared.home.restart(10);
  await expect.poll(() => shared.home.events.listenerCount('emby_mcp_request'), { timeout: 10_000 }).toBe(1);
  expect(await inLounge('watch Clockwork Tide')).toMatch(/^Playing/);
});

test('the first of voice_languages is the default, and read_only holds', async () => {
  const { home, bridge, emby } = await household({ voice_languages: ['de', 'en'], read_only: true });
  await bridge.program.logged('Voice is on');
  const german = new Wording(LANGUAGES.find(({ code }) => code === 'de'));
  const converse = async (body) =>
    (await (await fetch(`${bridge.url}/converse`, { method: 'POST', body })).json()).speech;
  expect(await converse('{"text": "vergiss es"}')).toBe(german.say('cancelled'));
  expect(await converse('{"text": "never mind", "language": "en"}')).toBe('All right.');
  expect(await converse('{')).toBe(german.say('failure.other'));
  expect(await say(home, 'schau Clockwork Tide', { language: 'fr', area: 'Lounge' })).toBe(
    german.say('failure.forbidden'),
  );
  expect(emby.players.lounge.nowPlaying).toBeUndefined();
});

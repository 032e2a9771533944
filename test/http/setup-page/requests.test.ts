import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { builtInLineup } from '../../../emby-mcp/src/demo/emby/live-tv/lineup.ts';
import { LOUNGE, setupPage } from '../../setup/page.ts';
import { textOf } from '../../setup/visitor.ts';
import { basic, restClient, signedIn } from '../../support/bridge.ts';
import { useVirtualClock } from '../../support/clock.ts';
import { until } from '../../support/program.ts';

useVirtualClock();

async function house(options = {}) {
  const site = await setupPage(({ emby }) => {
    emby.dvr.addChannels(builtInLineup());
    return { player_links: [LOUNGE], ...options };
  });
  await site.indexed();
  const tried = async (sentence, more = {}) => {
    await site.page.press('Try', { sentence, ...more });
    return textOf(/id="answer">(.*?)<\/ol>/s.exec(site.page.html)[1]);
  };
  return { ...site, tried };
}

describe('Try it', () => {
  test('is a conversation with posters, which starts nothing and is no recent request', async () => {
    const { tried, page, home, emby, sendAs } = await house();
    expect(await tried('watch lantern keeper', { area: 'Lounge' })).toMatch(/\?/);
    const posters = [...page.html.matchAll(/<img src="([^"]*)"/g)].map(([, url]) => `/${url}`);
    expect(posters).toHaveLength(2);
    expect((await sendAs(home.users.admin)({ url: posters[0] })).headers['content-type']).toMatch(/^image\//);
    expect(await tried('the newer one', { area: 'Lounge' })).toMatch(/would turn on lounge and play.*Lantern Keeper/);
    expect(await tried('spiel Quiet Engines im Wohnzimmer', { language: 'de' })).toMatch(/würde.*Quiet Engines/);
    expect(page.seen('requests')).toContain('None yet');
    expect([home.calls, Object.values(emby.players).flatMap(({ received }) => received)]).toEqual([[], []]);
  });

  test('moves nothing, turns nothing off, and leaves a sleep timer as it is', async () => {
    const { tried, converse, call, emby, home } = await house();
    const { lounge } = emby.players;
    await converse('watch quiet engines in the lounge');
    await until(() => lounge.nowPlaying);
    await converse('stop after this film');
    const sent = () => [home.calls.length, ...Object.values(emby.players).map(({ received }) => received.length)];
    const before = sent();
    for (const sentence of [
      'move this to the phone',
      'watch quiet engines in the lounge and the phone for an hour',
      'pause everywhere',
      'stop everything',
      'stop in 30 minutes',
      'cancel the sleep timer',
      'turn off the TV in 20 minutes',
      'turn off all the TVs',
    ])
      expect.soft((await tried(sentence)).split(sentence).at(-1), sentence).toMatch(/would/);
    expect(sent()).toEqual(before);
    const { sleep_timer } = await call('retrieve_now_playing', { player: 'lounge' });
    expect(sleep_timer).toEqual({ remaining_time: expect.any(String), items_left: 1 });
  });

  test('sends no command, and stops no wake', async () => {
    const { tried, converse, emby, lg } = await house();
    const { lounge } = emby.players;
    lg.behaviour.bootMs = 10_000;
    await converse('watch quiet engines in the lounge');
    expect(await tried('stop')).toMatch(/would send/);
    await until(() => lounge.nowPlaying);
    const commands = lounge.received.length;
    for (const sentence of ['pause', 'stop', 'volume 20']) expect(await tried(sentence)).toMatch(/would send/);
    expect(lounge.received).toHaveLength(commands);
  });

  test('sets and cancels no recording', async () => {
    const { tried, converse, emby } = await house();
    expect(await tried('record Coast Walks')).toMatch(/would change/);
    expect(emby.dvr.timers).toEqual([]);
    await converse('record Coast Walks');
    const timers = structuredClone(emby.dvr.timers);
    expect(await tried('cancel the recording of Coast Walks')).toMatch(/would change/);
    expect(emby.dvr.timers).toEqual(timers);
  });

  const FILM = 'watch quiet engines in the lounge';

  test.each([
    [
      'an entity is misspelt',
      { player_links: [{ ...LOUNGE, ha_entity: 'media_player.gl' }] },
      {},
      FILM,
      /no media_player.gl/,
    ],
    [
      'the source is misspelt',
      { player_links: [{ ...LOUNGE, ha_source: 'Embee' }] },
      {},
      FILM,
      /does not list "Embee"/,
    ],
    ['read_only is on', { read_only: true }, {}, FILM, /read_only/],
    ['read_only is on, for a command', { read_only: true }, {}, 'pause', /read_only/],
    ['read_only is on, for a recording', { read_only: true }, {}, 'record Coast Walks', /read_only/],
    ['nothing is set to record', {}, {}, 'cancel the recording of Coast Walks', /No such recording/],
    ['nothing is playing', {}, {}, 'pause', /Nothing is playing/],
    ['the TV cannot be turned on', {}, { turnOnTrigger: false }, FILM, /cannot turn on/],
    ['the TV is unavailable', {}, { unavailableWhenOff: true }, FILM, /cannot turn on/],
    ['the TV is off and not linked', { player_links: [] }, {}, FILM, /not running on Lounge TV/],
    ['Emby has no session of the TV', {}, {}, 'watch quiet engines in the guest room', /off and not linked/],
  ])('meets the refusal of a real request when %s', async (_, options, behaviour, sentence, cause) => {
    const { tried, converse, lg } = await house(options);
    Object.assign(lg.behaviour, behaviour);
    const answer = await tried(sentence);
    const { speech, message } = await converse(sentence);
    expect(answer).toBe(`${speech} ${message}`);
    expect(answer).toMatch(cause);
  });

  test('answers the same sentence anew', async () => {
    const { tried, emby } = await house();
    const sentence = 'watch Zebra Crossing Blues in the lounge';
    expect(await tried(sentence)).toMatch(/could not find/);
    emby.addItem({ type: 'Movie', name: 'Zebra Crossing Blues' });
    expect(await tried(sentence)).toMatch(/would turn on lounge and play Zebra Crossing Blues/);
  });

  test('refuses a sentence that is too long', async () => {
    const { page } = await house();
    expect(await page.press('Try', { sentence: 'x'.repeat(600) })).toMatch(/at most 512 bytes/);
  });
});

describe('Recent requests', () => {
  test('show what was heard, understood and done, and outlive a change of the options', async () => {
    const { page, converse, call } = await house();
    await converse('watch quiet enjins', { area: 'Lounge' });
    await converse('pause');
    await converse('what is the capital of France');
    await call('play_media', { title: 'lantern keeper', player: 'lounge', shuffle: '' });
    await call('retrieve_now_playing');
    await page.press('Link Shield (Bedroom)');
    const rows = page
      .seen('requests')
      .split(/(?=\[\w+\] “)/)
      .slice(1);
    expect(rows).toEqual([
      expect.stringMatching(/“lantern keeper, player: lounge”.*a model.*Understood Play .*Lantern Keeper \(\d+\) or/),
      expect.stringMatching(/^\[Warning\] “what is the capital of France”/),
      expect.stringMatching(/“pause”.*Understood The command “pause” for lounge/),
      expect.stringMatching(
        /^\[OK\] “watch quiet enjins”.*Lounge Understood Play Quiet Engines \(\d+\) on lounge What happened/,
      ),
    ]);
  });

  test.each([
    [{ bootMs: 8000 }, /\[OK\] “watch.*The TV woke, and it started/],
    [{ ignoresTurnOn: true }, /\[Fault\] “watch.*did not start.*stayed off/],
  ])('show how a wake ended after the answer: %o', async (behaviour, ending) => {
    const { page, converse, lg } = await house();
    Object.assign(lg.behaviour, behaviour);
    expect(await converse('watch quiet engines in the lounge')).toMatchObject({ status: 'waking' });
    await sleep(65_000);
    expect(await page.read('requests')).toMatch(ending);
  });

  test('are the latest thirty', async () => {
    const { page, converse } = await house();
    for (let count = 1; count <= 31; count++) await converse(`hello ${count}`);
    expect((await page.read('requests')).match(/“hello \d+”/g)).toHaveLength(30);
    expect(page.seen('requests')).not.toContain('“hello 1”');
  });

  test("leave out other people's, unless the stored account may see everything", async () => {
    const { page, emby, url } = await setupPage(({ emby }) => signedIn(emby, emby.users.child));
    await restClient(url, basic(emby.users.adult)).call('play_media', { title: 'Midnight Abattoir', player: 'phone' });
    expect(await page.read('requests')).toContain('None yet');
    const { name: username, password } = emby.users.admin;
    await page.press('Sign in', { address: emby.url, username, password });
    expect(page.seen('requests')).toContain('Midnight Abattoir');
  });
});

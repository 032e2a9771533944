import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { builtInLineup } from '../../emby-mcp/src/demo/emby/live-tv/lineup.ts';
import { useVirtualClock } from '../support/clock.ts';
import { mcpOverHttp } from '../support/mcp.ts';
import { until } from '../support/program.ts';
import { linkedHousehold, SECOND } from '../support/rooms.ts';

useVirtualClock();

const SONGS = ['Tin Roof Thunder', 'Amber Mile', 'Foxglove Radio'];
const FILM = 'The Marmalade Heist';
const queueOf = ({ state }) => state.queue.map(({ name }) => name);
const secondsOf = ({ state }) => state.positionTicks / SECOND;

describe('moving', () => {
  test('takes the position and the rest of the queue, over MCP too', async () => {
    const { bridge, lounge, kitchen, ids } = await linkedHousehold();
    lounge.play(ids(...SONGS));
    lounge.jumpTo(1, 60 * SECOND);
    const client = await mcpOverHttp(`${bridge.url}/mcp?toolsets=voice`);
    expect(await client.call('control_media_player', { command: 'Move', value: 'kitchen' })).toMatchObject({
      status: 'playing',
      speech: expect.stringMatching(/^Resuming Amber Mile .* on Kitchen Speaker. Stopped on lounge.$/),
      moved_from: { player: 'lounge', stopped: true },
    });
    await client.close();
    expect([queueOf(kitchen), lounge.nowPlaying]).toEqual([SONGS.slice(1), undefined]);
    expect(secondsOf(kitchen)).toBeCloseTo(61, -1);
  });

  test('wakes the second room, and stops the first only once that plays', async () => {
    const { control, lounge, den, ids } = await linkedHousehold({ den: { bootMs: 10_000 } });
    lounge.play(ids('Casting Off'), 600 * SECOND);
    await control('Subtitles', 'French');
    expect(await control('Move', 'den')).toMatchObject({ status: 'waking', moved_from: { stopped: false } });
    await sleep(5000);
    expect(lounge.nowPlaying?.name).toBe('Casting Off');
    const { subtitle } = lounge.state.streams;
    await until(() => !lounge.nowPlaying, 60_000);
    expect([den.nowPlaying?.name, den.state.streams.subtitle]).toEqual(['Casting Off', subtitle]);
    expect(secondsOf(den)).toBeCloseTo(602, -1);
  });

  test('leaves the first room alone if the second never plays, or someone has put on something else', async () => {
    const { control, lounge, phone, den, ids } = await linkedHousehold({ den: { bootMs: 10_000 } });
    lounge.play(ids(FILM), 600 * SECOND);
    phone.ignoresCommands = true;
    expect(await control('Move', 'phone')).toMatchObject({ status: 'unconfirmed', moved_from: { stopped: false } });
    await control('Move', 'den');
    lounge.play(ids('Casting Off'));
    await until(() => den.nowPlaying, 60_000);
    await sleep(2000);
    expect(lounge.received).toEqual([]);
  });

  test("applies the limits of the second room's user, to what plays and to what follows", async () => {
    const { control, lounge, bedroom, ids } = await linkedHousehold();
    lounge.play(ids('Crimson Ledger', FILM), 600 * SECOND);
    expect((await control('Move', 'bedroom')).error).toBe('forbidden');
    expect([lounge.received, bedroom.received]).toEqual([[], []]);
    lounge.play(ids(FILM, 'Crimson Ledger', 'Casting Off'), 600 * SECOND);
    await control('Move', undefined, { player: 'bedroom' });
    expect(queueOf(bedroom)).toEqual([FILM, 'Casting Off']);
  });

  test('takes a live channel along', async () => {
    const { call, control, lounge, phone } = await linkedHousehold({ simulator: { channels: builtInLineup() } });
    const { item } = await call('play_media', { title: `watch ${builtInLineup()[0].name}`, player: 'lounge' });
    expect((await control('Move', 'phone')).status).toBe('playing');
    expect([lounge.nowPlaying, phone.nowPlaying?.id]).toEqual([undefined, item.item_id]);
    expect((await control('SleepTimer', 'this episode')).message).toContain('no end');
  });

  test('says why not, and sends nothing', async () => {
    const { control, lounge, kitchen, phone, ids } = await linkedHousehold();
    expect((await control('Move', 'kitchen')).message).toContain('Nothing is playing');
    lounge.play(ids(FILM));
    for (const [value, why] of [
      ['kitchen', 'cannot play video'],
      ['lounge', 'already on'],
      ['garage', 'matches "garage"'],
      ['den and bedroom', 'one room'],
      [undefined, 'one room'],
    ])
      expect((await control('Move', value)).message).toContain(why);
    phone.play(ids(FILM));
    expect((await control('Move', 'den')).error).toBe('ambiguous');
    expect([lounge, kitchen, phone].flatMap(({ received }) => received)).toEqual([]);
  });

  test('is what play_media does when asked to continue something that another room is playing', async () => {
    const { call, lounge, phone, ids } = await linkedHousehold();
    lounge.play(ids(FILM), 600 * SECOND);
    await call('play_media', { title: `continue ${FILM}`, player: 'phone' });
    expect([lounge.nowPlaying, phone.nowPlaying?.name]).toEqual([undefined, FILM]);
    await call('play_media', { title: FILM, player: 'lounge' });
    expect([lounge.nowPlaying?.name, phone.nowPlaying?.name]).toEqual([FILM, FILM]);
  });
});

describe('several rooms', () => {
  test('play the same draw, and pause and stop together', async () => {
    const { call, control, lounge, kitchen, bedroom } = await linkedHousehold();
    const played = await call('play_media', { item_types: 'Audio', shuffle: true, player: 'lounge and kitchen' });
    expect(played).toMatchObject({
      status: 'playing',
      speech: expect.stringMatching(/ on lounge and Kitchen Speaker.$/),
    });
    expect(queueOf(lounge).length).toBeGreaterThan(5);
    expect(queueOf(lounge)).toEqual(queueOf(kitchen));
    expect(await control('Pause', undefined, { player: 'everywhere' })).toMatchObject({
      status: 'confirmed',
      speech: 'Paused on lounge and Kitchen Speaker.',
      players: [{ state: 'paused' }, { state: 'paused' }],
    });
    await control('Stop', undefined, { player: 'kitchen, lounge' });
    expect([lounge.nowPlaying, kitchen.nowPlaying, bedroom.received]).toEqual([undefined, undefined, []]);
    expect((await control('Stop', undefined, { player: 'all' })).message).toBe('Nothing is playing.');
  });

  test('each get a true answer', async () => {
    const { call, control, lounge, kitchen, phone, bedroom, ids } = await linkedHousehold({ den: { bootMs: 10_000 } });
    const played = await call('play_media', { title: 'Crimson Ledger', player: 'everywhere' });
    expect(played.status).toBe('unconfirmed');
    expect(Object.fromEntries(played.players.map(({ player, status, error }) => [player, status ?? error]))).toEqual({
      lounge: 'playing',
      den: 'waking',
      'Bedroom TV': 'forbidden',
    });
    expect(played.speech).toContain('That is not allowed on Bedroom TV.');
    expect([bedroom.received, kitchen.received]).toEqual([[], []]);
    phone.play(ids(FILM));
    phone.ignoresCommands = true;
    expect(await control('Pause', undefined, { player: 'lounge, phone, kitchen' })).toMatchObject({
      status: 'unconfirmed',
      speech:
        "Paused on lounge. I sent that to Alex's Phone, but saw no change. Nothing is playing on Kitchen Speaker.",
    });
    await control('PlayNow', undefined, { item_ids: ids(SONGS[0]), player: 'kitchen & lounge' });
    expect([queueOf(lounge), queueOf(kitchen)]).toEqual([[SONGS[0]], [SONGS[0]]]);
  });

  test('an unknown one stops the whole request', async () => {
    const { call, control, say, lounge, ids } = await linkedHousehold();
    lounge.play(ids(SONGS[0]));
    const player = 'lounge and garage';
    expect((await control('Pause', undefined, { player })).message).toContain('matches "garage"');
    expect((await call('play_media', { title: FILM, player })).message).toContain('matches "garage"');
    expect((await say(`watch ${FILM} in the lounge and the garage`)).speech).toContain('no player called garage');
    expect(lounge.received).toEqual([]);
  });

  test('everywhere leaves out someone who watches over the internet, and a name with "and" is one player', async () => {
    const { emby, control, lounge, ids } = await linkedHousehold();
    const userId = emby.users.adult.id;
    const away = emby.addPlayer({ name: 'Cottage', ip: '93.184.216.34', userId });
    const shared = emby.addPlayer({ name: "Mum and Dad's TV", userId });
    for (const player of [lounge, away, shared]) player.play(ids(FILM));
    expect((await control('Pause', undefined, { player: "mum and dad's tv" })).player).toBe(shared.name);
    await control('Stop', undefined, { player: 'everywhere' });
    expect([lounge, away, shared].map(({ nowPlaying }) => nowPlaying?.name)).toEqual([undefined, FILM, undefined]);
  });
});

describe('turning off', () => {
  const turnOffs = ({ home }) => home.calls.filter(({ service }) => service === 'turn_off').length;

  test('stops what plays, and turns off the device and its screen once each', async () => {
    const house = await linkedHousehold({ link: { display_entity: 'media_player.screen' } });
    const { control, lounge, tvs, ids } = house;
    lounge.play(ids(FILM), 600 * SECOND);
    const answers = await Promise.all([control('TurnOff'), control('TurnOff', undefined, { area: 'lounge' })]);
    expect(answers.map(({ status }) => status)).toContain('confirmed');
    expect(lounge.received[0].Data.Command).toBe('Stop');
    expect([tvs.lounge.state, tvs.screen.state, turnOffs(house)]).toEqual(['off', 'off', 2]);
    expect((await control('TurnOff', undefined, { player: 'den' })).speech).toBe('I found den already off.');
    expect(turnOffs(house)).toBe(2);
  });

  test('with nothing playing, means the only TV that is on', async () => {
    const { control, tvs } = await linkedHousehold();
    expect((await control('TurnOff')).speech).toBe('I turned off lounge.');
    expect(tvs.lounge.state).toBe('off');
  });

  test('needs a link, and the right to wake it', async () => {
    const house = await linkedHousehold();
    const { emby, bridge, control, bedroom, ids } = house;
    bedroom.play(ids(FILM));
    expect((await control('TurnOff', undefined, { player: 'bedroom' })).message).toContain('ha_entity');
    const asChild = (args) => bridge.as(emby.users.child).call('control_media_player', { command: 'TurnOff', ...args });
    for (const args of [{ player: 'lounge' }, { player: 'everywhere' }, { player: 'lounge', value: '1 minute' }])
      expect((await asChild(args)).error).toBe('not_found');
    expect([turnOffs(house), bedroom.received]).toEqual([0, []]);
  });
});

test('chapters are found by number in a film, in a book of one file and in a book of many', async () => {
  const parts = ['Ebb', 'Flood', 'Slack', 'Neap'];
  const book = { type: 'Audio', library: 'Audiobooks' };
  const library = [
    { type: 'Movie', name: 'Sand Tide', minutes: 100, chapters: 10 },
    { ...book, name: 'The Long Estuary', minutes: 120, chapters: 12 },
    ...parts.map((name, at) => ({ ...book, name, album: 'Tide Tables', number: at + 1, minutes: 20 })),
  ];
  const { call, control, say, lounge } = await linkedHousehold({ simulator: { library } });
  const place = () => [lounge.nowPlaying?.name, Math.floor(secondsOf(lounge) / 60)];
  await call('play_media', { title: 'Sand Tide', chapter: 4, player: 'lounge' });
  expect(place()).toEqual(['Sand Tide', 30]);
  await say('read chapter three of The Long Estuary in the lounge');
  expect(place()).toEqual(['The Long Estuary', 20]);
  await say('go to chapter 12');
  expect(place()).toEqual(['The Long Estuary', 110]);
  await call('play_media', { title: 'Tide Tables', chapter: 3, player: 'lounge' });
  expect(place()).toEqual(['Slack', 0]);
  await control('SleepTimer', '30');
  await sleep(1000);
  expect(await control('Chapter', 1)).toMatchObject({ status: 'confirmed', title: 'Ebb' });
  expect(await control('NextChapter')).toMatchObject({ status: 'confirmed', title: 'Flood' });
  expect(queueOf(lounge)).toEqual(parts.slice(1));
  expect((await control('Chapter', 9)).message).toContain('only 4 chapters');
  expect((await call('retrieve_now_playing')).sleep_timer.remaining_time).toMatch(/^00:(29|30)/);
});

import { beforeAll, describe, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';
import { mcpOverHttp } from '../support/mcp.ts';
import { until } from '../support/program.ts';
import { channel, HOUR_MS, houseWithTv } from './house.ts';

useVirtualClock();

const house = houseWithTv([
  channel('4', 'Harbour TV', 'Tide Tables'),
  channel('5.1', 'UK: Valley West FHD', 'Quiet Engines'),
  channel('201', 'Northern One +1', 'Coast Walks'),
  channel('202', 'Channel 4', 'Escape to the Country'),
  channel('203', 'Comedy', 'Stand-up Hour'),
]);
const play = (title, more = {}, client = house) => client.call('play_media', { title, player: 'lounge', ...more });
const showing = (room = 'lounge') => house.emby.players[room].nowPlaying;
const recorded = {};

beforeAll(() => {
  const add = (name, hoursAgo) =>
    house.emby.dvr.addRecording({
      type: 'Episode',
      series: 'Strictly Skating',
      name,
      created: Date.now() - hoursAgo * HOUR_MS,
    });
  Object.assign(recorded, { older: add('Semi-final', 16), newest: add('Final', 1) });
  recorded.underWay = house.emby.dvr.addRecording({ type: 'Recording', name: 'Regatta Day', minutes: 60 });
});

describe('play_media', () => {
  test.each([
    ['Northern one', 'Northern One HD'],
    ['watch northern 1 plus one', 'Northern One +1'],
    ['channel one oh four', 'Meridian 24'],
    ['104', 'Meridian 24'],
    ['switch to one hundred and five', 'Arena Sport'],
    ['watch channel four', 'Channel 4'],
    ['channel five point one', 'UK: Valley West FHD'],
    ['valley west', 'UK: Valley West FHD'],
    ['watch the news', 'Meridian 24'],
    ['put the football on', 'Arena Sport'],
    ['watch Garden Rescue Squad', 'Northern One HD'],
    ['watch escape to the country', 'Channel 4'],
    ['watch the news on Meridian 24', 'Meridian 24'],
    ['watch Quiet Engines on live TV', 'UK: Valley West FHD'],
  ])('"%s" tunes %s', async (title, name) => {
    expect((await play(title)).speech).toBe(`Playing ${name} on Lounge TV.`);
    expect(showing().name).toBe(name);
  });

  test('a description is still met from the library', async () => {
    await play('watch a comedy');
    expect(showing().type).not.toBe('TvChannel');
  });

  test('a title that is also on now gets a question, and each choice plays by its id', async () => {
    const { status, speech, choices } = await play('Quiet Engines');
    expect([status, showing()]).toEqual(['choose', undefined]);
    expect(speech).toMatch(/watch the film Quiet Engines.* or watch Quiet Engines on live TV/);
    for (const { item_id, type } of choices) {
      await play(undefined, { item_id });
      expect(showing().type).toBe(type);
    }
    expect((await play('watch the film Quiet Engines')).item.type).toBe('Movie');
  });

  test('a channel that is on already is confirmed', async () => {
    house.emby.players.lounge.play([house.emby.dvr.channels[0].id], 36e9);
    house.emby.players.lounge.ignoresCommands = true;
    const { status } = await play('Northern One');
    house.emby.players.lounge.ignoresCommands = false;
    expect(status).toBe('playing');
  });

  test.each([
    ['watch the recording of Strictly', 'newest'],
    ["watch last night's recording of Strictly", 'older'],
    ['watch Regatta Day', 'underWay'],
  ])('"%s" plays the %s recording', async (title, which) => {
    expect((await play(title)).status).toBe('playing');
    expect(showing().id).toBe(recorded[which].id);
  });

  test('what cannot be tuned is said', async () => {
    expect((await play('channel 999')).speech).toBe(
      'I found no channel called 999, and nothing of that name is on now.',
    );
    expect((await play('watch TV')).status).toBe('choose');
    expect((await play('Northern One', { player: 'kitchen' })).speech).toBe('Kitchen Speaker cannot play video.');
  });

  test("the limits of the room's user hold, and a child is not told what is on", async () => {
    expect((await play('Nightfall', { player: 'bedroom' })).error).toBe('forbidden');
    expect(showing('bedroom')).toBeUndefined();
    const child = house.bridge.as(house.emby.users.child);
    expect((await play('Abattoir Nights', { player: 'bedroom' }, child)).status).toBe('not_found');
    expect((await play('Sprout', { player: 'bedroom' }, child)).status).toBe('playing');
    expect((await child.call('retrieve_now_playing')).title).toBe('Sprout');
  });

  test('a programme that Emby hides still bars its channel', async () => {
    house.emby.dvr.filtersByUser = true;
    const { error } = await play('Nightfall', { player: 'bedroom' });
    house.emby.dvr.filtersByUser = false;
    expect(error).toBe('forbidden');
  });

  test('a room whose user has no live TV gets none', async () => {
    const { id } = house.emby.addUser('Lodger', { EnableLiveTvAccess: false });
    const annexe = house.emby.addPlayer({ name: 'Annexe', userId: id });
    expect([(await play('Sprout', { player: 'annexe' })).error, annexe.received]).toEqual(['forbidden', []]);
  });
});

describe('channel up and down', () => {
  const step = (command, player) => house.call('control_media_player', { command, player });

  test("are the app's own commands, over MCP too", async () => {
    await play('Sprout');
    const mcp = await mcpOverHttp(`${house.bridge.url}/mcp`);
    expect(await mcp.call('control_media_player', { command: 'ChannelUp' })).toMatchObject({
      status: 'confirmed',
      title: 'Nightfall',
    });
    await mcp.close();
    expect(house.emby.players.lounge.received.at(-1).Data.Name).toBe('ChannelUp');
    expect((await step('channel down')).title).toBe('Sprout');
  });

  test('pass over a channel that is barred in that room', async () => {
    await play('Sprout', { player: 'bedroom' });
    expect(await step('ChannelUp', 'bedroom')).toMatchObject({ status: 'confirmed', title: 'Harbour TV' });
  });

  test('need a channel to be on', async () => {
    await play('watch the film Quiet Engines');
    expect((await step('ChannelUp')).message).toMatch(/not showing live TV/);
  });
});

test('a channel wakes the TV', async () => {
  const { emby, call } = await household(({ emby, home }) => {
    emby.dvr.addChannels([channel('1', 'Harbour TV', 'Tide Tables')]);
    const [entityId, player] = ['media_player.lounge', emby.players.lounge];
    home.addTv({ entityId, kind: 'webostv', player, userId: emby.users.adult.id }).powerOff();
    return {
      player_links: [{ names: 'lounge', emby_device_id: player.deviceId, ha_entity: entityId, ha_source: 'Emby' }],
    };
  });
  expect((await call('play_media', { title: 'Harbour TV', player: 'lounge' })).item.title).toBe('Harbour TV');
  expect((await until(() => emby.players.lounge.nowPlaying, 60_000)).name).toBe('Harbour TV');
});

test('a library title waits no longer for live TV being there', async () => {
  const timed = async (channels) => {
    const { emby, call } = await household({}, { simulator: { channels, commandDelayMs: 1 } });
    emby.faults.latencyMs = 400;
    const began = Date.now();
    expect((await call('play_media', { title: 'The Marmalade Heist', player: 'lounge' })).status).toBe('playing');
    return Math.floor((Date.now() - began) / 400);
  };
  // The clock is virtual, so this counts round trips.
  expect(await timed([channel('1', 'Harbour TV', 'Tide Tables')])).toBe(await timed([]));
});

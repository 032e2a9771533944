import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { builtInLineup } from '../../emby-mcp/src/demo/emby/live-tv/lineup.ts';
import { useVirtualClock } from '../support/clock.ts';
import { household } from '../support/household.ts';
import { channel, houseWithTv } from './house.ts';

useVirtualClock();

const TOOLS = ['retrieve_tv_guide', 'retrieve_recording_list', 'schedule_recording', 'cancel_recording'];
const tokensIn = (value) => encode(JSON.stringify(value)).length;
const titles = ({ items }) => items.map(({ title }) => title);
const liveTools = async (client) => (await client.toolNames()).filter((name) => TOOLS.includes(name));

describe('with a tuner', () => {
  const house = houseWithTv([channel('4', 'Harbour TV', 'Tide Tables', 'Quiz Morning')]);
  const guide = (args, client = house) => client.call('retrieve_tv_guide', args);
  const record = (args, client = house) => client.call('schedule_recording', args);
  const cancel = (args, client = house) => client.call('cancel_recording', args);
  const standing = () => house.emby.dvr.timers.filter(({ isCancelled }) => !isCancelled).length;

  test('the definitions fit their token budget', async () => {
    const { tools } = await (await fetch(`${house.bridge.url}/tools`)).json();
    const published = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
    expect(await liveTools(house.bridge)).toEqual(TOOLS);
    expect(tokensIn(published)).toBeLessThanOrEqual(3100);
  });

  test.each([
    [{ channel: 'northern one' }, 'Garden Rescue Squad'],
    [{ channel: 'Northern 1', when: 'next' }, 'The Great Pie Contest'],
    [{ channel: 'channel one oh four' }, 'World Report'],
    [{ channel: 4 }, 'Tide Tables'],
    [{ title: 'the news', when: 'now' }, 'World Report'],
    [{ title: 'the football', when: 'now' }, 'League Live'],
    [{ title: 'tin astronaught' }, 'The Tin Astronaut'],
  ])('the guide for %j has %s', async (args, title) => {
    expect([...new Set(titles(await guide(args)))]).toEqual([title]);
  });

  test("tonight runs from six until past midnight, on the household's clock", async () => {
    const { now, items } = await guide({ channel: 'Sprout', when: 'tonight' });
    expect(now).toMatch(/T1[23]:/);
    expect(items[0].start).toMatch(new RegExp(`^${now.slice(0, 10)}T1[78]:`));
    expect(items.at(-1).start).toMatch(/T03:/);
  });

  test('an unknown channel or time is refused by name', async () => {
    expect(await guide({ channel: 'Zebra' })).toMatchObject({
      error: 'not_found',
      message: expect.stringContaining('Zebra'),
    });
    expect((await guide({ when: 'soonish' })).message).toMatch(/^when must be/);
  });

  test('a programme is recorded once, listed, and cancelled without a question', async () => {
    const booked = await record({ title: 'great pie contest' });
    expect(booked).toMatchObject({ status: 'scheduled', title: 'The Great Pie Contest', channel: 'Northern One HD' });
    expect((await record({ title: 'pie contest' })).status).toBe('already_scheduled');
    expect((await house.call('retrieve_recording_list')).items).toMatchObject([{ timer_id: booked.timer_id }]);
    expect((await cancel({ title: 'The Great Pie Contest' })).status).toBe('cancelled');
    expect(standing()).toBe(0);
  });

  test.each([{ title: 'quiz' }, { title: 'grate pie contest' }])('%j is asked about, not guessed', async (args) => {
    const { error, choices } = await record(args);
    expect([error, standing()]).toEqual(['ambiguous', 0]);
    expect((await record({ program_id: choices[0].program_id })).title).toBe(choices[0].title);
  });

  test.each([
    ['a series', { title: 'Coast Walks', series: true }],
    ['a recording under way', { channel: 'Meridian 24' }],
  ])('cancelling %s asks first', async (_, args) => {
    const { title } = await record(args);
    const before = standing();
    const { status, confirm_token } = await cancel({ title });
    expect([status, standing()]).toEqual(['needs_confirmation', before]);
    expect((await cancel({ title, confirm_token })).status).toBe('cancelled');
    expect([standing(), house.emby.dvr.seriesTimers, house.emby.deletedMedia]).toEqual([0, [], []]);
  });

  test('one episode of a series is cancelled alone, and can be set again', async () => {
    await record({ title: 'Otter Island', series: true });
    const [before, episode] = [standing(), { title: 'Otter Island', when: 'tomorrow 10:00' }];
    expect([(await cancel(episode)).status, standing()]).toEqual(['cancelled', before - 1]);
    expect([(await record(episode)).status, standing()]).toEqual(['scheduled', before]);
  });

  test('a film has no series', async () => {
    expect([(await record({ title: 'The Tin Astronaut', series: true })).error, standing()]).toEqual([
      'bad_argument',
      0,
    ]);
  });

  test('a conflict names only the rivals that the user may see', async () => {
    for (const name of ['Nightfall', 'Meridian 24']) await record({ channel: name, when: 'next' });
    const result = await record({ channel: 'Sprout', when: 'next' }, house.bridge.as(house.emby.users.child));
    expect(result).toMatchObject({ status: 'conflict', conflicts_with: [{ title: 'World Report' }] });
  });

  test('a change that Emby loses is not claimed', async () => {
    house.emby.faults.loseNextWrite = true;
    expect((await record({ title: 'Coast Walks' })).error).toBe('unconfirmed');
    await record({ title: 'Coast Walks' });
    house.emby.faults.loseNextWrite = true;
    expect((await cancel({ title: 'Coast Walks' })).error).toBe('unconfirmed');
  });

  test.each([
    ['a rating limit', { MaxParentalRating: 5 }],
    ['a blocked tag', { BlockedTags: ['late NIGHT'] }],
    ['an allowed tag', { BlockedTags: ['Family'], IsTagBlockingModeInclusive: true }],
  ])('%s hides a programme from the guide, the schedule and edits', async (name, policy) => {
    const limited = house.bridge.as(house.emby.addUser(name, policy));
    const { program_id } = (await guide({ title: 'Abattoir Nights' })).items[1];
    const { timer_id } = await record({ program_id, series: true });
    const results = [
      await guide({}, limited),
      await guide({ title: 'Abattoir' }, limited),
      await limited.call('retrieve_recording_list'),
      await record({ program_id }, limited),
      await cancel({ timer_id }, limited),
    ];
    expect(JSON.stringify(results)).not.toContain('Abattoir');
    expect(results.slice(1).map((each) => each.error ?? each.total_number_of_items)).toEqual([
      0,
      0,
      'not_found',
      'not_found',
    ]);
  });

  test('each right brings its own tools', async () => {
    const as = (name, policy) => house.bridge.as(house.emby.addUser(name, policy));
    const [viewer, barred] = [
      as('Viewer', { EnableLiveTvManagement: false }),
      as('Barred', { EnableLiveTvAccess: false }),
    ];
    expect([await liveTools(viewer), await liveTools(barred)]).toEqual([TOOLS.slice(0, 2), []]);
    expect((await record({ title: 'Coast Walks' }, viewer)).error).toBe('forbidden');
    expect((await guide({}, barred)).error).toBe('forbidden');
  });
});

test('with 1,000 channels, results stay short', async () => {
  const channels = Array.from({ length: 1000 }, (_, at) =>
    channel(`${at + 1}`, `Station ${at + 1} HD`, ...Array.from({ length: 12 }, (_, hour) => `Show ${hour} of ${at}`)),
  );
  const { call } = await household({}, { simulator: { channels } });
  for (const args of [{}, { when: 'next' }, { title: 'show' }]) {
    const result = await call('retrieve_tv_guide', args);
    expect([result.items.length, result.more_chunks_available]).toEqual([12, true]);
    expect(tokensIn(result)).toBeLessThan(900);
  }
  expect(titles(await call('retrieve_tv_guide', { channel: 'station 987' }))).toEqual(['Show 0 of 986']);
});

test('with no tuner the tools are not listed and say why, until one is added', async () => {
  const { emby, bridge, call } = await household();
  const asked = () => emby.requests.filter(({ path }) => path.includes('LiveTv')).length;
  const before = asked();
  expect(await liveTools(bridge)).toEqual([]);
  expect((await call('play_media', { title: 'Paper Comet', player: 'kitchen' })).status).toBe('playing');
  expect(asked()).toBe(before);
  expect((await call('retrieve_tv_guide')).message).toMatch(/tuner and Emby Premiere/);
  emby.dvr.addChannels(builtInLineup());
  expect((await call('retrieve_tv_guide')).items).toHaveLength(6);
  expect(await liveTools(bridge)).toEqual(TOOLS);
});

import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { VOICE_TOOLS } from '../../emby-mcp/src/tools/exposure.ts';
import { sharedHouse } from './rig/house.ts';

const house = sharedHouse();

/** Says something that makes the model call a tool. Gives the satellite's reply, and the result that the model saw. */
async function request(sentence, tool, args) {
  house.model.willCall(tool, args);
  return { ...(await house.satellite.say(sentence)), ...house.model.results.at(-1) };
}

describe('a spoken request, through a model and MCP', () => {
  beforeAll(async () => house.useModel(await house.acceptDiscovery()));

  test('the model is offered the voice tools', async () => {
    await house.satellite.say('hello');
    const offered = house.model.requests.at(-1).tools.map((tool) => tool.function.name);
    expect(offered).toEqual(expect.arrayContaining([...VOICE_TOOLS]));
  });

  test('plays a misheard title on each kind of TV that was off, after a cold start of 20 s', async () => {
    const { home, model } = house;
    const logged = home.hass.log.length;
    for (const tv of home.tvs) {
      Object.assign(tv.behaviour, { bootMs: 14_000, appStartMs: 6000 });
      const args = { title: 'the marmelade highst', player: tv.name };
      const reply = await request(`put on ${args.title} on the ${tv.name}`, 'play_media', args);
      expect(reply).toMatchObject({ error: undefined, isError: false, answer: { status: 'waking' } });
      expect(reply.speech).toMatch(new RegExp(`(?=.*The Marmalade Heist)(?=.*${tv.name})`));
      expect(model.requests.at(-1).messages.at(-1).role).toBe('tool');
      expect(tv.isOn).toBe(false);
    }
    const playing = () => home.tvs.map(({ player }) => player.nowPlaying?.name);
    await expect.poll(playing, { timeout: 60_000 }).toEqual(Array(3).fill('The Marmalade Heist'));
    expect(home.tvs.map((tv) => [tv.turnOnCount, tv.player.playbackStarts])).toEqual(Array(3).fill([1, 1]));
    expect(home.hass.log.slice(logged)).not.toMatch(/ ERROR .*(mcp|conversation|ollama|assist|roku|webostv|service)/);
    expect(await house.core.command('persistent_notification/get')).toEqual([]);
  });

  test('a question reopens the microphone', async () => {
    const reply = await request('put on the lantern keeper', 'play_media', {
      title: 'the lantern keeper',
      player: 'Lounge TV',
    });
    expect(reply).toMatchObject({ speech: expect.stringMatching(/1994.*2021|2021.*1994/), listensAgain: true });
  });

  test('an answer that takes longer than Core bears silence reaches the model', async () => {
    house.emby.faults.mode = 'stall';
    onTestFinished(() => Object.assign(house.emby.faults, { mode: 'ok' }));
    const reply = await request('do we have quiet engines', 'search_for_item', { title_or_album: 'quiet engines' });
    expect(reply).toMatchObject({ isError: true, answer: { error: 'emby_too_slow' } });
  });
});

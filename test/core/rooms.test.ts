import { expect, test } from 'vitest';
import { SECOND } from '../support/rooms.ts';
import { sharedHouse } from './rig/house.ts';

const house = sharedHouse({ voice_languages: ['en'] });
const speechFor = async (sentence) => (await house.satellite.say(sentence)).speech;
const stateOf = async ({ entityId }) => (await house.core.state(entityId)).state;
const slowly = { timeout: 60_000 };

test('a move wakes the second TV, and stops the first only once that is playing', async () => {
  const { roku, webOs, addOn } = house;
  await addOn.program.logged('Voice is on');
  await speechFor('watch The Marmalade Heist');
  await expect.poll(() => roku.player.nowPlaying?.name, slowly).toBe('The Marmalade Heist');
  await speechFor('Emby, go to 20 minutes');
  webOs.behaviour.bootMs = 4000;
  expect(await speechFor('Emby, move this to the study')).toBe(
    'Turning on Study TV to play The Marmalade Heist. I will stop Den TV once it has started.',
  );
  expect(roku.player.nowPlaying?.name).toBe('The Marmalade Heist');
  await expect.poll(() => roku.player.nowPlaying, slowly).toBeUndefined();
  expect(webOs.player.nowPlaying?.name).toBe('The Marmalade Heist');
  expect(webOs.player.state.positionTicks / SECOND / 60).toBeCloseTo(20, 0);
});

test('each kind of TV is turned off, by a sentence, by a call and by a timer', async () => {
  const { roku, webOs, universal, addOn } = house;
  expect(await speechFor('Emby, turn off the TV')).toBe('I turned off Den TV.');
  expect(await addOn.call('control_media_player', { command: 'TurnOff', player: 'study' })).toMatchObject({
    status: 'confirmed',
    state: 'off',
  });
  await addOn.call('play_media', { title: 'Quiet Engines', player: 'attic' });
  await expect.poll(() => universal.player.nowPlaying?.name, slowly).toBe('Quiet Engines');
  await addOn.call('control_media_player', { command: 'TurnOff', player: 'attic', value: '2 seconds' });
  await expect.poll(() => Promise.all([roku, webOs, universal].map(stateOf)), slowly).toEqual(['off', 'off', 'off']);
});

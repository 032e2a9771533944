import { expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { linkedHousehold } from '../support/rooms.ts';

useVirtualClock();

const FILM = 'The Marmalade Heist';

test('playing everywhere reaches the rooms, and no phone, tablet or browser unless it is linked', async () => {
  const { emby, call, phone } = await linkedHousehold({ link: { emby_device_id: 'wall', ha_entity: undefined } });
  const add = (name, client, more) => emby.addPlayer({ name, client, userId: emby.users.adult.id, ...more });
  const personal = [phone, add('Pixel 8', 'Emby for Android'), add('iPad', 'Emby for iOS'), add('Chrome', 'Emby Web')];
  const inRooms = [
    add('Galaxy Tab', 'Emby for Android', { deviceId: 'wall' }),
    add('SHIELD Android TV', 'Emby for Android'),
    add('Study', 'Emby for Android'),
    add('AFTMM', 'Emby for Android TV'),
  ];
  await call('play_media', { title: FILM, player: 'everywhere' });
  expect(personal.flatMap(({ received }) => received)).toEqual([]);
  expect(inRooms.map(({ nowPlaying }) => nowPlaying?.name)).toEqual(inRooms.map(() => FILM));
});

test('pausing everywhere reaches a phone at home, and none that may be away', async () => {
  const { emby, control, phone, ids } = await linkedHousehold();
  const away = emby.addPlayer({ name: 'Pixel 8', ip: '2a00:1:2::3', userId: emby.users.adult.id });
  for (const player of [phone, away]) player.play(ids(FILM));
  await control('Pause', undefined, { player: 'everywhere' });
  expect([phone.state.paused, away.state.paused]).toEqual([true, false]);
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mediaPlayerStates } from '../../emby-mcp/src/home-assistant/media-player.ts';
import { registryEntries } from '../../emby-mcp/src/home-assistant/registry.ts';

test('odd attributes never hide a media player, and other entities are left out', () => {
  const names = ['friendly_name', 'supported_features', 'source', 'source_list', 'app_id', 'volume_level'];
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...names), fc.jsonValue()), (attributes) => {
      const states = [{ entity_id: 'light.hall' }, { entity_id: 'media_player.tv', state: 'idle', attributes }];
      expect(mediaPlayerStates.parse(states)).toMatchObject([
        { entityId: 'media_player.tv', isOn: true, name: expect.any(String), sources: expect.any(Array) },
      ]);
    }),
    { seed: 1 },
  );
});

test('an entity takes its area from itself, its device, or that device’s parent', () => {
  const areas = ['Hall', 'Lounge'].map((name) => ({ area_id: name.toLowerCase(), name }));
  const devices = [
    {
      id: 'receiver',
      area_id: 'lounge',
      name: 'AVR',
      name_by_user: 'Receiver',
      model: 'X1',
      connections: [['mac', 'aa:bb:cc:dd:ee:ff']],
      configuration_url: 'http://192.168.1.9:8080/',
    },
    { id: 'zone', parent_device_id: 'receiver', area_id: null, name: 'Zone 2' },
  ];
  const entity = (entity_id, more) => ({
    entity_id,
    platform: 'denonavr',
    device_id: 'receiver',
    area_id: null,
    ...more,
  });
  const entities = [
    entity('media_player.main'),
    entity('media_player.moved', { area_id: 'hall' }),
    entity('media_player.zone', { device_id: 'zone' }),
    entity('media_player.alone', { device_id: null }),
    entity('media_player.disabled', { disabled_by: 'user' }),
    entity('sensor.power'),
  ];
  const hardware = { model: 'X1', ipAddresses: ['192.168.1.9'], macAddresses: ['aa:bb:cc:dd:ee:ff'] };
  expect(registryEntries.parse([areas, devices, entities])).toMatchObject([
    { entityId: 'media_player.main', area: 'Lounge', deviceName: 'Receiver', ...hardware },
    { entityId: 'media_player.moved', area: 'Hall' },
    { entityId: 'media_player.zone', area: 'Lounge', deviceName: 'Zone 2', ...hardware },
    { entityId: 'media_player.alone', area: undefined, ipAddresses: [] },
  ]);
});

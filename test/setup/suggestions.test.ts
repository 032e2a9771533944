import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseSettings } from '../../emby-mcp/src/settings/load.ts';
import { linksYaml, suggestLinks } from '../../emby-mcp/src/setup/suggestions.ts';

const app = (deviceName, client, more) => ({
  name: deviceName,
  device: { deviceId: `id of ${deviceName}`, deviceName, client, ...more },
});
const entity = (id, platform, more) => ({ entityId: `media_player.${id}`, name: id, platform, sources: [], ...more });
const linksIn = (options) => parseSettings(options, { addOn: true }).player_links;
const pairs = (players, entities, links = []) =>
  suggestLinks(players, entities, links).map(({ device, entity }) => `${device.deviceName}: ${entity.name}`);
const pasted = (players, entities, links = []) =>
  linksIn(parse(linksYaml(links, players, suggestLinks(players, entities, links)), { version: '1.1' }));

describe('suggested links', () => {
  const lgs = [entity('a', 'webostv', { area: 'Den', ipAddresses: ['192.0.2.1'] }), entity('b', 'webostv')];

  test('follow the address first, and then what is left over', () => {
    const players = [app('b', 'Emby for LG', { address: '::ffff:192.0.2.1' }), app('Other', 'Emby for LG')];
    expect(pairs(players, lgs)).toEqual(['b: a', 'Other: b']);
  });

  test('are not made between equals, across makes, or for a phone named after a room', () => {
    expect(pairs([app('LG TV', 'Emby for LG')], lgs)).toEqual([]);
    expect(pairs([app('a', 'Emby for Roku'), app('Den phone', 'Emby for iOS')], lgs)).toEqual([]);
  });

  test("take the entity that can open apps, and never Core's mirror of the session", () => {
    const entities = ['cast', 'emby', 'androidtv_remote'].map((kind) => entity(kind, kind, { name: 'Shield' }));
    expect(pasted([app('Shield', 'AndroidTv')], entities)).toMatchObject([
      { names: ['Shield'], ha_entity: 'media_player.androidtv_remote' },
    ]);
  });

  test.each(['cast', 'denonavr', 'aquostv', 'universal'])('never take %s, which cannot open Emby', (platform) => {
    const namesake = entity('Shield', platform, { sources: ['HDMI 1'], canSelectSource: true });
    expect(pairs([app('Shield', 'AndroidTv')], [namesake])).toEqual([]);
  });

  test('take a Bravia for its own app, but not for a box in its room', () => {
    const bravia = entity('Sony', 'braviatv', { area: 'Den' });
    expect(pairs([app('Den Shield', 'AndroidTv')], [bravia])).toEqual([]);
    expect(pairs([app('Sony', 'AndroidTv')], [bravia])).toEqual(['Sony: Sony']);
  });

  test.each([
    ['samsungtv', 'Emby for Samsung', ['TV', 'HDMI']],
    ['androidtv', 'AndroidTv', ['Emby']],
  ])('name no source that %s may not list', (platform, client, sources) => {
    const [link] = pasted([app('TV', client)], [entity('TV', platform, { sources, canSelectSource: true })]);
    expect([link.ha_entity, link.ha_source]).toEqual(['media_player.TV', undefined]);
  });

  test('keep the present links, and complete one that has no TV', () => {
    const links = linksIn({
      player_links: [
        { names: 'den, snug', emby_device_name: 'Den TV', as_user: 'Kid' },
        { names: 'attic', device_ip: '192.0.2.9', ha_entity: 'media_player.b', ha_source: 'Emby' },
      ],
    });
    const entities = [{ ...lgs[0], sources: ['HDMI', 'Emby Theater'] }, lgs[1]];
    expect(pasted([{ ...app('Den TV', 'Emby for LG'), link: links[0] }], entities, links)).toEqual([
      { ...links[0], ha_entity: 'media_player.a', ha_source: 'Emby Theater' },
      links[1],
    ]);
  });

  test('paste as valid options with one name, whatever the room is called', () => {
    const awkward = fc.constantFrom('on', 'no', '1:20', '010', '[a], b', '!secret key', 'a: b # c', '{x}', 'a\nb');
    const rooms = fc.oneof(
      awkward,
      fc.string().map((text) => `room ${text}`),
    );
    const pastesWell = (area) => {
      const [{ names, emby_device_id }] = pasted([app('TV', 'Emby for LG')], [entity('a', 'webostv', { area })]);
      expect(names).toEqual([expect.not.stringMatching(/^(true|false|80|8|!.*)$/)]);
      expect(emby_device_id).toBe('id of TV');
    };
    fc.assert(fc.property(rooms, pastesWell), { seed: 1 });
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseSettings } from '../../emby-mcp/src/settings/load.ts';
import { namesFor, sourceFor } from '../../emby-mcp/src/setup/link-edits.ts';
import { suggestLinks } from '../../emby-mcp/src/setup/suggestions.ts';

const app = (deviceName, client, more) => ({
  name: deviceName,
  device: { deviceId: `id of ${deviceName}`, deviceName, client, ...more },
});
const entity = (id, platform, more) => ({ entityId: `media_player.${id}`, name: id, platform, sources: [], ...more });
const linksIn = (options) => parseSettings(options, { addOn: true }).player_links;
const pairs = (players, entities, links = []) =>
  suggestLinks(players, entities, links).map(({ device, entity }) => `${device.deviceName}: ${entity.name}`);

describe('suggested links', () => {
  const lgs = [entity('a', 'webostv', { area: 'Den', ipAddresses: ['192.0.2.1'] }), entity('b', 'webostv')];

  test('follow the address before the name', () => {
    expect(pairs([app('b', 'Emby for LG', { address: '::ffff:192.0.2.1' })], lgs)).toEqual(['b: a']);
  });

  test('are never made from the make alone', () => {
    const box = entity('box', 'androidtv', { area: 'Office', areaAliases: ['Study'] });
    expect(pairs([app('Bedroom TV', 'AndroidTv')], [box])).toEqual([]);
    expect(pairs([app('Bedroom TV', 'AndroidTv'), app('Study TV', 'AndroidTv')], [box])).toEqual(['Study TV: box']);
  });

  test('are not made between equals, across makes, or for a phone named after a room', () => {
    expect(pairs([app('LG TV', 'Emby for LG')], lgs)).toEqual([]);
    expect(pairs([app('a', 'Emby for Roku'), app('Den phone', 'Emby for iOS')], lgs)).toEqual([]);
  });

  test("take the entity that can open apps, and never Core's mirror of the session", () => {
    const entities = ['cast', 'emby', 'androidtv_remote'].map((kind) => entity(kind, kind, { name: 'Shield' }));
    expect(suggestLinks([app('Shield', 'AndroidTv')], entities, [])).toMatchObject([{ entity: entities[2] }]);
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
});

describe('a new link', () => {
  const { device } = app('Shield', 'AndroidTv');

  test.each([
    ['samsungtv', ['TV', 'HDMI'], undefined],
    ['androidtv', ['Emby'], undefined],
    ['webostv', ['HDMI', 'Emby Theater'], 'Emby Theater'],
  ])('names a source only if %s keeps listing it', (platform, sources, source) => {
    expect(sourceFor(entity('TV', platform, { sources }))).toBe(source);
  });

  test("is named after its room and the room's aliases, unless another link is", () => {
    const tv = entity('a', 'webostv', { area: 'Den', areaAliases: ['Snug', 'TV room'] });
    const named = (names) => namesFor(device, tv, linksIn({ player_links: [{ names }] }));
    expect(named('attic')).toEqual(['Den', 'Snug', 'TV room']);
    expect(named('snug')).toEqual(['Den', 'TV room']);
    expect(named('den')).toEqual(['Shield']);
  });

  test('has names that are read back as they were saved, whatever the room is called', () => {
    const awkward = fc.constantFrom('on', '1:20', '[a], b', '!secret key', '{x}', 'a\nb', '"a"', "'s-Gravenhage", ',');
    const room = fc.oneof(awkward, fc.string());
    const readsBack = (area, areaAliases) => {
      const names = namesFor(device, entity('a', 'webostv', { area, areaAliases }), []);
      expect(linksIn({ player_links: [{ names: names.join(', ') }] })[0].names).toEqual(names);
      expect(names[0]).toMatch(/^[^!]/);
    };
    fc.assert(fc.property(room, fc.array(room, { maxLength: 2 }), readsBack), { seed: 1 });
  });
});

import { isIP } from 'node:net';
import * as z from 'zod';
import { looseText, MEDIA_PLAYER_ID } from './media-player.ts';

/** What Home Assistant's registries know of one media player. */
export interface RegistryEntry {
  entityId: string;
  /** The integration, such as `webostv`. */
  platform: string;
  area?: string;
  /** The other names that the owner has given that area for Assist. */
  areaAliases: string[];
  deviceName?: string;
  manufacturer?: string;
  model?: string;
  ipAddresses: string[];
  macAddresses: string[];
}

export const REGISTRY_COMMANDS = ['area', 'device', 'entity'].map((kind) => ({ type: `config/${kind}_registry/list` }));

const area = z.object({ area_id: z.string(), name: z.string(), aliases: z.array(z.string()).catch([]) });

const device = z.object({
  id: z.string(),
  parent_device_id: looseText,
  area_id: looseText,
  name: looseText,
  name_by_user: looseText,
  manufacturer: looseText,
  model: looseText,
  configuration_url: looseText,
  connections: z.array(z.array(looseText)).catch([]),
});

const entity = z.object({
  entity_id: z.string(),
  platform: z.string(),
  device_id: looseText,
  area_id: looseText,
  disabled_by: looseText,
});

export const INSTALLATION_COMMANDS = [{ type: 'get_config' }, { type: 'config_entries/get' }];

export interface Installation {
  /** A tag such as `de` or `en-GB`. */
  readonly language?: string;
  /** The integrations that have been added and are working. */
  readonly integrations: readonly { readonly domain: string; readonly title: string }[];
}

/** Joins the results of INSTALLATION_COMMANDS. */
export const installation = z
  .tuple([
    z.object({ language: looseText }),
    z.array(z.object({ domain: z.string(), title: z.string(), state: z.string() })),
  ])
  .transform(
    ([{ language }, entries]): Installation => ({
      language,
      integrations: entries.filter(({ state }) => state === 'loaded'),
    }),
  );

/** Joins the results of REGISTRY_COMMANDS. */
export const registryEntries = z
  .tuple([z.array(area), z.array(device), z.array(entity)])
  .transform(([areas, devices, entities]): RegistryEntry[] => {
    const areasById = new Map<string | undefined, z.output<typeof area>>(areas.map((one) => [one.area_id, one]));
    const devicesById = new Map<string | undefined, z.output<typeof device>>(devices.map((one) => [one.id, one]));
    return entities
      .filter(({ entity_id, disabled_by }) => MEDIA_PLAYER_ID.test(entity_id) && !disabled_by)
      .map(({ entity_id, platform, device_id, area_id }) => {
        const own = devicesById.get(device_id);
        // A child device has only a name and perhaps an area; the hardware is its parent's.
        const hardware = devicesById.get(own?.parent_device_id) ?? own;
        const connections = hardware?.connections ?? [];
        const host = URL.parse(hardware?.configuration_url ?? '')?.hostname.replace(/^\[|\]$/g, '');
        const addresses = new Set([host ?? '', ...connections.map(([, value = '']) => value)]);
        const room = areasById.get(area_id ?? own?.area_id ?? hardware?.area_id);
        return {
          entityId: entity_id,
          platform,
          area: room?.name,
          areaAliases: room?.aliases ?? [],
          deviceName: own?.name_by_user ?? own?.name,
          manufacturer: hardware?.manufacturer,
          model: hardware?.model,
          ipAddresses: [...addresses].filter((address) => isIP(address)),
          macAddresses: connections.flatMap(([kind, value]) => (kind === 'mac' && value ? [value] : [])),
        };
      });
  });

import ipaddr from 'ipaddr.js';
import type { Device } from '../emby/sessions.ts';
import { sameName } from '../search/scoring/names.ts';
import { PLAYER_LINK_KEYS, type PlayerLink } from '../settings/schema.ts';

export function sameAddress(a: string | undefined, b: string | undefined): boolean {
  if (a === undefined || b === undefined || !ipaddr.isValid(a) || !ipaddr.isValid(b)) return false;
  return ipaddr.process(a).toString() === ipaddr.process(b).toString();
}

export function linkName(link: PlayerLink, appName?: string): string | undefined {
  return link.names[0] ?? link.emby_device_name ?? appName ?? link.ha_entity;
}

/** The app that a link means, out of `devices`, which come best first. `areAll` says that Emby knows no others. */
export function linkedDevice<T extends Device>(
  link: PlayerLink,
  links: readonly PlayerLink[],
  devices: readonly T[],
  areAll: boolean,
): T | undefined {
  const { emby_device_id: id, emby_device_name: name, device_ip: ip } = link;
  const hasId = (device: Device, wanted: string | undefined): boolean =>
    wanted !== undefined && sameName(device.deviceId, wanted);
  const byId = devices.find((device) => hasId(device, id));
  if (byId) return byId;
  // An app with that id may just be asleep, and then a namesake in another room must not stand in for it.
  if (id !== undefined && !areAll && ip === undefined) return undefined;
  // Names repeat and addresses move, so the weaker keys never take an app that another link has by id.
  const free = devices.filter((device) => !links.some((other) => hasId(device, other.emby_device_id)));
  const named = free.filter((device) => name === undefined || sameName(device.deviceName, name));
  if (ip !== undefined) {
    const atAddress = named.find((device) => sameAddress(device.address, ip));
    const isOnlyOneSoNamed =
      id === undefined &&
      name !== undefined &&
      links.every((other) => other === link || other.emby_device_name !== name);
    return atAddress ?? (isOnlyOneSoNamed && named.length === 1 ? named[0] : undefined);
  }
  if (name !== undefined) return named[0];
  return id === undefined
    ? free.find((device) => link.names.some((known) => sameName(device.deviceName, known)))
    : undefined;
}

/** What is wrong with or missing from a link, each with its remedy. */
export function linkProblems(link: PlayerLink): string[] {
  const entities = [link.ha_entity, link.display_entity, link.volume_entity];
  const checks: [boolean, string][] = [
    [
      link.unknown_keys.length > 0,
      `unknown keys ${link.unknown_keys.join(', ')}; the keys are ${PLAYER_LINK_KEYS.join(', ')}`,
    ],
    [link.names.length === 0, 'add names, for what people call it'],
    [
      !link.emby_device_id && !link.emby_device_name && !link.device_ip,
      'add emby_device_id, emby_device_name or device_ip, to say which Emby app it is',
    ],
    [link.device_ip !== undefined && !ipaddr.isValid(link.device_ip), 'device_ip is not an IP address'],
    [!link.ha_entity && !!(link.ha_source ?? link.ha_app_id), 'ha_source and ha_app_id need ha_entity'],
    [!!link.display_source && !link.display_entity, 'display_source needs display_entity'],
    [
      entities.some((entity) => entity && !entity.startsWith('media_player.')),
      'entities must begin with media_player.',
    ],
  ];
  return checks.filter(([applies]) => applies).map(([, problem]) => problem);
}

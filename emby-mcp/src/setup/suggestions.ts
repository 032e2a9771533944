import type { Device } from '../emby/sessions.ts';
import { INTEGRATIONS, integrationOf, opensApps } from '../home-assistant/integrations.ts';
import { foldText } from '../language/fold.ts';
import { embySource } from '../playback/wake/opening.ts';
import { sameAddress } from '../players/links.ts';
import type { Player } from '../players/player.ts';
import type { PlayerLink } from '../settings/schema.ts';
import type { Entity } from './entities.ts';

export interface Suggestion {
  readonly device: Device;
  readonly entity: Entity;
  /** What the two have in common. */
  readonly reasons: readonly string[];
}

const WEIGHTS = { 'same address': 16, 'same name': 8, 'same room': 4, 'same make': 2 };

export function canOpenEmby(entity: Entity): boolean {
  const integration = integrationOf(entity.platform);
  return integration ? opensApps(integration) : embySource(entity) !== undefined;
}

const isTvApp = (device: Device): boolean => INTEGRATIONS.some(({ client }) => client?.test(device.client));

/** Undefined where the entity's integration says nothing of the make. */
const isSameMake = (device: Device, entity: Entity): boolean | undefined =>
  integrationOf(entity.platform)?.client?.test(device.client);

/** The app is one make's, and the entity another's. */
export function isOtherMake(device: Device, entity: Entity): boolean {
  return isTvApp(device) && isSameMake(device, entity) === false;
}

/** Whether a name, such as "Bedroom TV", holds that of the entity's area. */
export function namesRoomOf(name: string, { area, areaAliases = [] }: Entity): boolean {
  return !!area && [area, ...areaAliases].some((room) => ` ${foldText(name)} `.includes(` ${foldText(room)} `));
}

function compare(device: Device, entity: Entity): Suggestion & { score: number } {
  const name = foldText(device.deviceName);
  const mayRunIt = isSameMake(device, entity) ?? (isTvApp(device) && embySource(entity) !== undefined);
  const evidence: Record<keyof typeof WEIGHTS, boolean | undefined> = {
    'same address': entity.ipAddresses?.some((address) => sameAddress(address, device.address)),
    'same name': name !== '' && [entity.name, entity.deviceName ?? ''].some((known) => foldText(known) === name),
    // A room's name alone would pair a tablet that lives there with the TV, or a streaming device with its screen.
    'same room': mayRunIt && namesRoomOf(device.deviceName, entity),
    'same make': isSameMake(device, entity),
  };
  const found = isOtherMake(device, entity)
    ? []
    : Object.entries(WEIGHTS).filter(([why]) => evidence[why as keyof typeof WEIGHTS]);
  const score = found.reduce((sum, [, weight]) => sum + weight, 0);
  return { device, entity, reasons: found.map(([why]) => why), score };
}

/** Pairs the apps and entities that no link has yet. Where two pairings are equally likely, it suggests neither. */
export function suggestLinks(
  players: readonly Player[],
  entities: readonly Entity[],
  links: readonly PlayerLink[],
): Suggestion[] {
  const taken = links.flatMap((link) => [link.ha_entity, link.display_entity, link.volume_entity]);
  const free = entities.filter((entity) => canOpenEmby(entity) && !taken.includes(entity.entityId));
  const pairs = players
    .flatMap(({ device, link }) => (device && !link?.ha_entity ? [device] : []))
    .flatMap((device) => free.map((entity) => compare(device, entity)))
    // The make alone is no evidence: Home Assistant may know only one of a household's two such boxes.
    .filter(({ score }) => score > WEIGHTS['same make'])
    .sort((a, b) => b.score - a.score);
  const overlap = (a: Suggestion, b: Suggestion): boolean => a.device === b.device || a.entity === b.entity;
  const chosen: Suggestion[] = [];
  const isOpen = (pair: Suggestion): boolean => !chosen.some((made) => overlap(made, pair));
  for (const pair of pairs) {
    const isRivalled = (other: typeof pair): boolean =>
      other !== pair && other.score >= pair.score && overlap(other, pair) && isOpen(other);
    if (isOpen(pair) && !pairs.some(isRivalled)) chosen.push(pair);
  }
  return chosen;
}

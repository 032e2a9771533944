import type { Device } from '../emby/sessions.ts';
import { INTEGRATIONS, integrationOf, opensApps } from '../home-assistant/integrations.ts';
import { foldText } from '../language/fold.ts';
import { embySource } from '../playback/wake/opening.ts';
import { sameAddress } from '../players/links.ts';
import type { Player } from '../players/player.ts';
import type { PlayerLink } from '../settings/schema.ts';
import type { Entity } from './entities.ts';
import { yamlText } from './yaml-text.ts';

export interface Suggestion {
  readonly device: Device;
  readonly entity: Entity;
  /** What the two have in common. */
  readonly reasons: readonly string[];
}

const WEIGHTS = { 'same address': 16, 'same name': 8, 'same room': 4, 'same make': 2 };

function canOpenEmby(entity: Entity): boolean {
  const integration = integrationOf(entity.platform);
  return integration ? opensApps(integration) : embySource(entity) !== undefined;
}

function compare(device: Device, entity: Entity): Suggestion & { score: number } {
  const name = foldText(device.deviceName);
  const isTvApp = INTEGRATIONS.some(({ client }) => client?.test(device.client));
  const isSameMake = integrationOf(entity.platform)?.client?.test(device.client);
  const isOtherMake = isTvApp && isSameMake === false;
  const mayRunIt = isSameMake ?? (isTvApp && embySource(entity) !== undefined);
  const evidence: Record<keyof typeof WEIGHTS, boolean | undefined> = {
    'same address': entity.ipAddresses?.some((address) => sameAddress(address, device.address)),
    'same name': name !== '' && [entity.name, entity.deviceName ?? ''].some((known) => foldText(known) === name),
    // A room's name alone would pair a tablet that lives there with the TV, or a streaming device with its screen.
    'same room': mayRunIt && !!entity.area && ` ${name} `.includes(` ${foldText(entity.area)} `),
    'same make': isSameMake,
  };
  const found = isOtherMake ? [] : Object.entries(WEIGHTS).filter(([why]) => evidence[why as keyof typeof WEIGHTS]);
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
    .flatMap((device) => free.map((entity) => compare(device, entity)).filter(({ score }) => score > 0))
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

/** Only a source that stays in the list is worth naming. Without one, the integration's own way is used. */
function howToOpen({ entity }: Suggestion): Pick<PlayerLink, 'ha_source'> {
  const source = integrationOf(entity.platform)?.listsApps === 'running' ? undefined : embySource(entity);
  return source === undefined ? {} : { ha_source: source };
}

/** The whole `player_links` option, since pasting it replaces the old one: the present links, and the suggested ones. */
export function linksYaml(
  links: readonly PlayerLink[],
  players: readonly Player[],
  suggestions: readonly Suggestion[],
): string {
  const linkOf = ({ device }: Suggestion): PlayerLink | undefined =>
    players.find((player) => player.device === device)?.link;
  const tvOf = (made?: Suggestion): object | undefined =>
    made && { ha_entity: made.entity.entityId, ...howToOpen(made) };
  const present = links.map((link) => {
    const { names, unknown_keys: _, ...keys } = link;
    return { names: names.join(', '), ...keys, ...tvOf(suggestions.find((made) => linkOf(made) === link)) };
  });
  const rooms = [...links.flatMap(({ names }) => names), ...suggestions.map(({ entity }) => entity.area ?? '')];
  const added = suggestions
    .filter((made) => !linkOf(made))
    .map((made) => {
      const { area = '' } = made.entity;
      const isOnlyOneThere = area !== '' && rooms.filter((room) => foldText(room) === foldText(area)).length === 1;
      // In an option, a comma parts names, a leading bracket begins a list and `!secret` is a look-up.
      const name = (isOnlyOneThere ? area : made.device.deviceName).replace(/[\s\p{Cc},![\]{}]+/gu, ' ').trim();
      return { names: name, emby_device_id: made.device.deviceId, ...tvOf(made) };
    });
  return yamlText({ player_links: [...present, ...added] });
}

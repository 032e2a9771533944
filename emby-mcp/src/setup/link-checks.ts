import type { Caller } from '../access/caller.ts';
import { isUser } from '../access/users.ts';
import type { Device } from '../emby/sessions.ts';
import { integrationOf, opensApps } from '../home-assistant/integrations.ts';
import { cannotOpenEmby, chooseOpening, listedSource, sourceNotListed } from '../playback/wake/opening.ts';
import { linkName, linkProblems } from '../players/links.ts';
import { mayCommand } from '../players/player.ts';
import type { PlayerLink, Settings } from '../settings/schema.ts';
import { type Finding, fault, ok, warning } from './check.ts';
import { type Entity, mirrorsEmby } from './entities.ts';
import { isOtherMake, namesRoomOf } from './suggestions.ts';
import { cannotBeTurnedOn } from './turn-on-advice.ts';

export function checkKeys(link: PlayerLink): Finding[] {
  return linkProblems(link).map((problem) => fault(`In player_links: ${problem}.`));
}

export function checkApp(app: Device | undefined, settings: Settings, caller: Caller): Finding {
  if (!app) {
    return caller.mayActAsOthers
      ? fault('Emby knows no such app. Open Emby on the TV once, then edit this link and choose the app.')
      : warning('Its Emby app is not running, and only an administrator can list the others. Open it and check again.');
  }
  const { deviceName, client, userId, userName } = app;
  if (userId !== undefined && !mayCommand(caller, app)) {
    return fault(
      `${deviceName} is signed in as ${userName}. In Emby, allow ${caller.user.name} remote control of other users.`,
    );
  }
  const { player_users: users } = settings;
  if (userId !== undefined && users.length > 0 && !users.some((user) => isUser({ id: userId, name: userName }, user))) {
    return fault(`${deviceName} is signed in as ${userName}, whom player_users leaves out. Add that user to it.`);
  }
  return ok(`Emby knows it as ${deviceName} (${client}).`);
}

function checkFit(app: Device, tv: Entity, entities: readonly Entity[]): Finding[] {
  const advice = 'The wrong TV may be turned on; edit this link and choose the device that runs this app.';
  if (isOtherMake(app, tv)) {
    const make = integrationOf(tv.platform)?.label;
    return [warning(`${app.deviceName} runs ${app.client}, which is not the app for ${tv.name} (${make}). ${advice}`)];
  }
  const isElsewhere =
    tv.area && !namesRoomOf(app.deviceName, tv) && entities.some((other) => namesRoomOf(app.deviceName, other));
  return isElsewhere
    ? [warning(`${app.deviceName} is named after another room than that of ${tv.name} (${tv.area}). ${advice}`)]
    : [];
}

/** Each half of a link may work, and yet belong with another. */
export function checkPairing(
  link: PlayerLink,
  links: readonly PlayerLink[],
  appOf: (link: PlayerLink) => Device | undefined,
  entities: readonly Entity[],
): Finding[] {
  const app = appOf(link);
  const tv = entities.find(({ entityId }) => entityId === link.ha_entity);
  const shared = (what: string | undefined, isSame: (other: PlayerLink) => boolean): Finding[] => {
    const rival = what !== undefined && links.find((other) => other !== link && isSame(other));
    return rival ? [warning(`${what} is also linked as "${linkName(rival)}". Edit or unlink one of the two.`)] : [];
  };
  return [
    ...(app && tv ? checkFit(app, tv, entities) : []),
    ...shared(tv?.name ?? link.ha_entity, (other) => other.ha_entity === link.ha_entity),
    ...shared(app && `The Emby app on ${app.deviceName}`, (other) => appOf(other) === app),
  ];
}

function checkSource(entity: Entity, wanted: string): Finding {
  if (listedSource(entity, wanted)) return ok(`${entity.entityId} lists ${wanted}.`);
  // Many TVs list their apps only while they are on.
  return entity.isOn
    ? fault(sourceNotListed(entity, wanted))
    : warning(`${entity.entityId} does not list "${wanted}" while it is ${entity.state}. Turn it on and check again.`);
}

function checkOpening(device: Entity, link: PlayerLink): Finding {
  const integration = integrationOf(device.platform);
  const opening = chooseOpening(device, link, integration);
  if (opening.kind === 'impossible') return fault(opening.reason);
  // Selecting an input may still wake the device behind it, over HDMI-CEC.
  if (integration && !opensApps(integration))
    return (opening.kind === 'listed' ? warning : fault)(cannotOpenEmby(device));
  if (opening.kind === 'none') {
    return warning(
      `${device.entityId} lists no Emby app, so Emby must start by itself. If it can open apps, set ha_source or ha_app_id.`,
    );
  }
  if (opening.kind !== 'launch') return checkSource(device, opening.source);
  return opening.by === 'url' && !opening.app.includes('://')
    ? warning(`${device.entityId} may not open ${opening.app}. Set ha_app_id to the app's deep link, or leave it out.`)
    : ok(`Emby is opened as ${opening.app}; only playing something can show that this is right.`);
}

function checkPower(entity: Entity): Finding {
  if (!entity.canTurnOn) return cannotBeTurnedOn(entity);
  return entity.state === 'unavailable'
    ? warning(
        `${entity.entityId} is unavailable, so Home Assistant will not turn it on. Keep it on the network in standby.`,
      )
    : ok(`${entity.entityId} can be turned on.`);
}

export function checkEntities(link: PlayerLink, entities: readonly Entity[]): Finding[] {
  const examine = (entityId: string | undefined, check: (entity: Entity) => Finding[]): Finding[] => {
    if (entityId === undefined) return [];
    const entity = entities.find((known) => known.entityId === entityId);
    if (!entity) return [fault(`Home Assistant has no ${entityId}. Edit this link and choose another.`)];
    if (!mirrorsEmby(entity)) return check(entity);
    return [fault(`${entityId} belongs to the Emby integration, which cannot turn on a TV. Use the TV's own entity.`)];
  };
  return [
    ...examine(link.ha_entity, (device) => [checkPower(device), checkOpening(device, link)]),
    ...examine(link.display_entity, (display) => [
      checkPower(display),
      ...(link.display_source ? [checkSource(display, link.display_source)] : []),
    ]),
    ...examine(link.volume_entity, ({ entityId }) => [ok(`${entityId} sets the volume.`)]),
  ];
}

import type { Caller } from '../access/caller.ts';
import { isUser } from '../access/users.ts';
import type { Device } from '../emby/sessions.ts';
import {
  cannotTurnOn,
  embySource,
  listedSource,
  neededSource,
  openingFault,
  sourceNotListed,
} from '../playback/television.ts';
import { linkedDevice, linkProblems } from '../players/links.ts';
import { mayCommand } from '../players/player.ts';
import type { PlayerLink, Settings } from '../settings/schema.ts';
import { type Finding, fault, ok, warning } from './check.ts';
import { type Entity, mirrorsEmby } from './entities.ts';

/** A link without a TV still names its app, so that lack alone is no fault. */
export function checkKeys(link: PlayerLink): Finding[] {
  const evenWithTv = linkProblems(link.ha_entity ? link : { ...link, ha_entity: 'media_player.tv', ha_source: 'Emby' });
  return linkProblems(link).map((problem) =>
    (evenWithTv.includes(problem) ? fault : warning)(`In player_links: ${problem}.`),
  );
}

export function checkApp(link: PlayerLink, settings: Settings, caller: Caller, devices: readonly Device[]): Finding {
  const app = linkedDevice(link, settings.player_links, devices, true);
  if (!app) {
    return caller.mayActAsOthers
      ? fault(
          "Emby knows no such app. Open Emby on it once, then copy its emby_device_id from the set-up page's list of players or from retrieve_player_list.",
        )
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

function checkSource(entity: Entity, wanted: string): Finding {
  if (listedSource(entity, wanted)) return ok(`${entity.entityId} lists ${wanted}.`);
  // Many TVs list their apps only while they are on.
  return entity.isOn
    ? fault(sourceNotListed(entity, wanted))
    : warning(`${entity.entityId} does not list "${wanted}" while it is ${entity.state}. Turn it on and check again.`);
}

function checkOpening(box: Entity, link: PlayerLink): Finding[] {
  const hopeless = openingFault(box, link);
  if (hopeless !== undefined) return [fault(hopeless)];
  const { ha_source, ha_app_id } = link;
  const isListed = ha_source !== undefined && box.canSelectSource && listedSource(box, ha_source) !== undefined;
  const appId = ha_app_id ?? (neededSource(link) === undefined ? ha_source : undefined);
  if (appId !== undefined && !isListed) {
    return box.canPlayMedia || box.canSelectSource
      ? [ok(`Emby is opened as ${appId}; only playing something can show that this id is right.`)]
      : [fault(`${box.entityId} cannot open apps. Use the entity of the TV's own integration as ha_entity.`)];
  }
  const source = ha_source ?? embySource(box);
  return source === undefined ? [] : [checkSource(box, source)];
}

function checkPower(entity: Entity): Finding {
  if (!entity.canTurnOn) return fault(cannotTurnOn(entity));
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
    if (!entity) return [fault(`Home Assistant has no ${entityId}. Correct it in player_links.`)];
    if (!mirrorsEmby(entity)) return check(entity);
    return [fault(`${entityId} belongs to the Emby integration, which cannot turn on a TV. Use the TV's own entity.`)];
  };
  return [
    ...examine(link.ha_entity, (box) => [checkPower(box), ...checkOpening(box, link)]),
    ...examine(link.display_entity, (display) => [
      checkPower(display),
      ...(link.display_source ? [checkSource(display, link.display_source)] : []),
    ]),
    ...examine(link.volume_entity, ({ entityId }) => [ok(`${entityId} sets the volume.`)]),
  ];
}

import type { Caller } from '../access/caller.ts';
import type { Accounts } from '../access/sign-ins.ts';
import { isUser, knownUsers } from '../access/users.ts';
import { type Device, listDevices, listSessions } from '../emby/sessions.ts';
import type { UserName } from '../emby/users.ts';
import { linkedDevice, linkName } from '../players/links.ts';
import { playersCalled, unknownPlayer } from '../players/naming.ts';
import type { Player } from '../players/player.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { type Failure, isFailure } from '../runtime/failure.ts';
import type { PlayerLink, Settings } from '../settings/schema.ts';
import type { Services } from '../tools/tool.ts';
import { isLoopback } from './address.ts';
import { attempt, type Check, type Finding, fault, ok, warning } from './check.ts';
import { checkDataFolder } from './data-folder.ts';
import { findEmby } from './emby-sign-in.ts';
import { type Entity, readEntities } from './entities.ts';
import { checkApp, checkEntities, checkKeys, checkPairing } from './link-checks.ts';

export interface HealthParts {
  readonly services: Services;
  readonly accounts: Accounts;
}

/** What the stored credentials see of Emby. */
export interface Household {
  readonly caller: Caller;
  readonly users: readonly UserName[];
  /** Every app, whoever's it is. */
  readonly devices: readonly Device[];
  /** Those that may be commanded. */
  readonly players: readonly Player[];
}

export interface Health {
  /** Emby and the credentials. */
  readonly emby: readonly Check[];
  /** One for each link, in their order. */
  readonly links: readonly Check[];
  /** Empty once a TV is linked. */
  readonly waking: readonly Finding[];
  /** Those, and all the others. */
  readonly checks: readonly Check[];
  /** Each is absent where it could not be read. */
  readonly household?: Household;
  readonly entities?: readonly Entity[];
}

async function readHousehold({ services, accounts }: HealthParts, deadline: Deadline): Promise<Household> {
  const caller = await accounts.stored().resolve(deadline, true);
  const [users, sessions, devices, players] = await Promise.all([
    knownUsers(caller),
    listSessions(caller.emby),
    caller.mayActAsOthers ? listDevices(caller.emby) : [],
    services.players.list(caller, { withDevices: true, fresh: true }),
  ]);
  return { caller, users, players, devices: [...sessions.toSorted(liveFirst), ...devices] };
}

function liveFirst(a: { isControllable: boolean }, b: { isControllable: boolean }): number {
  return Number(b.isControllable) - Number(a.isControllable);
}

function checkCredentials({ services, accounts }: HealthParts, household: Household | Failure): Finding {
  if (!isFailure(household)) return ok(`Signed in as ${household.caller.user.name}.`);
  const { mcp_transport, restrict_to_localhost } = services.settings;
  const areUnused = !accounts.hasStoredCredentials && mcp_transport === 'http' && !restrict_to_localhost;
  return areUnused ? ok('None are stored; each caller brings their own.') : fault(household.message);
}

function checkUser(option: string, nameOrId: string, { caller, users }: Household): Finding {
  const user = users.find((known) => isUser(known, nameOrId));
  if (user) return ok(`${option} names ${user.name}.`);
  const advice = `Correct it; the users are ${users.map(({ name }) => name).join(', ')}.`;
  // Others see only the users on Emby's sign-in screen.
  return caller.mayActAsOthers
    ? fault(`${option} names "${nameOrId}", who is no Emby user. ${advice}`)
    : warning(`${option} names "${nameOrId}", who is hidden or no Emby user. ${advice}`);
}

function checkAsUser(nameOrId: string, household: Household): Finding {
  const { mayActAsOthers, user } = household.caller;
  return mayActAsOthers || isUser(user, nameOrId)
    ? checkUser('as_user', nameOrId, household)
    : fault("as_user cannot be checked, so nothing will play here. Store an API key or an administrator's login.");
}

function checkDefaultPlayer(name: string, { caller, players }: Household): Finding {
  const [only, another] = playersCalled(players, name);
  if (another) return warning(`default_player "${name}" fits several players. Use a name that only one of them has.`);
  if (only) return ok(`The default player is ${only.name}.`);
  // Others cannot see an app that is closed.
  return (caller.mayActAsOthers ? fault : warning)(`Correct default_player. ${unknownPlayer(name, players).message}`);
}

function checkPlayers({ player_users, default_player }: Settings, household: Household): Finding[] {
  const { name, mayControlOthers } = household.caller.user;
  return [
    mayControlOthers
      ? ok(`${name} may control every player.`)
      : warning(
          `${name} may control only their own players. For the others, allow this user remote control of other users in Emby.`,
        ),
    ...player_users.map((user) => checkUser('player_users', user, household)),
    ...(default_player === undefined ? [] : [checkDefaultPlayer(default_player, household)]),
  ];
}

function checkHomeAssistant(settings: Settings, entities: readonly Entity[] | Failure | undefined): Finding[] {
  if (entities === undefined) {
    return settings.player_links.some((link) => link.ha_entity ?? link.display_entity ?? link.volume_entity)
      ? [fault('player_links names its entities, but it is not connected. Set HA_URL and HA_TOKEN.')]
      : [ok('Not connected. To have TVs turned on, set HA_URL and HA_TOKEN.')];
  }
  const reached = isFailure(entities) ? fault(entities.message) : ok(`Connected. Media players: ${entities.length}.`);
  return settings.add_on && settings.supervisor && isLoopback(settings.mcp_listen_addr.host)
    ? [reached, warning('It cannot call an add-on that listens on loopback. Set mcp_listen_addr to 0.0.0.0:8085.')]
    : [reached];
}

function checkLink(link: PlayerLink, settings: Settings, household?: Household, entities?: Entity[]): Finding[] {
  const links = settings.player_links;
  const appOf = (one: PlayerLink): Device | undefined => linkedDevice(one, links, household?.devices ?? [], true);
  return [
    ...checkKeys(link),
    household
      ? checkApp(appOf(link), settings, household.caller)
      : warning('Its Emby app can be checked only with stored credentials that work.'),
    ...(household && link.as_user ? [checkAsUser(link.as_user, household)] : []),
    ...checkPairing(link, links, appOf, entities ?? []),
    ...(entities ? checkEntities(link, entities) : []),
    ...(!entities && link.ha_entity ? [warning('Its TV can be checked once Home Assistant answers.')] : []),
  ];
}

function checkWaking({ player_links, home_assistant }: Settings): Finding[] {
  if (!home_assistant || player_links.some((link) => link.ha_entity)) return [];
  return [warning('No TV is linked, so nothing can be woken. Emby plays only where its app is open.')];
}

/** Only a running server has an index, so whoever has one at hand adds this check. */
export function checkIndex({ ready, items }: { ready: boolean; items: number }): Check {
  const count = items.toLocaleString('en');
  const finding = ready
    ? ok(`${count} titles are indexed.`)
    : warning(`${count} titles so far. Wait for the rest; until then, misheard titles may not be found.`);
  return { subject: 'Title index', findings: [finding] };
}

/** Looks at every link from the settings to the TVs. It only reads. */
export async function checkHealth(parts: HealthParts, deadline: Deadline): Promise<Health> {
  const { settings, transport, home } = parts.services;
  const [server, signedIn, listed, folder] = await Promise.all([
    attempt(findEmby(transport, deadline)),
    attempt(readHousehold(parts, deadline)),
    home && attempt(readEntities(home, deadline.signal)),
    checkDataFolder(settings.data_dir),
  ]);
  const household = isFailure(signedIn) ? undefined : signedIn;
  const entities = isFailure(listed) ? undefined : listed;
  const found = isFailure(server) ? fault(server.message) : ok(`${server.name ?? 'Emby'}, version ${server.version}.`);
  // Another service may refuse a login too, which says nothing of the password.
  const credentials =
    isFailure(server) && isFailure(signedIn) && signedIn.code !== 'not_configured'
      ? warning('They can be checked once Emby answers.')
      : checkCredentials(parts, signedIn);
  const emby = [
    { subject: 'Emby', findings: [found] },
    { subject: 'Credentials', findings: [credentials] },
  ];
  const links = settings.player_links.map((link, at) => ({
    subject: `Player link ${at + 1}`,
    name: linkName(link),
    findings: checkLink(link, settings, household, entities),
  }));
  const waking = checkWaking(settings);
  const checks: Check[] = [
    ...emby,
    ...(household ? [{ subject: 'Players', findings: checkPlayers(settings, household) }] : []),
    { subject: 'Home Assistant', findings: checkHomeAssistant(settings, listed) },
    ...(waking.length > 0 ? [{ subject: 'TVs', findings: waking }] : []),
    ...links,
    { subject: 'Data folder', findings: [folder] },
  ];
  return { emby, links, waking, checks, household, entities };
}

import type { Caller } from '../access/caller.ts';
import type { Accounts } from '../access/sign-ins.ts';
import { isUser, knownUsers } from '../access/users.ts';
import { readServerInfo } from '../emby/server-info.ts';
import { type Device, listDevices, listSessions } from '../emby/sessions.ts';
import type { UserName } from '../emby/users.ts';
import { linkName } from '../players/links.ts';
import { playersCalled, unknownPlayer } from '../players/naming.ts';
import type { Player } from '../players/player.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { type Failure, isFailure } from '../runtime/failure.ts';
import type { Settings } from '../settings/schema.ts';
import type { Services } from '../tools/tool.ts';
import { isLoopback } from './address.ts';
import { attempt, type Check, type Finding, fault, ok, warning } from './check.ts';
import { checkDataFolder } from './data-folder.ts';
import { type Entity, readEntities } from './entities.ts';
import { checkApp, checkEntities, checkKeys } from './link-checks.ts';

export interface HealthParts {
  readonly services: Services;
  readonly accounts: Accounts;
}

/** What the stored credentials see of Emby. */
interface Household {
  readonly caller: Caller;
  readonly users: readonly UserName[];
  /** Every app, whoever's it is. */
  readonly devices: readonly Device[];
  /** Those that may be commanded. */
  readonly players: readonly Player[];
}

export interface Health {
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
  return settings.supervisor && isLoopback(settings.mcp_listen_addr.host)
    ? [reached, warning('It cannot call an add-on that listens on loopback. Set mcp_listen_addr to 0.0.0.0:8085.')]
    : [reached];
}

function checkLinks(settings: Settings, { household, entities }: Omit<Health, 'checks'>): Check[] {
  return settings.player_links.map((link, at) => ({
    subject: `Player link ${at + 1}`,
    name: linkName(link),
    findings: [
      ...checkKeys(link),
      household
        ? checkApp(link, settings, household.caller, household.devices)
        : warning('Its Emby app can be checked only with stored credentials that work.'),
      ...(household && link.as_user ? [checkAsUser(link.as_user, household)] : []),
      ...(entities ? checkEntities(link, entities) : []),
      ...(!entities && link.ha_entity ? [warning('Its TV can be checked once Home Assistant answers.')] : []),
    ],
  }));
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
    attempt(readServerInfo(transport, deadline)),
    attempt(readHousehold(parts, deadline)),
    home && attempt(readEntities(home, deadline.signal)),
    checkDataFolder(settings.data_dir),
  ]);
  const household = isFailure(signedIn) ? undefined : signedIn;
  const entities = isFailure(listed) ? undefined : listed;
  const emby = isFailure(server) ? fault(server.message) : ok(`${server.name ?? 'Emby'}, version ${server.version}.`);
  const credentials =
    isFailure(server) && isFailure(signedIn, 'emby_failed', 'emby_too_slow')
      ? warning('They can be checked once Emby answers.')
      : checkCredentials(parts, signedIn);
  const checks: Check[] = [
    { subject: 'Emby', findings: [emby] },
    { subject: 'Credentials', findings: [credentials] },
    ...(household ? [{ subject: 'Players', findings: checkPlayers(settings, household) }] : []),
    { subject: 'Home Assistant', findings: checkHomeAssistant(settings, listed) },
    ...checkLinks(settings, { household, entities }),
    { subject: 'Data folder', findings: [folder] },
  ];
  return { checks, household, entities };
}

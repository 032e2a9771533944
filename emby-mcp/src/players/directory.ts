import { LRUCache } from 'lru-cache';
import type { Caller } from '../access/caller.ts';
import { isUser } from '../access/users.ts';
import { type Device, listDevices, type Session } from '../emby/sessions.ts';
import type { HomeAssistant } from '../home-assistant/client.ts';
import { startEarly } from '../runtime/deadline.ts';
import { tolerate } from '../runtime/failure.ts';
import { PRODUCT_NAME } from '../runtime/product.ts';
import type { PlayerLink, Settings } from '../settings/schema.ts';
import { linkedDevice, linkName } from './links.ts';
import type { LiveSessions } from './live-sessions.ts';
import { isOnline, mayCommand, mayWake, type Player } from './player.ts';
import { isOff, readEntity } from './tv-power.ts';

const DEVICES_TTL_MS = 60_000;
const SHOWN_TTL_MS = 30 * 60_000;
/** Every listing of the players waits for this, so a slow Home Assistant is soon passed over. */
const POWER_CHECK_MS = 500;

export interface Scope {
  /** Replaces `player_users`. */
  readonly users?: readonly string[];
  /** Also asks Emby for devices that have no session, where the caller's credentials allow. */
  readonly withDevices?: boolean;
  /** Asks Emby even if the socket is up, as anything that acts on the answer must. */
  readonly fresh?: boolean;
}

const liveFirst = (a: Player, b: Player): number => Number(isOnline(b)) - Number(isOnline(a));

function liveliness(session: Session): number {
  return (session.isControllable ? 2 : 0) + (session.playback ? 1 : 0);
}

function isPlayerApp(session: Session): boolean {
  return session.client !== PRODUCT_NAME && (liveliness(session) > 0 || session.mediaTypes.length > 0);
}

/** Joins Emby's sessions and devices with `player_links`, and keeps to the players that a caller may command. */
export class PlayerDirectory {
  /** Sessions shown to a caller who named `users`. Commands take no `users`, and must still reach them. */
  private readonly shown = new LRUCache<string, true>({ max: 1000, ttl: SHOWN_TTL_MS });

  private readonly devices = new LRUCache<'all', Device[]>({ max: 1, ttl: DEVICES_TTL_MS });
  /** A linked TV had no session when last looked for, so the devices will probably be needed again. */
  private hadUnseenLink = true;

  constructor(
    readonly sessions: LiveSessions,
    private readonly settings: Pick<Settings, 'player_links' | 'player_users'>,
    private readonly home: HomeAssistant | undefined,
  ) {}

  /** Live ones first. */
  async list(caller: Caller, scope: Scope = {}): Promise<Player[]> {
    const players = (await this.allOnce(caller, scope)).filter(
      (player) => mayUse(caller, player) && isAmong(player, scope.users ?? this.settings.player_users),
    );
    for (const { session } of scope.users ? players : []) {
      if (session) this.shown.set(caller.user.id + session.id, true);
    }
    return (await Promise.all(players.map((player) => this.withPower(caller, player)))).sort(liveFirst);
  }

  async withSessionId(caller: Caller, sessionId: string, fresh?: boolean): Promise<Player | undefined> {
    const player = (await this.allOnce(caller, { fresh })).find(
      ({ session }) => session?.id === sessionId.toLowerCase(),
    );
    return player && this.mayReach(caller, player) ? this.withPower(caller, player) : undefined;
  }

  /** The same player as Emby alone shows it now, whoever is signed in on it. */
  async refresh(caller: Caller, player: Player): Promise<Player> {
    const isSame = (other: Player): boolean =>
      player.link ? other.link === player.link : other.device?.deviceId === player.device?.deviceId;
    return (await this.all(caller, { fresh: true })).find(isSame) ?? { name: player.name };
  }

  mayReach(caller: Caller, player: Player): boolean {
    const wasShown = this.shown.has(caller.user.id + player.session?.id);
    return mayUse(caller, player) && (wasShown || isAmong(player, this.settings.player_users));
  }

  /** Emby goes on showing an app whose TV has been switched off, so the TV has the last word. */
  private async withPower({ emby }: Caller, player: Player): Promise<Player> {
    const { link, session } = player;
    if (!link || !session || !isOnline(player)) return player;
    if (!isOff(await readEntity(this.home, link.ha_entity, emby.deadline, POWER_CHECK_MS))) return player;
    return { ...player, staleSession: session, session: { ...session, isControllable: false, playback: undefined } };
  }

  /** Only they know who last used a TV that has no session. */
  private async readDevices({ emby, mayActAsOthers }: Caller, fresh = false): Promise<Device[] | undefined> {
    if (!mayActAsOthers) return undefined;
    const known = fresh ? undefined : this.devices.get('all');
    if (known) return known;
    const devices = await listDevices(emby).catch(tolerate('forbidden', 'not_found', 'emby_failed'));
    if (devices) this.devices.set('all', devices);
    return devices;
  }

  private allOnce(caller: Caller, scope: Scope): Promise<Player[]> {
    const { emby } = caller;
    const isFresh = Boolean(scope.fresh);
    const sessions = emby.once(`sessions ${isFresh}`, () => this.sessions.read(caller, isFresh));
    const devices = (fresh: boolean): Promise<Device[] | undefined> =>
      emby.once(`devices ${fresh} ${caller.mayActAsOthers}`, () => this.readDevices(caller, fresh));
    return this.all(caller, scope, sessions, devices);
  }

  private async all(
    caller: Caller,
    { withDevices, fresh = false }: Scope,
    reading = this.sessions.read(caller, fresh),
    readDevices = (isFresh: boolean) => this.readDevices(caller, isFresh),
  ): Promise<Player[]> {
    const links = this.settings.player_links;
    const expectsDevices = withDevices || (this.hadUnseenLink && links.length > 0);
    const earlyDevices = expectsDevices ? startEarly(readDevices(withDevices || fresh)) : undefined;
    // Whatever acts on a player gets it from here, so nothing acts under a policy that is only assumed.
    const [sessions] = await Promise.all([reading, caller.confirmed]);
    const isUnseen = (link: PlayerLink): boolean => linkedDevice(link, links, sessions, false) === undefined;
    const hasUnseenLink = links.some(isUnseen);
    if (caller.mayActAsOthers) this.hadUnseenLink = hasUnseenLink;
    const devices = withDevices || hasUnseenLink ? await (earlyDevices ?? readDevices(fresh)) : undefined;
    const bestFirst = sessions
      .filter(isPlayerApp)
      .sort((a, b) => liveliness(b) - liveliness(a) || b.lastActiveAt - a.lastActiveAt);
    const apps = new Map<string, Player & { device: Device }>();
    for (const session of bestFirst) {
      if (!apps.has(session.deviceId))
        apps.set(session.deviceId, { name: session.deviceName, device: session, session });
    }
    for (const device of devices ?? []) {
      if (!apps.has(device.deviceId) && device.client !== PRODUCT_NAME)
        apps.set(device.deviceId, { name: device.deviceName, device });
    }
    const known = [...apps.values()].map(({ device }) => device);
    const linked = links.map((link): Player => {
      const app = apps.get(linkedDevice(link, links, known, devices !== undefined)?.deviceId ?? '');
      return { ...app, link, name: linkName(link, app?.name) ?? 'unnamed player' };
    });
    const unlinked = [...apps.values()].filter((app) => !linked.some(({ device }) => device === app.device));
    return [...linked, ...unlinked].sort(liveFirst);
  }
}

function mayUse(caller: Caller, player: Player): boolean {
  const { device, link } = player;
  if (link && !isOnline(player)) return mayWake(caller, player);
  return device !== undefined && mayCommand(caller, device);
}

function isAmong({ device, link }: Player, users: readonly string[]): boolean {
  if (users.length === 0) return true;
  if (device?.userId === undefined) return link !== undefined;
  return users.some((user) => isUser({ id: device.userId, name: device.userName }, user));
}

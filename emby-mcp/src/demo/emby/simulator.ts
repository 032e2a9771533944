import { builtInLibrary } from './library/built-in.ts';
import type { Item, ItemSeed, LibrarySource } from './library/item.ts';
import type { Dvr } from './live-tv/dvr.ts';
import type { ChannelSeed } from './live-tv/lineup.ts';
import { type PlayerSpec, SimulatedPlayer } from './player.ts';
import type { Providers } from './providers.ts';
import { type LoggedRequest, type ServerOptions, serve } from './server.ts';
import { Task } from './tasks.ts';
import { type Policy, RATING_LEVELS, type User, type WatchState } from './user.ts';
import { randomId } from './wire.ts';
import { type Faults, World } from './world.ts';

export interface EmbySimulatorOptions extends ServerOptions {
  library?: LibrarySource;
  /** With none, the server has no tuner. */
  channels?: ChannelSeed[];
  utcOffsetHours?: number;
  commandDelayMs?: number;
  latencyMs?: number;
  /** Tells one installation from another: the server and its users get other ids. */
  installation?: string;
}

export interface Account {
  id: string;
  name: string;
  password: string;
}

export interface WatchChanges {
  played?: boolean;
  positionTicks?: number;
  favorite?: boolean;
  lastPlayed?: Date | string | number;
}

export interface EmbySimulator {
  /** Without `/emby`. */
  url: string;
  apiKey: string;
  users: Record<'admin' | 'adult' | 'child', Account>;
  players: Record<'lounge' | 'bedroom' | 'phone' | 'kitchen', SimulatedPlayer>;
  faults: Faults;
  dvr: Dvr;
  /** The latest HTTP requests, oldest first. */
  requests: LoggedRequest[];
  requestCount: number;
  /** The ids of media deleted through HTTP. */
  deletedMedia: string[];
  addUser(name: string, policy?: Partial<Policy>): Account;
  setPolicy(userId: string, changes: Partial<Policy>): void;
  /** A token as another app would hold it, with its session. */
  issueToken(userId: string): string;
  /** Every token and key that is valid now. */
  tokens(): string[];
  /** Revokes every user's tokens; the API key stays. */
  revokeTokens(): void;
  /** The first item of exactly that name. Throws if there is none. */
  item(name: string, type?: string): Item;
  addItem(seed: ItemSeed): Item;
  updateItem(id: string, changes: Partial<ItemSeed>): void;
  removeItem(id: string): void;
  /** `played` on a series, season or album reaches everything in it. */
  setUserData(userId: string, itemId: string, changes: WatchChanges): void;
  userData(userId: string, itemId: string): WatchState;
  addPlayer(spec: PlayerSpec): SimulatedPlayer;
  /** A scheduled task, as a plugin would add it. */
  addTask(name: string, key?: string): void;
  /** Starts a scan of all libraries. */
  scan(ms: number): void;
  /** Entries must be logged oldest first. */
  logActivity(type: string, text: string, about?: { itemId: string; at: number }): void;
  setProviders(changes: Partial<Providers>): void;
  dropSockets(): void;
  /** Resolves once the server answers again. */
  restart(downMs: number): Promise<void>;
  close(): Promise<void>;
}

const REQUESTS_KEPT = 2000;
const STALE_MS = 19 * 3_600_000;
const TRUSTED = { EnableRemoteControlOfOtherUsers: true, AllowSharingPersonalItems: true };

function setUserData(user: User, item: Item, { played, positionTicks, favorite, lastPlayed }: WatchChanges): void {
  const when = new Date(lastPlayed ?? Date.now()).getTime();
  if (played !== undefined) user.markPlayed(item, played, when);
  if (positionTicks !== undefined) user.change(item, { positionTicks });
  if (positionTicks || lastPlayed !== undefined) user.change(item, { lastPlayed: when });
  if (favorite !== undefined) user.change(item, { favorite });
}

function household(
  world: World,
  add: EmbySimulator['addPlayer'],
  users: EmbySimulator['users'],
): EmbySimulator['players'] {
  const [adult, child] = [users.adult.id, users.child.id];
  const dead = add({ name: 'Old Tablet', ip: '192.0.2.30', userId: adult });
  dead.close();
  Object.assign(world.sessions.byId.get(dead.sessionId) ?? {}, { lastActivity: Date.now() - STALE_MS });
  add({ name: 'Guest Room TV', client: 'Emby for Roku', ip: '192.0.2.31', userId: adult, open: false });
  return {
    lounge: add({ name: 'Lounge TV', client: 'Emby for LG', ip: '192.0.2.21', userId: adult }),
    bedroom: add({ name: 'Bedroom TV', client: 'AndroidTv', ip: '192.0.2.22', userId: child }),
    phone: add({ name: "Alex's Phone", deviceId: 'alex-phone', ip: '192.0.2.23', userId: adult }),
    kitchen: add({ name: 'Kitchen Speaker', ip: '192.0.2.24', userId: adult, audioOnly: true }),
  };
}

/** Starts a stand-in for Emby Server 4.9 on loopback, with its quirks and a small household. */
export async function startEmbySimulator(options: EmbySimulatorOptions = {}): Promise<EmbySimulator> {
  const world = new World(options.library ?? builtInLibrary(), options.utcOffsetHours ?? 8, options.installation);
  const { library, sessions } = world;
  world.faults.latencyMs = options.latencyMs ?? 0;
  world.dvr.addChannels(options.channels ?? []);
  const apiKey = randomId();
  sessions.credentials.set(apiKey, { token: apiKey });

  const addUser: EmbySimulator['addUser'] = (name, policy) => {
    const { id, password } = world.addUser(name, policy);
    return { id, name, password };
  };
  const addPlayer = (spec: PlayerSpec): SimulatedPlayer =>
    new SimulatedPlayer(world, spec, options.commandDelayMs ?? 50);
  const users = {
    admin: addUser('Admin', { ...TRUSTED, IsAdministrator: true, EnableContentDeletion: true }),
    adult: addUser('Alex', TRUSTED),
    child: addUser('Kid', { MaxParentalRating: RATING_LEVELS.PG }),
  };
  const server = await serve(world, options, (request) => {
    simulator.requestCount += 1;
    if (simulator.requests.push(request) > REQUESTS_KEPT) simulator.requests.shift();
  });

  const simulator: EmbySimulator = {
    ...server,
    apiKey,
    users,
    players: household(world, addPlayer, users),
    faults: world.faults,
    dvr: world.dvr,
    requests: [],
    requestCount: 0,
    deletedMedia: world.deletedMedia,
    addUser,
    addPlayer,
    setPolicy: (userId, changes) => world.setPolicy(world.user(userId), changes),
    issueToken: (userId) => {
      const app = {
        client: 'Emby Web',
        deviceId: randomId(),
        deviceName: 'Browser',
        version: '4.9.5.0',
        ip: '192.0.2.40',
      };
      return sessions.signIn(app, world.user(userId)).token;
    },
    tokens: () => [...sessions.credentials.keys()],
    revokeTokens: () => sessions.revoke(({ user }) => user !== undefined),
    item: (name, type) => library.find(name, type),
    addItem: (seed) => library.add(seed),
    updateItem: (id, changes) => library.update(world.item(id), changes),
    removeItem: (id) => library.remove(world.item(id)),
    setUserData: (userId, itemId, changes) => setUserData(world.user(userId), world.item(itemId), changes),
    userData: (userId, itemId) => {
      const [user, item] = [world.user(userId), world.item(itemId)];
      return { ...user.stateOf(item), played: user.hasPlayed(item) };
    },
    addTask: (name, key) => void world.tasks.push(new Task(world.timers, name, key)),
    scan: (ms) => {
      world.scan.runMs = ms;
      world.scan.start();
    },
    logActivity: (type, text, about) => world.log(type, text, undefined, about && world.item(about.itemId), about?.at),
    setProviders: (changes) => void Object.assign(world.providers, changes),
    dropSockets: () => world.sockets.drop(),
    restart: (downMs) => world.restart(downMs),
  };
  return simulator;
}

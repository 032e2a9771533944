import type { User } from './user.ts';
import { embyDate, guidOf, type Json, randomId, SERVER } from './wire.ts';

export interface App {
  client: string;
  deviceId: string;
  deviceName: string;
  version: string;
  ip: string;
}

export interface Command {
  MessageType: 'Play' | 'Playstate' | 'GeneralCommand';
  Data: Json;
}

/** The app at the far end of a session. */
export interface Remote {
  isOpen: boolean;
  deliver(command: Command): void;
  /** The fields of the session that say what is playing. */
  report(): { PlayState?: Json } & Json;
  queue(): { id: string; playlistItemId: string }[];
}

export interface Device extends App {
  internalId: number;
  lastUser?: User;
  lastActivity: number;
}

export interface Session extends App {
  id: string;
  internalDeviceId: number;
  user: User | undefined;
  lastActivity: number;
  mediaTypes: string[];
  commands: string[];
  remote?: Remote;
}

/** What a token stands for. An API key has neither user nor app. */
export interface Credential {
  token: string;
  user?: User;
  app?: App;
}

const IDLE = {
  CanSeek: false,
  IsPaused: false,
  IsMuted: false,
  RepeatMode: 'RepeatNone',
  SleepTimerMode: 'None',
  SubtitleOffset: 0,
  Shuffle: false,
  PlaybackRate: 1,
};

/** Tokens, devices and sessions. A session stays listed long after its app has gone. */
export class Sessions {
  readonly credentials = new Map<string, Credential>();
  readonly devices = new Map<string, Device>();
  readonly byId = new Map<string, Session>();
  #lastDeviceId = 0;

  register(app: App, user: User | undefined): Device {
    const known = this.devices.get(app.deviceId);
    const internalId = known?.internalId ?? ++this.#lastDeviceId;
    const device = { ...app, internalId, lastUser: user ?? known?.lastUser, lastActivity: Date.now() };
    this.devices.set(app.deviceId, device);
    return device;
  }

  /** The session of an app keeps its id whoever signs in. */
  enter(app: App, user: User | undefined): Session {
    const id = guidOf(app.client + app.deviceId);
    const fresh = { id, user, internalDeviceId: this.register(app, user).internalId, lastActivity: Date.now() };
    const session = Object.assign(this.byId.get(id) ?? { mediaTypes: [], commands: [] }, app, fresh);
    this.byId.set(id, session);
    return session;
  }

  /** The same user on the same device gets the same token again. */
  signIn(app: App, user: User): { token: string; session: Session } {
    const held = [...this.credentials.values()].find(
      (each) => each.user === user && each.app?.deviceId === app.deviceId,
    );
    const token = held?.token ?? randomId();
    this.credentials.set(token, { token, user, app });
    return { token, session: this.enter(app, user) };
  }

  revoke(matches: (credential: Credential) => boolean): void {
    for (const [token, credential] of this.credentials) if (matches(credential)) this.credentials.delete(token);
  }

  visibleTo(user: User | undefined): Session[] {
    const seesAll = !user || user.policy.IsAdministrator || user.policy.EnableRemoteControlOfOtherUsers;
    return [...this.byId.values()]
      .filter((session) => seesAll || session.user === user)
      .sort((a, b) => b.lastActivity - a.lastActivity);
  }
}

export function sessionDto(session: Session): Json {
  const report = session.remote?.report();
  return {
    PlaylistIndex: 0,
    PlaylistLength: 0,
    ...report,
    PlayState: { ...IDLE, ...report?.PlayState },
    AdditionalUsers: [],
    RemoteEndPoint: session.ip,
    Protocol: 'HTTP/1.1',
    PlayableMediaTypes: session.mediaTypes,
    Id: session.id,
    ServerId: SERVER.Id,
    UserId: session.user?.id,
    UserName: session.user?.name,
    Client: session.client,
    LastActivityDate: embyDate(session.lastActivity),
    DeviceName: session.deviceName,
    InternalDeviceId: session.internalDeviceId,
    DeviceId: session.deviceId,
    ApplicationVersion: session.version,
    SupportedCommands: session.commands,
    SupportsRemoteControl: session.remote?.isOpen ?? false,
  };
}

export function deviceDto(device: Device): Json {
  return {
    Name: device.deviceName,
    Id: String(device.internalId),
    ReportedDeviceId: device.deviceId,
    LastUserName: device.lastUser?.name,
    AppName: device.client,
    AppVersion: device.version,
    LastUserId: device.lastUser?.id,
    DateLastActivity: embyDate(device.lastActivity),
    IpAddress: device.ip,
  };
}

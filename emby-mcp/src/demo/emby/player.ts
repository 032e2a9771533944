import { ancestorOf, type Item, leavesOf, mediaTypeOf, runTimeTicks, TICKS_PER_SECOND } from './library/item.ts';
import { PlayerState, progressOf, type QueueEntry } from './playback.ts';
import { GENERAL_COMMANDS, PLAYSTATE_COMMANDS } from './player-commands.ts';
import type { App, Command, Remote, Session } from './sessions.ts';
import type { User } from './user.ts';
import { guidOf, type Json } from './wire.ts';
import type { World } from './world.ts';

export interface PlayerSpec {
  name: string;
  deviceId?: string;
  client?: string;
  ip?: string;
  /** Who is signed in; nobody, on the profile picker. */
  userId?: string;
  /** Whether the app is running; true unless given. A player that was never open has no session. */
  open?: boolean;
  audioOnly?: boolean;
  /** The general commands that it declares and follows; all of them unless given. */
  supportedCommands?: string[];
}

const REPORT_MS = 10_000;
const SHORTEST_REPORTED_SEEK_TICKS = 5 * TICKS_PER_SECOND;
const COMMANDS_KEPT = 1000;
const VIDEO_COMMANDS = ['SetAudioStreamIndex', 'SetSubtitleStreamIndex', 'DisplayMessage', 'DisplayContent'];

/** An Emby app, which follows remote commands after a delay and reports what it plays. */
export class SimulatedPlayer implements Remote {
  readonly name: string;
  readonly deviceId: string;
  readonly sessionId: string;
  readonly ip: string;
  readonly state = new PlayerState();
  /** Commands as Emby delivered them, followed or not. */
  readonly received: Command[] = [];
  isOpen = false;
  ignoresCommands = false;
  /** Loses the first command after each opening, as an app that is still starting does. */
  dropsFirstCommand = false;
  /** Plays at once what it is asked to queue, as Emby for Android TV 1.8 does. */
  ignoresPlayCommand = false;
  /** Cinema intros: the ids of the items that it shows as trailers before a film that starts from the beginning. */
  trailerIds: string[] = [];
  /** How many Play commands started playback. */
  playbackStarts = 0;
  commandDelayMs: number;
  readonly #world: World;
  readonly #app: App;
  readonly #abilities: Pick<Session, 'mediaTypes' | 'commands'>;
  #session: Session | undefined;
  #transcodeReasons: string[] = [];
  #copied = { video: false, audio: false };
  #hasDropped = false;
  #lastEntryId = 0;
  /** How far it has sought since its last report. */
  #unreportedTicks = 0;
  #cancelReport: (() => void) | undefined;

  constructor(world: World, spec: PlayerSpec, commandDelayMs: number) {
    const { name, client = 'Emby for Android', audioOnly } = spec;
    this.name = name;
    this.deviceId = spec.deviceId ?? name.toLowerCase().replace(/\W+/g, '-');
    this.ip = spec.ip ?? `192.0.2.${100 + world.sessions.devices.size}`;
    this.sessionId = guidOf(client + this.deviceId);
    this.commandDelayMs = commandDelayMs;
    this.#world = world;
    this.#app = { client, deviceId: this.deviceId, deviceName: name, version: '3.4.0', ip: this.ip };
    const commands = [...new Set([...Object.keys(GENERAL_COMMANDS), ...VIDEO_COMMANDS])];
    this.#abilities = {
      mediaTypes: audioOnly ? ['Audio'] : ['Audio', 'Video'],
      commands: spec.supportedCommands ?? commands.filter((each) => !audioOnly || !VIDEO_COMMANDS.includes(each)),
    };
    world.sessions.register(this.#app, this.#userOf(spec.userId));
    if (spec.open !== false) this.open(spec.userId);
  }

  get userId(): string | undefined {
    return this.#session?.user?.id;
  }

  get nowPlaying(): Item | undefined {
    return this.#world.library.get(this.state.queue[this.state.index]?.id ?? '');
  }

  open(userId: string | undefined): void {
    this.jumpTo(-1);
    const session = this.#world.sessions.enter(this.#app, this.#userOf(userId));
    this.#session = Object.assign(session, this.#abilities, { remote: this });
    this.isOpen = true;
    this.#hasDropped = false;
    this.#announce();
  }

  /** The session lingers. With `unnoticed`, as after a power cut, Emby goes on calling it controllable. */
  close({ unnoticed = false } = {}): void {
    this.jumpTo(-1);
    this.isOpen = false;
    if (this.#session && unnoticed) {
      this.#session.remote = { isOpen: true, deliver: () => {}, report: () => ({}), queue: () => [] };
    } else if (this.#session) this.#session.remote = this;
    this.#announce();
  }

  /** Starts playback as someone holding the remote control would. */
  play(itemIds: string[], positionTicks = 0): void {
    this.#start(this.#entries(itemIds), 0, positionTicks);
    this.#announce();
  }

  /** Emby's `TranscodeReasons`; none means direct play. */
  transcode(reasons: string[], copied = { video: false, audio: false }): void {
    this.#copied = copied;
    this.#transcodeReasons = reasons;
    this.#announce();
  }

  deliver(command: Command): void {
    if (this.received.push(command) > COMMANDS_KEPT) this.received.shift();
    if (this.dropsFirstCommand && !this.#hasDropped) this.#hasDropped = true;
    else if (!this.ignoresCommands) this.#world.timers.after(this.commandDelayMs, () => this.#follow(command));
  }

  jumpTo(index: number, positionTicks = 0, queue = this.state.queue): void {
    this.#record('stop');
    Object.assign(this.state, queue[index] ? { queue, index } : { queue: [], index: 0 }, { paused: false });
    const item = this.nowPlaying;
    this.state.positionTicks = positionTicks;
    this.state.streams = { audio: item && mediaTypeOf(item) === 'Video' ? 1 : 0, subtitle: -1 };
    this.#record('start');
  }

  changeChannel(places: number): void {
    const channel = this.nowPlaying && this.#world.dvr.channelFrom(this.nowPlaying, places);
    if (channel) this.jumpTo(0, 0, this.#entries([channel.id]));
  }

  queue(): QueueEntry[] {
    return this.state.queue;
  }

  report(): Json {
    const { state, nowPlaying: item } = this;
    if (!item) return {};
    const isTranscoding = this.#transcodeReasons.length > 0;
    const output = {
      Container: 'ts',
      VideoCodec: 'h264',
      AudioCodec: 'aac',
      IsVideoDirect: this.#copied.video,
      IsAudioDirect: this.#copied.audio,
    };
    return {
      PlayState: {
        PositionTicks: Math.min(state.positionTicks - this.#unreportedTicks, runTimeTicks(item)),
        CanSeek: true,
        IsPaused: state.paused,
        IsMuted: state.muted,
        VolumeLevel: state.volume,
        AudioStreamIndex: state.streams.audio,
        SubtitleStreamIndex: state.streams.subtitle,
        MediaSourceId: `mediasource_${item.id}`,
        PlayMethod: isTranscoding ? 'Transcode' : 'DirectStream',
        RepeatMode: state.repeat,
        Shuffle: state.shuffle,
        PlaybackRate: state.rate,
      },
      NowPlayingItem: {
        ...this.#world.presenter.nowPlaying(item),
        ...(state.queue[state.index]?.isTrailer && { Type: 'Trailer' }),
      },
      PlaylistItemId: state.queue[state.index]?.playlistItemId,
      PlaylistIndex: state.index,
      PlaylistLength: state.queue.length,
      TranscodingInfo: isTranscoding ? { ...output, TranscodeReasons: this.#transcodeReasons } : undefined,
    };
  }

  #follow({ MessageType, Data }: Command): void {
    if (!this.isOpen || !this.userId) return;
    const fromTicks = this.state.positionTicks;
    if (MessageType === 'Play') this.#play(Data);
    else if (MessageType === 'Playstate' && this.nowPlaying) PLAYSTATE_COMMANDS[String(Data.Command)]?.(this, Data);
    else if (this.#abilities.commands.includes(String(Data.Name))) {
      GENERAL_COMMANDS[String(Data.Name)]?.(this, Data.Arguments as Json);
    }
    const soughtTicks = this.state.positionTicks - fromTicks;
    const isShortSeek = String(Data.Command).startsWith('Seek') && Math.abs(soughtTicks) < SHORTEST_REPORTED_SEEK_TICKS;
    if (isShortSeek) this.#unreportedTicks += soughtTicks;
    else this.#announce();
  }

  #play(request: Json): void {
    const { state } = this;
    const ids = (request.ItemIds as unknown[]).map(String);
    const first = this.#world.library.get(ids[Number(request.StartIndex ?? 0)] ?? '');
    if (!first) return;
    if (this.nowPlaying && request.PlayCommand !== 'PlayNow' && !this.ignoresPlayCommand) {
      const place = request.PlayCommand === 'PlayNext' ? state.index + 1 : Infinity;
      state.queue = state.queue.toSpliced(place, 0, ...this.#entries(ids));
      return;
    }
    // A lone episode brings its whole series, and with no position the app resumes.
    const series = ids.length === 1 && first.type === 'Episode' ? ancestorOf(first, 'Series') : undefined;
    const entries = this.#entries(series ? leavesOf(series).map(({ id }) => id) : ids);
    const ticks = Number(request.StartPositionTicks ?? this.#session?.user?.stateOf(first).positionTicks ?? 0);
    const trailers = this.#entries(first.type === 'Movie' && ticks === 0 ? this.trailerIds : []);
    const index = trailers.length > 0 ? 0 : entries.findIndex(({ id }) => id === first.id);
    this.#start([...trailers.map((entry) => ({ ...entry, isTrailer: true })), ...entries], Math.max(0, index), ticks);
    state.streams.audio = Number(request.AudioStreamIndex ?? state.streams.audio);
    state.streams.subtitle = Number(request.SubtitleStreamIndex ?? state.streams.subtitle);
  }

  #entries(itemIds: string[]): QueueEntry[] {
    return itemIds
      .flatMap((id) => this.#world.library.get(id) ?? [])
      .filter((item) => !item.virtual && this.#abilities.mediaTypes.includes(mediaTypeOf(item) ?? ''))
      .map(({ id, name }) => ({ id, name, playlistItemId: `playlistItem${this.#lastEntryId++}` }));
  }

  #start(entries: QueueEntry[], index: number, positionTicks: number): void {
    if (entries.length === 0) return;
    this.playbackStarts += 1;
    this.jumpTo(index, positionTicks, entries);
  }

  /** Playback counts for the user signed in here, whoever sent the command. */
  #record(event: 'start' | 'progress' | 'stop'): void {
    const [item, user] = [this.nowPlaying, this.#session?.user];
    if (!item || !user) return;
    const { playCount } = user.stateOf(item);
    if (event === 'start') user.change(item, { playCount: playCount + 1, lastPlayed: Date.now() });
    else user.change(item, progressOf(item, this.state.positionTicks));
    if (event === 'progress') return;
    const verb = event === 'start' ? 'is playing' : 'has finished playing';
    this.#world.log(`playback.${event}`, `${user.name} ${verb} ${item.name} on ${this.name}`, user, item);
  }

  /** Tells listeners, and plans the next report: in ten seconds, or when the item ends. */
  #announce(): void {
    const { state, nowPlaying: item } = this;
    this.#unreportedTicks = 0;
    if (this.#session) this.#session.lastActivity = Date.now();
    this.#world.sockets.sessionsChanged();
    this.#cancelReport?.();
    if (!item) return;
    this.#record('progress');
    const leftMs = ((runTimeTicks(item) - state.positionTicks) * 1000) / TICKS_PER_SECOND / state.rate;
    this.#cancelReport = this.#world.timers.after(
      state.paused ? REPORT_MS : Math.min(REPORT_MS, Math.max(1, leftMs)),
      () => {
        const hasEnded = !state.paused && state.positionTicks >= runTimeTicks(item);
        if (hasEnded && state.repeat === 'RepeatOne') this.jumpTo(state.index);
        else if (hasEnded) PLAYSTATE_COMMANDS.NextTrack?.(this, {});
        this.#announce();
      },
    );
  }

  #userOf(userId: string | undefined): User | undefined {
    return userId === undefined ? undefined : this.#world.user(userId);
  }
}

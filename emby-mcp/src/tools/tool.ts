import type { Access, Caller } from '../access/caller.ts';
import type { EmbyFeed } from '../emby/feed.ts';
import type { EmbyTransport } from '../emby/transport.ts';
import type { User } from '../emby/users.ts';
import type { HomeAssistant } from '../home-assistant/client.ts';
import type { Audits } from '../library/care/audits.ts';
import type { PlaylistRights } from '../library/playlist-access.ts';
import type { LiveTv } from '../live-tv/live-tv.ts';
import type { Playback } from '../playback/playback.ts';
import type { Dialogue } from '../playback/resolve/decision.ts';
import type { TvSwitch } from '../playback/rooms/turn-off.ts';
import type { SleepTimers } from '../playback/sleep-timer/sleep-timers.ts';
import type { PlayerDirectory } from '../players/directory.ts';
import type { Failure } from '../runtime/failure.ts';
import type { KeyedMutex } from '../runtime/mutex.ts';
import type { TitleIndex } from '../search/sync/title-index.ts';
import type { Settings } from '../settings/schema.ts';
import type { Plan } from './confirmations.ts';
import type { FailedCall } from './failed-calls.ts';
import type { Listing, Pager, PagingState } from './pager.ts';
import type { Arguments, Parameters } from './parameters.ts';

export type Toolset = 'server' | 'library' | 'players' | 'playlists' | 'watching' | 'live_tv' | 'admin' | 'api';

/** The long-lived parts that tools work with. */
export interface Services {
  readonly settings: Settings;
  readonly transport: EmbyTransport;
  readonly feed: EmbyFeed;
  readonly titles: TitleIndex;
  readonly players: PlayerDirectory;
  readonly tvSwitch: TvSwitch;
  readonly sleepTimers: SleepTimers;
  readonly playback: Playback;
  readonly liveTv: LiveTv;
  readonly home?: HomeAssistant;
  /** Keeps our own edits of one playlist from overlapping. */
  readonly locks: KeyedMutex;
  readonly playlistRights: PlaylistRights;
  readonly audits: Audits;
}

/** What one MCP session remembers between calls. REST and sessionless MCP have none. */
export interface SessionState extends PagingState {
  libraryId?: string;
}

export type ReportProgress = (progress: { progress: number; total?: number; message?: string }) => void;

export interface Context extends Services {
  readonly caller: Caller;
  readonly session?: SessionState;
  /** Set when the caller asked for progress. */
  readonly reportProgress?: ReportProgress;
  /** Set when the call stands for a sentence of a conversation. */
  readonly dialogue?: Dialogue;
  /** The tool is to decide and refuse as usual, and then change nothing. */
  readonly isPreview?: boolean;
  readonly pager: Pager;
  /** The call came with a value for an argument that the tool does not take. */
  readonly hasUnusedArguments: boolean;
  /** Newest first. */
  readonly failedCalls: () => readonly FailedCall[];
  /** For each reason, the tools that it keeps from this caller. */
  readonly withheld: () => Readonly<Record<string, readonly string[]>>;
}

/** Plain data is sent as JSON, a `Listing` is paged, and a `Plan` is described until it is confirmed. */
export type Answer = object | Listing | Plan;

export interface Tool<P extends Parameters = Parameters> {
  readonly name: string;
  readonly toolset: Toolset;
  /** Plain sentences. Every word is paid for on every turn of every conversation. */
  readonly description: string;
  readonly parameters: P;
  /** `destroys` is for what can lose data or cannot be undone. */
  readonly effect: 'reads' | 'changes' | 'destroys';
  /** By default `read` for a tool that reads and `write` otherwise. `manage` also needs an Emby administrator. */
  readonly access?: Access;
  /** It heeds `isPreview`. In a preview, any other tool that changes something is refused. */
  readonly hasPreview?: boolean;
  readonly isIdempotent?: boolean;
  /** For an edit that an undeclared argument may have been meant to narrow, and that has no `Plan` to show first. */
  readonly refusesUnusedArguments?: boolean;
  /** Withheld unless `allow_lifecycle` is on. */
  readonly isLifecycle?: boolean;
  /** Why this user's Emby policy rules the tool out, if it does. */
  readonly barredBy?: (user: User) => string | undefined;
  run(args: Arguments<P>, context: Context): Promise<Answer>;
  /** An answer for when the caller cannot be established, in place of that failure. */
  withoutCaller?(failure: Failure, context: Omit<Context, 'caller'>, usesStoredCredentials: boolean): Promise<object>;
}

export function defineTool<P extends Parameters>(tool: Tool<P>): Tool {
  return tool;
}

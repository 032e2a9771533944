import * as z from 'zod';
import type { EmbyClient } from './client.ts';
import { type Item, itemReader } from './item.ts';
import { itemRowsReader } from './item-queries.ts';
import { routes } from './routes.ts';
import { anyId, fromDate, fromTicks, maybe, maybeFlag, maybeNumber, maybeText, maybeTexts, rowsOf } from './wire.ts';

export const REPEAT_MODES = { off: 'RepeatNone', one: 'RepeatOne', all: 'RepeatAll' } as const;

export type RepeatMode = keyof typeof REPEAT_MODES;

export interface Device {
  readonly deviceId: string;
  readonly deviceName: string;
  readonly client: string;
  readonly address?: string;
  /** Who is signed in or, for a device with no session, who last was. */
  readonly userId?: string;
  readonly userName?: string;
  readonly lastActiveAt: number;
}

export interface NowPlaying {
  readonly item: Item;
  readonly positionMs?: number;
  readonly isPaused: boolean;
  readonly canSeek: boolean;
  readonly audioIndex?: number;
  /** -1 when subtitles are off. */
  readonly subtitleIndex?: number;
  readonly entryId?: string;
  readonly queueIndex?: number;
  readonly queueLength?: number;
  /** Present while the server is transcoding, with Emby's reasons. */
  readonly transcodeReasons?: readonly string[];
  /** While transcoding: whether that stream is only copied into another container. */
  readonly isVideoCopied?: boolean;
  readonly isAudioCopied?: boolean;
  /** Which of the item's files it is. */
  readonly sourceId?: string;
}

export interface Session extends Device {
  /** Derived from the app and device, so it outlives app restarts and says nothing about liveness. */
  readonly id: string;
  /** The app is connected and takes commands. Dead sessions stay listed for many hours. */
  readonly isControllable: boolean;
  readonly mediaTypes: readonly string[];
  readonly commands: readonly string[];
  readonly playback?: NowPlaying;
  readonly volume?: number;
  readonly isMuted: boolean;
  readonly repeatMode?: RepeatMode;
  readonly isShuffled: boolean;
  readonly rate: number;
}

const sessionReader: z.ZodType<Session> = z
  .object({
    Id: z.string(),
    DeviceId: maybeText,
    DeviceName: maybeText,
    Client: maybeText,
    RemoteEndPoint: maybeText,
    UserId: maybeText,
    UserName: maybeText,
    LastActivityDate: maybeText,
    SupportsRemoteControl: maybeFlag,
    PlayableMediaTypes: maybeTexts,
    SupportedCommands: maybeTexts,
    NowPlayingItem: maybe(itemReader),
    PlaylistItemId: maybe(anyId),
    PlaylistIndex: maybeNumber,
    PlaylistLength: maybeNumber,
    TranscodingInfo: maybe(
      z.object({ TranscodeReasons: maybeTexts, IsVideoDirect: maybeFlag, IsAudioDirect: maybeFlag }),
    ),
    PlayState: maybe(
      z.object({
        PositionTicks: maybeNumber,
        IsPaused: maybeFlag,
        CanSeek: maybeFlag,
        IsMuted: maybeFlag,
        VolumeLevel: maybeNumber,
        AudioStreamIndex: maybeNumber,
        SubtitleStreamIndex: maybeNumber,
        PlayMethod: maybeText,
        MediaSourceId: maybeText,
        RepeatMode: maybeText,
        Shuffle: maybeFlag,
        PlaybackRate: maybeNumber,
      }),
    ),
  })
  .transform(({ PlayState: state, ...row }) => ({
    id: row.Id,
    deviceId: row.DeviceId ?? row.Id,
    deviceName: row.DeviceName ?? row.Client ?? row.Id,
    client: row.Client ?? '',
    address: row.RemoteEndPoint,
    userId: row.UserId,
    userName: row.UserName,
    lastActiveAt: fromDate(row.LastActivityDate) ?? 0,
    isControllable: row.SupportsRemoteControl ?? false,
    mediaTypes: row.PlayableMediaTypes ?? [],
    commands: row.SupportedCommands ?? [],
    playback: row.NowPlayingItem && {
      item: row.NowPlayingItem,
      positionMs: fromTicks(state?.PositionTicks),
      isPaused: state?.IsPaused ?? false,
      canSeek: state?.CanSeek ?? true,
      audioIndex: state?.AudioStreamIndex,
      subtitleIndex: state?.SubtitleStreamIndex,
      entryId: row.PlaylistItemId,
      queueIndex: row.PlaylistIndex,
      queueLength: row.PlaylistLength,
      sourceId: state?.MediaSourceId,
      isVideoCopied: row.TranscodingInfo?.IsVideoDirect,
      isAudioCopied: row.TranscodingInfo?.IsAudioDirect,
      transcodeReasons: row.TranscodingInfo?.TranscodeReasons ?? (state?.PlayMethod === 'Transcode' ? [] : undefined),
    },
    volume: state?.VolumeLevel,
    isMuted: state?.IsMuted ?? false,
    repeatMode: (['off', 'one', 'all'] as const).find((mode) => REPEAT_MODES[mode] === state?.RepeatMode),
    isShuffled: state?.Shuffle ?? false,
    rate: state?.PlaybackRate ?? 1,
  }));

export const sessionsReader = z.array(sessionReader);

export const devicesReader = rowsOf<Device>(
  z
    .object({
      Id: anyId,
      // This, and not Id, is what a session calls its DeviceId.
      ReportedDeviceId: maybeText,
      Name: maybeText,
      AppName: maybeText,
      IpAddress: maybeText,
      LastUserId: maybeText,
      LastUserName: maybeText,
      DateLastActivity: maybeText,
    })
    .transform((row) => ({
      deviceId: row.ReportedDeviceId ?? row.Id,
      deviceName: row.Name ?? row.AppName ?? row.Id,
      client: row.AppName ?? '',
      address: row.IpAddress,
      userId: row.LastUserId,
      userName: row.LastUserName,
      lastActiveAt: fromDate(row.DateLastActivity) ?? 0,
    })),
);

export function listSessions(emby: EmbyClient): Promise<Session[]> {
  return emby.fetch(routes.sessions, sessionsReader);
}

/** Needs an administrator or an API key. */
export async function listDevices(emby: EmbyClient): Promise<Device[]> {
  return (await emby.fetch(routes.devices, devicesReader)).items;
}

export async function readQueue(emby: EmbyClient, sessionId: string): Promise<Item[]> {
  return (await emby.fetch(routes.playQueue, itemRowsReader, { query: { Id: sessionId } })).items;
}

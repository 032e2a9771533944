import type { EmbyClient } from './client.ts';
import type { Item } from './item.ts';
import { routes } from './routes.ts';
import { REPEAT_MODES, type RepeatMode, type Session } from './sessions.ts';
import { toTicks } from './wire.ts';

const MESSAGE_TIMEOUT_MS = 8000;

const PLAY_COMMANDS = { now: 'PlayNow', next: 'PlayNext', last: 'PlayLast' } as const;
const PLAY_STATES = {
  stop: 'Stop',
  pause: 'Pause',
  unpause: 'Unpause',
  next: 'NextTrack',
  previous: 'PreviousTrack',
} as const;

export type PlayMode = keyof typeof PLAY_COMMANDS;

/** The commands that an app lists in its session if it takes them. */
export type GeneralCommand =
  | { readonly kind: 'mute' | 'shuffle'; readonly isOn: boolean }
  | { readonly kind: 'volume'; readonly level: number }
  | { readonly kind: 'volume_step' | 'channel_step'; readonly step: 'up' | 'down' }
  /** `isNew` is for a stream that has been added since the app read the file. */
  | { readonly kind: 'subtitles' | 'audio'; readonly index: number; readonly isNew?: boolean }
  | { readonly kind: 'repeat'; readonly mode: RepeatMode }
  | { readonly kind: 'speed'; readonly rate: number }
  | { readonly kind: 'message'; readonly header: string; readonly text: string }
  | { readonly kind: 'remove_entries'; readonly entryIds: readonly string[] }
  | { readonly kind: 'jump_to_entry'; readonly entryId: string }
  | { readonly kind: 'move_entry'; readonly entryId: string; readonly index: number };

export type PlayerCommand =
  | GeneralCommand
  | {
      readonly kind: 'play';
      readonly mode: PlayMode;
      readonly itemIds: readonly string[];
      readonly startMs?: number;
      readonly tracks?: { readonly subtitleIndex?: number; readonly audioIndex?: number };
    }
  | { readonly kind: 'transport'; readonly action: keyof typeof PLAY_STATES }
  | { readonly kind: 'seek'; readonly positionMs: number }
  | { readonly kind: 'show'; readonly item: Item };

export const STOP: PlayerCommand = { kind: 'transport', action: 'stop' };

/** `fallback` is for an app that does not list `name`. */
function wireForm(command: GeneralCommand): { name: string; fallback?: string; values?: Record<string, string> } {
  switch (command.kind) {
    case 'mute':
      return { name: command.isOn ? 'Mute' : 'Unmute', fallback: 'ToggleMute' };
    case 'shuffle':
      return { name: 'SetShuffle', values: { Shuffle: `${command.isOn}` } };
    case 'volume':
      return { name: 'SetVolume', values: { Volume: `${command.level}` } };
    case 'volume_step':
      return { name: command.step === 'up' ? 'VolumeUp' : 'VolumeDown' };
    case 'channel_step':
      return { name: command.step === 'up' ? 'ChannelUp' : 'ChannelDown' };
    case 'subtitles':
      return {
        name: 'SetSubtitleStreamIndex',
        values: { Index: `${command.index}`, ...(command.isNew && { RefreshMediaSource: 'true' }) },
      };
    case 'audio':
      return { name: 'SetAudioStreamIndex', values: { Index: `${command.index}` } };
    case 'repeat':
      return { name: 'SetRepeatMode', values: { RepeatMode: REPEAT_MODES[command.mode] } };
    case 'speed':
      return { name: 'SetPlaybackRate', fallback: 'PlaybackRate', values: { PlaybackRate: `${command.rate}` } };
    case 'message':
      return { name: 'DisplayMessage' };
    case 'remove_entries':
      return { name: 'RemoveFromPlaylist', values: { PlaylistItemIds: command.entryIds.join(',') } };
    case 'jump_to_entry':
      return { name: 'SetCurrentPlaylistItem', values: { PlaylistItemId: command.entryId } };
    case 'move_entry':
      return { name: 'MovePlaylistItem', values: { PlaylistItemId: command.entryId, NewIndex: `${command.index}` } };
  }
}

/** Emby's name for a command on this app, and whether the app lists it. */
export function nameOn({ commands }: Session, command: GeneralCommand): { name: string; isSupported: boolean } {
  const { name, fallback } = wireForm(command);
  const listed = [name, fallback].find((each) => each && commands.includes(each));
  return { name: listed ?? name, isSupported: listed !== undefined };
}

/** Success means only that Emby accepted it, which it also does for a player that is gone. */
export function sendCommand(emby: EmbyClient, session: Session, command: PlayerCommand): Promise<unknown> {
  const path = { Id: session.id };
  switch (command.kind) {
    case 'play': {
      // An app that is given no position resumes, so 0 is sent too.
      const start = command.startMs === undefined ? undefined : toTicks(command.startMs);
      const query = {
        ItemIds: command.itemIds,
        PlayCommand: PLAY_COMMANDS[command.mode],
        StartPositionTicks: start,
        SubtitleStreamIndex: command.tracks?.subtitleIndex,
        AudioStreamIndex: command.tracks?.audioIndex,
      };
      return emby.send(routes.play, { path, query });
    }
    case 'transport':
      return emby.send(routes.playState, { path: { ...path, Command: PLAY_STATES[command.action] } });
    case 'seek': {
      const query = { SeekPositionTicks: toTicks(command.positionMs) };
      return emby.send(routes.playState, { path: { ...path, Command: 'Seek' }, query });
    }
    case 'message': {
      const query = { Header: command.header, Text: command.text, TimeoutMs: MESSAGE_TIMEOUT_MS };
      return emby.send(routes.message, { path, query });
    }
    case 'show': {
      const { id, type, title } = command.item;
      return emby.send(routes.showItem, { path, query: { ItemId: id, ItemType: type, ItemName: title } });
    }
    default: {
      // Command/{name} would discard the arguments.
      const body = { Name: nameOn(session, command).name, Arguments: wireForm(command).values ?? {} };
      return emby.send(routes.generalCommand, { path, body });
    }
  }
}

import { TICKS_PER_SECOND } from './library/item.ts';
import type { PlayerState } from './playback.ts';

/** What a command can do to a player beyond changing its state. */
export interface Controls {
  state: PlayerState;
  /** Plays the queue's entry at that index, or stops if there is none. */
  jumpTo(index: number): void;
  changeChannel(places: number): void;
}

type Handler = (player: Controls, values: Record<string, unknown>) => void;

const set =
  (change: (state: PlayerState, values: Record<string, unknown>) => Partial<PlayerState>): Handler =>
  ({ state }, values) => {
    const changes = change(state, values);
    // A command whose argument was lost on the way does nothing.
    if (Object.values(changes).every((value) => value !== undefined && !Number.isNaN(value))) {
      Object.assign(state, changes);
    }
  };
const volume = (level: number): Partial<PlayerState> => ({ volume: Math.min(100, Math.max(0, level)) });
const stream =
  (kind: 'audio' | 'subtitle'): Handler =>
  ({ state }, { Index }) => {
    if (Index !== undefined) state.streams[kind] = Number(Index);
  };

export const PLAYSTATE_COMMANDS: Record<string, Handler> = {
  Stop: (player) => player.jumpTo(-1),
  Pause: set(() => ({ paused: true })),
  Unpause: set(() => ({ paused: false })),
  PlayPause: set(({ paused }) => ({ paused: !paused })),
  NextTrack: (player) => {
    const { index, queue, repeat } = player.state;
    player.jumpTo(repeat === 'RepeatAll' ? (index + 1) % queue.length : index + 1);
  },
  PreviousTrack: (player) => player.jumpTo(Math.max(0, player.state.index - 1)),
  Seek: set((_, { SeekPositionTicks }) => ({ positionTicks: Number(SeekPositionTicks) })),
  SeekRelative: set((state, values) => ({ positionTicks: state.positionTicks + Number(values.SeekPositionTicks) })),
  Rewind: set((state) => ({ positionTicks: state.positionTicks - 10 * TICKS_PER_SECOND })),
  FastForward: set((state) => ({ positionTicks: state.positionTicks + 30 * TICKS_PER_SECOND })),
};

export const GENERAL_COMMANDS: Record<string, Handler> = {
  SetVolume: set((_, { Volume }) => volume(Number(Volume))),
  VolumeUp: set((state) => volume(state.volume + 5)),
  VolumeDown: set((state) => volume(state.volume - 5)),
  Mute: set(() => ({ muted: true })),
  Unmute: set(() => ({ muted: false })),
  ToggleMute: set(({ muted }) => ({ muted: !muted })),
  ChannelUp: (player) => player.changeChannel(1),
  ChannelDown: (player) => player.changeChannel(-1),
  SetAudioStreamIndex: stream('audio'),
  SetSubtitleStreamIndex: stream('subtitle'),
  SetRepeatMode: set((_, { RepeatMode }) => ({ repeat: RepeatMode as string | undefined })),
  SetShuffle: set((_, { Shuffle }) => ({ shuffle: Shuffle === undefined ? undefined : /^true$/i.test(`${Shuffle}`) })),
  SetPlaybackRate: set((_, { PlaybackRate }) => ({ rate: Number(PlaybackRate) })),
  SetCurrentPlaylistItem: (player, { PlaylistItemId }) => {
    const index = player.state.queue.findIndex((entry) => entry.playlistItemId === PlaylistItemId);
    if (index >= 0) player.jumpTo(index);
  },
  MovePlaylistItem: ({ state }, { PlaylistItemId, NewIndex }) => {
    const current = state.queue[state.index];
    const moved = state.queue.find((entry) => entry.playlistItemId === PlaylistItemId);
    if (!current || !moved || NewIndex === undefined) return;
    state.queue = state.queue.filter((entry) => entry !== moved).toSpliced(Number(NewIndex), 0, moved);
    state.index = state.queue.indexOf(current);
  },
  RemoveFromPlaylist: (player, { PlaylistItemIds }) => {
    const { state } = player;
    const ids = String(PlaylistItemIds).split(',');
    const stays = ({ playlistItemId }: { playlistItemId: string }): boolean => !ids.includes(playlistItemId);
    const current = state.queue[state.index];
    if (current && !stays(current)) player.jumpTo(state.queue.findIndex(stays));
    state.index = state.queue.slice(0, state.index).filter(stays).length;
    state.queue = state.queue.filter(stays);
  },
};

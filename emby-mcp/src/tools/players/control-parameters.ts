import type { SpokenControl } from '../../playback/control/arguments.ts';
import { type Arguments, choice, integer, list, required, text, type Vocabulary } from '../parameters.ts';
import { playerParameters } from './addressing.ts';

export const STARTS = { PlayNow: 'now', PlayNext: 'next', PlayLast: 'last', PlayShuffle: 'now' } as const;

export type CommandName =
  | SpokenControl
  | keyof typeof STARTS
  | 'Play'
  | 'Open'
  | 'ChannelUp'
  | 'ChannelDown'
  | 'Move'
  | 'TurnOff'
  | 'SleepTimer';

const COMMAND_WORDS: Vocabulary<CommandName> = {
  Play: [],
  PlayNow: [],
  PlayNext: [],
  PlayLast: ['queue', 'enqueue'],
  PlayShuffle: [],
  Stop: [],
  Pause: [],
  Unpause: ['resume', 'continue'],
  PlayPause: ['toggle'],
  NextTrack: ['next', 'next episode'],
  Skip: [],
  PreviousTrack: ['previous', 'previous episode'],
  Seek: [],
  Rewind: ['back', 'skip back'],
  FastForward: ['forward', 'skip forward'],
  SeekRelative: [],
  Chapter: ['go to chapter', 'set chapter'],
  NextChapter: [],
  PreviousChapter: [],
  SkipIntro: [],
  Volume: ['set volume'],
  VolumeUp: ['louder'],
  VolumeDown: ['quieter'],
  Mute: [],
  Unmute: [],
  ToggleMute: [],
  Subtitles: ['set subtitles', 'subtitle track', 'set subtitle track', 'set subtitle stream index', 'captions'],
  AudioTrack: ['audio', 'set audio', 'set audio track', 'set audio stream index', 'language'],
  Repeat: ['set repeat', 'set repeat mode'],
  Shuffle: ['set shuffle'],
  Speed: ['set speed', 'rate', 'playback rate', 'set playback rate'],
  Message: ['display message', 'show message', 'send message'],
  ChannelUp: ['next channel'],
  ChannelDown: ['previous channel'],
  Open: ['open item', 'show item', 'show', 'display content'],
  Move: ['transfer', 'move to'],
  TurnOff: ['power off', 'switch off', 'turn off tv'],
  SleepTimer: ['set sleep timer', 'sleep', 'timer', 'stop after'],
};

const MAX_TIME_MS = 999_999_999;

export const controlParameters = {
  command: required(
    choice(
      COMMAND_WORDS,
      'Pause, Unpause, Stop, NextTrack, PreviousTrack, Seek, Rewind, FastForward, SkipIntro, Mute, Unmute, TurnOff; with value: Move, SleepTimer, Chapter, Volume, Subtitles, Audio, Repeat, Shuffle, Speed, Message; with item_ids: PlayNow, Open',
    ),
  ),
  value: text('up, next, 4:06, English, bedroom'),
  ...playerParameters,
  area: text(),
  item_ids: list(),
  time_milliseconds: integer(-MAX_TIME_MS, MAX_TIME_MS),
};

export type ControlArguments = Arguments<typeof controlParameters>;

import { type GeneralCommand, nameOn, STOP } from '../../emby/commands.ts';
import type { NowPlaying, RepeatMode, Session } from '../../emby/sessions.ts';
import { tracksOf } from '../../library/languages.ts';
import { Failure, unavailable } from '../../runtime/failure.ts';
import { PRODUCT_NAME } from '../../runtime/product.ts';
import { type ChapterCommand, chapterIndex, chapterStarts, noSuchChapter, readChapter } from './chapters.ts';
import type { CheckedCommand } from './remote.ts';
import {
  badValue,
  isAtLevel,
  isOff,
  readRate,
  readRepeatMode,
  readStep,
  readSwitch,
  readTrack,
  readVolume,
  requireBeforeEnd,
  type Setting,
  timeOf,
} from './values.ts';

const SKIP_MS = 30_000;
const SEEK_SLACK_MS = 1000;
/** Players land on a keyframe, which can be this far from the place asked for. */
const KEYFRAME_GAP_MS = 10_000;
/** Apps keep a shorter jump to themselves until their next progress report. */
const SHORTEST_REPORTED_SEEK_MS = 5000;

/** Makes the command for a control, or nothing if the player is already as asked. */
export type Control = (session: Session, setting: Setting) => CheckedCommand | undefined;

export function nothingPlayingOn(player: string): Failure {
  return unavailable(`Nothing is playing on ${player}.`, { reason: 'nothing_playing', player });
}

export function mayNotSee(player: string): Failure {
  return new Failure('forbidden', `You may not see what is playing on ${player}.`, {
    spoken: { reason: 'not_allowed', player },
  });
}

export function playing({ playback, deviceName }: Session): NowPlaying {
  if (playback) return playback;
  throw nothingPlayingOn(deviceName);
}

function general(session: Session, command: GeneralCommand, isApplied?: CheckedCommand['isApplied']): CheckedCommand {
  const { name, isSupported } = nameOn(session, command);
  if (isSupported) return { command, isApplied };
  const player = session.deviceName;
  throw unavailable(`The Emby app on ${player} does not support ${name}.`, { reason: 'not_supported', player });
}

export function repeating(session: Session, mode: RepeatMode): CheckedCommand {
  return general(session, { kind: 'repeat', mode }, ({ repeatMode }) => repeatMode === mode);
}

/** Always an absolute position, since some apps ignore Rewind and FastForward. */
function seekTo(session: Session, wantedMs: number): CheckedCommand {
  const { item, canSeek, isPaused, positionMs: fromMs = 0 } = playing(session);
  if (!canSeek)
    throw unavailable(`${session.deviceName} cannot seek in this item.`, {
      reason: 'cannot_seek',
      player: session.deviceName,
    });
  requireBeforeEnd(item, wantedMs);
  const targetMs = Math.max(0, wantedMs);
  const sentAt = performance.now();
  const isApplied = ({ playback }: Session): boolean => {
    if (playback?.item.id !== item.id) return false;
    const { positionMs = 0 } = playback;
    const driftMs = isPaused ? 0 : (performance.now() - sentAt) * session.rate;
    const beyond = (startMs: number): number => Math.max(0, startMs - positionMs, positionMs - startMs - driftMs);
    // Playing on from the old place must not be taken for the jump.
    const hasJumped = beyond(fromMs) > SEEK_SLACK_MS || Math.abs(targetMs - fromMs) < SEEK_SLACK_MS;
    return hasJumped && beyond(targetMs) <= Math.min(KEYFRAME_GAP_MS, beyond(fromMs) + 2 * SEEK_SLACK_MS);
  };
  const mayNotShow = Math.abs(targetMs - fromMs) < SHORTEST_REPORTED_SEEK_MS;
  return { command: { kind: 'seek', positionMs: targetMs }, isApplied, mayNotShow };
}

function skip(direction: (ms: number) => number): Control {
  return (session, setting) => {
    const ms = timeOf(setting) || (setting.said.act === 'back' ? -SKIP_MS : SKIP_MS);
    return seekTo(session, (playing(session).positionMs ?? 0) + direction(ms));
  };
}

function pause(isPaused: boolean): Control {
  return (session) => {
    playing(session);
    return {
      command: { kind: 'transport', action: isPaused ? 'pause' : 'unpause' },
      isApplied: ({ playback }) => playback?.isPaused === isPaused,
    };
  };
}

function track(action: 'next' | 'previous'): Control {
  return (session) => {
    const before = playing(session);
    const isLast = (before.queueIndex ?? 0) + 1 >= (before.queueLength ?? 0);
    const isApplied = ({ playback }: Session): boolean => {
      if (!playback) return action === 'next' && isLast;
      const hasRestarted = (playback.positionMs ?? 0) < (before.positionMs ?? 0) - SEEK_SLACK_MS;
      return playback.item.id !== before.item.id || playback.queueIndex !== before.queueIndex || hasRestarted;
    };
    return { command: { kind: 'transport', action }, isApplied };
  };
}

/** Some apps treat Mute and Unmute alike as a toggle, so neither is sent unless it is needed. */
function mute(wanted: (session: Session, setting: Setting) => boolean): Control {
  return (session, setting) => {
    const isMuted = wanted(session, setting);
    if (session.isMuted === isMuted) return undefined;
    return general(session, { kind: 'mute', isOn: isMuted }, (now) => now.isMuted === isMuted);
  };
}

function chapter(command: ChapterCommand): Control {
  return (session, { said }) => {
    const choice = readChapter(command, said);
    const { item, positionMs = 0 } = playing(session);
    const starts = chapterStarts(item);
    const current = starts.findLastIndex((start) => start <= positionMs);
    const targetMs = starts[chapterIndex(choice, current, positionMs - (starts[current] ?? 0))];
    if (targetMs === undefined) throw noSuchChapter(choice, starts.length);
    return seekTo(session, targetMs);
  };
}

function forwards(ms: number): number {
  if (ms < 0)
    throw new Failure('bad_argument', 'FastForward takes no negative time. To go back, use Rewind.', {
      spoken: { reason: 'bad_value' },
    });
  return ms;
}

export const CONTROLS = {
  Stop: () => ({ command: STOP, isApplied: ({ playback }) => playback === undefined }),
  Pause: pause(true),
  Unpause: pause(false),
  PlayPause: (session, setting) => pause(!playing(session).isPaused)(session, setting),
  NextTrack: track('next'),
  PreviousTrack: track('previous'),
  Seek: (session, setting) => {
    if (setting.said.act === 'forward' || setting.said.act === 'back') return skip((ms) => ms)(session, setting);
    const targetMs = timeOf(setting);
    if (targetMs === undefined || targetMs < 0)
      throw new Failure('bad_argument', 'Seek needs time_milliseconds, from 0.', { spoken: { reason: 'bad_value' } });
    return seekTo(session, targetMs);
  },
  Rewind: skip((ms) => -Math.abs(ms)),
  FastForward: skip(forwards),
  SeekRelative: skip((ms) => ms),
  Chapter: chapter('Chapter'),
  NextChapter: chapter('NextChapter'),
  PreviousChapter: chapter('PreviousChapter'),
  SkipIntro: (session) => {
    const { item, positionMs = 0 } = playing(session);
    const end = item.chapters.find(({ marker }) => marker === 'IntroEnd');
    if (!end) throw unavailable('Emby has no intro marker for this.', { reason: 'no_intro_marker' });
    if (positionMs >= end.startMs) throw unavailable('The intro is already over.', { reason: 'intro_over' });
    return seekTo(session, end.startMs);
  },
  Volume: (session, setting) => {
    const before = session.volume;
    // An idle app reports no level, so there is nothing to confirm by or to step from.
    const canConfirm = session.playback !== undefined || before !== undefined;
    const step = readStep(setting);
    if (step && (before === undefined || !nameOn(session, { kind: 'volume', level: before }).isSupported))
      return general(session, { kind: 'volume_step', step }, canConfirm ? (now) => now.volume !== before : undefined);
    const level = readVolume(setting, before);
    const isApplied = ({ volume }: Session): boolean => isAtLevel(volume, level, before);
    return general(session, { kind: 'volume', level }, canConfirm ? isApplied : undefined);
  },
  Mute: mute((_, setting) => readSwitch(setting)),
  Unmute: mute(() => false),
  ToggleMute: mute(({ isMuted }) => !isMuted),
  Subtitles: (session, setting) => {
    const index = isOff(setting)
      ? -1
      : readTrack(setting.value, tracksOf(playing(session).item, 'Subtitle'), 'subtitles').index;
    const isApplied = ({ playback }: Session): boolean =>
      playback !== undefined && (playback.subtitleIndex ?? -1) === index;
    playing(session);
    return general(session, { kind: 'subtitles', index }, isApplied);
  },
  AudioTrack: (session, { value }) => {
    if (value === undefined) throw badValue('a language, such as "English"');
    const { index } = readTrack(value, tracksOf(playing(session).item, 'Audio'), 'audio track');
    return general(session, { kind: 'audio', index }, ({ playback }) => playback?.audioIndex === index);
  },
  Repeat: (session, setting) => repeating(session, readRepeatMode(setting)),
  Shuffle: (session, setting) => {
    const isOn = readSwitch(setting);
    return general(session, { kind: 'shuffle', isOn }, ({ isShuffled }) => isShuffled === isOn);
  },
  Speed: (session, setting) => {
    const rate = readRate(setting);
    return general(session, { kind: 'speed', rate }, (now) => now.rate === rate);
  },
  Message: (session, { value }) => {
    if (value === undefined) throw badValue('the text to show');
    return general(session, { kind: 'message', header: PRODUCT_NAME, text: value });
  },
} satisfies Record<string, Control>;

export type ControlName = keyof typeof CONTROLS;

import type { Item, Stream } from '../../emby/item.ts';
import type { RepeatMode } from '../../emby/sessions.ts';
import { durationMs, type Reading, saysOnly } from '../../language/reading.ts';
import { readArgument } from '../../language/values.ts';
import { languageName } from '../../language/wording.ts';
import { trackName } from '../../library/languages.ts';
import { Failure } from '../../runtime/failure.ts';
import { matchName, sameName } from '../../search/scoring/names.ts';

export function badValue(accepted: string, range?: { min: number; max: number }): Failure {
  return new Failure('bad_argument', `value must be ${accepted}.`, {
    spoken: range ? { reason: 'out_of_range', ...range } : { reason: 'bad_value' },
  });
}

/** The arguments of a command. */
export interface Setting {
  /** As it was given, for a message or the name of a track. */
  readonly value?: string;
  readonly said: Reading;
  readonly timeMs?: number;
}

export function settingOf(value: string | undefined, timeMs?: number): Setting {
  return { value, said: readArgument(value), timeMs };
}

export const TIME_SLOTS = ['hours', 'minutes', 'seconds'] as const;

/** The number, if that is all that was said, or comes with the unit of `act`. */
export function numberIn(said: Reading, act?: 'volume' | 'speed'): number | undefined {
  return saysOnly(said, ['level', 'this', 'act']) && (said.act ?? act) === act ? said.level : undefined;
}

/** -1 is what Emby calls no subtitles. */
export function isOff({ said, value }: Setting): boolean {
  return (said.setting === 'off' && saysOnly(said, ['setting'])) || numberIn(said) === 0 || value === '-1';
}

export function isOn({ said }: Setting): boolean {
  return saysOnly(said, ['setting']) && (said.setting ?? 'on') === 'on';
}

export function readSwitch(setting: Setting): boolean {
  if (isOff(setting)) return false;
  if (isOn(setting) || numberIn(setting.said) === 1) return true;
  throw badValue('"on" or "off"');
}

const VOLUME_STEP = 10;

export function volumeDirection({ act }: Reading): 'up' | 'down' | undefined {
  return act === 'louder' || act === 'forward' ? 'up' : act === 'quieter' || act === 'back' ? 'down' : undefined;
}

/** Up or down, where no amount was given. */
export function readStep({ said }: Setting): 'up' | 'down' | undefined {
  return saysOnly(said, ['act']) ? volumeDirection(said) : undefined;
}

/** Devices round a volume to their own steps. */
export function isAtLevel(now: number | undefined, level: number, before: number | undefined): boolean {
  return now === level || (now !== undefined && now !== before && Math.abs(now - level) <= VOLUME_STEP / 2);
}

/** A level from 0 to 100, or a change to the current one. */
export function readVolume({ said }: Setting, current: number | undefined): number {
  const direction = volumeDirection(said);
  const amount = numberIn(direction ? { level: VOLUME_STEP, ...said, act: undefined } : said, 'volume');
  if (amount === undefined || !Number.isInteger(amount) || amount > 100)
    throw badValue('a volume from 0 to 100, "up" or "down"', { min: 0, max: 100 });
  if (!direction) return amount;
  if (current === undefined)
    throw badValue('a volume from 0 to 100, as this player does not report its own', { min: 0, max: 100 });
  return Math.min(100, Math.max(0, current + (direction === 'up' ? amount : -amount)));
}

/** Whether the words are a time, a direction or both. */
export function isTime(said: Reading): boolean {
  const hasOneTime = said.level === undefined || durationMs(said) === undefined;
  const isAlongTime = said.act === undefined || ['seek', 'forward', 'back'].includes(said.act);
  return hasOneTime && isAlongTime && saysOnly(said, ['act', 'level', ...TIME_SLOTS]);
}

/** The time that either argument gives, negative if it is backwards. Callers send a `timeMs` of 0 for "unused". */
export function timeOf({ timeMs, said }: Setting): number | undefined {
  if (!isTime(said)) throw badValue('a time such as "4:06" or "90 seconds"');
  const saidMs = durationMs({ seconds: said.level, ...said });
  // A bare number may be the same time again, in milliseconds.
  if (timeMs && saidMs && ![saidMs, said.level].includes(Math.abs(timeMs)))
    throw new Failure('bad_argument', 'value and time_milliseconds disagree. Give only one.', {
      spoken: { reason: 'bad_value' },
    });
  const ms = timeMs || (saidMs ?? timeMs);
  return ms && said.act === 'back' ? -Math.abs(ms) : ms;
}

export function requireBeforeEnd({ runTimeMs }: Item, positionMs: number): void {
  // Playing from the end would mark it as watched and lose the place.
  if (runTimeMs && positionMs >= runTimeMs)
    throw new Failure('bad_argument', `That is past the end, which is at ${Math.floor(runTimeMs / 1000)} seconds.`, {
      spoken: { reason: 'past_the_end', runTimeMs },
    });
}

export function readRate({ said }: Setting): number {
  const rate = numberIn(said, 'speed') ?? 0;
  if (rate < 0.25 || rate > 4) throw badValue('a speed from 0.25 to 4', { min: 0.25, max: 4 });
  return rate;
}

export function readRepeatMode(setting: Setting): RepeatMode {
  const { said } = setting;
  if (isOff(setting)) return 'off';
  if (said.setting === 'one' || numberIn(said) === 1 || (said.this && saysOnly(said, ['this']))) return 'one';
  if (isOn(setting) || said.setting === 'all') return 'all';
  throw badValue('"off", "one" or "all"');
}

/** A track by language, title or index. Forced subtitles cover only foreign lines, so they are the last choice. */
export function findTrack(value: string | undefined, tracks: readonly Stream[]): Stream | undefined {
  const wanted = (text: string): readonly Stream[] => {
    const exact = tracks.filter((track) =>
      [String(track.index), track.language ?? '', trackName(track)].some(
        (name) => sameName(name, text) || name === languageName(text),
      ),
    );
    if (exact.length > 0) return exact;
    const { confident, tied, matches } = matchName(text, tracks, (track) => [trackName(track), track.title ?? '']);
    return confident || tied ? matches : [];
  };
  const [track] = (value === undefined || isOn(settingOf(value)) ? tracks : wanted(value)).toSorted(
    (a, b) => Number(a.isForced) - Number(b.isForced) || Number(b.isDefault) - Number(a.isDefault),
  );
  return track;
}

export function readTrack(value: string | undefined, tracks: readonly Stream[], noun: string): Stream {
  const track = findTrack(value, tracks);
  if (track) return track;
  const languages = [...new Set(tracks.flatMap(({ language }) => language ?? []))];
  const available = [...new Set(tracks.map(trackName))].join(', ') || 'none';
  throw new Failure('not_found', `This has no such ${noun}. It has: ${available}.`, {
    spoken: { reason: noun === 'subtitles' ? 'no_such_subtitles' : 'no_such_audio', languages },
  });
}

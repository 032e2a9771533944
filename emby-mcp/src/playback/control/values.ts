import parseDuration from 'parse-duration';
import type { Item, Stream } from '../../emby/item.ts';
import { languageName } from '../../language/wording.ts';
import { trackName } from '../../library/languages.ts';
import { Failure } from '../../runtime/failure.ts';
import { matchName, sameName } from '../../search/scoring/names.ts';
import { numbersAsDigits } from '../../search/scoring/number-words.ts';

export function badValue(accepted: string, range?: { min: number; max: number }): Failure {
  return new Failure('bad_argument', `value must be ${accepted}.`, {
    spoken: range ? { reason: 'out_of_range', ...range } : { reason: 'bad_value' },
  });
}

export function isOff(value: string | undefined): boolean {
  return /^(off|false|no|none|0|-1|disabled?)$/i.test(value ?? '');
}

export function isOn(value: string | undefined): boolean {
  return value === undefined || /^(on|true|yes|enabled?)$/i.test(value);
}

export function readSwitch(value: string | undefined): boolean {
  if (isOff(value)) return false;
  if (isOn(value) || value === '1') return true;
  throw badValue('"on" or "off"');
}

const VOLUME_STEP = 10;

export function readStep(value = ''): 'up' | 'down' | undefined {
  return /^(up|louder)$/i.test(value) ? 'up' : /^(down|quieter)$/i.test(value) ? 'down' : undefined;
}

/** Devices round a volume to their own steps. */
export function isAtLevel(now: number | undefined, level: number, before: number | undefined): boolean {
  return now === level || (now !== undefined && now !== before && Math.abs(now - level) <= VOLUME_STEP / 2);
}

/** A level from 0 to 100, or a change to the current one. */
export function readVolume(value: string | undefined, current: number | undefined): number {
  const step = readStep(value);
  const words = step ? `${step === 'up' ? '+' : '-'}${VOLUME_STEP}` : (value ?? '');
  const [, sign, digits] = /^([+-]?)\s*(\d{1,3})\s*(?:%|percent)?$/i.exec(words) ?? [];
  if (digits === undefined || Number(digits) > 100)
    throw badValue('a volume from 0 to 100, "up" or "down"', { min: 0, max: 100 });
  if (!sign) return Number(digits);
  if (current === undefined)
    throw badValue('a volume from 0 to 100, as this player does not report its own', { min: 0, max: 100 });
  return Math.min(100, Math.max(0, current + Number(sign + digits)));
}

const DURATION = /^(?:\d+(?:\.\d+)? ?(?:h|hrs?|hours?|m|mins?|minutes?|s|secs?|seconds?|ms)(?:,? (?:and )?)?){1,3}$/i;

/** Halves and quarters as decimals, each with its own unit. */
function withDecimals(text: string): string {
  return text
    .replace(/ and a half (hour|minute|second)s?/, ' $1s 0.5 $1s')
    .replace(/ (hour|minute|second)s? and a half/, ' $1s 0.5 $1s')
    .replace(/^(?:a )?half (?:of )?(?:an? )?/, '0.5 ')
    .replace(/^(?:a |one )?quarter (?:of )?(?:an? )?/, '0.25 ')
    .replace(/^three quarters (?:of )?(?:an? )?/, '0.75 ');
}

/** The count before each unit as digits: "a minute and ten seconds". */
function withDigits(text: string): string {
  const asDigits = (count: string): string => numbersAsDigits(count.replace(/^an?$/, 'one').split(/[ -]/)).join(' ');
  return withDecimals(text.toLowerCase())
    .split(/( (?:hour|minute|second)s?\b(?:,? (?:and )?)?)/)
    .map((part, at) => (at % 2 === 0 && /^[a-z]/.test(part) ? asDigits(part) : part))
    .join('');
}

/** "4:06", "1:02:03", "90 seconds", "ten seconds", "-2m"; a bare number is seconds. */
export function readTime(value: string): number {
  const text = value.replace(/^(?:[+-]\s*|to )/i, '');
  const sign = value.startsWith('-') ? -1 : 1;
  if (/^\d+(\.\d+)?$|^\d+(:\d\d){1,2}$/.test(text)) {
    return sign * Math.round(1000 * text.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0));
  }
  // The library skips what it cannot read, so the whole text is held to known units first.
  const duration = withDigits(text);
  const ms = DURATION.test(duration) ? parseDuration(duration) : null;
  if (ms === null) throw badValue('a time such as "4:06" or "90 seconds"');
  return sign * Math.round(ms);
}

export interface Setting {
  readonly value?: string;
  readonly timeMs?: number;
}

/** The time that either argument gives. Callers send a `timeMs` of 0 for "unused". */
export function timeOf({ timeMs, value }: Setting): number | undefined {
  if (value === undefined) return timeMs;
  const saidMs = readTime(value);
  // A bare number may be the same time again, in milliseconds.
  if (timeMs && saidMs && ![saidMs, Number(value)].some((ms) => Math.abs(ms) === Math.abs(timeMs)))
    throw new Failure('bad_argument', 'value and time_milliseconds disagree. Give only one.', {
      spoken: { reason: 'bad_value' },
    });
  return timeMs ? (saidMs < 0 ? -Math.abs(timeMs) : timeMs) : saidMs;
}

export function requireBeforeEnd({ runTimeMs }: Item, positionMs: number): void {
  // Playing from the end would mark it as watched and lose the place.
  if (runTimeMs && positionMs >= runTimeMs)
    throw new Failure('bad_argument', `That is past the end, which is at ${Math.floor(runTimeMs / 1000)} seconds.`, {
      spoken: { reason: 'past_the_end', runTimeMs },
    });
}

export function readRate(value: string | undefined): number {
  const rate = /^normal$/i.test(value ?? '') ? 1 : Number(value?.replace(/\s*(x|times)$/i, ''));
  if (!(rate >= 0.25 && rate <= 4)) throw badValue('a speed from 0.25 to 4', { min: 0.25, max: 4 });
  return rate;
}

export function readRepeatMode(value: string | undefined): string {
  if (isOff(value) || /^repeatnone$/i.test(value ?? '')) return 'RepeatNone';
  if (/^(repeat\s*)?(one|1|track|song|this)$/i.test(value ?? '')) return 'RepeatOne';
  if (isOn(value) || /^(repeat\s*)?(all|queue|album)$/i.test(value ?? '')) return 'RepeatAll';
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
  const [track] = (value === undefined || isOn(value) ? tracks : wanted(value)).toSorted(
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

import parseDuration from 'parse-duration';
import type { Stream } from '../emby/item.ts';
import { Failure } from '../failure.ts';
import { trackName } from '../library/languages.ts';
import { matchName, sameName } from '../matching/names.ts';

export function badValue(accepted: string): Failure {
  return new Failure('bad_argument', `value must be ${accepted}.`);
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

/** A level from 0 to 100, or a change to the current one. */
export function readVolume(value: string | undefined, current: number | undefined): number {
  const words = (value ?? '')
    .replace(/^(up|louder)$/i, `+${VOLUME_STEP}`)
    .replace(/^(down|quieter)$/i, `-${VOLUME_STEP}`);
  const [, sign, digits] = /^([+-]?)\s*(\d{1,3})\s*(?:%|percent)?$/i.exec(words) ?? [];
  if (digits === undefined || Number(digits) > 100) throw badValue('a volume from 0 to 100, "up" or "down"');
  if (!sign) return Number(digits);
  if (current === undefined) throw badValue('a volume from 0 to 100, as this player does not report its own');
  return Math.min(100, Math.max(0, current + Number(sign + digits)));
}

/** "4:06", "1:02:03", "90 seconds", "-2m"; a bare number is seconds. */
export function readTime(value: string): number {
  const [, sign, clock] = /^(-?)(\d+(?::\d\d){1,2})$/.exec(value) ?? [];
  const ms = clock
    ? (sign ? -1000 : 1000) * clock.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0)
    : parseDuration(/^-?[\d.]+$/.test(value) ? `${value}s` : value);
  if (ms === null || !Number.isFinite(ms)) throw badValue('a time such as "4:06" or "90 seconds"');
  return Math.round(ms);
}

export function readRate(value: string | undefined): number {
  const rate = /^normal$/i.test(value ?? '') ? 1 : Number(value?.replace(/\s*(x|times)$/i, ''));
  if (!(rate >= 0.25 && rate <= 4)) throw badValue('a speed from 0.25 to 4');
  return rate;
}

export function readRepeatMode(value: string | undefined): string {
  if (isOff(value) || /^repeatnone$/i.test(value ?? '')) return 'RepeatNone';
  if (/^(repeat\s*)?(one|1|track|song|this)$/i.test(value ?? '')) return 'RepeatOne';
  if (isOn(value) || /^(repeat\s*)?(all|queue|album)$/i.test(value ?? '')) return 'RepeatAll';
  throw badValue('"off", "one" or "all"');
}

/** A track by language, title or index. Forced subtitles cover only foreign lines, so they are the last choice. */
export function readTrack(value: string | undefined, tracks: readonly Stream[], noun: string): Stream {
  const wanted = (text: string): readonly Stream[] => {
    const exact = tracks.filter((track) =>
      [String(track.index), track.language ?? '', trackName(track)].some((name) => sameName(name, text)),
    );
    if (exact.length > 0) return exact;
    const { confident, tied, matches } = matchName(text, tracks, (track) => [trackName(track), track.title ?? '']);
    return confident || tied ? matches : [];
  };
  const [track] = (value === undefined || isOn(value) ? tracks : wanted(value)).toSorted(
    (a, b) => Number(a.isForced) - Number(b.isForced) || Number(b.isDefault) - Number(a.isDefault),
  );
  if (track) return track;
  const available = [...new Set(tracks.map(trackName))].join(', ') || 'none';
  throw new Failure('not_found', `This has no such ${noun}. It has: ${available}.`);
}

import type { ControlName } from './controls.ts';

const BACKWARD = /\b(back|backwards?|previous|last)\b/i;
const DIRECTION = /\b(back|backwards?|forwards?|ahead)\b/i;
/** Changing track loses the place, so only words that can mean nothing else do that. */
const TRACK_WORD = /^(to|the|this|that|it|a|one|next|previous|last|track|song|episode|item|film|movie)$/i;

export const namesChapter = (value = ''): boolean => /chapter/i.test(value);

/** "Skip" leaves it to `value` to say what is skipped, and which way. */
export function meaningOfSkip(value = '', hasTime = false): { command: ControlName; value?: string } {
  const isBackward = BACKWARD.test(value);
  if (/intro/i.test(value)) return { command: 'SkipIntro' };
  if (namesChapter(value)) return { command: isBackward ? 'PreviousChapter' : 'NextChapter' };
  const rest = value.replace(DIRECTION, '').trim();
  const namesTrack = value === '' || rest.split(/\s+/).every((word) => TRACK_WORD.test(word));
  if (namesTrack && !hasTime) return { command: isBackward ? 'PreviousTrack' : 'NextTrack' };
  return { command: isBackward ? 'Rewind' : 'SeekRelative', value: rest || undefined };
}

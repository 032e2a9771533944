import { namesChapter } from './chapters.ts';
import type { ControlName } from './controls.ts';

const BACKWARD = /\b(back|backwards?|previous|last)\b/i;
const DIRECTION = /\b(back|backwards?|forwards?|ahead)\b/i;
const TRACK = '(track|song|episode|item|film|movie)';
/** Changing track loses the place, so only words that can mean nothing else do that. */
const ONE_TRACK = new RegExp(
  `^(?!to the last)(to )?(the )?((this|that|it|a|one|next|previous|last) ?)?(one|${TRACK})?$`,
  'i',
);

export interface Meaning {
  readonly command: ControlName;
  readonly value?: string;
}

/** "Skip" leaves it to `value` to say what is skipped, and which way. */
export function meaningOfSkip(value = '', hasTime = false): Meaning {
  const isBackward = BACKWARD.test(value);
  if (/^((the|this|past|over) )*intro(duction)?$/i.test(value)) return { command: 'SkipIntro' };
  if (namesChapter(value)) return { command: 'Chapter', value };
  const rest = value.replace(DIRECTION, '').trim();
  const namesTrack = value === '' || (rest !== '' && ONE_TRACK.test(rest));
  if (namesTrack && !hasTime) return { command: isBackward ? 'PreviousTrack' : 'NextTrack' };
  if (/^to /i.test(rest)) return { command: 'Seek', value: rest };
  return { command: isBackward ? 'Rewind' : 'SeekRelative', value: rest || undefined };
}

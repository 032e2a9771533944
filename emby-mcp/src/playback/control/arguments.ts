import type { Session } from '../../emby/sessions.ts';
import { Failure } from '../../runtime/failure.ts';
import { namesChapter } from './chapters.ts';
import type { ControlName } from './controls.ts';
import { type Meaning, meaningOfSkip } from './skip.ts';
import { badValue, readStep, type Setting } from './values.ts';

export type SpokenControl = ControlName | 'Skip' | 'VolumeUp' | 'VolumeDown';

const SEEKS: readonly ControlName[] = ['Seek', 'SeekRelative', 'Rewind', 'FastForward'];
const SETTINGS: readonly ControlName[] = ['Volume', 'Mute', 'Subtitles', 'AudioTrack', 'Repeat', 'Shuffle', 'Speed'];
const TAKES_VALUE: readonly ControlName[] = [...SEEKS, ...SETTINGS, 'Chapter', 'Message'];
/** These follow a value that speaks of chapters. */
const MOVES: readonly ControlName[] = [...SEEKS, 'NextTrack', 'PreviousTrack', 'NextChapter', 'PreviousChapter'];
/** Words that add nothing to a command, as in Stop "the film". Callers send 0 for "unused". */
const FILLER = /^(0|on|true|the|this|it|now|playback|music|track|song|episode|film|movie|video|show)$/i;

export function takesNo(command: string, argument: string, advice = ''): Failure {
  return new Failure('bad_argument', `${command} takes no ${argument}, so nothing was done. ${advice}`.trim(), {
    spoken: { reason: 'bad_value' },
  });
}

function addsNothing(command: ControlName, value: string): boolean {
  const own = command.toLowerCase().split(/(?=track|chapter|intro)/);
  const isOneStep = /^(Next|Previous)Track$/.test(command) && /^(1|one)$/i.test(value);
  return isOneStep || value.split(/\s+/).every((word) => FILLER.test(word) || own.includes(word.toLowerCase()));
}

function volumeStep(step: 'up' | 'down', value: string = step): Meaning {
  if (readStep(value) === step || value === '0') return { command: 'Volume', value: step };
  const sign = step === 'up' ? '+' : '-';
  const [, given = sign, amount] = /^(?:by )?([+-])?(\d.*)$/i.exec(value) ?? [];
  if (amount === undefined || given !== sign) throw badValue(`how much to turn it ${step} by, from 1 to 100`);
  return { command: 'Volume', value: sign + amount };
}

function spelledOut(command: SpokenControl, { value, timeMs }: Setting): Meaning {
  if (command === 'Skip') return meaningOfSkip(value, Boolean(timeMs));
  if (command === 'VolumeUp' || command === 'VolumeDown')
    return volumeStep(command === 'VolumeUp' ? 'up' : 'down', value);
  if (!MOVES.includes(command)) return { command, value };
  if (namesChapter(value)) {
    const isBackward = command === 'Rewind' || command.startsWith('Previous');
    const isForward = command === 'FastForward' || command.startsWith('Next');
    return { command: isBackward ? 'PreviousChapter' : isForward ? 'NextChapter' : 'Chapter', value };
  }
  return { command: SEEKS.includes(command) && /^to /i.test(value ?? '') ? 'Seek' : command, value };
}

/** The control that a command and its value mean together. Whatever it would have to ignore is refused. */
export function meaningOf(spoken: SpokenControl, setting: Setting): Meaning {
  const { command, value } = spelledOut(spoken, setting);
  if (setting.timeMs && !SEEKS.includes(command)) throw takesNo(command, 'time_milliseconds');
  if (TAKES_VALUE.includes(command) || (MOVES.includes(command) && namesChapter(value))) return { command, value };
  if (value === undefined || addsNothing(command, value)) return { command };
  throw takesNo(command, 'value', 'It acts once, and at once.');
}

/** A control acts on what is playing, so `item_ids` may name only that. */
export function requirePlaying(command: ControlName, itemIds: readonly string[], session?: Session): void {
  const item = session?.playback?.item;
  if (itemIds.every((id) => [item?.id, item?.seriesId, item?.seasonId, item?.albumId].includes(id))) return;
  const start = command === 'Shuffle' ? 'PlayShuffle' : 'PlayNow';
  throw takesNo(command, 'item_ids other than what is playing', `To start them, use ${start} or play_media.`);
}

import type { Session } from '../../emby/sessions.ts';
import { type Reading, saysOnly } from '../../language/reading.ts';
import { Failure } from '../../runtime/failure.ts';
import { sameName } from '../../search/scoring/names.ts';
import { namesChapter } from './chapters.ts';
import type { ControlName } from './controls.ts';
import { badValue, isOn, isTime, numberIn, type Setting, settingOf, volumeDirection } from './values.ts';

export type SpokenControl = ControlName | 'Skip' | 'VolumeUp' | 'VolumeDown';

const SEEKS: readonly ControlName[] = ['Seek', 'SeekRelative', 'Rewind', 'FastForward'];
const SETTINGS: readonly ControlName[] = ['Volume', 'Mute', 'Subtitles', 'AudioTrack', 'Repeat', 'Shuffle', 'Speed'];
const TAKES_VALUE: readonly ControlName[] = [...SEEKS, ...SETTINGS, 'Chapter', 'Message'];
/** These follow a value that speaks of chapters. */
const MOVES: readonly ControlName[] = [...SEEKS, 'NextTrack', 'PreviousTrack', 'NextChapter', 'PreviousChapter'];

export function takesNo(command: string, argument: string, advice = ''): Failure {
  return new Failure('bad_argument', `${command} takes no ${argument}, so nothing was done. ${advice}`.trim(), {
    spoken: { reason: 'bad_value' },
  });
}

/** What a value says when it only repeats its command. */
const OWN_ACT: Partial<Record<ControlName, Reading['act']>> = {
  NextTrack: 'next',
  PreviousTrack: 'previous',
  NextChapter: 'next',
  PreviousChapter: 'previous',
  SkipIntro: 'skipIntro',
};

/** As in Stop "the film". Callers send 0 for "unused". */
export function addsNothing(command: string, setting: Setting): boolean {
  const { said, value = '' } = setting;
  const own = OWN_ACT[command as ControlName];
  const isOneStep = command.endsWith('Track') && numberIn(said) === 1;
  const repeatsCommand = sameName(value, command) || (saysOnly(said, ['act', 'this']) && (said.act ?? own) === own);
  return isOneStep || repeatsCommand || isOn(setting) || numberIn(said) === 0;
}

function volumeStep(step: 'up' | 'down', { said }: Setting): Reading {
  const direction = volumeDirection(said) ?? ((said.act ?? 'volume') === 'volume' ? step : undefined);
  if (direction !== step || !saysOnly(said, ['act', 'level', 'this']))
    throw badValue(`how much to turn it ${step} by, from 1 to 100`);
  return { act: step === 'up' ? 'louder' : 'quieter', cost: 0, ...(said.level ? { level: said.level } : {}) };
}

/** "Skip" leaves it to `value` to say what is skipped, and which way. */
function skipped({ said, timeMs }: Setting): ControlName {
  if (said.act === 'skipIntro') return 'SkipIntro';
  if (namesChapter(said)) return 'Chapter';
  if (said.act === 'previous') return 'PreviousTrack';
  // Changing track loses the place, so only words that can mean nothing else do that.
  const isThisOne = saysOnly(said, said.this ? ['this', 'level'] : []);
  if (said.act === 'next' || (isThisOne && !timeMs)) return 'NextTrack';
  if (!isTime(said)) throw badValue('a time such as "back 10 seconds", a chapter such as "chapter 5", or "intro"');
  return said.act === 'seek' ? 'Seek' : said.act === 'back' ? 'Rewind' : 'SeekRelative';
}

function controlFor(command: ControlName, { said }: Setting): ControlName {
  if (MOVES.includes(command) && namesChapter(said)) {
    if (command === 'Rewind' || command.startsWith('Previous')) return 'PreviousChapter';
    return command === 'FastForward' || command.startsWith('Next') ? 'NextChapter' : 'Chapter';
  }
  return SEEKS.includes(command) && said.act === 'seek' ? 'Seek' : command;
}

/** The control that a command and its value mean together. Whatever it would have to ignore is refused. */
export function meaningOf(spoken: SpokenControl, given: Setting): { command: ControlName; setting: Setting } {
  const isStep = spoken === 'VolumeUp' || spoken === 'VolumeDown';
  const setting = isStep ? { ...given, said: volumeStep(spoken === 'VolumeUp' ? 'up' : 'down', given) } : given;
  const command = isStep ? 'Volume' : spoken === 'Skip' ? skipped(setting) : controlFor(spoken, setting);
  const advice = command === 'Stop' ? 'To stop later, use SleepTimer.' : 'It acts once, and at once.';
  if (setting.timeMs && !SEEKS.includes(command)) throw takesNo(command, 'time_milliseconds', advice);
  if (TAKES_VALUE.includes(command) || (MOVES.includes(command) && namesChapter(setting.said)))
    return { command, setting };
  if (addsNothing(command, setting)) return { command, setting: settingOf(undefined) };
  throw takesNo(command, 'value', advice);
}

/** A control acts on what is playing, so `item_ids` may name only that. */
export function requirePlaying(command: string, itemIds: readonly string[], session?: Session): void {
  const item = session?.playback?.item;
  if (itemIds.every((id) => [item?.id, item?.seriesId, item?.seasonId, item?.albumId].includes(id))) return;
  const start = command === 'Shuffle' ? 'PlayShuffle' : 'PlayNow';
  throw takesNo(command, 'item_ids other than what is playing', `To start them, use ${start} or play_media.`);
}

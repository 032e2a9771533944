import * as z from 'zod';
import { type COMMANDS, durationMs, type Reading, type Slots, saysOnly } from '../language/reading.ts';
import { readList } from '../language/values.ts';
import { countInWords, stopAfterIn } from '../playback/sleep-timer/stop-after.ts';
import { tolerate } from '../runtime/failure.ts';
import { SpokenAnswer } from '../tools/spoken-answer.ts';
import { readPlaying } from './now-playing.ts';
import { getSubtitles } from './subtitles.ts';
import { resultOf, type Turn, type TurnResult } from './turn.ts';

type SpokenCommand = (typeof COMMANDS)[number];

interface CommandRule {
  /** The slots that it can use. A reading that fills any other is not this command. */
  readonly takes?: readonly (keyof Slots)[];
  /** Whether it can use those slots as they are filled. */
  readonly fits?: (said: Reading) => boolean;
  /** The arguments of `control_media_player`. */
  args(said: Reading): Record<string, unknown>;
}

const ALWAYS = ['act', 'room', 'secondRoom', 'everywhere', 'onScreen', 'answer', 'discarded', 'this', 'again'] as const;
const TIME = ['hours', 'minutes', 'seconds'] as const;
/** Each is a command of its own, which the player must be seen to follow. */
const MAX_SKIPPED = 10;
const SPEED_STEP = 0.25;

const plain = (command: string): CommandRule => ({ args: () => ({ command }) });
const timed = (command: string): CommandRule => ({
  takes: TIME,
  args: (said) => ({ command, time_milliseconds: durationMs(said) ?? 0 }),
});
const valued = (command: string, ...takes: [keyof Slots, ...(keyof Slots)[]]): CommandRule => ({
  takes,
  args: (said) => ({ command, value: takes.map((slot) => said[slot]).find((value) => value !== undefined) }),
});
const chapters = (command: string): CommandRule => ({
  takes: ['count'],
  args: ({ count }) => ({ command, value: count === undefined ? undefined : `${count} chapters` }),
});

/** Acts at once, unless the sentence says when. */
const nowOrLater = (now: string, later: string): CommandRule => ({
  takes: [...TIME, 'durationIs', 'stopsAfterThis', 'count', 'unit'],
  // "Stop at 10:30" is no length of time.
  fits: (said) =>
    (durationMs(said) === undefined) === (said.durationIs === undefined) && (said.durationIs ?? 'timer') === 'timer',
  args(said) {
    const after = stopAfterIn(said);
    if (!after) return { command: now };
    return { command: later, ...('ms' in after ? { time_milliseconds: after.ms } : { value: countInWords(after) }) };
  },
});

const RULES: Partial<Record<SpokenCommand, CommandRule>> = {
  pause: plain('Pause'),
  unpause: plain('Unpause'),
  playPause: plain('PlayPause'),
  stop: nowOrLater('Stop', 'SleepTimer'),
  turnOff: nowOrLater('TurnOff', 'TurnOff'),
  cancelTimer: { args: () => ({ command: 'SleepTimer', value: 'off' }) },
  move: { takes: ['from'], args: () => ({ command: 'Move' }) },
  next: { ...plain('NextTrack'), takes: ['count'], fits: ({ count = 1 }) => count >= 1 && count <= MAX_SKIPPED },
  previous: plain('PreviousTrack'),
  restart: { ...timed('Seek'), takes: ['fromStart'] },
  seek: timed('Seek'),
  forward: timed('FastForward'),
  back: timed('Rewind'),
  chapter: valued('Chapter', 'chapter'),
  nextChapter: chapters('NextChapter'),
  previousChapter: chapters('PreviousChapter'),
  skipIntro: plain('SkipIntro'),
  channelUp: plain('ChannelUp'),
  channelDown: plain('ChannelDown'),
  volume: valued('Volume', 'level'),
  louder: valued('VolumeUp', 'level'),
  quieter: valued('VolumeDown', 'level'),
  mute: plain('Mute'),
  unmute: plain('Unmute'),
  toggleMute: plain('ToggleMute'),
  subtitles: {
    takes: ['language', 'subtitles'],
    args: ({ language, subtitles }) => ({
      command: 'Subtitles',
      value: subtitles === 'off' ? subtitles : (language ?? subtitles),
    }),
  },
  getSubtitles: { takes: ['language'], args: () => ({}) },
  audio: { takes: ['audio', 'subtitles', 'language'], args: ({ audio }) => ({ command: 'AudioTrack', value: audio }) },
  repeat: valued('Repeat', 'setting'),
  shuffle: valued('Shuffle', 'setting'),
  speed: valued('Speed', 'level'),
  faster: valued('Speed', 'level'),
  slower: valued('Speed', 'level'),
  message: valued('Message', 'message'),
  open: valued('Open', 'name'),
};

const controlled = z.looseObject({ status: z.string(), player: z.string(), volume: z.number().optional() });

const RESUMING = ['act', 'resume', 'medium', 'room', 'this', 'answer'] as const;

function ruleOf(said: Reading): CommandRule | undefined {
  const resumesInSeveral = said.act === 'play' && said.resume && (said.everywhere || said.secondRoom !== undefined);
  return resumesInSeveral ? { ...plain('Unpause'), takes: ['resume'] } : RULES[said.act as SpokenCommand];
}

export function isCommand(said: Reading): boolean {
  const rule = ruleOf(said);
  return rule !== undefined && saysOnly(said, [...ALWAYS, ...(rule.takes ?? [])]) && (rule.fits?.(said) ?? true);
}

/** "Continue in the bedroom", or "watch this" there, is a move if the bedroom is idle and another room is not. */
export async function impliedMove(readings: readonly Reading[], turn: Turn): Promise<Reading | undefined> {
  // After "do we have Heat", "watch it in the bedroom" is about Heat instead.
  const goesOn = (said: Reading): boolean | undefined =>
    said.act === 'unpause' || said.resume || (said.act === 'play' && said.this && turn.subjectId === undefined);
  const {
    here,
    room = here ? turn.area : undefined,
    medium,
  } = readings.find((said) => goesOn(said) && saysOnly(said, RESUMING)) ?? {};
  if (room === undefined) return undefined;
  const [there, elsewhere] = await Promise.all([
    readPlaying(turn, room, false).catch(tolerate('not_found', 'ambiguous')),
    readPlaying(turn, undefined, true),
  ]);
  const [first, another] = elsewhere.filter(
    ({ item }) => item && (medium === undefined || (medium === 'audio') === (item.type === 'Audio')),
  );
  if (there?.length !== 0 || !first) return undefined;
  return { act: 'move', room, from: another ? undefined : first.player, cost: 0 };
}

/** The rooms of a sentence, as a tool takes them. */
function roomsOf({ room, secondRoom, everywhere }: Reading, { language }: Turn): string | undefined {
  if (everywhere) return 'everywhere';
  return secondRoom === undefined ? room : readList(`${room}, ${secondRoom}`, language).join(', ');
}

/** The commands that a sentence comes to. Most are one. */
async function stepsOf(said: Reading, turn: Turn, chosen: string | undefined): Promise<[Reading, ...Reading[]]> {
  const { act, count = 1, subtitles } = said;
  if (act === 'next') return [said, ...Array.from({ length: count - 1 }, () => said)];
  if (act === 'audio' && subtitles) return [said, { ...said, act: 'subtitles' }];
  if (act !== 'faster' && act !== 'slower') return [said];
  const [{ speed = 1 } = {}] = await readPlaying(turn, chosen ?? said.room, true);
  return [{ ...said, level: speed + (act === 'faster' ? SPEED_STEP : -SPEED_STEP) }];
}

/** Sends a command to `chosen` or else to the players that the sentence, or the speaker's area, means. */
export async function sendCommand(said: Reading, turn: Turn, chosen?: string): Promise<TurnResult> {
  const [first, ...rest] = await stepsOf(said, turn, chosen);
  let result = await sendStep(first, turn, chosen);
  for (const step of rest) if (result.status === 'confirmed') result = await sendStep(step, turn, chosen);
  return result;
}

async function sendStep(said: Reading, turn: Turn, chosen?: string): Promise<TurnResult> {
  const rooms = roomsOf(said, turn);
  if (said.act === 'getSubtitles') return getSubtitles(said, turn, chosen ?? rooms);
  const where = said.act === 'move' ? { value: rooms, player: chosen ?? said.from } : { player: chosen ?? rooms };
  const reply = await turn.call('control_media_player', { ...ruleOf(said)?.args(said), ...where, area: turn.area });
  const { answer } = reply;
  if (answer instanceof SpokenAnswer)
    return { status: answer.status, outcome: answer.outcome, fields: JSON.parse(reply.text) };
  const fields = resultOf(reply, controlled);
  const { status, volume } = fields;
  if (turn.isPreview) return { status, fields, outcome: { kind: 'wouldControl' } };
  const isOff = said.setting === 'off' || said.subtitles === 'off';
  return {
    status,
    fields,
    outcome: {
      kind: 'controlled',
      command: said.act as SpokenCommand,
      player: fields.player,
      isConfirmed: status !== 'unconfirmed',
      volume,
      isOff,
    },
  };
}

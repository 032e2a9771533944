import * as z from 'zod';
import { type COMMANDS, durationMs, type Reading, type Slots, saysOnly } from '../language/reading.ts';
import { getSubtitles } from './subtitles.ts';
import { resultOf, type Turn, type TurnResult } from './turn.ts';

type SpokenCommand = (typeof COMMANDS)[number];

interface CommandRule {
  /** The slots that it can use. A reading that fills any other is not this command. */
  readonly takes?: readonly (keyof Slots)[];
  /** The arguments of `control_media_player`. */
  args(said: Reading): Record<string, unknown>;
}

const ALWAYS = ['act', 'room', 'onScreen', 'answer', 'discarded', 'this', 'again'] as const;
const TIME = ['hours', 'minutes', 'seconds'] as const;

const plain = (command: string): CommandRule => ({ args: () => ({ command }) });
const timed = (command: string): CommandRule => ({
  takes: TIME,
  args: (said) => ({ command, time_milliseconds: durationMs(said) ?? 0 }),
});
const valued = (command: string, ...takes: [keyof Slots, ...(keyof Slots)[]]): CommandRule => ({
  takes,
  args: (said) => ({ command, value: takes.map((slot) => said[slot]).find((value) => value !== undefined) }),
});

const RULES: Partial<Record<SpokenCommand, CommandRule>> = {
  pause: plain('Pause'),
  unpause: plain('Unpause'),
  stop: plain('Stop'),
  next: plain('NextTrack'),
  previous: plain('PreviousTrack'),
  restart: { ...timed('Seek'), takes: ['fromStart'] },
  seek: timed('Seek'),
  forward: timed('FastForward'),
  back: timed('Rewind'),
  chapter: valued('Chapter', 'chapter'),
  nextChapter: plain('NextChapter'),
  previousChapter: plain('PreviousChapter'),
  skipIntro: plain('SkipIntro'),
  channelUp: plain('ChannelUp'),
  channelDown: plain('ChannelDown'),
  volume: valued('Volume', 'level'),
  louder: valued('VolumeUp', 'level'),
  quieter: valued('VolumeDown', 'level'),
  mute: plain('Mute'),
  unmute: plain('Unmute'),
  subtitles: {
    takes: ['language', 'subtitles'],
    args: ({ language, subtitles }) => ({
      command: 'Subtitles',
      value: subtitles === 'off' ? subtitles : (language ?? subtitles),
    }),
  },
  getSubtitles: { takes: ['language'], args: () => ({}) },
  audio: valued('AudioTrack', 'language'),
  repeat: valued('Repeat', 'setting'),
  shuffle: valued('Shuffle', 'setting'),
  speed: valued('Speed', 'level'),
  message: valued('Message', 'message'),
  open: valued('Open', 'name'),
};

const controlled = z.looseObject({ status: z.string(), player: z.string(), volume: z.number().optional() });

const ruleOf = ({ act }: Reading): CommandRule | undefined => RULES[act as SpokenCommand];

export function isCommand(said: Reading): boolean {
  const rule = ruleOf(said);
  return rule !== undefined && saysOnly(said, [...ALWAYS, ...(rule.takes ?? [])]);
}

/** Sends a command to `player` or else to the player that the sentence, or the speaker's area, means. */
export async function sendCommand(said: Reading, turn: Turn, player = said.room): Promise<TurnResult> {
  if (said.act === 'getSubtitles') return getSubtitles(said, turn, player);
  const fields = resultOf(
    await turn.call('control_media_player', { ...ruleOf(said)?.args(said), player, area: turn.area }),
    controlled,
  );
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

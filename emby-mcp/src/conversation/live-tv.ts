import * as z from 'zod';
import { type Reading, type Slots, saysOnly } from '../language/reading.ts';
import { DAY_MS } from '../live-tv/local-time.ts';
import { Failure, isFailure, tolerate } from '../runtime/failure.ts';
import type { Reply } from '../tools/table.ts';
import { callTv, firstFound, liveTvResult, programRow, type TvArguments, whenIn } from './live-tv-calls.ts';
import { changeSchedule } from './live-tv-recording.ts';
import { readPlaying } from './now-playing.ts';
import type { Pending } from './pending.ts';
import { NOT_UNDERSTOOD, type Readings, resultOf, type Turn, type TurnResult } from './turn.ts';

const MAX_SPOKEN = 5;
const ALWAYS = ['act', 'answer', 'discarded', 'onScreen'] as const;
const WHEN = ['period', 'weekday', 'day', 'month', 'year', 'daysAgo', 'atHour', 'atMinute'] as const;
const PROGRAM = ['name', 'room', 'kind', 'channel', ...WHEN] as const;

interface LiveTvRule {
  readonly takes: readonly (keyof Slots)[];
  answer(readings: Readings, turn: Turn): Promise<TurnResult & { pending?: Pending }>;
}

const listing = z.looseObject({ now: z.string(), total_number_of_items: z.number(), items: z.array(programRow) });
const endings = z.object({ now: z.string(), items: z.array(z.object({ title: z.string(), end: z.string() })) });

async function whatIsPlaying(turn: Turn, room: string | undefined): Promise<TurnResult | undefined> {
  const playing = await readPlaying(turn, room, true).catch(tolerate('not_found'));
  const isAnswer = playing && (room !== undefined || playing.length > 0);
  return isAnswer ? { status: 'answered', outcome: { kind: 'nowPlaying', playing } } : undefined;
}

/** Five programmes from midnight are not what anyone asks a day's guide for. */
const eveningOf = (when: string | undefined): string | undefined =>
  when === undefined || /^(now|next|tonight|today)$|:/.test(when) ? when : `${when} evening`;

async function readGuide(readings: Readings, turn: Turn): Promise<TurnResult> {
  // The words "channel 4" may be a name, which the tool tries before a number.
  const byName = readings.toSorted((a, b) => Number(a.kind === 'channel') - Number(b.kind === 'channel'));
  const candidates = byName
    .filter((said) => said.name === undefined || said.room === undefined)
    .map((said) => ({ channel: said.channel?.toString() ?? said.name ?? said.room, when: eveningOf(whenIn(said)) }));
  if (candidates.length === 0) return NOT_UNDERSTOOD;
  const { args, reply } = await firstFound(candidates, (each) => callTv(turn, 'retrieve_tv_guide', each));
  const { now, items } = resultOf(reply, listing);
  const [channel, another] = new Set(items.map((item) => item.channel));
  const only = args.channel !== undefined && another === undefined ? channel : undefined;
  const isNow = (args.when ?? 'now') === 'now';
  const programs = items
    .slice(0, MAX_SPOKEN)
    .map((item) => ({ ...item, channel: only ? undefined : item.channel, start: isNow ? undefined : item.start }));
  const outcome = { kind: 'liveTv', what: 'guide', now, programs, channel: only } as const;
  return liveTvResult('answered', outcome, JSON.parse(reply.text));
}

/** "What's on" may also be about a room, and in a house with no live TV about what is playing. */
async function answerGuide(readings: Readings, turn: Turn): Promise<TurnResult> {
  const [{ room, name, channel }] = readings;
  const isAboutNow = channel === undefined && readings.every((said) => (whenIn(said) ?? 'now') === 'now');
  const inRoom = isAboutNow && room !== undefined ? await whatIsPlaying(turn, room) : undefined;
  if (inRoom) return inRoom;
  return readGuide(readings, turn).catch(async (error: unknown) => {
    const mayBePlayer = isFailure(error, 'not_found', 'forbidden') && isAboutNow && room === undefined;
    const playing = mayBePlayer ? await whatIsPlaying(turn, name) : undefined;
    if (playing) return playing;
    throw error;
  });
}

async function answerWhenIsOn(readings: Readings, turn: Turn): Promise<TurnResult> {
  const search = async (args: TvArguments): Promise<Reply> => {
    const reply = await callTv(turn, 'retrieve_tv_guide', args);
    const spoken = { reason: 'not_in_guide', title: args.title } as const;
    const isEmpty = !reply.failure && resultOf(reply, listing).items.length === 0;
    return isEmpty ? { ...reply, failure: new Failure('not_found', 'The guide does not have it.', { spoken }) } : reply;
  };
  const candidates = readings.map((said) => ({
    title: said.name,
    channel: said.channel?.toString() ?? said.room,
    when: whenIn(said),
  }));
  const { reply } = await firstFound(candidates, search);
  const { now, items } = resultOf(reply, listing);
  const [program = { title: '' }] = items;
  return liveTvResult('answered', { kind: 'liveTv', what: 'whenIsOn', now, program }, JSON.parse(reply.text));
}

/** A channel has no end, so the time left is that of the programme. */
export async function timeLeftOnChannel(channel: string, turn: Turn): Promise<TurnResult> {
  const reply = await callTv(turn, 'retrieve_tv_guide', { channel });
  const { now, items } = resultOf(reply, endings);
  const [program] = items;
  if (!program) return liveTvResult('answered', { kind: 'liveTv', what: 'guide', now, programs: [] });
  const onClock = (time: string): number => Date.parse(`1970-01-01T${time}Z`);
  const remainingMs = (onClock(program.end) - onClock(now.slice(11, 16)) + DAY_MS) % DAY_MS;
  return {
    status: 'answered',
    outcome: { kind: 'timeLeft', item: { type: 'Program', title: program.title }, remainingMs },
  };
}

function listOf(view: 'recorded' | 'scheduled'): LiveTvRule {
  return {
    takes: ['period'],
    async answer(_, turn) {
      const reply = await callTv(turn, 'retrieve_recording_list', { view });
      const { now, items, total_number_of_items: total } = resultOf(reply, listing);
      const spoken = items.slice(0, MAX_SPOKEN);
      const titles = [...new Set(spoken.map(({ title }) => title))].map((title) => ({ title }));
      const list =
        view === 'recorded'
          ? ({ what: 'recordings', programs: titles } as const)
          : ({ what: 'timers', programs: spoken } as const);
      return liveTvResult(
        'answered',
        { kind: 'liveTv', now, more: total - spoken.length, ...list },
        JSON.parse(reply.text),
      );
    },
  };
}

const RULES: Partial<Record<NonNullable<Reading['act']>, LiveTvRule>> = {
  guide: { takes: PROGRAM, answer: answerGuide },
  whenIsOn: { takes: PROGRAM, answer: answerWhenIsOn },
  recordings: listOf('recorded'),
  scheduled: listOf('scheduled'),
  record: { takes: [...PROGRAM, 'this'], answer: changeSchedule },
  cancelRecording: { takes: [...PROGRAM, 'this'], answer: changeSchedule },
};

/** Answers a sentence about the guide or recordings. `undefined` for any other. */
export function answerLiveTv(readings: readonly Reading[], turn: Turn): ReturnType<LiveTvRule['answer']> | undefined {
  // "What's" is also how "watch" is misheard, which must not turn a question into a request to play.
  const question = readings.find((said) => said.act === 'guide' || said.act === 'chat');
  const act = readings[0]?.act === 'play' && question?.act === 'guide' ? question.act : readings[0]?.act;
  const rule = act && RULES[act];
  if (!rule) return undefined;
  const [first, ...rest] = readings.filter((said) => said.act === act && saysOnly(said, [...ALWAYS, ...rule.takes]));
  return first && rule.answer([first, ...rest], turn);
}

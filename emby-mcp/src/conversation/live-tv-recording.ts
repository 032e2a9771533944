import * as z from 'zod';
import { type Reading, saysOnly } from '../language/reading.ts';
import { Failure } from '../runtime/failure.ts';
import type { Reply } from '../tools/table.ts';
import { pickPlayer } from './choices.ts';
import { callTv, firstFound, liveTvResult, programRow, type TvArguments, whenIn } from './live-tv-calls.ts';
import { readPlaying } from './now-playing.ts';
import type { Pending } from './pending.ts';
import { NOT_UNDERSTOOD, resultOf, type Turn, type TurnResult } from './turn.ts';

const MAX_SPOKEN_CHOICES = 3;
const DECLINED: TurnResult = { status: 'cancelled', outcome: { kind: 'cancelled' } };

type Asking = TurnResult & { pending?: Pending };

const ids = z.object({ program_id: z.string().optional(), timer_id: z.string().optional() });
const ambiguity = z.object({ now: z.string(), choices: z.array(z.looseObject({})) });
const change = z.looseObject({
  status: z.enum(['scheduled', 'already_scheduled', 'conflict', 'cancelled', 'needs_confirmation']),
  now: z.string(),
  timer_id: z.string(),
  confirm_token: z.string().optional(),
  conflicts_with: z.array(z.object({ title: z.string() })).optional(),
});

/** Asks a question whose every choice is a call of the tool. A lone choice takes a "yes". */
function ask(asked: TurnResult, tool: string, choices: readonly { player: string; args: object }[]): Asking {
  const agrees = (said: Reading): boolean =>
    said.answer === 'yes' &&
    (said.act === 'stop' || said.act === 'cancelRecording' || said.act === 'record') &&
    saysOnly(said, ['answer', 'act', 'this']);
  const pending: Pending = {
    kind: 'own',
    asked,
    async answer(readings, turn) {
      const [only, another] = choices;
      const picked = only && !another && readings.some(agrees) ? { choice: only } : pickPlayer(choices, readings);
      if (picked === 'declined') return DECLINED;
      if (picked === 'undecided') return { ...asked, pending };
      return picked && report(tool, picked.choice.args, await callTv(turn, tool, picked.choice.args), turn);
    },
  };
  return { ...asked, pending };
}

function report(tool: string, { series }: TvArguments, reply: Reply, { isPreview }: Turn): Asking {
  if (isPreview && !reply.failure) return liveTvResult('preview', { kind: 'liveTv', what: 'wouldChange', now: '' });
  if (reply.failure?.code === 'ambiguous') {
    const { now, choices } = ambiguity.parse(reply.failure.details);
    const rows = choices.slice(0, MAX_SPOKEN_CHOICES);
    const programs = rows.map((row) => programRow.parse(row));
    return ask(
      liveTvResult('choose', { kind: 'liveTv', what: 'which', now, programs }, { choices: rows }),
      tool,
      rows.map((row, at) => ({
        player: `${programs[at]?.title} ${programs[at]?.channel ?? ''}`,
        args: { ...ids.parse(row), series },
      })),
    );
  }
  const { confirm_token: token, ...fields } = resultOf(reply, change);
  const { status, now, timer_id: timerId, conflicts_with: rivals = [] } = fields;
  const program = resultOf(reply, programRow);
  if (status === 'needs_confirmation')
    return ask(liveTvResult('choose', { kind: 'liveTv', what: 'confirm', now, program }), tool, [
      { player: program.title, args: { timer_id: timerId, confirm_token: token } },
    ]);
  const outcome = { kind: 'liveTv', what: status, now, program, rivals: rivals.map(({ title }) => title) } as const;
  return liveTvResult('confirmed', outcome, { ...fields, schedule_status: status });
}

/** A channel that is named beside a title is read as a room. */
function argumentsIn(said: Reading): TvArguments {
  const { name: title, room, channel, kind, order } = said;
  const series = kind === 'series' || order === 'all' || undefined;
  const isChannel = kind === 'channel' && channel === undefined && room === undefined;
  const named = isChannel ? { channel: title } : { title, channel: channel?.toString() ?? room };
  return { ...named, when: whenIn(said), series };
}

/** "Record this" is about the channel that is on. */
async function channelOn(said: Reading, turn: Turn): Promise<string> {
  const [on] = await readPlaying(turn, said.room, true);
  if (on?.item?.type === 'TvChannel') return on.item.title;
  throw new Failure('not_found', 'No channel is on.', {
    spoken: on ? { reason: 'no_channel_on', player: on.player } : { reason: 'nothing_playing', player: undefined },
  });
}

/** Sets or cancels a recording. `readings` are the ways in which the sentence asks for that, likeliest first. */
export async function changeSchedule(readings: readonly [Reading, ...Reading[]], turn: Turn): Promise<Asking> {
  const [likeliest] = readings;
  const isRecord = likeliest.act === 'record';
  const isUnnamed = (likeliest.name ?? likeliest.channel) === undefined;
  if (isRecord && isUnnamed && !likeliest.this) return NOT_UNDERSTOOD;
  const tool = isRecord ? 'schedule_recording' : 'cancel_recording';
  const candidates = isUnnamed
    ? [{ ...argumentsIn(likeliest), ...(isRecord && { channel: await channelOn(likeliest, turn) }) }]
    : readings.filter((said) => (said.name ?? said.channel) !== undefined).map(argumentsIn);
  // "Record BBC One" names no programme.
  const asChannels = candidates.flatMap(({ title, channel, ...rest }) =>
    title && !channel ? [{ channel: title, ...rest }] : [],
  );
  const { args, reply } = await firstFound([...candidates, ...asChannels], (each) => callTv(turn, tool, each));
  return report(tool, args, reply, turn);
}

import * as z from 'zod';
import type { LiveTvOutcome, SpokenProgram } from '../language/live-tv-outcomes.ts';
import type { Reading } from '../language/reading.ts';
import { dayIn } from '../live-tv/periods.ts';
import { type Failure, isFailure } from '../runtime/failure.ts';
import type { Reply } from '../tools/table.ts';
import type { Turn, TurnResult } from './turn.ts';

const MAX_ATTEMPTS = 6;

/** The arguments that the live TV tools share. */
export interface TvArguments {
  readonly title?: string;
  readonly channel?: string;
  readonly when?: string;
  readonly series?: boolean;
}

export const programRow = z
  .looseObject({
    title: z.string(),
    series_name: z.string().optional(),
    channel: z.string().optional(),
    start: z.string().optional(),
    series: z.boolean().optional(),
  })
  .transform(
    (row): SpokenProgram => ({
      title: row.series_name ?? row.title,
      channel: row.channel,
      start: row.start,
      isSeries: row.series,
    }),
  );

export const liveTvResult = (status: string, outcome: LiveTvOutcome, fields?: object): TurnResult => ({
  status,
  outcome,
  fields,
});

export const callTv = (turn: Turn, tool: string, args: object): Promise<Reply> =>
  turn.call(tool, { ...args }, { language: turn.language });

/** The `when` that a reading says. */
export const whenIn = (said: Reading): string | undefined => said.period ?? dayIn(said);

/**
 * Calls a tool with each way of reading the sentence, until one finds something. Those that say when come first, and
 * rule out the same words without it, since "tonight" can also be read as a filler.
 */
export async function firstFound(
  candidates: readonly TvArguments[],
  call: (args: TvArguments) => Promise<Reply>,
): Promise<{ args: TvArguments; reply: Reply }> {
  const timed = candidates.filter(({ when }) => when !== undefined);
  const untimed = candidates.filter(
    ({ title, channel, when }) => !when && !timed.some((other) => other.title === title && other.channel === channel),
  );
  const distinct = new Map([...timed, ...untimed].map((args) => [JSON.stringify(args), args]));
  const failures: Failure[] = [];
  for (const args of [...distinct.values()].slice(0, MAX_ATTEMPTS)) {
    const reply = await call(args);
    if (!isFailure(reply.failure, 'not_found')) return { args, reply };
    failures.push(reply.failure);
  }
  // In "Escape to the Country", the Country was never meant as a channel.
  throw failures.find(({ spoken }) => spoken?.reason !== 'no_such_channel') ?? failures[0];
}

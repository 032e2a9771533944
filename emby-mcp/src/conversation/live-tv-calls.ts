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

/** The `when` that a reading says. "At nine" is in the evening. */
export function whenIn(said: Reading): string | undefined {
  const { period, atHour, atMinute = atHour === undefined ? undefined : atHour * 60 } = said;
  if (atMinute === undefined) return period ?? dayIn(said);
  const hour = Math.floor(atMinute / 60);
  const time = `${hour > 0 && hour < 12 ? hour + 12 : hour === 24 ? 0 : hour}:${String(atMinute % 60).padStart(2, '0')}`;
  return `${period === 'tomorrow' ? period : (dayIn(said) ?? '')} ${time}`.trim();
}

/**
 * Calls a tool with each way of reading the sentence, until one finds something. Those that say most about when come
 * first, and rule out the same words with less, since "tonight" can also be read as a filler.
 */
export async function firstFound(
  candidates: readonly TvArguments[],
  call: (args: TvArguments) => Promise<Reply>,
): Promise<{ args: TvArguments; reply: Reply }> {
  const exactness = ({ when }: TvArguments): number => (when === undefined ? 0 : when.includes(':') ? when.length : 1);
  const distinct = new Map<string, TvArguments>();
  for (const args of candidates.toSorted((a, b) => exactness(b) - exactness(a))) {
    const words = JSON.stringify([args.title, args.channel]);
    if (!distinct.has(words)) distinct.set(words, args);
  }
  const failures: Failure[] = [];
  for (const args of [...distinct.values()].slice(0, MAX_ATTEMPTS)) {
    const reply = await call(args);
    if (!isFailure(reply.failure, 'not_found')) return { args, reply };
    failures.push(reply.failure);
  }
  // In "Escape to the Country", the Country was never meant as a channel.
  throw failures.find(({ spoken }) => spoken?.reason !== 'no_such_channel') ?? failures[0];
}

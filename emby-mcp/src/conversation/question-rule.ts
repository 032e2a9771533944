import * as z from 'zod';
import type { Outcome } from '../language/outcomes.ts';
import { type Reading, type Slots, saysOnly } from '../language/reading.ts';
import { Failure } from '../runtime/failure.ts';
import { callHere, itemRow, type Readings, resultOf, type Turn, type TurnResult } from './turn.ts';

export interface QuestionRule {
  readonly takes?: readonly (keyof Slots)[];
  answer(readings: Readings, turn: Turn): Promise<TurnResult>;
}

/** The slots that any question may fill. */
export const ALWAYS = ['act', 'room', 'answer', 'discarded', 'this', 'kind'] as const;

const found = z.looseObject({
  items: z.array(itemRow),
  total_number_of_items: z.number(),
  confident: z.boolean().optional(),
});

export const answered = (outcome: Outcome, subjectId?: string): TurnResult => ({
  status: 'answered',
  outcome,
  subjectId,
});
export const nothingPlaying = (): Failure =>
  new Failure('not_found', 'Nothing is playing.', { spoken: { reason: 'nothing_playing', player: undefined } });

/** The reading that leaves the most of a title in its name, since a question is most often about one. */
export function fullest(readings: Readings): Reading {
  const [likeliest] = readings;
  const isPointing = likeliest.name === undefined && saysOnly(likeliest, ALWAYS);
  return isPointing
    ? likeliest
    : (readings.find((said) => said.name !== undefined && saysOnly(said, ['act', 'name', 'answer', 'discarded'])) ??
        likeliest);
}

/** Searches the library as the user on the room's player. */
export async function searchHere(
  turn: Turn,
  args: Record<string, unknown>,
  room: string | undefined,
): Promise<z.output<typeof found>> {
  return resultOf(await callHere(turn, 'search_for_item', args, room), found);
}

import * as z from 'zod';
import type { Outcome, SpokenItem } from '../language/outcomes.ts';
import { type Reading, type Slots, saysOnly } from '../language/reading.ts';
import { withoutUndefined } from '../playback/resolve/intent.ts';
import { Failure } from '../runtime/failure.ts';
import { SpokenAnswer } from '../tools/spoken-answer.ts';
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

/** What a request to play this would start or offer, with `itemId` as what "it" means. Nothing is started. */
export async function wouldPlay(said: Reading, turn: Turn, itemId?: string): Promise<(SpokenItem & { id: string })[]> {
  const intent = { said: withoutUndefined({ ...said, act: 'play' }), given: {} };
  const args = { title: turn.text, area: turn.area, language: turn.language.code };
  const reply = await turn.preview('play_media', args, { itemId, answered: { intent } });
  const { item } = resultOf(reply, z.looseObject({ item: itemRow.optional() }));
  const decision = reply.answer instanceof SpokenAnswer ? reply.answer.decision : undefined;
  return item ? [item] : decision?.status === 'which_title' && !decision.isNear ? [...decision.choices] : [];
}

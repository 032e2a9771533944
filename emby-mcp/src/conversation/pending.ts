import * as z from 'zod';
import type { Item } from '../emby/item.ts';
import type { Reading } from '../language/reading.ts';
import type { Dialogue } from '../playback/resolve/decision.ts';
import type { PlayIntent } from '../playback/resolve/intent.ts';
import { SpokenAnswer } from '../tools/spoken-answer.ts';
import { pickPlayer, pickTitle } from './choices.ts';
import { sendCommand } from './commands.ts';
import { NOT_UNDERSTOOD, type Turn, type TurnResult } from './turn.ts';

const playerChoices = z.object({
  choices: z.array(z.object({ player: z.string(), session_id: z.string().optional() })),
});

type PlayerChoice = z.output<typeof playerChoices>['choices'][number];

/** A question that waits for its answer. `asked` is how it was put, in case it must be put again. */
export type Pending = { readonly asked: TurnResult } & (
  | { readonly kind: 'title'; readonly choices: readonly Item[]; readonly intent: PlayIntent }
  | { readonly kind: 'playOn'; readonly choices: readonly PlayerChoice[]; readonly answered: Dialogue['answered'] }
  | { readonly kind: 'commandOn'; readonly choices: readonly PlayerChoice[]; readonly command: Reading }
  /** It reads the answer itself. */
  | {
      readonly kind: 'own';
      answer(readings: readonly Reading[], turn: Turn): Promise<(TurnResult & { pending?: Pending }) | undefined>;
    }
);

/** Has `play_media` work out the sentence or, with `answered`, go on with the request that a question was about. */
export async function requestPlay(turn: Turn, answered?: Dialogue['answered'], player?: string): Promise<TurnResult> {
  const { text: title, area, language } = turn;
  const { answer, failure, text } = await turn.call(
    'play_media',
    { title, area, player, language: language.code },
    { answered },
  );
  if (failure) throw failure;
  if (!(answer instanceof SpokenAnswer)) return NOT_UNDERSTOOD;
  return { status: answer.status, outcome: answer.outcome, decision: answer.decision, fields: JSON.parse(text) };
}

/** The question that a result of `requestPlay` asks, if it asks one. */
export function pendingIn(asked: TurnResult): Pending | undefined {
  const { decision, fields } = asked;
  if (decision?.status === 'which_title')
    return { kind: 'title', asked, choices: decision.choices, intent: decision.intent };
  if (decision?.status !== 'which_player') return undefined;
  const { intent, selection } = decision;
  return { kind: 'playOn', asked, choices: playerChoices.parse(fields).choices, answered: { intent, selection } };
}

export function askWhichPlayer(command: Reading, players: readonly string[]): TurnResult & { pending: Pending } {
  const choices = players.map((player) => ({ player }));
  const asked: TurnResult = {
    status: 'choose',
    outcome: { kind: 'whichPlayer', players, takesAnswer: true },
    fields: { choices },
  };
  return { ...asked, pending: { kind: 'commandOn', asked, choices, command } };
}

const withoutRoom = ({ said: { room: _, ...said }, given }: PlayIntent): PlayIntent => ({ said, given });

/** Goes on with the waiting request. `undefined` if the sentence is no answer, but a request of its own. */
export async function answerPending(
  pending: Pending,
  readings: readonly Reading[],
  turn: Turn,
): Promise<(TurnResult & { pending?: Pending }) | undefined> {
  if (pending.kind === 'own') return pending.answer(readings, turn);
  const picked =
    pending.kind === 'title' ? pickTitle(pending.choices, readings) : pickPlayer(pending.choices, readings);
  if (picked === undefined) return undefined;
  if (picked === 'declined') return { status: 'cancelled', outcome: { kind: 'cancelled' } };
  if (picked === 'undecided') return { ...pending.asked, pending };
  const { choice, room } = picked;
  if (pending.kind === 'title' && 'id' in choice)
    return requestPlay(
      turn,
      { intent: room === undefined ? pending.intent : withoutRoom(pending.intent), itemId: choice.id },
      room,
    );
  if (pending.kind === 'title' || 'id' in choice) return undefined;
  const player = choice.session_id ?? choice.player;
  if (pending.kind === 'commandOn') return sendCommand(pending.command, turn, player);
  return requestPlay(
    turn,
    pending.answered && { ...pending.answered, intent: withoutRoom(pending.answered.intent) },
    player,
  );
}

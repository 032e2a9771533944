import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import type { Accounts } from '../access/sign-ins.ts';
import type { Conversations, HeardSentence } from '../conversation/conversation.ts';
import { itemRow } from '../conversation/turn.ts';
import type { Deadline } from '../runtime/deadline.ts';

const KEPT_EXCHANGES = 4;
const MAX_SHOWN_ITEMS = 5;

const shownFields = z.object({
  item: itemRow.optional().catch(undefined),
  choices: z.array(itemRow).catch([]),
  items: z.array(itemRow).catch([]),
  message: z.string().optional().catch(undefined),
});

export type TrialItem = z.output<typeof itemRow>;

export interface TrialExchange {
  readonly heard: HeardSentence;
  readonly status: string;
  readonly speech: string;
  /** The cause of a refusal and its remedy, which are not said aloud. */
  readonly message?: string;
  /** What would be played, or else the titles that were offered. */
  readonly items: readonly TrialItem[];
}

/** One person's conversation on the set-up page. It is answered as a spoken one would be, and starts nothing. */
export class Trial {
  /** Oldest first. */
  exchanges: readonly TrialExchange[] = [];
  /** Keeps its questions apart from those of every real speaker. */
  private readonly owner = randomUUID();

  async say(
    heard: HeardSentence,
    { conversations, accounts }: { conversations: Conversations; accounts: Accounts },
    deadline: Deadline,
  ): Promise<void> {
    const callContext = { principal: accounts.stored(), isPreview: true };
    const reply = await conversations.hear(heard, this.owner, callContext, deadline);
    const { item, choices, items, message } = shownFields.parse(reply);
    const { status, speech } = reply;
    const shown = item ? [item] : [...choices, ...items].slice(0, MAX_SHOWN_ITEMS);
    this.exchanges = [...this.exchanges, { heard, status, speech, message, items: shown }].slice(-KEPT_EXCHANGES);
  }
}

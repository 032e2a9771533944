import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import * as z from 'zod';
import type { Automations } from '../home-assistant/automations.ts';
import { Deadline } from '../runtime/deadline.ts';
import type { Logger } from '../runtime/log.ts';
import { poll } from '../runtime/polling.ts';

export const CLAIM_EVENT = 'emby_mcp_claim';

/** For the installation that answered last, so that the answer to its question reaches it too. */
const HEAD_START_MS = 500;
const ECHO_LIMIT_MS = 1000;
const CHECK_EVERY_MS = 5;

const claimEvent = z.object({ id: z.string(), by: z.string() });

/**
 * Every installation with voice on hears each sentence. So each claims it with an event, and since Core passes events
 * on in one order, all agree on whose claim came first.
 */
export class Claims {
  private readonly self = randomUUID();
  private readonly winners = new LRUCache<string, string>({ max: 100 });
  private lostLast = false;

  constructor(private readonly log: Logger) {}

  /** Takes the data of a `CLAIM_EVENT`. */
  note(data: unknown): void {
    const claim = claimEvent.safeParse(data).data;
    if (claim && !this.winners.has(claim.id)) this.winners.set(claim.id, claim.by);
  }

  /** Whether this installation is the one to obey a request. It is, if no claim comes back. */
  async wins(id: string, automations: Automations, signal: AbortSignal): Promise<boolean> {
    const winnerWithin = (ms: number): Promise<string | undefined> =>
      Deadline.run(ms, (limit) => poll(limit, CHECK_EVERY_MS, () => this.winners.get(id)), signal);
    if (!(await winnerWithin(this.lostLast ? HEAD_START_MS : 0)))
      await automations.fire(CLAIM_EVENT, { id, by: this.self }, signal);
    const hasLost = ((await winnerWithin(ECHO_LIMIT_MS)) ?? this.self) !== this.self;
    if (hasLost && !this.lostLast)
      this.log.warn('Another Emby MCP is answering Assist. Turn voice off in the one that should not');
    this.lostLast = hasLost;
    return !hasLost;
  }
}

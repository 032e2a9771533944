import { createHash, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { text } from './parameters.ts';

const TOKEN_TTL_MS = 120_000;
const MAX_TOKENS = 1000;

/** A tool that can answer with a `Plan` declares this as `confirm_token`. */
export const confirmToken = text();

/** Something destructive that a tool is ready to do. It is carried out only when the same facts are confirmed. */
export class Plan {
  constructor(
    /** One sentence for the user to agree to. */
    readonly summary: string,
    /** Everything that the agreement rests on, such as the ids affected. It is compared, never shown. */
    readonly facts: unknown,
    readonly carryOut: () => Promise<object>,
    /** Fields that say what the summary does, for a conversation to put in its own words. */
    readonly about: object = {},
  ) {}
}

export class Confirmations {
  private readonly issued = new LRUCache<string, { asker: string; plan: string }>({
    max: MAX_TOKENS,
    ttl: TOKEN_TTL_MS,
  });

  /** Carries the plan out if `token` was issued to this asker for it; otherwise describes it, with a new token. */
  settle(plan: Plan, asker: string, token: unknown): Promise<object> | object {
    const digest = createHash('sha256')
      .update(JSON.stringify([plan.summary, plan.facts]))
      .digest('base64');
    const agreed = typeof token === 'string' ? this.issued.get(token) : undefined;
    if (agreed?.asker === asker) {
      this.issued.delete(String(token));
      if (agreed.plan === digest) return plan.carryOut();
    }
    const fresh = randomBytes(9).toString('base64url');
    this.issued.set(fresh, { asker, plan: digest });
    const why = token === undefined ? '' : 'That token was used, expired or for something that has changed. ';
    return {
      status: 'needs_confirmation',
      plan: plan.summary,
      ...plan.about,
      confirm_token: fresh,
      message: `${why}Nothing was done. Ask the user, then call again with confirm_token within two minutes.`,
    };
  }
}

import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { HomeAssistant } from '../../home-assistant/client.ts';
import { tolerate } from '../../runtime/failure.ts';
import type { Finding } from '../../setup/check.ts';
import type { TypedAccount } from '../../setup/emby-sign-in.ts';
import type { OptionsEdit } from '../../setup/saving.ts';
import { Trial } from '../../setup/trial.ts';

const ADMINISTRATOR_CHECK_MS = 3000;
const MAX_VISITS = 50;
const VISIT_IDLE_MS = 30 * 60_000;

export type SectionId = 'emby' | 'tvs' | 'voice' | 'try';

/** A change of the options, and what to say once it is saved. */
export interface OptionsChange {
  readonly edit: OptionsEdit;
  readonly done: string;
}

/** What the page remembers of one administrator, from a form to the page that follows it. */
export interface Visit {
  /** Goes in every form, so that no other site can send one in this user's name. */
  readonly token: string;
  readonly trial: Trial;
  /** Shown once, with what was typed in a sign-in that failed. */
  notice?: { readonly section: SectionId; readonly finding: Finding; readonly secrets?: readonly string[] };
  typed?: Omit<TypedAccount, 'password'>;
  /** Waits for leave to write the notice's `secrets` as plain text. It may hold a password, so it is not in the form. */
  held?: { readonly section: SectionId; readonly change: OptionsChange };
}

export class Visits {
  private readonly key = randomBytes(32);
  private readonly visits = new LRUCache<string, Visit>({
    max: MAX_VISITS,
    ttl: VISIT_IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  /**
   * Undefined for anyone but an administrator. Any Home Assistant user can reach ingress: the Supervisor says which one
   * it is, and Core says what they are.
   */
  async of({ headers }: FastifyRequest, home: HomeAssistant | undefined): Promise<Visit | undefined> {
    const userId = headers['x-remote-user-id'];
    if (!home || typeof userId !== 'string') return undefined;
    const ids = await home.administratorIds(AbortSignal.timeout(ADMINISTRATOR_CHECK_MS)).catch(tolerate());
    if (!ids?.includes(userId)) return undefined;
    const visit = this.visits.get(userId) ?? {
      token: createHmac('sha256', this.key).update(userId).digest('base64url'),
      trial: new Trial(),
    };
    this.visits.set(userId, visit);
    return visit;
  }
}

export function holdsToken(form: URLSearchParams, { token }: Visit): boolean {
  const [given, wanted] = [Buffer.from(form.get('token') ?? ''), Buffer.from(token)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}

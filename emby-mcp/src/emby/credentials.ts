import { createHash } from 'node:crypto';
import * as z from 'zod';
import { Deadline } from '../runtime/deadline.ts';
import { Failure, isFailure } from '../runtime/failure.ts';
import { backoffMs } from '../runtime/polling.ts';
import { PRODUCT_NAME, PRODUCT_VERSION } from '../runtime/product.ts';
import { loginRefused } from './failures.ts';
import { routes } from './routes.ts';
import type { EmbyTransport } from './transport.ts';
import { readAs } from './wire.ts';

const LOGIN_TIMEOUT_MS = 7000;
/** Emby locks an account after repeated failures, so a refused password waits ever longer before it is offered again. */
const REFUSAL_BACKOFF = { firstMs: 30_000, longestMs: 30 * 60_000, factor: 4 };

export interface Credential {
  /** Ours for a login that we made; absent for another app's token, whose session we must not disturb. */
  readonly deviceId?: string;
  /** Whom the latest login was for. The same name has another id once Emby is reinstalled. */
  readonly userId?: string;
  token(deadline: Deadline): Promise<string>;
  /** Hears that Emby refused a token, and says whether asking again could give a better one. */
  discard(token: string): boolean;
}

export function fixedToken(token: string, deviceId?: string): Credential {
  return { deviceId, token: () => Promise.resolve(token), discard: () => false };
}

/** Each new device id leaves a row in Emby for good, and two users on one id share a session: hence one for each user. */
export function deviceIdFor(username: string): string {
  return `${PRODUCT_NAME}-${createHash('sha256').update(username.toLowerCase()).digest('hex').slice(0, 16)}`;
}

export function identityHeader(deviceId: string | undefined): Record<string, string> {
  if (deviceId === undefined) return {};
  return {
    'x-emby-authorization': `Emby Client="${PRODUCT_NAME}", Device="${PRODUCT_NAME}", DeviceId="${deviceId}", Version="${PRODUCT_VERSION}"`,
  };
}

export interface Login {
  readonly token: string;
  readonly userId: string;
}

export const loginReader: z.ZodType<Login> = z
  .object({ AccessToken: z.string(), User: z.object({ Id: z.string() }) })
  .transform((login) => ({ token: login.AccessToken, userId: login.User.Id }));

/** Logs in when first needed and again after a revocation, one login at a time. It never logs out: the token is shared. */
export class PasswordLogin implements Credential {
  readonly deviceId: string;
  userId?: string;
  private current?: Login;
  private pending?: Promise<Login>;
  private refusal?: { readonly failure: Failure; readonly repeats: number; readonly until: number };

  constructor(
    private readonly transport: EmbyTransport,
    private readonly username: string,
    private readonly password: string,
  ) {
    this.deviceId = deviceIdFor(username);
  }

  async token(deadline: Deadline): Promise<string> {
    return (await this.login(deadline)).token;
  }

  discard(token: string): boolean {
    if (this.current?.token === token) this.current = undefined;
    return true;
  }

  async login(deadline: Deadline): Promise<Login> {
    if (this.current) return this.current;
    if (this.refusal && Date.now() < this.refusal.until) throw this.refusal.failure;
    // Its own deadline, so that the first caller giving up does not fail the others.
    this.pending ??= Deadline.run(LOGIN_TIMEOUT_MS, (own) => this.authenticate(own)).finally(() => {
      this.pending = undefined;
    });
    return deadline.race(this.pending);
  }

  private async authenticate(deadline: Deadline): Promise<Login> {
    const request = {
      method: routes.logIn.method,
      target: routes.logIn.path,
      headers: identityHeader(this.deviceId),
      body: { Username: this.username, Pw: this.password },
    };
    try {
      this.current = readAs(loginReader, await this.transport.json(request, deadline));
      this.userId = this.current.userId;
      this.refusal = undefined;
      return this.current;
    } catch (error) {
      if (isFailure(error, 'not_found')) throw new Failure('emby_failed', 'No Emby API answers at emby_server_url.');
      if (!isFailure(error, 'unauthorized', 'forbidden')) throw error;
      const failure = loginRefused(error, this.password);
      // A closed access schedule is no wrong guess, and will open by itself.
      const repeats = this.refusal && error.code === 'unauthorized' ? this.refusal.repeats + 1 : 0;
      this.refusal = { failure, repeats, until: Date.now() + backoffMs(REFUSAL_BACKOFF, repeats) };
      throw failure;
    }
  }
}

import type { FastifyRequest } from 'fastify';
import type { Caller, Principal } from '../access/caller.ts';
import { RateLimit } from '../access/rate-limit.ts';
import type { Accounts, OwnCredentials } from '../access/sign-ins.ts';
import { Deadline, startEarly } from '../runtime/deadline.ts';
import { Failure, isFailure } from '../runtime/failure.ts';
import type { Settings } from '../settings/schema.ts';
import { unknownToolsets } from '../tools/exposure.ts';
import type { CallContext } from '../tools/table.ts';
import { VOICE_LIMIT_MS } from '../tools/time-limits.ts';
import type { Connections } from './oauth/connections.ts';
import { isOurToken } from './oauth/tokens.ts';

/** Home Assistant surrounds each call with four other requests, and allows 10 s for them all. */
const KNOWN_CALLER_PATIENCE_MS = 250;

export interface Admitted {
  readonly callContext: CallContext;
  /** The same for all requests of one user through one kind of credentials. */
  readonly owner: string;
  /** Emby's word on the credentials, where the request was let in without waiting for it. */
  readonly verdict?: Promise<unknown>;
}

function readAuthorization(header: string): OwnCredentials {
  const [, scheme = '', value = ''] = /^\s*(\w+)\s+([!-~]{1,2048})\s*$/.exec(header) ?? [];
  if (scheme.toLowerCase() === 'bearer') return { kind: 'token', token: value };
  const [, username, password = ''] = /^([^:]+):(.*)$/s.exec(Buffer.from(value, 'base64').toString()) ?? [];
  if (scheme.toLowerCase() === 'basic' && username !== undefined) return { kind: 'password', username, password };
  throw new Failure(
    'unauthorized',
    'Authorization must be Basic with an Emby username and password, or Bearer with an Emby token or API key.',
  );
}

function wantedUser({ headers }: FastifyRequest): string | undefined {
  const named = String(headers['x-emby-user-id'] || headers['x-emby-username'] || '').trim();
  // Node reads header bytes as Latin-1. Clients send a name as either that or UTF-8.
  const asUtf8 = Buffer.from(named, 'latin1').toString();
  return (asUtf8.includes('\uFFFD') ? named : asUtf8) || undefined;
}

function toolsetsInUrl({ query }: FastifyRequest): string[] | undefined {
  const { toolsets } = query as { toolsets?: string | string[] };
  if (toolsets === undefined) return undefined;
  const names = String(toolsets)
    .toLowerCase()
    .split(/[\s,]+/, 32)
    .filter(Boolean);
  const [unknown] = unknownToolsets(names);
  if (unknown !== undefined)
    throw new Failure('bad_argument', `There is no toolset called ${JSON.stringify(unknown.slice(0, 64))}.`);
  return names;
}

/** Checks a request's own credentials against Emby, and counts its calls. One for all listeners. */
export class Admission {
  private readonly calls: RateLimit;

  constructor(
    private readonly accounts: Accounts,
    settings: Pick<Settings, 'rate_limit_per_minute'>,
    private readonly connections?: Connections,
  ) {
    this.calls = new RateLimit(settings.rate_limit_per_minute, 'calls');
  }

  /**
   * `credentials` is the guard's verdict. The stored ones are not checked here: the tools explain their faults.
   * With `isUrgent`, credentials that Emby accepted last time are let in at once, since the tool table checks them too.
   */
  async admit(
    request: FastifyRequest,
    credentials: 'stored' | 'own',
    callCount: number,
    isUrgent = false,
  ): Promise<Admitted> {
    const user = wantedUser(request);
    const toolsets = toolsetsInUrl(request);
    if (credentials === 'stored') {
      return {
        callContext: { principal: this.accounts.stored(user), toolsets },
        owner: `stored ${user?.toLowerCase() ?? ''}`,
      };
    }
    const principal = await this.principalOf(request, user);
    const assumed = isUrgent ? await Deadline.run(0, (deadline) => principal.assume(deadline)) : undefined;
    const verdict = startEarly(establish(principal, callCount > 0));
    const userId = assumed?.user.id ?? (await verdict);
    if (callCount > 0) await this.calls.spend(userId, callCount);
    return { callContext: { principal, toolsets }, owner: `${principal.connectionId ?? 'own'} ${userId}`, verdict };
  }

  private async principalOf({ headers, ip }: FastifyRequest, user: string | undefined): Promise<Principal> {
    const credentials = readAuthorization(headers.authorization ?? '');
    if (credentials.kind !== 'token' || !isOurToken(credentials.token)) return this.accounts.own(credentials, ip, user);
    const principal = await this.connections?.bearer(credentials.token, user);
    if (principal) return principal;
    throw new Failure('unauthorized', 'This access token has expired or was revoked. Refresh it, or connect again.');
  }
}

/** Credentials that Emby accepted before stay known through an outage, so that their calls get a readable answer. */
async function establish(principal: Principal, isCall: boolean): Promise<string> {
  const knownId = principal.lastUser()?.id ?? principal.userId;
  const asking = Deadline.run(VOICE_LIMIT_MS, (deadline) => principal.resolve(deadline));
  const briefly = (): Promise<Caller> => Deadline.run(KNOWN_CALLER_PATIENCE_MS, (deadline) => deadline.race(asking));
  try {
    return (await (isCall || knownId === undefined ? asking : briefly())).user.id;
  } catch (error) {
    if (isFailure(error, 'not_configured')) return 'an API key with no user';
    if (knownId !== undefined && isFailure(error, 'emby_failed', 'emby_too_slow')) return knownId;
    throw error;
  }
}

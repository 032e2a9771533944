import type { EmbyClient } from '../emby/client.ts';
import type { User } from '../emby/users.ts';
import type { Deadline } from '../runtime/deadline.ts';

export const ACCESS_LEVELS = ['read', 'write', 'manage'] as const;

/** What a tool needs, and what a connection can be granted. */
export type Access = (typeof ACCESS_LEVELS)[number];

/** An Emby user and the client that sees the libraries as they do. */
export interface Viewer {
  readonly user: User;
  readonly emby: EmbyClient;
}

/** Who one call acts as. It lives as long as that call's deadline. */
export interface Caller extends Viewer {
  readonly usesStoredCredentials: boolean;
  /** An API key or an administrator's login, whichever user it acts as. */
  readonly mayActAsOthers: boolean;
  /** Set while the policy is only assumed. It rejects if Emby shows another, and nothing may act before it resolves. */
  readonly confirmed?: Promise<void>;
  /** Set on the caller that a tool is given, so that work which has had to wait can read the policy again. */
  readonly principal?: Principal;
}

/** Credentials as an entry point received them. They are checked against Emby each time that they are resolved. */
export interface Principal {
  readonly usesStoredCredentials: boolean;
  readonly grants: readonly Access[];
  /** Set for an OAuth connection. */
  readonly connectionId?: string;
  /** Whom it acts as, where that is settled without asking Emby. */
  readonly userId?: string;
  /** The user whom these credentials last resolved to, for when Emby cannot be asked. */
  lastUser(): User | undefined;
  /** The caller as last resolved, without asking Emby, unless that last try failed. It is fit only for reading ahead. */
  assume(deadline: Deadline): Promise<Caller | undefined>;
  /** `fresh` reads the user's policy again, even if it was read a moment ago. */
  resolve(deadline: Deadline, fresh?: boolean): Promise<Caller>;
}

/** The same caller, for a step or a background job with a deadline of its own. */
export function callerUntil(caller: Caller, deadline: Deadline): Caller {
  return { ...caller, emby: caller.emby.until(deadline) };
}

/** The same caller under the policy as it is now. Whatever the call has read so far is forgotten. */
export async function callerNow(caller: Caller): Promise<Caller> {
  const { emby, principal } = caller;
  emby.forgetReads();
  return principal ? { ...(await principal.resolve(emby.deadline, true)), principal } : caller;
}

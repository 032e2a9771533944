import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import { EmbyClient } from '../emby/client.ts';
import { deviceIdFor, fixedToken, PasswordLogin } from '../emby/credentials.ts';
import { findTokenOwner, type TokenOwner } from '../emby/token-owner.ts';
import type { EmbyTransport } from '../emby/transport.ts';
import { logOut, type User } from '../emby/users.ts';
import { Deadline } from '../runtime/deadline.ts';
import { Failure, isFailure, tolerate } from '../runtime/failure.ts';
import type { Settings } from '../settings/schema.ts';
import { Account, type AccountRules } from './account.ts';
import { ACCESS_LEVELS, type Access, type Caller, type Principal } from './caller.ts';
import { type Attempt, FailedLogins } from './failed-logins.ts';
import { PublicAddressRules } from './public-address.ts';
import { isUser } from './users.ts';

const MAX_ACCOUNTS = 1000;
const ACCOUNT_IDLE_MS = 3_600_000;
const LOGIN_LIMIT_MS = 10_000;

export type OwnCredentials =
  | { readonly kind: 'password'; readonly username: string; readonly password: string }
  | { readonly kind: 'token'; readonly token: string };

/** A person who has just given their password on one of our pages. */
export interface SignedIn {
  readonly user: User;
  readonly token: string;
}

/** An Emby login kept on behalf of an OAuth client, or of a browser on the connections page. */
export interface Delegation {
  readonly connectionId?: string;
  readonly userId: string;
  readonly token: string;
  readonly grants: readonly Access[];
}

type StoredOptions = Pick<Settings, 'emby_username' | 'emby_password' | 'emby_api_key' | 'emby_user_id'>;

/** What the options amount to. With both kinds given, the key is used only if it has been given its user. */
export function storedCredentials(options: StoredOptions): { credentials?: OwnCredentials; user?: string } {
  const { emby_api_key: token, emby_username: username, emby_password: password = '', emby_user_id: userId } = options;
  const prefersLogin = username !== undefined && password !== '' && userId === undefined;
  if (token !== undefined && !prefersLogin) return { credentials: { kind: 'token', token }, user: userId ?? username };
  return username === undefined ? {} : { credentials: { kind: 'password', username, password } };
}

/** Turns credentials into principals, keeping each Emby login for as long as it is in use. */
export class Accounts {
  /** Whether Emby turned the stored credentials down when they were last used. */
  isStoredLoginRefused = false;
  private readonly storedAccount?: Account;
  private readonly storedUser?: string;
  private readonly recent = new LRUCache<string, Account>({
    max: MAX_ACCOUNTS,
    ttl: ACCOUNT_IDLE_MS,
    updateAgeOnGet: true,
  });
  private readonly publicRules: PublicAddressRules;
  /** For every account but the stored one. */
  private readonly visitorRules: AccountRules;
  private readonly failedLogins = new FailedLogins();
  /** Few at a time, so that guesses sent in parallel cannot outrun their count. */
  private readonly firstLogins = new PQueue({ concurrency: 4 });

  constructor(
    private readonly transport: EmbyTransport,
    settings: StoredOptions & Pick<Settings, 'public_url'>,
  ) {
    const { credentials, user } = storedCredentials(settings);
    this.publicRules = new PublicAddressRules(settings);
    this.visitorRules = { defaultUser: settings.emby_user_id, admit: this.publicRules.requireRemoteAccess };
    this.storedUser = user;
    this.storedAccount =
      credentials?.kind === 'token'
        ? new Account(transport, fixedToken(credentials.token, deviceIdFor('')), findTokenOwner)
        : credentials && this.open(credentials, {});
  }

  get hasStoredCredentials(): boolean {
    return this.storedAccount !== undefined;
  }

  stored(wantedUser = this.storedUser): Principal {
    const resolve = async (deadline: Deadline, fresh?: boolean): Promise<Caller> => {
      if (!this.storedAccount) {
        throw new Failure(
          'not_configured',
          'No Emby credentials are stored. Set emby_username and emby_password, or emby_api_key and emby_user_id.',
        );
      }
      if (fresh) this.storedAccount.forgetPolicies();
      try {
        const caller = await this.storedAccount.caller(deadline, wantedUser);
        this.isStoredLoginRefused = false;
        return { ...caller, usesStoredCredentials: true };
      } catch (error) {
        const isOfDefaultUser = wantedUser === this.storedUser;
        if (isOfDefaultUser && isFailure(error, 'unauthorized', 'forbidden', 'not_found'))
          this.isStoredLoginRefused = true;
        throw error;
      }
    };
    return {
      usesStoredCredentials: true,
      grants: ACCESS_LEVELS,
      resolve,
      assume: async (deadline) => this.storedAccount?.assume(deadline, wantedUser, true),
      lastUser: () => this.storedAccount?.lastUser(wantedUser),
    };
  }

  own(credentials: OwnCredentials, peer: string, wantedUser?: string): Principal {
    if (credentials.kind === 'password') this.publicRules.requirePassword(credentials.password);
    const attempt = attemptOf(credentials, peer);
    const key = attempt.digest;
    const account = (): Account => this.remembered(key, () => this.open(credentials));
    const resolve = async (deadline: Deadline, fresh?: boolean): Promise<Caller> => {
      const isProven = this.recent.get(key)?.isProven ?? false;
      await this.failedLogins.screen(attempt, isProven);
      if (!isProven) await this.firstLogin(account, attempt, deadline);
      return callerOf(account(), deadline, fresh, wantedUser);
    };
    const assume = async (deadline: Deadline): Promise<Caller | undefined> => {
      const caller = this.recent.get(key)?.assume(deadline, wantedUser);
      if (caller) await this.failedLogins.screen(attempt, true);
      return caller;
    };
    return {
      usesStoredCredentials: false,
      grants: ACCESS_LEVELS,
      resolve,
      assume,
      lastUser: () => this.recent.get(key)?.lastUser(wantedUser),
    };
  }

  /** Always asks Emby, so that a password that has since been changed approves nothing. Only the token is kept. */
  async signIn(username: string, password: string, peer: string, deadline: Deadline): Promise<SignedIn> {
    this.publicRules.requirePassword(password);
    const credentials = { kind: 'password', username, password } as const;
    const account = this.open(credentials);
    await this.firstLogin(() => account, attemptOf(credentials, peer), deadline);
    const { user, emby } = await callerOf(account, deadline);
    return { user, token: await emby.credential.token(deadline) };
  }

  /** An OAuth client acts as the user who approved it and as nobody else, unless it was granted `manage`. */
  delegated({ connectionId, userId, token, grants }: Delegation, wantedUser?: string): Principal {
    const key = digest({ userId, token });
    const mayManage = grants.includes('manage');
    const actingAs = mayManage ? wantedUser : undefined;
    const open = (): Account =>
      new Account(
        this.transport,
        fixedToken(token),
        () => Promise.resolve({ kind: 'user', userId }),
        this.visitorRules,
      );
    const asGranted = (caller: Caller): Caller => {
      if (!mayManage && wantedUser !== undefined && !isUser(caller.user, wantedUser))
        throw new Failure('forbidden', 'Only a connection with the manage grant may act as another Emby user.');
      return { ...caller, mayActAsOthers: caller.mayActAsOthers && mayManage };
    };
    return {
      usesStoredCredentials: false,
      grants,
      connectionId,
      userId: actingAs === undefined ? userId : undefined,
      resolve: async (deadline, fresh) =>
        asGranted(await callerOf(this.remembered(key, open), deadline, fresh, actingAs)),
      assume: async (deadline) => {
        const caller = this.recent.get(key)?.assume(deadline, actingAs);
        return caller && asGranted(caller);
      },
      lastUser: () => this.recent.get(key)?.lastUser(actingAs),
    };
  }

  /** Ends the Emby login behind a delegation, and so every other that the same user has made here. */
  async signOut({ token }: Pick<Delegation, 'token'>): Promise<void> {
    const end = (deadline: Deadline): Promise<void> =>
      logOut(new EmbyClient(this.transport, fixedToken(token), deadline));
    await Deadline.run(LOGIN_LIMIT_MS, end).catch(tolerate('unauthorized'));
    this.forgetPolicies();
  }

  forgetPolicies(): void {
    this.storedAccount?.forgetPolicies();
    for (const account of this.recent.values()) account.forgetPolicies();
  }

  private remembered(key: string, open: () => Account): Account {
    const known = this.recent.get(key);
    if (known) return known;
    const account = open();
    this.recent.set(key, account);
    return account;
  }

  private open(credentials: OwnCredentials, rules = this.visitorRules): Account {
    if (credentials.kind === 'token') {
      return new Account(this.transport, fixedToken(credentials.token), findTokenOwner, rules);
    }
    const login = new PasswordLogin(this.transport, credentials.username, credentials.password);
    const findOwner = async ({ deadline }: EmbyClient): Promise<TokenOwner> => ({
      kind: 'user',
      userId: (await login.login(deadline)).userId,
    });
    return new Account(this.transport, login, findOwner, rules);
  }

  /** Once begun it outlasts its caller's deadline, or a guess at a slow Emby would give up its turn uncounted. */
  private firstLogin(account: () => Account, attempt: Attempt, deadline: Deadline): Promise<void> {
    const logIn = async (): Promise<void> => {
      if (deadline.isOver) return;
      await this.failedLogins.requireBudget(attempt);
      try {
        await Deadline.run(LOGIN_LIMIT_MS, (own) => account().prove(own));
        this.failedLogins.noteSuccess(attempt);
      } catch (error) {
        if (isFailure(error, 'unauthorized')) await this.failedLogins.count(attempt);
        throw error;
      }
    };
    return deadline.race(this.firstLogins.add(logIn));
  }
}

function digest(credentials: object): string {
  return createHash('sha256').update(JSON.stringify(credentials)).digest('base64');
}

function attemptOf(credentials: OwnCredentials, peer: string): Attempt {
  const username = credentials.kind === 'password' ? credentials.username : undefined;
  return { peer, username, digest: digest(credentials) };
}

async function callerOf(account: Account, deadline: Deadline, fresh?: boolean, wantedUser?: string): Promise<Caller> {
  if (fresh) account.forgetPolicies();
  return { ...(await account.caller(deadline, wantedUser)), usesStoredCredentials: false };
}

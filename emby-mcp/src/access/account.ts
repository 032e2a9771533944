import { LRUCache } from 'lru-cache';
import { EmbyClient } from '../emby/client.ts';
import type { Credential } from '../emby/credentials.ts';
import type { TokenOwner } from '../emby/token-owner.ts';
import type { EmbyTransport } from '../emby/transport.ts';
import { listAllUsers, readUser, type User } from '../emby/users.ts';
import { type Deadline, startEarly } from '../runtime/deadline.ts';
import { Failure } from '../runtime/failure.ts';
import type { Caller } from './caller.ts';
import { isUser, mayNotActAsOthers, pickUser } from './users.ts';

/** How long a revoked token or a changed policy can go unnoticed by a read that needs nothing else from Emby. */
const POLICY_TTL_MS = 2000;
const MAX_USERS = 32;

export interface AccountRules {
  /** Whom a credential with no user of its own acts as, unless the request says. */
  readonly defaultUser?: string;
  /** Throws if the user whose credential it is may not come in. An API key is nobody's. */
  readonly admit?: (owner: User) => void;
}

/** One credential, whose it is, and the policies lately read with it. */
export class Account {
  private owner?: TokenOwner;
  private readonly users = new LRUCache<string, User>({ max: MAX_USERS, ttl: POLICY_TTL_MS });
  private readonly lastUsers = new LRUCache<string, Pick<Caller, 'user' | 'mayActAsOthers'>>({ max: MAX_USERS });
  private hasJustFailed = false;

  constructor(
    private readonly transport: EmbyTransport,
    private readonly credential: Credential,
    private readonly findOwner: (emby: EmbyClient) => Promise<TokenOwner>,
    private readonly rules: AccountRules = {},
  ) {}

  /** Whether Emby has ever accepted the credential. */
  get isProven(): boolean {
    return this.owner !== undefined;
  }

  lastUser(wantedUser = ''): User | undefined {
    return this.lastUsers.get(wantedUser)?.user;
  }

  assume(deadline: Deadline, wantedUser = '', usesStoredCredentials = false): Caller | undefined {
    const last = this.hasJustFailed ? undefined : this.lastUsers.get(wantedUser);
    const emby = new EmbyClient(this.transport, this.credential, deadline, last?.user.id);
    return last && { ...last, emby, usesStoredCredentials };
  }

  forgetPolicies(): void {
    this.users.clear();
  }

  /** Has Emby accept the credential and say whose it is, unless it already has. */
  async prove(deadline: Deadline): Promise<TokenOwner> {
    this.owner ??= await this.findOwner(new EmbyClient(this.transport, this.credential, deadline));
    return this.owner;
  }

  async caller(deadline: Deadline, wantedUser: string | undefined): Promise<Omit<Caller, 'usesStoredCredentials'>> {
    const emby = new EmbyClient(this.transport, this.credential, deadline);
    try {
      const owner = await this.prove(deadline);
      if (owner.kind === 'user' && this.willListUsers(owner.userId, wantedUser)) startEarly(listAllUsers(emby));
      const self = owner.kind === 'user' ? await this.readSelf(emby, owner.userId) : undefined;
      if (self) this.rules.admit?.(self);
      const user = await this.actingUser(emby, self, wantedUser);
      const mayActAsOthers = self?.isAdministrator ?? true;
      this.lastUsers.set(wantedUser ?? '', { user, mayActAsOthers });
      this.hasJustFailed = false;
      return { user, emby: emby.as(user.id), mayActAsOthers };
    } catch (error) {
      this.hasJustFailed = true;
      throw error;
    }
  }

  /** Whether an administrator is acting as another user again, whose policy is due to be read. */
  private willListUsers(ownId: string, wantedUser: string | undefined): boolean {
    return (
      wantedUser !== undefined && !this.users.has(wantedUser) && (this.lastUser(wantedUser)?.id ?? ownId) !== ownId
    );
  }

  /** The read may log in again, and find that the name now belongs to another id. */
  private async readSelf(emby: EmbyClient, provenId: string): Promise<User> {
    const id = this.credential.userId ?? provenId;
    try {
      return await this.cached(id, () => readUser(emby, id));
    } catch (error) {
      if ((this.credential.userId ?? id) === id) throw error;
      this.forgetPolicies();
      return this.readSelf(emby, provenId);
    }
  }

  private async actingUser(emby: EmbyClient, self: User | undefined, wantedUser: string | undefined): Promise<User> {
    if (self && (wantedUser === undefined || isUser(self, wantedUser))) return self;
    if (self && !self.isAdministrator) throw mayNotActAsOthers();
    const nameOrId = wantedUser ?? this.rules.defaultUser;
    if (nameOrId === undefined) {
      throw new Failure(
        'not_configured',
        'This API key or token names no Emby user. Set emby_user_id, or send X-Emby-User-Id or X-Emby-Username.',
      );
    }
    return this.cached(nameOrId, async () => pickUser(await listAllUsers(emby), nameOrId));
  }

  private async cached(key: string, read: () => Promise<User>): Promise<User> {
    const known = this.users.get(key);
    if (known) return known;
    const user = await read();
    this.users.set(key, user);
    return user;
  }
}

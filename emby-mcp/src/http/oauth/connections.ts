import { join } from 'node:path';
import * as z from 'zod';
import { ACCESS_LEVELS, type Access, type Principal } from '../../access/caller.ts';
import type { Accounts } from '../../access/sign-ins.ts';
import { Failure, isFailure, tolerate } from '../../runtime/failure.ts';
import { VersionedFile } from '../../runtime/json-file.ts';
import type { Logger } from '../../runtime/log.ts';
import { resourceAt } from './site.ts';
import { hashOf } from './tokens.ts';

export const APPROVAL_DAYS = 30;
export const APPROVAL_MS = APPROVAL_DAYS * 86_400_000;

const MAX_CONNECTIONS_OF_ONE_USER = 50;
const EXPIRY_CHECK_MS = 60_000;
/** Every write wears an SD card, so the saved time of last use may be this much behind. */
const LAST_USE_SAVE_MS = 15 * 60_000;

const grants = z.array(z.enum(ACCESS_LEVELS));

/** One user's approval of one OAuth client. Times are in milliseconds since 1970. */
const connectionSchema = z.object({
  id: z.string(),
  clientId: z.string(),
  clientName: z.string(),
  redirectUri: z.string(),
  /** The audience of its tokens. */
  resource: z.string(),
  userId: z.string(),
  userName: z.string(),
  embyToken: z.string(),
  grants,
  approvedAt: z.number(),
  expiresAt: z.number(),
  lastUsedAt: z.number().optional(),
  accessTokens: z.array(z.object({ hash: z.string(), grants, expiresAt: z.number() })),
  /** Part of each of its refresh tokens, so that a spent one is known without a list of them all. */
  refreshFamily: z.string(),
  /** One, except from issuing the next until that has been delivered. */
  refreshHashes: z.array(z.string()),
});

export type Connection = z.infer<typeof connectionSchema>;

/**
 * A user's new approval of a client replaces their earlier ones. But every installation of an app that has a metadata
 * document shares one id, and those must not sign each other out: only one that may do more than the new choice ends.
 */
export function replaces(approved: Connection, earlier: Connection): boolean {
  if (earlier.clientId !== approved.clientId || earlier.userId !== approved.userId) return false;
  return !URL.canParse(approved.clientId) || earlier.grants.some((level) => !approved.grants.includes(level));
}

interface ConnectionsDependencies {
  readonly dataDir: string;
  readonly publicUrl: string;
  readonly accounts: Pick<Accounts, 'delegated' | 'signOut'>;
  readonly log: Logger;
}

/** The OAuth clients that users have approved. It knows nothing of the OAuth library, so checking a token never loads that. */
export class Connections {
  private readonly file: VersionedFile<readonly Connection[]>;
  private readonly listeners = new Set<(connectionId: string) => void>();
  /** Ended but still in the file. An ending takes effect before it is saved, and even if it cannot be. */
  private readonly ended = new Set<string>();
  /** Those of them that a restart cannot bring back, since their Emby login has ended too. */
  private readonly signedOut = new Set<string>();
  private readonly lastUses = new Map<string, number>();
  private expiryCheck?: NodeJS.Timeout;

  constructor(private readonly deps: ConnectionsDependencies) {
    const path = join(deps.dataDir, 'connections.json');
    this.file = new VersionedFile({ path, version: 1, schema: z.array(connectionSchema).readonly(), empty: [] });
  }

  /** `undefined` once the connection has been revoked or has expired. */
  async principal(connectionId: string): Promise<Principal | undefined> {
    const connection = await this.find(connectionId);
    return connection && this.principalOf(connection, connection.grants);
  }

  /** Who holds an access token, noting the use. */
  async bearer(accessToken: string, wantedUser?: string): Promise<Principal | undefined> {
    const found = await this.withAccessToken(accessToken);
    if (!found) return undefined;
    this.noteUse(found.connection);
    return this.principalOf(found.connection, found.grants, wantedUser);
  }

  async withAccessToken(
    accessToken: string,
  ): Promise<{ connection: Connection; grants: Access[]; expiresAt: number } | undefined> {
    const wanted = hashOf(accessToken);
    for (const connection of await this.live()) {
      const token = connection.accessTokens.find(({ hash }) => hash === wanted);
      if (token && token.expiresAt > Date.now()) return { connection, ...token };
    }
    return undefined;
  }

  /** Hears of each revocation and expiry. Returns the way to stop listening. */
  onEnded(listener: (connectionId: string) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  async list(): Promise<Connection[]> {
    return (await this.live()).map((connection) => this.withLastUse(connection));
  }

  async find(connectionId: string): Promise<Connection | undefined> {
    return (await this.live()).find(({ id }) => id === connectionId);
  }

  /** Ended, but not yet saved as such, so that a restart would bring them back. */
  async unsavedEndings(): Promise<Connection[]> {
    await this.file.settled();
    return (await this.file.read()).filter((connection) => this.couldReturn(connection));
  }

  /** The connections that it replaces end in the same save, so a failure leaves them as they were. */
  async add(connection: Connection, isReplaced: (earlier: Connection) => boolean = () => false): Promise<void> {
    let replaced: Connection[] = [];
    await this.save((all) => {
      replaced = all.filter(isReplaced);
      const kept = all.filter((one) => !replaced.includes(one));
      if (kept.filter(({ userId }) => userId === connection.userId).length < MAX_CONNECTIONS_OF_ONE_USER)
        return [...kept, connection];
      throw new Failure(
        'unavailable',
        `One user may have ${MAX_CONNECTIONS_OF_ONE_USER} connections. Revoke one at ${this.deps.publicUrl}/connections first.`,
      );
    });
    const { id, clientName: client, userName: user, grants } = connection;
    this.deps.log.info({ connection: id, client, user, grants }, 'A connection was approved');
    for (const earlier of replaced) this.announceEnd(earlier.id, 'a new approval replaced it');
  }

  amend(connectionId: string, change: (connection: Connection) => Partial<Connection>): Promise<void> {
    return this.save((all) => all.map((one) => (one.id === connectionId ? { ...one, ...change(one) } : one)));
  }

  /** Emby is logged out of only if the ending cannot be saved, since that also ends the user's other connections. */
  async end(connectionId: string, reason: string): Promise<void> {
    const connection = (await this.file.read()).find(({ id }) => id === connectionId);
    if (!connection) return;
    if (!this.ended.has(connectionId)) {
      this.ended.add(connectionId);
      this.announceEnd(connectionId, reason);
    }
    await this.save((all) => all).catch((error: unknown) => this.signOutInstead(connection, error));
    this.ended.delete(connectionId);
    this.signedOut.delete(connectionId);
  }

  async stop(): Promise<void> {
    clearInterval(this.expiryCheck);
    if (this.lastUses.size > 0 || this.ended.size > 0) this.inBackground(this.save((all) => all));
    await this.file.settled();
  }

  private couldReturn({ id, expiresAt }: Connection): boolean {
    return this.ended.has(id) && !this.signedOut.has(id) && expiresAt > Date.now();
  }

  private async signOutInstead(connection: Connection, unsaved: unknown): Promise<never> {
    if (!isFailure(unsaved) || !this.couldReturn(connection)) throw unsaved;
    const { id, embyToken: token, clientName, userName } = connection;
    if (!(await this.deps.accounts.signOut({ token }).then(() => true, tolerate()))) throw unsaved;
    this.signedOut.add(id);
    throw new Failure(
      unsaved.code,
      `${clientName} is cut off, but ${unsaved.message} So ${userName} was signed out of Emby here, and must approve their other apps again.`,
    );
  }

  private announceEnd(connectionId: string, reason: string): void {
    this.lastUses.delete(connectionId);
    this.deps.log.info({ connection: connectionId, reason }, 'A connection ended');
    for (const listener of this.listeners) listener(connectionId);
  }

  private async live(): Promise<Connection[]> {
    const all = await this.file.read();
    this.expiryCheck ??= setInterval(() => this.inBackground(this.endLapsed()), EXPIRY_CHECK_MS).unref();
    const resource = resourceAt(this.deps.publicUrl);
    return all.filter((one) => one.resource === resource && !this.hasLapsed(one));
  }

  private hasLapsed({ id, expiresAt }: Connection): boolean {
    return this.ended.has(id) || expiresAt <= Date.now();
  }

  private async endLapsed(): Promise<void> {
    const lapsed = (await this.file.read()).filter((connection) => this.hasLapsed(connection));
    await Promise.all(lapsed.map(({ id }) => this.end(id, 'it expired')));
  }

  private async save(change: (all: readonly Connection[]) => readonly Connection[]): Promise<void> {
    await this.file.update((all) =>
      change(all.filter(({ id }) => !this.ended.has(id)).map((connection) => this.withLastUse(connection))),
    );
  }

  private withLastUse(connection: Connection): Connection {
    return { ...connection, lastUsedAt: this.lastUses.get(connection.id) ?? connection.lastUsedAt };
  }

  private noteUse({ id, lastUsedAt = 0 }: Connection): void {
    const periodOf = (time: number): number => Math.floor(time / LAST_USE_SAVE_MS);
    const previous = this.lastUses.get(id) ?? lastUsedAt;
    this.lastUses.set(id, Date.now());
    if (periodOf(previous) !== periodOf(Date.now())) this.inBackground(this.save((all) => all));
  }

  private principalOf(
    { id, userId, embyToken }: Connection,
    grants: readonly Access[],
    wantedUser?: string,
  ): Principal {
    const delegated = this.deps.accounts.delegated({ connectionId: id, userId, token: embyToken, grants }, wantedUser);
    return {
      ...delegated,
      resolve: async (deadline, fresh) => {
        if (!(await this.find(id))) throw approveAgain('This connection was revoked or has expired.');
        try {
          return await delegated.resolve(deadline, fresh);
        } catch (error) {
          if (!isFailure(error, 'unauthorized')) throw error;
          // With no password to log in again with, only a new approval helps. Ending this one makes the client ask for it.
          this.inBackground(this.end(id, 'Emby no longer accepts its login'));
          throw approveAgain('Emby has signed this connection out.');
        }
      },
    };
  }

  private inBackground(work: Promise<void>): void {
    work.catch((error: unknown) => this.deps.log.warn({ err: error }, 'The connections could not be saved'));
  }
}

function approveAgain(cause: string): Failure {
  return new Failure('unauthorized', `${cause} Connect again to approve it anew.`);
}

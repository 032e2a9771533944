import { LRUCache } from 'lru-cache';
import { type Adapter, type AdapterFactory, type AdapterPayload, errors, Provider } from 'oidc-provider';
import { ACCESS_LEVELS } from '../../access/caller.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { tolerate } from '../../runtime/failure.ts';
import type { OAuthClients } from './clients.ts';
import { APPROVAL_MS, type Connection, type Connections } from './connections.ts';
import { accessIn, scopeOnOffer } from './scope.ts';
import { familyOf, hashOf } from './tokens.ts';

const EMBY_PATIENCE_MS = 2000;
const MAX_ACCESS_TOKENS = 5;
const MAX_TRANSIENT_BYTES = 2 * 1024 * 1024;

const keepsNothing: Adapter = {
  upsert: async () => {},
  find: async () => undefined,
  findByUid: async () => undefined,
  findByUserCode: async () => undefined,
  consume: async () => {},
  destroy: async () => {},
  revokeByGrantId: async () => {},
};

const seconds = (ms: number): number => Math.floor(ms / 1000);

/** To the provider, a connection is both the account and the grant. */
function payloadOf({ id, clientId, approvedAt, expiresAt }: Connection): AdapterPayload {
  return { accountId: id, grantId: id, clientId, iat: seconds(approvedAt), exp: seconds(expiresAt) };
}

/** For the steps of a flow in progress, which last minutes. A restart only means starting that flow again. */
function transient(): Adapter {
  const entries = new LRUCache<string, AdapterPayload>({
    maxSize: MAX_TRANSIENT_BYTES,
    sizeCalculation: (payload) => JSON.stringify(payload).length,
  });
  return {
    ...keepsNothing,
    upsert: async (id, payload, ttl = 1) => void entries.set(id, payload, { ttl: Math.max(1, ttl) * 1000 }),
    find: async (id) => entries.get(id),
    consume: async (id) => {
      const payload = entries.get(id);
      if (!payload || payload.consumed) throw new errors.InvalidGrant('already used');
      payload.consumed = true;
    },
    destroy: async (id) => void entries.delete(id),
  };
}

/** The provider's models, kept as fields of our connections. Tokens are saved as hashes, before they are sent. */
export class Storage {
  /** Hashes of the refresh tokens being exchanged. They count as spent here, but not yet in the file. */
  private readonly exchanging = new Set<string>();

  constructor(
    private readonly connections: Connections,
    private readonly clients: OAuthClients,
  ) {}

  readonly adapterFor: AdapterFactory = (model) => {
    switch (model) {
      case 'Client':
        return {
          ...keepsNothing,
          find: (id) => this.clients.find(id),
          upsert: (id, metadata) => this.clients.register({ ...metadata, client_id: id }),
        };
      case 'Grant':
        return this.grants();
      case 'AccessToken':
        return this.accessTokens();
      case 'RefreshToken':
        return this.refreshTokens();
      // No sign-in is remembered, so every approval takes the password.
      case 'Session':
        return keepsNothing;
      default:
        return transient();
    }
  };

  private grants(): Adapter {
    return {
      ...keepsNothing,
      find: async (jti) => {
        const connection = await this.connections.find(jti);
        if (!connection) return undefined;
        return { ...payloadOf(connection), jti, resources: { [connection.resource]: connection.grants.join(' ') } };
      },
      destroy: (id) => {
        const isHandedBack = Provider.ctx?.oidc.route === 'revocation';
        return this.connections.end(id, isHandedBack ? 'its client gave it up' : 'a code or token was used twice');
      },
    };
  }

  private accessTokens(): Adapter {
    return {
      ...keepsNothing,
      upsert: (token, { grantId = '', scope, exp = 0 }) =>
        this.connections.amend(grantId, ({ accessTokens, approvedAt }) => ({
          // Until its first token, a connection lasts only as long as its code.
          expiresAt: approvedAt + APPROVAL_MS,
          accessTokens: [
            ...accessTokens.filter(({ expiresAt }) => expiresAt > Date.now()),
            { hash: hashOf(token), grants: accessIn(scope), expiresAt: exp * 1000 },
          ].slice(-MAX_ACCESS_TOKENS),
        })),
      find: async (jti) => {
        const found = await this.connections.withAccessToken(jti);
        return found && { ...payloadOf(found.connection), jti };
      },
    };
  }

  private refreshTokens(): Adapter {
    return {
      ...keepsNothing,
      upsert: (token, { grantId = '' }) => {
        const previous = Provider.ctx?.oidc.entities.RotatedRefreshToken?.jti;
        const refreshHashes = (previous ? [previous, token] : [token]).map(hashOf);
        return this.connections.amend(grantId, () => ({ refreshHashes }));
      },
      find: async (jti) => {
        await this.askEmbyAbout(await this.ownerOf(jti));
        // Read again, and with no wait from here to `consume`: it may have ended or been refreshed meanwhile.
        const connection = await this.ownerOf(jti);
        if (!connection) return undefined;
        const consumed = !connection.refreshHashes.includes(hashOf(jti));
        // Some clients ask again for all that they first asked for. The grant cuts that down to what was approved.
        const { params } = Provider.ctx?.oidc ?? {};
        if (typeof params?.scope === 'string') params.scope = scopeOnOffer(params.scope);
        const scope = ACCESS_LEVELS.join(' ');
        return { ...payloadOf(connection), jti, consumed, scope, resource: connection.resource };
      },
      consume: (token) => this.beginExchange(token),
    };
  }

  /** A login that Emby has dropped ends its connection now, so the refresh fails and the client asks for approval. An outage does not. */
  private async askEmbyAbout(connection: Connection | undefined): Promise<void> {
    const principal = connection && (await this.connections.principal(connection.id));
    if (principal)
      await Deadline.run(EMBY_PATIENCE_MS, (deadline) => principal.resolve(deadline, true)).catch(tolerate());
  }

  private async ownerOf(refreshToken: string): Promise<Connection | undefined> {
    const family = familyOf(refreshToken);
    return (await this.connections.list()).find(({ refreshFamily }) => refreshFamily === family);
  }

  /**
   * The old token stays in the file until the new one has been sent. Otherwise a crash or a dropped request in between
   * would leave the client holding only a spent token, and its next refresh would look like theft.
   */
  private async beginExchange(token: string): Promise<void> {
    const hash = hashOf(token);
    const { res: response, oidc } = Provider.ctx ?? {};
    const connectionId = oidc?.grant?.jti ?? '';
    if (this.exchanging.has(hash)) {
      await this.connections.end(connectionId, 'a code or token was used twice');
      throw new errors.InvalidGrant('refresh token already used');
    }
    if (!response || response.destroyed) throw new errors.InvalidRequest('the client hung up');
    this.exchanging.add(hash);
    response.once('close', () => {
      if (!response.writableFinished || response.statusCode !== 200) return void this.exchanging.delete(hash);
      this.connections
        .amend(connectionId, ({ refreshHashes }) => ({ refreshHashes: refreshHashes.filter((one) => one !== hash) }))
        .then(
          () => this.exchanging.delete(hash),
          // It could not be saved as spent, so it stays spent here.
          () => undefined,
        );
    });
  }
}

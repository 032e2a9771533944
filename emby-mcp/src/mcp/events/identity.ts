import type { Caller, Principal } from '../../access/caller.ts';
import type { McpParts } from '../parts.ts';
import type { Identity } from './saved.ts';

export async function identityOf({ connectionId }: Principal, caller: Caller): Promise<Identity> {
  const { user, emby, usesStoredCredentials } = caller;
  if (usesStoredCredentials) return { kind: 'stored', userId: user.id };
  if (connectionId !== undefined) return { kind: 'connection', connectionId };
  return { kind: 'token', userId: user.id, token: await emby.credential.token(emby.deadline) };
}

/** `undefined` for a connection that has ended. */
export async function principalOf(
  identity: Identity,
  { accounts, connections }: McpParts,
): Promise<Principal | undefined> {
  if (identity.kind === 'stored') return accounts.stored(identity.userId);
  if (identity.kind === 'connection') return connections?.principal(identity.connectionId);
  // The login belongs to no connection, so it must not be ended with one.
  return { ...accounts.delegated({ ...identity, connectionId: '', grants: ['read'] }), connectionId: undefined };
}

import type { Caller, Principal } from '../../access/caller.ts';
import { chooseViewer } from '../../access/users.ts';
import type { McpDependencies } from '../dependencies.ts';
import type { Identity } from './saved.ts';

export async function identityOf({ connectionId }: Principal, caller: Caller): Promise<Identity> {
  const { user, emby, usesStoredCredentials } = caller;
  if (usesStoredCredentials) return { kind: 'stored', userId: user.id };
  if (connectionId !== undefined) return { kind: 'connection', userId: user.id, connectionId };
  const token = await emby.credential.token(emby.deadline);
  return { kind: 'token', userId: user.id, token, isPrivileged: caller.mayActAsOthers };
}

/** `undefined` for a connection that has ended. */
export async function principalOf(
  identity: Identity,
  { accounts, connections }: McpDependencies,
): Promise<Principal | undefined> {
  if (identity.kind === 'stored') return accounts.stored(identity.userId);
  if (identity.kind === 'token') {
    const { token, userId, isPrivileged } = identity;
    // It may be acting as someone else, which lasts only while its owner is allowed to.
    if (isPrivileged) return accounts.own({ kind: 'token', token }, 'events', userId);
    return accounts.delegated({ token, userId, grants: ['read'] });
  }
  const approver = await connections?.principal(identity.connectionId);
  if (!approver) return undefined;
  return {
    ...approver,
    // A connection with the manage grant may have subscribed as another user.
    async resolve(deadline, fresh) {
      const caller = await approver.resolve(deadline, fresh);
      return { ...caller, ...(await chooseViewer(caller, identity.userId)) };
    },
  };
}

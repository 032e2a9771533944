import * as z from 'zod';
import { Failure } from '../runtime/failure.ts';
import type { EmbyClient } from './client.ts';
import { EmbyRefusal, emptyIfUnsupported } from './failures.ts';
import { routes } from './routes.ts';
import { listSessions } from './sessions.ts';
import { listAllUsers } from './users.ts';
import { maybeText, rowsOf } from './wire.ts';

export type TokenOwner =
  | { readonly kind: 'user'; readonly userId: string }
  /** An API key, or the token of one of several administrators: it may act as anyone, and must say as whom. */
  | { readonly kind: 'server' };

const keysReader = rowsOf(z.object({ AccessToken: maybeText }));

/** Emby has no "who am I" route, so the owner is worked out from what the token may see. */
export async function findTokenOwner(emby: EmbyClient): Promise<TokenOwner> {
  let keys: readonly { AccessToken?: string }[];
  try {
    keys = (await emby.fetch(routes.apiKeys, keysReader)).items;
  } catch (error) {
    if (error instanceof EmbyRefusal && error.status === 403) return findOrdinaryOwner(emby, error.text);
    keys = emptyIfUnsupported(error);
  }
  const token = await emby.credential.token(emby.deadline);
  if (keys.some((key) => key.AccessToken === token)) return { kind: 'server' };
  const [only, another] = (await listAllUsers(emby)).filter((user) => user.isAdministrator);
  return only && !another ? { kind: 'user', userId: only.id } : { kind: 'server' };
}

async function findOrdinaryOwner(emby: EmbyClient, refusalText: string): Promise<TokenOwner> {
  // The refusal names the user, which matters when their policy also shows them other people's sessions.
  const name = /^User (.+) does not have access to/.exec(refusalText)?.[1];
  const sessions = (await listSessions(emby)).filter((session) => name === undefined || session.userName === name);
  const [userId, another] = new Set(sessions.flatMap((session) => session.userId ?? []));
  if (userId !== undefined && another === undefined) return { kind: 'user', userId };
  throw new Failure(
    'unauthorized',
    'Emby does not say whose token this is. Send Basic credentials (the Emby username and password) instead.',
  );
}

import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Principal } from '../../access/caller.ts';
import type { SignedIn } from '../../access/sign-ins.ts';
import type { User } from '../../emby/users.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { Failure, isFailure, tolerate } from '../../runtime/failure.ts';
import { PATIENT_LIMIT_MS } from '../../tools/time-limits.ts';
import { sendPage } from '../pages/layout.ts';
import type { Connection } from './connections.ts';
import type { OAuthDependencies } from './dependencies.ts';
import { FormResults } from './form-results.ts';
import { formOf, sendOutcome, signIn } from './sign-in.ts';
import { PATHS } from './site.ts';
import { randomSecret } from './tokens.ts';
import { connectionsPage, connectionsSignInPage, homeAssistantPage, type SignInForm } from './views.ts';

const COOKIE = 'emby_mcp_connections';
const SESSION_SECONDS = 15 * 60;
const MAX_SESSIONS = 200;

interface ConnectionsResult extends SignInForm {
  readonly revoked?: Pick<Connection, 'clientName' | 'userName'>;
  readonly homeAssistant?: { id: string; secret: string };
}

/** Lists and revokes connections: a user's own, or everyone's for an administrator. */
export class ConnectionsPage {
  private readonly path: string;
  private readonly results = new FormResults<ConnectionsResult>();
  private readonly sessions = new LRUCache<string, Principal>({
    max: MAX_SESSIONS,
    ttl: SESSION_SECONDS * 1000,
    ttlAutopurge: true,
  });

  constructor(private readonly deps: OAuthDependencies) {
    this.path = deps.site.base + PATHS.connections;
  }

  handle(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const sessionId = new RegExp(`(?:^|; )${COOKIE}=([\\w-]+)`).exec(request.headers.cookie ?? '')?.[1] ?? '';
    return request.method === 'POST' ? this.submit(request, reply, sessionId) : this.show(request, reply, sessionId);
  }

  private async show(request: FastifyRequest, reply: FastifyReply, sessionId: string): Promise<FastifyReply> {
    const { site, connections } = this.deps;
    const result = this.results.find(request, sessionId) ?? {};
    const user = await this.userOf(sessionId);
    if (!user) return sendOutcome(reply, connectionsSignInPage(result), result.failure);
    if (result.homeAssistant) return sendPage(reply, homeAssistantPage(site, result.homeAssistant));
    const live = visibleTo(user, await connections.list());
    const unsaved = visibleTo(user, await connections.unsavedEndings());
    return sendOutcome(reply, connectionsPage(site, { ...result, user, live, unsaved }), result.failure);
  }

  private async submit(request: FastifyRequest, reply: FastifyReply, sessionId: string): Promise<FastifyReply> {
    const form = formOf(request);
    const answer = (result: ConnectionsResult): FastifyReply =>
      reply.redirect(this.path + this.results.keep(sessionId, result), 303);
    if (form.has('username')) {
      const outcome = await signIn(this.deps.accounts, request);
      return 'user' in outcome ? this.beginSession(reply, outcome) : answer(outcome);
    }
    if (form.get('action') === 'sign-out') {
      this.sessions.delete(sessionId);
      return this.returnWithSession(reply, '', 0);
    }
    const user = await this.userOf(sessionId);
    if (!user)
      return answer({
        failure: new Failure('unauthorized', 'Nothing was changed: you were signed out. Sign in again.'),
      });
    if (form.get('action') === 'home-assistant')
      return answer({ homeAssistant: await this.deps.clients.registerHomeAssistant(user.id) });
    return answer(await this.revoke(form.get('revoke'), user));
  }

  private beginSession(reply: FastifyReply, { user, token }: SignedIn): FastifyReply {
    const sessionId = randomSecret();
    this.sessions.set(sessionId, this.deps.accounts.delegated({ userId: user.id, token, grants: [] }));
    return this.returnWithSession(reply, sessionId, SESSION_SECONDS);
  }

  private returnWithSession(reply: FastifyReply, sessionId: string, seconds: number): FastifyReply {
    const secure = this.deps.site.origin.startsWith('https:') ? '; Secure' : '';
    const attributes = `Path=${this.path}; Max-Age=${seconds}; HttpOnly; SameSite=Strict${secure}`;
    return reply.header('set-cookie', `${COOKIE}=${sessionId}; ${attributes}`).redirect(this.path, 303);
  }

  /** Asks Emby each time, so that someone who was signed out or demoted there is so here too. */
  private async userOf(sessionId: string): Promise<User | undefined> {
    const principal = this.sessions.get(sessionId);
    if (!principal) return undefined;
    const resolving = Deadline.run(PATIENT_LIMIT_MS, (deadline) => principal.resolve(deadline, true));
    return (await resolving.catch(tolerate('unauthorized')))?.user;
  }

  private async revoke(connectionId: string | null, user: User): Promise<ConnectionsResult> {
    const { connections } = this.deps;
    const connection = visibleTo(user, await connections.list()).find(({ id }) => id === connectionId);
    if (!connection)
      return { failure: new Failure('not_found', 'You have no such connection. It may have ended already.') };
    const { id, clientName, userName } = connection;
    try {
      await connections.end(id, `${user.name} revoked it`);
      return { revoked: { clientName, userName } };
    } catch (error) {
      if (!isFailure(error)) throw error;
      return { failure: error };
    }
  }
}

/** Newest first. */
function visibleTo({ id, isAdministrator }: User, connections: readonly Connection[]): Connection[] {
  return connections.filter(({ userId }) => isAdministrator || userId === id).reverse();
}

import type { FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import type { Principal } from '../../access/caller.ts';
import type { User } from '../../emby/users.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { Failure, tolerate } from '../../runtime/failure.ts';
import { PATIENT_LIMIT_MS } from '../../tools/time-limits.ts';
import { sendPage } from '../pages/layout.ts';
import type { Connection } from './connections.ts';
import type { OAuthDependencies } from './dependencies.ts';
import { formOf, signIn } from './sign-in.ts';
import { PATHS } from './site.ts';
import { randomSecret } from './tokens.ts';
import { connectionsPage, connectionsSignInPage, homeAssistantPage } from './views.ts';

const COOKIE = 'emby_mcp_connections';
const SESSION_SECONDS = 15 * 60;
const MAX_SESSIONS = 200;

/** Lists and revokes connections: a user's own, or everyone's for an administrator. */
export class ConnectionsPage {
  private readonly path: string;
  private readonly sessions = new LRUCache<string, Principal>({
    max: MAX_SESSIONS,
    ttl: SESSION_SECONDS * 1000,
    ttlAutopurge: true,
  });

  constructor(private readonly deps: OAuthDependencies) {
    this.path = deps.site.base + PATHS.connections;
  }

  async handle(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { site, clients } = this.deps;
    const form = formOf(request);
    if (form.has('username')) return this.signIn(request, reply);
    const sessionId = new RegExp(`(?:^|; )${COOKIE}=([\\w-]+)`).exec(request.headers.cookie ?? '')?.[1] ?? '';
    if (form.get('action') === 'sign-out') {
      this.sessions.delete(sessionId);
      return this.returnWithSession(reply, '', 0);
    }

    const user = await this.userOf(sessionId);
    if (!user) {
      const problem =
        request.method === 'POST' ? 'Nothing was changed: you were signed out. Sign in again.' : undefined;
      return sendPage(reply.code(problem ? 401 : 200), connectionsSignInPage({ problem }));
    }
    if (form.get('action') === 'home-assistant')
      return sendPage(reply, homeAssistantPage(site, await clients.registerHomeAssistant(user.id)));
    const revoked = form.get('revoke');
    if (revoked === null) return sendPage(reply, connectionsPage(site, user, await this.visibleTo(user)));
    await this.revoke(revoked, user);
    return reply.redirect(this.path, 303);
  }

  private async signIn(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const { accounts } = this.deps;
    const outcome = await signIn(accounts, request, reply);
    if (!('user' in outcome)) return sendPage(reply, connectionsSignInPage(outcome));
    const sessionId = randomSecret();
    this.sessions.set(sessionId, accounts.delegated({ userId: outcome.user.id, token: outcome.token, grants: [] }));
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

  private async visibleTo({ id, isAdministrator }: User): Promise<Connection[]> {
    return (await this.deps.connections.list()).filter(({ userId }) => isAdministrator || userId === id).reverse();
  }

  private async revoke(connectionId: string, user: User): Promise<void> {
    if (!(await this.visibleTo(user)).some(({ id }) => id === connectionId))
      throw new Failure('not_found', 'You have no such connection. It may have ended already.');
    await this.deps.connections.end(connectionId, `${user.name} revoked it`);
  }
}

import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { RateLimit } from '../../access/rate-limit.ts';
import { Failure } from '../../runtime/failure.ts';
import type { Guard } from '../guard.ts';
import { asFailure, markFailed, withStatusOf } from '../refusals.ts';
import { OAuthClients } from './clients.ts';
import type { ConnectionsPage } from './connections-page.ts';
import type { OAuthDependencies } from './dependencies.ts';
import { OAuthDiscovery } from './discovery.ts';
import type { AuthorizationServer } from './server.ts';
import { PATHS, Site } from './site.ts';

const REGISTRATIONS_PER_MINUTE = 30;

/** Applies a listener's rules of who may connect, and of origins if one is given. These routes need no credentials. */
function requireAllowedPeer(guard: Guard, request: FastifyRequest, origin?: string): void {
  guard({ peer: request.socket.remoteAddress, headers: { origin, authorization: '' } });
}

/** The OAuth routes of every listener. The provider and the pages are loaded by the first request that needs them. */
export class OAuthRoutes {
  readonly site: Site;
  private readonly deps: OAuthDependencies;
  private readonly discovery: OAuthDiscovery;
  private readonly registrations = new RateLimit(REGISTRATIONS_PER_MINUTE, 'registrations');
  private loadingServer?: Promise<AuthorizationServer>;
  private loadingPage?: Promise<ConnectionsPage>;

  constructor(publicUrl: string, dataDir: string, deps: Omit<OAuthDependencies, 'site' | 'clients'>) {
    this.site = new Site(publicUrl);
    this.deps = { ...deps, site: this.site, clients: new OAuthClients(dataDir) };
    this.discovery = new OAuthDiscovery(this.site);
  }

  /** Makes every 401 of `app` point to the metadata. Bearer goes first, where the MCP SDKs look for it. */
  addChallenge(app: FastifyInstance): void {
    app.addHook('onSend', async (request, reply) => {
      if (reply.statusCode !== 401) return;
      reply.header('www-authenticate', `${this.discovery.challenge(request)}, ${reply.getHeader('www-authenticate')}`);
    });
  }

  /** What programs call. */
  addEndpoints(app: FastifyInstance, guard: Guard): void {
    app.addHook('onRequest', async (request) => requireAllowedPeer(guard, request, request.headers.origin));
    app.setErrorHandler((error, _, reply) => {
      const failure = asFailure(error, this.deps.log);
      const code = { rate_limited: 'temporarily_unavailable', internal: 'server_error' }[failure.code as string];
      return markFailed(reply, failure).send({ error: code ?? 'invalid_request', error_description: failure.message });
    });
    // The provider reads the bodies itself.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', async () => undefined);

    const forward = async (request: FastifyRequest, reply: FastifyReply): Promise<void> =>
      (await this.server()).forward(request, reply);
    this.discovery.addRoutes(app);
    app.get(PATHS.jwks, forward);
    app.post(PATHS.token, forward);
    app.post(PATHS.revocation, forward);
    app.post(PATHS.registration, { preHandler: (request) => this.registrations.spend(request.ip) }, forward);
  }

  /** What people open in a browser. */
  addPages(app: FastifyInstance, guard: Guard): void {
    app.addHook('onRequest', async (request) => {
      requireAllowedPeer(guard, request);
      this.requireSameOrigin(request);
    });
    app.setErrorHandler(async (error, _, reply) => {
      const failure = asFailure(error, this.deps.log);
      const { sendProblem } = await import('./views.ts');
      return sendProblem(withStatusOf(reply, failure), failure.message);
    });
    app.removeAllContentTypeParsers();
    app.addContentTypeParser(
      'application/x-www-form-urlencoded',
      { parseAs: 'string' },
      async (_: FastifyRequest, text: string) => new URLSearchParams(text),
    );

    app.get(PATHS.authorization, async (request, reply) => (await this.server()).authorize(request, reply));
    app.get(`${PATHS.authorization}/:uid`, async (request, reply) => (await this.server()).resume(request, reply));
    const method = ['GET', 'POST'];
    app.route({
      method,
      url: `${PATHS.approval}/:uid`,
      handler: async (request, reply) => (await this.server()).approve(request, reply),
    });
    app.route({
      method,
      url: PATHS.connections,
      handler: async (request, reply) => (await this.page()).handle(request, reply),
    });
  }

  /** Another site may link to a page, as clients must, but may neither read one nor submit its forms. */
  private requireSameOrigin({ method, headers }: FastifyRequest): void {
    const { origin = this.site.origin, 'sec-fetch-site': sender = 'same-origin' } = headers;
    if (origin !== this.site.origin || (method === 'POST' && sender !== 'same-origin'))
      throw new Failure('forbidden', `These pages work only when opened at ${this.site.url}.`);
  }

  private server(): Promise<AuthorizationServer> {
    this.loadingServer ??= import('./server.ts').then(({ AuthorizationServer }) => new AuthorizationServer(this.deps));
    return this.loadingServer;
  }

  private page(): Promise<ConnectionsPage> {
    this.loadingPage ??= import('./connections-page.ts').then(({ ConnectionsPage }) => new ConnectionsPage(this.deps));
    return this.loadingPage;
  }
}

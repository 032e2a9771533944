import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Provider } from 'oidc-provider';
import { hijack } from '../hijack.ts';
import { ApprovalPage } from './approval-page.ts';
import type { OAuthDependencies } from './dependencies.ts';
import { createProvider } from './provider.ts';
import { scopeOnOffer } from './scope.ts';
import { PATHS, type Site } from './site.ts';

/** General-purpose clients add OpenID's too, which the provider would refuse since we issue no ID tokens. */
const OAUTH_PARAMETERS = [
  'client_id',
  'redirect_uri',
  'response_type',
  'response_mode',
  'state',
  'code_challenge',
  'code_challenge_method',
  'resource',
];

/** oidc-provider and our approval page, behind Fastify's routes. */
export class AuthorizationServer {
  private readonly site: Site;
  private readonly approval: ApprovalPage;
  private readonly serve: ReturnType<Provider['callback']>;

  constructor(deps: OAuthDependencies) {
    const provider = createProvider(deps);
    this.site = deps.site;
    this.approval = new ApprovalPage(provider, deps);
    this.serve = provider.callback();
  }

  authorize(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const given = new URL(request.url, this.site.origin).searchParams;
    const query = new URLSearchParams([...given].filter(([name]) => OAUTH_PARAMETERS.includes(name)));
    query.set('scope', scopeOnOffer(given.get('scope') ?? ''));
    if (query.getAll('resource').every((resource) => this.site.isResource(resource))) query.delete('resource');
    // Every approval takes a sign-in and a choice, which is all that any other prompt can ask for.
    if (given.get('prompt') === 'none') query.set('prompt', 'none');
    return this.forward(request, reply, `${PATHS.authorization}?${query}`);
  }

  /** Takes the user's answer to the client, which can be done only once. */
  async resume(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const page = await this.approval.finishedPage(request);
    await (page ? reply.redirect(page, 303) : this.forward(request, reply));
  }

  approve(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    return this.approval.handle(request, reply);
  }

  async forward({ raw, url }: FastifyRequest, reply: FastifyReply, target = url): Promise<void> {
    const { protocol, host } = new URL(this.site.origin);
    Object.assign(raw.headers, { 'x-forwarded-proto': protocol.slice(0, -1), 'x-forwarded-host': host });
    Object.assign(raw, { url: target, originalUrl: this.site.base + target });
    await this.serve(raw, hijack(reply));
  }
}

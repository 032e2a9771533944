import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Provider } from 'oidc-provider';
import { ACCESS_LEVELS } from '../../access/caller.ts';
import { accessIn } from '../../access/scope.ts';
import { handOver } from '../hand-over.ts';
import { ApprovalPage } from './approval-page.ts';
import type { OAuthParts } from './parts.ts';
import { createProvider } from './provider.ts';
import { PATHS, type Site } from './site.ts';

/** oidc-provider and our approval page, behind Fastify's routes. */
export class AuthorizationServer {
  private readonly site: Site;
  private readonly approval: ApprovalPage;
  private readonly serve: ReturnType<Provider['callback']>;

  constructor(parts: OAuthParts) {
    const provider = createProvider(parts);
    this.site = parts.site;
    this.approval = new ApprovalPage(provider, parts);
    this.serve = provider.callback();
  }

  /** Clients ask for scopes of their own invention, or for none. The user chooses among those of ours that were asked for. */
  authorize(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const query = new URL(request.url, this.site.origin).searchParams;
    const asked = accessIn(query.get('scope') ?? '');
    const offered = ACCESS_LEVELS.filter((level) => level === 'read' || asked.length === 0 || asked.includes(level));
    query.set('scope', offered.join(' '));
    if (query.getAll('resource').every((resource) => this.site.isResource(resource))) query.delete('resource');
    // It is for ID tokens, and the provider would refuse it without the openid scope.
    query.delete('nonce');
    return this.forward(request, reply, `${PATHS.authorization}?${query}`);
  }

  approve(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    return this.approval.handle(request, reply);
  }

  async forward({ raw, url }: FastifyRequest, reply: FastifyReply, target = url): Promise<void> {
    const { protocol, host } = new URL(this.site.origin);
    Object.assign(raw.headers, { 'x-forwarded-proto': protocol.slice(0, -1), 'x-forwarded-host': host });
    Object.assign(raw, { url: target, originalUrl: this.site.base + target });
    await this.serve(raw, handOver(reply));
  }
}

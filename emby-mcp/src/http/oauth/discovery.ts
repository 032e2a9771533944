import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ACCESS_LEVELS } from '../../access/caller.ts';
import { PRODUCT_NAME } from '../../runtime/product.ts';
import { PATHS, type Site } from './site.ts';

export const CLIENT_AUTH_METHODS = ['none', 'client_secret_basic', 'client_secret_post', 'private_key_jwt'] as const;
export const CLIENT_SIGNING_ALGORITHMS = ['RS256', 'PS256', 'ES256', 'EdDSA'] as const;
export const GRANT_TYPES = ['authorization_code', 'refresh_token'] as const;

const RESOURCE_DOCUMENT = '/.well-known/oauth-protected-resource';
const RACE = { withinMs: 3000, handicapMs: 500 };

/** Percent-encoded, so that it can stand between a header's quotes. */
function queryOf({ url }: FastifyRequest): string {
  const start = url.indexOf('?');
  return start === -1 ? '' : url.slice(start, start + 512).replace(/["\\]|[^!-~]/g, encodeURIComponent);
}

/** Tells clients where to ask for access. The documents are written out here so that reading them loads nothing. */
export class OAuthDiscovery {
  private queryChallengedAt = Number.NEGATIVE_INFINITY;

  constructor(private readonly site: Site) {}

  /**
   * The Bearer challenge of a 401. Home Assistant wants the metadata's `resource` to be the very URL that its user
   * typed, so the query travels along.
   */
  challenge(request: FastifyRequest): string {
    const query = queryOf(request);
    if (query !== '') this.queryChallengedAt = performance.now();
    const error = /^\s*bearer\b/i.test(request.headers.authorization ?? '') ? ', error="invalid_token"' : '';
    const document = `${this.site.url}${RESOURCE_DOCUMENT}/mcp${query}`;
    return `Bearer resource_metadata="${document}", scope="${ACCESS_LEVELS.join(' ')}"${error}`;
  }

  addRoutes(app: FastifyInstance): void {
    const { base, url } = this.site;
    const server = this.serverDocument();
    // Clients that look here check for OpenID's required fields, though we issue no ID tokens.
    const openId = {
      ...server,
      jwks_uri: url + PATHS.jwks,
      subject_types_supported: ['public'],
      id_token_signing_alg_values_supported: ['ES256'],
    };
    for (const suffix of new Set(['', '/mcp', base, `${base}/mcp`])) {
      app.get(RESOURCE_DOCUMENT + suffix, (request) => this.resourceDocument(queryOf(request)));
      app.get(`/.well-known/oauth-authorization-server${suffix}`, async () => server);
      app.get(`/.well-known/openid-configuration${suffix}`, async () => openId);
    }
  }

  private async resourceDocument(query: string): Promise<object> {
    // Home Assistant asks for the challenge's document and the query-less ones at once, and believes the first answer.
    if (query === '' && performance.now() - this.queryChallengedAt < RACE.withinMs) await sleep(RACE.handicapMs);
    return {
      resource: this.site.resource + query,
      resource_name: PRODUCT_NAME,
      authorization_servers: [this.site.url],
      scopes_supported: ACCESS_LEVELS,
      bearer_methods_supported: ['header'],
    };
  }

  private serverDocument(): object {
    const { url } = this.site;
    return {
      issuer: url,
      authorization_endpoint: url + PATHS.authorization,
      token_endpoint: url + PATHS.token,
      registration_endpoint: url + PATHS.registration,
      revocation_endpoint: url + PATHS.revocation,
      scopes_supported: ACCESS_LEVELS,
      response_types_supported: ['code'],
      response_modes_supported: ['query'],
      grant_types_supported: GRANT_TYPES,
      code_challenge_methods_supported: ['S256'],
      token_endpoint_auth_methods_supported: CLIENT_AUTH_METHODS,
      token_endpoint_auth_signing_alg_values_supported: CLIENT_SIGNING_ALGORITHMS,
      revocation_endpoint_auth_methods_supported: CLIENT_AUTH_METHODS,
      revocation_endpoint_auth_signing_alg_values_supported: CLIENT_SIGNING_ALGORITHMS,
      authorization_response_iss_parameter_supported: true,
      client_id_metadata_document_supported: true,
    };
  }
}

import { generateKeyPairSync } from 'node:crypto';
import { type Configuration, errors, interactionPolicy, type KoaContextWithOIDC, Provider } from 'oidc-provider';
import { ACCESS_LEVELS } from '../../access/caller.ts';
import { RateLimit } from '../../access/rate-limit.ts';
import { isFailure } from '../../runtime/failure.ts';
import { renderPage } from '../pages/layout.ts';
import { needsPkce, tidyMetadata } from './client-rules.ts';
import { APPROVAL_MS } from './connections.ts';
import type { OAuthDependencies } from './dependencies.ts';
import { CLIENT_AUTH_METHODS, CLIENT_SIGNING_ALGORITHMS } from './discovery.ts';
import { PATHS } from './site.ts';
import { Storage } from './storage.ts';
import { hashOf, newAccessToken, newRefreshToken, randomSecret } from './tokens.ts';
import { problemPage } from './views.ts';

export const FLOW_SECONDS = 15 * 60;
export const CODE_SECONDS = 5 * 60;
export const FLOW_LOST =
  'This request has expired, or was started in another browser. If you have already allowed the app, that still holds. Otherwise start again from the app.';

const ACCESS_TOKEN_SECONDS = 3600;
const DOCUMENT_FETCHES_PER_MINUTE = 30;
const MAX_DOCUMENT_BYTES = 16 * 1024;
const MODELS = [
  'AccessToken',
  'AuthorizationCode',
  'Client',
  'Grant',
  'Interaction',
  'RefreshToken',
  'ReplayDetection',
  'Session',
] as const;

function features({ site, connections }: OAuthDependencies): Configuration['features'] {
  const fetches = new RateLimit(DOCUMENT_FETCHES_PER_MINUTE, 'client metadata documents');
  const off = { enabled: false };
  return {
    devInteractions: off,
    dPoP: off,
    pushedAuthorizationRequests: off,
    rpInitiatedLogout: off,
    userinfo: off,
    registration: { enabled: true, issueRegistrationAccessToken: false },
    revocation: { enabled: true, allowedPolicy: (_, client, token) => token.clientId === client.clientId },
    // The provider fetches only HTTPS, follows no redirect and refuses any address that is not public.
    clientIdMetadataDocument: {
      enabled: true,
      ack: 'draft-03',
      allowFetch: async (context, id) => {
        if ((await connections.list()).some(({ clientId }) => clientId === id)) return true;
        return fetches.spend(context?.socket.remoteAddress ?? '').then(
          () => true,
          () => false,
        );
      },
    },
    resourceIndicators: {
      defaultResource: () => site.resource,
      getResourceServerInfo: (_, indicator) => {
        if (indicator !== site.resource) throw new errors.InvalidTarget(`the only resource here is ${site.resource}`);
        return { scope: ACCESS_LEVELS.join(' '), accessTokenFormat: 'opaque' };
      },
    },
  };
}

/** Every authorization goes through our page once. */
function approvalPolicy(): interactionPolicy.Prompt[] {
  const { Prompt, Check } = interactionPolicy;
  const isUnanswered = new Check('approval', 'the user must approve', ({ oidc }) => !oidc.result?.consent);
  return [new Prompt({ name: 'consent', requestable: true }, isUnanswered)];
}

const renderError: Configuration['renderError'] = (context, { error, error_description: description }, cause) => {
  const message =
    cause instanceof errors.SessionNotFound
      ? FLOW_LOST
      : `The app's request was refused: ${description ?? error}. Remove this server from the app and add it again.`;
  const { headers, html } = renderPage(problemPage(isFailure(cause) ? cause.message : message));
  context.set(headers);
  context.body = html;
};

function configuration(deps: OAuthDependencies): Configuration {
  const { site, connections, clients } = deps;
  const { authorization, token, registration, revocation, jwks } = PATHS;
  // The provider insists on a signing key. Nothing is signed with it, so it need not outlast the process.
  const key = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' });
  return {
    adapter: new Storage(connections, clients).adapterFor,
    features: features(deps),
    routes: { authorization, token, registration, revocation, jwks },
    jwks: { keys: [key] },
    cookies: {
      keys: [randomSecret()],
      names: { session: 'emby_mcp_session', interaction: 'emby_mcp_approval', resume: 'emby_mcp_resume' },
    },
    responseTypes: ['code'],
    clientAuthMethods: [...CLIENT_AUTH_METHODS],
    enabledJWA: { clientAuthSigningAlgValues: [...CLIENT_SIGNING_ALGORITHMS] },
    clientDefaults: { id_token_signed_response_alg: 'ES256' },
    extraClientMetadata: {
      properties: ['client_name'],
      validator: (_context, _field, _value, metadata) => tidyMetadata(metadata),
    },
    fetchResponseBodyLimits: { 'client_id metadata document': MAX_DOCUMENT_BYTES, jwks_uri: MAX_DOCUMENT_BYTES },
    pkce: { required: (_, client) => needsPkce(client) },
    interactions: { policy: approvalPolicy(), url: (_, { uid }) => `${site.url}${PATHS.approval}/${uid}` },
    findAccount: async ({ oidc: { params = {} } }, accountId) => {
      // This is the one hook between reading a token request and comparing its resource, letter for letter, with the grant's.
      if (site.isResource(params.resource)) params.resource = site.resource;
      const connection = await connections.find(accountId);
      return connection && { accountId, refreshFamily: connection.refreshFamily, claims: () => ({ sub: accountId }) };
    },
    issueRefreshToken: () => true,
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    revokeGrantPolicy: () => true,
    // The guard has already refused every origin outside allowed_origins.
    clientBasedCORS: () => true,
    ttl: {
      AccessToken: ACCESS_TOKEN_SECONDS,
      AuthorizationCode: CODE_SECONDS,
      Interaction: FLOW_SECONDS,
      Session: 1,
      Grant: APPROVAL_MS / 1000,
      RefreshToken: APPROVAL_MS / 1000,
    },
    renderError,
  };
}

export function createProvider(deps: OAuthDependencies): Provider {
  const provider = new Provider(deps.site.url, configuration(deps));
  // It finds a model's storage and lifetime by the name of its class, which the bundle has shortened.
  for (const name of MODELS) Object.defineProperty(provider[name], 'name', { value: name });
  // The forwarding headers that it sees are ours, made from public_url.
  provider.proxy = true;

  // The provider has no settings for the form of its tokens, or for secrets that are stored as hashes.
  Object.assign(provider.AccessToken.prototype, { format: 'opaque', generateTokenId: newAccessToken });
  Object.assign(provider.RefreshToken.prototype, {
    generateTokenId: () => newRefreshToken(String(Provider.ctx?.oidc.account?.refreshFamily)),
  });
  provider.Client.prototype.compareClientSecret = function (given): boolean {
    return hashOf(given) === this.clientSecret;
  };

  provider.use(async (context, next) => {
    await next();
    if (!context.get('origin')) context.remove('access-control-allow-origin');
  });
  const report = (error: unknown): void => deps.log.error({ err: error }, 'An OAuth request failed');
  provider.on('server_error', ({ body }: KoaContextWithOIDC, error) => {
    report(error);
    if (isFailure(error) && typeof body === 'object' && body) Object.assign(body, { error_description: error.message });
  });
  provider.onerror = report;
  return provider;
}

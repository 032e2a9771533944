import { type Client, type ClientMetadata, errors } from 'oidc-provider';
import { publicUrl } from '../../settings/urls.ts';
import { HOME_ASSISTANT_REDIRECT } from './clients.ts';
import { GRANT_TYPES } from './discovery.ts';

const MAX_METADATA_BYTES = 4096;
const MAX_NAME_LENGTH = 80;
const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

/** The rest is of no use here, and some of it would have the provider fetch URLs or refuse a harmless client. */
const KEPT_FIELDS = [
  'client_id',
  'client_id_issued_at',
  'client_secret',
  'client_secret_expires_at',
  'client_name',
  'redirect_uris',
  'token_endpoint_auth_method',
  'token_endpoint_auth_methods_supported',
  'token_endpoint_auth_signing_alg',
  'jwks',
  'jwks_uri',
];

/** A program on the user's own device: only these get schemes of their own, and any loopback port. */
function isOnDevice({ protocol, hostname }: URL): boolean {
  return protocol === 'http:' ? LOOPBACK_HOSTS.includes(hostname) : protocol !== 'https:';
}

/** Without the characters that hide or reorder text, since the user decides by this name. */
function legibleName(name: string): string | undefined {
  const visible = name.replace(/\s+/g, ' ').replace(/\p{C}/gu, '').trim();
  return [...visible].slice(0, MAX_NAME_LENGTH).join('') || undefined;
}

/** Fits what a client says of itself to the one flow that we offer. It runs before the provider's own checks. */
export function tidyMetadata(metadata: ClientMetadata): void {
  for (const [field, value] of Object.entries(metadata))
    if (!KEPT_FIELDS.includes(field) || value === null || value === '') delete metadata[field];
  if (Buffer.byteLength(JSON.stringify(metadata)) > MAX_METADATA_BYTES)
    throw new errors.InvalidClientMetadata(`client metadata must be at most ${MAX_METADATA_BYTES} bytes`);

  const redirects = [metadata.redirect_uris].flat().flatMap((uri) => (typeof uri === 'string' && URL.parse(uri)) || []);
  if (redirects.some(({ protocol, origin }) => protocol === 'http:' && !publicUrl.safeParse(origin).success))
    throw new errors.InvalidClientMetadata('redirect_uris must use https, except to a local name or address');

  Object.assign(metadata, {
    client_name: typeof metadata.client_name === 'string' ? legibleName(metadata.client_name) : undefined,
    application_type: redirects.some(isOnDevice) ? 'native' : 'web',
    grant_types: [...GRANT_TYPES],
    response_types: ['code'],
    response_modes: ['query'],
  });
}

/** Home Assistant sends no PKCE. Its code is useless without its secret, and it checks a signed `state`. */
export function needsPkce({ clientAuthMethod, redirectUris = [] }: Client): boolean {
  return clientAuthMethod === 'none' || redirectUris.some((uri) => uri !== HOME_ASSISTANT_REDIRECT);
}

import { createHash, randomBytes } from 'node:crypto';
import { bearer, restClient } from '../../support/bridge.ts';

export const REDIRECT = 'https://assistant.example/callback';

const formOf = (fields) => new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));
const answerOf = async (response) => ({ status: response.status, ...(await response.json()) });

/** A person without a browser: keeps cookies, and follows redirects while they stay on the site. */
export function visitor(site) {
  const { origin } = new URL(site.url);
  const cookies = new Map();
  const open = async (url, form = undefined, headers = {}) => {
    const response = await fetch(url, {
      method: form ? 'POST' : 'GET',
      body: form && new URLSearchParams(form),
      redirect: 'manual',
      headers: { accept: 'text/html', cookie: [...cookies.values()].join('; '), ...(form && { origin }), ...headers },
    });
    for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    const html = await response.text();
    const location = response.headers.has('location') ? new URL(response.headers.get('location'), url) : undefined;
    if (location?.origin === origin) return open(location);
    const submit = (fields, more) => open(url, fields, more);
    const signIn = ({ name, password }) => submit({ username: name, password });
    return { url, status: response.status, headers: response.headers, html, leftFor: location, open, submit, signIn };
  };
  return open;
}

export async function register(site, metadata = {}) {
  const body = { client_name: 'Assistant', redirect_uris: [REDIRECT], token_endpoint_auth_method: 'none', ...metadata };
  const headers = { 'content-type': 'application/json' };
  return answerOf(await fetch(`${site.url}/oauth/register`, { method: 'POST', headers, body: JSON.stringify(body) }));
}

export const askForToken = async (site, fields) =>
  answerOf(await fetch(`${site.url}/oauth/token`, { method: 'POST', body: formOf(fields) }));

/** Opens the authorization URL of a client. `exchange` trades the code in a redirect for tokens. */
export async function begin(site, { client_id, client_secret }, parameters = {}, open = visitor(site)) {
  const verifier = randomBytes(32).toString('base64url');
  const query = {
    client_id,
    response_type: 'code',
    redirect_uri: REDIRECT,
    state: 'the state',
    resource: site.mcpUrl,
    code_challenge: createHash('sha256').update(verifier).digest('base64url'),
    code_challenge_method: 'S256',
    ...parameters,
  };
  const page = await open(`${site.url}/oauth/authorize?${formOf(query)}`);
  const exchange = (redirect, fields = {}) =>
    askForToken(site, {
      grant_type: 'authorization_code',
      client_id,
      client_secret,
      code: redirect.searchParams.get('code'),
      code_verifier: verifier,
      redirect_uri: query.redirect_uri,
      resource: query.resource,
      ...fields,
    });
  return { page, exchange };
}

/** Signs in and allows. Returns where the browser is sent. */
export async function allow(page, user, grants = []) {
  const choice = await page.signIn(user);
  return (await choice.submit([['action', 'allow'], ...grants.map((grant) => ['grant', grant])])).leftFor;
}

export const holderOf = (site, { access_token }) => restClient(site.url, bearer(access_token));

export const statusWith = async (site, tokens) => (await holderOf(site, tokens).post('retrieve_library_list')).status;

/** A whole flow. */
export async function connect(site, { user = site.users.adult, grants = [], client = undefined, parameters } = {}) {
  const known = client ?? (await register(site));
  const { page, exchange } = await begin(site, known, parameters);
  const tokens = await exchange(await allow(page, user, grants));
  const { client_id, client_secret } = known;
  const refresh = ({ refresh_token }, fields = {}) =>
    askForToken(site, { grant_type: 'refresh_token', client_id, client_secret, refresh_token, ...fields });
  return { client: known, tokens, refresh, ...holderOf(site, tokens) };
}

export const connectionsPageOf = async (site, user) => (await visitor(site)(`${site.url}/connections`)).signIn(user);

/** Newest first. */
export const connectionIdsOn = ({ html }) => [...html.matchAll(/name="revoke" value="([^"]+)"/g)].map(([, id]) => id);

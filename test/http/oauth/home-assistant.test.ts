import { describe, expect, it } from 'vitest';
import { bearer } from '../../support/bridge.ts';
import { mcpOverHttp } from '../../support/mcp.ts';
import { sharedDeployment } from './deployment.ts';
import { allow, askForToken, begin, connect, connectionsPageOf, register, visitor } from './flow.ts';

const redirect_uri = 'https://my.home-assistant.io/redirect/oauth';
const WITHOUT_PKCE = { redirect_uri, code_challenge: undefined, code_challenge_method: undefined };

/** Home Assistant asks for every candidate at once, and takes the first that answers. */
const firstAnswer = (urls) =>
  Promise.any(
    urls.map(async (url) => {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`${url} answered ${response.status}`);
      return response.json();
    }),
  );

/** The steps of the `mcp` integration's config flow, up to asking for application credentials. */
async function discover(typedUrl) {
  const challenge = (await fetch(typedUrl, { method: 'POST' })).headers.get('www-authenticate');
  const { origin, pathname } = new URL(typedUrl);
  const { resource, authorization_servers } = await firstAnswer([
    `${origin}/.well-known/oauth-protected-resource`,
    `${origin}/.well-known/oauth-protected-resource${pathname}`,
    /resource_metadata="([^"]+)"/.exec(challenge)[1],
  ]);
  expect(resource).toBe(typedUrl);
  const [issuer] = authorization_servers;
  const server = await firstAnswer([
    `${issuer}/.well-known/oauth-authorization-server`,
    `${issuer}/.well-known/openid-configuration`,
  ]);
  return { ...server, scope: /scope="([^"]+)"/.exec(challenge)[1] };
}

describe("Home Assistant's flow", () => {
  const site = sharedDeployment();

  it.each(['', '?toolsets=voice'])('connects to /mcp%s with a typed id and secret, and no PKCE', async (query) => {
    const { html } = await (await connectionsPageOf(site, site.users.adult)).submit({ action: 'home-assistant' });
    const [client_id, client_secret] = ['id', 'secret'].map((part) => html.match(`id="client-${part}">([^<]+)`)[1]);
    const { authorization_endpoint, token_endpoint, scope } = await discover(site.mcpUrl + query);
    expect(token_endpoint).toBe(`${site.url}/oauth/token`);

    const state = 'eyJhbGciOiJIUzI1NiJ9.eyJmbG93X2lkIjoiMSJ9.c2lnbmF0dXJl';
    const asked = {
      response_type: 'code',
      client_id,
      redirect_uri,
      state,
      access_type: 'offline',
      prompt: 'consent',
      scope,
    };
    const page = await visitor(site)(`${authorization_endpoint}?${new URLSearchParams(asked)}`);
    const { origin, pathname, searchParams } = await allow(page, site.users.adult, ['write']);
    expect([origin + pathname, searchParams.get('state')]).toEqual([redirect_uri, state]);

    const exchange = { grant_type: 'authorization_code', code: searchParams.get('code'), redirect_uri, client_id };
    expect(await askForToken(site, exchange)).toMatchObject({ error: 'invalid_client' });
    const { refresh_token } = await askForToken(site, { ...exchange, client_secret });
    const tokens = await askForToken(site, { grant_type: 'refresh_token', refresh_token, client_id, client_secret });
    expect(tokens.expires_in).toBe(3600);

    const mcp = await mcpOverHttp(site.mcpUrl + query, { headers: bearer(tokens.access_token) });
    expect(await mcp.toolNames()).toContain('play_media');
    expect((await mcp.call('search_for_item', { title_or_album: 'Outpost Meridian' })).items[0].title).toBe(
      'Outpost Meridian',
    );
    await mcp.close();
  });

  it('may register itself, but with no secret it needs PKCE', async () => {
    const metadata = { redirect_uris: [redirect_uri], application_type: 'web', scope: 'read write manage' };
    const client = await register(site, metadata);
    expect((await connect(site, { client, parameters: { redirect_uri, resource: undefined } })).tokens.status).toBe(
      200,
    );
    expect((await begin(site, client, WITHOUT_PKCE)).page.leftFor.searchParams.get('error')).toBe('invalid_request');
  });
});

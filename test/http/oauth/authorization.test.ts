import { describe, expect, it } from 'vitest';
import { basic, bearer, restClient } from '../../support/bridge.ts';
import { deployment, sharedDeployment } from './deployment.ts';
import { allow, begin, connect, REDIRECT, register, statusWith, visitor } from './flow.ts';

describe('grants', () => {
  const site = sharedDeployment();

  it('gives read by default, which cannot write', async () => {
    const { tokens, post, toolNames } = await connect(site);
    expect(tokens).toMatchObject({ scope: 'read', token_type: 'Bearer', expires_in: 3600 });
    expect(await toolNames()).toContain('search_for_item');
    expect(await toolNames()).not.toContain('play_media');
    const refused = await post('control_media_player', { player: 'Lounge TV', command: 'Pause' });
    expect(refused.status).toBe(403);
    expect(refused.result.message).toContain('lacks the write grant');
  });

  it('lets a write grant play', async () => {
    const { tokens, call } = await connect(site, { grants: ['write'] });
    expect(tokens.scope).toBe('read write');
    expect(await call('play_media', { title: 'Outpost Meridian', player: 'Lounge TV' })).toMatchObject({
      status: 'playing',
    });
  });

  it('gives manage to administrators only, whatever the form says', async () => {
    const grants = ['write', 'manage'];
    expect((await connect(site, { grants })).tokens.scope).toBe('read write');
    expect((await connect(site, { grants, user: site.users.admin })).tokens.scope).toBe('read write manage');
  });

  it('acts as another user only with manage', async () => {
    const asChild = async (grants) => {
      const { tokens } = await connect(site, { user: site.users.admin, grants });
      const headers = { ...bearer(tokens.access_token), 'x-emby-username': site.users.child.name };
      return (await restClient(site.url, headers).post('retrieve_library_list')).status;
    };
    expect(await asChild(['write'])).toBe(403);
    expect(await asChild(['manage'])).toBe(200);
  });

  it.each([
    ['read', 'read'],
    ['write', 'read write'],
    ['openid offline_access assistant', 'read write'],
    [undefined, 'read write'],
  ])('asked for "%s" and no resource, gives at most "%s", and the same at a refresh', async (scope, given) => {
    const { tokens, refresh } = await connect(site, { grants: ['write'], parameters: { scope, resource: undefined } });
    expect(tokens.scope).toBe(given);
    expect(tokens.id_token).toBeUndefined();
    expect(await refresh(tokens, { scope })).toMatchObject({ status: 200, scope: given });
  });

  it('cannot be widened by a refresh, but can be narrowed', async () => {
    const { tokens, refresh } = await connect(site, { user: site.users.admin, grants: ['write'] });
    const wider = await refresh(tokens, { scope: 'read write manage' });
    expect(wider.scope).toBe('read write');
    const narrower = await refresh(wider, { scope: 'read' });
    expect(await restClient(site.url, bearer(narrower.access_token)).toolNames()).not.toContain('play_media');
  });

  it('keeps Basic and Emby-token callers working', async () => {
    const { adult } = site.users;
    for (const headers of [basic(adult), bearer(site.emby.issueToken(adult.id))])
      expect((await restClient(site.url, headers).post('retrieve_library_list')).status).toBe(200);
  });
});

describe('an authorization request', () => {
  const site = sharedDeployment();
  const errorOf = async (parameters, metadata) =>
    (await begin(site, await register(site, metadata), parameters)).page.leftFor.searchParams.get('error');

  it('returns the state and the issuer', async () => {
    const { page } = await begin(site, await register(site));
    const { searchParams } = await allow(page, site.users.adult);
    expect(Object.fromEntries(searchParams)).toMatchObject({ state: 'the state', iss: site.url });
  });

  it("passes over OpenID's parameters, but shows no page to a client that asks for none", async () => {
    const parameters = { nonce: 'n', max_age: 0, acr_values: 'a', claims_locales: 'en', prompt: 'select_account' };
    expect(await statusWith(site, (await connect(site, { parameters })).tokens)).toBe(200);
    expect(await errorOf({ prompt: 'none' })).toBe('consent_required');
  });

  it('needs PKCE with S256, even from a client with a secret', async () => {
    const without = { code_challenge: undefined, code_challenge_method: undefined };
    expect(await errorOf(without)).toBe('invalid_request');
    expect(await errorOf(without, { token_endpoint_auth_method: 'client_secret_post' })).toBe('invalid_request');
    expect(await errorOf({ code_challenge_method: 'plain' })).toBe('invalid_request');
  });

  it('refuses another audience', async () => {
    for (const resource of ['https://other.example/mcp', `${site.mcpUrl}x`, `${site.url}/call`])
      expect(await errorOf({ resource })).toBe('invalid_target');
    const { tokens, refresh } = await connect(site);
    expect(await refresh(tokens, { resource: 'https://other.example/mcp' })).toMatchObject({ error: 'invalid_target' });
    expect((await refresh(tokens)).status).toBe(200);
  });

  it('takes a view of the tools for the same audience', async () => {
    const resource = `${site.mcpUrl}?toolsets=voice`;
    const { tokens, refresh } = await connect(site, { parameters: { resource } });
    expect(await statusWith(site, await refresh(tokens, { resource }))).toBe(200);
  });

  it('never redirects to an address that the client did not register', async () => {
    const client = await register(site);
    for (const redirect_uri of ['https://other.example/callback', `${REDIRECT}/more`]) {
      const { page } = await begin(site, client, { redirect_uri });
      expect(page).toMatchObject({ status: 400, leftFor: undefined });
      expect(page.html).toContain('redirect_uri');
    }
  });

  it.each([
    ['verifier', () => ({ code_verifier: 'x'.repeat(43) }), 'invalid_grant'],
    ['redirect', () => ({ redirect_uri: 'https://other.example/callback' }), 'invalid_grant'],
    ['audience', () => ({ resource: 'https://other.example/mcp' }), 'invalid_target'],
    ['client', async () => ({ client_id: (await register(site)).client_id }), 'invalid_grant'],
  ])('gives no token for a code with the wrong %s', async (_, wrong, error) => {
    const { page, exchange } = await begin(site, await register(site));
    expect(await exchange(await allow(page, site.users.adult), await wrong())).toMatchObject({ status: 400, error });
  });

  it('ends the connection when its code is used twice', async () => {
    const { page, exchange } = await begin(site, await register(site));
    const redirect = await allow(page, site.users.adult);
    const tokens = await exchange(redirect);
    expect(await statusWith(site, tokens)).toBe(200);
    expect(await exchange(redirect)).toMatchObject({ error: 'invalid_grant' });
    expect(await statusWith(site, tokens)).toBe(401);
  });

  it('takes one of several answers sent at once, and tells the others what was decided', async () => {
    const { page, exchange } = await begin(site, await register(site));
    const choice = await page.signIn(site.users.adult);
    const answers = await Promise.all([1, 2, 3].map(() => choice.submit({ action: 'allow' })));
    answers.push(await choice.submit({ action: 'deny' }));
    const [sent, ...alsoSent] = answers.filter(({ leftFor }) => leftFor);
    expect(alsoSent).toEqual([]);
    for (const { html } of answers.filter((one) => one !== sent)) expect(html).toContain('<h1>Access allowed');
    expect(await statusWith(site, await exchange(sent.leftFor))).toBe(200);
  });

  it('tells the client of a refusal', async () => {
    const { page } = await begin(site, await register(site));
    expect((await page.submit({ action: 'deny' })).leftFor.searchParams.get('error')).toBe('access_denied');
  });

  it('approves nothing without a sign-in, from another site or from another browser', async () => {
    const { page } = await begin(site, await register(site));
    expect((await page.submit({ action: 'allow' })).html).toContain('name="password"');
    const choice = await page.signIn(site.users.adult);
    for (const headers of [{ origin: 'https://other.example' }, { origin: 'null' }, { 'sec-fetch-site': 'same-site' }])
      expect((await choice.submit({ action: 'allow' }, headers)).status).toBe(403);
    expect(await visitor(site)(choice.url, { action: 'allow' })).toMatchObject({ status: 400, leftFor: undefined });
  });
});

it('limits failed sign-ins together with failed Basic logins', async () => {
  const site = await deployment();
  const { page } = await begin(site, await register(site));
  const wrong = await page.signIn({ name: 'Alex', password: 'not-the-password' });
  expect(wrong.status).toBe(401);
  expect(wrong.html).toContain('Emby refused the username or password');
  expect(wrong.html).not.toContain('not-the-password');
  expect(wrong.headers.has('www-authenticate')).toBe(false);
  for (let guess = 1; guess < 10; guess++)
    await restClient(site.url, basic({ name: 'Alex', password: guess })).post('retrieve_library_list');
  const limited = await page.signIn(site.users.adult);
  expect(limited.status).toBe(429);
  expect(Number(limited.headers.get('retry-after'))).toBeGreaterThan(0);
});

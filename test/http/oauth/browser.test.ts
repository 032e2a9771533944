import { createServer } from 'node:http';
import { UnauthorizedError } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hasNoBrowser, sharedBrowser } from '../../support/browser.ts';
import { listenOnLoopback, sharedDeployment } from './deployment.ts';

const NAME = `<img src=x onerror="document.title='run'"> & "Co" <%= 1 %>`;

function oauthClient(redirectUrl) {
  const kept = {};
  return {
    kept,
    redirectUrl,
    clientMetadata: { client_name: NAME, redirect_uris: [redirectUrl], token_endpoint_auth_method: 'none' },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => Object.assign(kept, { client }),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => Object.assign(kept, { tokens }),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => Object.assign(kept, { verifier }),
    redirectToAuthorization: (url) => Object.assign(kept, { url }),
    invalidateCredentials: () => delete kept.tokens,
  };
}

async function signIn(page, { name, password }) {
  await page.getByLabel('Emby username').fill(name);
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
}

describe.skipIf(hasNoBrowser)("the SDK's OAuth client, through Chromium", () => {
  const openPage = sharedBrowser();
  const site = sharedDeployment({ base: '/emby', stripsBase: true });

  it.each(['', '?toolsets=voice'])('connects to /mcp%s, refreshes, and asks again once revoked', async (query) => {
    const app = await listenOnLoopback(createServer((_, response) => response.end('Connected')));
    onTestFinished(app.close);
    const authProvider = oauthClient(`${app.origin}/callback`);
    const { kept } = authProvider;
    const transport = () => new StreamableHTTPClientTransport(new URL(site.mcpUrl + query), { authProvider });
    const client = new Client({ name: 'test', version: '1.0.0' });
    const first = transport();
    await expect(client.connect(first)).rejects.toThrow(UnauthorizedError);

    const page = await openPage();
    const blocked = [];
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && blocked.push(message.text()));
    await page.goto(kept.url.href);
    expect(await page.locator('h1').textContent()).toBe(`Connect ${NAME} to Emby`);
    expect(await page.locator('main').textContent()).toContain(`Access goes to ${app.origin}`);
    await signIn(page, site.users.adult);
    await page.getByLabel('Write').check();
    expect(await page.getByLabel('Manage').count()).toBe(0);
    await page.getByRole('button', { name: 'Allow' }).click();
    await page.waitForURL(`${app.origin}/callback?*`);
    await first.finishAuth(new URL(page.url()).searchParams.get('code'));

    await client.connect(transport());
    onTestFinished(() => client.close());
    const search = () =>
      client.callTool({ name: 'search_for_item', arguments: { title_or_album: 'Outpost Meridian' } });
    expect((await search()).content[0].text).toContain('"title":"Outpost Meridian"');
    const { refresh_token } = kept.tokens;
    kept.tokens.access_token += 'stale';
    expect((await search()).isError).toBeFalsy();
    expect(kept.tokens.refresh_token).not.toBe(refresh_token);

    await page.goto(`${site.url}/connections`);
    await signIn(page, site.users.adult);
    const card = page.locator('.connections .card');
    expect(await card.locator('h2').textContent()).toBe(NAME);
    expect((await card.locator('dd').allTextContents()).slice(0, 3)).toEqual([app.origin, 'Alex', 'read, write']);
    expect(await card.locator('time').count()).toBe(2);
    expect(await page.locator('img').count()).toBe(0);
    await card.getByRole('button').click();
    await page.getByText('No app is connected').waitFor();
    await expect(search()).rejects.toThrow(UnauthorizedError);

    await page.getByRole('button', { name: 'Sign out' }).click();
    await page.getByLabel('Password').waitFor();
    expect(blocked).toEqual([]);
  });
});

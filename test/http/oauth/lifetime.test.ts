import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { connected } from '../../mcp/wire.ts';
import { basic, bearer, restClient } from '../../support/bridge.ts';
import { until } from '../../support/program.ts';
import { deployment, sharedDeployment } from './deployment.ts';
import { allow, begin, connect, connectionIdsOn, connectionsPageOf, register, statusWith, visitor } from './flow.ts';

const fileOf = (site) => join(site.dataDir, 'connections.json');

async function openStream(site, { access_token }) {
  const headers = { ...bearer(access_token), accept: 'application/json, text/event-stream' };
  const params = { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'test', version: '1' } };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params });
  const opened = await fetch(site.mcpUrl, { method: 'POST', headers, body });
  await opened.text();
  return fetch(site.mcpUrl, { headers: { ...headers, 'mcp-session-id': opened.headers.get('mcp-session-id') } });
}

/** Makes every save fail, even for root. Returns the way to mend it. */
function blockSaving({ dataDir }) {
  renameSync(dataDir, `${dataDir}-aside`);
  writeFileSync(dataDir, '');
  return () => {
    rmSync(dataDir);
    renameSync(`${dataDir}-aside`, dataDir);
  };
}

describe('ending a connection', () => {
  const site = sharedDeployment();

  it('follows the reuse of any earlier refresh token', async () => {
    const { tokens: first, refresh } = await connect(site);
    const third = await refresh(await refresh(first));
    expect(third.refresh_token).not.toBe(first.refresh_token);
    expect(await statusWith(site, third)).toBe(200);
    expect(await refresh(first)).toMatchObject({ status: 400, error: 'invalid_grant' });
    expect(await statusWith(site, third)).toBe(401);
    expect(await refresh(third)).toMatchObject({ error: 'invalid_grant' });
  });

  it('follows two uses of a refresh token at once', async () => {
    const { tokens, refresh } = await connect(site);
    const answers = await Promise.all([refresh(tokens), refresh(tokens)]);
    expect(answers.map(({ error }) => error)).toContain('invalid_grant');
    for (const answer of [tokens, ...answers].filter(({ access_token }) => access_token))
      expect(await statusWith(site, answer)).toBe(401);
  });

  it("is at once from the page, closes its stream and spares the user's other connections", async () => {
    const kept = await connect(site);
    const { tokens, refresh } = await connect(site);
    const stream = await openStream(site, tokens);
    expect(stream.status).toBe(200);
    const page = await connectionsPageOf(site, site.users.adult);
    const [newest] = connectionIdsOn(page);
    expect(connectionIdsOn(await page.submit({ revoke: newest }))).not.toContain(newest);
    expect(await statusWith(site, tokens)).toBe(401);
    expect(await refresh(tokens)).toMatchObject({ error: 'invalid_grant' });
    await stream.text();
    expect(await statusWith(site, kept.tokens)).toBe(200);
  });

  it('is open to its user and to administrators only', async () => {
    const { tokens } = await connect(site);
    const asAdmin = await connectionsPageOf(site, site.users.admin);
    const [revoke] = connectionIdsOn(asAdmin);
    const asChild = await connectionsPageOf(site, site.users.child);
    expect(connectionIdsOn(asChild)).toEqual([]);
    expect((await asChild.submit({ revoke })).status).toBe(404);
    expect((await visitor(site)(asAdmin.url, { revoke })).status).toBe(401);
    expect((await asAdmin.submit({ revoke }, { origin: 'https://other.example' })).status).toBe(403);
    expect(await statusWith(site, tokens)).toBe(200);
    await asAdmin.submit({ revoke });
    expect(await statusWith(site, tokens)).toBe(401);
  });

  it.each(['access_token', 'refresh_token'])('follows when its own client hands back its %s', async (kind) => {
    const { tokens, client } = await connect(site);
    const handBack = ({ client_id }) =>
      fetch(`${site.url}/oauth/revoke`, {
        method: 'POST',
        body: new URLSearchParams({ client_id, token: tokens[kind] }),
      });
    await handBack(await register(site));
    expect(await statusWith(site, tokens)).toBe(200);
    expect((await handBack(client)).status).toBe(200);
    expect(await statusWith(site, tokens)).toBe(401);
  });

  it('follows a new approval of the same client by the same user, and closes its stream', async () => {
    const { client, tokens, refresh } = await connect(site, { grants: ['write'] });
    const ofAnother = await connect(site, { client, user: site.users.admin });
    const stream = await openStream(site, tokens);
    await (await begin(site, client)).page.submit({ action: 'deny' });
    expect(await statusWith(site, tokens)).toBe(200);
    const again = await connect(site, { client });
    await stream.text();
    expect(await refresh(tokens)).toMatchObject({ error: 'invalid_grant' });
    const holders = [tokens, again.tokens, ofAnother.tokens];
    expect(await Promise.all(holders.map((one) => statusWith(site, one)))).toEqual([401, 200, 200]);
  });

  it('does not follow an outage of Emby', async () => {
    const { tokens, refresh } = await connect(site);
    const back = site.emby.restart(500);
    const next = await refresh(tokens);
    await back;
    await until(async () => (await statusWith(site, next)) === 200);
    expect((await refresh(next)).status).toBe(200);
  });

  it('follows when Emby revokes its login, so that the client asks again', async () => {
    const { tokens, refresh, client } = await connect(site);
    site.emby.revokeTokens();
    await until(async () => (await statusWith(site, tokens)) === 401);
    expect(await refresh(tokens)).toMatchObject({ error: 'invalid_grant' });
    expect(await statusWith(site, (await connect(site, { client })).tokens)).toBe(200);
  });
});

describe('what is stored', () => {
  it('holds no password or token of ours, and none of ours reaches Emby', async () => {
    const site = await deployment({ options: { log_level: 'DEBUG', debug_emby: true } });
    const client = await register(site, { token_endpoint_auth_method: 'client_secret_post' });
    const { tokens } = await connect(site, { client });
    expect(await statusWith(site, tokens)).toBe(200);
    const files = readdirSync(site.dataDir).filter((name) => name.endsWith('.json'));
    expect(files).toEqual(['connections.json', 'oauth-clients.json']);
    const { stdout, stderr } = site.bridge.program;
    const written = files.map((name) => readFileSync(join(site.dataDir, name), 'utf8')).join() + stderr;
    for (const secret of [site.users.adult.password, tokens.access_token, tokens.refresh_token, client.client_secret])
      expect(written).not.toContain(secret);
    for (const name of files) expect(statSync(join(site.dataDir, name)).mode & 0o777).toBe(0o600);
    expect(stdout).toBe('');

    const [{ embyToken, approvedAt, expiresAt }] = JSON.parse(readFileSync(fileOf(site), 'utf8')).data;
    expect(expiresAt - approvedAt).toBe(30 * 86_400_000);
    expect(JSON.stringify(tokens) + stderr + (await connectionsPageOf(site, site.users.adult)).html).not.toContain(
      embyToken,
    );

    await site.restart('SIGTERM', { public_url: undefined });
    site.emby.requests.length = 0;
    for (const access_token of [tokens.access_token, tokens.refresh_token])
      expect(await statusWith(site, { access_token })).toBe(401);
    expect(site.emby.requests.filter(({ path }) => path !== '/System/Info/Public')).toEqual([]);
  });

  it('survives a restart: tokens, spent tokens and clients', async () => {
    const site = await deployment({ built: true });
    const { tokens: first, refresh, client } = await connect(site);
    const second = await refresh(first);
    await until(() => JSON.parse(readFileSync(fileOf(site), 'utf8')).data[0].refreshHashes.length === 1);
    await site.restart();
    expect(await statusWith(site, second)).toBe(200);
    expect(await refresh(first)).toMatchObject({ error: 'invalid_grant' });
    await site.restart('SIGKILL');
    expect(await statusWith(site, second)).toBe(401);
    expect(await statusWith(site, (await connect(site, { client })).tokens)).toBe(200);
  });

  it('survives a kill at any moment of a refresh', async () => {
    const site = await deployment({ built: true });
    let { tokens, refresh } = await connect(site);
    for (const delayMs of [0, 3, 8, 15, 30]) {
      tokens = await refresh(tokens);
      const refreshing = (async () => {
        for (;;) {
          expect(tokens.status).toBe(200);
          const next = await refresh(tokens).catch(() => undefined);
          if (!next) return;
          tokens = next;
        }
      })();
      await sleep(delayMs);
      await Promise.all([refreshing, site.bridge.stop('SIGKILL')]);
      await site.restart();
      expect(await statusWith(site, tokens)).toBe(200);
    }
    expect((await refresh(tokens)).status).toBe(200);
  });

  it('gives out nothing that it cannot save, says why, and keeps what it had', async () => {
    const site = await deployment({ built: true });
    const { tokens, refresh, client } = await connect(site);
    const mend = blockSaving(site);
    const unsaved = { status: 500, error_description: expect.stringContaining('cannot be saved') };
    const answers = [await refresh(tokens), await register(site)];
    const redirect = await allow((await begin(site, client)).page, site.users.adult);
    const status = await statusWith(site, tokens);
    mend();
    expect(answers).toMatchObject([unsaved, unsaved]);
    expect([redirect, status]).toEqual([undefined, 200]);
    await site.restart('SIGKILL');
    expect(await statusWith(site, await refresh(tokens))).toBe(200);
  });

  it('warns while a revocation is unsaved and Emby cannot end the login instead, and saves it at a stop', async () => {
    const site = await deployment({ built: true });
    const { tokens } = await connect(site);
    const open = visitor(site);
    const page = await (await open(`${site.url}/connections`)).signIn(site.users.adult);
    const mend = blockSaving(site);
    const { faults, requests } = site.emby;
    Object.defineProperty(faults, 'mode', {
      get: () => (requests.at(-1).path === '/Sessions/Logout' ? 'error500' : 'ok'),
    });
    const { status, html } = await page.submit({ revoke: connectionIdsOn(page)[0] });
    const later = await open(page.url);
    mend();
    expect([status, await statusWith(site, tokens)]).toEqual([500, 401]);
    for (const shown of [html, later.html]) expect(shown).toContain('the app gets its access back');
    expect(html).not.toContain('Revoked');
    await site.restart();
    expect(await statusWith(site, tokens)).toBe(401);
  });

  it('is enough to tell a client, in a tool result, that Emby is down', async () => {
    const site = await deployment({ built: true });
    const { tokens } = await connect(site);
    site.emby.faults.mode = 'down';
    await site.restart();
    const { call } = await connected(site.mcpUrl, { headers: bearer(tokens.access_token) });
    expect(await call('retrieve_library_list')).toMatchObject({ error: 'emby_failed' });
  });

  it('is for one public_url', async () => {
    const site = await deployment({ built: true });
    const { tokens } = await connect(site);
    await site.restart('SIGTERM', { public_url: 'https://other.example' });
    expect(await statusWith(site, tokens)).toBe(401);
  });

  it('is left alone when damaged, and no approval is acknowledged', async () => {
    const site = await deployment();
    writeFileSync(fileOf(site), '{"version":1,"da');
    const { page } = await begin(site, await register(site));
    const answer = await (await page.signIn(site.users.adult)).submit({ action: 'allow' });
    expect(answer).toMatchObject({ status: 500, leftFor: undefined });
    expect(answer.html).toContain('connections.json in the data folder is damaged');
    expect(readFileSync(fileOf(site), 'utf8')).toBe('{"version":1,"da');
    expect((await restClient(site.url, basic(site.users.adult)).post('retrieve_library_list')).status).toBe(200);
  });
});

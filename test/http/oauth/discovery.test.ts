import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { discoverOAuthServerInfo, extractWWWAuthenticateParams } from '@modelcontextprotocol/sdk/client/auth.js';
import { OpenIdProviderDiscoveryMetadataSchema } from '@modelcontextprotocol/sdk/shared/auth.js';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { assemble } from '../../../emby-mcp/src/cli/assemble.ts';
import { listen } from '../../../emby-mcp/src/cli/listeners.ts';
import { Site } from '../../../emby-mcp/src/http/oauth/site.ts';
import { settingsSchema } from '../../../emby-mcp/src/settings/schema.ts';
import { startBridge } from '../../support/bridge.ts';
import { PROGRAM } from '../../support/program.ts';
import { deployment, sharedDeployment } from './deployment.ts';
import { begin, connect, connectionIdsOn, connectionsPageOf, register, statusWith } from './flow.ts';

const ROUTES = ['/.well-known/oauth-authorization-server', '/connections', '/oauth/jwks'];

describe.each([
  ['no path', {}],
  ['a path that the proxy keeps', { base: '/media/emby' }],
  ['a path that the proxy takes off', { base: '/emby', stripsBase: true }],
])('a public_url with %s', (_, how) => {
  const site = sharedDeployment(how);

  it('is found from the 401, and without it', async () => {
    const refused = await fetch(site.mcpUrl, { method: 'POST' });
    const { resourceMetadataUrl, scope } = extractWWWAuthenticateParams(refused);
    expect([refused.status, scope]).toEqual([401, 'read write manage']);
    expect(refused.headers.get('www-authenticate')).toContain(', Basic realm=');
    expect((await (await fetch(resourceMetadataUrl)).json()).resource).toBe(site.mcpUrl);
    expect(await discoverOAuthServerInfo(site.mcpUrl)).toMatchObject({
      resourceMetadata: { resource: site.mcpUrl },
      authorizationServerMetadata: { issuer: site.url, code_challenge_methods_supported: ['S256'] },
    });
    const openId = await (await fetch(`${site.url}/.well-known/openid-configuration`)).json();
    expect(OpenIdProviderDiscoveryMetadataSchema.parse(openId).issuer).toBe(site.url);
  });

  it('serves a whole flow and the connections page', async () => {
    expect(await statusWith(site, (await connect(site)).tokens)).toBe(200);
    expect(connectionIdsOn(await connectionsPageOf(site, site.users.adult))).toHaveLength(1);
  });
});

it('takes any query, and no other path, for the same resource', () => {
  const site = new Site('https://home.example/emby');
  fc.assert(
    fc.property(fc.webQueryParameters(), fc.stringMatching(/^\/?[\w-]+$/), (query, more) => {
      expect(site.isResource(`${site.resource}?${query}`)).toBe(true);
      expect(site.isResource(site.resource + more)).toBe(false);
    }),
    { seed: 1 },
  );
});

it('marks its cookies Secure under an https public_url, and takes no URL from a header', async () => {
  const site = await deployment({ options: { public_url: 'https://home.example' } });
  const { page } = await begin(site, await register(site), { resource: undefined });
  expect(page.leftFor.href).toMatch(/^https:\/\/home\.example\/oauth\/approve\//);
  expect(page.headers.getSetCookie().map((cookie) => /; secure; httponly/.test(cookie))).toEqual(Array(4).fill(true));
});

it('loads the provider for a flow, but not to start, to be discovered or to check a token', async () => {
  const hook = `export function load(url, context, next) {
    process.getBuiltinModule('fs').writeSync(2, 'loading ' + url + '\\n');
    return next(url, context);
  }`;
  const asUrl = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
  const tracer = asUrl(`import { register } from 'node:module'; register(${JSON.stringify(asUrl(hook))});`);
  const folder = dirname(PROGRAM);
  const chunk = readdirSync(folder).find(
    (name) => name.endsWith('.js') && readFileSync(join(folder, name), 'utf8').includes('oidc-provider NOTICE'),
  );
  const site = await deployment({ nodeFlags: ['--import', tracer] });
  const { tokens } = await connect(site);
  expect(site.bridge.program.stderr).toContain(chunk);
  await site.restart();
  await discoverOAuthServerInfo(site.mcpUrl);
  expect(await statusWith(site, tokens)).toBe(200);
  await connectionsPageOf(site, site.users.adult);
  expect(site.bridge.program.stderr).not.toContain(chunk);
});

it('keeps the log to JSON lines when the provider warns of an old Node', async () => {
  const site = await deployment({ nodeFlags: ['--import', 'data:text/javascript,delete process.release.lts'] });
  await connect(site);
  const { program } = site.bridge;
  expect(program.stderr.split('\n').filter((line) => line && !line.startsWith('{'))).toEqual([]);
  expect(program.logs()).toContainEqual(
    expect.objectContaining({ level: 'warn', msg: expect.stringContaining('Unsupported runtime') }),
  );
});

describe('listeners', () => {
  const start = async (options, how) => {
    const bridge = await startBridge({ emby_server_url: 'http://127.0.0.1:9', ...options }, how);
    onTestFinished(() => bridge.stop());
    return bridge;
  };
  const statuses = (url) => Promise.all(ROUTES.map(async (route) => (await fetch(url + route)).status));

  it('serve only trusted peers on a restricted main port', async () => {
    const settings = settingsSchema.parse({
      emby_server_url: 'http://127.0.0.1:9',
      mcp_listen_addr: '127.0.0.1:0',
      public_url: 'https://home.example',
      restrict_to_localhost: true,
      log_level: 'ERROR',
    });
    const { main, close } = await listen(assemble({ ...settings, add_on: false, data_dir: 'unused' }));
    onTestFinished(close);
    const from = async (remoteAddress, url) => (await main.inject({ url, remoteAddress })).statusCode;
    for (const url of [...ROUTES, '/oauth/authorize']) expect(await from('192.0.2.9', url)).toBe(403);
    expect(await from('127.0.0.1', '/connections')).toBe(200);
  });

  it('have no OAuth without public_url', async () => {
    const { url } = await start({ restrict_to_localhost: false });
    expect(await statuses(url)).toEqual([404, 404, 404]);
    expect((await fetch(`${url}/tools`)).headers.get('www-authenticate')).toMatch(/^Basic/);
  });

  it.each([
    [false, 403],
    [true, 200],
  ])('with remote_clients %s answer %i on the remote port', async (remote_clients, status) => {
    const { remoteUrl, program } = await start({ public_url: 'https://home.example', remote_clients }, { addOn: true });
    expect(await statuses(remoteUrl)).toEqual([status, status, status]);
    expect(program.stderr.includes('clients cannot start OAuth')).toBe(!remote_clients);
  });
});

describe('browser clients', () => {
  const origin = 'https://chat.example';
  const ask = async (site) => {
    const preflight = {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    };
    const answers = await Promise.all([
      fetch(`${site.url}/.well-known/oauth-protected-resource`, { headers: { origin } }),
      fetch(`${site.url}/oauth/token`, { method: 'OPTIONS', headers: preflight }),
      fetch(`${site.url}/oauth/token`, { method: 'POST', headers: { origin } }),
      fetch(site.mcpUrl, { method: 'OPTIONS', headers: preflight }),
      fetch(site.mcpUrl, { method: 'POST', headers: { origin } }),
      fetch(`${site.url}/connections`, { headers: { origin } }),
      fetch(`${site.url}/oauth/token`, { method: 'POST' }),
    ]);
    return {
      answers,
      statuses: answers.map(({ status }) => status),
      allowed: answers.map(({ headers }) => headers.get('access-control-allow-origin')),
    };
  };

  it.each([[[]], [['https://other.example']]])(
    'get no CORS header with allowed_origins %j',
    async (allowed_origins) => {
      const { statuses, allowed } = await ask(await deployment({ options: { allowed_origins } }));
      expect(allowed).toEqual(Array(7).fill(null));
      expect([0, 2, 4, 5].map((index) => statuses[index])).toEqual([403, 403, 403, 403]);
    },
  );

  it('reach the endpoints from a listed origin, but never the pages', async () => {
    const { statuses, allowed, answers } = await ask(await deployment({ options: { allowed_origins: [origin] } }));
    expect(statuses).toEqual([200, 204, 400, 204, 401, 403, 400]);
    expect(allowed).toEqual([origin, origin, origin, origin, origin, null, null]);
    expect(answers[3].headers.get('access-control-allow-headers')).toBe('authorization');
    expect(answers[4].headers.get('access-control-expose-headers')).toContain('www-authenticate');
  });
});

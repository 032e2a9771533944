import { execFileSync } from 'node:child_process';
import { generateKeyPairSync, sign } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { OAuthClients } from '../../../emby-mcp/src/http/oauth/clients.ts';
import { temporaryFolder } from '../../support/program.ts';
import { deployment, listenOnLoopback, sharedDeployment } from './deployment.ts';
import { allow, begin, connect, REDIRECT, register, statusWith } from './flow.ts';

function scratchFolder() {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

describe('registration', () => {
  const site = sharedDeployment();

  it.each([
    ['http://127.0.0.1:1111/callback', 'http://127.0.0.1:2222/callback'],
    ['http://localhost/callback', 'http://localhost:2222/callback'],
    ['editor://extension/callback', 'editor://extension/callback'],
    ['http://192.168.1.5:3000/callback', 'http://192.168.1.5:3000/callback'],
  ])('of %s lets the client return to %s', async (registered, redirect_uri) => {
    const client = await register(site, { redirect_uris: [registered], scope: 'invented', logo_uri: 'not a URL' });
    expect(await statusWith(site, (await connect(site, { client, parameters: { redirect_uri } })).tokens)).toBe(200);
  });

  it.each([
    [{ redirect_uris: ['http://assistant.example/callback'] }, 'https'],
    [{ redirect_uris: ['javascript:alert(1)'] }, 'javascript'],
    [{ redirect_uris: [] }, 'redirect_uris'],
    [{ redirect_uris: undefined }, 'redirect_uris'],
    [{ redirect_uris: 7 }, 'redirect_uris'],
    [{ redirect_uris: [{ toString: 1 }] }, 'redirect_uris'],
    [{ client_name: 'x'.repeat(5000) }, '4096 bytes'],
  ])('refuses bad metadata, saying why (%#)', async (metadata, cause) => {
    expect(await register(site, metadata)).toMatchObject({
      status: 400,
      error_description: expect.stringContaining(cause),
    });
  });

  it('takes null and empty fields as absent', async () => {
    const client = await register(site, { jwks: null, jwks_uri: '', token_endpoint_auth_method: null });
    expect(await statusWith(site, (await connect(site, { client })).tokens)).toBe(200);
  });

  it('drops characters that disguise a name', async () => {
    expect((await register(site, { client_name: ' Safe\u202E\napp\u0000 ' })).client_name).toBe('Safe app');
  });

  it('checks the secret that it issued', async () => {
    const client = await register(site, { token_endpoint_auth_method: 'client_secret_post' });
    const { tokens, refresh } = await connect(site, { client });
    for (const client_secret of ['wrong', undefined])
      expect(await refresh(tokens, { client_secret })).toMatchObject({ error: 'invalid_client' });
    expect((await refresh(tokens)).status).toBe(200);
  });

  it('takes a signed assertion in place of a secret, once', async () => {
    const { privateKey: key, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const jwks = { keys: [publicKey.export({ format: 'jwk' })] };
    const client = await register(site, { token_endpoint_auth_method: 'private_key_jwt', jwks });
    const exp = Math.floor(Date.now() / 1000) + 60;
    const claims = { iss: client.client_id, sub: client.client_id, aud: `${site.url}/oauth/token`, jti: 'one', exp };
    const signed = [{ alg: 'RS256' }, claims]
      .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.');
    const proof = {
      client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
      client_assertion: `${signed}.${sign('sha256', Buffer.from(signed), key).toString('base64url')}`,
    };
    for (const status of [200, 401]) {
      const { page, exchange } = await begin(site, client);
      expect((await exchange(await allow(page, site.users.adult), proof)).status).toBe(status);
    }
  });

  it('is limited to 30 a minute, which stops no registered client', async () => {
    const own = await deployment();
    const answers = [];
    for (let count = 0; count < 31; count++) answers.push(await register(own));
    expect(answers.map(({ status }) => status)).toEqual([...Array(30).fill(201), 429]);
    expect(await statusWith(own, (await connect(own, { client: answers[0] })).tokens)).toBe(200);
  });

  it('crowds out only clients that nobody approved', async () => {
    const clients = new OAuthClients(scratchFolder());
    await clients.register({ client_id: 'approved' });
    await clients.markApproved('approved', 'a user');
    for (let count = 0; count <= 200; count++) await clients.register({ client_id: `stranger ${count}` });
    const found = await Promise.all(['approved', 'stranger 0', 'stranger 1'].map((id) => clients.find(id)));
    expect(found.map(Boolean)).toEqual([true, false, true]);
  });
});

describe('a client metadata document', () => {
  const documentOf = (client_id) => JSON.stringify({ client_id, client_name: 'Documented', redirect_uris: [REDIRECT] });

  it('stands in for registration, if it names itself', async () => {
    const client_id = 'https://assistant.example/client.json';
    const publisher = await listenOnLoopback(createServer((_, response) => response.end(documentOf(client_id))));
    onTestFinished(publisher.close);
    const everythingFromPublisher = `const real = fetch; globalThis.fetch = () => real('${publisher.origin}');`;
    const site = await deployment({
      nodeFlags: ['--import', `data:text/javascript,${encodeURIComponent(everythingFromPublisher)}`],
    });
    expect((await begin(site, { client_id })).page.html).toContain('comes from <strong>assistant.example');
    const { tokens, refresh } = await connect(site, { client: { client_id } });
    await site.restart();
    expect(await statusWith(site, await refresh(tokens))).toBe(200);
    const { page } = await begin(site, { client_id: 'https://assistant.example/other.json' });
    expect(page).toMatchObject({ status: 400, leftFor: undefined });
  });

  it('is not fetched from an address that is not public', async () => {
    const folder = scratchFolder();
    const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
    const flags = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1,DNS:localhost';
    execFileSync('openssl', [...flags.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const seen = { connections: 0, requests: 0 };
    const server = createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (request, response) => {
      seen.requests += 1;
      response.end(documentOf(`https://${request.headers.host}${request.url}`));
    }).on('connection', () => seen.connections++);
    const { port, close } = await listenOnLoopback(server);
    onTestFinished(close);
    const site = await deployment({ variables: { NODE_EXTRA_CA_CERTS: cert } });
    for (const host of ['127.0.0.1', 'localhost']) {
      const { page } = await begin(site, { client_id: `https://${host}:${port}/client.json` });
      expect(page.html).toContain('metadata document fetch failed');
    }
    // The connections show that it was the address that stopped the fetch, and not some earlier fault.
    expect(seen.connections).toBeGreaterThan(0);
    expect(seen.requests).toBe(0);
  });
});

import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { assemble } from '../../emby-mcp/src/cli/assemble.ts';
import { listen, portOf } from '../../emby-mcp/src/cli/listeners.ts';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { resourceAt } from '../../emby-mcp/src/http/oauth/site.ts';
import { hashOf, newAccessToken } from '../../emby-mcp/src/http/oauth/tokens.ts';
import { parseSettings } from '../../emby-mcp/src/settings/load.ts';
import { bearer, signedIn } from '../support/bridge.ts';
import { temporaryFolder, until } from '../support/program.ts';
import { secret, startReceiver } from './receiver.ts';
import { BOTH, modernRequest, modernRpc, openSession, rpc } from './wire.ts';

const PLAYERS = 'emby://players';

/** The program's parts in this process, where what listens to them can be counted. */
async function inProcess(more = {}) {
  const emby = await startEmbySimulator();
  const data_dir = temporaryFolder();
  const options = { mcp_listen_addr: '127.0.0.1:0', restrict_to_localhost: true, log_level: 'ERROR', data_dir };
  const application = assemble(parseSettings({ ...signedIn(emby), ...options, ...more }, { addOn: false }));
  const listeners = await listen(application);
  application.start();
  onTestFinished(async () => {
    await listeners.close();
    await application.stop();
    await emby.close();
    rmSync(data_dir, { recursive: true, force: true });
  });
  const { feed, players, playback } = application.services;
  const count = () =>
    feed.listenerCount('notice') + players.sessions.listenerCount('change') + playback.jobs.listenerCount('change');
  const atRest = count();
  return {
    emby,
    application,
    url: `http://127.0.0.1:${portOf(listeners.main)}/mcp`,
    listening: () => count() - atRest,
  };
}

async function openStream(url, method, headers, body) {
  const sent = request(url, { method, headers: { accept: BOTH, ...headers } }).end(body);
  sent.on('error', () => undefined);
  await once(sent, 'response');
  return sent;
}

test('a session listens only while its stream is open, and nothing is left when its client vanishes', async () => {
  const { url, listening } = await inProcess();
  const session = await openSession(url);
  await rpc(url, 'resources/subscribe', { uri: PLAYERS }, session);
  expect(listening()).toBe(0);
  const stream = await openStream(url, 'GET', session);
  expect(listening()).toBeGreaterThan(0);
  stream.socket.resetAndDestroy();
  await until(() => listening() === 0);
});

test('nothing is left of listeners on 2026-07-28 that vanish, before or after they are acknowledged', async () => {
  const { url, listening } = await inProcess();
  const notifications = { toolsListChanged: true, resourceSubscriptions: [PLAYERS] };
  const { params, headers } = modernRequest('subscriptions/listen', { notifications });
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'subscriptions/listen', params });
  const hasty = request(url, { method: 'POST', headers }).on('error', () => undefined);
  hasty.end(body, () => hasty.destroy());
  const streams = await Promise.all(Array.from({ length: 20 }, () => openStream(url, 'POST', headers, body)));
  expect(listening()).toBeGreaterThanOrEqual(20);
  for (const stream of streams) stream.socket.resetAndDestroy();
  await until(() => listening() === 0);
});

test('streams and event subscriptions act as the user named, and end with their OAuth connection', async () => {
  const receiver = await startReceiver(onTestFinished);
  const public_url = 'http://127.0.0.1:1';
  const options = { public_url, restrict_to_localhost: false, webhook_trusted_origins: receiver.origin };
  const { url, emby, application, listening } = await inProcess(options);
  const { admin, child } = emby.users;
  const [token, grants, expiresAt] = [newAccessToken(), ['read', 'write', 'manage'], Date.now() + 60_000];
  await application.connections.add({
    id: 'approved',
    clientId: 'client',
    clientName: 'Client',
    redirectUri: public_url,
    resource: resourceAt(public_url),
    userId: admin.id,
    userName: admin.name,
    embyToken: emby.issueToken(admin.id),
    grants,
    approvedAt: Date.now(),
    expiresAt,
    accessTokens: [{ hash: hashOf(token), grants, expiresAt }],
    refreshFamily: 'family',
    refreshHashes: [],
  });
  const headers = { ...bearer(token), 'x-emby-user-id': child.id };
  const delivery = { mode: 'webhook', url: `${receiver.origin}/`, secret };
  await modernRpc(url, 'events/subscribe', { name: 'playback.started', delivery }, headers);
  const stream = await fetch(url, { headers: await openSession(url, headers) });
  emby.players.lounge.play([emby.item('Crimson Ledger').id]);
  emby.players.bedroom.play([emby.item('Clockwork Tide').id]);
  await until(() => receiver.titles('/').includes('Clockwork Tide'));

  await application.connections.end('approved', 'it was revoked');
  expect(await stream.text()).not.toContain('data:');
  await until(() => receiver.bodies.at(-1).type === 'terminated');
  expect(receiver.titles('/')).toEqual(['Clockwork Tide']);
  expect(listening()).toBe(0);
});

import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { OAuthClients } from '../emby-mcp/src/http/oauth/clients.ts';
import { Connections } from '../emby-mcp/src/http/oauth/connections.ts';
import { subscriptionFile } from '../emby-mcp/src/mcp/events/saved.ts';
import { sleepTimerSchema } from '../emby-mcp/src/playback/sleep-timer/timer.ts';
import { createLogger } from '../emby-mcp/src/runtime/log.ts';
import { temporaryFolder } from './support/program.ts';

// What released versions wrote. Every later release must read these whole: add to them, and never edit them.
const FAR_OFF = 4_102_444_800_000;

const CONNECTION_1 = {
  id: 'connection',
  clientId: 'client',
  clientName: 'Assistant',
  redirectUri: 'https://assistant.example/callback',
  resource: 'https://home.example/mcp',
  userId: 'user',
  userName: 'Alex',
  embyToken: 'emby-token',
  grants: ['read', 'write'],
  approvedAt: 1_798_761_600_000,
  expiresAt: FAR_OFF,
  lastUsedAt: 1_798_761_601_000,
  accessTokens: [{ hash: 'access', grants: ['read'], expiresAt: FAR_OFF }],
  refreshFamily: 'family',
  refreshHashes: ['refresh'],
};

const CLIENT_1 = {
  metadata: { client_id: 'client', client_secret: 'hash', redirect_uris: ['https://assistant.example/callback'] },
  approvedBy: 'user',
};

const SUBSCRIPTIONS_1 = [
  { kind: 'stored', userId: 'user' },
  { kind: 'connection', userId: 'user', connectionId: 'connection' },
  { kind: 'token', userId: 'user', token: 'emby-token', isPrivileged: false },
].map((identity) => ({
  identity,
  record: {
    id: identity.kind,
    principal: 'owner',
    name: 'library.added',
    arguments: {},
    url: 'https://hooks.example/emby',
    secret: 'whsec_new',
    previousSecret: { secret: 'whsec_old', expiresAt: FAR_OFF },
    expiresAt: FAR_OFF,
    createdAt: 1_798_761_600_000,
  },
}));

function folderWith(name, version, data) {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), JSON.stringify({ version, data }));
  return folder;
}

test('connections.json, version 1', async () => {
  const dataDir = folderWith('connections.json', 1, [CONNECTION_1]);
  const log = createLogger({ level: 'error', secrets: [] });
  const connections = new Connections({ dataDir, publicUrl: 'https://home.example', log });
  expect(await connections.list()).toEqual([CONNECTION_1]);
  await connections.stop();
});

test('oauth-clients.json, version 1', async () => {
  const clients = new OAuthClients(folderWith('oauth-clients.json', 1, [CLIENT_1]));
  expect(await clients.find('client')).toEqual(CLIENT_1.metadata);
});

test('event-subscriptions.json, version 1', async () => {
  const file = subscriptionFile(folderWith('event-subscriptions.json', 1, SUBSCRIPTIONS_1));
  expect(await file.read()).toEqual(SUBSCRIPTIONS_1);
});

test('a sleep timer of version 1 is read whole', () => {
  const entry = { itemId: '7', entryId: 'playlistItem0' };
  const current = { ...entry, seriesId: '5', isAudio: false, isTrailer: false };
  const timer = {
    sessionId: 'session',
    entityId: 'media_player.tv',
    viewing: { userId: 'user', current, queue: [entry] },
    stopAt: FAR_OFF,
    itemsLeft: 1,
    endMs: 60_000,
    expiresAt: FAR_OFF,
    inputs: { 'media_player.tv': 'Emby' },
  };
  expect(sleepTimerSchema.parse(timer)).toEqual(timer);
});

import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { z } from 'zod';
import { APPROVAL_MS, Connections, replaces } from '../../../emby-mcp/src/http/oauth/connections.ts';
import { hashOf } from '../../../emby-mcp/src/http/oauth/tokens.ts';
import { Failure } from '../../../emby-mcp/src/runtime/failure.ts';
import { VersionedFile } from '../../../emby-mcp/src/runtime/json-file.ts';
import { createLogger } from '../../../emby-mcp/src/runtime/log.ts';
import { temporaryFolder } from '../../support/program.ts';

const HOUR_MS = 3_600_000;

function scratchFolder() {
  const folder = temporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Puts a folder in a file's place, which stops even root from saving it. Returns the way to undo that. */
function block(path) {
  rmSync(path, { force: true });
  mkdirSync(path);
  return () => rmSync(path, { recursive: true });
}

describe('VersionedFile', () => {
  const fileAt = (path) => new VersionedFile({ path, version: 2, schema: z.array(z.number()), empty: [] });

  it('loses none of many updates at once', async () => {
    const path = join(scratchFolder(), 'new', 'numbers.json');
    const file = fileAt(path);
    const numbers = [...Array(20).keys()];
    await Promise.all(numbers.map((number) => file.update((all) => [...all, number])));
    expect(await fileAt(path).read()).toEqual(numbers);
  });

  it.each([
    ['', 'is damaged'],
    ['{"version":2,"data":[1', 'is damaged'],
    ['{"version":2,"data":["one"]}', 'is damaged'],
    ['{"version":3,"data":{}}', 'newer release'],
  ])('leaves %j as it is until it is mended', async (text, problem) => {
    const path = join(scratchFolder(), 'numbers.json');
    writeFileSync(path, text);
    const file = fileAt(path);
    await expect(file.update(() => [1])).rejects.toThrow(problem);
    expect(readFileSync(path, 'utf8')).toBe(text);
    writeFileSync(path, '{"version":1,"data":[7]}');
    expect(await file.read()).toEqual([7]);
  });

  it('does not show a change that it could not save', async () => {
    const path = join(scratchFolder(), 'numbers.json');
    const file = fileAt(path);
    await file.update(() => [1]);
    block(path);
    await expect(file.update(() => [2])).rejects.toThrow('cannot be saved');
    expect(await file.read()).toEqual([1]);
  });
});

describe('Connections', () => {
  function open(dataDir = scratchFolder()) {
    const log = createLogger({ level: 'error', secrets: [] });
    const connections = new Connections({
      dataDir,
      publicUrl: 'https://home.example',
      accounts: { delegated: (it) => it, signOut: () => Promise.reject(new Failure('emby_failed', 'Emby is down.')) },
      log,
    });
    const ended = [];
    connections.onEnded((id) => ended.push(id));
    onTestFinished(() => connections.stop());
    return { connections, ended, dataDir };
  }

  const connection = (id, userId = 'alex') => ({
    id,
    clientId: 'client',
    clientName: 'Client',
    redirectUri: 'https://assistant.example/callback',
    resource: 'https://home.example/mcp',
    userId,
    userName: userId,
    embyToken: 'emby',
    grants: ['read'],
    approvedAt: Date.now(),
    expiresAt: Date.now() + APPROVAL_MS,
    accessTokens: [{ hash: hashOf(`token ${id}`), grants: ['read'], expiresAt: Date.now() + HOUR_MS }],
    refreshFamily: id,
    refreshHashes: [],
  });

  it('lets a token expire, and then the approval, telling listeners once', async () => {
    vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const { connections, ended, dataDir } = open();
    await connections.add(connection('a'));
    expect(await connections.bearer('token a')).toMatchObject({ connectionId: 'a', grants: ['read'] });
    vi.setSystemTime(Date.now() + HOUR_MS);
    expect(await connections.bearer('token a')).toBeUndefined();
    const principal = await connections.principal('a');
    expect(principal).toBeDefined();
    vi.setSystemTime(Date.now() + APPROVAL_MS);
    expect(await connections.principal('a')).toBeUndefined();
    await expect(principal.resolve()).rejects.toThrow('revoked or has expired');
    await vi.advanceTimersByTimeAsync(180_000);
    await connections.stop();
    expect(ended).toEqual(['a']);
    expect(JSON.parse(readFileSync(join(dataDir, 'connections.json'), 'utf8')).data).toEqual([]);
  });

  it('cuts access even when the ending cannot be saved, and saves it later', async () => {
    const { connections, ended, dataDir } = open();
    await connections.add(connection('a'));
    const unblock = block(join(dataDir, 'connections.json'));
    await expect(connections.end('a', 'a test')).rejects.toThrow('cannot be saved');
    expect([await connections.bearer('token a'), ended]).toEqual([undefined, ['a']]);
    unblock();
    expect(await connections.unsavedEndings()).toMatchObject([{ id: 'a' }]);
    await connections.add(connection('b'));
    expect(await connections.unsavedEndings()).toEqual([]);
    expect((await open(dataDir).connections.list()).map(({ id }) => id)).toEqual(['b']);
  });

  it.each([
    ['registered', ['read'], true],
    ['https://app.example/client.json', ['read'], false],
    ['https://app.example/client.json', ['read', 'write'], true],
  ])('whether a read approval of %s replaces one with %j: %s', (clientId, grants, expected) => {
    expect(replaces({ ...connection('new'), clientId }, { ...connection('old'), clientId, grants })).toBe(expected);
  });

  it('keeps the time of last use over a restart', async () => {
    const { connections, dataDir } = open();
    await connections.add(connection('a'));
    const before = Date.now();
    await connections.bearer('token a');
    await connections.stop();
    expect((await open(dataDir).connections.list())[0].lastUsedAt).toBeGreaterThanOrEqual(before);
  });

  it("refuses a user's 51st connection, but not another user's first", async () => {
    const { connections } = open();
    for (let count = 0; count < 50; count++) await connections.add(connection(`${count}`));
    await expect(connections.add(connection('more'))).rejects.toThrow('Revoke one');
    await connections.add(connection('more', 'sam'));
    expect(await connections.list()).toHaveLength(51);
  });
});

import { createHash } from 'node:crypto';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { generateLibrary } from '../../../emby-mcp/src/demo/emby/library/generated.ts';
import { eventually, film, isPage, startEmby, startIndex, temporaryFolder, titles } from './household.ts';

async function saved() {
  const [emby, folder] = [await startEmby(), await temporaryFolder()];
  const first = startIndex(emby, folder);
  const items = [await first.fill('admin'), await first.fill('child')];
  await first.index.stop();
  emby.requests.length = 0;
  return { emby, folder, items, tokens: Object.values(first.tokens), path: join(folder, 'title-index.bin') };
}

/** Changes the header and signs the file again. */
const rewritten = (pattern, text) => (bytes) => {
  const body = Buffer.from(bytes.toString('latin1', 32).replace(pattern, text), 'latin1');
  return Buffer.concat([createHash('sha256').update(body).digest(), body]);
};

it('restarts without a scan, and catches up with what happened meanwhile', async () => {
  const { emby, folder, items } = await saved();
  emby.addItem(film('Porcelain Thunder', { officialRating: 'R' }));
  const home = startIndex(emby, folder);
  expect(await home.find('admin', 'crimsen ledger')).toMatchObject({ confident: true, partial: false });
  expect(titles(await home.find('admin', 'porcelin thunder'))).toEqual(['Porcelain Thunder']);
  expect(titles(await home.find('child', 'crimson ledger'))).toEqual([]);
  expect([await home.fill('admin'), await home.fill('child')]).toEqual([items[0] + 1, items[1]]);
  expect(emby.requests.filter(isPage)).toEqual([]);
});

it('keeps the file to its owner, with no token in it', async () => {
  const { path, tokens } = await saved();
  expect((await stat(path)).mode & 0o777).toBe(0o600);
  const bytes = await readFile(path);
  expect(tokens.map((token) => bytes.includes(token))).toEqual([false, false]);
});

it.each([
  ['empty', () => '', 'damaged'],
  ['cut short', (bytes) => bytes.subarray(0, bytes.length >> 1), 'damaged'],
  [
    'wrong in one letter',
    (bytes) => bytes.fill('x', bytes.indexOf('Crimson'), bytes.indexOf('Crimson') + 1),
    'damaged',
  ],
  ['of another format', rewritten(/"format":"./, '"format":"0'), 'Another version'],
  ['of another server', rewritten(/"serverId":"./, '"serverId":"z'), 'another Emby server'],
])('rebuilds a file that is %s', async (_, spoil, reason) => {
  const { emby, folder, items, path } = await saved();
  await writeFile(path, spoil(await readFile(path)));
  const home = startIndex(emby, folder);
  expect(await home.fill('admin')).toBe(items[0]);
  expect(emby.requests.some(isPage)).toBe(true);
  expect(home.logged[0].reason).toContain(reason);
});

it('resumes a scan that a restart interrupted', async () => {
  const [emby, folder] = [await startEmby(generateLibrary(3000)), await temporaryFolder()];
  const items = await startIndex(emby).fill('admin');
  const first = startIndex(emby, folder);
  let isHeld = false;
  first.intercept((target, send, deadline) => {
    isHeld ||= target.includes('StartIndex=980');
    return isHeld ? deadline.race(new Promise(() => {})) : send();
  });
  first.index.follow(await first.viewerOf('admin'));
  await eventually(() => expect(isHeld).toBe(true));
  await first.index.stop();
  emby.requests.length = 0;
  expect(await startIndex(emby, folder).fill('admin')).toBe(items);
  expect(emby.requests.find(isPage).query.StartIndex).toBe('980');
});

it('works on, and says so once, when the folder cannot be written', async () => {
  const notAFolder = join(await temporaryFolder(), 'file');
  await writeFile(notAFolder, '');
  const home = startIndex(await startEmby(), join(notAFolder, 'data'));
  await home.fill('admin');
  await home.fill('child');
  expect(await home.find('admin', 'crimsen ledger')).toMatchObject({ confident: true, partial: false });
  await home.index.stop();
  expect(home.logged.filter(({ level }) => level === 'warn')).toHaveLength(1);
});

it('leaves a whole file when two indexes share the folder', async () => {
  const [emby, folder] = [await startEmby(), await temporaryFolder()];
  const pair = [startIndex(emby, folder), startIndex(emby, folder)];
  const [items] = await Promise.all(pair.map((home) => home.fill('admin')));
  await Promise.all(pair.map((home) => home.index.stop()));
  emby.requests.length = 0;
  expect(await startIndex(emby, folder).fill('admin')).toBe(items);
  expect(emby.requests.filter(isPage)).toEqual([]);
});

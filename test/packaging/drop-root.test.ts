import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'emby-mcp-root-'));
chmodSync(root, 0o755);
afterAll(() => rmSync(root, { recursive: true }));

/** Dropping root cannot be undone, so it happens in a process of its own, which says who it became. */
function identityAfter(folder, runAs) {
  const script = `
    import { dropRoot } from ${JSON.stringify(new URL('../../emby-mcp/src/cli/drop-root.ts', import.meta.url))};
    dropRoot({ data_dir: ${JSON.stringify(folder)} });
    console.log(JSON.stringify({ uid: process.getuid(), gid: process.getgid(), groups: process.getgroups() }));`;
  const args = ['--import', 'tsx', '--input-type=module', '--eval', script];
  return JSON.parse(execFileSync(process.execPath, args, { env: { RUN_AS_USER: runAs }, stdio: 'pipe' }).toString());
}

test('without RUN_AS_USER nothing changes', () => {
  expect(identityAfter(root, '').uid).toBe(process.getuid());
  expect(statSync(root).uid).toBe(process.getuid());
});

describe.skipIf(process.getuid() !== 0)('as root (skipped for any other user)', () => {
  test('the user gets the data folder and its files, but not the options or what lies beyond', () => {
    const data = join(root, 'data');
    mkdirSync(join(data, 'films'), { recursive: true });
    for (const file of ['options.json', 'saved', 'films/film', '../outside']) writeFileSync(join(data, file), '');
    symlinkSync('../outside', join(data, 'link'));

    expect(identityAfter(data, '1234:5678')).toEqual({ uid: 1234, gid: 5678, groups: [5678] });
    const owners = ['.', 'saved', 'options.json', 'films/film', 'link'].map((file) => statSync(join(data, file)).uid);
    expect(owners).toEqual([1234, 1234, 0, 0, 0]);
  });

  test('a missing folder is made', () => {
    identityAfter(join(root, 'new'), '1234');
    expect(statSync(join(root, 'new'))).toMatchObject({ uid: 1234, gid: 1234 });
  });

  test('a folder that cannot be had does not keep it root', () => {
    writeFileSync(join(root, 'file'), '');
    expect(identityAfter(join(root, 'file', 'data'), '1234').uid).toBe(1234);
  });

  test('a name is refused', () => {
    expect(() => identityAfter(root, 'node')).toThrow('RUN_AS_USER must be a numeric user');
  });
});

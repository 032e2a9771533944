// Brings the add-on's manifest, lockfile and version into line with the root's. Run it after changing the version,
// a dependency, or which packages the source imports.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ADD_ON, addOnManifest, ROOT } from './add-on-manifest.js';

const manifest = await addOnManifest();
const scratch = mkdtempSync(join(tmpdir(), 'emby-mcp-sync-'));
try {
  // Given the root's lockfile, npm keeps every version in it and only prunes what the add-on does not need.
  writeFileSync(join(scratch, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  for (const file of ['package-lock.json', '.npmrc']) copyFileSync(join(ROOT, file), join(scratch, file));
  execFileSync('npm', ['install', '--package-lock-only', '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd: scratch,
    stdio: 'inherit',
  });
  for (const file of ['package.json', 'package-lock.json', '.npmrc'])
    copyFileSync(join(scratch, file), join(ADD_ON, file));
} finally {
  rmSync(scratch, { recursive: true });
}

const config = join(ADD_ON, 'config.yaml');
writeFileSync(config, readFileSync(config, 'utf8').replace(/^version: .*$/m, `version: "${manifest.version}"`));

// Installs the package outside the checkout, from its tarball and from git, and runs the demo from each.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const DEMO_LIMIT_MS = 60_000;
const scratch = mkdtempSync(join(tmpdir(), 'emby-mcp-install-'));
const npm = (args, cwd) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] });

async function check(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(['install', '--no-audit', '--no-fund', source], folder);
  const demo = spawn(join(folder, 'node_modules/.bin/emby-mcp'), ['demo'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: DEMO_LIMIT_MS,
  });
  let output = '';
  demo.stdout.on('data', (text) => {
    output += text;
    if (!demo.killed && output.includes('Ctrl+C')) demo.kill();
  });
  const [code] = await once(demo, 'close');
  if (code !== 0 || !output.includes('"status":"playing"'))
    throw new Error(`The demo from ${name} exited ${code}:\n${output}`);
  console.log(`Installed from ${name}, the demo plays.`);
}

try {
  npm(['pack', '--pack-destination', scratch]);
  await check('tarball', join(scratch, readdirSync(scratch)[0]));
  await check('git', `git+${pathToFileURL(process.cwd())}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

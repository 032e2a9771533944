// Runs the official MCP conformance suite against the built program, once for each protocol revision.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { signedIn, startBridge } from '../support/bridge.ts';
import { temporaryFolder } from '../support/program.ts';

const SUITE = '@modelcontextprotocol/conformance@0.2.0-alpha.12';
const REVISIONS = ['2025-11-25', '2026-07-28'];
const isNodeTooOld = Number.parseInt(process.versions.node, 10) < 22;

async function passes(url, revision, folder) {
  const baseline = fileURLToPath(new URL(`baseline-${revision}.yml`, import.meta.url));
  const packages = [SUITE, ...(isNodeTooOld ? ['node@24'] : [])].map((name) => `--package=${name}`);
  const options = ['--url', url, '--suite', 'all', '--spec-version', revision, '--expected-failures', baseline];
  const suite = spawn('npx', ['--yes', '--loglevel=error', ...packages, 'conformance', 'server', ...options], {
    cwd: folder,
    stdio: 'inherit',
  });
  const [code] = await once(suite, 'close');
  return code === 0;
}

if (isNodeTooOld)
  console.log(`The suite needs Node 22 or later and this is ${process.version}, so npx fetches Node 24 for it.`);
const folder = temporaryFolder();
const emby = await startEmbySimulator();
const bridge = await startBridge(signedIn(emby));
try {
  const verdicts = [];
  for (const revision of REVISIONS) {
    const hasPassed = await passes(`${bridge.url}/mcp`, revision, folder);
    verdicts.push(`${revision}: ${hasPassed ? 'every scenario that applies passed' : 'FAILED'}`);
    if (!hasPassed) process.exitCode = 1;
  }
  console.log(`\n${verdicts.join('\n')}`);
} finally {
  await bridge.stop();
  await emby.close();
  rmSync(folder, { recursive: true, force: true });
}

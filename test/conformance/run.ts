// Runs the official MCP conformance suite against the built program, once for each protocol revision.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { fileURLToPath } from 'node:url';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { basic, signedIn, startBridge } from '../support/bridge.ts';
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
// The suite cannot send credentials, and one check calls as a web page, which must bring its own. This relay adds them.
const relay = createServer((incoming, outgoing) => {
  const headers = { ...incoming.headers, ...basic(emby.users.admin) };
  const onward = request(bridge.url + incoming.url, { method: incoming.method, headers }, (answer) => {
    outgoing.writeHead(answer.statusCode, answer.headers).flushHeaders();
    answer.pipe(outgoing);
  });
  onward.on('error', () => outgoing.destroy());
  outgoing.on('close', () => onward.destroy());
  incoming.pipe(onward);
});
await once(relay.listen(0, '127.0.0.1'), 'listening');
const origin = `http://127.0.0.1:${relay.address().port}`;
const bridge = await startBridge({ ...signedIn(emby), allowed_origins: origin, rate_limit_per_minute: 0 });
try {
  const verdicts = [];
  for (const revision of REVISIONS) {
    const hasPassed = await passes(`${origin}/mcp`, revision, folder);
    verdicts.push(`${revision}: ${hasPassed ? 'every scenario that applies passed' : 'FAILED'}`);
    if (!hasPassed) process.exitCode = 1;
  }
  console.log(`\n${verdicts.join('\n')}`);
} finally {
  relay.close();
  await bridge.stop();
  await emby.close();
  rmSync(folder, { recursive: true, force: true });
}

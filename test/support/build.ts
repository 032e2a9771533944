import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** End-to-end tests drive the bundle, built afresh outside the checkout so that it can lean on nothing in it. */
export default function buildProgram() {
  const folder = mkdtempSync(join(tmpdir(), 'emby-mcp-build-'));
  execFileSync(process.execPath, ['emby-mcp/build.js', join(folder, 'dist')], { stdio: 'inherit' });
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  process.env.EMBY_MCP_PROGRAM = join(folder, 'dist/main.js');
  return () => rmSync(folder, { recursive: true, force: true });
}

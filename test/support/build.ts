import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

/** End-to-end tests drive the bundle, built afresh outside the checkout so that it can lean on nothing in it. */
export default function buildProgram() {
  const folder = mkdtempSync(join(tmpdir(), 'emby-mcp-build-'));
  execFileSync(process.execPath, ['emby-mcp/build.js', join(folder, 'dist')], { stdio: 'inherit' });
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  process.env.EMBY_MCP_PROGRAM = join(folder, 'dist/main.js');
  process.env.EMBY_MCP_SERVER_PARTS = buildServerParts(folder);
  return () => rmSync(folder, { recursive: true, force: true });
}

/** Into a copy of the program's folder, since the source looks for its data beside itself. */
function buildServerParts(folder) {
  const outdir = join(folder, 'parts');
  cpSync(join(folder, 'dist'), outdir, { recursive: true });
  buildSync({
    entryPoints: ['test/support/server-parts.ts'],
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  });
  return join(outdir, 'server-parts.js');
}

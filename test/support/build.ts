import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileSource } from './compiled-source.ts';
import { enterRunFolder } from './run-folder.ts';

/** End-to-end tests drive the bundle, built afresh outside the checkout so that it can lean on nothing in it. */
export default function buildProgram() {
  const { folder, leave } = enterRunFolder();
  execFileSync(process.execPath, ['emby-mcp/build.js', join(folder, 'dist')], { stdio: 'inherit' });
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  process.env.EMBY_MCP_PROGRAM = join(folder, 'dist/main.js');
  process.env.EMBY_MCP_COMPILED = compileSource(folder);
  return leave;
}

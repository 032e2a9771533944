// Vitest rewrites the modules that it loads so that they can be mocked, which slows them. So the source is compiled
// once for each run, and tests that import it get that. Those that serve from their own process share the same copy.
import { cpSync, readdirSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { buildSync } from 'esbuild';

const SOURCE = 'emby-mcp/src';
const FOLDER = 'compiled-source';

const modules = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .map((file) => join(SOURCE, file))
  // The posters' page runs in a browser.
  .filter((file) => file.endsWith('.ts') && !file.endsWith('.d.ts') && !file.includes(`posters${sep}page${sep}`));

/** Beside the built program in `folder`. Returns where. */
export function compileSource(folder) {
  const outdir = join(folder, FOLDER);
  buildSync({
    entryPoints: [...modules, 'test/support/server-parts.ts'],
    outdir,
    outbase: '.',
    bundle: true,
    splitting: true,
    sourcemap: true,
    sourcesContent: false,
    format: 'esm',
    platform: 'node',
    banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  });
  // The source looks for these beside itself.
  cpSync(join(SOURCE, 'language/data'), join(outdir, 'data'), { recursive: true });
  cpSync(join(folder, 'dist/posters'), join(outdir, 'posters'), { recursive: true });
  return outdir;
}

/** The Vite plugin that leads a test's imports of the source to the compiled copy, which Node then loads itself. */
export const compiledSource = () => ({
  name: FOLDER,
  enforce: 'pre',
  config: () => ({ test: { server: { deps: { external: [new RegExp(`/${FOLDER}/`)] } } } }),
  resolveId(specifier, importer) {
    const file = importer && relative('.', resolve(dirname(importer), specifier));
    if (modules.includes(file)) return join(process.env.EMBY_MCP_COMPILED, file.replace(/ts$/, 'js'));
  },
});

import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const ADD_ON = join(ROOT, 'emby-mcp');

/** The packages that the add-on's source and build script import, other than for their types. */
async function importedPackages() {
  const sources = readdirSync(join(ADD_ON, 'src'), { recursive: true }).filter((file) => /(?<!\.d)\.ts$/.test(file));
  const { metafile } = await build({
    absWorkingDir: ADD_ON,
    entryPoints: ['build.js', ...sources.map((file) => join('src', file))],
    bundle: true,
    external: ['*'],
    format: 'esm',
    outdir: 'unwritten',
    write: false,
    metafile: true,
  });
  const names = Object.values(metafile.outputs)
    .flatMap((output) => output.imports.map(({ path }) => path))
    .filter((path) => !path.startsWith('.') && !isBuiltin(path))
    .map((path) => path.split('/', path.startsWith('@') ? 2 : 1).join('/'));
  return [...new Set(names)].sort();
}

/** What emby-mcp/package.json must say. The Supervisor builds from that folder alone, out of reach of the root's. */
export async function addOnManifest() {
  const root = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const dependencies = (await importedPackages()).map((name) => {
    if (!root.devDependencies[name])
      throw new Error(`${name} is imported, but the root package.json does not list it.`);
    return [name, root.devDependencies[name]];
  });
  return {
    name: root.name,
    version: root.version,
    private: true,
    license: root.license,
    type: root.type,
    scripts: { build: 'node build.js' },
    dependencies: Object.fromEntries(dependencies),
  };
}

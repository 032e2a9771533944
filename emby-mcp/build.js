// Bundles the program, with all of its dependencies, into the folder given, or ./dist.
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const outdir = process.argv[2] ?? 'dist';

await rm(outdir, { recursive: true, force: true });
await build({
  entryPoints: [fileURLToPath(new URL('src/main.ts', import.meta.url))],
  outdir,
  bundle: true,
  // Each dynamic import becomes a file of its own, read only when it is needed.
  splitting: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // What bundled CommonJS packages expect to find.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
// V8 keeps every file's text, at two bytes a character if even one needs that. esbuild escapes them in strings, but not
// in regular expressions, where the escape means the same.
for (const file of await readdir(outdir)) {
  const text = await readFile(`${outdir}/${file}`, 'utf8');
  const escaped = text.replace(/[\u0100-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  await writeFile(`${outdir}/${file}`, escaped);
}
// The posters' page runs in a chat client's browser. The program reads it from here, and sends it as one document.
await build({
  entryPoints: ['main.ts', 'style.css'].map((file) =>
    fileURLToPath(new URL(`src/mcp/posters/page/${file}`, import.meta.url)),
  ),
  outdir: `${outdir}/posters`,
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
});
// The languages are data, read at run time from beside the bundle.
await cp(new URL('src/language/data', import.meta.url), `${outdir}/data`, {
  recursive: true,
  filter: (file) => !file.endsWith('examples.yaml'),
});

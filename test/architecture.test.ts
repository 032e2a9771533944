import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = 'emby-mcp/src';

/** From the top. A part imports only from its own row or those below. */
const LAYERS = [
  ['main.ts', 'cli'],
  ['http'],
  ['mcp'],
  ['setup', 'smoke'],
  ['voice'],
  ['conversation'],
  ['tools'],
  ['playback'],
  ['library', 'players', 'live-tv'],
  ['search'],
  ['language'],
  ['access'],
  ['emby', 'home-assistant'],
  ['settings'],
  ['runtime', 'language/folders.ts'],
];

const TYPE_DECLARATION = /^(?:export )?(?:abstract )?(?:type|interface|class|enum) (\w+)/gm;

const partOf = (file) => (LAYERS.flat().includes(file) ? file : file.split('/')[0]);
const depthOf = (file) => LAYERS.findIndex((layer) => layer.includes(partOf(file)));

const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.ts'));
const read = (file) => readFileSync(join(SOURCE, file), 'utf8');
const imports = files.flatMap((file) =>
  [...read(file).matchAll(/(?:from |import\()'(\.[^']+\.ts)'/g)].map(([, target]) => ({
    file,
    target: join(dirname(file), target),
  })),
);
const targetsOf = new Map(
  files.map((from) => [from, imports.filter(({ file }) => file === from).map(({ target }) => target)]),
);

test('every part has its layer', () => {
  expect(files.filter((file) => partOf(file) !== 'demo' && depthOf(file) < 0)).toEqual([]);
  expect(imports.length).toBeGreaterThan(files.length);
});

test('imports point down', () => {
  const product = imports.filter(({ file, target }) => partOf(file) !== 'demo' && partOf(target) !== 'demo');
  expect(product.filter(({ file, target }) => depthOf(target) < depthOf(file))).toEqual([]);
});

test('the simulators share no code with the client, and only the demo command loads them', () => {
  const crossing = imports.filter(({ file, target }) => (partOf(file) === 'demo') !== (partOf(target) === 'demo'));
  expect([...new Set(crossing.map(({ file }) => file))]).toEqual(['cli/demo.ts']);
});

/** Every file that this one imports, directly or not. */
function reachableFrom(start) {
  const reached = new Set(targetsOf.get(start));
  for (const file of reached) for (const target of targetsOf.get(file) ?? []) reached.add(target);
  return reached;
}

test('no imports form a circle, not even those of types', () => {
  expect(files.filter((file) => reachableFrom(file).has(file))).toEqual([]);
});

test('no type name is declared twice outside the simulators', () => {
  const declared = files
    .filter((file) => partOf(file) !== 'demo')
    .flatMap((file) => [...read(file).matchAll(TYPE_DECLARATION)].map(([, name]) => ({ name, file })));
  expect(declared).toContainEqual({ name: 'Deadline', file: 'runtime/deadline.ts' });
  const repeated = declared.filter((one) => declared.some((other) => other !== one && other.name === one.name));
  expect(repeated).toEqual([]);
});

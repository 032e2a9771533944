import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = 'emby-mcp/src';

/** From the top. A part imports only from its own row or those below; Biome rules out circles. */
const LAYERS = [
  ['main.ts', 'cli'],
  ['http'],
  ['mcp'],
  ['setup', 'smoke'],
  ['conversation'],
  ['tools'],
  ['playback'],
  ['library', 'players'],
  ['search'],
  ['language'],
  ['access'],
  ['emby', 'home-assistant'],
  ['settings'],
  ['runtime'],
];

const partOf = (file) => file.split('/')[0];
const depthOf = (file) => LAYERS.findIndex((layer) => layer.includes(partOf(file)));

const files = readdirSync(SOURCE, { recursive: true }).filter((file) => file.endsWith('.ts'));
const imports = files.flatMap((file) =>
  [...readFileSync(join(SOURCE, file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+\.ts)'/g)].map(([, target]) => ({
    file,
    target: join(dirname(file), target),
  })),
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

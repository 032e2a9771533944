import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { OPTION_NAMES, PLAYER_LINK_KEYS } from '../../emby-mcp/src/settings/schema.ts';
import { voiceSetUp } from '../../emby-mcp/src/setup/functions.ts';
import { toolReference } from './tool-reference.ts';

const MANUAL = 'emby-mcp/DOCS.md';
const TOPICS = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const read = (file) => readFileSync(file, 'utf8');

test('the tool reference is what the tool table generates', async () => {
  await expect(toolReference()).toMatchFileSnapshot('../../docs/tools.md');
});

test("the manual's prompt line and functions are what `emby-mcp functions` prints", async () => {
  const { promptLine, functionsYaml } = voiceSetUp();
  const generated = `Prompt line:\n\n\`\`\`text\n${promptLine}\n\`\`\`\n\nFunctions:\n\n\`\`\`yaml\n${functionsYaml.trimEnd()}\n\`\`\`\n`;
  const manual = read(MANUAL);
  await expect(manual.slice(0, manual.indexOf('Prompt line:\n')) + generated).toMatchFileSnapshot(`../../${MANUAL}`);
});

test('the manual names every option and link key', () => {
  const names = [...OPTION_NAMES.map((name) => name.replace(/^debug_/, 'debug.')), ...PLAYER_LINK_KEYS];
  expect(names.filter((name) => !read(MANUAL).includes(`\`${name}\``))).toEqual([]);
});

test('the README lists every page', () => {
  expect(TOPICS.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

test.each(['README.md', MANUAL, ...TOPICS])('the links in %s lead somewhere', (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)].map(([, target]) =>
    join(dirname(page), target),
  );
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});

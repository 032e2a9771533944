import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { OPTION_NAMES, PLAYER_LINK_KEYS } from '../../emby-mcp/src/settings/schema.ts';
import { voiceSetUp } from '../../emby-mcp/src/setup/functions.ts';
import { toolReference } from './tool-reference.ts';

const MANUAL = 'emby-mcp/DOCS.md';
const FUNCTIONS = 'docs/functions.md';
const TOPICS = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const read = (file) => readFileSync(file, 'utf8');

test('the tool reference is what the tool table generates', async () => {
  await expect(toolReference()).toMatchFileSnapshot('../../docs/tools.md');
});

test('the documented prompt line and functions are what `emby-mcp functions` prints', async () => {
  const { promptLine, functionsYaml } = voiceSetUp();
  const generated = `Prompt line:\n\n\`\`\`text\n${promptLine}\n\`\`\`\n\nFunctions:\n\n\`\`\`yaml\n${functionsYaml.trimEnd()}\n\`\`\`\n`;
  const page = read(FUNCTIONS);
  await expect(page.slice(0, page.indexOf('Prompt line:\n')) + generated).toMatchFileSnapshot(`../../${FUNCTIONS}`);
});

test('the manual names every option and link key', () => {
  const names = [...OPTION_NAMES.map((name) => name.replace(/^debug_/, 'debug.')), ...PLAYER_LINK_KEYS];
  expect(names.filter((name) => !read(MANUAL).includes(`\`${name}\``))).toEqual([]);
});

test('the README lists every page', () => {
  expect(TOPICS.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
});

/** As GitHub makes them from a page's headings. */
const anchorsOf = (file) =>
  [...read(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(['README.md', MANUAL, ...TOPICS])('the links in %s lead somewhere', (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

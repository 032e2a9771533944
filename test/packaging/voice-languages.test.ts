import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { LANGUAGE_CODES } from '../../emby-mcp/src/language/folders.ts';

test('the Configuration tab offers every language that has a folder', () => {
  const [offered] = parse(readFileSync('emby-mcp/config.yaml', 'utf8')).schema.voice_languages;
  expect(offered.slice('list('.length, -1).split('|').sort()).toEqual(LANGUAGE_CODES.toSorted());
});

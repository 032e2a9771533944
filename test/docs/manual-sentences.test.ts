import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../emby-mcp/src/language/languages.ts';
import { takenBy } from '../voice/matching.ts';

test("Assist passes on every sentence in the manual's table, with the default options", () => {
  const manual = readFileSync(new URL('../../emby-mcp/DOCS.md', import.meta.url), 'utf8');
  const table = manual.split('\n\n').find((block) => block.startsWith('| To | Say |'));
  const sentences = [...table.matchAll(/"([^"]+)"/g)].map(([, sentence]) => sentence);
  const isTaken = takenBy(ENGLISH);
  expect(sentences).not.toEqual([]);
  expect(sentences.filter((sentence) => !isTaken(sentence))).toEqual([]);
});

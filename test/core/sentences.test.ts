// Core's own matcher and sentences, with no Core running.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ENGLISH, LANGUAGES } from '../../emby-mcp/src/language/languages.ts';
import { triggerSentences } from '../../emby-mcp/src/voice/triggers.ts';
import { matcher } from '../voice/matching.ts';
import { NOT_FOR_US, SENTENCES } from '../voice/sentences.ts';

function compare(language, scope) {
  const templates = triggerSentences(language, scope);
  const sentences = [...Object.values(SENTENCES[language.code]).flat(), ...NOT_FOR_US];
  const python = join(process.env.CORE_RIG_DIR, 'venv/bin/python');
  const input = JSON.stringify({ language: language.code, templates, sentences });
  const result = JSON.parse(
    execFileSync(python, ['test/core/rig/compare_sentences.py'], { input, maxBuffer: 2 ** 26 }),
  );
  // The quick tests use this imitation of Core's matcher.
  expect(sentences.filter(matcher(templates))).toEqual(result.taken);
  const namesNoEmby = matcher(templates.filter((template) => !template.includes('emby')));
  return { ...result, understood: result.understood.filter(namesNoEmby) };
}

describe('by default', () => {
  test.each(LANGUAGES)(
    '$code takes none of Core’s sentences, and without Emby’s name none that Core can read',
    (language) => {
      const { sampled, stolen, understood } = compare(language, 'emby');
      expect(sampled).toBeGreaterThan(10_000);
      expect({ stolen, understood }).toEqual({ stolen: [], understood: [] });
    },
  );
});

test('with all sentences, Core loses its own for playing and pausing', () => {
  const { stolen, understood } = compare(ENGLISH, 'all');
  expect(stolen).toEqual(expect.arrayContaining(['play Clockwork Tide', 'pause']));
  expect(understood).not.toEqual([]);
});

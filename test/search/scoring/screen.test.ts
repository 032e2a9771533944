import { beforeAll, describe, expect, test } from 'vitest';
import { hasShared, needsShared } from '../../support/shared.ts';
import { loadCatalogue } from './catalogue.ts';

describe.skipIf(!hasShared)(needsShared('on a screen, with no type given'), () => {
  let search;
  beforeAll(() => {
    ({ search } = loadCatalogue());
  });

  test('a film or series beats the songs and albums of its name', () => {
    for (const spoken of ['matrix', 'walking dead', 'Frozen 2', 'hangover', 'invisible man']) {
      const { confident, matches } = search(spoken, undefined, undefined, undefined, true);
      expect([spoken, confident, matches[0].candidate.type]).toEqual([
        spoken,
        true,
        expect.stringMatching(/Movie|Series/),
      ]);
    }
  });
});

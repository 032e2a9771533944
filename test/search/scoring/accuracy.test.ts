import { beforeAll, describe, expect, it } from 'vitest';
import { hasShared, needsShared, sharedPath } from '../../support/shared.ts';
import { judge, loadCatalogue, readLines } from './catalogue.ts';
import { removedTitles } from './removed-titles.ts';

const share = (results, test) => results.filter(test).length / results.length;

describe.skipIf(!hasShared)(needsShared('spoken queries over the catalogue'), () => {
  let catalogue: ReturnType<typeof loadCatalogue>;
  beforeAll(() => {
    catalogue = loadCatalogue();
  });

  it.each([
    ["the catalogue's", sharedPath('catalogue/queries.jsonl')],
    ['our own', new URL('../../../bench/queries/written.jsonl', import.meta.url)],
  ])('meets the accuracy targets on %s queries', (_, path) => {
    const results = readLines(path).map((query) => ({
      ...query,
      ...judge(query, catalogue.search(query.query, query.type)),
    }));
    expect(share(results, ({ right }) => right)).toBeGreaterThanOrEqual(0.95);
    for (const kind of new Set(results.map((result) => result.kind))) {
      const ofKind = results.filter((result) => result.kind === kind);
      expect(
        share(ofKind, ({ right }) => right),
        kind,
      ).toBeGreaterThanOrEqual(0.85);
    }
    const present = results.filter((result) => result.present);
    expect(share(present, ({ right, confident }) => right && confident)).toBeGreaterThanOrEqual(0.85);
    expect(share(results, ({ right, confident }) => confident && !right)).toBeLessThanOrEqual(0.01);
  });

  it('is seldom confident of a title that was taken out, even with no type', () => {
    const removed = removedTitles(catalogue.items, { seed: 1, perType: 200 });
    // A sample this small is off by half a point either way.
    expect(
      share(removed, ({ query, accept }) => catalogue.search(query, undefined, accept).confident),
    ).toBeLessThanOrEqual(0.015);
  });
});

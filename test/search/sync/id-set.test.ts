import fc from 'fast-check';
import { expect, it } from 'vitest';
import { IdSet } from '../../../emby-mcp/src/search/index/id-set.ts';

const id = fc.oneof(fc.nat(70), fc.integer({ min: 8180, max: 8200 }), fc.integer({ min: 0, max: 2 ** 32 - 1 }));

it('behaves as a set, also after being saved', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), id), { size: 'medium' }), (steps) => {
      const [set, model] = [new IdSet(), new Set()];
      for (const [adds, each] of steps) {
        expect(adds ? set.add(each) : set.delete(each)).toBe(adds !== model.has(each));
        model[adds ? 'add' : 'delete'](each);
      }
      const copy = set.copy();
      expect(new Set(copy)).toEqual(model);
      expect(copy.size).toBe(model.size);
      for (const each of set) set.delete(each);
      expect(set.serialize()).toEqual(new IdSet().serialize());
    }),
    { seed: 1 },
  );
});

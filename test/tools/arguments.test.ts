import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL_TOOLS } from '../../emby-mcp/src/tools/all.ts';
import { sharedHousehold } from '../support/household.ts';

const house = sharedHousehold(
  { toolsets: 'all', log_level: 'debug' },
  { built: false, simulator: { commandDelayMs: 1 } },
);

/** Values that get past the first checks, so that the odd ones beside them reach further in. */
const PLAUSIBLE = [
  'lounge',
  'kitchen',
  'Bramble and Button',
  'jazz',
  'Alex',
  'Seek',
  'Volume',
  'PlayNow',
  'Subtitles',
  'move',
  'POST',
  'Read',
  'resumable',
  '12',
  '12,13',
  0,
  1,
  true,
];
const AWKWARD = [
  '',
  ' ',
  null,
  '\ud800',
  '\0',
  '../..',
  '%2e%2e',
  '{UserId}',
  'a&Limit=1',
  '"',
  '🎬',
  '__proto__',
  '-1',
  1e21,
  0.5,
  [],
  {},
  [[1]],
  '9'.repeat(400),
];
const value = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...PLAUSIBLE) },
  { weight: 2, arbitrary: fc.constantFrom(...AWKWARD) },
  fc.string({ unit: 'binary' }),
  fc.jsonValue({ maxDepth: 2 }),
);

test.each(ALL_TOOLS)('$name answers any arguments readably, and leaks nothing', async ({ name, parameters }) => {
  const names = Object.keys(parameters);
  const required = names.filter((key) => parameters[key].isRequired);
  const args = fc
    .tuple(fc.subarray(names, { maxLength: Math.min(3, names.length) }), fc.infiniteStream(value))
    .map(([some, values]) => Object.fromEntries([...required, ...some].map((key) => [key, values.next().value])));
  await fc.assert(
    fc.asyncProperty(args, async (given) => {
      const { status, body } = await house.bridge.post(name, given);
      expect([200, 400, 403, 404, 409, 413], body.result).toContain(status);
      for (const secret of [house.emby.users.admin.password, house.emby.apiKey, '/media/'])
        expect(body.result).not.toContain(secret);
    }),
    { seed: 20270102, numRuns: names.length === 0 ? 1 : 60 },
  );
  expect(house.emby.deletedMedia).toEqual([]);
});

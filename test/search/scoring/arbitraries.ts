import fc from 'fast-check';

export const seeded = { seed: 20_270_102, numRuns: 300 };

/** Words that each set off a rule, so that random titles collide in the ways that real ones do. */
const WORDS = `the a and & by with from part one two 2 II 1984 nineteen hundred oh movie original otter otters Otter's
  heron: - (Live) [Remastered] feat. é Æ 灯 台 ёж ?! $ 6½ f*** season episode to 90s`.split(/\s+/);

const wordsUpTo = (maxLength) =>
  fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength, size: 'max' }).map((words) => words.join(' '));

export const titleText = wordsUpTo(5);

export const anyText = fc.oneof(titleText, wordsUpTo(90), fc.string({ unit: 'binary', maxLength: 128, size: 'max' }));

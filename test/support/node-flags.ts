/**
 * Starts V8's young generation at its full size. A short-lived process otherwise spends about a sixth of its time
 * collecting garbage. Not for benchmarks, which must see the memory that users see.
 */
export const LESS_GARBAGE_COLLECTION = '--min-semi-space-size=16';

/** Seeds `Math.random`, so that a shuffle comes out the same on every run. */
export const RANDOM_SEED = '--random-seed=1';

import type { Phrase } from '../scoring/phrase.ts';

/** Each sort of gram is hashed into its own range of buckets: the first, and how many. */
const RANGES = {
  runs: [0, 12_288],
  credits: [12_288, 4096],
  words: [16_384, 4096],
  names: [20_480, 2048],
} as const;
export const BUCKETS = 22_528;

const RUN = 3;
/** Stands before and after a text, so that its first and last letters have runs of their own. */
const EDGE = 1;
const SEEDS = { letters: 0x9e3779b1, consonants: 0x85ebca6b };
/** Consonants that are easily confused share a class; vowels and faint consonants have none. */
const CONSONANT_CLASSES = ['bp', 'fv', 'gk', 'sSCj', 'dtT', 'l', 'mnN', 'r'];
const CLASS_OF = Uint8Array.from(
  { length: 128 },
  (_, code) => CONSONANT_CLASSES.findIndex((letters) => letters.includes(String.fromCharCode(code))) + 1,
);

function consonantsOf(sound: string): string {
  let classes = '';
  let previous = 0;
  for (let at = 0; at < sound.length; at++) {
    const current = CLASS_OF[sound.charCodeAt(at)] ?? 0;
    if (current !== 0 && current !== previous) classes += String.fromCharCode(EDGE + current);
    previous = current;
  }
  return classes;
}

function mix(hash: number, code: number): number {
  const product = Math.imul(hash ^ code, 0x2c1b3c6d);
  return product ^ (product >>> 15);
}

function addRuns(grams: Set<number>, text: string, seed: number): void {
  if (text === '') return;
  for (let start = -1; start <= Math.max(-1, text.length + 1 - RUN); start++) {
    let hash = seed;
    for (let at = start; at < start + RUN; at++)
      hash = mix(hash, at >= 0 && at < text.length ? text.charCodeAt(at) : EDGE);
    grams.add((hash >>> 0) % RANGES.runs[1]);
  }
}

/** Adds the buckets of a phrase: runs of three letters for its spelling, and of three consonants for its sound. */
export function addTitleGrams(grams: Set<number>, phrase: Phrase): Set<number> {
  addRuns(grams, phrase.key, SEEDS.letters);
  addRuns(grams, consonantsOf(phrase.bare.sound), SEEDS.consonants);
  // Words this short share no trigram with a longer title that holds them.
  for (const [at, term] of phrase.terms.entries()) {
    if (term.charCodeAt(0) > 0x7f || (at === 0 && term.length <= RUN)) addRuns(grams, term, SEEDS.letters);
  }
  return grams;
}

function bucketOf(text: string, [first, count]: readonly [number, number], seed: number): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return first + ((hash >>> 0) % count);
}

/** A bucket in each half of the range. Other texts often share one of them, and seldom both. */
function bucketPair(text: string, [first, count]: readonly [number, number]): number[] {
  const half = count / 2;
  return [bucketOf(text, [first, half], SEEDS.letters), bucketOf(text, [first + half, half], SEEDS.consonants)];
}

/** The bucket of one word of an artist's or a series' name. */
export const creditGram = (word: string): number => bucketOf(word, RANGES.credits, SEEDS.letters);

/** The buckets that every title with these words is in, with or without a final s. */
export const wordGrams = ({ terms }: Phrase): number[] =>
  terms.flatMap((term) => bucketPair(term.endsWith('s') ? term.slice(0, -1) : term, RANGES.words));

/** The two buckets that every title of just this name is in. */
export const nameGrams = ({ key }: Phrase): number[] => bucketPair(key, RANGES.names);

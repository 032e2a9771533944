import type { Phrase } from './phrase.ts';

/** Grams are hashed into buckets: trigrams below `TITLE_BUCKETS`, whole words of a credit above. */
const TITLE_BUCKETS = 12_288;
export const BUCKETS = 16_384;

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
    grams.add((hash >>> 0) % TITLE_BUCKETS);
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

/** The bucket of one word of an artist's or a series' name. */
export function creditGram(word: string): number {
  let hash = SEEDS.letters;
  for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at));
  return TITLE_BUCKETS + ((hash >>> 0) % (BUCKETS - TITLE_BUCKETS));
}

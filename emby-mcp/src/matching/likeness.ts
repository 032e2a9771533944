import { doubleMetaphone } from 'double-metaphone';
import { distance } from 'fastest-levenshtein';
import type { Phrase } from './phrase.ts';
import { soundDistance, type Utterance } from './sound.ts';

/** How well two things agree. */
export interface Likeness {
  /** From 0 to 1. */
  score: number;
  /** `same`: another way to write it. `slip`: a typing or hearing error explains the difference. `loose`: neither. */
  grade: 'same' | 'slip' | 'loose';
}

export const UNLIKE: Likeness = { score: 0, grade: 'loose' };

export const better = <T extends Likeness>(a: T, b: T): T => (b.score > a.score ? b : a);

const SAME = { words: 1, key: 0.99, articleDropped: 0.98, articleChanged: 0.97 };
/** The most that different words can score. */
const INEXACT = 0.93;
const SOUND_SHARE = 0.6;
/** Phrases whose lengths differ by more than this ratio are not compared. */
const MAX_LENGTH_RATIO = 2.2;
/** Nor are the sounds of those that share so few letters, unless they are short. */
const MIN_SPELLING = 0.25;
const SHORT_PHRASE = 8;
/** Limits on the errors that are put down to typing or hearing. */
const SLIP = {
  lettersPerTypo: 6,
  lettersPerTwoTypos: 14,
  minSpelling: 0.5,
  minSounds: 5,
  soundCostPerSound: 0.1,
  maxSoundCost: 0.95,
  /** In a title of up to this many words, an added s makes another title, often a sequel. */
  pluralTerms: 2,
};
/** A slip scores at least this, so that it outranks a longer title that happens to hold the words. */
const SLIP_FLOOR = 0.6;

function sameScore(said: Phrase, name: Phrase): number | undefined {
  if (said.written.join('') === name.written.join('')) return SAME.words;
  if (said.key !== name.key && said.bare.letters !== name.bare.letters) return undefined;
  if (said.article === name.article) return SAME.key;
  return said.article ? SAME.articleChanged : SAME.articleDropped;
}

/** Edit distance, with one swap of neighbouring letters as a single edit. */
function typoCount(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] ? 1 : edits;
}

function shareMetaphone(a: string, b: string): boolean {
  const codes = doubleMetaphone(b);
  return doubleMetaphone(a).some((code) => code !== '' && codes.includes(code));
}

/** Typing errors leave the words in place, and rarely touch their first letters: those make other words. */
function isMistyped(said: Utterance, name: Utterance, typos: number): boolean {
  const needed = [0, SLIP.lettersPerTypo, SLIP.lettersPerTwoTypos][typos];
  if (needed === undefined || Math.max(said.letters.length, name.letters.length) < needed) return false;
  return said.words.length === name.words.length && said.words.every((word, at) => word[0] === name.words[at]?.[0]);
}

function compareAloud(said: Utterance, name: Utterance): Likeness & { soundsSame?: boolean } {
  const longest = Math.max(said.letters.length, name.letters.length);
  const typos = typoCount(said.letters, name.letters);
  const spelling = 1 - typos / longest;
  if (spelling < MIN_SPELLING && longest > SHORT_PHRASE) return UNLIKE;
  const sounds = Math.max(said.sound.length, name.sound.length, 1);
  const soundCost = soundDistance(said.sound, name.sound);
  const isMisheard =
    spelling >= SLIP.minSpelling &&
    sounds >= SLIP.minSounds &&
    soundCost <= Math.min(SLIP.maxSoundCost, sounds * SLIP.soundCostPerSound) &&
    shareMetaphone(said.letters, name.letters);
  return {
    score: SOUND_SHARE * (1 - soundCost / sounds) + (1 - SOUND_SHARE) * spelling,
    grade: soundCost === 0 || isMisheard || isMistyped(said, name, typos) ? 'slip' : 'loose',
    soundsSame: soundCost === 0,
  };
}

function isPlural(a: Phrase, b: Phrase): boolean {
  return a.terms.length <= SLIP.pluralTerms && !a.key.endsWith('s') && `${a.key}s` === b.key;
}

/** Compares what was said with a name, by spelling and by sound. */
export function likeness(said: Phrase, name: Phrase): Likeness {
  const same = sameScore(said, name);
  if (same) return { score: same, grade: 'same' };
  const lengths = [said.bare.letters.length, name.bare.letters.length];
  if (Math.max(...lengths) > Math.min(...lengths) * MAX_LENGTH_RATIO) return UNLIKE;

  let best = compareAloud(said.bare, name.bare);
  // What looks like an article may be a misheard syllable.
  if (said.article !== name.article) best = better(best, compareAloud(said.full, name.full));
  const isSlip =
    best.grade === 'slip' &&
    (best.soundsSame || said.numbers === name.numbers) &&
    !isPlural(said, name) &&
    !isPlural(name, said);
  const score = isSlip ? SLIP_FLOOR + (1 - SLIP_FLOOR) * best.score : best.score;
  return { score: INEXACT * score, grade: isSlip ? 'slip' : 'loose' };
}

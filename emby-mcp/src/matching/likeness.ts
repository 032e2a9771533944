import { doubleMetaphone } from 'double-metaphone';
import { distance } from 'fastest-levenshtein';
import { isNumber, type Phrase } from './phrase.ts';
import { soundDistance } from './sound.ts';

/** How well two things agree. */
export interface Likeness {
  /** From 0 to 1. */
  score: number;
  /** `same`: another way to write it. `slip`: a typing or hearing error explains the difference. `loose`: neither. */
  grade: 'same' | 'slip' | 'loose';
}

export const UNLIKE: Likeness = { score: 0, grade: 'loose' };

const SAME = { words: 1, key: 0.99, articleDropped: 0.98, articleChanged: 0.97 };
/** The most that different words can score. */
const INEXACT = 0.93;
const SOUND_SHARE = 0.6;
/** Phrases whose lengths differ by more than this ratio are not compared. */
const MAX_LENGTH_RATIO = 2.2;
const SLIP = { minLettersForTypo: 6, minSpelling: 0.5, soundCostPerSound: 0.08, maxSoundCost: 1 };

function sameScore(said: Phrase, name: Phrase): number {
  if (said.words.join('') === name.words.join('')) return SAME.words;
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

const numbersIn = (phrase: Phrase): string => phrase.terms.filter(isNumber).join(' ');

/** Compares what was said with a name, by spelling and by sound. */
export function likeness(said: Phrase, name: Phrase): Likeness {
  if (said.key === name.key || said.letters === name.letters) return { score: sameScore(said, name), grade: 'same' };
  const longest = Math.max(said.letters.length, name.letters.length);
  const shortest = Math.min(said.letters.length, name.letters.length);
  if (longest > shortest * MAX_LENGTH_RATIO) return UNLIKE;

  const typos = typoCount(said.letters, name.letters);
  const spelling = 1 - typos / longest;
  const sounds = Math.max(said.sound.length, name.sound.length, 1);
  const soundCost = soundDistance(said.sound, name.sound);
  const score = INEXACT * (SOUND_SHARE * (1 - soundCost / sounds) + (1 - SOUND_SHARE) * spelling);

  const isTypo = typos === 1 && longest >= SLIP.minLettersForTypo;
  const isMisheard =
    spelling >= SLIP.minSpelling &&
    soundCost <= Math.min(SLIP.maxSoundCost, sounds * SLIP.soundCostPerSound) &&
    shareMetaphone(said.letters, name.letters);
  const isSlip = soundCost === 0 || ((isTypo || isMisheard) && numbersIn(said) === numbersIn(name));
  return { score, grade: isSlip ? 'slip' : 'loose' };
}

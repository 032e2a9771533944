import { doubleMetaphone } from 'double-metaphone';
import { distance } from 'fastest-levenshtein';
import type { Phrase } from './phrase.ts';
import { Utterance } from './sound.ts';
import { soundDistance } from './sound-distance.ts';

/** How well two things agree. */
export interface Likeness {
  /** From 0 to 1. */
  score: number;
  /** `same`: another way to write it. `slip`: a typing or hearing error explains the difference. `loose`: neither. */
  grade: 'same' | 'slip' | 'loose';
}

export const UNLIKE: Likeness = { score: 0, grade: 'loose' };

export const better = <T extends Likeness>(a: T, b: T): T => (b.score > a.score ? b : a);

/** A change is a dropped article, or another way to write a word or a number. */
const SAME = { words: 1, oneChange: 0.99, twoChanges: 0.98, articleChanged: 0.97 };
/** The most that different words can score. */
const INEXACT = 0.93;
const SOUND_SHARE = 0.75;
/** Phrases whose lengths differ by more than this ratio are not compared. */
const MAX_LENGTH_RATIO = 2.2;
/** Nor are the sounds of those that share so few letters, unless they are short. */
const MIN_SPELLING = 0.25;
const SHORT_PHRASE = 8;
/** Limits on the errors that are put down to typing or hearing. */
const SLIP = {
  /** How long a name must be for one typing error, for two and for three. */
  lettersForTypos: [6, 14, 24],
  lettersForChangedConsonant: 9,
  /** A shorter name that has lost its article as well is more likely another name. */
  lettersForDroppedArticle: 8,
  minSpelling: 0.7,
  /** Words that a recogniser split or joined differ more in their letters. */
  minSpellingResplit: 0.5,
  spellingWithoutMetaphone: 0.82,
  minSounds: 5,
  soundCostPerSound: 0.07,
  maxSoundCost: 0.8,
  /** In a title of up to this many words, an added ending makes another title, often a sequel. */
  termsForEnding: 2,
  /** A change to a word this short tends to make another word, unless the rest of the name is long enough to vouch. */
  shortWord: 5,
  lettersForShortWord: 13,
};
const UNSTRESSED: ReadonlySet<string> = new Set(['a', 'an', 'the', 'and', 'in', 'on', 'of', 'at', 'to']);
/** A slip scores at least this, so that it outranks a longer title that happens to hold the words. */
const SLIP_FLOOR = 0.6;

function sameScore(said: Phrase, name: Phrase): number | undefined {
  if (said.written.join('') === name.written.join('')) return SAME.words;
  if (name.article && said.written.join('') === name.written.slice(1).join('')) return SAME.oneChange;
  if (said.key !== name.key && said.bare.letters !== name.bare.letters) return undefined;
  // "The" and "and" may be added or left out, but an "and" for a "the", or at the start, makes another title.
  const swaps = ({ words }: Phrase, other: Phrase): boolean =>
    words.includes('and') &&
    !other.words.includes('and') &&
    other.words.includes('the', 1) &&
    !words.includes('the', 1);
  if (swaps(said, name) || (said.words[0] === 'and' && name.words[0] !== 'and')) return undefined;
  if (said.article === name.article) return SAME.oneChange;
  return said.article ? SAME.articleChanged : SAME.twoChanges;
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

const undoubled = (word: string): string => word.replace(/(.)\1/g, '$1');
const sortedConsonants = (word: string): string => [...word.replace(/[aeiouy]/g, '')].sort().join('');

/** One typing error, and not of a sort that tends to make another word: a new first letter, or a changed consonant. */
function isTypo(word: string, meant: string): boolean {
  const isConsonantChanged = word.length === meant.length && sortedConsonants(word) !== sortedConsonants(meant);
  if (word[0] !== meant[0] || (isConsonantChanged && word.length < SLIP.lettersForChangedConsonant)) return false;
  return typoCount(word, meant) <= 1 || typoCount(undoubled(word), undoubled(meant)) <= 1;
}

export function isMistyped(said: Utterance, name: Utterance): boolean {
  if (said.words.length !== name.words.length) return false;
  let allowed = SLIP.lettersForTypos.filter((needed) => name.letters.length >= needed).length;
  return said.words.every(
    (word, at) => word === name.words[at] || (allowed-- > 0 && isTypo(word, name.words[at] ?? '')),
  );
}

/** People are unsure of the vowels of a longer word once it is under way, and the result is seldom another word. */
function differsInLaterVowel(word: string, meant: string): boolean {
  const isLong = meant.length >= SLIP.shortWord && /[aeiouy][^aeiouy]+[aeiouy]/.test(meant);
  return isLong && word.slice(0, 2) === meant.slice(0, 2) && sortedConsonants(word) === sortedConsonants(meant);
}

/** More edits than this, in a short name, make an anagram. */
const MOST_MOVED = 2;
const lettersOf = (word: string): string => [...undoubled(word)].sort().join('');

/** Equal but for letters that are swapped or doubled. */
export const haveSameLetters = (a: string, b: string): boolean =>
  a[0] === b[0] && distance(a, b) <= Math.max(MOST_MOVED, a.length / 4) && lettersOf(a) === lettersOf(b);

/** Equal but for one letter that is missing from the middle. */
export const lacksOneLetter = (said: string, name: string): boolean =>
  said.length + 1 === name.length && said[0] === name[0] && said.at(-1) === name.at(-1) && distance(said, name) === 1;

/**
 * From 0 to 1, how unlike the words are that two names do not share. Those of two titles in one series are unlike,
 * however alike the whole names are.
 */
export function unlikenessOfRest(said: Utterance, name: Utterance): number {
  const heard = new Utterance(said.words.filter((word) => !name.words.includes(word))).sound;
  const meant = new Utterance(name.words.filter((word) => !said.words.includes(word))).sound;
  return Math.min(1, soundDistance(meant, heard) / Math.max(1, Math.min(meant.length, heard.length)));
}

function changesShortWord(said: Utterance, name: Utterance): boolean {
  if (said.words.length !== name.words.length || name.letters.length >= SLIP.lettersForShortWord) return false;
  return said.words.some((word, at) => {
    const meant = name.words[at] ?? '';
    const isShort = Math.min(word.length, meant.length) <= SLIP.shortWord;
    return isShort && !haveSameLetters(word, meant) && !differsInLaterVowel(word, meant);
  });
}

/** One unstressed word is heard as another, and the rest is right. */
function swapsUnstressedWord(said: Utterance, name: Utterance): boolean {
  if (said.words.length !== name.words.length) return false;
  const changed = said.words.flatMap((word, at) => (word === name.words[at] ? [] : [word, name.words[at] ?? '']));
  return changed.length === 2 && changed.every((word) => UNSTRESSED.has(word));
}

function compareAloud(said: Utterance, name: Utterance): Likeness & { soundsSame?: boolean } {
  const longest = Math.max(said.letters.length, name.letters.length);
  const typos = typoCount(said.letters, name.letters);
  const spelling = 1 - typos / longest;
  if (spelling < MIN_SPELLING && longest > SHORT_PHRASE) return UNLIKE;
  const sounds = (Math.max(said.sound.length, name.sound.length, 1) + said.sound.length) / 2;
  const soundCost = soundDistance(name.sound, said.sound);
  const isMisheard =
    spelling >= (said.words.length === name.words.length ? SLIP.minSpelling : SLIP.minSpellingResplit) &&
    sounds >= SLIP.minSounds &&
    soundCost <= Math.min(SLIP.maxSoundCost, sounds * SLIP.soundCostPerSound) &&
    (spelling >= SLIP.spellingWithoutMetaphone || shareMetaphone(said.letters, name.letters));
  const isSlip =
    soundCost === 0 ||
    (spelling >= SLIP.minSpelling && swapsUnstressedWord(said, name)) ||
    ((isMisheard || isMistyped(said, name)) && !changesShortWord(said, name));
  return {
    score: SOUND_SHARE * Math.max(0, 1 - soundCost / sounds) + (1 - SOUND_SHARE) * spelling,
    grade: isSlip ? 'slip' : 'loose',
    soundsSame: soundCost === 0,
  };
}

function addsEnding({ terms, key }: Phrase, { key: longer }: Phrase): boolean {
  if (terms.length > SLIP.termsForEnding || !longer.startsWith(key)) return false;
  const ending = longer.slice(key.length);
  return /^(?:e?[sdr]|[ay])$/.test(ending) && !key.endsWith(ending);
}

/** Another number or an added ending makes another title, however alike the rest is. */
export function isAnotherTitle(said: Phrase, name: Phrase, soundsSame = false): boolean {
  return (!soundsSame && said.numbers !== name.numbers) || addsEnding(said, name) || addsEnding(name, said);
}

/** Compares what was said with a name, by spelling and by sound. */
export function likeness(said: Phrase, name: Phrase): Likeness {
  const same = sameScore(said, name);
  if (same) return { score: same, grade: 'same' };
  const lengths = [said.bare.letters.length, name.bare.letters.length];
  if (Math.max(...lengths) > Math.min(...lengths) * MAX_LENGTH_RATIO) return UNLIKE;

  let best = compareAloud(said.bare, name.bare);
  if (said.article !== name.article) {
    if (said.article || Math.min(...lengths) < SLIP.lettersForDroppedArticle) best.grade = 'loose';
    // What looks like an article may be a misheard syllable.
    best = better(best, compareAloud(said.full, name.full));
  }
  const isSlip = best.grade === 'slip' && !isAnotherTitle(said, name, best.soundsSame);
  const score = isSlip ? SLIP_FLOOR + (1 - SLIP_FLOOR) * best.score : best.score;
  return { score: INEXACT * score, grade: isSlip ? 'slip' : 'loose' };
}

import anyAscii from 'any-ascii';

/** Scripts that lose too much in transliteration: many of their characters share one Latin spelling. */
const SYLLABIC = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}';
const SYLLABLE = new RegExp(`[${SYLLABIC}]`, 'gu');
const TRANSLITERATED = new RegExp(`[^\\p{ASCII}${SYLLABIC}]+`, 'gu');
const NOT_ASCII = /\P{ASCII}/u;

/**
 * Lower case, accent-blind, with punctuation as single spaces; apostrophes vanish, as they do in speech.
 * Each Chinese, Japanese or Korean character stays as it is and counts as a word.
 */
export function foldText(text: string): string {
  const latin = NOT_ASCII.test(text)
    ? text.normalize('NFC').toLowerCase().replace(TRANSLITERATED, anyAscii).replace(SYLLABLE, ' $& ')
    : text;
  return latin
    .toLowerCase()
    .replace(/['`]/g, '')
    .replace(/[^a-z0-9\u0080-\uffff]+/g, ' ')
    .trim();
}

/** The text as typed, but for letter case, Unicode form, and spaces and quotes around it. */
export function literalText(text: string): string {
  const lower = text.normalize('NFC').toLowerCase().trim();
  return /^["'“‘„«](.+)["'”’“»]$/su.exec(lower)?.[1]?.trim() ?? lower;
}

import { distance } from 'fastest-levenshtein';
import { literalText } from '../../language/fold.ts';
import { type Likeness, likeness, UNLIKE } from './likeness.ts';
import { isNumber, Phrase } from './phrase.ts';

export interface NameMatch<T> {
  /** The equally best options; when not confident, those that tie or else the nearest few. */
  matches: T[];
  /** The words single out one name. Several options may still bear it. */
  confident: boolean;
  exact: boolean;
  /** Several options fit equally well, as every TV fits "tv": ask which, rather than saying that there is none. */
  tied: boolean;
}

/** Everyday words for rooms, devices, genres and libraries, and the words that they stand for. */
const SYNONYMS: readonly [RegExp, string][] = [
  [/\bsci ?fi\b/g, 'science fiction'],
  [/\b(?:television|telly)\b/g, 'tv'],
  [/\bfilm(s?)\b/g, 'movie$1'],
  [/\b(?:rnb|rhythm and blues)\b/g, 'r and b'],
  [/\b(?:animated|cartoons?)\b/g, 'animation'],
  [/\bromantic\b/g, 'romance'],
  [/\bhistorical\b/g, 'history'],
  [/\b(?:childrens?|kids)\b/g, 'kid'],
];
const FILLERS: ReadonlySet<string> = new Set(['my', 'our', 'in', 'on', 'of', 's']);
/** Stems that say what sort of thing is meant, and may be missing from its name: "jazz music", "the kitchen speaker". */
const SORTS: ReadonlySet<string> = new Set(
  'tv room speaker player movy show sery music song library playlist genre'.split(' '),
);
const SCORES = { sameWords: 0.96, partial: 0.9, withSort: 0.85, partialSlip: 0.8, sharedWord: 0.6 };
const MIN_SUGGESTION = 0.56;
const MAX_SUGGESTIONS = 3;
/** Names that differ in more than this share of their letters, and in more than a few, are not sounded out. */
const MAX_LETTERS_CHANGED = 0.6;
const MIN_COMPARED = 7;
/** Longer than any request. */
const MAX_NAME_LENGTH = 512;

/** Equal but for case, surrounding spaces and quotes, and Unicode form: the test for edits, which never guess. */
export function sameName(a: string, b: string): boolean {
  return literalText(a) === literalText(b);
}

/** Without a plural or possessive ending, or the g that a phrase's terms drop only at the end of a word. */
const stem = (word: string): string =>
  word
    .replaceAll('ing', 'in')
    .replace(/(?<=..)ies?$/, 'y')
    .replace(/(?<=.[^s\d])s$/, '');

interface Name {
  phrase: Phrase;
  stems: string[];
}

function readName(text: string): Name {
  const phrase = Phrase.of(text.slice(0, MAX_NAME_LENGTH));
  const written = phrase.written.join(' ');
  const everyday = SYNONYMS.reduce((rest, [word, meaning]) => rest.replace(word, meaning), written);
  const { terms } = everyday === written ? phrase : new Phrase(everyday.split(' '));
  return { phrase, stems: terms.filter((term) => !FILLERS.has(term)).map(stem) };
}

/** The words of `a` that `b` lacks, allowing for two words written as one. */
function missingFrom(b: readonly string[], a: readonly string[]): string[] {
  const runs = b.flatMap((word, at) => [word, word + (b[at + 1] ?? '')]);
  return a.filter(
    (word, at) => ![word, word + (a[at + 1] ?? ''), (a[at - 1] ?? '') + word].some((run) => runs.includes(run)),
  );
}

/** Judged a word at a time, since names in one household differ by little: Tim's phone is not Tom's. */
function isSlip(said: string, word: string): boolean {
  if (isNumber(word) || Math.abs(said.length - word.length) > 2 || distance(said, word) > Math.ceil(word.length / 2))
    return false;
  return likeness(new Phrase([said]), new Phrase([word])).grade !== 'loose';
}

/** How the said words fare as all or a part of the name. */
function partLikeness(said: readonly string[], stems: readonly string[]): Likeness {
  if (said.length === 0 || stems.length === 0) return UNLIKE;
  const missing = missingFrom(stems, said);
  const sharesWord = missing.length < said.length;
  const saysAll = sharesWord && missingFrom(said, stems).length === 0;
  if (missing.length === 0) return { score: saysAll ? SCORES.sameWords : SCORES.partial, grade: 'slip' };
  if (saysAll && missing.every((word) => SORTS.has(word)) && !stems.every((word) => SORTS.has(word))) {
    return { score: SCORES.withSort, grade: 'slip' };
  }
  if (missing.every((word) => stems.some((other) => isSlip(word, other))))
    return { score: SCORES.partialSlip, grade: 'slip' };
  return sharesWord ? { score: SCORES.sharedWord, grade: 'loose' } : UNLIKE;
}

/** The name as a whole. Only a change in where the words divide, or in sound alone, is trusted beyond the single words. */
function wholeLikeness({ phrase: said }: Name, { phrase: name }: Name): Likeness {
  const [a, b] = [said.key, name.key];
  if (distance(a, b) > Math.max(a.length, b.length, MIN_COMPARED) * MAX_LETTERS_CHANGED) return UNLIKE;
  const whole = likeness(said, name);
  const isDoubtful =
    whole.grade === 'slip' && said.words.length === name.words.length && said.bare.sound !== name.bare.sound;
  return isDoubtful && said.terms.length > 1 ? { ...whole, grade: 'loose' } : whole;
}

const isTrusted = ({ grade }: Likeness): number => Number(grade !== 'loose');
const byTrust = (a: Likeness, b: Likeness): number => isTrusted(b) - isTrusted(a) || b.score - a.score;

/** Finds the option that was meant in a short list, such as players, genres or people. A part of a name will do. */
export function matchName<T>(
  spoken: string,
  options: readonly T[],
  namesOf: (option: T) => readonly string[],
): NameMatch<T> {
  const said = readName(spoken);
  if (said.phrase.key === '') return { matches: [], confident: false, exact: false, tied: false };
  const literal = options.filter((option) => namesOf(option).some((name) => sameName(spoken, name)));
  if (literal.length > 0) return { matches: literal, confident: true, exact: true, tied: literal.length > 1 };

  const compare = (name: Name): Likeness[] => [wholeLikeness(said, name), partLikeness(said.stems, name.stems)];
  const ranked = options
    .map((option) => ({ option, ...(namesOf(option).map(readName).flatMap(compare).sort(byTrust)[0] ?? UNLIKE) }))
    .filter(({ score }) => score >= MIN_SUGGESTION)
    .sort(byTrust);
  const [best] = ranked;
  if (!best || best.grade === 'loose') {
    return {
      matches: ranked.slice(0, MAX_SUGGESTIONS).map(({ option }) => option),
      confident: false,
      exact: false,
      tied: false,
    };
  }
  const matches = ranked.filter((entry) => byTrust(best, entry) === 0).map(({ option }) => option);
  const exact = best.grade === 'same';
  return { matches, confident: exact || matches.length === 1, exact, tied: matches.length > 1 };
}

import { literalText } from './fold.ts';
import { type Likeness, likeness, UNLIKE } from './likeness.ts';
import { isNumber, Phrase } from './phrase.ts';
import { spokenWords } from './words.ts';

export interface NameMatch<T> {
  /** The equally best options; when not confident, those that tie or else the nearest few. */
  matches: T[];
  /** The words single out one name. Several options may still bear it. */
  confident: boolean;
  exact: boolean;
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
const FILLERS: ReadonlySet<string> = new Set(['the', 'my', 'our', 'in', 'on', 'of', 's']);
const SCORES = { literal: 1.1, sameWords: 0.96, partial: 0.9, partialSlip: 0.8, suggestion: 0.5 };
const MAX_SUGGESTIONS = 3;

/** Equal but for case, surrounding spaces and quotes, and Unicode form: the test for edits, which never guess. */
export function sameName(a: string, b: string): boolean {
  return literalText(a) === literalText(b);
}

/** Without a plural or possessive ending. */
const stem = (word: string): string => word.replace(/(?<=..)ies$|(?<=..)ie$/, 'y').replace(/(?<=..[^s])s$/, '');

interface Name {
  phrase: Phrase;
  stems: string[];
}

function readName(text: string): Name {
  const everyday = SYNONYMS.reduce((rest, [word, meaning]) => rest.replace(word, meaning), spokenWords(text).join(' '));
  const stems = new Phrase(everyday.split(' ')).terms.filter((term) => term && !FILLERS.has(term)).map(stem);
  return { phrase: Phrase.of(text), stems };
}

/** Each run of one or two words, joined: "living room" may be written as one word or two. */
const runsOf = (stems: readonly string[]): string[] =>
  stems.flatMap((word, at) => [word, word + (stems[at + 1] ?? '')]);

/** How the said words fare as a part of the name: every one of them must be in it. */
function partLikeness(
  said: readonly string[],
  stems: readonly string[],
  isSlip: (a: string, b: string) => boolean,
): Likeness {
  const runs = runsOf(stems);
  const missing = said.filter(
    (word, at) => ![word, word + (said[at + 1] ?? ''), (said[at - 1] ?? '') + word].some((run) => runs.includes(run)),
  );
  if (missing.length === 0) {
    const isAll = said.join('').length >= stems.join('').length;
    return { score: isAll ? SCORES.sameWords : SCORES.partial, grade: 'slip' };
  }
  if (missing.every((word) => !isNumber(word) && stems.some((other) => isSlip(word, other)))) {
    return { score: SCORES.partialSlip, grade: 'slip' };
  }
  return { score: missing.length < said.length ? SCORES.suggestion : 0, grade: 'loose' };
}

const isTrusted = ({ grade }: Likeness): number => Number(grade !== 'loose');
const byTrust = (a: Likeness, b: Likeness): number => isTrusted(b) - isTrusted(a) || b.score - a.score;

/** Finds the option that was meant in a short list, such as players, genres or people. A unique part of a name will do. */
export function matchName<T>(
  spoken: string,
  options: readonly T[],
  namesOf: (option: T) => readonly string[],
): NameMatch<T> {
  const said = readName(spoken);
  if (said.phrase.key === '') return { matches: [], confident: false, exact: false };
  const isSlip = (a: string, b: string): boolean =>
    Math.abs(a.length - b.length) <= 2 && likeness(new Phrase([a]), new Phrase([b])).grade !== 'loose';
  const compare = (text: string): Likeness[] => {
    if (sameName(spoken, text)) return [{ score: SCORES.literal, grade: 'same' }];
    const name = readName(text);
    return [
      likeness(said.phrase, name.phrase),
      said.stems.length > 0 ? partLikeness(said.stems, name.stems, isSlip) : UNLIKE,
    ];
  };
  const ranked = options
    .map((option) => ({ option, ...(namesOf(option).flatMap(compare).sort(byTrust)[0] ?? UNLIKE) }))
    .filter(({ score }) => score >= SCORES.suggestion)
    .sort(byTrust);
  const [best] = ranked;
  if (!best || best.grade === 'loose') {
    return { matches: ranked.slice(0, MAX_SUGGESTIONS).map(({ option }) => option), confident: false, exact: false };
  }
  const matches = ranked.filter((entry) => byTrust(best, entry) === 0).map(({ option }) => option);
  const exact = best.grade === 'same';
  return { matches, confident: exact || matches.length === 1, exact };
}

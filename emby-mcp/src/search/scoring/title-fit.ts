import { better, type Likeness, likeness, UNLIKE } from './likeness.ts';
import { isNumber, type Phrase } from './phrase.ts';
import { FORM_WEIGHTS, type TitleForm } from './title-forms.ts';

/** How well some words name a title. */
export interface TitleFit extends Likeness {
  /** The form that matched. Namesakes share its key. */
  form?: TitleForm;
  /** The words stand for the whole title, rather than a part of it. */
  whole: boolean;
  /** The title holds the words, whatever else it has. */
  contains: boolean;
}

export const NO_TITLE_FIT: TitleFit = { ...UNLIKE, whole: false, contains: false };

/** A title that holds the spoken words scores `base`, and up to `coverage` more as they make up more of it. */
const CONTAINED = { base: 0.75, coverage: 0.11, atEdge: 0.02, scattered: 0.95 };
const CLIPPED_SEQUEL = 0.8;
/** The last words of a title serve as its subtitle, though no punctuation marks it, when both parts are this long. */
const MIN_ENDING = { terms: 2, letters: 10, termsBefore: 2 };
/** Unless one of these leads to them, as in a sequel's "Return to …" or "Rise of …". */
const LEADS_ON: readonly string[] = ['of', 'to', 'for', 'from'];
/** So many words of a title with a subtitle, its first and last among them, name it though others are left out. */
const MIN_SCATTERED_TERMS = 3;

/** Where in `name` the said words stand as a run of whole words, however they are spaced, perhaps with an added s. */
export function findRun(said: Phrase, name: Phrase): { start: number; end: number } | undefined {
  if (!name.key.includes(said.key)) return undefined;
  for (let start = 0; start < name.terms.length; start++) {
    let run = '';
    for (let end = start; end < name.terms.length && said.key.startsWith(run); end++) {
      run += name.terms[end];
      if (run === said.key || (run === `${said.key}s` && said.key.length > 2)) return { start, end: end + 1 };
    }
  }
  return undefined;
}

/** The name's first and last words and some between, in their order, though the end may be said before the start. */
function isAbridged(said: readonly string[], name: readonly string[]): boolean {
  const start = said.indexOf(name[0] ?? '');
  if (start < 0 || said.at(start - 1) !== name.at(-1)) return false;
  let next = 0;
  return [...said.slice(start), ...said.slice(0, start)].every((term) => {
    next = name.indexOf(term, next) + 1;
    return next > 0;
  });
}

/** A sequel may keep only a part of its franchise's name beside its number. */
function isClippedSequel({ terms: said }: Phrase, { terms: name }: Phrase): boolean {
  const number = name.at(-1) ?? '';
  return name.length > 1 && said.at(-1) === number && isNumber(number) && name.every((term) => said.includes(term));
}

/** How the words fare as some of a title's. It is a slip if they are those by which people would name it. */
export function containedFit(said: Phrase, form: TitleForm): TitleFit {
  const name = form.phrase;
  if (said.terms.length > name.terms.length && isClippedSequel(said, name)) {
    return { ...NO_TITLE_FIT, score: CLIPPED_SEQUEL, form };
  }
  const run = findRun(said, name);
  if (!run && !said.terms.every((term) => name.terms.includes(term))) return NO_TITLE_FIT;
  if (said.key.length > name.key.length) return NO_TITLE_FIT;
  const endsIt = run?.end === name.terms.length;
  const placement = run?.start === 0 || endsIt ? CONTAINED.atEdge : 0;
  const score = CONTAINED.base + (CONTAINED.coverage * said.key.length) / name.key.length + placement;

  const wordCount = said.terms.filter((term) => !isNumber(term)).length;
  const namesIt = run
    ? endsIt &&
      name.key.endsWith(said.key) &&
      run.start >= MIN_ENDING.termsBefore &&
      !LEADS_ON.includes(name.terms[run.start - 1] ?? '') &&
      wordCount >= MIN_ENDING.terms &&
      said.key.length >= MIN_ENDING.letters
    : wordCount >= MIN_SCATTERED_TERMS && form.text.includes(':') && isAbridged(said.terms, name.terms);
  return {
    score: run ? score : score * CONTAINED.scattered,
    grade: namesIt ? 'slip' : 'loose',
    form,
    whole: false,
    contains: true,
  };
}

/** The best match of the words with any form of a title. */
export function titleFit(said: Phrase, forms: readonly TitleForm[]): TitleFit {
  let best = NO_TITLE_FIT;
  let contains = false;
  for (const form of forms) {
    const { phrase, kind } = form;
    const { score, grade } = likeness(said, phrase);
    const whole = kind === 'whole';
    // Without its article, a subtitle of one word is just a word.
    const isBareWord = kind === 'subtitle' && phrase.terms.length === 1 && said.article !== phrase.article;
    const alike: TitleFit = {
      score: score * FORM_WEIGHTS[kind],
      grade: kind === 'franchise' || isBareWord ? 'loose' : grade,
      form,
      whole,
      contains: grade === 'same',
    };
    const contained = whole ? containedFit(said, form) : NO_TITLE_FIT;
    contains ||= alike.contains || contained.contains;
    best = better(best, better(alike, contained));
  }
  return { ...best, contains };
}

import { literalText } from './fold.ts';
import { better, type Likeness, likeness, UNLIKE } from './likeness.ts';
import { isNumber, type Phrase } from './phrase.ts';
import { namesCast, type Reading, readRequest } from './readings.ts';
import { FORM_WEIGHTS, type TitleForm, titleForms } from './title-forms.ts';

export interface Titled {
  title: string;
  originalTitle?: string;
  year?: number;
  /** Artists or cast. */
  credits?: readonly string[];
  /** An episode's series, or a track's album. */
  parent?: string;
  /** Emby's: Movie, Series, Episode, Audio, MusicAlbum, MusicArtist, Playlist, BoxSet or AudioBook. */
  type?: string;
  /** Part-way through, or a favourite. */
  favoured?: boolean;
}

/** How well one candidate answers a request. */
export interface Fit extends Likeness {
  /** The key of the name that matched, which namesakes share. */
  name: string;
  /** The request gave the whole title, rather than a part of it. */
  whole: boolean;
  /** The title holds the words of the request, whatever else it has. */
  contains: boolean;
  reading?: Reading;
}

const NO_FIT: Fit = { ...UNLIKE, name: '', whole: false, contains: false };

/** A title that holds the spoken words scores `base`, and up to `coverage` more as they make up more of it. */
const CONTAINED = { base: 0.74, coverage: 0.12, atEdge: 0.02, scattered: 0.94 };
/** A run of words this long at the end of a title serves as its subtitle, though no punctuation marks it. */
const MIN_ENDING = { terms: 2, letters: 10, termsBefore: 2 };
/** What a score is multiplied by for each detail said beside the title. Even a true one yields to an exact title. */
const DETAIL = { agrees: 0.995, nearYear: 0.97, guessed: 0.9, unknown: 0.85, disagrees: 0.75 };
const CREDIT = { minLinked: 0.6, minSure: 0.7, share: 0.3, partial: 0.9 };
/** Accents or punctuation that were typed, and agree, set a title above those that only sound the same. */
const TYPED_BONUS = 0.004;

const AGREES: Likeness = { score: DETAIL.agrees, grade: 'same' };
const DISAGREES: Likeness = { score: DETAIL.disagrees, grade: 'loose' };
const GUESSED: Likeness = { score: DETAIL.guessed, grade: 'loose' };
const UNKNOWN: Likeness = { score: DETAIL.unknown, grade: 'loose' };

function withDetail(fit: Fit, detail: Likeness): Fit {
  const grade = fit.grade === 'loose' || detail.grade === 'same' ? fit.grade : detail.grade;
  return { ...fit, score: fit.score * detail.score, grade };
}

/** Where in `name` the said words stand as a run of whole words, however they are spaced. */
function findRun(said: Phrase, name: Phrase): { start: number; end: number } | undefined {
  if (!name.key.includes(said.key)) return undefined;
  for (let start = 0; start < name.terms.length; start++) {
    let run = '';
    for (let end = start; end < name.terms.length && said.key.startsWith(run); end++) {
      run += name.terms[end];
      if (run === said.key) return { start, end: end + 1 };
    }
  }
  return undefined;
}

function containedFit(said: Phrase, name: Phrase): Fit {
  const run = findRun(said, name);
  if (!run && !said.terms.every((term) => name.terms.includes(term))) return NO_FIT;
  const isAtEdge = run?.start === 0 || run?.end === name.terms.length;
  const coverage = Math.min(1, said.key.length / name.key.length);
  const score =
    (CONTAINED.base + CONTAINED.coverage * coverage + (isAtEdge ? CONTAINED.atEdge : 0)) *
    (run ? 1 : CONTAINED.scattered);
  const isEnding =
    run?.end === name.terms.length &&
    run.start >= MIN_ENDING.termsBefore &&
    said.terms.filter((term) => !isNumber(term)).length >= MIN_ENDING.terms &&
    said.key.length >= MIN_ENDING.letters;
  return { score, grade: isEnding ? 'slip' : 'loose', name: name.key, whole: false, contains: true };
}

function titleFit(said: Phrase, forms: readonly TitleForm[]): Fit {
  let best = NO_FIT;
  for (const { phrase, kind } of forms) {
    const { score, grade } = likeness(said, phrase);
    best = better(best, {
      score: score * FORM_WEIGHTS[kind],
      grade: kind === 'franchise' ? 'loose' : grade,
      name: phrase.key,
      whole: kind === 'whole',
      contains: grade === 'same',
    });
  }
  const contained = forms[0] ? containedFit(said, forms[0].phrase) : NO_FIT;
  return { ...better(best, contained), contains: best.contains || contained.contains };
}

function yearDetail(said: number, year: number | undefined): Likeness {
  if (year === undefined) return UNKNOWN;
  if (year === said) return AGREES;
  // Premiere and release often fall either side of a new year.
  return Math.abs(year - said) === 1 ? { score: DETAIL.nearYear, grade: 'slip' } : DISAGREES;
}

/** Scores candidates against one request, remembering the names that many of them share. */
export class Request {
  readonly readings: readonly Reading[];
  readonly #literal: string;
  readonly #forms = new Map<string, TitleForm[]>();

  constructor(spoken: string) {
    this.readings = readRequest(spoken);
    this.#literal = literalText(spoken);
  }

  /** Whether the title is the very text of the request. */
  isLiteral(title: string): boolean {
    return literalText(title) === this.#literal;
  }

  /** The best fit over every reading. With `castUnknown`, a named cast member is taken on trust. */
  fit(candidate: Titled, castUnknown = false): Fit {
    const forms = [...this.#formsOf(candidate.title), ...this.#formsOf(candidate.originalTitle ?? '')];
    let best = NO_FIT;
    for (const reading of this.readings) {
      const credit =
        castUnknown && namesCast(reading) && !candidate.credits ? AGREES : this.#creditDetail(reading, candidate);
      if (credit === UNLIKE) continue;
      let fit = titleFit(reading.title, forms);
      if (credit) fit = withDetail(fit, credit);
      if (reading.year) fit = withDetail(fit, yearDetail(reading.year, candidate.year));
      if (reading.types)
        fit = withDetail(fit, !candidate.type || reading.types.includes(candidate.type) ? AGREES : DISAGREES);
      if (reading.oldest) fit = withDetail(fit, AGREES);
      if (reading.guess) fit = withDetail(fit, GUESSED);
      best = better(best, { ...fit, reading });
    }
    const isTyped =
      /[^a-z0-9 ]/.test(this.#literal) && forms.some((form) => form.kind === 'whole' && this.isLiteral(form.text));
    return { ...best, score: (best.score + (isTyped ? TYPED_BONUS : 0)) / (1 + TYPED_BONUS) };
  }

  /** How well a spoken name matches the best of some names, in full or by a part such as a surname. */
  creditLikeness(said: Phrase, names: readonly string[]): Likeness {
    let best = UNLIKE;
    for (const { phrase } of names.flatMap((name) => this.#formsOf(name))) {
      best = better(best, likeness(said, phrase));
      if (findRun(said, phrase)) best = better(best, { score: CREDIT.partial, grade: 'loose' });
    }
    return best;
  }

  /** Undefined when the reading names nobody; `UNLIKE` when its guess at a name does not hold for this candidate. */
  #creditDetail({ credit, link }: Reading, { credits = [], parent }: Titled): Likeness | undefined {
    if (!credit) return undefined;
    const names = parent ? [...credits, parent] : credits;
    if (names.length === 0) return link ? UNKNOWN : UNLIKE;
    const { score, grade } = this.creditLikeness(credit, names);
    if (!link && grade === 'loose') return UNLIKE;
    if (score < CREDIT.minLinked) return DISAGREES;
    const weighed = DETAIL.agrees * (1 - CREDIT.share * (1 - score));
    return { score: weighed, grade: grade === 'loose' && score >= CREDIT.minSure ? 'slip' : grade };
  }

  #formsOf(name: string): TitleForm[] {
    const forms = this.#forms.get(name) ?? titleForms(name);
    this.#forms.set(name, forms);
    return forms;
  }
}

/** Scores from here up are worth showing; those below, down to `suggestion`, only when there is nothing better. */
const CUT = { strong: 0.75, behindBest: 0.15, suggestion: 0.5, suggestions: 3 };

/** Drops the weak entries from a list sorted best first. */
export function cutWeak<T extends { fit: Fit }>(sorted: readonly T[]): T[] {
  const floor = Math.max(CUT.strong, (sorted[0]?.fit.score ?? 0) - CUT.behindBest);
  const strong = sorted.filter(({ fit }) => fit.score >= floor || fit.contains);
  const suggestions = sorted.slice(0, CUT.suggestions).filter(({ fit }) => fit.score >= CUT.suggestion);
  return sorted[0] && strong.includes(sorted[0]) ? strong : suggestions;
}

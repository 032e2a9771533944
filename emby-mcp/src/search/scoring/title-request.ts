import { distance } from 'fastest-levenshtein';
import { literalText } from '../../language/fold.ts';
import type { Years } from '../../language/reading.ts';
import { better, type Likeness, likeness, UNLIKE } from './likeness.ts';
import type { Phrase } from './phrase.ts';
import { isUnmarked, readRequest, type Spoken, type TitleReading, textOf } from './readings.ts';
import { findRun, NO_TITLE_FIT, type TitleFit, titleFit } from './title-fit.ts';
import { titleForms } from './title-forms.ts';

export interface Titled {
  title: string;
  originalTitle?: string;
  year?: number;
  /** Artists or cast. */
  credits?: readonly string[];
  /** An episode's series, or a track's album. */
  parent?: string;
  /** Emby's: Movie, Series, Episode, Audio, MusicAlbum, MusicArtist, Playlist or BoxSet. */
  type?: string;
  /** Part-way through, or a favourite. */
  favoured?: boolean;
}

/** How well a candidate answers a request, under the reading that suits it best. */
export interface Fit extends TitleFit {
  reading?: TitleReading;
  /** Like `contains`, but even under a reading whose year or credit is not borne out. */
  related: boolean;
}

/** What a score is multiplied by for each detail said beside the title. Even a true one yields to an exact title. */
const DETAIL = {
  agrees: { score: 0.995, grade: 'same' },
  /** Premiere and release often fall either side of a new year. */
  nearYear: { score: 0.97, grade: 'slip' },
  guessed: { score: 0.88, grade: 'loose' },
  unknown: { score: 0.8, grade: 'loose' },
  disagrees: { score: 0.72, grade: 'loose' },
} as const satisfies Record<string, Likeness>;
/** A credit is trusted on less evidence than a title, because the title vouches for it. */
const CREDIT = { minLikeness: 0.65, minTrusted: 0.74, partial: 0.9, share: 0.3, minSurname: 5 };
/** Accents or punctuation that were typed, and agree, set a title above those that only sound the same. */
const TYPED_BONUS = 0.004;

const mayBeAlike = ({ key: said }: Phrase, { key: name }: Phrase): boolean =>
  name.includes(said) || distance(said, name) <= name.length / 2;

function withDetail(fit: TitleFit, detail: Likeness): TitleFit {
  const grade = fit.grade === 'loose' || detail.grade === 'same' ? fit.grade : detail.grade;
  return { ...fit, score: fit.score * detail.score, grade, contains: fit.contains && detail.grade !== 'loose' };
}

function yearDetail([first, last]: Years, year: number | undefined): Likeness {
  if (year === undefined) return DETAIL.unknown;
  if (year >= first && year <= last) return DETAIL.agrees;
  return year === first - 1 || year === last + 1 ? DETAIL.nearYear : DETAIL.disagrees;
}

function plainDetails({ years, types, oldest, guess }: TitleReading, { year, type }: Titled): Likeness[] {
  return [
    years && yearDetail(years, year),
    types && (!type || types.includes(type) ? DETAIL.agrees : DETAIL.disagrees),
    oldest && DETAIL.agrees,
    guess && DETAIL.guessed,
  ].filter((detail) => typeof detail === 'object');
}

/** Scores candidates against one request. */
export class TitleRequest {
  readonly readings: readonly TitleReading[];
  readonly #literal: string;

  constructor(spoken: Spoken) {
    this.readings = readRequest(spoken);
    this.#literal = literalText(textOf(spoken));
  }

  /** Whether the title is the very text of the request. */
  isLiteral(title: string): boolean {
    return literalText(title) === this.#literal;
  }

  /** `credit` is an artist or series named apart from the request. */
  fit(candidate: Titled, credit?: Phrase): Fit {
    const forms = [...titleForms(candidate.title), ...titleForms(candidate.originalTitle ?? '')];
    const apart = credit ? [this.#creditDetail(credit, candidate, true)] : [];
    let best: TitleFit & { reading?: TitleReading } = NO_TITLE_FIT;
    let [contains, related] = [false, false];
    for (const reading of this.readings) {
      const needsProof = isUnmarked(reading);
      // Far cheaper than comparing names, and it rules out nearly every such reading.
      if (needsProof && !forms.some(({ phrase }) => mayBeAlike(reading.title, phrase))) continue;
      // A single's album bears the song's name, so a title said twice is not that song and its album.
      if (needsProof && reading.credit?.key === reading.title.key && candidate.parent) continue;
      const details = reading.credit ? [this.#creditDetail(reading.credit, candidate, !needsProof)] : [];
      if (needsProof && details[0]?.grade === 'loose') continue;
      const title = titleFit(reading.title, forms);
      const fit = [...details, ...apart, ...plainDetails(reading, candidate)].reduce(withDetail, title);
      related ||= title.contains;
      contains ||= fit.contains;
      best = better(best, { ...fit, reading });
    }
    const isTyped =
      /[^a-z0-9 ]/.test(this.#literal) && forms.some(({ kind, text }) => kind === 'whole' && this.isLiteral(text));
    return { ...best, contains, related, score: (best.score + (isTyped ? TYPED_BONUS : 0)) / (1 + TYPED_BONUS) };
  }

  /**
   * How a spoken name agrees with a candidate's credits or parent. A name that is marked as one, by a word such as "by",
   * may be misheard or only a part; any other must match closely, or be a surname, to show that it is a name at all.
   */
  #creditDetail(said: Phrase, { credits = [], parent }: Titled, isMarked: boolean): Likeness {
    const names = parent ? [...credits, parent] : credits;
    if (names.length === 0) return DETAIL.unknown;
    let best = UNLIKE;
    for (const { phrase, text } of names.flatMap((name) => titleForms(name))) {
      best = better(best, likeness(said, phrase));
      const run = findRun(said, phrase);
      const isSurname = run?.end === phrase.terms.length && said.key.length >= CREDIT.minSurname;
      if (run)
        best = better(best, { score: CREDIT.partial, grade: isSurname && credits.includes(text) ? 'slip' : 'loose' });
    }
    if (best.score < CREDIT.minLikeness) return DETAIL.disagrees;
    return {
      score: DETAIL.agrees.score * (1 - CREDIT.share * (1 - best.score)),
      grade: isMarked && best.grade === 'loose' && best.score >= CREDIT.minTrusted ? 'slip' : best.grade,
    };
  }
}

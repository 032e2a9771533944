import { chancesOf, evidenceFor, likeliest, MUSIC_TYPES, type SearchScope } from './evidence.ts';
import { Hearing } from './hearing.ts';
import { isAnotherTitle, unlikenessOfRest } from './likeness.ts';
import type { Phrase } from './phrase.ts';
import { nameKey } from './title-forms.ts';
import type { Fit, Titled } from './title-request.ts';

export interface Entry<T = Titled> {
  candidate: T;
  fit: Fit;
}

/**
 * The chance that a near miss needs if a typing or hearing error is known to explain it, and if not. Unless something to
 * watch was asked for it needs more, since songs and bands are often named by misspelling a word.
 */
const NEEDED = { slipToWatch: 0.68, slip: 0.87, loose: 0.96 };
/** Beside a name or a year, a title need only lead the next by this much. */
const LEAST_LEAD = 0.03;
/** Words that another title has as they stand were probably heard aright. */
const WORDS_IN_OTHER_TITLE = 0.3;
const MOST_UNLIKE = 0.25;
const MAX_RIVALS = 20;

/** Whether the words are far likelier to be the best candidate, misheard or cut short, than any other title. */
function isEvident(said: Phrase, { candidate, fit }: Entry, rivals: readonly Entry[], scope: SearchScope): boolean {
  const isLoose = fit.grade === 'loose';
  if (!fit.form || (scope.isAnyType && candidate.type === 'Episode')) return false;
  const name = fit.form.phrase;
  if (isLoose && (!fit.whole || isAnotherTitle(said, name) || unlikenessOfRest(said.bare, name.bare) > MOST_UNLIKE))
    return false;
  // A title that the library lacks is often near its sequel or its namesake, however small the library is.
  const among = isLoose ? { ...scope, sizes: undefined } : scope;
  const hearing = new Hearing(said);
  const weigh = (title: Titled): ReturnType<typeof likeliest> => likeliest(evidenceFor(hearing, title, among));
  const { name: key, odds } = weigh(candidate);
  const own = { name: key, odds: rivals.some((rival) => rival.fit.contains) ? odds * WORDS_IN_OTHER_TITLE : odds };
  const [chance = 0] = chancesOf([own, ...rivals.slice(0, MAX_RIVALS).map((rival) => weigh(rival.candidate))]);
  const isToWatch = !MUSIC_TYPES.includes(candidate.type ?? '') && (scope.hasMedium || !scope.isAnyType);
  const forSlip = isToWatch ? NEEDED.slipToWatch : NEEDED.slip;
  return chance >= (isLoose ? NEEDED.loose : forSlip);
}

/** Whether the first of `tied` is the title asked for. `sorted` has every candidate, best first. */
export function isConfident(sorted: readonly Entry[], tied: readonly Entry[], scope: SearchScope): boolean {
  const [best] = tied;
  if (!best?.fit.reading) return false;
  const { fit } = best;
  const { title: said, ...details } = best.fit.reading;
  const name = fit.form?.phrase.key;
  // "X one" means X where X has a sequel.
  if (details.opener && said.key === name)
    return sorted.some(({ candidate }) => nameKey(candidate.title).startsWith(`${name}2`));
  // A subtitle that two different titles share names neither.
  if (!fit.whole && new Set(tied.map(({ candidate }) => nameKey(candidate.title))).size > 1) return false;
  if (fit.grade === 'loose' && Object.keys(details).length > 0) return false;
  if (fit.grade === 'same' && fit.form?.kind !== 'subtitle') return true;
  const rivals = sorted.filter((entry) => entry.fit.form?.phrase.key !== name);
  // A name or a year that fits vouches for the title beside it.
  if (details.credit || details.years)
    return fit.grade === 'same' || fit.score - (rivals[0]?.fit.score ?? 0) >= LEAST_LEAD;
  return isEvident(said, best, rivals, details.types ? { ...scope, isAnyType: false } : scope);
}

import type { Viewer } from '../access/caller.ts';
import { foldText } from '../language/fold.ts';
import { isFailure, tolerate } from '../runtime/failure.ts';
import { Candidates, type TitleQuery } from './candidates.ts';
import type { RankedItems } from './rank-items.ts';
import { withoutSequelNumber } from './scoring/numbers.ts';
import { textOf } from './scoring/readings.ts';
import type { TitleIndex } from './sync/title-index.ts';

export type { TitleQuery };

/** Only what the viewer may see, and no more than `MAX_FOUND` items. */
export interface Found extends RankedItems {
  /** The index does not cover the viewer yet, so a misheard title may have been missed. */
  readonly partial: boolean;
}

const MAX_FOUND = 200;
/** Sharing "the" or "and" makes no two titles kin. */
const LONGEST_FILLER = 3;

const WAIT_FOR_INDEX = { ms: 2000, share: 0.3 };
/** Of the time left, what the optional steps may take. The caller still has to act on the answer. */
const SHARE = { catchUp: 0.5, besideName: 0.5, search: 0.75 };
/** With an exact title in hand, Emby's search could only add namesakes. */
const SEARCH_FOR_NAMESAKES_MS = 1000;
/** An Emby that takes longer than this over the rows is asked for its changes meanwhile. */
const SLOW_ANSWER_MS = 250;
/** How long to wait for a check that seldom changes the answer. */
const CHECK_MS = 250;

/** Finds the titles that the spoken words mean, among those that the viewer may see and that pass the filter. */
export async function findTitles(index: TitleIndex, viewer: Viewer, query: TitleQuery): Promise<Found> {
  const found = await gather(index, viewer, query);
  if (found.confident) return found;
  // The nearest thing to a sequel that the library lacks is the rest of its series.
  const stem = found.partial ? undefined : withoutSequelNumber(textOf(query.spoken));
  const nearest = foldText(found.items[0]?.title ?? '');
  const isKin = (word: string): boolean => word.length > LONGEST_FILLER && nearest.includes(word);
  if (stem === undefined || nearest.includes(stem) || stem.split(' ').some(isKin)) return found;
  const series = await gather(index, viewer, { ...query, spoken: stem }).catch(tolerate());
  return series?.exact ? { ...found, items: series.items } : found;
}

async function gather(index: TitleIndex, viewer: Viewer, query: TitleQuery): Promise<Found> {
  const { deadline } = viewer.emby;
  index.follow(viewer);
  const patienceMs = Math.min(WAIT_FOR_INDEX.ms, deadline.remainingMs * WAIT_FOR_INDEX.share);
  const isCovered = await deadline.within(patienceMs, (brief) => index.covers(viewer.user, brief));
  const candidates = new Candidates(index, viewer, query, MAX_FOUND);
  const isComplete = isCovered ? await gatherFresh(index, viewer, candidates) : await candidates.addProposed();
  if (!isCovered) await addBesideName(viewer, candidates);
  const partial = !isCovered || !isComplete;
  if (partial) await addSearched(viewer, candidates);
  return present(candidates.ranked, partial);
}

/** The outcome of a step that the answer can do without, unless it fails or takes longer than `ms`. */
function optional<T>({ emby: { deadline } }: Viewer, ms: number, step: Promise<T>): Promise<T | undefined> {
  return deadline.within(ms, (brief) => brief.race(step)).catch(tolerate());
}

/** Gathers from the index, which catches up unless it is fresh and has the exact title. False if any may be missing. */
async function gatherFresh(index: TitleIndex, viewer: Viewer, candidates: Candidates): Promise<boolean> {
  const { revision } = index;
  const mayBeStale = index.mayBeStale(viewer.user);
  let catchingUp: Promise<boolean> | undefined;
  // If Emby cannot say what is new, the index as it stands is still the best answer.
  const catchUp = (): Promise<boolean> => (catchingUp ??= index.catchUp(viewer).catch(() => true));
  const early = setTimeout(catchUp, mayBeStale ? 0 : SLOW_ANSWER_MS);
  let isComplete = await candidates.addProposed().finally(() => clearTimeout(early));
  const { exact } = candidates.ranked;
  if (exact && !mayBeStale) return isComplete;

  const patienceMs = exact ? CHECK_MS : viewer.emby.deadline.remainingMs * SHARE.catchUp;
  const [isFresh = true] = await Promise.all([
    optional(viewer, patienceMs, catchUp()),
    addBesideName(viewer, candidates),
  ]);
  if (revision !== index.revision) isComplete = await candidates.addProposed();
  if (!isComplete || !isFresh) return false;
  return candidates.ranked.confident || !(await optional(viewer, CHECK_MS, index.lacksTitles(viewer)));
}

async function addBesideName({ emby: { deadline } }: Viewer, candidates: Candidates): Promise<void> {
  if (candidates.ranked.confident) return;
  await deadline
    .within(deadline.remainingMs * SHARE.besideName, (brief) => candidates.addBesideName(brief))
    .catch(tolerate());
}

async function addSearched({ emby: { deadline } }: Viewer, candidates: Candidates): Promise<void> {
  const ms = Math.min(
    deadline.remainingMs * SHARE.search,
    candidates.ranked.exact ? SEARCH_FOR_NAMESAKES_MS : Infinity,
  );
  try {
    await deadline.within(ms, (brief) => candidates.addSearched(brief));
  } catch (error) {
    // With nothing to show, an empty answer would say that the library lacks the title.
    if (!isFailure(error, 'emby_too_slow', 'emby_failed') || candidates.ranked.items.length === 0) throw error;
  }
}

function present(ranked: RankedItems, partial: boolean): Found {
  const { items, confident, exact, equals } = ranked;
  return {
    ...ranked,
    items: items.slice(0, MAX_FOUND),
    confident: partial ? exact : confident,
    equals: equals.slice(0, MAX_FOUND),
    partial,
  };
}

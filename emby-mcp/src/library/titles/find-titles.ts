import type { Viewer } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { isFailure, tolerate } from '../../failure.ts';
import { Candidates, type TitleQuery } from './candidates.ts';
import type { RankedItems } from './rank-items.ts';
import type { TitleIndex } from './title-index.ts';

export type { TitleQuery };

export interface Found {
  /** Visible to the viewer, best first, without the weak ones, and no more than `MAX_FOUND`. */
  readonly items: Item[];
  /** The first item is the title asked for. */
  readonly confident: boolean;
  /** The items, the first included, that nothing tells apart. */
  readonly equals: Item[];
  /** The index does not cover the viewer yet, so a misheard title may have been missed. */
  readonly partial: boolean;
}

const MAX_FOUND = 200;

const WAIT_FOR_INDEX = { ms: 2000, share: 0.3 };
/** Of the time left, what the optional steps may take. The caller still has to act on the answer. */
const SHARE = { catchUp: 0.5, search: 0.75 };
/** With an exact title in hand, Emby's search could only add namesakes. */
const SEARCH_FOR_NAMESAKES_MS = 1000;
/** An Emby that takes longer than this over the rows is asked for its changes meanwhile. */
const SLOW_ANSWER_MS = 250;

/** Finds the titles that the spoken words mean, among those that the viewer may see and that pass the filter. */
export async function findTitles(index: TitleIndex, viewer: Viewer, query: TitleQuery): Promise<Found> {
  const { deadline } = viewer.emby;
  index.follow(viewer);
  const patienceMs = Math.min(WAIT_FOR_INDEX.ms, deadline.remainingMs * WAIT_FOR_INDEX.share);
  const isCovered = await deadline.within(patienceMs, (brief) => index.covers(viewer.user, brief));
  const candidates = new Candidates(index, viewer, query, MAX_FOUND);
  const isComplete = isCovered ? await gatherFresh(index, viewer, candidates) : await candidates.addProposed();
  const partial = !isCovered || !isComplete;
  if (partial) await addSearched(viewer, candidates);
  return present(candidates.ranked, partial);
}

/** Gathers from the index, which first catches up unless it has the exact title. Says whether nothing was left out. */
async function gatherFresh(index: TitleIndex, viewer: Viewer, candidates: Candidates): Promise<boolean> {
  const { deadline } = viewer.emby;
  let catchingUp: Promise<boolean | undefined> | undefined;
  const catchUp = (): Promise<boolean | undefined> => {
    catchingUp ??= deadline
      .within(deadline.remainingMs * SHARE.catchUp, (brief) => brief.race(index.catchUp(viewer, candidates.types)))
      .catch(tolerate());
    return catchingUp;
  };
  const { revision } = index;
  const early = setTimeout(() => catchUp().catch(() => undefined), SLOW_ANSWER_MS);
  const isComplete = await candidates.addProposed().finally(() => clearTimeout(early));
  if (candidates.ranked.exact) return isComplete;
  // If Emby cannot say what is new, the index as it stands is still the best answer.
  const isFresh = (await catchUp()) ?? true;
  return (revision === index.revision ? isComplete : await candidates.addProposed()) && isFresh;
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

function present({ items, confident, exact, equals }: RankedItems, partial: boolean): Found {
  return {
    items: items.slice(0, MAX_FOUND),
    confident: partial ? exact : confident,
    equals: equals.slice(0, MAX_FOUND),
    partial,
  };
}

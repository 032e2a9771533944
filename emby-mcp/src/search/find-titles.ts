import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { rowTypes } from '../emby/item-types.ts';
import { foldText } from '../language/fold.ts';
import { withoutSequelNumber } from '../language/values.ts';
import { Deadline, startEarly } from '../runtime/deadline.ts';
import { isFailure, tolerate } from '../runtime/failure.ts';
import { CallReads } from './call-reads.ts';
import { Candidates, type TitleQuery, typesOf } from './candidates.ts';
import type { RankedItems } from './rank-items.ts';
import { textOf } from './scoring/readings.ts';
import { type Guess, gatherSoundAlikes, rankSoundAlikes } from './sound-alikes.ts';
import type { TitleIndex } from './sync/title-index.ts';

export type { TitleQuery };

/** Only what the viewer may see, and no more than `MAX_FOUND` items. */
export interface Found extends RankedItems {
  /** Some of the wanted titles are not indexed yet, so indexing may be the reason for a miss. */
  readonly partial: boolean;
}

const MAX_FOUND = 200;
const MAX_SOUND_ALIKES = 12;
/** Sharing "the" or "and" makes no two titles kin. */
const LONGEST_FILLER = 3;

const WAIT_FOR_INDEX = { ms: 2000, share: 0.3 };
/** Of the time left, what the optional steps may take. The caller still has to act on the answer. */
const SHARE = { changes: 0.5, besideName: 0.5, search: 0.75 };
/** How long a title in hand waits for reads that seldom change the answer. */
const PATIENCE_MS = { exact: 250, confident: 1000 };

/** Finds the titles that the spoken words mean, among those that the viewer may see and that pass the filter. */
export async function findTitles(index: TitleIndex, viewer: Viewer, query: TitleQuery): Promise<Found> {
  const found = await gather(index, viewer, query);
  if (found.confident) return found;
  // The nearest thing to a sequel that the library lacks is the rest of its series.
  const stem = found.partial || typeof query.spoken !== 'string' ? undefined : withoutSequelNumber(query.spoken);
  const nearest = foldText(found.items[0]?.title ?? '');
  const isKin = (word: string): boolean => word.length > LONGEST_FILLER && nearest.includes(word);
  if (stem === undefined || nearest.includes(stem) || stem.split(' ').some(isKin)) return found;
  const series = await gather(index, viewer, { ...query, spoken: stem }).catch(tolerate());
  return series?.exact ? { ...found, items: series.items } : found;
}

/** Asks Emby, as the viewer, for the indexed titles that sound most like any of the guesses. */
export function readSoundAlikes(index: TitleIndex, viewer: Viewer, guesses: readonly Guess[]): Promise<Item[]> {
  const titles = gatherSoundAlikes(guesses, (alike, types) => index.alike(viewer.user, alike, types));
  const ids = rankSoundAlikes(guesses, titles).map(({ candidate }) => candidate.id);
  const types = [...new Set(guesses.flatMap((guess) => guess.types.flat()))];
  return CallReads.of(index, viewer).rows(ids.slice(0, MAX_SOUND_ALIKES), { types }, false);
}

async function gather(index: TitleIndex, viewer: Viewer, query: TitleQuery): Promise<Found> {
  const { user } = viewer;
  const { deadline } = viewer.emby;
  const types = rowTypes(typesOf(query));
  index.follow(viewer);
  const waitMs = Math.min(WAIT_FOR_INDEX.ms, deadline.remainingMs * WAIT_FOR_INDEX.share);
  await deadline.within(waitMs, (brief) => index.waitUntil(user, brief, () => index.covers(user, types)));
  const covered: string[] = types.filter((type) => index.covers(user, [type]));
  const isCovered = covered.length === types.length;
  const reads = CallReads.of(index, viewer);
  const candidates = new Candidates(reads, query, MAX_FOUND);

  const isSearchOver = new AbortController();
  const search = (): Promise<Item[]> =>
    Deadline.run(deadline.remainingMs, (rest) => candidates.readSearched(rest), isSearchOver.signal);
  const earlySearch = isCovered ? undefined : startEarly(search());
  const { isComplete, isCurrent } = await addIndexed(reads, candidates, index.hasTitle(textOf(query.spoken), types));
  const isTrusted = ({ exact, confident, items }: RankedItems): boolean =>
    exact || (confident && isComplete && covered.includes(items[0]?.type ?? ''));
  const partial = !isCovered || !isComplete || !isCurrent;
  if (partial) {
    const hasTitle = isTrusted(candidates.ranked);
    await addSearched(viewer, candidates, earlySearch ?? search(), hasTitle).finally(() => isSearchOver.abort());
  }

  const { ranked } = candidates;
  return {
    ...ranked,
    items: ranked.items.slice(0, MAX_FOUND),
    confident: isTrusted(ranked),
    equals: ranked.equals.slice(0, MAX_FOUND),
    partial,
  };
}

/** The outcome of a step that the answer can do without, unless it fails or takes longer than `ms`. */
function optional<T>({ emby: { deadline } }: Viewer, ms: number, step: Promise<T>): Promise<T | undefined> {
  return deadline.within(ms, (brief) => brief.race(step)).catch(tolerate());
}

/**
 * Gathers from the index. Whatever else the answer may need is asked for beside the rows, so that Emby is waited for
 * once. `isCurrent` is false if no title was found while Emby has some that the index has not read yet.
 */
async function addIndexed(
  reads: CallReads,
  candidates: Candidates,
  seemsExact: boolean,
): Promise<{ isComplete: boolean; isCurrent: boolean }> {
  const { index, viewer } = reads;
  const { deadline } = viewer.emby;
  const { revision } = index;
  const isFresh = index.syncOf(viewer.user)?.isFresh;
  if (!seemsExact) startEarly(Promise.all([reads.lacksTitles(), candidates.readBesideName()]));
  else if (!isFresh) startEarly(reads.checkChanges());
  let isComplete = await candidates.addProposed();
  const { exact, confident } = candidates.ranked;
  if (exact && seemsExact && isFresh) return { isComplete, isCurrent: true };

  const patienceMs = exact ? PATIENCE_MS.exact : confident ? PATIENCE_MS.confident : Infinity;
  const changesMs = Math.min(patienceMs, deadline.remainingMs * SHARE.changes);
  const hasAllChanges = (await optional(viewer, changesMs, reads.checkChanges())) ?? true;
  if (revision !== index.revision) isComplete = await candidates.addProposed();
  if (candidates.ranked.confident) return { isComplete, isCurrent: true };

  const [besideName = [], lacksTitles] = await Promise.all([
    optional(viewer, deadline.remainingMs * SHARE.besideName, candidates.readBesideName()),
    reads.lacksTitles(),
  ]);
  candidates.add(besideName);
  return { isComplete, isCurrent: candidates.ranked.confident || (hasAllChanges && !lacksTitles) };
}

async function addSearched(
  { emby: { deadline } }: Viewer,
  candidates: Candidates,
  search: Promise<Item[]>,
  hasTitle: boolean,
): Promise<void> {
  const ms = Math.min(deadline.remainingMs * SHARE.search, hasTitle ? PATIENCE_MS.confident : Infinity);
  try {
    candidates.add(await deadline.within(ms, (brief) => brief.race(search)));
  } catch (error) {
    // With nothing to show, an empty answer would say that the library lacks the title.
    if (!isFailure(error, 'emby_too_slow', 'emby_failed') || candidates.ranked.items.length === 0) throw error;
  }
}

import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { listRelated } from '../emby/lists.ts';

const SPECIALS = 0;
const SAME_SITTING_MS = 60_000;
const MAX_COMPARED_SERIES = 5;

/** The episodes that can be played, in season then episode order, with the viewer's progress. */
export async function readEpisodes({ emby }: Viewer, seriesId: string): Promise<Item[]> {
  const { items } = await listRelated(emby, 'episodes', seriesId, { fields: ['history'] });
  return items.filter((episode) => !episode.isMissing);
}

/** One series from its copies in several libraries. Of an episode that is in two, the one with progress counts. */
export async function readMergedEpisodes(viewer: Viewer, seriesIds: readonly string[]): Promise<Item[]> {
  const episodes = (await Promise.all(seriesIds.map((id) => readEpisodes(viewer, id)))).flat();
  if (seriesIds.length === 1) return episodes;
  const byPlace = new Map<string, Item>();
  for (const episode of episodes) {
    const place = `${episode.parentNumber} ${episode.number ?? episode.premiereDate ?? episode.id}`;
    const held = byPlace.get(place);
    if (!held || (isBegun(episode) && !isBegun(held))) byPlace.set(place, episode);
  }
  return [...byPlace.values()].sort(
    (a, b) => (a.parentNumber ?? 1) - (b.parentNumber ?? 1) || (a.number ?? 0) - (b.number ?? 0),
  );
}

const isBegun = ({ played, positionMs }: Item): boolean => played || positionMs > 0;

/** Puts each episode that has only a date before the first numbered one that came after it. */
function withDated(numbered: readonly Item[], dated: readonly Item[]): Item[] {
  const run = [...numbered];
  const newestFirst = dated.toSorted((a, b) => (a.premiereDate ?? '').localeCompare(b.premiereDate ?? '')).reverse();
  let place = run.length;
  for (const episode of newestFirst) {
    const { parentNumber = Infinity, premiereDate = '' } = episode;
    const later = numbered.findIndex(
      (other) => (other.parentNumber ?? 0) > parentNumber || (other.premiereDate ?? '') > premiereDate,
    );
    if (later >= 0) place = Math.min(place, later);
    run.splice(place, 0, episode);
  }
  return run;
}

/** The story itself: no specials, and no extras with neither number nor date, unless the series has nothing else. */
export function mainRun(episodes: readonly Item[]): readonly Item[] {
  const regular = episodes.filter((episode) => episode.parentNumber !== SPECIALS);
  const numbered = regular.filter((episode) => episode.number !== undefined);
  const dated = regular.filter((episode) => episode.number === undefined && episode.premiereDate !== undefined);
  return [withDated(numbered, dated), regular].find((run) => run.length > 0) ?? episodes;
}

export interface NextEpisode {
  readonly progress: 'unstarted' | 'part_way_through_episode' | 'under_way' | 'only_skipped_left' | 'finished';
  readonly episode?: Item;
}

/** Worked out here because Emby's own Next Up is empty both before the first episode and after the last. */
export function nextEpisode(episodes: readonly Item[]): NextEpisode {
  return nextInRun(mainRun(episodes));
}

/** Where someone has got to in parts that are taken in order: episodes, or the tracks of a book. */
export function nextInRun(run: readonly Item[]): NextEpisode {
  const furthest = run.findLastIndex((episode) => episode.played);
  const playedAt = (episode: Item): number => episode.lastPlayedAt ?? 0;
  const [begun] = run.filter((episode) => episode.positionMs > 0).sort((a, b) => playedAt(b) - playedAt(a));
  // An episode abandoned long ago must not win over where the viewer has since got to.
  const isLatest = (episode: Item): boolean =>
    run.every((other) => other === episode || !other.played || playedAt(other) < playedAt(episode));
  if (begun && (run.indexOf(begun) > furthest || isLatest(begun))) {
    return { progress: 'part_way_through_episode', episode: begun };
  }
  const following = run[furthest + 1];
  if (following) {
    const progress = following.positionMs > 0 ? 'part_way_through_episode' : furthest < 0 ? 'unstarted' : 'under_way';
    return { progress, episode: following };
  }
  const skipped = run.find((episode) => !episode.played);
  return skipped ? { progress: 'only_skipped_left', episode: skipped } : { progress: 'finished' };
}

/** The next episode or, in a finished series, the one after the latest rewatched; after the last comes the first. */
export function episodeToPlay(episodes: readonly Item[]): Item | undefined {
  const run = mainRun(episodes);
  const latest = run.reduce((time, { lastPlayedAt = 0 }) => Math.max(time, lastPlayedAt), 0);
  // Marking a whole series as watched stamps its episodes moments apart, in no set order.
  const rewatched = run.findLastIndex(({ lastPlayedAt = 0 }) => latest - lastPlayedAt < SAME_SITTING_MS);
  return nextEpisode(episodes).episode ?? run[rewatched + 1] ?? run[0];
}

/** A file that holds several episodes answers to each of their numbers. */
export function episodeNumbered(
  episodes: readonly Item[],
  season: number | undefined,
  number: number,
): Item | undefined {
  return episodes.find(
    ({ parentNumber, number: first, lastNumber }) =>
      parentNumber === season && first !== undefined && first <= number && number <= (lastNumber ?? first),
  );
}

/** A number without a season is in the season being watched or, failing that, in the only season that has it. */
export function episodeInAnySeason(episodes: readonly Item[], number: number): Item | undefined {
  const current = episodeNumbered(episodes, episodeToPlay(episodes)?.parentNumber ?? 1, number);
  const seasons = new Set(mainRun(episodes).map(({ parentNumber }) => parentNumber));
  const found = [...seasons].flatMap((season) => episodeNumbered(episodes, season, number) ?? []);
  return current ?? (found.length === 1 ? found[0] : undefined);
}

/** The episodes of each, if they are a few series with one name. */
export async function readRivalSeries(viewer: Viewer, equals: readonly Item[]): Promise<Item[][]> {
  const areRivals =
    equals.length > 1 && equals.length <= MAX_COMPARED_SERIES && equals.every(({ type }) => type === 'Series');
  return areRivals ? Promise.all(equals.map(({ id }) => readEpisodes(viewer, id))) : [];
}

/** Of several series with one name, those that the viewer has started or else those that have episodes. */
export async function narrowSeries(viewer: Viewer, equals: readonly Item[]): Promise<readonly Item[]> {
  const runs = await readRivalSeries(viewer, equals);
  const started = equals.filter((_, at) => runs[at]?.some(isBegun));
  const stocked = equals.filter((_, at) => runs[at]?.length);
  return [started, stocked].find((series) => series.length > 0) ?? equals;
}

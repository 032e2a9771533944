import type { Item } from '../emby/item.ts';
import { episodeInAnySeason, episodeNumbered, episodeToPlay, mainRun } from './episodes.ts';
import { shuffled } from './ordering.ts';

export interface EpisodeChoice {
  readonly season?: number;
  /** Beside the season that was last watched, or the last of all. */
  readonly whichSeason?: 'next' | 'previous' | 'last';
  readonly episode?: number;
  /** Its place in the season or, with none, in the whole series. */
  readonly nth?: number;
  readonly which?: 'latest' | 'lastWatched' | 'random' | 'all';
  /** A series or book from its beginning, whatever the watcher's progress. */
  readonly fromStart?: boolean;
}

function lastWatched(run: readonly Item[]): Item | undefined {
  return run
    .filter(({ played }) => played)
    .sort((a, b) => (a.lastPlayedAt ?? 0) - (b.lastPlayedAt ?? 0))
    .at(-1);
}

function seasonMeant(run: readonly Item[], which: NonNullable<EpisodeChoice['whichSeason']>): number {
  if (which === 'last') return run.at(-1)?.parentNumber ?? 1;
  const current = lastWatched(run)?.parentNumber;
  return current === undefined ? (run[0]?.parentNumber ?? 1) : seasonBeside(current, which);
}

/** Season 0 holds the specials, so the first has none before it. */
export const seasonBeside = (season: number, which: 'next' | 'previous'): number =>
  which === 'next' ? season + 1 : Math.max(1, season - 1);

export function chooseEpisodes(episodes: readonly Item[], choice: EpisodeChoice): readonly Item[] {
  const { whichSeason, season = whichSeason && seasonMeant(mainRun(episodes), whichSeason) } = choice;
  const { episode, nth, which, fromStart } = choice;
  const run = season === undefined ? mainRun(episodes) : episodes.filter(({ parentNumber }) => parentNumber === season);
  const only = (item: Item | undefined): Item[] => (item ? [item] : []);
  if (episode !== undefined) {
    const numbered =
      season === undefined ? episodeInAnySeason(episodes, episode) : episodeNumbered(episodes, season, episode);
    return only(numbered ?? (season === undefined ? countedFromStart(run, episode) : undefined));
  }
  if (nth !== undefined)
    return only(
      episodeNumbered(episodes, season ?? run[0]?.parentNumber, nth) ??
        (nth === 1 ? run[0] : countedFromStart(run, nth)),
    );
  if (which === 'latest') return run.slice(-1);
  if (which === 'random') return shuffled(run).slice(0, 1);
  if (which === 'lastWatched') return only(lastWatched(run) ?? run.at(-1));
  if (season !== undefined || which === 'all') return run;
  return only(fromStart ? run[0] : episodeToPlay(episodes));
}

/** A number that runs on through the seasons. It is counted only where no episode is missing on the way. */
function countedFromStart(run: readonly Item[], number: number): Item | undefined {
  let count = 0;
  for (const [at, episode] of run.entries()) {
    const before = run[at - 1];
    const isNewSeason = episode.parentNumber === (before?.parentNumber ?? 0) + 1;
    const expected = isNewSeason ? 1 : (before?.lastNumber ?? before?.number ?? 0) + 1;
    if (episode.number !== expected || (!isNewSeason && episode.parentNumber !== before?.parentNumber))
      return undefined;
    count += (episode.lastNumber ?? expected) - expected + 1;
    if (count >= number) return episode;
  }
  return undefined;
}

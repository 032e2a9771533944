import type { Item } from '../emby/item.ts';
import { episodeInAnySeason, episodeNumbered, episodeToPlay, mainRun } from './episodes.ts';
import { shuffled } from './ordering.ts';

export interface EpisodeChoice {
  readonly season?: number;
  readonly episode?: number;
  /** Its place in the season or, with none, in the whole series. */
  readonly nth?: number;
  readonly which?: 'latest' | 'lastWatched' | 'random' | 'all';
  /** A series or book from its beginning, whatever the watcher's progress. */
  readonly fromStart?: boolean;
}

export function chooseEpisodes(episodes: readonly Item[], choice: EpisodeChoice): readonly Item[] {
  const { season, episode, nth, which, fromStart } = choice;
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
  if (which === 'lastWatched') {
    const watched = run.filter(({ played }) => played).sort((a, b) => (a.lastPlayedAt ?? 0) - (b.lastPlayedAt ?? 0));
    return (watched.length > 0 ? watched : run).slice(-1);
  }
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

import type { Caller, Viewer } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import { mainRun, nextEpisode, readMergedEpisodes } from '../../library/episodes.ts';
import { findOne } from '../../library/lookup.ts';
import { countUnplayed, episodesLeft, findCopyIds, readSeasons } from '../../library/series-copies.ts';
import { Failure } from '../../runtime/failure.ts';
import { matchName } from '../../search/scoring/names.ts';
import type { TitleIndex } from '../../search/sync/title-index.ts';
import { pageOf } from '../pager.ts';
import { choice, required, text } from '../parameters.ts';
import { featuredRow, rowWithinSeries } from '../rows.ts';
import { id } from '../shared-parameters.ts';
import { defineTool } from '../tool.ts';
import { alsoVisibleTo, watcherListing, watcherParameters, watchersOf } from './watcher.ts';

const seriesId = required(text('Or name'));

/** A series, and the ids of all its copies: one that is split over several libraries is read as one. */
async function findSeries(
  titles: TitleIndex,
  caller: Viewer,
  watcher: Viewer,
  nameOrId: string,
  titleFirst = false,
): Promise<{ series: Item; ids: string[] }> {
  const series = await findOne(titles, caller, nameOrId, { noun: 'series', types: ['Series'], titleFirst, watcher });
  return { series, ids: await findCopyIds(titles, caller, watcher, series) };
}

/** With the watcher's progress, as far as the caller may see them too. */
export async function sharedEpisodes(
  caller: Caller,
  watcher: Viewer,
  seriesIds: readonly string[],
): Promise<readonly Item[]> {
  return alsoVisibleTo(caller, watcher, await readMergedEpisodes(watcher, seriesIds));
}

/** Each copy of a series has its own id for a season. */
function episodesIn(season: Item, seasons: readonly Item[], episodes: readonly Item[]): Item[] {
  const ids = seasons.filter((other) => isSameSeason(other, season)).map(({ id }) => id);
  return episodes.filter(({ seasonId = '' }) => ids.includes(seasonId));
}

const isSameSeason = (a: Item, b: Item): boolean => a === b || (a.number !== undefined && a.number === b.number);

/** A season by its id, number or name. */
function pickSeason(seasons: readonly Item[], wanted: string): Item {
  const season = seasons.find(({ id }) => id === wanted) ?? seasons.find(({ number }) => String(number) === wanted);
  if (season) return season;
  const { confident, matches } = matchName(wanted, seasons, ({ title, number }) => [title, `season ${number}`]);
  if (confident && matches[0]) return matches[0];
  const listed = seasons.map(({ title, id }) => `${title} (id ${id})`).join(', ') || 'none';
  throw new Failure('not_found', `That series has no season "${wanted}". Its seasons: ${listed}.`);
}

export const seasonList = defineTool({
  name: 'retrieve_season_list',
  toolset: 'library',
  effect: 'reads',
  description: 'List the seasons of a series.',
  parameters: { series_id: seriesId, ...watcherParameters },
  run: ({ series_id, ...who }, context) =>
    watcherListing(who, context, async ({ caller, watcher }, window) => {
      const { series, ids } = await findSeries(context.titles, caller, watcher, series_id);
      const [seasons, merged] = await Promise.all([
        readSeasons(watcher, ids).then((theirs) => alsoVisibleTo(caller, watcher, theirs)),
        ids.length > 1 ? sharedEpisodes(caller, watcher, ids) : undefined,
      ]);
      const rows = seasons
        .filter((season) => seasons.find((other) => isSameSeason(other, season)) === season)
        .map((season) => {
          const left = merged ? countUnplayed(episodesIn(season, seasons, merged)) : season.unplayedCount;
          return { ...rowWithinSeries(season), ...(merged && { played: left === 0 }), unplayed_episodes: left };
        });
      return pageOf(rows, window, { series_name: series.title, type: 'Season', user: watcher.user.name });
    }),
});

export const episodeList = defineTool({
  name: 'retrieve_episode_list',
  toolset: 'library',
  effect: 'reads',
  description: 'List episodes. disk_number is the season, track_number the episode.',
  parameters: { series_id: seriesId, season_id: text('Or number'), ...watcherParameters },
  run: ({ series_id, season_id, ...who }, context) =>
    watcherListing(who, context, async ({ caller, watcher }, window) => {
      const { series, ids } = await findSeries(context.titles, caller, watcher, series_id);
      const [all, seasons] = await Promise.all([
        sharedEpisodes(caller, watcher, ids),
        season_id === undefined ? [] : readSeasons(caller, ids),
      ]);
      const episodes = season_id === undefined ? all : episodesIn(pickSeason(seasons, season_id), seasons, all);
      return pageOf(episodes.map(rowWithinSeries), window, {
        series_name: series.title,
        type: 'Episode',
        user: watcher.user.name,
        unplayed_episodes: episodesLeft(episodes),
      });
    }),
});

export const nextEpisodeTool = defineTool({
  name: 'retrieve_next_episode',
  toolset: 'library',
  effect: 'reads',
  description: 'Next episode and number left.',
  parameters: {
    series_name: text(),
    series_id: id(),
    mode: choice({ next_unplayed: ['next', 'unplayed', 'next up'], latest: ['last', 'newest'] }, 'Or latest'),
    ...watcherParameters,
  },
  async run(args, context) {
    const nameOrId = args.series_id ?? args.series_name;
    if (nameOrId === undefined) throw new Failure('bad_argument', 'series_name or series_id is required.');
    const { watcher } = await watchersOf(args, context);
    const { series, ids } = await findSeries(context.titles, context.caller, watcher, nameOrId, !args.series_id);
    const episodes = await sharedEpisodes(context.caller, watcher, ids);
    if (episodes.length === 0)
      throw new Failure('not_found', `${series.title} has no episodes for ${watcher.user.name}.`);
    const next = nextEpisode(episodes);
    const chosen = args.mode === 'latest' ? mainRun(episodes).at(-1) : next.episode;
    const about = {
      series_name: series.title,
      series_id: series.id,
      progress: next.progress,
      unplayed_episodes: episodesLeft(episodes),
      user: watcher.user.name,
    };
    if (!chosen) return { ...about, message: 'Every episode has been watched.' };
    const [episode = chosen] = await visibleItems(watcher.emby, [chosen.id], { fields: ['summary'] });
    return { ...featuredRow(episode.genres.length > 0 ? episode : { ...episode, genres: series.genres }), ...about };
  },
});

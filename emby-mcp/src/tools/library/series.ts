import type { Viewer } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import { listRelated } from '../../emby/lists.ts';
import { mainRun, nextEpisode, readEpisodes } from '../../library/episodes.ts';
import { findOne } from '../../library/lookup.ts';
import { Failure } from '../../runtime/failure.ts';
import { matchName } from '../../search/scoring/names.ts';
import type { TitleIndex } from '../../search/sync/title-index.ts';
import { pageOf } from '../pager.ts';
import { choice, required, text } from '../parameters.ts';
import { featuredRow, rowWithinSeries } from '../rows.ts';
import { id } from '../shared-parameters.ts';
import { defineTool } from '../tool.ts';
import { alsoVisibleTo, watcherListing, watcherParameters, watchersOf } from './watcher.ts';

const seriesId = required(text('Id or name'));

function findSeries(titles: TitleIndex, caller: Viewer, watcher: Viewer, nameOrId: string): Promise<Item> {
  return findOne(titles, caller, nameOrId, { noun: 'series', types: ['Series'], watcher });
}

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
      const series = await findSeries(context.titles, caller, watcher, series_id);
      const { items } = await listRelated(watcher.emby, 'seasons', series.id);
      const seasons = await alsoVisibleTo(caller, watcher, items);
      const rows = seasons.map((season) => ({ ...rowWithinSeries(season), unplayed_episodes: season.unplayedCount }));
      return pageOf(rows, window, { series_name: series.title, type: 'Season', user: watcher.user.name });
    }),
});

export const episodeList = defineTool({
  name: 'retrieve_episode_list',
  toolset: 'library',
  effect: 'reads',
  description: 'List or count episodes, with air dates. disk_number is the season, track_number the episode.',
  parameters: { series_id: seriesId, season_id: text('Id or number'), ...watcherParameters },
  run: ({ series_id, season_id, ...who }, context) =>
    watcherListing(who, context, async ({ caller, watcher }, window) => {
      const series = await findSeries(context.titles, caller, watcher, series_id);
      const [episodes, season] = await Promise.all([
        readEpisodes(watcher, series.id).then((theirs) => alsoVisibleTo(caller, watcher, theirs)),
        season_id === undefined
          ? undefined
          : listRelated(caller.emby, 'seasons', series.id).then(({ items }) => pickSeason(items, season_id)),
      ]);
      const rows = episodes.filter(({ seasonId }) => !season || seasonId === season.id).map(rowWithinSeries);
      return pageOf(rows, window, { series_name: series.title, type: 'Episode', user: watcher.user.name });
    }),
});

export const nextEpisodeTool = defineTool({
  name: 'retrieve_next_episode',
  toolset: 'library',
  effect: 'reads',
  description: 'Get the next episode to watch.',
  parameters: {
    series_name: text(),
    series_id: id(),
    mode: choice({ next_unplayed: ['next', 'unplayed', 'next up'], latest: ['last', 'newest'] }),
    ...watcherParameters,
  },
  async run(args, context) {
    const nameOrId = args.series_id ?? args.series_name;
    if (nameOrId === undefined) throw new Failure('bad_argument', 'series_name or series_id is required.');
    const { watcher } = await watchersOf(args, context);
    const wanted = { noun: 'series', types: ['Series'], titleFirst: !args.series_id, watcher } as const;
    const series = await findOne(context.titles, context.caller, nameOrId, wanted);
    const episodes = await alsoVisibleTo(context.caller, watcher, await readEpisodes(watcher, series.id));
    if (episodes.length === 0)
      throw new Failure('not_found', `${series.title} has no episodes for ${watcher.user.name}.`);
    const next = nextEpisode(episodes);
    const chosen = args.mode === 'latest' ? mainRun(episodes).at(-1) : next.episode;
    const about = { series_name: series.title, series_id: series.id, progress: next.progress, user: watcher.user.name };
    if (!chosen) return { ...about, message: 'Every episode has been watched.' };
    const [episode = chosen] = await visibleItems(watcher.emby, [chosen.id], { fields: ['summary'] });
    return { ...featuredRow(episode.genres.length > 0 ? episode : { ...episode, genres: series.genres }), ...about };
  },
});

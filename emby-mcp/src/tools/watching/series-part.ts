import type { Viewer } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { listRelated } from '../../emby/lists.ts';
import { episodeNumbered, mainRun, readEpisodes } from '../../library/episodes.ts';
import { Failure } from '../../runtime/failure.ts';

interface Numbers {
  readonly season?: number;
  readonly episode?: number;
}

async function seasonOf({ emby }: Viewer, series: Item, number: number): Promise<Item> {
  const { items } = await listRelated(emby, 'seasons', series.id);
  const season = items.find((each) => each.number === number);
  if (season) return season;
  const listed = items.map(({ title }) => title).join(', ') || 'none';
  throw new Failure('not_found', `${series.title} has no season ${number}. Its seasons: ${listed}.`);
}

async function episodeOf(viewer: Viewer, seriesId: string, season: number | undefined, number: number): Promise<Item> {
  const episodes = await readEpisodes(viewer, seriesId);
  const [only, another] = season === undefined ? new Set(mainRun(episodes).map((each) => each.parentNumber)) : [season];
  if (only === undefined || another !== undefined) throw new Failure('bad_argument', 'Give season as well as episode.');
  const episode = episodeNumbered(episodes, only, number);
  if (episode) return episode;
  throw new Failure('not_found', `Season ${only} has no episode ${number}. See retrieve_episode_list.`);
}

/** The season or episode that the numbers name within an item. They only ever narrow it. */
export async function partOf(viewer: Viewer, item: Item, numbers: Numbers): Promise<Item> {
  // Models send 0 for a number that they do not mean to give. On its own, a series' season 0 is its specials.
  const isBlank = numbers.season === 0 && (numbers.episode === 0 || (item.type !== 'Series' && !numbers.episode));
  const season = isBlank ? undefined : numbers.season;
  const episode = numbers.episode || undefined;
  if (item.type === 'Series') {
    if (episode !== undefined) return episodeOf(viewer, item.id, season, episode);
    return season === undefined ? item : seasonOf(viewer, item, season);
  }
  if (season === undefined && episode === undefined) return item;
  if (item.type === 'Season' && item.seriesId && (season ?? item.number) === item.number) {
    return episode === undefined ? item : episodeOf(viewer, item.seriesId, item.number, episode);
  }
  if (item.type === 'Episode' && episode && episodeNumbered([item], season ?? item.parentNumber ?? 1, episode))
    return item;
  throw new Failure('bad_argument', `That season or episode is no part of ${item.title}. Give a series in item_ids.`);
}

import type { Item } from '../../emby/item.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import { trackName, tracksOf } from '../../library/languages.ts';
import { findOne } from '../../library/lookup.ts';
import { findGenres } from '../../library/names.ts';
import { recommend } from '../../library/recommendations.ts';
import { episodesLeft, findCopyIds } from '../../library/series-copies.ts';
import { visibleToAll } from '../../playback/users.ts';
import { Failure } from '../../runtime/failure.ts';
import { required, text } from '../parameters.ts';
import { clock, day, featuredRow, itemRow, shortened, unlessEmpty } from '../rows.ts';
import { count, itemTypes } from '../shared-parameters.ts';
import { defineTool } from '../tool.ts';
import { sharedEpisodes } from './series.ts';
import { watcherParameters, watchersOf } from './watcher.ts';

const MAX_CAST = 10;
const MAX_TEXT_LENGTH = 4000;
const DEFAULT_RECOMMENDATIONS = 5;

export const itemDetails = defineTool({
  name: 'retrieve_item_details',
  toolset: 'library',
  effect: 'reads',
  description: "Get an item's overview, cast, ratings, languages and watch state.",
  parameters: { item_id: required(text('Id or title')), ...watcherParameters },
  async run({ item_id, ...who }, context) {
    const { watcher } = await watchersOf(who, context);
    const found = await findOne(context.titles, context.caller, item_id, { noun: 'item', watcher });
    const fields = ['originalTitle', 'summary', 'ratings', 'added', 'people', 'streams', 'history'] as const;
    const countLeft = async (): Promise<number> => {
      const ids = await findCopyIds(context.titles, context.caller, watcher, found);
      return episodesLeft(await sharedEpisodes(context.caller, watcher, ids));
    };
    const [[item], left] = await Promise.all([
      visibleItems(watcher.emby, [found.id], { fields }),
      found.type === 'Series' ? countLeft() : undefined,
    ]);
    if (!item) throw new Failure('not_found', `${found.title} is not in ${watcher.user.name}'s libraries.`);
    const credited = (job: string): readonly string[] | undefined =>
      unlessEmpty(
        item.people
          .filter((person) => (person.job ?? 'Actor') === job)
          .slice(0, MAX_CAST)
          .map(({ name }) => name),
      );
    const languages = (kind: 'Audio' | 'Subtitle'): readonly string[] | undefined =>
      unlessEmpty([
        ...new Set(
          tracksOf(item, kind)
            .filter(({ language }) => language)
            .map(trackName),
        ),
      ]);
    return {
      ...featuredRow(item),
      original_title: item.originalTitle === item.title ? undefined : item.originalTitle,
      series_id: item.seriesId,
      album_id: item.albumId,
      album_artist: item.albumArtist,
      media_type: item.mediaType,
      overview: shortened(item.overview, MAX_TEXT_LENGTH),
      lyrics: shortened(item.streams.find(({ lyrics }) => lyrics)?.lyrics, MAX_TEXT_LENGTH),
      cast: credited('Actor'),
      directors: credited('Director'),
      official_rating: item.officialRating,
      community_rating: item.communityRating,
      critic_rating: item.criticRating,
      audio_languages: languages('Audio'),
      subtitle_languages: languages('Subtitle'),
      creation_date: day(item.addedAt),
      user: watcher.user.name,
      played: item.played,
      favorite: item.favorite,
      play_count: item.playCount,
      last_played: day(item.lastPlayedAt),
      unplayed_episodes: item.type === 'Season' ? item.unplayedCount : left,
    };
  },
});

export const recommendations = defineTool({
  name: 'retrieve_recommendations',
  toolset: 'library',
  effect: 'reads',
  description: 'Suggest unwatched titles, from viewing history or like a given title.',
  parameters: {
    like: text(),
    genre_name: text(),
    item_types: itemTypes(),
    max_minutes: count(1440),
    limit: count(50),
    ...watcherParameters,
  },
  async run(args, context) {
    const { titles, caller, settings } = context;
    const [{ watcher, others }, like, genres] = await Promise.all([
      watchersOf(args, context),
      args.like === undefined ? undefined : findOne(titles, caller, args.like, { noun: 'item' }),
      args.genre_name === undefined ? undefined : findGenres(caller, args.genre_name),
    ]);
    if (genres && !genres.found) {
      throw new Failure('not_found', `No genre is called "${args.genre_name}". See retrieve_genre_list.`);
    }
    const maxRunTimeMs = args.max_minutes && args.max_minutes * 60_000;
    const keep = (items: readonly Item[]): Promise<readonly Item[]> =>
      visibleToAll(
        [caller, ...others].filter((viewer) => viewer !== watcher),
        items,
      );
    const ranked = await recommend(watcher, {
      like,
      genres: genres?.found,
      types: args.item_types,
      maxRunTimeMs,
      keep,
    });
    const items = ranked
      .slice(0, Math.min(args.limit ?? DEFAULT_RECOMMENDATIONS, settings.llm_max_items || Infinity))
      .map(({ item, reason }) => ({ ...itemRow(item), run_time: clock(item.runTimeMs), reason }));
    return { user: watcher.user.name, items };
  },
});

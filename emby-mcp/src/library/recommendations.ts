import type { Viewer } from '../access/caller.ts';
import { emptyIfUnsupported } from '../emby/failures.ts';
import type { Item } from '../emby/item.ts';
import { type Field, queryItems, visibleItems } from '../emby/item-queries.ts';
import type { ItemType } from '../emby/item-types.ts';
import { listRelated } from '../emby/lists.ts';

const WATCHABLE: readonly ItemType[] = ['Movie', 'Series'];
const FIELDS: readonly Field[] = ['genres', 'ratings'];
const SEEDS_OF_EACH_KIND = 15;
const SEEDS_ASKED_ABOUT = 3;
const FAVOURED_GENRES = 4;
const POOL_SIZE = 150;
const SIMILAR_SIZE = 30;
const WEIGHT = { similar: 1, sharedGenres: 2, rating: 0.1, favorite: 0.3 };

export interface Wishes {
  readonly like?: Item;
  readonly types?: readonly ItemType[];
  readonly genres?: readonly string[];
  readonly maxRunTimeMs?: number;
  /** Drops what whoever is asking may not see, both as a suggestion and as the reason for one. */
  readonly keep: (items: readonly Item[]) => Promise<readonly Item[]>;
}

export interface Recommendation {
  readonly item: Item;
  readonly reason: string;
}

/** The viewer's favourites and latest viewing; an episode counts as its series. */
async function readTastes({ emby }: Viewer): Promise<Item[]> {
  const limit = SEEDS_OF_EACH_KIND;
  const lists = await Promise.all([
    queryItems(emby, { types: WATCHABLE, state: 'favorite', order: 'added', limit }),
    queryItems(emby, { types: ['Movie'], state: 'played', order: 'lastPlayed', limit }),
    queryItems(emby, { types: ['Episode'], state: 'played', order: 'lastPlayed', limit: POOL_SIZE }),
  ]);
  const ids = new Set(lists.flatMap(({ items }) => items.map((item) => item.seriesId ?? item.id)));
  return visibleItems(emby, [...ids], { fields: FIELDS });
}

function commonestGenres(seeds: readonly Item[]): string[] {
  const counts = new Map<string, number>();
  for (const genre of seeds.flatMap((seed) => seed.genres)) counts.set(genre, (counts.get(genre) ?? 0) + 1);
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, FAVOURED_GENRES)
    .map(([genre]) => genre);
}

/** Unwatched titles, best first, each with why it was chosen. */
export async function recommend(viewer: Viewer, wishes: Wishes): Promise<Recommendation[]> {
  const { emby } = viewer;
  const { like, maxRunTimeMs, keep } = wishes;
  const seeds = await keep(
    await (like ? visibleItems(emby, [like.seriesId ?? like.id], { fields: FIELDS }) : readTastes(viewer)),
  );
  const types = wishes.types ?? (like && seeds[0] ? [seeds[0].type as ItemType] : WATCHABLE);
  const wanted = { types, genres: wishes.genres, state: 'unplayed', fields: FIELDS } as const;
  const tastes = commonestGenres(seeds);
  const asked = seeds.slice(0, SEEDS_ASKED_ABOUT);
  const [pool, ...similar] = await Promise.all([
    queryItems(emby, { ...wanted, genres: wishes.genres ?? tastes, order: 'rating', limit: POOL_SIZE }),
    ...asked.map(({ id }) =>
      listRelated(emby, 'similar', id, { limit: SIMILAR_SIZE }).then(({ items }) => items, emptyIfUnsupported),
    ),
  ]);
  const similarIds = similar.map((items) => items.map(({ id }) => id));
  const candidates = await keep([...pool.items, ...(await visibleItems(emby, similarIds.flat(), wanted))]);

  const judge = (item: Item): Recommendation & { score: number } => {
    const [best] = seeds
      .map((seed, at) => {
        const shared = item.genres.filter((genre) => seed.genres.includes(genre));
        const overlap = shared.length / Math.max(1, new Set([...item.genres, ...seed.genres]).size);
        const closeness = WEIGHT.sharedGenres * overlap + (similarIds[at]?.includes(item.id) ? WEIGHT.similar : 0);
        return { seed, shared, score: closeness && closeness + (seed.favorite ? WEIGHT.favorite : 0) };
      })
      .sort((a, b) => b.score - a.score);
    const score = (best?.score ?? 0) + WEIGHT.rating * (item.communityRating ?? 0);
    if (!best?.score)
      return { item, score, reason: item.communityRating ? `Rated ${item.communityRating}` : 'Not watched yet' };
    const tie = like ? '' : best.seed.favorite ? ', a favourite' : ', watched';
    return { item, score, reason: `${best.shared.join(', ') || 'Much'} like ${best.seed.title}${tie}` };
  };

  const seedIds = new Set(seeds.map(({ id }) => id));
  return [...new Map(candidates.map((item) => [item.id, item])).values()]
    .filter(({ id, positionMs }) => !seedIds.has(id) && positionMs === 0)
    .filter(({ runTimeMs }) => maxRunTimeMs === undefined || (runTimeMs !== undefined && runTimeMs <= maxRunTimeMs))
    .map(judge)
    .sort((a, b) => b.score - a.score);
}

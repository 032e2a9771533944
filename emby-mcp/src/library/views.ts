import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type ItemFilter, type Order, visibleItems } from '../emby/item-queries.ts';
import { type ItemType, PLAYABLE_TYPES, TITLED_TYPES } from '../emby/item-types.ts';
import { listNextUp } from '../emby/lists.ts';

const MAX_NEXT_UP = 200;

export interface ViewRule {
  readonly state?: ItemFilter['state'];
  readonly order?: Order;
  /** What it lists when the caller names no type. */
  readonly types: readonly ItemType[];
}

export const BROWSED_TYPES: readonly ItemType[] = [...PLAYABLE_TYPES, 'Series'];

export const VIEWS = {
  unwatched: { state: 'unplayed', types: BROWSED_TYPES },
  watched: { state: 'played', types: BROWSED_TYPES },
  history: { state: 'played', order: 'lastPlayed', types: PLAYABLE_TYPES },
  favorites: { state: 'favorite', types: TITLED_TYPES },
  resumable: { state: 'resumable', order: 'lastPlayed', types: PLAYABLE_TYPES },
  next_up: { types: ['Episode'] },
  recently_added: { order: 'added', types: ['Movie', 'Series', 'Episode', 'MusicAlbum', 'Video'] },
} as const satisfies Record<string, ViewRule>;

export type View = keyof typeof VIEWS;

/** The next episode of each started series. Emby's route takes no filters, so they are applied to the series. */
export async function readNextUp({ emby }: Viewer, filter: ItemFilter): Promise<Item[]> {
  const { parentId, genres, tags, studios, personId, years } = filter;
  const episodes = (await listNextUp(emby, { parentId, limit: MAX_NEXT_UP })).filter(
    ({ year }) => !years || (year !== undefined && years.includes(year)),
  );
  if (!genres && !tags && !studios && !personId) return episodes;
  const seriesIds = episodes.flatMap(({ seriesId }) => seriesId ?? []);
  const wanted = await visibleItems(emby, seriesIds, { types: ['Series'], genres, tags, studios, personId });
  return episodes.filter(({ seriesId }) => wanted.some(({ id }) => id === seriesId));
}

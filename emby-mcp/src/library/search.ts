import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type ItemFilter, type Order, visibleItems } from '../emby/item-queries.ts';
import type { ItemType } from '../emby/item-types.ts';
import { findTitles } from '../search/find-titles.ts';
import type { TitleIndex } from '../search/sync/title-index.ts';
import { readMembers } from './collections.ts';
import { byRelease, contentsOf } from './contents.ts';
import { readCountedPage } from './counted-page.ts';
import { Facets } from './facets.ts';
import { findGenres, findPerson } from './names.ts';
import { reordered } from './ordering.ts';
import { hasConditions, keepMeeting, type RowConditions, scanFor } from './row-conditions.ts';
import { findSeasons } from './season-search.ts';
import { BROWSED_TYPES, readNextUp, VIEWS, type View, type ViewRule } from './views.ts';

export interface Search {
  readonly title?: string;
  readonly artist?: string;
  readonly genre?: string;
  readonly person?: string;
  readonly tag?: string;
  readonly studio?: string;
  readonly collection?: Item;
  readonly conditions: RowConditions;
  readonly years?: readonly number[];
  readonly types?: readonly ItemType[];
  readonly libraryId?: string;
  readonly view?: View;
  readonly order?: Order;
  /** The total is what is being asked, so it is waited for however slow. */
  readonly needsCount?: boolean;
}

export interface Window {
  readonly start: number;
  readonly limit: number;
}

export interface Results {
  readonly items: readonly Item[];
  readonly total: number;
  /** With a title or artist: whether the first row is the thing asked for. */
  readonly confident?: boolean;
  /** Not all of the library was searched. */
  readonly partial?: boolean;
  readonly note?: string;
  /** The rows are matches for a name, best first, and not a list that is wanted whole. */
  readonly isRanked?: boolean;
  /** A random draw has no next page. */
  readonly isFinal?: boolean;
}

type Whole = Omit<Results, 'total'>;

/** Asking for songs by an album's name, or episodes by a series' name, lists what is inside. */
const CONTAINERS: readonly (readonly [ItemType, ItemType])[] = [
  ['Audio', 'MusicAlbum'],
  ['Episode', 'Series'],
];

export async function search(index: TitleIndex, viewer: Viewer, request: Search, window: Window): Promise<Results> {
  const { collection, conditions } = request;
  const facets = new Facets(viewer);
  const [genres, person, tags, studios, members] = await Promise.all([
    request.genre === undefined ? undefined : findGenres(viewer, request.genre),
    request.person === undefined ? undefined : findPerson(viewer, request.person),
    request.tag === undefined ? undefined : facets.named('tags', request.tag),
    request.studio === undefined ? undefined : facets.named('studios', request.studio),
    collection && memberIds(viewer, collection, request.types),
  ]);
  if (genres && !genres.found) return nothing('genre', genres.nearest);
  if (person && !person.found) return nothing('person', person.nearest);
  if (request.tag !== undefined && !tags) return nothing('tag', []);
  if (request.studio !== undefined && !studios) return nothing('studio', []);
  const view: ViewRule | undefined = request.view && VIEWS[request.view];
  const filter: ItemFilter = {
    types: request.types,
    parentId: request.libraryId,
    years: request.years,
    genres: genres?.found,
    personId: person?.found?.id,
    tags: tags?.found,
    studios: studios?.found,
    state: view?.state,
  };
  const order = request.order ?? view?.order;
  const finish = async (whole: Whole): Promise<Results> => {
    const within = whole.items.filter(({ id }) => members?.has(id) ?? true);
    const kept = hasConditions(conditions) ? await keepMeeting(viewer, conditions, within) : within;
    const items = order ? await reordered(viewer, kept, order) : kept;
    const confident = whole.confident && items[0] !== undefined && items[0].id === whole.items[0]?.id;
    return { ...windowOf({ ...whole, items, confident }, window), isFinal: order === 'random' };
  };

  if (request.view === 'next_up') return finish(await nextUp(index, viewer, request.title, filter));
  if (request.title !== undefined) return finish(await byTitle(index, viewer, request.title, request.artist, filter));
  const isNewestFirst = conditions.addedSince !== undefined;
  const types = filter.types ?? view?.types ?? (isNewestFirst ? VIEWS.recently_added.types : BROWSED_TYPES);
  const list = async (artistId: string | undefined, usualOrder: Order): Promise<Results> =>
    members
      ? finish({ items: await visibleItems(viewer.emby, [...members], { ...filter, artistId }) })
      : browse(
          viewer,
          { ...filter, types, artistId },
          order ?? (isNewestFirst ? 'added' : usualOrder),
          request,
          window,
        );
  if (request.artist === undefined) return list(undefined, 'title');

  const artists = await findTitles(index, viewer, { spoken: request.artist, filter: { types: ['MusicArtist'] } });
  const [artist] = artists.items;
  if (!artist || !artists.confident || types.every((type) => type === 'MusicArtist'))
    return windowOf({ ...artists, isRanked: true }, window);
  const works = await list(artist.id, 'album');
  return { ...works, confident: works.total > 0 };
}

/** A collection's members, oldest first, and their episodes or songs if those are asked for. */
async function memberIds(viewer: Viewer, collection: Item, types: readonly ItemType[] = []): Promise<Set<string>> {
  const wantsLeaves = CONTAINERS.some(([leaf]) => types.includes(leaf));
  const [members, leaves] = await Promise.all([
    readMembers(viewer, collection.id),
    wantsLeaves ? contentsOf(viewer, collection) : [],
  ]);
  return new Set([...members.sort(byRelease), ...leaves].map(({ id }) => id));
}

function nothing(noun: string, nearest: readonly string[]): Results {
  const advice = nearest.length > 0 ? ` Nearest: ${nearest.join(', ')}.` : '';
  return { items: [], total: 0, note: `No one ${noun} in the library has that name.${advice}` };
}

function windowOf({ items, confident, partial, note, isRanked }: Whole, { start, limit }: Window): Results {
  return { items: items.slice(start, start + limit), total: items.length, confident, partial, note, isRanked };
}

async function byTitle(
  index: TitleIndex,
  viewer: Viewer,
  spoken: string,
  artist: string | undefined,
  filter: ItemFilter,
): Promise<Whole> {
  if (filter.types?.includes('Season')) return withSeasons(index, viewer, spoken, artist, filter);
  const direct = { ...(await findTitles(index, viewer, { spoken, artist, filter })), isRanked: true };
  const { types = [] } = filter;
  const outer = CONTAINERS.filter(([leaf, parent]) => types.includes(leaf) && !types.includes(parent));
  if (outer.length === 0 || direct.exact) return direct;
  const parents = await findTitles(index, viewer, {
    spoken,
    artist,
    filter: { types: outer.map(([, parent]) => parent) },
  });
  const [parent] = parents.items;
  if (!parent || !parents.confident || (direct.confident && !parents.exact)) return direct;
  const ids = (await contentsOf(viewer, parent)).map(({ id }) => id);
  const items = await visibleItems(viewer.emby, ids, filter);
  return items.length > 0 ? { items, confident: true, partial: parents.partial } : direct;
}

async function withSeasons(
  index: TitleIndex,
  viewer: Viewer,
  spoken: string,
  artist: string | undefined,
  filter: ItemFilter,
): Promise<Whole> {
  const types = filter.types?.filter((type) => type !== 'Season') ?? [];
  const [seasons, others] = await Promise.all([
    findSeasons(index, viewer, spoken, filter),
    types.length > 0 ? byTitle(index, viewer, spoken, artist, { ...filter, types }) : undefined,
  ]);
  if (!others) return seasons;
  if (seasons.confident && !others.confident) return { ...seasons, items: [...seasons.items, ...others.items] };
  return { ...others, items: [...others.items.slice(0, 1), ...seasons.items, ...others.items.slice(1)] };
}

async function nextUp(
  index: TitleIndex,
  viewer: Viewer,
  title: string | undefined,
  filter: ItemFilter,
): Promise<Whole> {
  const episodes = await readNextUp(viewer, filter);
  if (title === undefined) return { items: episodes };
  const series = await findTitles(index, viewer, { spoken: title, filter: { types: ['Series'] } });
  const items = series.items.flatMap(({ id }) => episodes.filter(({ seriesId }) => seriesId === id));
  return { items, confident: series.confident && items[0]?.seriesId === series.items[0]?.id };
}

async function browse(
  viewer: Viewer,
  filter: ItemFilter,
  order: Order,
  { conditions, needsCount }: Search,
  window: Window,
): Promise<Results> {
  const isFinal = order === 'random';
  if (hasConditions(conditions)) {
    const { items, complete } = await scanFor(viewer, conditions, filter, order, window.limit);
    const note = complete ? undefined : 'Not everything was read. Narrow it by item_types, artist_name or genre_name.';
    return { ...windowOf({ items, partial: !complete, note }, window), isFinal };
  }
  const page = { ...filter, ...window, order, fields: order === 'added' ? (['added'] as const) : [] };
  const { items, total, isCounted } = await readCountedPage(viewer, page, needsCount);
  const note = isCounted ? undefined : 'Not counted: the total is at least this. To count, use limit 1 and no sort.';
  return { items, total, note, isFinal };
}

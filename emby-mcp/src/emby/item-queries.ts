import type { EmbyClient } from './client.ts';
import { type Item, itemReader } from './item.ts';
import { BOOK_TYPES, ITEM_TYPES, type ItemType, isItemId } from './item-types.ts';
import { routes } from './routes.ts';
import { type Rows, rowsOf } from './wire.ts';

/** Keeps a URL well under the 8 KB that servers and proxies accept. */
export const IDS_PER_REQUEST = 250;

/** What a list row leaves out unless asked. The year and premiere date always come. */
const FIELDS = {
  originalTitle: 'OriginalTitle',
  summary: 'Genres,Overview',
  genres: 'Genres',
  ratings: 'OfficialRating,CommunityRating,CriticRating',
  added: 'DateCreated',
  tags: 'Tags',
  chapters: 'Chapters',
  people: 'People',
  streams: 'MediaSources,MediaStreams',
  history: 'UserDataPlayCount,UserDataLastPlayedDate',
  childCount: 'ChildCount',
} as const;

export type Field = keyof typeof FIELDS;

/** Later keys break ties, which Emby would otherwise settle differently from page to page. */
const ORDERS = {
  title: ['SortName,DateCreated', 'Ascending'],
  oldestAdded: ['DateCreated,SortName', 'Ascending'],
  added: ['DateCreated,SortName', 'Descending'],
  year: ['ProductionYear,PremiereDate,SortName', 'Descending'],
  oldestYear: ['ProductionYear,PremiereDate,SortName', 'Ascending'],
  rating: ['CommunityRating,SortName', 'Descending'],
  album: ['Album,ParentIndexNumber,IndexNumber,SortName', 'Ascending'],
  lastPlayed: ['DatePlayed,SortName', 'Descending'],
  random: ['Random', 'Ascending'],
} as const;

export type Order = keyof typeof ORDERS;

const STATE_FILTERS = {
  played: 'IsPlayed',
  unplayed: 'IsUnplayed',
  favorite: 'IsFavorite',
  resumable: 'IsResumable',
} as const;

export interface ItemFilter {
  readonly types?: readonly ItemType[];
  readonly parentId?: string;
  /** Any of these, spelt as Emby spells them. */
  readonly genres?: readonly string[];
  readonly tags?: readonly string[];
  readonly studios?: readonly string[];
  readonly years?: readonly number[];
  /** Of the picture, in pixels. */
  readonly minHeight?: number;
  readonly artistId?: string;
  readonly albumArtistId?: string;
  readonly personId?: string;
  /** What that person did: `Actor`, `Director` or `Composer`. */
  readonly personJob?: string;
  readonly state?: keyof typeof STATE_FILTERS;
}

export interface Slice {
  readonly start?: number;
  readonly limit?: number;
  readonly fields?: readonly Field[];
}

export interface ItemQuery extends ItemFilter, Slice {
  /** Only the parent's own children, as a collection's members must be read. */
  readonly childrenOnly?: boolean;
  /** Emby's own search: word prefixes, any of which may match. */
  readonly searchTerm?: string;
  readonly savedSince?: Date;
  /** Also takes in changes to the user's watch state. */
  readonly savedForUserSince?: Date;
  readonly order?: Order;
  /** Counting costs Emby a second query. */
  readonly counted?: boolean;
  readonly withoutUserData?: boolean;
}

export const itemRowsReader = rowsOf(itemReader);

export function sliceQuery({ start, limit, fields = [] }: Slice): {
  Fields: string[];
  EnableImages: boolean;
  StartIndex?: number;
  Limit?: number;
} {
  return {
    Fields: ['ProductionYear,PremiereDate', ...fields.map((field) => FIELDS[field])],
    EnableImages: false,
    StartIndex: start || undefined,
    Limit: limit,
  };
}

export function queryItems(emby: EmbyClient, query: ItemQuery): Promise<Rows<Item>> {
  return requestItems(emby, query);
}

export async function listLibraries(emby: EmbyClient): Promise<Item[]> {
  return (await emby.fetch(routes.libraries, itemRowsReader)).items;
}

export const holdsBooks = ({ collectionType }: Item): boolean => collectionType === 'audiobooks';

/** Books are asked for library by library, and listed after the other types. */
async function requestItems(emby: EmbyClient, query: ItemQuery, ids?: readonly string[]): Promise<Rows<Item>> {
  if (!query.types?.includes('AudioBook')) return requestRows(emby, query, ids);
  const { parentId, start = 0, limit } = query;
  const others: ItemType[] = query.types.filter((type) => type !== 'AudioBook');
  // Emby keeps progress on a book's tracks. A plain list wants each book once.
  const isProgress = query.state === 'resumable' || query.order === 'lastPlayed';
  const asBook: readonly ItemType[] = isProgress ? ['Audio'] : ids || query.searchTerm ? BOOK_TYPES : ['MusicAlbum'];
  const types = asBook.filter((type) => !others.includes(type));
  if (types.length === 0) return requestRows(emby, { ...query, types: others }, ids);
  const libraries = (await listLibraries(emby)).filter((each) => holdsBooks(each) && each.id === (parentId ?? each.id));
  const parts = [
    ...(others.length > 0 ? [{ types: others }] : []),
    ...libraries.map(({ id }) => ({ types, parentId: id })),
  ];
  const end = limit === undefined ? undefined : start + limit;
  const pages = await Promise.all(
    parts.map((part) => requestRows(emby, { ...query, ...part, start: 0, limit: end }, ids)),
  );
  return {
    items: pages.flatMap(({ items }) => items).slice(start, end),
    total: pages.reduce((sum, { total }) => sum + total, 0),
  };
}

function requestRows(emby: EmbyClient, query: ItemQuery, ids?: readonly string[]): Promise<Rows<Item>> {
  const [sortBy, sortOrder] = query.order ? ORDERS[query.order] : [];
  return emby.fetch(routes.items, itemRowsReader, {
    query: {
      Ids: ids,
      IncludeItemTypes: query.types ?? ITEM_TYPES,
      ParentId: query.parentId,
      Recursive: !query.childrenOnly,
      SearchTerm: query.searchTerm,
      Genres: query.genres?.join('|'),
      Tags: query.tags?.join('|'),
      Studios: query.studios?.join('|'),
      MinHeight: query.minHeight,
      Years: query.years,
      ArtistIds: query.artistId,
      AlbumArtistIds: query.albumArtistId,
      PersonIds: query.personId,
      PersonTypes: query.personJob,
      Filters: query.state && STATE_FILTERS[query.state],
      MinDateLastSaved: query.savedSince?.toISOString(),
      MinDateLastSavedForUser: query.savedForUserSince?.toISOString(),
      SortBy: sortBy,
      SortOrder: sortOrder,
      EnableUserData: query.withoutUserData ? false : undefined,
      EnableTotalRecordCount: query.counted ? undefined : false,
      ...sliceQuery(query),
    },
  });
}

/**
 * Those of `ids` that the client's user may see and that pass the filter, in the order given, repeats kept.
 * This is the visibility check: Emby's single-item route ignores parental limits.
 */
export async function visibleItems(
  emby: EmbyClient,
  ids: readonly string[],
  query: ItemFilter & Pick<Slice, 'fields'> = {},
): Promise<Item[]> {
  // One unparsable id would make Emby drop the filter and return the whole library.
  const wanted = [...new Set(ids.filter(isItemId))];
  const pages = await Promise.all(
    batches(wanted).map((batch) => requestItems(emby, { ...query, limit: batch.length }, batch)),
  );
  const found = new Map(pages.flatMap((page) => page.items).map((item) => [item.id, item]));
  return ids.flatMap((id) => found.get(id) ?? []);
}

export function batches<T>(values: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(values.length / IDS_PER_REQUEST) }, (_, batch) =>
    values.slice(batch * IDS_PER_REQUEST, (batch + 1) * IDS_PER_REQUEST),
  );
}

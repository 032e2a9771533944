import {
  albumArtistOf,
  childrenOf,
  descendantsOf,
  type Item,
  isFolder,
  isList,
  isWithin,
  mediaTypeOf,
  type NamedType,
  peopleOf,
} from './library/item.ts';
import type { Library } from './library/library.ts';
import { streamsOf } from './streams.ts';
import type { User } from './user.ts';
import { HttpError, malformedId, nullReference, type Query } from './wire.ts';

export interface Scope {
  library: Library;
  query: Query;
  user: User | undefined;
  premiereOf: (item: Item) => number | undefined;
}

/** One condition of a query. `candidates`, where an index knows them, include everything that passes `test`. */
export interface Filter {
  test: (item: Item) => boolean;
  candidates?: { size: number; items: () => Iterable<Item> };
}

function among(items: Iterable<Item>): Filter {
  const set = new Set(items);
  return { test: (item) => set.has(item), candidates: { size: set.size, items: () => set } };
}

function* selection({ library, query, user }: Scope): Generator<Filter> {
  const ids = query.list('Ids');
  const hasIds = ids.length > 0 && ids.every((id) => /^\d+$/.test(id));
  if (hasIds) yield among(ids.filter((id) => !library.unlisted.has(id)).flatMap((id) => library.get(id) ?? []));

  const types = query.lowerList('IncludeItemTypes');
  const ignoresTypes = types.includes('playlist') && query.text('MediaTypes') !== undefined;
  if (types.length > 0 && !ignoresTypes) {
    const lists = [...new Set(types)].map((type) => library.ofType(type));
    const wanted = new Set(lists.map((list) => list[0]?.type));
    const size = lists.reduce((sum, list) => sum + list.length, 0);
    yield { test: (item) => wanted.has(item.type), candidates: { size, items: () => lists.flat() } };
  } else {
    if (user) yield { test: ({ type }) => type !== 'MusicAlbum' && type !== 'MusicArtist' };
    if (!hasIds) yield { test: (item) => !!item.parent || item.type === 'CollectionFolder' };
  }

  const parentId = query.text('ParentId');
  const isRecursive = query.flag('Recursive') === true;
  if (parentId !== undefined) {
    if (!/^\d+$/.test(parentId)) throw malformedId();
    yield within(library.get(parentId), isRecursive);
  } else if (!isRecursive && ids.length === 0) yield among(library.ofType('CollectionFolder'));
  if (user) yield { test: (item) => user.sees(item) && (hasIds || !item.original) };
}

function within(parent: Item | undefined, isRecursive: boolean): Filter {
  if (!parent) return among([]);
  if (parent.type === 'CollectionFolder' && isRecursive) return { test: (item) => isWithin(item, parent.id) };
  if (isRecursive || isList(parent)) return among(isRecursive ? descendantsOf(parent) : childrenOf(parent));
  const children = childrenOf(parent);
  return { test: (item) => item.parent === parent, candidates: { size: children.length, items: () => children } };
}

function* links({ library, query }: Scope): Generator<Filter> {
  const byId = (name: string): Item[] => query.list(name, /[,|]/).flatMap((id) => library.get(id) ?? []);
  const byName = (name: string, ...types: NamedType[]): Item[] =>
    query.list(name, '|').flatMap((value) => types.flatMap((type) => library.named(type, value) ?? []));
  const linkedTo = (named: Item[], namesOf: (item: Item) => (string | undefined)[] | undefined): Filter => {
    const names = new Set(named.map((each) => each.name.toLowerCase()));
    const size = named.reduce((sum, each) => sum + (each.members?.length ?? 0), 0);
    return {
      test: (item) => namesOf(item)?.some((name) => names.has(name?.toLowerCase() ?? '')) ?? false,
      candidates: { size, items: () => new Set(named.flatMap((each) => each.members ?? [])) },
    };
  };
  const kinds: [string, string, NamedType[], Parameters<typeof linkedTo>[1]][] = [
    ['GenreIds', 'Genres', ['Genre', 'MusicGenre'], (item) => item.genres],
    ['TagIds', 'Tags', ['Tag'], (item) => item.tags],
    ['StudioIds', 'Studios', ['Studio'], (item) => item.studios],
    ['PersonIds', 'Person', ['Person'], peopleOf],
    ['ArtistIds', 'Artists', ['MusicArtist'], (item) => item.artists],
  ];
  for (const [ids, names, types, namesOf] of kinds) {
    if (query.text(ids)) yield linkedTo(byId(ids), namesOf);
    if (query.text(names)) yield linkedTo(byName(names, ...types), namesOf);
  }
  if (query.text('AlbumArtistIds')) yield linkedTo(byId('AlbumArtistIds'), (item) => [albumArtistOf(item)]);
  if (query.text('AlbumIds')) yield among(byId('AlbumIds').flatMap(childrenOf));
}

function* metadata({ library, query, premiereOf }: Scope): Generator<Filter> {
  const choices: [string, string, (item: Item) => unknown][] = [
    ['Years', ',', (item) => item.year],
    ['OfficialRatings', '|', (item) => item.officialRating],
    ['Albums', '|', (item) => item.album],
    ['ParentIndexNumber', ',', (item) => item.season],
    ['LocationTypes', ',', (item) => (item.virtual ? 'Virtual' : 'FileSystem')],
  ];
  if (!query.lowerList('IncludeItemTypes').includes('playlist')) choices.push(['MediaTypes', ',', mediaTypeOf]);
  for (const [name, separator, read] of choices) {
    const wanted = new Set(query.lowerList(name, separator));
    if (wanted.size > 0) yield { test: (item) => wanted.has(String(read(item)).toLowerCase()) };
  }
  const bounds: [number | undefined, number, (item: Item) => number | undefined][] = [
    [query.decimal('MinCommunityRating'), 1, (item) => item.communityRating],
    [query.integer('MinHeight'), 1, (item) => streamsOf(item)[0]?.Height as number | undefined],
    [query.date('MinPremiereDate'), 1, premiereOf],
    [query.date('MaxPremiereDate'), -1, premiereOf],
    [query.date('MinDateCreated'), 1, (item) => item.created],
    [query.date('MinDateLastSaved'), 1, (item) => item.saved],
  ];
  for (const [bound, sign, read] of bounds) {
    if (bound !== undefined) yield { test: (item) => sign * ((read(item) ?? Number.NaN) - bound) >= 0 };
  }
  if ((query.date('MinDateLastSaved') ?? 0) > library.loadedAt) yield among(library.changed);

  const [types, ids] = [query.lowerList('ExcludeItemTypes'), query.list('ExcludeItemIds')];
  if (types.length > 0) yield { test: (item) => !types.includes(item.type.toLowerCase()) };
  if (ids.length > 0) yield { test: (item) => !ids.includes(item.id) };
  const providers = query.lowerList('AnyProviderIdEquals');
  const hasProvider = (item: Item): boolean =>
    Object.entries(item.providerIds ?? {}).some((pair) => providers.includes(pair.join('.').toLowerCase()));
  if (providers.length > 0) yield { test: hasProvider };
  const initial = query.text('NameStartsWith')?.toLowerCase();
  if (initial) yield { test: (item) => item.name.toLowerCase().startsWith(initial) };
  const folders = switchOf(query, 'IsFolder', 'IsNotFolder');
  if (folders !== undefined) yield { test: (item) => isFolder(item) === folders };
}

/** A condition given either as `Name=true` or in `Filters`. */
function switchOf(query: Query, name: string, opposite = ''): boolean | undefined {
  const filters = query.lowerList('Filters');
  if (filters.includes(name.toLowerCase())) return true;
  return filters.includes(opposite.toLowerCase()) ? false : query.flag(name);
}

function* watchState({ library, query, user }: Scope): Generator<Filter> {
  const played = switchOf(query, 'IsPlayed', 'IsUnplayed');
  const favorite = switchOf(query, 'IsFavorite');
  const resumable = query.lowerList('Filters').includes('isresumable');
  const since = query.date('MinDateLastSavedForUser');
  if (!user) {
    if (favorite !== undefined)
      throw new HttpError(500, "Exception of type 'SQLitePCL.pretty.SQLiteException' was thrown.");
    if (played !== undefined || resumable) throw nullReference();
    return;
  }
  const touched = (): Item[] => [...user.watched.keys()].filter((item) => library.get(item.id) === item);
  if (played !== undefined) yield { test: (item) => user.hasPlayed(item) === played };
  if (favorite !== undefined) yield { test: (item) => user.stateOf(item).favorite === favorite };
  if (resumable) yield { test: (item) => user.stateOf(item).positionTicks > 0 };
  if (played || favorite || resumable) {
    const folders = touched().flatMap((item) => [item.parent ?? item, item.parent?.parent ?? item]);
    yield among([...touched(), ...folders, ...library.ofType('BoxSet')]);
  }
  if (since !== undefined && since > library.loadedAt) {
    yield among([...library.changed, ...touched()]);
    yield { test: (item) => Math.max(item.saved, user.stateOf(item).saved ?? 0) >= since };
  }
}

export function filtersOf(scope: Scope): Filter[] {
  if (scope.query.text('MediaTypes') && scope.query.text('Genres')) throw nullReference();
  return [...selection(scope), ...links(scope), ...metadata(scope), ...watchState(scope)];
}

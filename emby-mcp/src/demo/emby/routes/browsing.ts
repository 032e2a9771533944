import { shuffle } from '../item-finder.ts';
import { ancestorOf, type Item } from '../library/item.ts';
import { posterFor } from '../poster.ts';
import type { User } from '../user.ts';
import { HttpError, type Json, nullReference, Query } from '../wire.ts';
import type { World } from '../world.ts';
import { type Call, itemList, namedUser, pathItem, type Route, reachOf, requiredUser, visible } from './route.ts';

const MIX_LENGTH = 200;

const everywhere = (conditions: Record<string, string>): Query =>
  new Query(Object.entries({ Recursive: 'true', SortBy: 'SortName', ...conditions }));

function listItems(call: Call): Json {
  const { world, query } = call;
  const losesTotal = /\s/.test(query.text('SearchTerm') ?? '') && query.integer('Limit') !== undefined;
  const parent = world.library.get(query.text('ParentId') ?? '');
  const found = world.finder.find(query, namedUser(call));
  if (parent?.type !== 'Playlist' || query.text('SortBy')) return itemList(call, found, !losesTotal);
  const matches = new Set(found);
  return itemList(call, parent.members?.filter((item) => matches.has(item)) ?? []);
}

function views(call: Call): Json {
  const libraries = visible(call, call.world.library.ofType('CollectionFolder'));
  const Items = libraries.map((library) => ({
    ...call.world.presenter.rows(new Query([['Fields', 'DateCreated,SortName,ProviderIds']]), namedUser(call))(library),
    ParentId: '2',
  }));
  return { Items, TotalRecordCount: Items.length };
}

function latest(call: Call): Json[] {
  const { world, query } = call;
  const user = requiredUser(call);
  const newestFirst = query.with({
    Recursive: 'true',
    IsFolder: 'false',
    SortBy: 'DateCreated',
    SortOrder: 'Descending',
  });
  const [limit, groups] = [query.integer('Limit') ?? 20, query.flag('GroupItems') !== false];
  const rows = new Set<Item>();
  for (const item of world.finder.find(newestFirst, user)) {
    if (rows.size >= limit) break;
    if (query.flag('IsPlayed') === undefined && user.hasPlayed(item)) continue;
    rows.add((groups && (ancestorOf(item, 'Series') ?? ancestorOf(item, 'MusicAlbum'))) || item);
  }
  return [...rows].map(world.presenter.rows(query, user));
}

/** Genres, people and the like, kept to those that some item within reach names. */
const namedList =
  (types: string, qualifies: (named: Item) => boolean = () => true) =>
  (call: Call): Json => {
    const { world, query } = call;
    const named = query.with({ Recursive: 'true', IncludeItemTypes: types }).without('ParentId');
    const isInReach = reachOf(call);
    // A genre outlives its last item.
    const keepsOrphans = !query.text('ParentId') && !query.text('IncludeItemTypes');
    const isListed = ({ members = [] }: Item): boolean => (members.length > 0 ? members.some(isInReach) : keepsOrphans);
    return itemList(
      call,
      world.finder.find(named, namedUser(call)).filter((each) => qualifies(each) && isListed(each)),
    );
  };

function similar(call: Call): Json {
  const [user, seed] = [requiredUser(call), pathItem(call)];
  if (!seed.genres?.length) return itemList(call, []);
  const query = everywhere({ IncludeItemTypes: seed.type, Genres: seed.genres.join('|') });
  const shared = (a: string[] = [], b: string[] = []): number => a.filter((name) => b.includes(name)).length;
  const byLikeness: Item[][] = [];
  for (const item of call.world.finder.find(query, user)) {
    const likeness = 2 * shared(item.genres, seed.genres) + shared(item.cast, seed.cast);
    byLikeness[likeness] ??= [];
    if (item !== seed) byLikeness[likeness].push(item);
  }
  return itemList(call, byLikeness.reverse().flat());
}

/** Songs of the seed's genre, led by the seed if it is a song. */
export function instantMix(world: World, seed: Item, user: User | undefined): Item[] {
  const genres: Partial<Record<string, string[]>> = {
    Audio: seed.genres,
    MusicAlbum: seed.genres,
    MusicArtist: seed.members?.[0]?.genres,
    MusicGenre: [seed.name],
  };
  const Genres = genres[seed.type]?.join('|');
  const lead = seed.type === 'Audio' ? [seed] : [];
  if (!Genres) return lead;
  const query = everywhere({ IncludeItemTypes: 'Audio', Genres, SortBy: 'Random', Limit: String(MIX_LENGTH) });
  const songs = world.finder.find(query, user).slice(0, MIX_LENGTH);
  return [...lead, ...shuffle(songs.filter((song) => song !== seed))];
}

const mix = (call: Call): Json => itemList(call, instantMix(call.world, pathItem(call), namedUser(call)));

function counts(call: Call): Json {
  const count = (IncludeItemTypes: string): number =>
    call.world.finder.find(everywhere({ IncludeItemTypes, SortBy: 'Random', Limit: '0' }), namedUser(call)).length;
  return {
    MovieCount: count('Movie'),
    SeriesCount: count('Series'),
    EpisodeCount: count('Episode'),
    SongCount: count('Audio'),
    AlbumCount: count('MusicAlbum'),
    // Emby gets these two wrong.
    ArtistCount: 0,
    BoxSetCount: 0,
  };
}

function image(call: Call): Buffer {
  if (call.query.text('Type')?.toLowerCase() !== 'primary' || call.query.integer('Index')) throw nullReference();
  return posterFor(pathItem(call).name);
}

function lyricsTranscode(): never {
  throw new HttpError(500, 'Error starting ffmpeg');
}

export const browsingRoutes: Route[] = [
  ['GET /Users/{UserId}/Views', 'user', views],
  ['GET /Users/{UserId}/Items', 'user', listItems],
  ['GET /Items', 'user', listItems],
  ['GET /Users/{UserId}/Items/Latest', 'user', latest],
  // The single-item read ignores parental limits and library access.
  ['GET /Users/{UserId}/Items/{Id}', 'user', (call) => call.world.presenter.whole(pathItem(call), requiredUser(call))],
  ['GET /Items/Counts', 'user', counts],
  ['GET /Genres', 'user', namedList('Genre,MusicGenre')],
  ['GET /MusicGenres', 'user', namedList('MusicGenre')],
  ['GET /Persons', 'user', namedList('Person')],
  ['GET /Studios', 'user', namedList('Studio')],
  ['GET /Tags', 'user', namedList('Tag')],
  ['GET /Artists', 'user', namedList('MusicArtist')],
  ['GET /Artists/AlbumArtists', 'user', namedList('MusicArtist', (artist) => !!artist.children?.length)],
  ['GET /(Items|Movies|Shows|Albums|Artists)/{Id}/Similar', 'user', similar],
  ['GET /(Items|Songs|Albums|Playlists)/{Id}/InstantMix', 'user', mix],
  ['GET /(Artists|MusicGenres)/InstantMix', 'user', mix],
  ['GET /Items/{Id}/Images/{Type}(/{Index})?', 'public', image],
  ['GET /Audio/{Id}/Lyrics', 'user', lyricsTranscode],
];

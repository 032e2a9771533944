import type { Viewer } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { type ItemQuery, queryItems } from '../../emby/item-queries.ts';
import type { ItemType } from '../../emby/item-types.ts';
import { listContinueWatching } from '../../emby/lists.ts';
import { foldText } from '../../language/fold.ts';
import type { Medium } from '../../language/vocabulary.ts';
import { queryWithoutBooks } from '../../library/books.ts';
import { byRelease } from '../../library/contents.ts';
import { shuffled } from '../../library/ordering.ts';
import { readNextUp, VIEWS, type View, type ViewRule } from '../../library/views.ts';
import { Visibility } from '../../library/visibility.ts';
import { startEarly } from '../../runtime/deadline.ts';
import { tolerate } from '../../runtime/failure.ts';
import { isReworked, nameKey } from '../../search/scoring/title-forms.ts';
import { limitedAmong, type PlaybackUsers, requireMayPlay, visibleToAll } from '../users.ts';
import { type Conditions, fieldsFor, meets } from './conditions.ts';

export const MIX_LENGTH = 200;
/** Enough that something is left once everyone's limits have been applied. */
const POOL_SIZE = 30;
const LEAST_ALBUM_TRACKS = 4;

/** Any of these genres or tags. */
export interface Topic {
  readonly genres?: readonly string[];
  readonly tags?: readonly string[];
}

/** A request without a title. */
export interface Description extends Conditions {
  readonly medium?: Medium;
  readonly types?: readonly ItemType[];
  readonly view?: View;
  /** All of them. */
  readonly topics?: readonly Topic[];
  readonly years?: readonly number[];
  readonly artist?: Item;
  readonly personId?: string;
  readonly personJob?: string;
  readonly studios?: readonly string[];
  readonly order?: 'newest' | 'oldest' | 'best';
  /** Its place in that order, from 1. */
  readonly nth?: number;
  readonly longestMs?: number;
  readonly shortestMs?: number;
  readonly avoidIds?: readonly string[];
}

function isAbout({ genres = [], tags = [] }: Topic, item: Item): boolean {
  const shares = (wanted: readonly string[], own: readonly string[]): boolean =>
    own.some((name) => wanted.some((other) => foldText(other) === foldText(name)));
  return shares(genres, item.genres) || shares(tags, item.tags);
}

/** The watcher, whose progress counts. Any songs will do, though, so those are drawn as whoever has limits. */
function readerOf({ types, state }: ItemQuery, { caller, watcher, others }: PlaybackUsers): Viewer {
  const isAnySongs = state === undefined && types?.every((type) => type === 'Audio');
  return (isAnySongs ? limitedAmong([watcher, caller, ...others])[0] : undefined) ?? watcher;
}

/** The items that fit and that everyone concerned may see. Emby filters by what it can, and the rest is done here. */
async function readFitting(description: Description, query: ItemQuery, users: PlaybackUsers): Promise<readonly Item[]> {
  const {
    topics: [topic, ...moreTopics] = [],
    years,
    artist,
    personId,
    personJob,
    studios,
    longestMs,
    shortestMs,
    avoidIds,
  } = description;
  const reader = readerOf(query, users);
  const hasLength = (longestMs ?? shortestMs) !== undefined;
  const checked = [...fieldsFor(description), ...(moreTopics.length > 0 ? (['genres', 'tags'] as const) : [])];
  const whole: ItemQuery = {
    years,
    artistId: artist?.id,
    personId,
    personJob,
    studios,
    limit: hasLength || checked.length > 0 ? MIX_LENGTH : POOL_SIZE,
    ...query,
    fields: [...(query.fields ?? []), ...checked],
  };
  // To Emby a genre and a tag together mean both, so each is asked for apart.
  const filters = topic
    ? [{ genres: topic.genres }, { tags: topic.tags }].filter((filter) => Object.values(filter)[0]?.length)
    : [{}];
  const isMusic = query.types?.every((type) => type === 'Audio' || type === 'MusicAlbum');
  const pages = await Promise.all(
    filters.map(async (filter) =>
      isMusic
        ? queryWithoutBooks(reader, { ...whole, ...filter }, users.caller)
        : (await queryItems(reader.emby, { ...whole, ...filter })).items,
    ),
  );
  const all = [...new Map(pages.flat().map((item) => [item.id, item])).values()];
  Visibility.of(reader).note(all);
  const fitting = (pages.length > 1 && query.order === 'random' ? shuffled(all) : all).filter(
    (item) =>
      !avoidIds?.includes(item.id) &&
      meets(description, item) &&
      moreTopics.every((other) => isAbout(other, item)) &&
      (!hasLength ||
        (item.runTimeMs !== undefined &&
          item.runTimeMs <= (longestMs ?? Infinity) &&
          item.runTimeMs >= (shortestMs ?? 0))),
  );
  return visibleToAll([users.caller, ...users.others], fitting);
}

async function upNext({ topics }: Description, { caller, watcher, others }: PlaybackUsers): Promise<readonly Item[]> {
  const rest = [caller, ...others].filter((viewer) => viewer !== watcher);
  return visibleToAll(rest, await readNextUp(watcher, { genres: topics?.[0]?.genres }));
}

/** Where the watcher left off: what is half-played, or the next episode of a series that was watched since. */
async function whereLeftOff(description: Description, users: PlaybackUsers): Promise<Item | undefined> {
  const { types, medium } = description;
  const usual: ItemType[] = [
    ...(medium === 'audio' ? [] : (['Movie', 'Episode'] as const)),
    ...(medium === 'video' ? [] : (['AudioBook'] as const)),
  ];
  const kinds = types?.map((type) => (type === 'Series' ? 'Episode' : type)) ?? usual;
  const latest = { order: 'lastPlayed', fields: ['history'] } as const;
  const [begun, kept, episodes, [seen]] = await Promise.all([
    readFitting(description, { types: kinds, state: 'resumable', ...latest }, users),
    listContinueWatching(users.watcher.emby).catch(tolerate('not_found', 'emby_failed')),
    kinds.includes('Episode') ? upNext(description, users) : [],
    kinds.includes('Episode')
      ? readFitting(description, { types: ['Episode'], state: 'played', ...latest, limit: 1 }, users)
      : [],
  ]);
  // Only Emby's own list knows what the user has taken off Continue Watching.
  const resumed = begun
    .toSorted((a, b) => (b.lastPlayedAt ?? 0) - (a.lastPlayedAt ?? 0))
    .find((item) => item.mediaType !== 'Video' || !kept || kept.some(({ id }) => id === item.id));
  const following = episodes.find(({ seriesId }) => seriesId === seen?.seriesId);
  const isSeriesFresher = following && (seen?.lastPlayedAt ?? 0) > (resumed?.lastPlayedAt ?? Infinity);
  return (isSeriesFresher ? following : resumed) ?? following ?? episodes[0];
}

function orderOf({ order, view, artist, personId, studios }: Description): NonNullable<ItemQuery['order']> {
  const rule: ViewRule | undefined = view && VIEWS[view];
  // Someone's latest is by its release; anything else is new when it has just been added.
  if (order === 'newest') return (artist ?? personId ?? studios) === undefined ? 'added' : 'year';
  return order === 'oldest' ? 'oldestYear' : order === 'best' ? 'rating' : (rule?.order ?? 'random');
}

/** A short release is not what "an album" means, unless its `songs` show it to be an album that is held only in part. */
function isSingle({ title, childCount = Infinity }: Item, songs: readonly Item[] | undefined): boolean {
  const bearsSongsName = songs?.some((song) => song.album === title && nameKey(song.title) === nameKey(title)) ?? true;
  return isReworked(title) || (childCount < LEAST_ALBUM_TRACKS && bearsSongsName);
}

/** One film, series, album or book out of those that fit. */
function oneOf(
  items: readonly Item[],
  { nth = 1, order }: Description,
  sortedBy: ItemQuery['order'],
  songs: readonly Item[] | undefined,
): Item | undefined {
  const albums = items.filter((item) => item.type !== 'MusicAlbum' || !isSingle(item, songs));
  const works = albums.length >= nth ? albums : items;
  if (sortedBy === 'year')
    return (
      works
        .filter(({ year }) => year !== undefined)
        .sort(byRelease)
        .at(-1) ?? works[0]
    );
  if (order === 'oldest') return works.toSorted(byRelease)[nth - 1];
  return works.find(({ played, positionMs }) => !played && positionMs === 0) ?? works[0];
}

/** "Some jazz" is a run of songs; "a comedy" is one film or series; "carry on watching" is where the watcher left off. */
export async function draw(description: Description, users: PlaybackUsers): Promise<readonly Item[]> {
  // An access schedule costs a read, which need not wait for the draw.
  startEarly(requireMayPlay(users));
  const { view, medium } = description;
  if (view === 'next_up') return (await upNext(description, users)).slice(0, 1);
  if (view === 'resumable') return [(await whereLeftOff(description, users)) ?? []].flat();

  const rule: ViewRule | undefined = view && VIEWS[view];
  const query = { state: rule?.state, order: orderOf(description) };
  const isFresh = query.order === 'added';
  const usual: ItemType[][] =
    medium === 'audio'
      ? [[isFresh ? 'MusicAlbum' : 'Audio']]
      : isFresh || rule?.order
        ? [['Movie', 'Episode']]
        : [['Movie'], ['Series']];
  // An episode drawn at random would be from the middle of a story, so its series is drawn and continued instead.
  const asked = description.types?.map((type) =>
    type === 'Episode' && query.order === 'random'
      ? 'Series'
      : type === 'MusicArtist' && description.artist
        ? 'Audio'
        : type,
  );
  for (const types of asked ? [asked.includes('Audio') ? ['Audio' as const] : asked] : usual) {
    const isRun = types.every((type) => type === 'Audio' || type === 'MusicVideo');
    const size = isRun
      ? { limit: MIX_LENGTH }
      : types.includes('MusicAlbum')
        ? { fields: ['childCount' as const] }
        : {};
    const artistId = types.includes('MusicAlbum') ? description.artist?.id : undefined;
    const [items, songs] = await Promise.all([
      readFitting(description, { ...query, types, ...size }, users),
      artistId === undefined
        ? undefined
        : queryItems(users.watcher.emby, { artistId, types: ['Audio'], limit: MIX_LENGTH }),
    ]);
    const drawn =
      isRun && description.nth === undefined
        ? items
        : [oneOf(items, description, query.order, songs?.items) ?? []].flat();
    if (drawn.length > 0) return drawn;
  }
  return [];
}

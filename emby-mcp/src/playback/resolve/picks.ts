import type { Item } from '../../emby/item.ts';
import { type ItemQuery, queryItems } from '../../emby/item-queries.ts';
import type { ItemType } from '../../emby/item-types.ts';
import { listContinueWatching } from '../../emby/lists.ts';
import { queryWithoutBooks } from '../../library/books.ts';
import { readNextUp, VIEWS, type View, type ViewRule } from '../../library/views.ts';
import { tolerate } from '../../runtime/failure.ts';
import { type PlaybackUsers, visibleToAll } from '../users.ts';

export const MIX_LENGTH = 200;
/** Enough that something is left once everyone's limits have been applied. */
const POOL_SIZE = 30;

/** A request without a title. */
export interface Pick {
  readonly view?: View;
  readonly genres?: readonly string[];
  readonly types?: readonly ItemType[];
  readonly artistId?: string;
}

/** "Some jazz" is a run of songs; "a comedy" is one film or series; "carry on watching" is where the watcher left off. */
export async function draw({ view, genres, types, artistId }: Pick, users: PlaybackUsers): Promise<readonly Item[]> {
  const { caller, watcher, others } = users;
  const allowed = (items: readonly Item[]): Promise<readonly Item[]> =>
    visibleToAll(
      [caller, ...others].filter((viewer) => viewer !== watcher),
      items,
    );
  const read = async (query: ItemQuery): Promise<readonly Item[]> => {
    const whole = { genres, artistId, limit: POOL_SIZE, ...query };
    const isMusic = query.types?.every((type) => type === 'Audio' || type === 'MusicAlbum');
    return allowed(isMusic ? await queryWithoutBooks(watcher, whole) : (await queryItems(watcher.emby, whole)).items);
  };
  const upNext = async (): Promise<readonly Item[]> => allowed(await readNextUp(watcher, { genres }));
  if (view === 'next_up') return (await upNext()).slice(0, 1);

  if (view === 'resumable') {
    const kinds = types?.map((type) => (type === 'Series' ? 'Episode' : type)) ?? ['Movie', 'Episode', 'AudioBook'];
    const latest = { order: 'lastPlayed', fields: ['history'] } as const;
    const [begun, kept, episodes, [seen]] = await Promise.all([
      read({ types: kinds, state: 'resumable', ...latest }),
      listContinueWatching(watcher.emby).catch(tolerate('not_found', 'emby_failed')),
      kinds.includes('Episode') ? upNext() : [],
      kinds.includes('Episode') ? read({ types: ['Episode'], state: 'played', ...latest, limit: 1 }) : [],
    ]);
    // Only Emby's own list knows what the user has taken off Continue Watching.
    const resumed = begun
      .toSorted((a, b) => (b.lastPlayedAt ?? 0) - (a.lastPlayedAt ?? 0))
      .find((item) => item.mediaType !== 'Video' || !kept || kept.some(({ id }) => id === item.id));
    const following = episodes.find(({ seriesId }) => seriesId === seen?.seriesId);
    const isSeriesFresher = following && (seen?.lastPlayedAt ?? 0) > (resumed?.lastPlayedAt ?? Infinity);
    return [(isSeriesFresher ? following : resumed) ?? following ?? episodes[0] ?? []].flat();
  }

  const rule: ViewRule | undefined = view && VIEWS[view];
  const query = { state: rule?.state, order: rule?.order ?? 'random' } as const;
  const wantsSongs = types ? types.includes('Audio') : view === undefined || view === 'favorites';
  const songs = wantsSongs ? await read({ ...query, types: ['Audio'], limit: MIX_LENGTH }) : [];
  if (songs.length > 0) return songs;
  if (types?.every((type) => type === 'MusicVideo')) return read({ ...query, types, limit: MIX_LENGTH });
  // An episode drawn at random would be from the middle of a story, so its series is drawn and continued instead.
  const kinds = (types ?? ['Movie', 'Episode']).map((type) =>
    type === 'Episode' && query.order === 'random' ? 'Series' : type,
  );
  return (await read({ ...query, types: kinds })).slice(0, 1);
}

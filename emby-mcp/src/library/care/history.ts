import type { Caller } from '../../access/caller.ts';
import { type Activity, listActivity } from '../../emby/administration.ts';
import type { Item } from '../../emby/item.ts';
import { queryItems, visibleItems } from '../../emby/item-queries.ts';
import type { ItemType } from '../../emby/item-types.ts';
import type { UserName } from '../../emby/users.ts';
import type { TimeSpan } from '../../live-tv/periods.ts';

const PAGE_SIZE = 500;
const MAX_PAGES = 20;

export interface HistoryEntry {
  readonly at: number;
  readonly endedAt?: number;
  /** Absent if the log names someone who is no longer a user by that name. */
  readonly user?: UserName;
  readonly itemId: string;
  /** Absent for live TV, and for what has left the library. */
  readonly item?: Item;
  /** The activity log's sentence. Absent where only the user's watch state tells of it. */
  readonly text?: string;
}

export interface HistoryQuery {
  readonly span: TimeSpan;
  readonly everyone: readonly UserName[];
  /** By default everyone. */
  readonly users?: readonly UserName[];
  /** By default every video. */
  readonly types?: readonly ItemType[];
}

const VIDEO_TYPES: readonly ItemType[] = ['Movie', 'Episode', 'MusicVideo', 'Video'];

/** Reads a list that is newest first, for as long as its rows are recent enough. */
async function readRecent<T>(
  read: (start: number) => Promise<readonly T[]>,
  isRecent: (row: T) => boolean,
): Promise<{ rows: T[]; isWhole: boolean }> {
  const rows: T[] = [];
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const recent = (await read(rows.length)).filter(isRecent);
    rows.push(...recent);
    if (recent.length < PAGE_SIZE) return { rows, isWhole: true };
  }
  return { rows, isWhole: false };
}

/** The log's user ids match no user, but its sentences begin with the name. "Sam Lee" is tried before "Sam". */
function loggedViewings(newestFirst: readonly Activity[], everyone: readonly UserName[]): HistoryEntry[] {
  const users = everyone.toSorted((a, b) => b.name.length - a.name.length);
  const stops = new Map<string, number>();
  return newestFirst.flatMap(({ type, at, itemId, text }) => {
    if (at === undefined || itemId === undefined) return [];
    const user = users.find(({ name }) => text.startsWith(`${name} `));
    const key = `${user?.id} ${itemId}`;
    if (type === 'playback.stop') stops.set(key, at);
    if (type !== 'playback.start') return [];
    const endedAt = stops.get(key);
    stops.delete(key);
    return [{ at, endedAt, user, itemId, text }];
  });
}

/** Watch state holds only the last time of each item, but also knows of plays that the log missed. */
async function lastViewings(
  { emby }: Caller,
  user: UserName,
  state: 'played' | 'resumable',
  { span, types = VIDEO_TYPES }: HistoryQuery,
): Promise<{ rows: HistoryEntry[]; isWhole: boolean }> {
  const query = { types, state, order: 'lastPlayed', fields: ['history'], limit: PAGE_SIZE } as const;
  const { rows, isWhole } = await readRecent(
    async (start) => (await queryItems(emby.as(user.id), { ...query, start })).items,
    ({ lastPlayedAt = 0 }) => lastPlayedAt >= span.from,
  );
  return { rows: rows.map(({ id, lastPlayedAt = 0 }) => ({ at: lastPlayedAt, user, itemId: id })), isWhole };
}

/** Who played what, newest first, as far as the caller may see it. */
export async function readHistory(
  caller: Caller,
  query: HistoryQuery,
): Promise<{ viewings: HistoryEntry[]; isWhole: boolean }> {
  const { span, everyone, users, types } = query;
  const [log, ...states] = await Promise.all([
    readRecent(
      (start) => listActivity(caller.emby, PAGE_SIZE, new Date(span.from), start),
      ({ at = span.from }) => at >= span.from,
    ),
    ...(users ?? everyone).flatMap((user) =>
      (['played', 'resumable'] as const).map((state) => lastViewings(caller, user, state, query)),
    ),
  ]);
  const keyOf = ({ user, itemId }: HistoryEntry): string => `${user?.id} ${itemId}`;
  const logged = loggedViewings(log.rows, everyone);
  const inLog = new Set(logged.map(keyOf));
  const unlogged = new Map(states.flatMap(({ rows }) => rows).map((viewing) => [keyOf(viewing), viewing]));
  const wanted = [...logged, ...[...unlogged.values()].filter((viewing) => !inLog.has(keyOf(viewing)))].filter(
    ({ at, user }) => at <= span.until && (!users || users.some(({ id }) => id === user?.id)),
  );
  const ids = wanted.map(({ itemId }) => itemId);
  const items = new Map((await visibleItems(caller.emby, ids)).map((item) => [item.id, item]));
  // Of an item that cannot be looked up, only a caller from whom nothing is hidden may be told.
  const isShown = ({ item, text }: HistoryEntry): boolean => {
    if (!item) return !types && text !== undefined && caller.user.limits === '';
    return types ? types.some((type) => type === item.type) : item.type !== 'Audio';
  };
  return {
    viewings: wanted
      .map((viewing) => ({ ...viewing, item: items.get(viewing.itemId) }))
      .filter(isShown)
      .sort((a, b) => b.at - a.at),
    isWhole: [log, ...states].every(({ isWhole }) => isWhole),
  };
}

import { randomInt } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Caller } from '../access/caller.ts';
import type { Window } from '../library/search.ts';
import { Failure } from '../runtime/failure.ts';
import type { Settings } from '../settings/schema.ts';
import { jsonBytes, rowsThatFit } from './result-size.ts';

const MAX_CURSORS = 5000;
const CURSOR_TTL_MS = 30 * 60_000;
/** Room for the chunk's own fields. */
const WRAPPER_BYTES = 200;
/** No row is shorter, which bounds how many are worth asking Emby for. */
const MIN_ROW_BYTES = 40;

export interface Page {
  readonly rows: readonly unknown[];
  readonly total: number;
  /** Said once, beside the rows. */
  readonly about?: object;
  readonly isFinal?: boolean;
}

/** A list that may not fit in one result. Each page is read afresh as the caller, so a cursor holds no titles. */
export class Listing {
  constructor(
    readonly read: (caller: Caller, window: Window) => Promise<Page>,
    /** `bare` answers with just the array while it is whole. A search replaces the last one even if it is whole. */
    readonly options: { readonly size?: number; readonly bare?: boolean; readonly isSearch?: boolean } = {},
  ) {}

  /** For a list that Emby hands over whole. */
  static of(readAll: (caller: Caller) => Promise<readonly unknown[]>): Listing {
    return new Listing(async (caller, window) => pageOf(await readAll(caller), window), { bare: true });
  }
}

export function pageOf(rows: readonly unknown[], { start, limit }: Window, about?: object): Page {
  return { rows: rows.slice(start, start + limit), total: rows.length, about };
}

export interface PagingState {
  lastSearchId?: string;
}

interface Cursor {
  readonly userId: string;
  /** Absent after the last chunk. */
  readonly next?: Position;
}

interface Position {
  readonly listing: Listing;
  readonly start: number;
  readonly chunkNumber: number;
}

/** Cuts listings into chunks. Home Assistant keeps no session between calls, so each chunk's id is a cursor. */
export class Pager {
  private readonly cursors = new LRUCache<string, Cursor>({ max: MAX_CURSORS, ttl: CURSOR_TTL_MS });
  private readonly lastByUser = new LRUCache<string, string>({ max: MAX_CURSORS });

  constructor(private readonly settings: Pick<Settings, 'llm_max_items' | 'max_result_kb'>) {}

  first(listing: Listing, caller: Caller, session?: PagingState): Promise<object> {
    return this.chunk({ listing, start: 0, chunkNumber: 1 }, caller, session);
  }

  async next(searchId: string | undefined, caller: Caller, session?: PagingState): Promise<object> {
    const cursor = this.cursors.get(searchId ?? session?.lastSearchId ?? this.lastByUser.get(caller.user.id) ?? '');
    if (cursor?.userId === caller.user.id) return cursor.next ? this.chunk(cursor.next, caller, session) : {};
    if (searchId === undefined) return {};
    throw new Failure('not_found', 'That search_id is unknown or has expired. Search again.');
  }

  private async chunk(
    { listing, start, chunkNumber }: Position,
    caller: Caller,
    session?: PagingState,
  ): Promise<object> {
    const maxBytes = this.settings.max_result_kb * 1024;
    const { size = Infinity, bare, isSearch } = listing.options;
    const limit = Math.min(size, this.settings.llm_max_items || Infinity, Math.ceil(maxBytes / MIN_ROW_BYTES));
    const page = await listing.read(caller, { start, limit });
    // A run under an assumed policy may be dropped, and must not move the caller's place.
    await caller.confirmed;
    const rows = rowsThatFit(page.rows, maxBytes - WRAPPER_BYTES - jsonBytes(page.about ?? {}));
    const hasMore = !page.isFinal && rows.length > 0 && start + rows.length < page.total;
    if (bare && start === 0 && !hasMore) return rows;

    // Digits cost a model fewer tokens than letters; the letter keeps it from being taken for a number.
    const searchId = `s${randomInt(1e11, 1e12)}`;
    const next = hasMore ? { listing, start: start + rows.length, chunkNumber: chunkNumber + 1 } : undefined;
    this.cursors.set(searchId, { userId: caller.user.id, next });
    if (isSearch || hasMore || start > 0) {
      this.lastByUser.set(caller.user.id, searchId);
      if (session) session.lastSearchId = searchId;
    }
    return {
      ...page.about,
      search_id: searchId,
      total_number_of_items: page.total,
      chunk_size: rows.length,
      chunk_number: chunkNumber,
      more_chunks_available: hasMore,
      trimmed:
        rows.length < page.rows.length || (bare && hasMore) ? 'The rest is in retrieve_next_search_chunk.' : undefined,
      items: rows,
    };
  }
}

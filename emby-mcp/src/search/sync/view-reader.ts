import { setTimeout as sleep } from 'node:timers/promises';
import type { EmbyClient } from '../../emby/client.ts';
import type { Item } from '../../emby/item.ts';
import { batches, type ItemQuery, queryItems, visibleItems } from '../../emby/item-queries.ts';
import { type ItemType, TITLED_TYPES } from '../../emby/item-types.ts';
import type { Rows } from '../../emby/wire.ts';
import { tolerate } from '../../runtime/failure.ts';
import type { Logger } from '../../runtime/log.ts';
import type { BackgroundReader } from './background-reader.ts';
import { findCursor, SHORT_TAIL, safeCursor } from './cursor.ts';
import { hasRoomFor } from './pacing.ts';
import type { TitleStore } from './title-store.ts';
import { expectedCount, type Shelf, type View } from './view.ts';

/** Small enough for a slow machine to parse a page in one short turn of the event loop. */
const PAGE_ROWS = 500;
/** Emby orders equal rows anew for each page, which can hide some at a page's edge. So each sweep has other edges. */
const SWEEP_PAGE_ROWS = [457, 419, 383];
/** Deletions move rows forward between two pages. */
const OVERLAP_ROWS = 10;
const ROOM_RETRY_MS = 60_000;

const ROWS = { types: TITLED_TYPES, fields: ['originalTitle'], withoutUserData: true } as const;

/** Undefined when Emby gave rows but no count. */
async function countRows(emby: EmbyClient, types: readonly ItemType[]): Promise<number | undefined> {
  const { items, total } = await queryItems(emby, { types, limit: 1, counted: true, withoutUserData: true });
  return total < items.length ? undefined : total;
}

/** The ways of bringing one view into line with Emby. */
export class ViewReader {
  /** The most rows that Emby has announced for a walk. */
  longestWalk = 0;
  lacksRoom = false;
  private sweeps = 0;

  constructor(
    private readonly view: View,
    private readonly store: TitleStore,
    private readonly follower: BackgroundReader,
    private readonly stop: AbortSignal,
    private readonly log: Logger,
  ) {}

  /** The first walk, or what is left of it. A shelf that Emby counts as it does the twin's is copied instead. */
  async fill(twin: View | undefined): Promise<void> {
    const { view } = this;
    if (view.shelves.every((shelf) => shelf.resumeAt === 0)) {
      view.cursor = safeCursor();
      await this.startCursor(twin).catch(tolerate());
    }
    for (const [place, shelf] of view.shelves.entries()) {
      if (shelf.resumeAt === undefined) continue;
      // Playlists are private even among users without limits.
      const model = shelf.types.includes('Playlist') ? undefined : twin?.shelves[place];
      if (model && (await this.count(shelf)) === expectedCount(model)) this.copy(model, shelf);
      else await this.walk(shelf);
    }
  }

  /** Reads what was added or edited, and moves the cursor on once that has become costly. */
  async readChanges(): Promise<void> {
    const since = this.view.cursor;
    const tail = await this.follower.attempt((emby) => this.readNewest(emby, SHORT_TAIL + 1));
    if (since === undefined || tail <= SHORT_TAIL) return;
    const next = await this.findCursor(since);
    if (next !== undefined) await this.readPages({ savedSince: new Date(since) }, 0, PAGE_ROWS);
    this.view.cursor = next;
    this.store.emit('change');
  }

  /** One page of changes, for a caller who is waiting. Says how many there were, and whether that is all. */
  async catchUp(emby: EmbyClient): Promise<{ rows: number; complete: boolean }> {
    const rows = await this.readNewest(emby, this.view.cursor === undefined ? SHORT_TAIL : PAGE_ROWS);
    return { rows, complete: rows < PAGE_ROWS };
  }

  /** Whether Emby shows the user more titles than the view holds, as it does at once when their limits are eased. */
  async isShort(emby: EmbyClient): Promise<boolean> {
    const count = (await countRows(emby, TITLED_TYPES)) ?? 0;
    return count > this.view.shelves.reduce((sum, shelf) => sum + expectedCount(shelf), 0);
  }

  /** Reads these items again, and removes those that Emby no longer lists. */
  async reread(ids: readonly string[]): Promise<void> {
    for (const batch of batches(ids)) {
      const items = await this.follower.read((emby) => visibleItems(emby, batch, ROWS));
      const listed = new Set(items.map((item) => item.id));
      await this.store.put(this.view, items);
      await this.store.remove(this.view, batch.filter((id) => !listed.has(id)).map(Number));
    }
  }

  /** Emby reports no deletions, so a shelf is walked again when its count is off. */
  async sweepIfMiscounted(shelf: Shelf, isExplained: () => boolean): Promise<void> {
    const count = await this.count(shelf);
    if (count === undefined || count === expectedCount(shelf)) return;
    await this.readChanges().catch(tolerate());
    // While a scan is still changing the count, a sweep would be out of date before it ended.
    if (count === expectedCount(shelf) || count !== (await this.count(shelf))) return;
    // If titles were missed because a clock was set back, the cursor must go back too.
    const cursor = await this.findCursor(0).catch(tolerate());
    if (cursor !== undefined) this.view.cursor = Math.min(this.view.cursor ?? cursor, cursor);
    if (!isExplained()) await this.walk(shelf);
  }

  private async startCursor(twin: View | undefined): Promise<void> {
    this.view.cursor = twin ? twin.cursor : await this.findCursor(0);
  }

  private copy(model: Shelf, shelf: Shelf): void {
    const ids = model.ids.copy();
    for (const id of shelf.ids) ids.add(id);
    Object.assign(shelf, { ids, surplus: model.surplus, resumeAt: undefined });
    this.store.emit('change');
  }

  private async walk(shelf: Shelf): Promise<void> {
    const isFirst = shelf.resumeAt !== undefined;
    const unseen = isFirst ? undefined : shelf.ids.copy();
    const sizeBefore = shelf.ids.size;
    const pageRows = isFirst ? PAGE_ROWS : (SWEEP_PAGE_ROWS[this.sweeps++ % SWEEP_PAGE_ROWS.length] ?? PAGE_ROWS);
    let announced: number | undefined;
    let listed = 0;
    await this.readPages({ types: shelf.types, counted: true }, shelf.resumeAt ?? 0, pageRows, (page, start) => {
      announced ??= page.total;
      listed = start + page.items.length;
      this.longestWalk = Math.max(this.longestWalk, page.total);
      for (const item of page.items) unseen?.delete(Number(item.id));
      if (isFirst) shelf.resumeAt = Math.max(start, listed - OVERLAP_ROWS);
    });
    const hasGrown = shelf.ids.size > sizeBefore;
    await this.reread(Array.from(unseen ?? [], String));
    const count = listed < pageRows ? announced : ((await this.count(shelf)) ?? 0);
    // A list that changed during the walk may have hidden rows, which a surplus would excuse for good.
    const surplus = count && count === announced ? count - shelf.ids.size : 0;
    // A first walk removes nothing, so having too many titles calls for a sweep.
    shelf.surplus = isFirst ? Math.max(0, surplus) : surplus;
    shelf.resumeAt = undefined;
    this.store.emit('change');
    const hasMissedRows = (count === announced || count === listed) && shelf.ids.size < listed && !this.view.hasGaps;
    if (hasMissedRows && hasGrown) await this.walk(shelf);
  }

  /** Takes in a whole list. Only its first page is counted. */
  private async readPages(
    query: ItemQuery,
    from: number,
    limit: number,
    onPage?: (page: Rows<Item>, start: number) => void,
  ): Promise<void> {
    for (let start = from, isLast = false; !isLast; start += limit - OVERLAP_ROWS) {
      await this.waitForRoom();
      const counted = query.counted && start === from;
      isLast = await this.follower.read(async (emby) => {
        const page = await queryItems(emby, { ...ROWS, ...query, order: 'oldestAdded', start, limit, counted });
        await this.store.put(this.view, page.items);
        onPage?.(page, start);
        return page.items.length < limit;
      });
    }
  }

  private async waitForRoom(): Promise<void> {
    if (hasRoomFor(0)) return;
    this.log.warn("The title index is paused for lack of memory. Emby's own search finds the titles that it lacks.");
    this.lacksRoom = true;
    while (!hasRoomFor(0)) await sleep(ROOM_RETRY_MS, undefined, { signal: this.stop });
    this.lacksRoom = false;
  }

  private count({ types }: Shelf): Promise<number | undefined> {
    return this.follower.read((emby) => countRows(emby, types));
  }

  /** Takes in the newest of the items saved since the cursor, and says how many there were. */
  private async readNewest(emby: EmbyClient, limit: number): Promise<number> {
    const savedSince = this.view.cursor === undefined ? undefined : new Date(this.view.cursor);
    const { items } = await queryItems(emby, { ...ROWS, savedSince, order: 'added', limit });
    await this.store.put(this.view, items);
    return items.length;
  }

  private findCursor(notBefore: number): Promise<number | undefined> {
    const tailSince = async (time: number): Promise<number> => {
      const query = { ...ROWS, savedSince: new Date(time), limit: SHORT_TAIL + 1 };
      return (await this.follower.attempt((emby) => queryItems(emby, query))).items.length;
    };
    return findCursor(tailSince, notBefore, this.stop);
  }
}

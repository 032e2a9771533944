import { setTimeout as sleep } from 'node:timers/promises';
import type { EmbyClient } from '../../emby/client.ts';
import type { Item } from '../../emby/item.ts';
import { batches, type ItemQuery, queryItems, visibleItems } from '../../emby/item-queries.ts';
import { type ItemType, TITLED_TYPES } from '../../emby/item-types.ts';
import type { Rows } from '../../emby/wire.ts';
import { tolerate } from '../../runtime/failure.ts';
import type { Logger } from '../../runtime/log.ts';
import type { BackgroundReader } from './background-reader.ts';
import { FEW_CHANGES, findCursor, safeCursor } from './cursor.ts';
import { hasRoomFor } from './pacing.ts';
import type { TitleStore } from './title-store.ts';
import { expectedCount, isScanned, type TypePartition, type UserIndex } from './user-index.ts';

/** Small enough for a slow machine to parse a page in one short turn of the event loop. */
export const PAGE_ROWS = 500;
/** Emby orders equal rows anew for each page, which can hide some at a page's edge. So each rescan has other edges. */
const RESCAN_PAGE_ROWS = [457, 419, 383];
/** Deletions move rows forward between two pages. */
const OVERLAP_ROWS = 10;
/** A deleted title only takes room, and goes when a search meets it. This share of them is worth a rescan. */
const MAX_DELETED_SHARE = 0.05;
const ROOM_RETRY_MS = 60_000;

const ROWS = { types: TITLED_TYPES, fields: ['originalTitle'], withoutUserData: true } as const;

/** Undefined when Emby gave rows but no count. */
export async function countRows(emby: EmbyClient, types: readonly ItemType[]): Promise<number | undefined> {
  const { items, total } = await queryItems(emby, { types, limit: 1, counted: true, withoutUserData: true });
  return total < items.length ? undefined : total;
}

/** The ways of bringing one user's index into line with Emby. */
export class IndexUpdater {
  /** The most rows that Emby has announced for a scan. */
  longestScan = 0;
  lacksRoom = false;
  private rescans = 0;

  constructor(
    private readonly index: UserIndex,
    private readonly store: TitleStore,
    private readonly reader: BackgroundReader,
    private readonly log: Logger,
  ) {}

  /** Sets the cursor before a first scan: to the oldest of those whose titles will serve until that scan ends. */
  async startCursor(): Promise<void> {
    const { index } = this;
    if (index.partitions.some(({ resumeAt }) => resumeAt !== 0)) return;
    const others = this.store.widerThan(index.user).flatMap(({ cursor }) => cursor ?? []);
    index.cursor = others.length > 0 ? Math.min(...others) : safeCursor();
    if (others.length === 0)
      index.cursor = await this.findCursor(0).catch((error) => tolerate()(error) ?? index.cursor);
  }

  /** The first scan, or what is left of it. Another user's will do if their limits and Emby's count are the same. */
  async fill(partition: TypePartition): Promise<void> {
    const { index } = this;
    const others = partition.types.includes('Playlist') ? [] : this.store.widerThan(index.user);
    for (const { user, partitions, cursor } of others) {
      const theirs = partitions[index.partitions.indexOf(partition)];
      if (user.limits !== index.user.limits || !theirs || !isScanned(theirs)) continue;
      if ((await this.count(partition.types)) !== expectedCount(theirs)) break;
      const ids = theirs.ids.copy();
      for (const id of partition.ids) ids.add(id);
      Object.assign(partition, theirs, { ids, resumeAt: undefined });
      this.rewindCursor(cursor);
      this.store.emit('change');
      return;
    }
    await this.scan(partition);
  }

  /** Takes in the newest of the items saved since the cursor, and says how many there were. */
  async readNewest(emby: EmbyClient, limit: number): Promise<number> {
    const { cursor } = this.index;
    const changed = cursor === undefined ? { limit: FEW_CHANGES } : { limit, savedSince: new Date(cursor) };
    const { items } = await queryItems(emby, { ...ROWS, ...changed, order: 'added' });
    await this.store.put(this.index, items);
    return items.length;
  }

  /** Reads all that was added or edited, and moves the cursor on once that has become costly. */
  async readChanges(): Promise<void> {
    const since = this.index.cursor;
    const rows = await this.reader.attempt((emby) => this.readNewest(emby, FEW_CHANGES + 1));
    if (since === undefined || rows <= FEW_CHANGES) return;
    const next = await this.findCursor(since);
    if (next !== undefined) await this.readPages({ savedSince: new Date(since) }, 0, PAGE_ROWS);
    this.index.cursor = next;
    this.store.emit('change');
  }

  /** Reads these items again, and removes those that Emby no longer lists. */
  async recheck(ids: readonly string[]): Promise<void> {
    for (const batch of batches(ids)) {
      const items = await this.reader.read((emby) => visibleItems(emby, batch, ROWS));
      const listed = new Set(items.map((item) => item.id));
      await this.store.put(this.index, items);
      await this.store.remove(this.index, batch.filter((id) => !listed.has(id)).map(Number));
    }
  }

  /** Compares Emby's count, which alone shows deletions and missed titles, and rescans if that is worth its cost. */
  async reconcile(partition: TypePartition): Promise<void> {
    const count = await this.count(partition.types);
    if (count === undefined || count === expectedCount(partition)) return;
    await this.readChanges().catch(tolerate());
    // While Emby's own library scan is changing the count, ours would be out of date before it ended.
    if (count === expectedCount(partition) || count !== (await this.count(partition.types))) return;
    const deleted = partition.deleted + expectedCount(partition) - count;
    if (deleted < partition.deleted) {
      // If titles were missed because a clock was set back, the cursor must go back too.
      this.rewindCursor(await this.findCursor(0).catch(tolerate()));
    } else if (deleted <= partition.ids.size * MAX_DELETED_SHARE) {
      partition.deleted = deleted;
      this.store.emit('change');
      return;
    }
    await this.scan(partition);
  }

  private rewindCursor(time: number | undefined): void {
    if (time !== undefined) this.index.cursor = Math.min(this.index.cursor ?? time, time);
  }

  private async scan(partition: TypePartition): Promise<void> {
    const { types } = partition;
    const isFirst = !isScanned(partition);
    const unseen = isFirst ? undefined : partition.ids.copy();
    const sizeBefore = partition.ids.size;
    const pageRows = isFirst ? PAGE_ROWS : (RESCAN_PAGE_ROWS[this.rescans++ % RESCAN_PAGE_ROWS.length] ?? PAGE_ROWS);
    let announced: number | undefined;
    let listed = 0;
    await this.readPages({ types, counted: true }, partition.resumeAt ?? 0, pageRows, (page, start) => {
      announced ??= page.total;
      listed = start + page.items.length;
      this.longestScan = Math.max(this.longestScan, page.total);
      for (const item of page.items) unseen?.delete(Number(item.id));
      if (isFirst) partition.resumeAt = Math.max(start, listed - OVERLAP_ROWS);
    });
    const hasGrown = partition.ids.size > sizeBefore;
    await this.recheck(Array.from(unseen ?? [], String));
    const count = listed < pageRows ? announced : ((await this.count(types)) ?? 0);
    // A list that changed during the scan may have hidden rows, which an offset would excuse for good.
    const offset = count && count === announced ? count - partition.ids.size : 0;
    // A first scan removes nothing, so any titles too many were deleted meanwhile.
    Object.assign(partition, { countOffset: isFirst ? Math.max(0, offset) : offset, deleted: 0, resumeAt: undefined });
    this.store.emit('change');
    const isSteady = count === announced || count === listed;
    const hasMissedRows = isSteady && partition.ids.size < listed && !this.index.hasGaps;
    const mayHaveSkippedRows = count !== undefined && count > 0 && count < (announced ?? 0) - OVERLAP_ROWS;
    if (hasGrown && (hasMissedRows || mayHaveSkippedRows)) await this.scan(partition);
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
      isLast = await this.reader.read(async (emby) => {
        const page = await queryItems(emby, { ...ROWS, ...query, order: 'oldestAdded', start, limit, counted });
        await this.store.put(this.index, page.items);
        onPage?.(page, start);
        return page.items.length < limit;
      });
    }
  }

  private async waitForRoom(): Promise<void> {
    if (hasRoomFor(0)) return;
    this.log.warn("The title index is paused for lack of memory. Emby's own search finds the titles that it lacks.");
    this.lacksRoom = true;
    while (!hasRoomFor(0)) await sleep(ROOM_RETRY_MS, undefined, { signal: this.reader.stop });
    this.lacksRoom = false;
  }

  private count(types: readonly ItemType[]): Promise<number | undefined> {
    return this.reader.read((emby) => countRows(emby, types));
  }

  private findCursor(notBefore: number): Promise<number | undefined> {
    const changesSince = async (time: number): Promise<number> => {
      const query = { ...ROWS, savedSince: new Date(time), limit: FEW_CHANGES + 1 };
      return (await this.reader.attempt((emby) => queryItems(emby, query))).items.length;
    };
    return findCursor(changesSince, notBefore, this.reader.stop);
  }
}

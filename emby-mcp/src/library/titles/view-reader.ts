import { setTimeout as sleep } from 'node:timers/promises';
import type { EmbyClient } from '../../emby/client.ts';
import type { Item } from '../../emby/item.ts';
import { batches, type ItemQuery, queryItems, visibleItems } from '../../emby/items.ts';
import type { Rows } from '../../emby/wire.ts';
import type { Logger } from '../../log.ts';
import { findCursor, SHORT_TAIL } from './cursor.ts';
import type { Followers } from './followers.ts';
import { hasRoomFor } from './pacing.ts';
import type { TitleStore } from './title-store.ts';
import type { Shelf, View } from './view.ts';

/** Small enough for a slow machine to parse a page in one short turn of the event loop. */
const PAGE_ROWS = 500;
/** Deletions move rows forward between two pages. */
const OVERLAP_ROWS = 10;
const ROOM_RETRY_MS = 60_000;

const ROWS = { fields: ['originalTitle'], withoutUserData: true } as const;

/** The ways of bringing one view into line with Emby. */
export class ViewReader {
  /** The most rows that Emby has announced for a walk. */
  longestWalk = 0;
  lacksRoom = false;

  constructor(
    private readonly view: View,
    private readonly store: TitleStore,
    private readonly followers: Followers,
    private readonly stop: AbortSignal,
    private readonly log: Logger,
  ) {}

  /** The first walk, or what is left of it. */
  async fill(): Promise<void> {
    this.view.cursor ??= await this.findCursor(0);
    for (const shelf of this.view.shelves) if (shelf.resumeAt !== undefined) await this.walk(shelf);
  }

  /** Reads what was added or edited, and moves the cursor on once that has become costly. */
  async readChanges(): Promise<void> {
    const since = this.view.cursor ?? 0;
    const tail = await this.followers.readChecked(
      (emby) => this.readTail(emby, since),
      (items) => this.store.put(this.view, items).then(() => items.length),
    );
    if (tail <= SHORT_TAIL) return;
    const next = await this.findCursor(since);
    await this.readPages(this.savedSince(since), 0);
    this.view.cursor = next;
    this.store.emit('change');
  }

  /** One page of changes, for a caller who is waiting. It leaves the cursor alone: the caller's limits may be stale. */
  async readNewest(emby: EmbyClient): Promise<{ rows: number; complete: boolean }> {
    // Sharing a playlist need not count as saving it, so a view of a few rows is read whole.
    const query = this.view.size < SHORT_TAIL ? { types: this.view.types } : this.savedSince(this.view.cursor ?? 0);
    const { items } = await queryItems(emby, { ...query, ...ROWS, order: 'added', limit: PAGE_ROWS });
    await this.store.put(this.view, items);
    return { rows: items.length, complete: items.length < PAGE_ROWS };
  }

  /** Removes those of the ids that Emby no longer lists. */
  async removeIfGone(ids: readonly string[]): Promise<void> {
    for (const batch of batches(ids)) {
      await this.followers.readChecked(
        (emby) => visibleItems(emby, batch, { types: this.view.types }),
        (listed) =>
          this.store.remove(this.view, batch.filter((id) => !listed.some((item) => item.id === id)).map(Number)),
      );
    }
  }

  /** Emby reports no deletions, so a shelf is walked again when its count is off. */
  async sweepIfMiscounted(shelf: Shelf): Promise<void> {
    const agrees = (count: number | undefined): boolean =>
      count === undefined || count === shelf.ids.size + shelf.surplus;
    const count = await this.count(shelf);
    if (agrees(count)) return;
    await this.readChanges();
    // While a scan is still changing the count, a sweep would be out of date before it ended.
    if (agrees(count) || count !== (await this.count(shelf))) return;
    // If titles were missed because a clock was set back, the cursor must go back too.
    this.view.cursor = Math.min(this.view.cursor ?? 0, await this.findCursor(0));
    await this.walk(shelf);
  }

  private async walk(shelf: Shelf): Promise<void> {
    const isFirst = shelf.resumeAt !== undefined;
    const unseen = isFirst ? undefined : shelf.ids.copy();
    let announced: number | undefined;
    let pages = 0;
    await this.readPages({ types: shelf.types, counted: true }, shelf.resumeAt ?? 0, ({ items, total }, start) => {
      pages++;
      announced ??= total;
      this.longestWalk = Math.max(this.longestWalk, total);
      for (const item of items) unseen?.delete(Number(item.id));
      if (isFirst) shelf.resumeAt = start + Math.max(0, items.length - OVERLAP_ROWS);
    });
    await this.store.remove(this.view, unseen ?? []);
    // A list that changed during the walk may have hidden rows, which a surplus would excuse for good.
    const count = pages === 1 ? announced : await this.count(shelf);
    const surplus = count && count === announced ? count - shelf.ids.size : 0;
    // A first walk removes nothing, so having too many titles calls for a sweep.
    shelf.surplus = isFirst ? Math.max(0, surplus) : surplus;
    shelf.resumeAt = undefined;
    this.store.emit('change');
  }

  /** Takes in a whole list. Only its first page is counted. */
  private async readPages(
    query: ItemQuery,
    from: number,
    onPage?: (page: Rows<Item>, start: number) => void,
  ): Promise<void> {
    for (let start = from, isLast = false; !isLast; start += PAGE_ROWS - OVERLAP_ROWS) {
      await this.waitForRoom();
      const counted = query.counted && start === from;
      isLast = await this.followers.readChecked(
        (emby) => queryItems(emby, { ...query, ...ROWS, order: 'oldestAdded', start, limit: PAGE_ROWS, counted }),
        async (page) => {
          await this.store.put(this.view, page.items);
          onPage?.(page, start);
          return page.items.length < PAGE_ROWS;
        },
      );
    }
  }

  private async waitForRoom(): Promise<void> {
    if (hasRoomFor(0)) return;
    this.log.warn("The title index is paused for lack of memory. Emby's own search finds the titles that it lacks.");
    this.lacksRoom = true;
    while (!hasRoomFor(0)) await sleep(ROOM_RETRY_MS, undefined, { signal: this.stop });
    this.lacksRoom = false;
  }

  /** Undefined when Emby gave rows but no count. */
  private async count({ types }: Shelf): Promise<number | undefined> {
    const query = { types, limit: 1, counted: true, withoutUserData: true };
    const { items, total } = await this.followers.read((emby) => queryItems(emby, query));
    return total < items.length ? undefined : total;
  }

  private savedSince(time: number): ItemQuery {
    return { types: this.view.types, savedSince: new Date(time) };
  }

  private async readTail(emby: EmbyClient, since: number): Promise<Item[]> {
    const query = { ...this.savedSince(since), ...ROWS, limit: SHORT_TAIL + 1 };
    return (await queryItems(emby, query)).items;
  }

  private findCursor(notBefore: number): Promise<number> {
    const tailSince = async (time: number): Promise<number> =>
      (await this.followers.read((emby) => this.readTail(emby, time))).length;
    return findCursor(tailSince, notBefore, this.stop);
  }
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { EmbyClient } from '../../emby/client.ts';
import { TITLED_TYPES } from '../../emby/item-types.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { isFailure, tolerate } from '../../runtime/failure.ts';
import type { Logger } from '../../runtime/log.ts';
import { BackgroundReader } from './background-reader.ts';
import { FEW_CHANGES } from './cursor.ts';
import { countRows, IndexUpdater, PAGE_ROWS } from './index-updater.ts';
import type { TitleStore } from './title-store.ts';
import { expectedCount, isScanned, type UserIndex } from './user-index.ts';

const CHECK_TIMEOUT_MS = 10_000;
/** With two, a search seldom waits for another's check to end before its own begins. */
const CONCURRENT_CHECKS = 2;
/** More changed items than this are left to the cursor and the count. */
const MAX_RECHECKS = 1000;
/** Emby's notices can lag half a minute, so changes read longer ago than this are read again even for an exact title. */
const FRESH_MS = 1000;
/** Nobody waits longer than this for a count, and one that took longer is relied on for a multiple of its time. */
const SLOW_COUNT = { ms: 250, factor: 100 };
/** A first scan this young and this short is about to end. */
export const BRIEF_SCAN = { ms: 4000, rows: 10_000 };

/** What the background work of all users shares. */
export interface SyncQueues {
  readonly requests: PQueue;
  /** One for each partition, so that a user can copy what another is scanning, once that is done. */
  readonly scans: readonly PQueue[];
}

/** Fills one user's index and keeps it fresh. It has no timer: all of its work begins with a call by that user. */
export class UserSync {
  /** The background work under way. It never rejects. */
  updating?: Promise<void>;
  /** Emby counts titles that the index lacks, and they are being looked for. */
  lacksTitles = false;
  private readonly reader: BackgroundReader;
  private readonly updater: IndexUpdater;
  private readonly stopping = new AbortController();
  private readonly checks = new PQueue({ concurrency: CONCURRENT_CHECKS });
  private readonly rechecks = new Set<string>();
  private readonly startedAt = performance.now();
  /** A saved index may be days old. */
  private due = { changes: true, counts: false };
  private nextCheck?: Promise<boolean>;
  private counting?: Promise<void>;
  private freshUntil = 0;
  private nextCountAt = 0;
  private lastCounts = '';

  constructor(
    private readonly index: UserIndex,
    private readonly store: TitleStore,
    emby: EmbyClient,
    private readonly queues: SyncQueues,
    private readonly log: Logger,
  ) {
    this.reader = new BackgroundReader(emby, queues.requests, this.stopping.signal);
    this.updater = new IndexUpdater(index, store, this.reader, log);
  }

  get isAboutToBeReady(): boolean {
    if (!this.updating || this.updater.lacksRoom) return false;
    return performance.now() - this.startedAt < BRIEF_SCAN.ms && this.updater.longestScan <= BRIEF_SCAN.rows;
  }

  get isFresh(): boolean {
    return performance.now() < this.freshUntil;
  }

  /** Starts whatever background work is due, on this credential. */
  resume(emby: EmbyClient = this.reader.emby): void {
    this.reader.emby = emby;
    if (this.due.changes || this.due.counts || !this.index.isScanned) this.updating ??= this.update();
  }

  stop(): void {
    this.stopping.abort();
  }

  /** Notes that the libraries may have changed, these items among them, for when the user next calls. */
  hint(itemIds: readonly string[]): void {
    for (const id of itemIds) if (this.rechecks.size < MAX_RECHECKS) this.rechecks.add(id);
    this.due.changes ||= itemIds.length > 0;
    this.freshUntil = 0;
  }

  /**
   * Reads a page of the latest changes for a caller who is waiting, and says whether that was all of them. Callers
   * share a read only until it is sent, since after that it may miss the change that they expect to see.
   */
  checkChanges(): Promise<boolean> {
    const check = async (): Promise<boolean> => {
      await nextTurn();
      this.nextCheck = undefined;
      const began = performance.now();
      const rows = await this.readNow((emby) => this.updater.readNewest(emby, PAGE_ROWS));
      // If Emby cannot say what is new, the index as it stands is still the best answer.
      if (rows === undefined) return true;
      this.freshUntil = began + FRESH_MS;
      if (rows > FEW_CHANGES) this.request('changes');
      return rows < PAGE_ROWS;
    };
    this.nextCheck ??= this.checks.add(check);
    return this.nextCheck;
  }

  /** Sets `lacksTitles` if Emby counts more than the index holds after `changes`, as it does once limits are eased. */
  checkCount(changes: Promise<unknown>): Promise<void> {
    const began = performance.now();
    const compare = async (): Promise<void> => {
      const count = await this.readNow((emby) => countRows(emby, TITLED_TYPES));
      const tookMs = performance.now() - began;
      if (tookMs > SLOW_COUNT.ms) this.nextCountAt = began + tookMs * SLOW_COUNT.factor;
      this.counting = undefined;
      await changes;
      const expected = this.index.partitions.reduce((sum, partition) => sum + expectedCount(partition), 0);
      const difference = (count ?? expected) - expected;
      this.lacksTitles = difference > 0;
      // A count that is always too low would be explained no better a second time.
      if (difference > 0 || (difference < 0 && `${count} ${expected}` !== this.lastCounts)) this.request('counts');
      this.lastCounts = `${count} ${expected}`;
    };
    if (!this.index.isScanned || began < this.nextCountAt) return Promise.resolve();
    this.counting ??= Deadline.run(SLOW_COUNT.ms, (deadline) => deadline.race(compare())).catch(tolerate());
    return this.counting;
  }

  /** Several callers share such a read, so it does not end with the deadline of any one of them. */
  private readNow<T>(read: (emby: EmbyClient) => Promise<T>): Promise<T | undefined> {
    const { emby, stop } = this.reader;
    return Deadline.run(CHECK_TIMEOUT_MS, (deadline) => read(emby.until(deadline)), stop).catch(tolerate());
  }

  private request(work: 'changes' | 'counts'): void {
    this.due[work] = true;
    this.resume();
  }

  /** After a failure it waits for the user's next call, or for the socket to reconnect. */
  private async update(): Promise<void> {
    try {
      if (!this.index.isScanned) await this.fill();
      while (this.due.changes || this.due.counts) await this.catchUp();
    } catch (error) {
      if (this.stopping.signal.aborted) return;
      if (isFailure(error)) this.log.info({ reason: error.message }, 'The title index is waiting for Emby');
      else this.log.error({ err: error }, 'The title index could not be brought up to date');
    } finally {
      this.updating = undefined;
    }
  }

  private async fill(): Promise<void> {
    this.due.changes = false;
    await this.updater.startCursor();
    for (const [place, partition] of this.index.partitions.entries()) {
      if (!isScanned(partition)) await this.queues.scans[place]?.add(() => this.updater.fill(partition));
    }
    this.log.info({ items: this.index.size }, "A user's titles are indexed");
    this.store.emit('scanned');
  }

  private async catchUp(): Promise<void> {
    const { counts } = this.due;
    const rechecks = [...this.rechecks];
    this.due = { changes: false, counts: false };
    this.rechecks.clear();
    await this.updater.readChanges().catch(tolerate());
    await this.updater.recheck(rechecks);
    if (counts) {
      for (const partition of this.index.partitions) await this.updater.reconcile(partition);
      this.lacksTitles = false;
    }
    await this.store.compact();
  }
}

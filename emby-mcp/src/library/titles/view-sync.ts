import { setTimeout as sleep } from 'node:timers/promises';
import type PQueue from 'p-queue';
import { Deadline } from '../../deadline.ts';
import type { EmbyClient } from '../../emby/client.ts';
import type { Logger } from '../../log.ts';
import { SHORT_TAIL } from './cursor.ts';
import { Followers } from './followers.ts';
import { Alarm } from './pacing.ts';
import type { TitleStore } from './title-store.ts';
import type { View } from './view.ts';
import { ViewReader } from './view-reader.ts';

const CHECK_EVERY_MS = 60_000;
/** After a check Emby is left alone for a multiple of the time that it took, however many hints arrive. */
const REST = { factor: 4, minMs: 200, maxMs: 3_600_000 };
const CATCH_UP_TIMEOUT_MS = 10_000;
/** More deletions than this are left to the count. */
const MAX_DOUBTS = 5000;
/** A first walk this young and this short is about to end. */
const BRIEF_WALK = { ms: 4000, rows: 10_000 };

/** Fills one view and keeps it fresh. */
export class ViewSync {
  readonly followers: Followers;
  private readonly reader: ViewReader;
  private readonly stopping = new AbortController();
  private readonly alarm = new Alarm();
  private readonly doubts = new Set<string>();
  private readonly startedAt = performance.now();
  private lastCatchUp: Promise<unknown> = Promise.resolve();
  private nextCatchUp?: Promise<boolean>;

  constructor(
    private readonly view: View,
    private readonly store: TitleStore,
    lane: PQueue,
    private readonly log: Logger,
  ) {
    this.followers = new Followers(lane, this.stopping.signal, log);
    this.reader = new ViewReader(view, store, this.followers, this.stopping.signal, log);
  }

  get isAboutToBeReady(): boolean {
    if (this.view.hasGaps || this.reader.lacksRoom) return false;
    return performance.now() - this.startedAt < BRIEF_WALK.ms && this.reader.longestWalk <= BRIEF_WALK.rows;
  }

  /** Runs until stopped. */
  async run(onFilled: () => void): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      try {
        if (this.view.isWalked) await this.check();
        else await this.reader.fill().then(onFilled);
        await this.alarm.sleep(CHECK_EVERY_MS, signal);
      } catch (error) {
        if (!signal.aborted) this.log.error({ err: error }, 'The title index could not be brought up to date');
        await sleep(CHECK_EVERY_MS, undefined, { signal }).catch(() => undefined);
      }
    }
  }

  stop(): void {
    this.stopping.abort();
  }

  /** Asks for a check soon, which also looks whether the given items still exist. */
  hint(maybeGone: readonly string[] = []): void {
    for (const id of maybeGone) if (this.doubts.size < MAX_DOUBTS && this.view.has(Number(id))) this.doubts.add(id);
    this.alarm.ring();
  }

  /**
   * Reads the latest changes, and says whether that was all of them. One read is in flight at a time. Callers who
   * arrive during it share the next one, since this one may have begun before their title was added.
   */
  catchUp(emby: EmbyClient): Promise<boolean> {
    this.nextCatchUp ??= this.lastCatchUp.then(async () => {
      this.nextCatchUp = undefined;
      const { rows, complete } = await Deadline.run(
        CATCH_UP_TIMEOUT_MS,
        (deadline) => this.reader.readNewest(emby.until(deadline)),
        this.stopping.signal,
      );
      if (rows > SHORT_TAIL) this.hint();
      return complete;
    });
    this.lastCatchUp = this.nextCatchUp.catch(() => undefined);
    return this.nextCatchUp;
  }

  private async check(): Promise<void> {
    const began = performance.now();
    const doubts = [...this.doubts];
    this.doubts.clear();
    await this.reader.readChanges();
    await this.reader.removeIfGone(doubts);
    for (const shelf of this.view.shelves) await this.reader.sweepIfMiscounted(shelf);
    await this.store.compact();
    const restMs = Math.min(Math.max((performance.now() - began) * REST.factor, REST.minMs), REST.maxMs);
    await sleep(restMs, undefined, { signal: this.stopping.signal });
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import type PQueue from 'p-queue';
import type { EmbyClient } from '../../emby/client.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { tolerate } from '../../runtime/failure.ts';
import type { Logger } from '../../runtime/log.ts';
import { BackgroundReader } from './background-reader.ts';
import { SHORT_TAIL } from './cursor.ts';
import { Alarm, inTurns } from './pacing.ts';
import type { TitleStore } from './title-store.ts';
import type { View } from './view.ts';
import { ViewReader } from './view-reader.ts';

const CHECK_EVERY_MS = 60_000;
/** After a check Emby is left alone for a multiple of the time that it took, however many hints arrive. */
const REST = { factor: 4, minMs: 200, maxMs: 3_600_000 };
const CATCH_UP_TIMEOUT_MS = 10_000;
/** More changed items than this are left to the cursor and the count. */
const MAX_DOUBTS = 5000;
/** Emby's notices can lag half a minute, so changes read longer ago than this are read again even for an exact title. */
const FRESH_MS = 1000;
/** A count that took Emby longer than this is relied on for a multiple of that time. */
const SLOW_COUNT = { ms: 100, factor: 10 };
/** A first walk this young and this short is about to end. */
const BRIEF_WALK = { ms: 4000, rows: 10_000 };

/** Fills one view and keeps it fresh. */
export class ViewSync {
  readonly follower: BackgroundReader;
  private readonly reader: ViewReader;
  private readonly stopping = new AbortController();
  private readonly alarm = new Alarm();
  private readonly doubts = new Set<string>();
  private readonly startedAt = performance.now();
  private changesReadAt = performance.now();
  private hintedAt = 0;
  private nextCountAt = 0;

  constructor(
    private readonly view: View,
    private readonly store: TitleStore,
    lane: PQueue,
    private readonly log: Logger,
  ) {
    this.follower = new BackgroundReader(lane, this.stopping.signal, log);
    this.reader = new ViewReader(view, store, this.follower, this.stopping.signal, log);
  }

  get isAboutToBeReady(): boolean {
    if (this.reader.lacksRoom) return false;
    return performance.now() - this.startedAt < BRIEF_WALK.ms && this.reader.longestWalk <= BRIEF_WALK.rows;
  }

  /** Runs until stopped. */
  async run(findTwin: (stop: AbortSignal) => Promise<View | undefined>, onFilled: () => void): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      try {
        if (this.view.isWalked) await this.check();
        else await this.reader.fill(await findTwin(signal)).then(onFilled);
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

  /** Asks for a check soon, which also reads the given items again. */
  hint(itemIds: readonly string[] = []): void {
    for (const id of itemIds) if (this.doubts.size < MAX_DOUBTS) this.doubts.add(id);
    this.hintedAt = performance.now();
    this.alarm.ring();
  }

  /** Whether a title may have come that the view has not heard of. */
  mayBeStale(): boolean {
    return this.hintedAt > this.changesReadAt || performance.now() - this.changesReadAt > FRESH_MS;
  }

  /** Reads the latest changes for a caller who is waiting, and says whether that was all of them. */
  readonly catchUp = inTurns(async (emby: EmbyClient): Promise<boolean> => {
    const began = performance.now();
    const { rows, complete } = await this.forCallers(emby, (client) => this.reader.catchUp(client));
    this.changesReadAt = began;
    if (rows > SHORT_TAIL) this.hint();
    return complete;
  });

  /** Whether Emby shows the user titles that the view lacks. If so, they are looked for. */
  readonly lacksTitles = inTurns(async (emby: EmbyClient): Promise<boolean> => {
    const began = performance.now();
    if (this.view.hasGaps || began < this.nextCountAt) return this.view.hasGaps;
    const isShort = await this.forCallers(emby, (client) => this.reader.isShort(client));
    const tookMs = performance.now() - began;
    if (isShort) this.hint();
    else if (tookMs > SLOW_COUNT.ms) this.nextCountAt = began + tookMs * SLOW_COUNT.factor;
    return isShort;
  });

  /** Several callers share such a read, so it does not end with the deadline of the one whose credential it uses. */
  private forCallers<T>(emby: EmbyClient, read: (emby: EmbyClient) => Promise<T>): Promise<T> {
    return Deadline.run(CATCH_UP_TIMEOUT_MS, (deadline) => read(emby.until(deadline)), this.stopping.signal);
  }

  private async check(): Promise<void> {
    const began = performance.now();
    const doubts = [...this.doubts];
    this.doubts.clear();
    await this.reader.readChanges().catch(tolerate());
    await this.reader.reread(doubts);
    this.changesReadAt = Math.max(this.changesReadAt, began);
    // A notice that came meanwhile may explain a miscount, and the next check will follow it up far more cheaply.
    for (const shelf of this.view.shelves) await this.reader.sweepIfMiscounted(shelf, () => this.doubts.size > 0);
    await this.store.compact();
    const restMs = Math.min(Math.max((performance.now() - began) * REST.factor, REST.minMs), REST.maxMs);
    await sleep(restMs, undefined, { signal: this.stopping.signal });
  }
}

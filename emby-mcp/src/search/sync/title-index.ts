import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Viewer } from '../../access/caller.ts';
import type { EmbyFeed } from '../../emby/feed.ts';
import { type ItemType, rowTypes, TITLED_TYPES } from '../../emby/item-types.ts';
import { readServerInfo } from '../../emby/server-info.ts';
import type { Notice } from '../../emby/socket.ts';
import type { EmbyTransport } from '../../emby/transport.ts';
import type { User } from '../../emby/users.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { tolerate } from '../../runtime/failure.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Spoken } from '../scoring/readings.ts';
import { IndexFile } from './index-file.ts';
import { retryDelay } from './pacing.ts';
import { kindMask, TitleStore, type Wanted } from './title-store.ts';
import type { View } from './view.ts';
import { ViewSync } from './view-sync.ts';

const SERVER_INFO_TIMEOUT_MS = 10_000;
const SAVE_ON_STOP_MS = 3000;
const READY_POLL_MS = 10;
const TWIN_POLL_MS = 100;

interface Parts {
  readonly dataDir: string | undefined;
  readonly transport: EmbyTransport;
  readonly feed: EmbyFeed;
  readonly log: Logger;
}

/** The titles that its users can see, kept fresh in the background. It only proposes ids: Emby says what is visible. */
export class TitleIndex {
  /** Rises with every change, so that a search can tell whether asking again is worthwhile. */
  revision = 0;
  private store = new TitleStore();
  private file?: IndexFile;
  /** Who asked to be followed before the saved file was read; absent from then on. */
  private early?: Map<string, Viewer> = new Map();
  private readonly syncs = new Map<View, ViewSync>();
  private readonly lane = new PQueue({ concurrency: 1 });
  private readonly listeners = new Set<(itemIds: string[]) => void>();
  private readonly stopping = new AbortController();

  constructor(private readonly parts: Parts) {}

  start(): void {
    this.parts.feed.on('notice', this.onNotice).on('open', this.hintAll);
    this.inBackground(this.open());
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    this.parts.feed.off('notice', this.onNotice).off('open', this.hintAll);
    for (const sync of this.syncs.values()) sync.stop();
    const saving = this.file?.flush();
    if (saving) await Deadline.run(SAVE_ON_STOP_MS, (deadline) => deadline.race(saving)).catch(tolerate());
  }

  /** Has this user's view indexed and kept fresh, on the viewer's credentials. Cheap enough for every call. */
  follow(viewer: Viewer): void {
    if (this.stopping.signal.aborted) return;
    if (this.early) this.early.set(viewer.user.id, viewer);
    else this.startedSync(this.store.admit(viewer.user)).follower.use(viewer.emby);
  }

  /** Of the user's own view under their present limits. */
  status(user: User): { ready: boolean; items: number } {
    const view = this.store.viewOf(user);
    return { ready: view?.isWalked ?? false, items: view?.size ?? 0 };
  }

  /**
   * Whether anyone may have a title of exactly this name, without asking Emby. True while one of the types is still
   * being indexed. It knows nothing of who may see the title, or of what was added since the last search.
   */
  hasTitle(name: string, types: readonly ItemType[] = TITLED_TYPES): boolean {
    const wanted = rowTypes(types);
    const parts = [...this.store.views.values()].flatMap(({ shelves }) => shelves);
    const isIndexing = parts.some((part) => part.resumeAt !== undefined && part.types.some((t) => wanted.includes(t)));
    return parts.length === 0 || isIndexing || this.store.table.hasTitle(name, kindMask(wanted));
  }

  /** Hears once of each item that appears after a first walk. The ids are not filtered for any user. */
  onAdded(listener: (itemIds: string[]) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Whether the index covers the user, waiting for that only while it is about to. */
  async covers(user: User, deadline: Deadline): Promise<boolean> {
    while (!this.status(user).ready) {
      const isWorthWaiting = this.early !== undefined || this.syncOf(user)?.isAboutToBeReady;
      if (!isWorthWaiting || !(await deadline.pause(READY_POLL_MS))) return false;
    }
    return true;
  }

  /** The ids in the user's view that the words may mean, best first. */
  propose(user: User, spoken: Spoken, wanted: Wanted): string[] {
    return this.store.propose(user, spoken, wanted);
  }

  /** Whether a title may have come that the user's view has not heard of. */
  mayBeStale(user: User): boolean {
    return this.syncOf(user)?.mayBeStale() ?? false;
  }

  /** Reads what changed a moment ago, and says whether that was everything. */
  async catchUp({ user, emby }: Viewer): Promise<boolean> {
    return (await this.syncOf(user)?.catchUp(emby)) ?? false;
  }

  /** Whether Emby counts more titles for the viewer than their view holds. */
  async lacksTitles({ user, emby }: Viewer): Promise<boolean> {
    return (await this.syncOf(user)?.lacksTitles(emby)) ?? true;
  }

  /** Hears that Emby left proposed items out of an answer, so that they may have been deleted. */
  doubt(user: User, itemIds: readonly string[]): void {
    this.syncOf(user)?.hint(itemIds);
  }

  private async open(): Promise<void> {
    const { dataDir, log } = this.parts;
    const file = dataDir === undefined ? undefined : new IndexFile(dataDir, await this.readServerId(), log);
    const store = (await file?.load()) ?? this.store;
    this.store = store;
    this.file = file;
    store.on('change', () => {
      this.revision++;
      file?.saveLater(store);
    });
    store.on('added', (itemIds) => {
      for (const listener of this.listeners) this.inBackground(Promise.resolve(itemIds).then(listener));
    });
    store.on('dropped', (view) => this.drop(view));
    const early = [...(this.early?.values() ?? [])];
    this.early = undefined;
    for (const viewer of early) this.follow(viewer);
  }

  private async readServerId(): Promise<string> {
    const { signal } = this.stopping;
    const read = async (deadline: Deadline): Promise<string> =>
      (await readServerInfo(this.parts.transport, deadline)).id;
    for (let failures = 0; ; failures++) {
      const id = await Deadline.run(SERVER_INFO_TIMEOUT_MS, read, signal).catch(tolerate());
      if (id !== undefined) return id;
      await sleep(retryDelay(failures), undefined, { signal });
    }
  }

  private startedSync(view: View): ViewSync {
    const known = this.syncs.get(view);
    if (known) return known;
    const sync = new ViewSync(view, this.store, this.lane, this.parts.log);
    this.syncs.set(view, sync);
    this.inBackground(
      sync.run(
        (stop) => this.findTwin(view, stop),
        () => this.onFilled(view),
      ),
    );
    return sync;
  }

  private syncOf(user: User): ViewSync | undefined {
    const view = this.store.viewOf(user);
    return view && this.syncs.get(view);
  }

  /** A walked view that is likely to equal this one, since neither has limits. One that is being walked is awaited. */
  private async findTwin(view: View, stop: AbortSignal): Promise<View | undefined> {
    const isTwin = ({ owner }: View): boolean => owner.limits === '' && view.owner.limits === '';
    for (;;) {
      const walked = [...this.store.views.values()].find((other) => isTwin(other) && other.isWalked);
      const syncs = [...this.syncs];
      // Only an earlier one is awaited, so that no two wait for each other.
      const earlier = syncs.slice(
        0,
        Math.max(
          0,
          syncs.findIndex(([other]) => other === view),
        ),
      );
      if (walked || !earlier.some(([other, sync]) => isTwin(other) && sync.follower.isGettingAnswers)) return walked;
      await sleep(TWIN_POLL_MS, undefined, { signal: stop });
    }
  }

  private onFilled(view: View): void {
    this.parts.log.info({ items: view.size }, 'A view of the libraries is indexed');
    void this.file?.flush();
  }

  private drop(view: View): void {
    this.syncs.get(view)?.stop();
    this.syncs.delete(view);
    this.inBackground(this.store.tidying);
  }

  private readonly onNotice = (notice: Notice): void => {
    if (notice.kind === 'library') this.hintAll([...notice.removed, ...notice.added, ...notice.updated]);
  };

  private readonly hintAll = (itemIds?: readonly string[]): void => {
    for (const sync of this.syncs.values()) sync.hint(itemIds);
  };

  private inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (!this.stopping.signal.aborted) this.parts.log.error({ err: error }, 'The title index failed');
    });
  }
}

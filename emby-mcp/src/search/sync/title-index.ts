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
import { serialQueue } from '../../runtime/mutex.ts';
import { poll, retry } from '../../runtime/polling.ts';
import type { AlikeQuery } from '../index/propose.ts';
import { rankTitles } from '../scoring/rank.ts';
import type { Spoken } from '../scoring/readings.ts';
import { EMBY_RETRY } from './background-reader.ts';
import { IndexFile } from './index-file.ts';
import { asIndexedTitle, type IndexedTitle, type ProposalQuery, TitleStore } from './title-store.ts';
import { isScanned, PARTITION_TYPES, type UserIndex } from './user-index.ts';
import { BRIEF_SCAN, UserSync } from './user-sync.ts';

const SERVER_INFO_TIMEOUT_MS = 10_000;
const SAVE_ON_STOP_MS = 3000;
const READY_POLL_MS = 10;
const MAX_RIVALS = 30;

interface TitleIndexParts {
  readonly dataDir: string | undefined;
  readonly transport: EmbyTransport;
  readonly feed: EmbyFeed;
  readonly log: Logger;
}

type AdditionListener = (userId: string, itemIds: string[]) => void;

/** The server's titles, brought up to date when someone asks. It only proposes ids: Emby says what is visible. */
export class TitleIndex {
  /** Rises with every change, so that a search can tell whether asking again is worthwhile. */
  revision = 0;
  private store = new TitleStore();
  private file?: IndexFile;
  /** Who called before the saved file was read; absent from then on. */
  private early?: Map<string, Viewer> = new Map();
  private readonly syncs = new Map<UserIndex, UserSync>();
  private readonly queues = { requests: serialQueue(), scans: PARTITION_TYPES.map(() => serialQueue()) };
  private readonly listeners = new Set<AdditionListener>();
  private readonly stopping = new AbortController();

  constructor(private readonly parts: TitleIndexParts) {}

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

  /** Starts whatever indexing is due for this user, on the viewer's credentials. Cheap enough for every call. */
  follow(viewer: Viewer): void {
    if (this.stopping.signal.aborted) return;
    if (this.early) return void this.early.set(viewer.user.id, viewer);
    const index = this.store.admit(viewer.user);
    const sync = this.syncs.get(index) ?? new UserSync(index, this.store, viewer.emby, this.queues, this.parts.log);
    this.syncs.set(index, sync);
    sync.resume(viewer.emby);
  }

  /** Brings the user's titles up to date, so that `onAdded` has heard of every addition. */
  async refresh(viewer: Viewer): Promise<void> {
    const { user, emby } = viewer;
    this.follow(viewer);
    await emby.deadline.within(BRIEF_SCAN.ms, (brief) => this.waitUntil(user, brief, () => this.status(user).ready));
    const sync = this.syncOf(user);
    if (!sync || !this.status(user).ready) return;
    const changes = sync.checkChanges();
    await Promise.all([changes, sync.checkCount(changes)]);
    if (sync.updating) await emby.deadline.race(sync.updating);
  }

  /** Of the titles that this user sees under their present limits. */
  status(user: User): { ready: boolean; items: number } {
    const index = this.store.indexOf(user);
    return { ready: index?.isScanned ?? false, items: index?.size ?? 0 };
  }

  /** For each type that is fully indexed for this user, how many of their titles are of that or a like type. */
  sizesFor(user: User): Record<string, number> {
    const scanned = this.store.indexOf(user)?.partitions.filter(isScanned) ?? [];
    return Object.fromEntries(scanned.flatMap(({ types, ids }) => types.map((type) => [type, ids.size])));
  }

  /**
   * Whether anyone may have a title of exactly this name, without asking Emby. True while one of the types is still
   * being indexed. It knows nothing of who may see the title, or of what was added since the last search.
   */
  hasTitle(name: string, types: readonly ItemType[] = TITLED_TYPES): boolean {
    return this.store.hasTitle(name, rowTypes(types));
  }

  /** How many of the indexed songs are an artist's, whoever may see them. */
  countSongsBy(artist: string): number {
    return this.store.countSongsBy(artist);
  }

  /** Hears once of each item that is new to a user. Only a search or `refresh` by that user looks for such items. */
  onAdded(listener: AdditionListener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Whether all that the user sees of these types is indexed. */
  covers(user: User, types: readonly string[]): boolean {
    return this.store.covers(user, types) && this.store.indexOf(user)?.hasGaps === false;
  }

  /** Waits for something that the user's first scan brings about, but only while that scan is about to end. */
  async waitUntil(user: User, deadline: Deadline, isDone: () => boolean): Promise<void> {
    const isWorthWaiting = (): boolean => this.early !== undefined || this.syncOf(user)?.isAboutToBeReady === true;
    await poll(deadline, READY_POLL_MS, () => isDone() || !isWorthWaiting() || undefined);
  }

  /** The ids that the words may mean to this user, best first. */
  propose(user: User, spoken: Spoken, query: ProposalQuery): string[] {
    return this.store.propose(user, spoken, query);
  }

  /** Titles of these types that have much in common with the words. As with proposals, Emby says which may be shown. */
  alike(user: User, query: AlikeQuery, types: readonly ItemType[]): IndexedTitle[] {
    return this.store.alike(user, query, types);
  }

  /** Whether Emby listed the item for this user, under their present limits, when the index last heard of it. */
  hasListed(user: User, itemId: string): boolean {
    return this.store.indexOf(user)?.has(Number(itemId)) ?? false;
  }

  /** The one title listed for this user that the words surely mean, without asking Emby. It is not for showing or playing. */
  sureTitle(user: User, spoken: Spoken, types?: readonly ItemType[]): { id: string; type: string } | undefined {
    const ids = this.propose(user, spoken, { types: rowTypes(types ?? TITLED_TYPES), limit: MAX_RIVALS });
    const titles = ids.flatMap((id) => {
      const entry = this.hasListed(user, id) && this.store.table.get(Number(id));
      return entry ? asIndexedTitle(entry) : [];
    });
    const { confident, equals } = rankTitles(spoken, titles, { isAnyType: !types, sizes: this.sizesFor(user) });
    return confident && equals.length === 1 ? equals[0] : undefined;
  }

  /** Drops items that Emby did not list for the user, when nothing but their ids was asked for. */
  async forget(user: User, itemIds: readonly string[]): Promise<void> {
    const index = this.store.indexOf(user);
    if (index && itemIds.length > 0) await this.store.remove(index, itemIds.map(Number));
  }

  syncOf(user: User): UserSync | undefined {
    const index = this.store.indexOf(user);
    return index && this.syncs.get(index);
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
    store.on('scanned', () => void file?.flush());
    store.on('added', (userId, itemIds) => {
      for (const listener of this.listeners) listener(userId, itemIds);
    });
    store.on('dropped', (index) => {
      this.syncs.get(index)?.stop();
      this.syncs.delete(index);
      this.inBackground(store.tidying);
    });
    const early = [...(this.early?.values() ?? [])];
    this.early = undefined;
    for (const viewer of early) this.follow(viewer);
  }

  private async readServerId(): Promise<string> {
    const { signal } = this.stopping;
    const info = await retry(signal, EMBY_RETRY, () =>
      Deadline.run(SERVER_INFO_TIMEOUT_MS, (deadline) => readServerInfo(this.parts.transport, deadline), signal),
    );
    return info.id;
  }

  private readonly onNotice = (notice: Notice): void => {
    if (notice.kind === 'library') this.hintAll([...notice.removed, ...notice.added, ...notice.updated]);
  };

  private readonly hintAll = (itemIds: readonly string[] = []): void => {
    for (const sync of this.syncs.values()) sync.hint(itemIds);
  };

  private inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (!this.stopping.signal.aborted) this.parts.log.error({ err: error }, 'The title index failed');
    });
  }
}

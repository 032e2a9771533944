import { ItemFinder } from './item-finder.ts';
import { ItemPresenter } from './item-presenter.ts';
import type { Item, LibrarySource } from './library/item.ts';
import { Library } from './library/library.ts';
import { Dvr } from './live-tv/dvr.ts';
import { usualProviders } from './providers.ts';
import { Sessions } from './sessions.ts';
import { Sockets } from './sockets.ts';
import { Task } from './tasks.ts';
import { Timers } from './timers.ts';
import { type Policy, User } from './user.ts';
import { embyDate, guidOf, HttpError, type Json, malformedId } from './wire.ts';

export interface Faults {
  latencyMs: number;
  /** The disks sleep until this time, and every read of the libraries waits for them. */
  disksWakeAt?: number;
  /** What a count adds to an item query. */
  countMs?: number;
  /** `down` resets connections, `stall` never answers, and `truncate` cuts each answer short. */
  mode: 'ok' | 'down' | 'stall' | 'error500' | 'html' | 'loading' | 'truncate';
  /** A `silent` socket stays open, but sends nothing and answers no ping. */
  socket: 'ok' | 'refused' | 'silent';
  /** The next change to a playlist, a collection or watch state is acknowledged and not made. */
  loseNextWrite: boolean;
  /** A change to a playlist's entries during a scan shows, and is undone when the scan ends. */
  scanRevertsPlaylists: boolean;
}

const ACTIVITY_KEPT = 1000;

/** All that the simulated server knows. */
export class World {
  readonly faults: Faults = {
    latencyMs: 0,
    mode: 'ok',
    socket: 'ok',
    loseNextWrite: false,
    scanRevertsPlaylists: false,
  };
  readonly providers = usualProviders();
  readonly timers = new Timers();
  readonly users = new Map<string, User>();
  readonly sessions = new Sessions();
  readonly sockets = new Sockets(this.sessions, this.timers, () => this.faults.socket === 'silent');
  readonly activity: { date: number; entry: Json }[] = [];
  readonly deletedMedia: string[] = [];
  readonly scan = new Task(this.timers, 'Scan media library', 'RefreshLibrary', () => this.#rereadPlaylists());
  readonly tasks = [
    this.scan,
    new Task(this.timers, 'Cache file cleanup', 'DeleteCacheFiles'),
    new Task(this.timers, 'Rotate log file'),
  ];
  readonly library: Library;
  readonly dvr: Dvr;
  readonly presenter: ItemPresenter;
  readonly finder: ItemFinder;
  readonly utcOffsetMs: number;
  isRestarting = false;
  #lastActivityId = 0;
  readonly #entriesBeforeScan = new Map<Item, Item[]>();

  constructor(
    source: LibrarySource,
    utcOffsetHours: number,
    readonly installation = '',
  ) {
    this.utcOffsetMs = utcOffsetHours * 3_600_000;
    this.library = new Library(source, (change, item) => this.sockets.libraryChanged(change, item));
    this.dvr = new Dvr(this.library);
    this.presenter = new ItemPresenter(this.library, this.utcOffsetMs);
    this.finder = new ItemFinder(this.library, (item) => this.presenter.premiereOf(item));
  }

  addUser(name: string, policy: Partial<Policy> = {}): User {
    const user = new User(guidOf(`user ${name}${this.installation}`), name, policy, (watcher, item) =>
      this.sockets.watchStateChanged(watcher, item),
    );
    this.users.set(user.id, user);
    return user;
  }

  setPolicy(user: User, changes: Partial<Policy>): void {
    user.policy = { ...user.policy, ...changes };
    this.finder.forget();
    this.sockets.announce('UserUpdated', user.dto(), (listening) => listening === user);
  }

  user(id: string): User {
    const digits = id.replaceAll('-', '').toLowerCase();
    if (!/^[0-9a-f]{32}$/.test(digits)) throw malformedId();
    const user = this.users.get(digits);
    if (!user) throw new HttpError(404, 'User not found');
    return user;
  }

  item(id: string): Item {
    if (!/^(\d+|[0-9a-f]{32})$/i.test(id)) throw malformedId();
    const item = this.library.get(id);
    if (!item) throw new HttpError(404, 'Item not found');
    return item;
  }

  write(change: () => void): void {
    if (this.faults.loseNextWrite) this.faults.loseNextWrite = false;
    else change();
  }

  setEntries(playlist: Item, items: Item[], entryIds?: string[]): void {
    if (this.faults.scanRevertsPlaylists && this.scan.isRunning && !this.#entriesBeforeScan.has(playlist)) {
      this.#entriesBeforeScan.set(playlist, playlist.members ?? []);
    }
    this.write(() => this.library.setMembers(playlist, items, entryIds));
  }

  /** The log names a user by an internal number that matches no user id. */
  log(Type: string, Name: string, user?: User, item?: Item, date = Date.now()): void {
    const UserId = user && String([...this.users.values()].indexOf(user) + 1);
    const Id = ++this.#lastActivityId;
    const entry = { Id, Name, Type, ItemId: item?.id, Date: embyDate(date), UserId, Severity: 'Info' };
    if (this.activity.unshift({ date, entry }) > ACTIVITY_KEPT) this.activity.pop();
  }

  /** Tokens and playback outlive a restart; connections do not. */
  async restart(downMs: number): Promise<void> {
    this.sockets.announce('ServerRestarting');
    this.isRestarting = true;
    this.sockets.drop();
    await this.timers.sleep(downMs);
    this.isRestarting = false;
  }

  #rereadPlaylists(): void {
    for (const [playlist, items] of this.#entriesBeforeScan) this.library.setMembers(playlist, items);
    this.#entriesBeforeScan.clear();
    for (const playlist of this.library.ofType('Playlist')) {
      playlist.entryIds = playlist.members?.map((_, index) => String(index + 1));
    }
  }
}

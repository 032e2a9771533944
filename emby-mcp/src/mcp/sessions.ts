const MAX_SESSIONS = 1000;
const MAX_SESSIONS_OF_ONE_OWNER = 250;
/** Some clients never echo the id, and leave a session behind at every `initialize`. */
const UNUSED_TTL_MS = 60_000;
/** The longest that a timer can wait. */
const MAX_TTL_MS = 2 ** 31 - 2;

interface Owned {
  readonly owner: string;
  /** A busy session does not expire, though it can be crowded out. */
  readonly isBusy: boolean;
  close(): void;
}

interface Entry<Session> {
  readonly session: Session;
  readonly expiry: NodeJS.Timeout;
}

/** MCP sessions by id. When there are too many, overall or of one owner, the longest idle is closed. */
export class Sessions<Session extends Owned> {
  private readonly idleMs: number;
  /** Longest idle first, as are each owner's. */
  private readonly byId = new Map<string, Entry<Session>>();
  private readonly byOwner = new Map<string, Set<string>>();

  /** An `idleMs` of 0 keeps sessions until they are crowded out. */
  constructor(idleMs: number) {
    this.idleMs = Math.min(idleMs || MAX_TTL_MS, MAX_TTL_MS);
  }

  add(id: string, session: Session): void {
    const owned = this.byOwner.get(session.owner) ?? new Set();
    const crowd = owned.size >= MAX_SESSIONS_OF_ONE_OWNER ? owned : this.byId.size >= MAX_SESSIONS && this.byId;
    if (crowd) this.removeIdlest([...crowd.keys()]);
    this.byId.set(id, { session, expiry: this.expire(id, Math.min(UNUSED_TTL_MS, this.idleMs)) });
    this.byOwner.set(session.owner, owned.add(id));
  }

  /** Starts the session's idle time afresh. Another owner's session is as good as none. */
  use(id: string, owner: string): Session | undefined {
    const entry = this.byId.get(id);
    if (entry?.session.owner !== owner) return undefined;
    clearTimeout(entry.expiry);
    this.byId.delete(id);
    this.byId.set(id, { session: entry.session, expiry: this.expire(id, this.idleMs) });
    const owned = this.byOwner.get(owner);
    if (owned?.delete(id)) owned.add(id);
    return entry.session;
  }

  remove(id: string): void {
    const entry = this.byId.get(id);
    if (!entry) return;
    const { session, expiry } = entry;
    clearTimeout(expiry);
    this.byId.delete(id);
    const owned = this.byOwner.get(session.owner);
    if (owned?.delete(id) && owned.size === 0) this.byOwner.delete(session.owner);
    session.close();
  }

  clear(): void {
    for (const id of this.byId.keys()) this.remove(id);
  }

  private removeIdlest(ids: readonly string[]): void {
    this.remove(ids.find((id) => !this.byId.get(id)?.session.isBusy) ?? ids[0] ?? '');
  }

  private expire(id: string, afterMs: number): NodeJS.Timeout {
    return setTimeout(() => {
      const session = this.byId.get(id)?.session;
      if (session?.isBusy) this.use(id, session.owner);
      else this.remove(id);
    }, afterMs).unref();
  }
}

const MAX_SESSIONS = 1000;
const MAX_SESSIONS_OF_ONE_OWNER = 250;
/** Some clients never echo the id, and leave a session behind at every `initialize`. */
const UNUSED_TTL_MS = 60_000;
/** The longest that a timer can wait. */
const MAX_TTL_MS = 2 ** 31 - 2;

interface OwnedSession {
  readonly owner: string;
  /** A busy session does not expire, though it can be crowded out. */
  readonly isBusy: boolean;
  close(): void;
}

interface SessionEntry {
  readonly id: string;
  readonly session: OwnedSession;
  expiry: NodeJS.Timeout;
  /** Whether its id has ever come back. */
  isUsed: boolean;
  /** The lower, the longer it has been idle. */
  lastUse: number;
}

/** MCP sessions by id. When there are too many, overall or of one owner, the longest idle is closed. */
export class Sessions {
  private readonly idleMs: number;
  private readonly byId = new Map<string, SessionEntry>();
  private useCount = 0;

  /** An `idleMs` of 0 keeps sessions until they are crowded out. */
  constructor(idleMs: number) {
    this.idleMs = Math.min(idleMs || MAX_TTL_MS, MAX_TTL_MS);
  }

  add(id: string, session: OwnedSession): void {
    if (this.byId.size >= MAX_SESSIONS_OF_ONE_OWNER) this.makeRoom(session.owner);
    const expiry = this.expire(id, Math.min(UNUSED_TTL_MS, this.idleMs));
    this.byId.set(id, { id, session, expiry, isUsed: false, lastUse: this.useCount++ });
  }

  /** Starts the session's idle time afresh. Another owner's session is as good as none. */
  use(id: string, owner: string): OwnedSession | undefined {
    const entry = this.byId.get(id);
    if (entry?.session.owner !== owner) return undefined;
    if (entry.isUsed) entry.expiry.refresh();
    else {
      clearTimeout(entry.expiry);
      entry.expiry = this.expire(id, this.idleMs);
      entry.isUsed = true;
    }
    entry.lastUse = this.useCount++;
    return entry.session;
  }

  remove(id: string): void {
    const entry = this.byId.get(id);
    if (!entry) return;
    clearTimeout(entry.expiry);
    this.byId.delete(id);
    entry.session.close();
  }

  clear(): void {
    for (const id of this.byId.keys()) this.remove(id);
  }

  private makeRoom(owner: string): void {
    const all = [...this.byId.values()];
    const owned = all.filter(({ session }) => session.owner === owner);
    const crowd = owned.length >= MAX_SESSIONS_OF_ONE_OWNER ? owned : all.length >= MAX_SESSIONS ? all : [];
    const [idlest] = crowd.sort((a, b) => Number(a.session.isBusy) - Number(b.session.isBusy) || a.lastUse - b.lastUse);
    if (idlest) this.remove(idlest.id);
  }

  private expire(id: string, afterMs: number): NodeJS.Timeout {
    return setTimeout(() => {
      const session = this.byId.get(id)?.session;
      if (session?.isBusy) this.use(id, session.owner);
      else this.remove(id);
    }, afterMs).unref();
  }
}

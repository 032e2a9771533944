import { LRUCache } from 'lru-cache';

const MAX_SESSIONS = 1000;
const MAX_SESSIONS_OF_ONE_OWNER = 250;
/** Some clients never echo the id, and leave a session behind at every `initialize`. */
const UNUSED_TTL_MS = 60_000;
/** The longest that a timer can wait. */
const MAX_TTL_MS = 2 ** 31 - 2;

interface Owned {
  readonly owner: string;
  close(): void;
}

/** MCP sessions by id. When there are too many, overall or of one owner, the longest idle is closed. */
export class Sessions<Session extends Owned> {
  private readonly idleMs: number;
  private readonly byId: LRUCache<string, Session>;
  /** Longest idle first. */
  private readonly byOwner = new Map<string, Set<string>>();

  /** An `idleMs` of 0 keeps sessions until they are crowded out. */
  constructor(idleMs: number) {
    this.idleMs = Math.ceil(Math.min(idleMs || MAX_TTL_MS, MAX_TTL_MS));
    this.byId = new LRUCache({
      max: MAX_SESSIONS,
      ttl: this.idleMs,
      ttlAutopurge: true,
      disposeAfter: (session, id) => {
        const owned = this.byOwner.get(session.owner);
        if (owned?.delete(id) && owned.size === 0) this.byOwner.delete(session.owner);
        session.close();
      },
    });
  }

  add(id: string, session: Session): void {
    const owned = this.byOwner.get(session.owner) ?? new Set();
    const [longestIdle] = owned;
    if (longestIdle !== undefined && owned.size >= MAX_SESSIONS_OF_ONE_OWNER) this.byId.delete(longestIdle);
    this.byId.set(id, session, { ttl: Math.min(UNUSED_TTL_MS, this.idleMs) });
    this.byOwner.set(session.owner, owned.add(id));
  }

  /** Another owner's session is as good as none. */
  use(id: string, owner: string): Session | undefined {
    const session = this.byId.peek(id);
    if (session?.owner !== owner) return undefined;
    this.byId.set(id, session);
    const owned = this.byOwner.get(owner);
    if (owned?.delete(id)) owned.add(id);
    return session;
  }

  remove(id: string): void {
    this.byId.delete(id);
  }

  clear(): void {
    this.byId.clear();
  }
}

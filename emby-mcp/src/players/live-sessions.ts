import { EventEmitter } from 'node:events';
import type { Caller, Principal } from '../access/caller.ts';
import type { EmbyFeed } from '../emby/feed.ts';
import { listSessions, type Session } from '../emby/sessions.ts';
import { Deadline } from '../runtime/deadline.ts';
import { tolerate } from '../runtime/failure.ts';

/** The socket can fall silent or leave sessions out, so its copy is trusted only for so long after an HTTP answer. */
const POLL_INTERVAL_MS = 10_000;

interface Snapshot {
  readonly sessions: readonly Session[];
  readonly takenAt: number;
}

/** What a listener would notice: everything but the clock and the position. */
function outline(sessions: readonly Session[]): string {
  return JSON.stringify(
    sessions
      .filter(({ isControllable, playback }) => isControllable || playback)
      .toSorted((a, b) => a.id.localeCompare(b.id))
      .map(({ lastActiveAt: _, playback, ...session }) => [
        session,
        playback && { ...playback, item: playback.item.id, positionMs: undefined },
      ]),
  );
}

function advanced(session: Session, elapsedMs: number): Session {
  const { playback } = session;
  if (playback?.positionMs === undefined || playback.isPaused) return session;
  const positionMs = Math.min(
    playback.positionMs + Math.round(elapsedMs * session.rate),
    playback.item.runTimeMs ?? Infinity,
  );
  return { ...session, playback: { ...playback, positionMs } };
}

/**
 * Emby's sessions as the stored credentials see them, kept current by the socket. The copy is served only while
 * the socket is known to report every change; otherwise Emby is asked. It polls only while someone listens for
 * changes. Nothing here is filtered by policy.
 */
export class LiveSessions extends EventEmitter<{ change: [] }> {
  private snapshot?: Snapshot;
  private isKeepingUp = false;
  private verifiedAt = 0;
  private owner?: Pick<Caller, 'user' | 'mayActAsOthers'>;
  private poller?: NodeJS.Timeout;
  private isPolling = false;

  constructor(
    private readonly feed: EmbyFeed,
    private readonly stored: Principal,
  ) {
    super();
    this.setMaxListeners(0);
  }

  start(): void {
    this.feed.on('open', () => void this.poll());
    this.feed.on('close', () => {
      this.isKeepingUp = false;
    });
    this.feed.on('notice', (notice) => {
      if (notice.kind === 'sessions') this.hear(notice.sessions);
    });
    this.poller = setInterval(() => this.pollForListeners(), POLL_INTERVAL_MS);
  }

  stop(): void {
    clearInterval(this.poller);
  }

  /** `fresh` always asks Emby, as anything that acts on the answer must. */
  async read(caller: Caller, fresh = false): Promise<readonly Session[]> {
    const isTrusted = this.isKeepingUp && performance.now() - this.verifiedAt < POLL_INTERVAL_MS;
    if (!fresh && isTrusted && this.snapshot && this.covers(caller)) {
      const elapsedMs = performance.now() - this.snapshot.takenAt;
      return this.snapshot.sessions.map((session) => advanced(session, elapsedMs));
    }
    const sessions = await listSessions(caller.emby);
    if (caller.usesStoredCredentials) this.learn(caller, sessions);
    else if (this.covers(caller)) this.compare(sessions);
    return sessions;
  }

  private covers({ user }: Caller): boolean {
    return this.owner !== undefined && (this.owner.mayActAsOthers || this.owner.user.id === user.id);
  }

  private hear(sessions: readonly Session[]): void {
    const ids = new Set(sessions.map(({ id }) => id));
    // A frame can be filtered more narrowly than the same token's HTTP answer. Then it is only a hint.
    const isWhole = this.snapshot?.sessions.every(
      ({ id, userId, isControllable }) => ids.has(id) || !(userId || isControllable),
    );
    if (isWhole) this.keep(sessions);
    else this.pollForListeners();
    this.isKeepingUp = isWhole ?? false;
  }

  /** An HTTP answer that the socket did not foretell means that the socket is behind, until its next frame. */
  private learn(caller: Caller, sessions: readonly Session[]): void {
    this.owner = caller;
    this.verifiedAt = performance.now();
    if (this.keep(sessions)) this.isKeepingUp = false;
  }

  /** The same check for an answer that may hold only some of the sessions. */
  private compare(sessions: readonly Session[]): void {
    const known = this.snapshot?.sessions.filter(({ id }) => sessions.some((session) => session.id === id)) ?? [];
    if (outline(known) !== outline(sessions)) this.isKeepingUp = false;
  }

  private keep(sessions: readonly Session[]): boolean {
    const hasChanged = outline(sessions) !== outline(this.snapshot?.sessions ?? []);
    this.snapshot = { sessions, takenAt: performance.now() };
    if (hasChanged) this.emit('change');
    return hasChanged;
  }

  private pollForListeners(): void {
    if (this.listenerCount('change') > 0) void this.poll();
  }

  private async poll(): Promise<void> {
    if (this.isPolling) return;
    this.isPolling = true;
    const sessions = await Deadline.run(POLL_INTERVAL_MS, async (deadline) =>
      this.read(await this.stored.resolve(deadline), true),
    ).catch(tolerate());
    if (!sessions) this.isKeepingUp = false;
    this.isPolling = false;
  }
}

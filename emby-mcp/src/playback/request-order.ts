import { LRUCache } from 'lru-cache';
import type { Player } from '../players/player.ts';
import type { Deadline } from '../runtime/deadline.ts';
import type { PlayerLink } from '../settings/schema.ts';

/** Longer than any request lives, waking included. */
const KEPT_MS = 5 * 60_000;

interface QueueRequest {
  readonly askedAt: number;
  readonly repeat: () => Promise<void>;
}

interface History {
  /** The newest request that replaced or stopped what was playing. */
  claim?: { readonly askedAt: number; readonly isStop: boolean };
  queued: QueueRequest[];
  /** Never rejects. */
  sending?: Promise<unknown>;
  sentAt: number;
}

/** Keeps a player's requests in the order in which they were made, however long each took to look up. */
export class RequestOrder {
  private readonly histories = new LRUCache<PlayerLink | string, History>({
    max: 1000,
    ttl: KEPT_MS,
    updateAgeOnGet: true,
  });

  /** The later request that has replaced one made at `askedAt`, if there is one. */
  overtaker(player: Player, askedAt: number): History['claim'] {
    const { claim } = this.of(player);
    return claim && claim.askedAt > askedAt ? claim : undefined;
  }

  /** Replaces all earlier requests. False if a later one has already replaced this. */
  claim(player: Player, askedAt: number, isStop = false): boolean {
    if (this.overtaker(player, askedAt)) return false;
    this.of(player).claim = { askedAt, isStop };
    return true;
  }

  noteQueued(player: Player, request: QueueRequest): void {
    const history = this.of(player);
    const others = history.queued.filter(({ askedAt }) => askedAt !== request.askedAt);
    history.queued = [...others.filter(({ askedAt }) => request.askedAt - askedAt < KEPT_MS), request];
  }

  /** What was queued after `askedAt` but got there first, and so must be queued again behind that request. */
  takeQueuedSince(player: Player, askedAt: number): QueueRequest['repeat'][] {
    return this.of(player)
      .queued.splice(0)
      .filter((request) => request.askedAt > askedAt)
      .sort((a, b) => a.askedAt - b.askedAt)
      .map(({ repeat }) => repeat);
  }

  /** Marks the player as busy with a line-up until `work` ends. */
  async sending<T>(player: Player, work: Promise<T>): Promise<T> {
    const history = this.of(player);
    const ended = Promise.allSettled([work]);
    history.sending = ended;
    await ended;
    history.sentAt = performance.now();
    if (history.sending === ended) history.sending = undefined;
    return work;
  }

  /** Whether a line-up has been on its way to the player at any time since `time`. */
  hasSentSince(player: Player, time: number): boolean {
    const { sending, sentAt } = this.of(player);
    return sending !== undefined || sentAt > time;
  }

  async untilSent(player: Player, deadline: Deadline): Promise<void> {
    await deadline.race(this.of(player).sending ?? Promise.resolve());
  }

  private of({ link, device, name }: Player): History {
    const key = link ?? device?.deviceId ?? name;
    const history = this.histories.get(key) ?? { queued: [], sentAt: 0 };
    this.histories.set(key, history);
    return history;
  }
}

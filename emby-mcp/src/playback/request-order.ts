import { LRUCache } from 'lru-cache';
import { type Player, playerKey } from '../players/player.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { poll } from '../runtime/polling.ts';
import type { PlayerLink } from '../settings/schema.ts';

/** Longer than any request lives, waking included. */
const KEPT_MS = 5 * 60_000;
const POLL_MS = 20;
/** How long a Stop waits to learn where an earlier request is going to play. */
const STOP_WAIT_MS = 2000;
/** How long a request that has waited for Emby leaves to later ones, which waited for the same thing. */
const GIVE_WAY_MS = 2000;

interface TrackedRequest {
  /** Unknown until its look-up has ended. */
  player?: Player;
  /** It adds to the queue, and so replaces nothing. */
  isQueueing?: boolean;
  endedAt?: number;
}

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

function mayBeFor({ player, endedAt }: TrackedRequest, candidate: Player): boolean {
  return player ? playerKey(player) === playerKey(candidate) : endedAt === undefined;
}

/** Keeps a player's requests in the order in which they were made, however long each took to look up. */
export class RequestOrder {
  private readonly histories = new LRUCache<PlayerLink | string, History>({
    max: 1000,
    ttl: KEPT_MS,
    updateAgeOnGet: true,
  });

  /** By the time at which each was made. */
  private readonly tracked = new LRUCache<number, TrackedRequest>({ max: 1000, ttl: KEPT_MS });

  /** Wraps the whole of a request to play, so that later ones know of it while its title is being looked up. */
  async track<T>({ startedAt }: Deadline, work: () => Promise<T>): Promise<T> {
    const request: TrackedRequest = {};
    this.tracked.set(startedAt, request);
    try {
      return await work();
    } finally {
      request.endedAt = performance.now();
    }
  }

  notePlayer({ startedAt }: Deadline, player: Player, isQueueing: boolean): void {
    const request = this.tracked.get(startedAt);
    if (request) Object.assign(request, { player, isQueueing });
  }

  playerOf({ startedAt }: Deadline): Player | undefined {
    return this.tracked.get(startedAt)?.player;
  }

  /** Waits until no earlier request can still send something to the player. */
  async waitForEarlier(player: Player, deadline: Deadline): Promise<void> {
    const earlier = this.underWayAt(deadline.startedAt);
    await poll(deadline, POLL_MS, () => earlier.every((each) => each.endedAt || !mayBeFor(each, player)) || undefined);
  }

  /** Waits a moment for any later request that may be about to replace this one, so that only one of them starts. */
  async giveWayToLater(player: Player, deadline: Deadline): Promise<void> {
    const { startedAt } = deadline;
    const later = [...this.tracked].flatMap(([askedAt, each]) => (askedAt > startedAt ? each : []));
    const isRival = (each: TrackedRequest): boolean => !each.endedAt && !each.isQueueing && mayBeFor(each, player);
    const isSettled = (): object | true | undefined =>
      this.replacement(player, startedAt) ?? (!later.some(isRival) || undefined);
    await deadline.within(GIVE_WAY_MS, (own) => poll(own, POLL_MS, isSettled));
  }

  /** Those of `players` that an earlier request was about to play on, or may be if its look-up is slow. */
  async aboutToPlay(players: readonly Player[], deadline: Deadline): Promise<Player[]> {
    const earlier = this.underWayAt(deadline.startedAt);
    const areKnown = (): true | undefined => earlier.every(({ player, endedAt }) => player ?? endedAt) || undefined;
    await deadline.within(STOP_WAIT_MS, (own) => poll(own, POLL_MS, areKnown));
    return players.filter((player) => earlier.some((each) => mayBeFor(each, player)));
  }

  /** The later request that has replaced one made at `askedAt`, if there is one. */
  replacement(player: Player, askedAt: number): History['claim'] {
    const { claim } = this.of(player);
    return claim && claim.askedAt > askedAt ? claim : undefined;
  }

  /** Replaces all earlier requests. False if a later one has already replaced this. */
  claim(player: Player, askedAt: number, isStop = false): boolean {
    if (this.replacement(player, askedAt)) return false;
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

  /** Marks the player as busy with a queue until `work` ends. */
  async sending<T>(player: Player, work: Promise<T>): Promise<T> {
    const history = this.of(player);
    const ended = Promise.allSettled([work]);
    history.sending = ended;
    await ended;
    history.sentAt = performance.now();
    if (history.sending === ended) history.sending = undefined;
    return work;
  }

  /** Whether a queue has been on its way to the player at any time since `time`. */
  hasSentSince(player: Player, time: number): boolean {
    const { sending, sentAt } = this.of(player);
    return sending !== undefined || sentAt > time;
  }

  async untilSent(player: Player, deadline: Deadline): Promise<void> {
    await deadline.race(this.of(player).sending ?? Promise.resolve());
  }

  private underWayAt(time: number): TrackedRequest[] {
    return [...this.tracked].flatMap(([askedAt, each]) =>
      askedAt < time && time < (each.endedAt ?? Infinity) ? each : [],
    );
  }

  private of(player: Player): History {
    const key = playerKey(player);
    const history = this.histories.get(key) ?? { queued: [], sentAt: 0 };
    this.histories.set(key, history);
    return history;
  }
}

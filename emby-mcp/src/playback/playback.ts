import { setMaxListeners } from 'node:events';
import { type Caller, callerNow, callerUntil } from '../access/caller.ts';
import { STOP, sendCommand } from '../emby/commands.ts';
import type { HomeAssistant } from '../home-assistant/client.ts';
import type { PlayerDirectory } from '../players/directory.ts';
import type { Player } from '../players/player.ts';
import { Deadline } from '../runtime/deadline.ts';
import { Failure, tolerate } from '../runtime/failure.ts';
import type { Logger } from '../runtime/log.ts';
import { ChannelWatch } from './channel-watch.ts';
import { buildQueue, type PlayQueue, type PlayRequest, pinned } from './play-queue.ts';
import { RequestOrder } from './request-order.ts';
import { dropBarredEpisodes } from './series-limits.ts';
import { type Started, startQueue } from './starting.ts';
import { notAllowedOn, type PlaybackUsers, playbackUsersAt, playbackUsersNow } from './users.ts';
import { cannotTurnOn } from './wake/power.ts';
import type { WakePlan } from './wake/start-strategy.ts';
import { type WakeJob, WakeJobs } from './wake/wake-jobs.ts';
import { WakePlanner } from './wake/wake-planner.ts';
import { Waker } from './wake/waker.ts';

/** How long a session gets to follow while its TV shows another app, before the TV is asked to open Emby. */
const OTHER_APP_WAIT_MS = 4000;
const FOLLOW_UP_LIMIT_MS = 15_000;
/** Disks take ten seconds to spin up, a slow Emby some more to answer, and a player six to follow. */
const REQUEST_LIMIT_MS = 40_000;
/** After a look-up this long, the policies and the player are read again before anything is done. */
const SLOW_LOOK_UP_MS = 4000;

const NOT_QUEUED = 'What was to follow could not be queued.';

export type Played =
  | (Omit<Started, 'status'> & { readonly status: Started['status'] | 'waking' | 'cancelled' })
  | { readonly status: 'not_found' };

/** A request, and when it was made. */
type TimedRequest = PlayRequest & { readonly askedAt: number };
type FollowUp = () => Promise<void>;

/** Starts playback on a player, waking it first where that is needed. */
export class Playback {
  readonly jobs: WakeJobs;
  readonly requests = new RequestOrder();
  readonly channels: ChannelWatch;
  readonly wakes: WakePlanner;
  private readonly stopping = new AbortController();

  constructor(
    private readonly directory: PlayerDirectory,
    private readonly home: HomeAssistant | undefined,
    dataDir: string,
    log: Logger,
  ) {
    setMaxListeners(0, this.stopping.signal);
    this.jobs = new WakeJobs(home, log, this.stopping.signal);
    this.channels = new ChannelWatch(directory, home, dataDir, log, this.stopping.signal);
    this.wakes = new WakePlanner(this.jobs, home, home && new Waker(directory, home, this.stopping.signal));
  }

  stop(): void {
    this.stopping.abort();
  }

  /** Whether it is playing or being woken to play. */
  readonly isBusy = (player: Player): boolean =>
    player.session?.playback !== undefined || this.jobs.of(player)?.status === 'waking';

  /** Replaces the player's earlier requests and ends its waking. False if a later request has replaced this one. */
  claim(player: Player, askedAt: number, isStop = false): boolean {
    if (!this.requests.claim(player, askedAt, isStop)) return false;
    this.jobs.cancel(player);
    return true;
  }

  /** Runs a whole request to play, look-up included, however soon its call must be answered. */
  carryOut<T>(deadline: Deadline, cancel: AbortController, work: (deadline: Deadline) => Promise<T>): Promise<T> {
    const { signal } = this.stopping;
    const stop = (): void => cancel.abort();
    signal.addEventListener('abort', stop);
    return this.requests
      .track(deadline, () => deadline.extendedTo(REQUEST_LIMIT_MS, work, cancel.signal))
      .finally(() => signal.removeEventListener('abort', stop));
  }

  /** Turns a TV on for a request that is still waiting for Emby. */
  wakeEarly(caller: Caller, player: Player): Promise<void> {
    const { startedAt } = caller.emby.deadline;
    return this.wakes.turnOnEarly(
      caller,
      player,
      () => !this.isBusy(player) && !this.requests.replacement(player, startedAt),
    );
  }

  async play(users: PlaybackUsers, player: Player, request: PlayRequest): Promise<Played> {
    const { deadline } = users.caller.emby;
    this.requests.notePlayer(deadline, player, request.when !== 'now');
    if (request.when !== 'now') await this.requests.waitForEarlier(player, deadline);
    return this.attempt(users, player, { ...request, askedAt: deadline.startedAt }, deadline.startedAt);
  }

  /** `player` is as it was at `seenAt` or later. */
  private async attempt(users: PlaybackUsers, player: Player, request: TimedRequest, seenAt: number): Promise<Played> {
    const { caller } = users;
    const job = this.jobs.of(player);
    if (job?.status === 'waking' && request.when !== 'now') return this.queueBehind(job, users, player, request);

    const { strategy, tvStatus } = await this.wakes.howToStart(caller, player);
    const entityId = this.home && player.link?.ha_entity;
    const isOutdated = (): boolean => seenAt === request.askedAt && performance.now() - seenAt > SLOW_LOOK_UP_MS;
    if (strategy.kind === 'wake')
      return isOutdated()
        ? this.wakeAndPlay(
            await playbackUsersNow(caller, player),
            player,
            { ...request, isCarriedOver: true },
            strategy,
          )
        : this.wakeAndPlay(users, player, request, strategy);

    const { session, orWake } = strategy;
    const queue = await buildQueue(users, player, request);
    if (!queue) return { status: 'not_found' };
    if (request.when !== 'now' && this.requests.hasSentSince(player, seenAt)) {
      // What is there to queue behind has changed since the player was looked at.
      await this.requests.untilSent(player, caller.emby.deadline);
      return this.attemptAfresh(caller, player, pinnedTo(request, queue));
    }
    if (isOutdated()) {
      await this.requests.giveWayToLater(player, caller.emby.deadline);
      return this.attemptAfresh(caller, player, pinnedTo(request, queue));
    }
    const followUps = this.admit(users, player, request, queue);
    if (!followUps) return { status: 'cancelled', queue };
    const how = { when: request.when, withinMs: orWake ? OTHER_APP_WAIT_MS : undefined };
    const started = await this.requests.sending(
      player,
      startQueue(this.directory.sessions, caller, session, queue, how),
    );
    this.channels.follow(caller, player, queue.first);
    const replacement = this.requests.replacement(player, request.askedAt);
    // An app that is still loading has nothing to stop, so the Stop may have been lost.
    if (replacement?.isStop && started.status === 'playing') await sendCommand(caller.emby, session, STOP);
    if (replacement) return { status: 'cancelled', queue };
    await dropBarredEpisodes(this.directory, users, player, started);
    for (const step of started.status === 'playing' ? followUps : []) {
      const isQueued = await step().then(() => true, tolerate());
      if (!isQueued) return { ...started, message: NOT_QUEUED, caveat: { reason: 'follow_up_not_queued' } };
    }
    if (started.status !== 'unconfirmed') return started;
    if (orWake)
      return this.wakeAndPlay(users, player, pinnedTo(request, queue), { opensApp: true, staleSession: session });
    if (!entityId || tvStatus.device !== 'out_of_reach') return started;
    const { message } = cannotTurnOn({ entityId, name: player.name });
    return { ...started, message, caveat: { reason: 'cannot_turn_on', player: player.name } };
  }

  /** On the player as it is by now, under the present policies of whoever is concerned by now. */
  private async attemptAfresh(asker: Caller, before: Player, request: TimedRequest): Promise<Played> {
    const seenAt = performance.now();
    const [caller, player] = await Promise.all([callerNow(asker), this.directory.refresh(asker, before)]);
    if ((player.device ?? player.link) && !this.directory.mayReach(caller, player)) throw notAllowedOn(player);
    return this.attempt(await playbackUsersAt(caller, player), player, request, seenAt);
  }

  /**
   * Gives a request its place, just before it acts. The answer is what must be queued again behind it, or `undefined`
   * if a later request has replaced it.
   */
  private admit(users: PlaybackUsers, player: Player, request: TimedRequest, queue: PlayQueue): FollowUp[] | undefined {
    const { askedAt } = request;
    if (request.when === 'now')
      return this.claim(player, askedAt) ? this.requests.takeQueuedSince(player, askedAt) : undefined;
    if (this.requests.replacement(player, askedAt)) return undefined;
    this.requests.noteQueued(player, { askedAt, repeat: this.queueing(users, player, pinnedTo(request, queue)) });
    return [];
  }

  private async wakeAndPlay(
    users: PlaybackUsers,
    player: Player,
    request: TimedRequest,
    plan: WakePlan,
  ): Promise<Played> {
    const { caller } = users;
    const { name } = player;
    const { waker, link } = this.wakes.requireWakeable(caller, player);
    // Someone other than the last user may sign in, so that user's limits are final only once the app is up.
    const forLastUser = await buildQueue(users, player, request).catch(tolerate('forbidden'));
    const queue = forLastUser ?? (await buildQueue(await playbackUsersAt(caller, { name, link }), player, request));
    if (!queue) return { status: 'not_found' };
    const rival = this.jobs.of(player);
    if (rival?.status === 'waking' && request.when !== 'now') return this.queueBehind(rival, users, player, request);
    const followUps = this.admit(users, player, request, queue);
    if (!followUps) return { status: 'cancelled', queue };

    const linked = { ...player, link };
    const job = this.jobs.begin(linked, queue, waker.work(caller, linked, pinned(request, queue), plan));
    void job.ended.then(() => this.channels.follow(caller, player, job.queue.first));
    for (const step of followUps) this.jobs.follow(player, job, step);
    await this.jobs.waitBriefly(job, caller.emby.deadline);
    if (job.status === 'failed') throw job.failure;
    const { status, caveat } = job;
    if (forLastUser || status !== 'waking' || caveat) return { status, queue: job.queue, message: job.message, caveat };
    const message = `Turning on ${name}, but that will play only if someone other than its last user signs in.`;
    return { status, queue: job.queue, message, caveat: { reason: 'needs_other_user', player: name } };
  }

  /** "And then the sequel", said while the TV is still starting, must not replace the first title. */
  private async queueBehind(
    job: WakeJob,
    users: PlaybackUsers,
    player: Player,
    request: TimedRequest,
  ): Promise<Played> {
    const queue = await buildQueue(users, player, request);
    if (!queue) return { status: 'not_found' };
    if (!this.admit(users, player, request, queue)) return { status: 'cancelled', queue };
    this.jobs.follow(player, job, this.queueing(users, player, pinnedTo(request, queue)));
    return {
      status: 'waking',
      queue,
      message: `I will queue that once ${player.name} has started.`,
      caveat: { reason: 'will_queue_once_started', player: player.name },
    };
  }

  /** Queues a request later, on the player as it is by then. */
  private queueing(users: PlaybackUsers, player: Player, request: TimedRequest): FollowUp {
    const enqueue = async (deadline: Deadline): Promise<void> => {
      const { status } = await this.attemptAfresh(callerUntil(users.caller, deadline), player, request);
      if (status === 'not_found' || status === 'unconfirmed') throw new Failure('unavailable', NOT_QUEUED);
    };
    return () => Deadline.run(FOLLOW_UP_LIMIT_MS, enqueue, this.stopping.signal);
  }
}

function pinnedTo(request: TimedRequest, queue: PlayQueue): TimedRequest {
  return { ...pinned(request, queue), askedAt: request.askedAt };
}

import { callerUntil } from '../access/caller.ts';
import { sendCommand } from '../emby/commands.ts';
import type { Session } from '../emby/sessions.ts';
import type { HomeAssistant } from '../home-assistant/client.ts';
import type { PlayerDirectory } from '../players/directory.ts';
import { mayWake, type Player } from '../players/player.ts';
import { Deadline } from '../runtime/deadline.ts';
import { Failure, tolerate, unavailable } from '../runtime/failure.ts';
import type { Logger } from '../runtime/log.ts';
import { buildQueue, type PlayQueue, type PlayRequest, pinned } from './play-queue.ts';
import { RequestOrder } from './request-order.ts';
import { dropBarredEpisodes } from './series-limits.ts';
import { type Started, startQueue } from './starting.ts';
import { type PlaybackUsers, playbackUsersAt } from './users.ts';
import { AppStartWaiter } from './wake/app-start-waiter.ts';
import { chooseStartStrategy } from './wake/start-strategy.ts';
import { cannotTurnOn, TvControl, type TvStatus } from './wake/tv-control.ts';
import { type WakeJob, WakeJobs } from './wake/wake-jobs.ts';

/** Counted from the request. A person is waiting, so a TV that is not up by then finishes in the background. */
const FOREGROUND_MS = 2200;
/** Even after a slow look-up, a wake that cannot work gets this long to say so. */
const SHORTEST_FOREGROUND_MS = 300;
const FOREGROUND_RESERVE_MS = 800;
/** How long a session is believed against a TV that shows something else. */
const BENEFIT_OF_DOUBT_MS = 4000;
const FOLLOW_UP_LIMIT_MS = 15_000;

const NOT_QUEUED = 'What was to follow could not be queued.';

export type Played =
  | (Omit<Started, 'status'> & { readonly status: Started['status'] | 'waking' | 'cancelled' })
  | { readonly status: 'not_found' };

/** A request, and when it was made. */
type Asked = PlayRequest & { readonly askedAt: number };
type Step = () => Promise<void>;

/** Starts playback on a player, waking it first where that is needed. */
export class Playback {
  readonly jobs: WakeJobs;
  readonly order = new RequestOrder();
  private readonly tvs?: TvControl;
  private readonly stopping = new AbortController();

  constructor(
    private readonly directory: PlayerDirectory,
    home: HomeAssistant | undefined,
    log: Logger,
  ) {
    this.jobs = new WakeJobs(home, log, this.stopping.signal);
    this.tvs = home && new TvControl(home, this.stopping.signal);
    directory.checkPowerWith(async (link, deadline) => (await this.tvs?.isSwitchedOff(link, deadline)) ?? false);
  }

  stop(): void {
    this.stopping.abort();
  }

  /** Whether the app is down or, whatever Emby says, Home Assistant shows its TV to be off. */
  async isAsleep(player: Player, deadline: Deadline): Promise<boolean> {
    return !player.session?.isControllable || (await this.tvStatus(player, deadline)).box === 'off';
  }

  /** Replaces the player's earlier requests and ends its waking. False if a later request has replaced this one. */
  claim(player: Player, askedAt: number, isStop = false): boolean {
    if (!this.order.claim(player, askedAt, isStop)) return false;
    this.jobs.cancel(player);
    return true;
  }

  play(users: PlaybackUsers, player: Player, request: PlayRequest): Promise<Played> {
    const askedAt = users.caller.emby.deadline.startedAt;
    return this.attempt(users, player, { ...request, askedAt }, askedAt);
  }

  /** `player` is as it was at `seenAt` or later. */
  private async attempt(users: PlaybackUsers, player: Player, request: Asked, seenAt: number): Promise<Played> {
    const { caller } = users;
    const job = this.jobs.of(player);
    const isBeingWoken = job?.status === 'waking';
    if (isBeingWoken && request.when !== 'now') return this.queueBehind(job, users, player, request);

    const tvStatus = await this.tvStatus(player, caller.emby.deadline);
    const entityId = this.tvs && player.link?.ha_entity;
    const strategy = chooseStartStrategy({
      ...tvStatus,
      session: player.staleSession ?? player.session,
      isWakeable: entityId !== undefined,
      mayWake: mayWake(caller, player),
      isBeingWoken,
    });
    if (strategy.kind === 'impossible') throw cannotWake(player, this.tvs !== undefined);
    if (strategy.kind === 'wake') return this.wakeAndPlay(users, player, request, strategy);

    const { session, orWake } = strategy;
    const queue = await buildQueue(users, player, request);
    if (!queue) return { status: 'not_found' };
    if (request.when !== 'now' && this.order.hasSentSince(player, seenAt)) {
      // What is there to queue behind has changed since the player was looked at.
      await this.order.untilSent(player, caller.emby.deadline);
      const now = performance.now();
      return this.attempt(users, await this.directory.refresh(caller, player), keptTo(request, queue), now);
    }
    const followers = this.admit(users, player, request, queue);
    if (!followers) return { status: 'cancelled', queue };
    const how = { when: request.when, withinMs: orWake ? BENEFIT_OF_DOUBT_MS : undefined };
    const started = await this.order.sending(player, startQueue(this.directory.sessions, caller, session, queue, how));
    const overtaker = this.order.overtaker(player, request.askedAt);
    // An app that is still loading has nothing to stop, so the Stop may have been lost.
    if (overtaker?.isStop && started.status === 'playing')
      await sendCommand(caller.emby, session.id, { kind: 'transport', name: 'Stop' });
    if (overtaker) return { status: 'cancelled', queue };
    await dropBarredEpisodes(this.directory, users, player, started);
    for (const step of started.status === 'playing' ? followers : []) {
      const isQueued = await step().then(() => true, tolerate());
      if (!isQueued) return { ...started, message: NOT_QUEUED, caveat: { reason: 'follow_up_not_queued' } };
    }
    if (started.status !== 'unconfirmed') return started;
    if (orWake)
      return this.wakeAndPlay(users, player, keptTo(request, queue), { opensApp: true, staleSession: session });
    if (!entityId || tvStatus.box !== 'out_of_reach') return started;
    const { message } = cannotTurnOn({ entityId, name: player.name });
    return { ...started, message, caveat: { reason: 'cannot_turn_on', player: player.name } };
  }

  /**
   * Gives a request its place, just before it acts. The answer is what must be queued again behind it, or `undefined`
   * if a later request has replaced it.
   */
  private admit(users: PlaybackUsers, player: Player, request: Asked, queue: PlayQueue): Step[] | undefined {
    const { askedAt } = request;
    if (request.when === 'now')
      return this.claim(player, askedAt) ? this.order.takeQueuedSince(player, askedAt) : undefined;
    if (this.order.overtaker(player, askedAt)) return undefined;
    this.order.noteQueued(player, { askedAt, repeat: this.queueing(users, player, keptTo(request, queue)) });
    return [];
  }

  private async tvStatus({ link }: Player, deadline: Deadline): Promise<TvStatus> {
    return (link && (await this.tvs?.tvStatus(link, deadline))) ?? { box: 'ready', needsDisplay: false };
  }

  private async wakeAndPlay(
    users: PlaybackUsers,
    player: Player,
    request: Asked,
    { opensApp, staleSession }: { opensApp: boolean; staleSession?: Session },
  ): Promise<Played> {
    const { tvs, directory } = this;
    const { caller } = users;
    const { deadline } = caller.emby;
    const { link, name } = player;
    if (!link || !tvs) throw cannotWake(player, false);
    if (!mayWake(caller, player))
      throw new Failure('forbidden', `Only its last user may wake ${name}.`, {
        spoken: { reason: 'not_allowed', player: name },
      });
    // Someone other than the last user may sign in, so that user's limits are final only once the app is up.
    const forLastUser = await buildQueue(users, player, request).catch(tolerate('forbidden'));
    const queue = forLastUser ?? (await buildQueue(await playbackUsersAt(caller, { name, link }), player, request));
    if (!queue) return { status: 'not_found' };
    const rival = this.jobs.of(player);
    if (rival?.status === 'waking' && request.when !== 'now') return this.queueBehind(rival, users, player, request);
    const followers = this.admit(users, player, request, queue);
    if (!followers) return { status: 'cancelled', queue };

    const job = this.jobs.begin({ ...player, link }, queue, async (own, jobDeadline) => {
      await tvs.wake(link, opensApp, jobDeadline, (doubt) => {
        if (own.status === 'waking') Object.assign(own, { message: undefined, caveat: undefined }, doubt);
      });
      Object.assign(own, { message: undefined, caveat: undefined });
      const late = callerUntil(caller, jobDeadline);
      const waiter = new AppStartWaiter(directory, late, player, own, staleSession);
      const started = await waiter.play(pinned(request, queue), () => tvs.reopen(link, jobDeadline));
      if (started) await dropBarredEpisodes(directory, await playbackUsersAt(late, { name, link }), player, started);
      return started;
    });
    for (const step of followers) this.jobs.follow(player, job, step);
    const leftMs = Math.max(SHORTEST_FOREGROUND_MS, deadline.startedAt + FOREGROUND_MS - performance.now());
    const patienceMs = Math.min(leftMs, deadline.remainingMs - FOREGROUND_RESERVE_MS);
    await deadline.within(patienceMs, (own) => own.race(job.ended)).catch(tolerate());
    job.isInBackground = true;
    if (job.status === 'failed') throw job.failure;
    const { status, caveat } = job;
    if (forLastUser || status !== 'waking' || caveat) return { status, queue: job.queue, message: job.message, caveat };
    const message = `Turning on ${name}, but that will play only if someone other than its last user signs in.`;
    return { status, queue: job.queue, message, caveat: { reason: 'needs_other_user', player: name } };
  }

  /** "And then the sequel", said while the TV is still starting, must not replace the first title. */
  private async queueBehind(job: WakeJob, users: PlaybackUsers, player: Player, request: Asked): Promise<Played> {
    const queue = await buildQueue(users, player, request);
    if (!queue) return { status: 'not_found' };
    if (!this.admit(users, player, request, queue)) return { status: 'cancelled', queue };
    this.jobs.follow(player, job, this.queueing(users, player, keptTo(request, queue)));
    return {
      status: 'waking',
      queue,
      message: `I will queue that once ${player.name} has started.`,
      caveat: { reason: 'will_queue_once_started', player: player.name },
    };
  }

  /** Queues a request later, on the player as it is by then. */
  private queueing(users: PlaybackUsers, player: Player, request: Asked): Step {
    const enqueue = async (deadline: Deadline): Promise<void> => {
      const caller = callerUntil(users.caller, deadline);
      const awake = await this.directory.refresh(caller, player);
      const played =
        this.directory.mayReach(caller, awake) &&
        (await this.attempt(await playbackUsersAt(caller, awake), awake, request, deadline.startedAt));
      if (!played || played.status === 'not_found' || played.status === 'unconfirmed')
        throw new Failure('unavailable', NOT_QUEUED);
    };
    return () => Deadline.run(FOLLOW_UP_LIMIT_MS, enqueue, this.stopping.signal);
  }
}

function keptTo(request: Asked, queue: PlayQueue): Asked {
  return { ...pinned(request, queue), askedAt: request.askedAt };
}

function cannotWake({ name, link, session }: Player, hasHomeAssistant: boolean): Failure {
  if (session?.playback)
    return unavailable(`${name} is playing, but its Emby app takes no remote commands.`, {
      reason: 'not_supported',
      player: name,
    });
  const remedy =
    link?.ha_entity && !hasHomeAssistant
      ? 'set HA_URL and HA_TOKEN so that it can be woken'
      : 'give it an ha_entity in player_links so that it can be woken';
  return unavailable(`Emby is not running on ${name}. Open the app there, or ${remedy}.`, {
    reason: 'app_not_running',
    player: name,
  });
}

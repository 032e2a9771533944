import { callerUntil } from '../access/caller.ts';
import { Deadline } from '../deadline.ts';
import { sendCommand } from '../emby/commands.ts';
import type { Session } from '../emby/sessions.ts';
import { Failure, tolerate } from '../failure.ts';
import type { HomeAssistant } from '../home-assistant/client.ts';
import type { Logger } from '../log.ts';
import type { PlayerDirectory } from '../players/directory.ts';
import { mayWake, type Player } from '../players/player.ts';
import { chooseApproach } from './approach.ts';
import { Arrival } from './arrival.ts';
import { type Audience, audienceAt } from './audience.ts';
import { type LineUp, lineUp, type PlayRequest, pinned } from './line-up.ts';
import { RequestOrder } from './request-order.ts';
import { dropBarredEpisodes } from './series-limits.ts';
import { type Started, startLineUp } from './starting.ts';
import { cannotTurnOn, type Glance, Television } from './television.ts';
import { type WakeJob, WakeJobs } from './wake-jobs.ts';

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
  private readonly television?: Television;
  private readonly stopping = new AbortController();

  constructor(
    private readonly directory: PlayerDirectory,
    home: HomeAssistant | undefined,
    log: Logger,
  ) {
    this.jobs = new WakeJobs(home, log, this.stopping.signal);
    this.television = home && new Television(home, this.stopping.signal);
    directory.checkPowerWith(async (link, deadline) => (await this.television?.isSwitchedOff(link, deadline)) ?? false);
  }

  stop(): void {
    this.stopping.abort();
  }

  /** Whether the app is down or, whatever Emby says, Home Assistant shows its TV to be off. */
  async isAsleep(player: Player, deadline: Deadline): Promise<boolean> {
    return !player.session?.isControllable || (await this.glance(player, deadline)).box === 'off';
  }

  /** Replaces the player's earlier requests and ends its waking. False if a later request has replaced this one. */
  claim(player: Player, askedAt: number, isStop = false): boolean {
    if (!this.order.claim(player, askedAt, isStop)) return false;
    this.jobs.cancel(player);
    return true;
  }

  play(audience: Audience, player: Player, request: PlayRequest): Promise<Played> {
    const askedAt = audience.caller.emby.deadline.startedAt;
    return this.attempt(audience, player, { ...request, askedAt }, askedAt);
  }

  /** `player` is as it was at `seenAt` or later. */
  private async attempt(audience: Audience, player: Player, request: Asked, seenAt: number): Promise<Played> {
    const { caller } = audience;
    const job = this.jobs.of(player);
    const isBeingWoken = job?.status === 'waking';
    if (isBeingWoken && request.when !== 'now') return this.queueBehind(job, audience, player, request);

    const glance = await this.glance(player, caller.emby.deadline);
    const entityId = this.television && player.link?.ha_entity;
    const approach = chooseApproach({
      ...glance,
      session: player.leftover ?? player.session,
      isWakeable: entityId !== undefined,
      mayWake: mayWake(caller, player),
      isBeingWoken,
    });
    if (approach.kind === 'impossible') throw cannotWake(player, this.television !== undefined);
    if (approach.kind === 'wake') return this.wakeAndPlay(audience, player, request, approach);

    const { session, orWake } = approach;
    const line = await lineUp(audience, player, request);
    if (!line) return { status: 'not_found' };
    if (request.when !== 'now' && this.order.hasSentSince(player, seenAt)) {
      // What is there to queue behind has changed since the player was looked at.
      await this.order.untilSent(player, caller.emby.deadline);
      const now = performance.now();
      return this.attempt(audience, await this.directory.refresh(caller, player), keptTo(request, line), now);
    }
    const followers = this.admit(audience, player, request, line);
    if (!followers) return { status: 'cancelled', line };
    const how = { when: request.when, withinMs: orWake ? BENEFIT_OF_DOUBT_MS : undefined };
    const started = await this.order.sending(player, startLineUp(this.directory.sessions, caller, session, line, how));
    const overtaker = this.order.overtaker(player, request.askedAt);
    // An app that is still loading has nothing to stop, so the Stop may have been lost.
    if (overtaker?.isStop && started.status === 'playing')
      await sendCommand(caller.emby, session.id, { kind: 'transport', name: 'Stop' });
    if (overtaker) return { status: 'cancelled', line };
    await dropBarredEpisodes(this.directory, audience, player, started);
    for (const step of started.status === 'playing' ? followers : []) {
      const isQueued = await step().then(() => true, tolerate());
      if (!isQueued) return { ...started, message: NOT_QUEUED };
    }
    if (started.status !== 'unconfirmed') return started;
    if (orWake) return this.wakeAndPlay(audience, player, keptTo(request, line), { opensApp: true, leftover: session });
    return entityId && glance.box === 'out_of_reach' ? { ...started, message: cannotTurnOn({ entityId }) } : started;
  }

  /**
   * Gives a request its place, just before it acts. The answer is what must be queued again behind it, or `undefined`
   * if a later request has replaced it.
   */
  private admit(audience: Audience, player: Player, request: Asked, line: LineUp): Step[] | undefined {
    const { askedAt } = request;
    if (request.when === 'now')
      return this.claim(player, askedAt) ? this.order.takeQueuedSince(player, askedAt) : undefined;
    if (this.order.overtaker(player, askedAt)) return undefined;
    this.order.noteQueued(player, { askedAt, repeat: this.queueing(audience, player, keptTo(request, line)) });
    return [];
  }

  private async glance({ link }: Player, deadline: Deadline): Promise<Glance> {
    return (link && (await this.television?.glance(link, deadline))) ?? { box: 'ready', needsDisplay: false };
  }

  private async wakeAndPlay(
    audience: Audience,
    player: Player,
    request: Asked,
    { opensApp, leftover }: { opensApp: boolean; leftover?: Session },
  ): Promise<Played> {
    const { television, directory } = this;
    const { caller } = audience;
    const { deadline } = caller.emby;
    const { link, name } = player;
    if (!link || !television) throw cannotWake(player, false);
    if (!mayWake(caller, player)) throw new Failure('forbidden', `Only its last user may wake ${name}.`);
    // Someone other than the last user may sign in, so that user's limits are final only once the app is up.
    const forLastUser = await lineUp(audience, player, request).catch(tolerate('forbidden'));
    const line = forLastUser ?? (await lineUp(await audienceAt(caller, { name, link }), player, request));
    if (!line) return { status: 'not_found' };
    const rival = this.jobs.of(player);
    if (rival?.status === 'waking' && request.when !== 'now') return this.queueBehind(rival, audience, player, request);
    const followers = this.admit(audience, player, request, line);
    if (!followers) return { status: 'cancelled', line };

    const job = this.jobs.begin({ ...player, link }, line, async (own, jobDeadline) => {
      await television.wake(link, opensApp, jobDeadline, (doubt) => {
        if (own.status === 'waking') own.message = doubt;
      });
      own.message = undefined;
      const late = callerUntil(caller, jobDeadline);
      const arrival = new Arrival(directory, late, player, own, leftover);
      const started = await arrival.play(pinned(request, line), () => television.reopen(link, jobDeadline));
      if (started) await dropBarredEpisodes(directory, await audienceAt(late, { name, link }), player, started);
      return started;
    });
    for (const step of followers) this.jobs.follow(player, job, step);
    const leftMs = Math.max(SHORTEST_FOREGROUND_MS, deadline.startedAt + FOREGROUND_MS - performance.now());
    const patienceMs = Math.min(leftMs, deadline.remainingMs - FOREGROUND_RESERVE_MS);
    await deadline.within(patienceMs, (own) => own.race(job.ended)).catch(tolerate());
    job.isInBackground = true;
    if (job.status === 'failed') throw job.failure;
    const isUnlikely = !forLastUser && job.status === 'waking';
    const caveat = `Turning on ${name}, but that will play only if someone other than its last user signs in.`;
    return { status: job.status, line: job.line, message: job.message ?? (isUnlikely ? caveat : undefined) };
  }

  /** "And then the sequel", said while the TV is still starting, must not replace the first title. */
  private async queueBehind(job: WakeJob, audience: Audience, player: Player, request: Asked): Promise<Played> {
    const line = await lineUp(audience, player, request);
    if (!line) return { status: 'not_found' };
    if (!this.admit(audience, player, request, line)) return { status: 'cancelled', line };
    this.jobs.follow(player, job, this.queueing(audience, player, keptTo(request, line)));
    return { status: 'waking', line, message: `I will queue that once ${player.name} has started.` };
  }

  /** Queues a request later, on the player as it is by then. */
  private queueing(audience: Audience, player: Player, request: Asked): Step {
    const enqueue = async (deadline: Deadline): Promise<void> => {
      const caller = callerUntil(audience.caller, deadline);
      const awake = await this.directory.refresh(caller, player);
      const played =
        this.directory.mayReach(caller, awake) &&
        (await this.attempt(await audienceAt(caller, awake), awake, request, deadline.startedAt));
      if (!played || played.status === 'not_found' || played.status === 'unconfirmed')
        throw new Failure('unavailable', NOT_QUEUED);
    };
    return () => Deadline.run(FOLLOW_UP_LIMIT_MS, enqueue, this.stopping.signal);
  }
}

function keptTo(request: Asked, line: LineUp): Asked {
  return { ...pinned(request, line), askedAt: request.askedAt };
}

function cannotWake({ name, link, session }: Player, hasHomeAssistant: boolean): Failure {
  if (session?.playback)
    return new Failure('unavailable', `${name} is playing, but its Emby app takes no remote commands.`);
  const remedy =
    link?.ha_entity && !hasHomeAssistant
      ? 'set HA_URL and HA_TOKEN so that it can be woken'
      : 'give it an ha_entity in player_links so that it can be woken';
  return new Failure('unavailable', `Emby is not running on ${name}. Open the app there, or ${remedy}.`);
}

import { callerUntil } from '../access/caller.ts';
import { Deadline } from '../deadline.ts';
import type { Session } from '../emby/sessions.ts';
import { Failure, tolerate } from '../failure.ts';
import type { HomeAssistant } from '../home-assistant/client.ts';
import type { Logger } from '../log.ts';
import type { PlayerDirectory } from '../players/directory.ts';
import { mayWake, type Player } from '../players/player.ts';
import { chooseApproach } from './approach.ts';
import { Arrival } from './arrival.ts';
import { type Audience, audienceAt } from './audience.ts';
import { lineUp, type PlayRequest, pinned } from './line-up.ts';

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

export type Played =
  | (Omit<Started, 'status'> & { readonly status: Started['status'] | 'waking' | 'cancelled' })
  | { readonly status: 'not_found' };

/** Starts playback on a player, waking it first where that is needed. */
export class Playback {
  readonly jobs: WakeJobs;
  private readonly television?: Television;
  private readonly stopping = new AbortController();

  constructor(
    private readonly directory: PlayerDirectory,
    home: HomeAssistant | undefined,
    log: Logger,
  ) {
    this.jobs = new WakeJobs(home, log, this.stopping.signal);
    this.television = home && new Television(home, this.stopping.signal);
  }

  stop(): void {
    this.stopping.abort();
  }

  /** Whether the app is down or, whatever Emby says, Home Assistant shows its TV to be off. */
  async isAsleep(player: Player, deadline: Deadline): Promise<boolean> {
    return !player.session?.isControllable || (await this.glance(player, deadline)).box === 'off';
  }

  async play(audience: Audience, player: Player, request: PlayRequest): Promise<Played> {
    const { caller } = audience;
    const job = this.jobs.of(player);
    const isBeingWoken = job?.status === 'waking';
    if (isBeingWoken && request.when !== 'now') return this.queueBehind(job, audience, player, request);

    const glance = await this.glance(player, caller.emby.deadline);
    const entityId = this.television && player.link?.ha_entity;
    const approach = chooseApproach({
      ...glance,
      session: player.session,
      isWakeable: entityId !== undefined,
      mayWake: mayWake(caller, player),
      isBeingWoken,
    });
    if (approach.kind === 'impossible') throw cannotWake(player, this.television !== undefined);
    if (approach.kind === 'wake') return this.wakeAndPlay(audience, player, request, approach);

    const { session, orWake } = approach;
    const line = await lineUp(audience, player, request);
    if (!line) return { status: 'not_found' };
    if (!this.jobs.claim(player, caller.emby.deadline.startedAt)) return { status: 'cancelled', line };
    const how = { when: request.when, withinMs: orWake ? BENEFIT_OF_DOUBT_MS : undefined };
    const started = await startLineUp(this.directory.sessions, caller, session, line, how);
    if (started.status !== 'unconfirmed') return started;
    if (orWake) return this.wakeAndPlay(audience, player, pinned(request, line), { opensApp: true, leftover: session });
    return entityId && glance.box === 'out_of_reach' ? { ...started, message: cannotTurnOn({ entityId }) } : started;
  }

  private async glance({ link }: Player, deadline: Deadline): Promise<Glance> {
    return (link && (await this.television?.glance(link, deadline))) ?? { box: 'ready', needsDisplay: false };
  }

  private async wakeAndPlay(
    audience: Audience,
    player: Player,
    request: PlayRequest,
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
    if (!this.jobs.claim(player, deadline.startedAt)) return { status: 'cancelled', line };

    const job = this.jobs.begin({ ...player, link }, line, async (own, jobDeadline) => {
      await television.wake(link, opensApp, jobDeadline, (doubt) => {
        if (own.status === 'waking') own.message = doubt;
      });
      own.message = undefined;
      const arrival = new Arrival(directory, callerUntil(caller, jobDeadline), player, own, leftover);
      return arrival.play(pinned(request, line), () => television.reopen(link, jobDeadline));
    });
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
  private async queueBehind(job: WakeJob, audience: Audience, player: Player, request: PlayRequest): Promise<Played> {
    const line = await lineUp(audience, player, request);
    if (!line) return { status: 'not_found' };
    const enqueue = async (deadline: Deadline): Promise<void> => {
      const caller = callerUntil(audience.caller, deadline);
      const awake = await this.directory.refresh(caller, player);
      const played =
        this.directory.mayReach(caller, awake) &&
        (await this.play(await audienceAt(caller, awake), awake, pinned(request, line)));
      if (!played || played.status === 'not_found' || played.status === 'unconfirmed') {
        throw new Failure('unavailable', 'What was to follow could not be queued.');
      }
    };
    this.jobs.follow(player, job, () => Deadline.run(FOLLOW_UP_LIMIT_MS, enqueue, this.stopping.signal));
    return { status: 'waking', line, message: `I will queue that once ${player.name} has started.` };
  }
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

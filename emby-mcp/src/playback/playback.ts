import type { Caller } from '../access/caller.ts';
import { Deadline } from '../deadline.ts';
import { Failure, tolerate } from '../failure.ts';
import type { HomeAssistant } from '../home-assistant/client.ts';
import type { Logger } from '../log.ts';
import type { PlayerDirectory } from '../players/directory.ts';
import { mayWake, type Player } from '../players/player.ts';
import { Arrival, isOnProfilePicker } from './arrival.ts';
import { type Audience, audienceAt } from './audience.ts';
import { type LineUp, lineUp, type PlayRequest } from './line-up.ts';
import { isDrawnAtRandom } from './selection.ts';
import { type Started, startLineUp } from './starting.ts';
import { cannotTurnOn, type Glance, Television } from './television.ts';
import { type WakeJob, WakeJobs } from './wake-jobs.ts';

/** A person is waiting for the answer, so a slow TV is left to finish in the background. */
const FOREGROUND_MS = 6000;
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
    const { link, session } = player;
    const running = this.jobs.of(player)?.status === 'waking' ? this.jobs.of(player) : undefined;
    if (running && request.when !== 'now') return this.queueBehind(running, audience, player, request);

    const [{ box, needsDisplay }, planned] = await Promise.all([
      this.glance(player, caller.emby.deadline),
      lineUp(audience, player, request).then(
        (line) => ({ line }),
        (refusal: unknown) => ({ refusal }),
      ),
    ]);
    const isWakeable = this.television !== undefined && link?.ha_entity !== undefined;
    const isUp = !!session?.isControllable && box !== 'off' && !(isWakeable && isOnProfilePicker(session));
    if (!isUp && !isWakeable) throw cannotWake(player, this.television !== undefined);
    const leftover = session?.isControllable && (box === 'off' || box === 'elsewhere') ? session : undefined;
    // A job that is still running has just woken the TV, whose session cannot be trusted yet.
    if (!session || !isUp || running || (needsDisplay && mayWake(caller, player))) {
      return this.wakeAndPlay(caller, player, request, {
        planned,
        opensApp: !isUp || box === 'elsewhere',
        leftover: box === 'off' ? leftover : undefined,
      });
    }

    if ('refusal' in planned) throw planned.refusal;
    const { line } = planned;
    if (!line) return { status: 'not_found' };
    if (!this.jobs.claim(player, caller.emby.deadline.startedAt)) return { status: 'cancelled', line };
    const isInDoubt = box === 'elsewhere' && !session.playback && mayWake(caller, player);
    const how = { when: request.when, withinMs: isInDoubt ? BENEFIT_OF_DOUBT_MS : undefined };
    const started = await startLineUp(this.directory.sessions, caller, session, line, how);
    if (started.status !== 'unconfirmed') return started;
    if (isInDoubt) return this.wakeAndPlay(caller, player, request, { planned, opensApp: true, leftover });
    return box === 'out_of_reach'
      ? { ...started, message: cannotTurnOn({ entityId: link?.ha_entity ?? '' }) }
      : started;
  }

  private async glance({ link }: Player, deadline: Deadline): Promise<Glance> {
    return (link && (await this.television?.glance(link, deadline))) ?? { box: 'ready', needsDisplay: false };
  }

  private async wakeAndPlay(
    caller: Caller,
    player: Player,
    request: PlayRequest,
    { planned, opensApp, leftover }: Waking,
  ): Promise<Played> {
    const { television, directory } = this;
    const { link, name } = player;
    if (!link || !television) throw cannotWake(player, false);
    if (!mayWake(caller, player)) throw new Failure('forbidden', `Only its last user may wake ${name}.`);
    // Someone other than the last user may sign in, so that user's limits are final only once the app is up.
    const forLastUser = 'line' in planned ? planned.line : tolerate('forbidden')(planned.refusal);
    const line = forLastUser ?? (await lineUp(await audienceAt(caller, { name, link }), player, request));
    if (!line) return { status: 'not_found' };
    if (!this.jobs.claim(player, caller.emby.deadline.startedAt)) return { status: 'cancelled', line };

    // What was announced is what plays.
    const promised: PlayRequest = isDrawnAtRandom(request.selection)
      ? { ...request, shuffle: false, selection: { kind: 'items', items: line.items } }
      : request;
    const job = this.jobs.begin({ ...player, link }, line, async (own, deadline) => {
      await television.wake(link, opensApp, deadline);
      const arrival = new Arrival(directory, { ...caller, emby: caller.emby.until(deadline) }, player, own, leftover);
      return arrival.play(promised, () => television.reopen(link, deadline));
    });
    const { deadline } = caller.emby;
    const patienceMs = Math.min(FOREGROUND_MS, deadline.remainingMs - FOREGROUND_RESERVE_MS);
    await deadline.within(patienceMs, (own) => own.race(job.ended)).catch(tolerate());
    job.isInBackground = true;
    if (job.status === 'failed') throw job.failure;
    const caveat =
      'refusal' in planned && job.status === 'waking'
        ? `Turning on ${name}, but its last user may not watch that, so someone else must sign in.`
        : undefined;
    return { status: job.status, line: job.line, message: job.message ?? caveat };
  }

  /** "And then the sequel", said while the TV is still starting, must not replace the first title. */
  private async queueBehind(job: WakeJob, audience: Audience, player: Player, request: PlayRequest): Promise<Played> {
    const line = await lineUp(audience, player, request);
    if (!line) return { status: 'not_found' };
    const enqueue = async (deadline: Deadline): Promise<void> => {
      const caller = { ...audience.caller, emby: audience.caller.emby.until(deadline) };
      const awake = await this.directory.refresh(caller, player);
      if (this.directory.mayReach(caller, awake)) await this.play(await audienceAt(caller, awake), awake, request);
    };
    this.jobs.follow(player, job, () => Deadline.run(FOLLOW_UP_LIMIT_MS, enqueue, this.stopping.signal));
    return { status: 'waking', line, message: `I will queue that once ${player.name} has started.` };
  }
}

interface Waking {
  /** The line-up for the player's last user. */
  readonly planned: { readonly line: LineUp | undefined } | { readonly refusal: unknown };
  readonly opensApp: boolean;
  readonly leftover: Player['session'];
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

import type { Caller } from '../access/caller.ts';
import type { Deadline } from '../deadline.ts';
import type { Session } from '../emby/sessions.ts';
import { Failure, tolerate } from '../failure.ts';
import type { HomeAssistant } from '../home-assistant/client.ts';
import type { Logger } from '../log.ts';
import type { PlayerDirectory } from '../players/directory.ts';
import { mayWake, type Player } from '../players/player.ts';
import type { PlayerLink } from '../settings/schema.ts';
import { awaitApp, hasStirred, isOnProfilePicker } from './app-arrival.ts';
import { audienceAt } from './audience.ts';
import { type LineUp, lineUp, type PlayRequest } from './line-up.ts';
import { watchFor } from './remote.ts';
import { type Started, showsLineUp, startLineUp } from './starting.ts';
import { Television } from './television.ts';
import { type WakeJob, WakeJobs } from './wake-jobs.ts';

/** A person is waiting for the answer, so a slow TV is left to finish in the background. */
const FOREGROUND_MS = 6000;
const FOREGROUND_RESERVE_MS = 800;
/** An app that has not followed in this time has dropped the command, and is not merely slow. */
const DROPPED_AFTER_MS = 8000;

export type Played =
  | { readonly status: Started | 'waking' | 'cancelled'; readonly line: LineUp; readonly message?: string }
  | { readonly status: 'not_found' };

type Linked = Player & { link: PlayerLink };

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
  async isAsleep({ link, session }: Player, deadline: Deadline): Promise<boolean> {
    return !session?.isControllable || (!!link && !!(await this.television?.asleep(link, deadline))?.app);
  }

  async play(caller: Caller, player: Player, request: PlayRequest): Promise<Played> {
    const { link, session } = player;
    const { television } = this;
    const off = link && (await television?.asleep(link, caller.emby.deadline));
    const isWakeable = television !== undefined && link?.ha_entity !== undefined;
    const isUp = session?.isControllable && !off?.app && !(isWakeable && isOnProfilePicker(session));
    if (!isUp && !isWakeable) throw cannotWake(player, television !== undefined);
    const audience = await audienceAt(caller, player);
    // A job that is still running has just woken the TV, whose session cannot be trusted yet.
    const needsJob = !isUp || (off?.display && mayWake(caller, player)) || this.jobs.of(player)?.status === 'waking';

    if (session && !needsJob) {
      const line = await lineUp(audience, player, request);
      if (!line) return { status: 'not_found' };
      this.jobs.cancel(player);
      return { status: await startLineUp(this.directory.sessions, caller, session, line, request.when), line };
    }
    if (!link || !television) throw cannotWake(player, false);
    if (!mayWake(caller, player)) throw new Failure('forbidden', `Only its last user may wake ${player.name}.`);
    // Checked now so that nothing wakes in vain, and again once it is known who signs in.
    const expected =
      (await lineUp(audience, player, request).catch(tolerate('forbidden'))) ??
      (await lineUp(await audienceAt(caller, { name: player.name, link }), player, request));
    if (!expected) return { status: 'not_found' };
    const lingering = off?.app && session?.isControllable ? session : undefined;
    return this.inForeground(caller.emby.deadline, { ...player, link }, expected, async (job, deadline) => {
      await television.wake(link, !isUp, deadline);
      return this.playOnArrival({ ...caller, emby: caller.emby.until(deadline) }, player, request, job, lingering);
    });
  }

  private async inForeground(
    deadline: Deadline,
    player: Linked,
    expected: LineUp,
    work: (job: WakeJob, deadline: Deadline) => Promise<Started>,
  ): Promise<Played> {
    const { job, ended } = this.jobs.begin(player, expected, work);
    const patienceMs = Math.min(FOREGROUND_MS, deadline.remainingMs - FOREGROUND_RESERVE_MS);
    await deadline.within(patienceMs, (own) => own.race(ended)).catch(tolerate());
    job.isInBackground = true;
    if (job.status === 'failed') throw job.failure;
    return { status: job.status, line: job.line, message: job.message };
  }

  private async playOnArrival(
    caller: Caller,
    asleep: Player,
    request: PlayRequest,
    job: WakeJob,
    lingering: Session | undefined,
  ): Promise<Started> {
    const { directory } = this;
    // What a lingering session still shows stopped with the TV, so there is nothing to queue behind.
    const when = lingering ? 'now' : request.when;
    const attempt = async (player: Player & { session: Session }): Promise<Started> => {
      if (!directory.mayReach(caller, player)) {
        throw new Failure('forbidden', `${player.name} is signed in as a user whose players you may not control.`);
      }
      const line = await lineUp(await audienceAt(caller, player), player, request);
      if (!line) throw new Failure('not_found', `There is nothing of that to play for the user on ${player.name}.`);
      job.line = line;
      return startLineUp(directory.sessions, caller, player.session, line, when, DROPPED_AFTER_MS);
    };
    const player = await awaitApp(directory, caller, asleep, job, lingering);
    const outcome = await attempt(player);
    if (outcome !== 'unconfirmed' || (when !== 'now' && player.session.playback)) return outcome;

    // The one retry is kept for when the app is really there, and is not spent if the first try has landed after all.
    const again = await watchFor(caller, caller.emby.deadline.remainingMs, async (looker) => {
      const now = await directory.refresh(looker, asleep);
      const { session } = now;
      if (session && showsLineUp(job.line, player.session, session)) return 'playing' as const;
      return session?.isControllable && !isOnProfilePicker(session) && hasStirred(session, lingering)
        ? { ...now, session }
        : undefined;
    });
    return again === undefined ? 'unconfirmed' : again === 'playing' ? again : attempt(again);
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

import { EventEmitter } from 'node:events';
import type { HomeAssistant } from '../../home-assistant/client.ts';
import type { Player } from '../../players/player.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { type Caveat, Failure, isFailure, tolerate } from '../../runtime/failure.ts';
import type { Logger } from '../../runtime/log.ts';
import type { PlayerLink } from '../../settings/schema.ts';
import type { PlayQueue } from '../play-queue.ts';
import type { Started } from '../starting.ts';

const JOB_LIMIT_MS = 90_000;
const OUTCOME_KEPT_MS = 10 * 60_000;
const NOTIFY_LIMIT_MS = 60_000;
const NOTIFY_RETRY_MS = 3000;

export interface WakeJob {
  status: 'waking' | Started['status'] | 'failed' | 'cancelled';
  queue: PlayQueue;
  /** What it is waiting for, or why it failed. It never holds a title. */
  message?: string;
  caveat?: Caveat;
  failure?: Failure;
  /** The caller has been told `waking`, so a failure must reach them some other way. */
  isInBackground: boolean;
  /** Never rejects: the outcome is in the other fields. */
  ended: Promise<unknown>;
  endedAt?: number;
}

/** Gives `undefined` when it has stood down. */
type Work = (job: WakeJob, deadline: Deadline) => Promise<Started | undefined>;

/** At most one job for each player, and for a while afterwards its outcome. */
export class WakeJobs extends EventEmitter<{ change: [] }> {
  private readonly jobs = new Map<PlayerLink, { job: WakeJob; cancel: AbortController }>();

  constructor(
    private readonly home: HomeAssistant | undefined,
    private readonly log: Logger,
    private readonly stopping: AbortSignal,
  ) {
    super();
    this.setMaxListeners(0);
    stopping.addEventListener('abort', () => {
      for (const { cancel } of this.jobs.values()) cancel.abort();
    });
  }

  of({ link }: Player): WakeJob | undefined {
    const job = link && this.jobs.get(link)?.job;
    return job && Date.now() - (job.endedAt ?? Date.now()) < OUTCOME_KEPT_MS ? job : undefined;
  }

  /** Ends the player's job, and forgets its outcome. */
  cancel({ link }: Player): void {
    if (!link) return;
    this.jobs.get(link)?.cancel.abort();
    if (this.jobs.delete(link)) this.emit('change');
  }

  /** For a player that is not being woken. */
  begin(player: Player & { link: PlayerLink }, queue: PlayQueue, work: Work): WakeJob {
    const job: WakeJob = { status: 'waking', queue, isInBackground: false, ended: Promise.resolve() };
    const cancel = new AbortController();
    this.jobs.set(player.link, { job, cancel });
    this.emit('change');
    job.ended = this.run(player, job, work, cancel.signal);
    return job;
  }

  /** Adds a step for when the job has started or queued its title. Steps run in the order in which they were added. */
  follow(player: Player, job: WakeJob, step: () => Promise<void>): void {
    job.ended = job.ended
      .then(() => (job.status === 'playing' || job.status === 'queued' ? step() : undefined))
      .catch((error: unknown) => this.report(player, this.explain(error).message, true));
  }

  private async run(player: Player, job: WakeJob, work: Work, cancelled: AbortSignal): Promise<void> {
    try {
      job.status =
        (await Deadline.run(JOB_LIMIT_MS, (deadline) => work(job, deadline), cancelled))?.status ?? 'cancelled';
      job.message = job.status === 'unconfirmed' ? 'Emby is open, but the app did not start playing.' : undefined;
    } catch (error) {
      job.failure = this.explain(error);
      job.status = 'failed';
      job.message = job.failure.message;
    }
    job.endedAt = Date.now();
    job.caveat = undefined;
    if (cancelled.aborted) Object.assign(job, { status: 'cancelled', message: undefined });
    else if (job.message !== undefined) void this.report(player, job.message, job.isInBackground);
    this.emit('change');
  }

  private explain(error: unknown): Failure {
    if (isFailure(error)) return error;
    this.log.error({ err: error }, 'Waking a player failed');
    return new Failure('internal', 'Something went wrong; see the log.');
  }

  /** Keeps trying for a while, because Home Assistant restarting is one of the ways in which a job fails. */
  private async report({ name }: Player, message: string, notifies: boolean): Promise<void> {
    this.log.warn({ player: name, reason: message }, 'Playback did not start');
    const { home } = this;
    if (!home || !notifies) return;
    const id = `emby_mcp_${Buffer.from(name).toString('hex')}`;
    const notification = { id, title: 'Emby could not start playback', message: `${name}: ${message}` };
    const notify = async (deadline: Deadline): Promise<void> => {
      do {
        if (await home.notify(notification, deadline.signal).then(() => true, tolerate())) return;
      } while (await deadline.pause(NOTIFY_RETRY_MS));
    };
    await Deadline.run(NOTIFY_LIMIT_MS, notify, this.stopping);
  }
}

import { EventEmitter } from 'node:events';
import { Deadline } from '../deadline.ts';
import { Failure, isFailure } from '../failure.ts';
import type { HomeAssistant } from '../home-assistant/client.ts';
import type { Logger } from '../log.ts';
import type { Player } from '../players/player.ts';
import type { PlayerLink } from '../settings/schema.ts';
import type { LineUp } from './line-up.ts';
import type { Started } from './starting.ts';

const JOB_LIMIT_MS = 90_000;
const OUTCOME_KEPT_MS = 10 * 60_000;
const NOTIFY_LIMIT_MS = 60_000;
const NOTIFY_RETRY_MS = 3000;

export interface WakeJob {
  status: 'waking' | Started | 'failed' | 'cancelled';
  line: LineUp;
  /** What it is waiting for, or why it failed. It never holds a title. */
  message?: string;
  failure?: Failure;
  /** The caller has been told `waking`, so a failure must reach them some other way. */
  isInBackground: boolean;
  endedAt?: number;
}

type Work = (job: WakeJob, deadline: Deadline) => Promise<Started>;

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

  /** Forgets the player's job, and says whether it was still running. */
  cancel({ link }: Player): boolean {
    const entry = link && this.jobs.get(link);
    if (!link || !entry) return false;
    this.jobs.delete(link);
    const wasRunning = entry.job.status === 'waking';
    entry.cancel.abort();
    this.emit('change');
    return wasRunning;
  }

  /** Replaces the player's job. `ended` never rejects: the outcome is in the job. */
  begin(player: Player & { link: PlayerLink }, line: LineUp, work: Work): { job: WakeJob; ended: Promise<true> } {
    this.cancel(player);
    const job: WakeJob = { status: 'waking', line, isInBackground: false };
    const cancel = new AbortController();
    this.jobs.set(player.link, { job, cancel });
    this.emit('change');
    return { job, ended: this.run(player, job, work, cancel.signal) };
  }

  private async run(player: Player, job: WakeJob, work: Work, cancelled: AbortSignal): Promise<true> {
    try {
      job.status = await Deadline.run(JOB_LIMIT_MS, (deadline) => work(job, deadline), cancelled);
      job.message = job.status === 'unconfirmed' ? 'Emby is open, but the app did not start playing.' : undefined;
    } catch (error) {
      if (!isFailure(error)) this.log.error({ err: error }, 'Waking a player failed');
      job.failure = isFailure(error) ? error : new Failure('internal', 'Something went wrong; see the log.');
      job.status = 'failed';
      job.message = job.failure.message;
    }
    job.endedAt = Date.now();
    if (cancelled.aborted) job.status = 'cancelled';
    else if (job.message !== undefined) void this.report(player, job.message, job.isInBackground);
    this.emit('change');
    return true;
  }

  /** Keeps trying for a while, because Home Assistant restarting is one of the ways in which a job fails. */
  private async report({ name }: Player, message: string, notifies: boolean): Promise<void> {
    this.log.warn({ player: name, reason: message }, 'Playback did not start');
    const { home } = this;
    if (!home || !notifies) return;
    const id = `emby_mcp_${Buffer.from(name).toString('hex')}`;
    const notify = async (deadline: Deadline): Promise<void> => {
      const notification = { id, title: 'Emby could not start playback', message: `${name}: ${message}` };
      while (
        !(await home.notify(notification, deadline.signal).then(
          () => true,
          () => false,
        ))
      ) {
        if (!(await deadline.pause(NOTIFY_RETRY_MS))) return;
      }
    };
    await Deadline.run(NOTIFY_LIMIT_MS, notify, this.stopping);
  }
}

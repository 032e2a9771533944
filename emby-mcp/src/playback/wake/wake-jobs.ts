import { EventEmitter } from 'node:events';
import type { HomeAssistant } from '../../home-assistant/client.ts';
import type { Player } from '../../players/player.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { type Caveat, Failure, isFailure, tolerate } from '../../runtime/failure.ts';
import type { Logger } from '../../runtime/log.ts';
import { poll } from '../../runtime/polling.ts';
import type { PlayerLink } from '../../settings/schema.ts';
import type { PlayQueue } from '../play-queue.ts';
import type { Remark, Started } from '../starting.ts';

const JOB_LIMIT_MS = 90_000;
const OUTCOME_KEPT_MS = 10 * 60_000;
const NOTIFY_LIMIT_MS = 60_000;
const NOTIFY_RETRY_MS = 3000;
/** Counted from the request. A person is waiting, so a TV that is not up by then finishes in the background. */
const FOREGROUND_MS = 2200;
/** Even after a slow look-up, a wake that cannot work gets this long to say so. */
const SHORTEST_FOREGROUND_MS = 300;
const FOREGROUND_RESERVE_MS = 800;

interface JobState {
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

/** Only `WakeJobs` changes a job. */
export type WakeJob = Readonly<JobState>;

/** How the work tells its job what it is waiting for, if anything, and what it now means to play. */
export type ReportWake = (remark?: Remark, queue?: PlayQueue) => void;

/** Gives `undefined` when someone in the room has started something else. */
export type WakeWork = (deadline: Deadline, report: ReportWake) => Promise<Started | undefined>;

/** At most one job for each player, and for a while afterwards its outcome. */
export class WakeJobs extends EventEmitter<{ change: [] }> {
  private readonly jobs = new Map<PlayerLink, { job: JobState; cancel: AbortController }>();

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
  begin(player: Player & { link: PlayerLink }, queue: PlayQueue, work: WakeWork): WakeJob {
    const job: JobState = { status: 'waking', queue, isInBackground: false, ended: Promise.resolve() };
    const cancel = new AbortController();
    this.jobs.set(player.link, { job, cancel });
    this.emit('change');
    job.ended = this.run(player, job, work, cancel.signal);
    return job;
  }

  /** Waits a moment for the job to end. After that it is in the background. */
  async waitBriefly(job: JobState, deadline: Deadline): Promise<void> {
    const leftMs = Math.max(SHORTEST_FOREGROUND_MS, deadline.startedAt + FOREGROUND_MS - performance.now());
    const waitMs = Math.min(leftMs, deadline.remainingMs - FOREGROUND_RESERVE_MS);
    await deadline.within(waitMs, (own) => own.race(job.ended)).catch(tolerate());
    job.isInBackground = true;
  }

  /** Adds a step for when the job has started or queued its title. Steps run in the order in which they were added. */
  follow(player: Player, job: JobState, step: () => Promise<void>): void {
    job.ended = job.ended
      .then(() => (job.status === 'playing' || job.status === 'queued' ? step() : undefined))
      .catch((error: unknown) => this.reportFailure(player, this.explain(error).message, true));
  }

  /** For a request that goes on after its caller was answered. `problem` says what went wrong, if anything did. */
  reportIfFails(playerOf: () => Player | undefined, problem: Promise<string | undefined>): void {
    void problem
      .catch((error: unknown) => this.explain(error).message)
      .then((message) => {
        if (message === undefined || this.stopping.aborted) return undefined;
        return this.reportFailure(playerOf() ?? { name: 'Emby' }, message, true);
      });
  }

  private async run(player: Player, job: JobState, work: WakeWork, cancelled: AbortSignal): Promise<void> {
    const report: ReportWake = (remark, queue = job.queue) => {
      if (job.status === 'waking') Object.assign(job, { queue, message: remark?.message, caveat: remark?.caveat });
    };
    try {
      job.status =
        (await Deadline.run(JOB_LIMIT_MS, (deadline) => work(deadline, report), cancelled))?.status ?? 'cancelled';
      job.message = job.status === 'unconfirmed' ? 'Emby is open, but the app did not start playing.' : undefined;
    } catch (error) {
      job.failure = this.explain(error);
      job.status = 'failed';
      job.message = job.failure.message;
    }
    job.endedAt = Date.now();
    job.caveat = undefined;
    if (cancelled.aborted) Object.assign(job, { status: 'cancelled', message: undefined });
    else if (job.message !== undefined) void this.reportFailure(player, job.message, job.isInBackground);
    this.emit('change');
  }

  private explain(error: unknown): Failure {
    if (isFailure(error)) return error;
    this.log.error({ err: error }, 'Waking a player failed');
    return new Failure('internal', 'Something went wrong; see the log.');
  }

  /** Keeps trying for a while, because Home Assistant restarting is one of the ways in which a job fails. */
  private async reportFailure({ name }: Player, message: string, notifies: boolean): Promise<void> {
    this.log.warn({ player: name, reason: message }, 'Playback did not start');
    const { home } = this;
    if (!home || !notifies) return;
    const id = `emby_mcp_${Buffer.from(name).toString('hex')}`;
    const notification = { id, title: 'Emby could not start playback', message: `${name}: ${message}` };
    const notify = (deadline: Deadline): Promise<unknown> =>
      poll(deadline, NOTIFY_RETRY_MS, () => home.notify(notification, deadline.signal).then(() => true, tolerate()));
    await Deadline.run(NOTIFY_LIMIT_MS, notify, this.stopping);
  }
}

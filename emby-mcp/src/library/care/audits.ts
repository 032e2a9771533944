import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import type { Viewer } from '../../access/caller.ts';
import { startEarly } from '../../runtime/deadline.ts';
import { BackgroundReader } from '../../search/sync/background-reader.ts';
import { type Survey, surveyOf } from './checks.ts';
import { type SweepProgress, sweep } from './sweep.ts';

const MAX_AUDITS = 4;
/** A sweep that took less is simply made again, and so is never out of date. */
const WORTH_KEEPING_MS = 5000;
const KEPT_MS = 15 * 60_000;

export interface Audit {
  readonly progress: Readonly<SweepProgress>;
  readonly survey: Promise<Survey>;
}

interface AuditJob extends Audit {
  readonly controller: AbortController;
  isRunning: boolean;
}

/** Each user's sweep of the libraries. It goes on after the call that began it, and all checks share it. */
export class Audits {
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly jobs = new LRUCache<string, AuditJob>({
    max: MAX_AUDITS,
    ttlAutopurge: true,
    dispose: ({ controller }) => controller.abort(),
  });

  /** The sweep that is running or, unless `refresh` is set, one that has lately ended; otherwise a new one. */
  of({ user, emby }: Viewer, refresh = false): Audit {
    const key = JSON.stringify([user.id, user.limits]);
    const known = this.jobs.get(key);
    if (known && (known.isRunning || !refresh)) return known;
    const [controller, progress, began] = [new AbortController(), { read: 0, total: 0 }, performance.now()];
    const survey = sweep(new BackgroundReader(emby, this.queue, controller.signal), user, progress)
      .then(surveyOf)
      .finally(() => {
        job.isRunning = false;
        if (this.jobs.peek(key) !== job) return;
        if (performance.now() - began < WORTH_KEEPING_MS) this.jobs.delete(key);
        else this.jobs.set(key, job, { ttl: KEPT_MS });
      });
    const job: AuditJob = { controller, progress, survey: startEarly(survey), isRunning: true };
    this.jobs.set(key, job);
    return job;
  }

  /** Drops what has ended: after a change to the library, or once a failure has been told. */
  forget(): void {
    for (const [key, { isRunning }] of [...this.jobs.entries()]) if (!isRunning) this.jobs.delete(key);
  }

  stop(): void {
    this.jobs.clear();
  }
}

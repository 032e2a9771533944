import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from './failure.ts';

export function tooSlow(): Failure {
  return new Failure('emby_too_slow', 'Emby did not answer in time. It may be busy or starting; try again shortly.');
}

/** The time that one piece of work has left. Its signal aborts when the time is up or the work is called off. */
export class Deadline {
  private constructor(
    readonly signal: AbortSignal,
    readonly startedAt: number,
    private readonly ms: number,
  ) {}

  static async run<T>(ms: number, work: (deadline: Deadline) => Promise<T>, cancel?: AbortSignal): Promise<T> {
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const timer = setTimeout(abort, Math.max(0, ms));
    setMaxListeners(0, controller.signal);
    if (cancel?.aborted) abort();
    cancel?.addEventListener('abort', abort);
    try {
      return await work(new Deadline(controller.signal, performance.now(), ms));
    } finally {
      clearTimeout(timer);
      cancel?.removeEventListener('abort', abort);
    }
  }

  get remainingMs(): number {
    return this.signal.aborted ? 0 : Math.max(0, this.startedAt + this.ms - performance.now());
  }

  /** Runs a step that may take no more than `ms` of the remaining time. */
  within<T>(ms: number, work: (deadline: Deadline) => Promise<T>): Promise<T> {
    return Deadline.run(Math.min(ms, this.remainingMs), work, this.signal);
  }

  /** Waits for work that is shared with others, giving up on it without stopping it. */
  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(tooSlow());
      if (this.signal.aborted) giveUp();
      this.signal.addEventListener('abort', giveUp);
      work.then(resolve, reject).finally(() => this.signal.removeEventListener('abort', giveUp));
    });
  }

  /** Pauses, and says whether there is time left afterwards. */
  pause(ms: number): Promise<boolean> {
    return sleep(ms, true, { signal: this.signal }).catch(() => false);
  }
}

import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from './failure.ts';

export function tooSlow(): Failure {
  return new Failure('emby_too_slow', 'Emby did not answer in time. It may be busy or starting; try again shortly.');
}

/** For work that may turn out not to be needed. Its failure matters only to whoever then waits for it. */
export function startEarly<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined);
  return work;
}

/** What a deadline shares with its extensions. */
interface CallState {
  readonly startedAt: number;
  /** What has been read, by who read it. It is emptied when the work ends, since a cursor or timer may keep the call. */
  readonly reads: Map<object, Map<string, unknown>>;
  running: number;
}

/** The time that one piece of work has left. It is over when the time is up or the work is cancelled. */
export class Deadline {
  private constructor(
    private readonly ms: number,
    readonly signal: AbortSignal,
    readonly call: CallState,
  ) {}

  static async run<T>(
    ms: number,
    work: (deadline: Deadline) => Promise<T>,
    cancel?: AbortSignal | Deadline,
    call: CallState = { startedAt: performance.now(), reads: new Map(), running: 0 },
  ): Promise<T> {
    const controller = new AbortController();
    setMaxListeners(0, controller.signal);
    const abort = (): void => controller.abort();
    const timer = setTimeout(abort, Math.max(0, Math.ceil(call.startedAt + ms - performance.now())));
    // On Node 20, `AbortSignal.any` would leave an entry in a long-lived signal for every call.
    const parent = cancel instanceof Deadline ? cancel.signal : cancel;
    parent?.addEventListener('abort', abort);
    if (ms <= 0 || parent?.aborted) abort();
    call.running++;
    try {
      return await work(new Deadline(ms, controller.signal, call));
    } finally {
      if (--call.running === 0) call.reads.clear();
      parent?.removeEventListener('abort', abort);
      // The timer stays, to end any request that the work left running.
      timer.unref();
    }
  }

  get startedAt(): number {
    return this.call.startedAt;
  }

  get remainingMs(): number {
    return this.signal.aborted ? 0 : Math.max(0, this.startedAt + this.ms - performance.now());
  }

  get isOver(): boolean {
    return this.remainingMs === 0;
  }

  /** Calls the listener once it is over, or at once if it already is. Returns the way to stop listening. */
  onOver(listener: () => void): () => void {
    if (this.isOver) listener();
    else this.signal.addEventListener('abort', listener);
    return () => this.signal.removeEventListener('abort', listener);
  }

  /** Runs a step that may take no more than `ms` of the remaining time. */
  within<T>(ms: number, work: (deadline: Deadline) => Promise<T>): Promise<T> {
    return Deadline.run(Math.min(ms, this.remainingMs), work, this);
  }

  /** Runs work of the same call that may go on after this deadline, until `ms` from the call's start. */
  extendedTo<T>(ms: number, work: (deadline: Deadline) => Promise<T>, cancel: AbortSignal): Promise<T> {
    return Deadline.run(ms, work, cancel, this.call);
  }

  /** Waits for work that is shared with others, giving up on it without stopping it. */
  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      work.then(resolve, reject).finally(this.onOver(() => reject(tooSlow())));
    });
  }

  /** Pauses, and says whether there is time left afterwards. */
  pause(ms: number): Promise<boolean> {
    return sleep(ms, true, { signal: this.signal }).catch(() => false);
  }
}

import { setMaxListeners } from 'node:events';
import { Failure } from './failure.ts';

export function tooSlow(): Failure {
  return new Failure('emby_too_slow', 'Emby did not answer in time. It may be busy or starting; try again shortly.');
}

type Unlisten = () => void;

function onAbort(signal: AbortSignal, listener: () => void): Unlisten {
  signal.addEventListener('abort', listener);
  return () => signal.removeEventListener('abort', listener);
}

/**
 * The time that one piece of work has left. It is over when the time is up or the work is called off.
 * Every call has one, so it holds a timer only while something waits on it.
 */
export class Deadline {
  readonly startedAt = performance.now();
  private hasRung = false;
  private readonly listeners = new Set<() => void>();
  private timer?: NodeJS.Timeout;
  private unlistenToCancel?: Unlisten;
  private abort?: { readonly signal: AbortSignal; readonly unlisten: Unlisten };

  private constructor(
    private readonly ms: number,
    private readonly cancel?: AbortSignal | Deadline,
  ) {}

  static async run<T>(
    ms: number,
    work: (deadline: Deadline) => Promise<T>,
    cancel?: AbortSignal | Deadline,
  ): Promise<T> {
    const deadline = new Deadline(ms, cancel);
    try {
      return await work(deadline);
    } finally {
      deadline.abort?.unlisten();
    }
  }

  get remainingMs(): number {
    const isCancelled = this.cancel instanceof Deadline ? this.cancel.isOver : this.cancel?.aborted;
    return this.hasRung || isCancelled ? 0 : Math.max(0, this.startedAt + this.ms - performance.now());
  }

  get isOver(): boolean {
    return this.remainingMs === 0;
  }

  /** For what takes an `AbortSignal`. */
  get signal(): AbortSignal {
    if (!this.abort) {
      const controller = new AbortController();
      setMaxListeners(0, controller.signal);
      this.abort = { signal: controller.signal, unlisten: this.onOver(() => controller.abort()) };
    }
    return this.abort.signal;
  }

  /** Calls the listener once it is over, or at once if it already is. */
  onOver(listener: () => void): Unlisten {
    const { remainingMs, cancel, listeners } = this;
    if (remainingMs === 0) listener();
    else if (listeners.add(listener).size === 1) {
      const ring = (): void => this.ring();
      this.timer = setTimeout(ring, remainingMs);
      this.unlistenToCancel = cancel instanceof Deadline ? cancel.onOver(ring) : cancel && onAbort(cancel, ring);
    }
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.disarm();
    };
  }

  /** Runs a step that may take no more than `ms` of the remaining time. */
  within<T>(ms: number, work: (deadline: Deadline) => Promise<T>): Promise<T> {
    return Deadline.run(Math.min(ms, this.remainingMs), work, this);
  }

  /** Waits for work that is shared with others, giving up on it without stopping it. */
  race<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      work.then(resolve, reject).finally(this.onOver(() => reject(tooSlow())));
    });
  }

  /** Pauses, and says whether there is time left afterwards. */
  pause(ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        unlisten();
        resolve(true);
      }, ms);
      const unlisten = this.onOver(() => {
        clearTimeout(timer);
        resolve(false);
      });
    });
  }

  private ring(): void {
    const listeners = [...this.listeners];
    this.hasRung = true;
    this.listeners.clear();
    this.disarm();
    for (const listener of listeners) listener();
  }

  private disarm(): void {
    clearTimeout(this.timer);
    this.unlistenToCancel?.();
  }
}

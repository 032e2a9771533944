import PQueue from 'p-queue';
import { type Deadline, tooSlow } from './deadline.ts';

/** Runs one task at a time, in the order of `add`. */
export function serialQueue(): PQueue {
  return new PQueue({ concurrency: 1 });
}

/** Runs one task at a time for each key. */
export class KeyedMutex {
  private readonly queues = new Map<string, PQueue>();

  /** A task that is still waiting at the deadline never runs. One that has begun is left to finish. */
  run<T>(key: string, deadline: Deadline, task: () => Promise<T>): Promise<T> {
    const queue = this.queues.get(key) ?? serialQueue().once('idle', () => this.queues.delete(key));
    this.queues.set(key, queue);
    const waiting = new AbortController();
    const unlisten = deadline.onOver(() => waiting.abort(tooSlow()));
    const begin = (): Promise<T> => {
      unlisten();
      return task();
    };
    return queue.add(begin, { signal: waiting.signal });
  }
}

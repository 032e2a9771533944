import type PQueue from 'p-queue';
import type { EmbyClient } from '../../emby/client.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { isFailure, tolerate } from '../../runtime/failure.ts';
import { type Backoff, poll } from '../../runtime/polling.ts';

export const EMBY_RETRY: Backoff = { firstMs: 250, longestMs: 15_000 };
const READ_TIMEOUT_MS = 120_000;
const GIVE_UP_MS = 300_000;

type EmbyRead<T> = (emby: EmbyClient) => Promise<T>;

/** Reads Emby in the background as one user. */
export class BackgroundReader {
  constructor(
    /** The client with which the user last called. */
    public emby: EmbyClient,
    /** Shared by all users, so that Emby has one background request at a time, and memory one page. */
    private readonly queue: PQueue,
    readonly stop: AbortSignal,
  ) {}

  /** Tries once. */
  attempt<T>(read: EmbyRead<T>): Promise<T> {
    return this.queue.add(() => {
      this.stop.throwIfAborted();
      return Deadline.run(READ_TIMEOUT_MS, (deadline) => read(this.emby.until(deadline)), this.stop);
    });
  }

  /** Tries for some minutes. A refusal is final, since offering a refused password again could lock the account. */
  async read<T>(read: EmbyRead<T>): Promise<T> {
    let failure: unknown;
    const remember = (error: unknown): undefined => {
      if (isFailure(error, 'unauthorized', 'forbidden', 'not_found')) throw error;
      failure = error;
      return tolerate()(error);
    };
    const once = (): Promise<[T] | undefined> => this.attempt(read).then((answer) => [answer], remember);
    const answered = await Deadline.run(GIVE_UP_MS, (deadline) => poll(deadline, EMBY_RETRY, once), this.stop);
    if (!answered) throw failure;
    return answered[0];
  }
}

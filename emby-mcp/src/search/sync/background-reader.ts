import { setTimeout as sleep } from 'node:timers/promises';
import type PQueue from 'p-queue';
import type { EmbyClient } from '../../emby/client.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { isFailure, tolerate } from '../../runtime/failure.ts';
import type { Logger } from '../../runtime/log.ts';
import { Alarm, retryDelay } from './pacing.ts';

const READ_TIMEOUT_MS = 120_000;
const IDLE_MS = 3_600_000;

type Request<T> = (emby: EmbyClient) => Promise<T>;

/** Reads Emby in the background as one user, on the credential with which they last called. */
export class BackgroundReader {
  private emby?: EmbyClient;
  private isFailing = false;
  private readonly arrival = new Alarm();

  constructor(
    /** Shared by all views, so that Emby has one background request at a time, and memory one page. */
    private readonly lane: PQueue,
    private readonly stop: AbortSignal,
    private readonly log: Logger,
  ) {}

  get isGettingAnswers(): boolean {
    return this.emby !== undefined && !this.isFailing;
  }

  use(emby: EmbyClient): void {
    this.emby = emby;
    this.arrival.ring();
  }

  /** Tries once, as soon as there is a credential. */
  async attempt<T>(request: Request<T>): Promise<T> {
    while (!this.emby) await this.arrival.sleep(IDLE_MS, this.stop);
    const { emby } = this;
    try {
      const answer = await this.lane.add(() =>
        Deadline.run(READ_TIMEOUT_MS, (deadline) => request(emby.until(deadline)), this.stop),
      );
      this.isFailing = false;
      return answer;
    } catch (error) {
      this.stop.throwIfAborted();
      if (!isFailure(error)) throw error;
      // Offering a refused password again could lock the account.
      if (isFailure(error, 'unauthorized', 'forbidden', 'not_found') && this.emby === emby) this.emby = undefined;
      this.log[this.isFailing ? 'debug' : 'info']({ reason: error.message }, 'The title index is waiting for Emby');
      this.isFailing = true;
      throw error;
    }
  }

  /** Tries until Emby answers, backing off while it fails. */
  async read<T>(request: Request<T>): Promise<T> {
    for (let failures = 0; ; failures++) {
      const answered = await this.attempt(request).then((answer) => ({ answer }), tolerate());
      if (answered) return answered.answer;
      await sleep(retryDelay(failures), undefined, { signal: this.stop });
    }
  }
}

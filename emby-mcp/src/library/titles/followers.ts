import { setTimeout as sleep } from 'node:timers/promises';
import type PQueue from 'p-queue';
import type { Viewer } from '../../access/caller.ts';
import { Deadline } from '../../deadline.ts';
import type { EmbyClient } from '../../emby/client.ts';
import { readUser } from '../../emby/users.ts';
import { Failure, isFailure } from '../../failure.ts';
import type { Logger } from '../../log.ts';
import { Alarm, retryDelay } from './pacing.ts';

const READ_TIMEOUT_MS = 120_000;
const IDLE_MS = 3_600_000;
/** One is enough to read with; the rest stand by for when its credential dies. */
const MAX_FOLLOWERS = 8;

/** The users on whose credentials one view is read in the background. */
export class Followers {
  private readonly viewers = new Map<string, Viewer>();
  private readonly arrival = new Alarm();

  constructor(
    /** Shared by all views, so that Emby has one background request at a time. */
    private readonly lane: PQueue,
    private readonly stop: AbortSignal,
    private readonly log: Logger,
  ) {}

  add(viewer: Viewer): void {
    const { id } = viewer.user;
    if (this.viewers.size < MAX_FOLLOWERS || this.viewers.has(id)) this.viewers.set(id, viewer);
    this.arrival.ring();
  }

  /**
   * As `read`, but `use` gets only an answer that came from under the limits that the view stands for. It runs before
   * the next request of any view, so that one page is in memory at a time.
   */
  readChecked<T, R>(request: (emby: EmbyClient) => Promise<T>, use: (answer: T) => Promise<R>): Promise<R> {
    return this.read(async (emby, { user }) => {
      const answer = await request(emby);
      const { limits } = await readUser(emby, user.id);
      if (limits !== user.limits) throw new Failure('changed', "The user's limits have changed.");
      return use(answer);
    });
  }

  /** Tries until Emby answers, backing off while it fails and waiting while no credential works. */
  async read<T>(request: (emby: EmbyClient, viewer: Viewer) => Promise<T>): Promise<T> {
    for (let failures = 0; ; ) {
      const viewer = await this.next();
      try {
        return await this.lane.add(() =>
          Deadline.run(READ_TIMEOUT_MS, (deadline) => request(viewer.emby.until(deadline), viewer), this.stop),
        );
      } catch (error) {
        if (this.stop.aborted || !isFailure(error)) throw error;
        // Offering a refused password again could lock the account.
        const isSpent = isFailure(error, 'unauthorized', 'forbidden', 'not_found', 'changed');
        if (this.viewers.get(viewer.user.id) === viewer) {
          this.viewers.delete(viewer.user.id);
          if (!isSpent) this.viewers.set(viewer.user.id, viewer);
        }
        this.log[failures === 0 ? 'info' : 'debug']({ reason: error.message }, 'The title index is waiting for Emby');
        if (!isSpent) await sleep(retryDelay(failures++), undefined, { signal: this.stop });
      }
    }
  }

  private async next(): Promise<Viewer> {
    for (;;) {
      const [viewer] = this.viewers.values();
      if (viewer) return viewer;
      await this.arrival.sleep(IDLE_MS, this.stop);
    }
  }
}

import PQueue from 'p-queue';
import type { Caller, Principal } from '../access/caller.ts';
import { Deadline } from '../runtime/deadline.ts';
import { isFailure } from '../runtime/failure.ts';
import { serialQueue } from '../runtime/mutex.ts';
import { ALL_TOOLS } from '../tools/all.ts';
import { ToolTable } from '../tools/table.ts';
import type { Services } from '../tools/tool.ts';
import type { McpDependencies } from './dependencies.ts';

/** One action in Emby often gives several hints. */
const SETTLE_MS = 100;
const CHECK_LIMIT_MS = 60_000;
/** However many listen, most of the requests that Emby may have at once stay free for calls. */
const CONCURRENT_CHECKS = 4;

/** Calls `notify` when something may have changed, for any user. Returns a function that stops listening. */
export type Hint = (notify: () => void, services: Services) => () => void;

export const playersHint: Hint = (notify, { players, playback }) => {
  players.sessions.on('change', notify);
  playback.jobs.on('change', notify);
  return () => {
    players.sessions.off('change', notify);
    playback.jobs.off('change', notify);
  };
};

export const policyHint: Hint = (notify, { feed }) => {
  const onNotice = ({ kind }: { kind: string }): void => {
    if (kind === 'users') notify();
  };
  feed.on('notice', onNotice);
  return () => feed.off('notice', onNotice);
};

export interface Watch {
  readonly hints: readonly Hint[];
  /** Hints may never come, so it also checks this often. */
  readonly intervalMs: number;
  /** A check that fails is made up for by the next. */
  check(caller: Caller): Promise<void>;
}

export interface WatchHandle {
  /** Settles once it has checked, or has failed to. */
  checkNow(): Promise<void>;
  stop(): void;
}

/** Checks Emby in the background, as each listener, so that nobody is notified of a change that they could not see. */
export class ChangePoller {
  private readonly queue = new PQueue({ concurrency: CONCURRENT_CHECKS });
  /** The tools, for reading that nobody asked for: it must not become a caller's last search or a failed call. */
  readonly table: ToolTable;

  constructor(private readonly deps: McpDependencies) {
    const { services, log } = deps;
    const settings = { ...services.settings, llm_max_items: 0 };
    this.table = new ToolTable(ALL_TOOLS, { ...services, settings }, log.child({}, { level: 'error' }));
  }

  /** Stops by itself, and calls `onRefused`, when a caller's own credentials stop working. */
  watch(principal: Principal, watch: Watch, onRefused: () => void): WatchHandle {
    const { services, connections, log } = this.deps;
    let isStopped = false;
    let latest = Promise.resolve();
    const checks = serialQueue();
    let settling: NodeJS.Timeout | undefined;

    const check = async (): Promise<void> => {
      if (isStopped) return;
      try {
        await Deadline.run(CHECK_LIMIT_MS, async (deadline) => watch.check(await principal.resolve(deadline)));
      } catch (error) {
        if (!isFailure(error)) log.error({ err: error }, 'Watching for changes failed');
        // Offering a refused password again could lock the account.
        if (isStopped || principal.usesStoredCredentials || !isFailure(error, 'unauthorized')) return;
        stop();
        onRefused();
      }
    };
    const checkNow = (): Promise<void> => {
      // One that has yet to start will see this change too.
      if (checks.size === 0) latest = checks.add(() => this.queue.add(check));
      return latest;
    };
    const notify = (): void => {
      settling ??= setTimeout(() => {
        settling = undefined;
        void checkNow();
      }, SETTLE_MS);
    };
    const poller = setInterval(checkNow, watch.intervalMs);
    const unhooks = watch.hints.map((hint) => hint(notify, services));
    if (connections && principal.connectionId !== undefined)
      unhooks.push(connections.onEnded((id) => id === principal.connectionId && notify()));
    const stop = (): void => {
      isStopped = true;
      clearInterval(poller);
      clearTimeout(settling);
      for (const unhook of unhooks.splice(0)) unhook();
    };
    return { checkNow, stop };
  }
}

import PQueue from 'p-queue';
import type { Caller, Principal } from '../access/caller.ts';
import { Deadline } from '../runtime/deadline.ts';
import { isFailure } from '../runtime/failure.ts';
import { ALL_TOOLS } from '../tools/all.ts';
import { ToolTable } from '../tools/table.ts';
import type { Services } from '../tools/tool.ts';
import type { McpParts } from './parts.ts';

/** One action in Emby often gives several hints. */
const SETTLE_MS = 100;
const LOOK_LIMIT_MS = 60_000;
/** However many listen, most of the requests that Emby may have at once stay free for calls. */
const CONCURRENT_LOOKS = 4;

/** Rings when something may have changed, for anyone. It returns the way to stop listening. */
export type Hint = (ring: () => void, services: Services) => () => void;

export const playersHint: Hint = (ring, { players, playback }) => {
  players.sessions.on('change', ring);
  playback.jobs.on('change', ring);
  return () => {
    players.sessions.off('change', ring);
    playback.jobs.off('change', ring);
  };
};

export const policyHint: Hint = (ring, { feed }) => {
  const hear = ({ kind }: { kind: string }): void => {
    if (kind === 'users') ring();
  };
  feed.on('notice', hear);
  return () => feed.off('notice', hear);
};

export interface Watch {
  readonly hints: readonly Hint[];
  /** Hints may never come, so it also looks this often. */
  readonly intervalMs: number;
  /** A look that fails is made up for by the next. */
  look(caller: Caller): Promise<void>;
}

export interface Watching {
  /** Settles once it has looked, or has failed to. */
  lookNow(): Promise<void>;
  stop(): void;
}

/** Looks at Emby in the background, as each listener, so that nobody hears of a change that they could not see. */
export class ChangePoller {
  private readonly lane = new PQueue({ concurrency: CONCURRENT_LOOKS });
  private quietTable?: ToolTable;

  constructor(private readonly parts: McpParts) {}

  /** The tools, for reading that nobody asked for: it must not become a caller's last search or a failed call. */
  get table(): ToolTable {
    const { services, log } = this.parts;
    const settings = { ...services.settings, llm_max_items: 0 };
    this.quietTable ??= new ToolTable(ALL_TOOLS, { ...services, settings }, log.child({}, { level: 'error' }));
    return this.quietTable;
  }

  /** Stops by itself, and calls `onRefused`, when a caller's own credentials stop working. */
  watch(principal: Principal, watch: Watch, onRefused: () => void): Watching {
    const { services, connections, log } = this.parts;
    let isStopped = false;
    let latest = Promise.resolve();
    let waiting: Promise<void> | undefined;
    let settling: NodeJS.Timeout | undefined;

    const look = async (): Promise<void> => {
      waiting = undefined;
      if (isStopped) return;
      try {
        await Deadline.run(LOOK_LIMIT_MS, async (deadline) => watch.look(await principal.resolve(deadline)));
      } catch (error) {
        if (!isFailure(error)) log.error({ err: error }, 'Watching for changes failed');
        // Offering a refused password again could lock the account.
        if (isStopped || principal.usesStoredCredentials || !isFailure(error, 'unauthorized')) return;
        stop();
        onRefused();
      }
    };
    const lookNow = (): Promise<void> => {
      waiting ??= latest.then(() => this.lane.add(look));
      latest = waiting;
      return waiting;
    };
    const ring = (): void => {
      settling ??= setTimeout(() => {
        settling = undefined;
        void lookNow();
      }, SETTLE_MS);
    };
    const poller = setInterval(lookNow, watch.intervalMs);
    const unhooks = watch.hints.map((hint) => hint(ring, services));
    if (connections && principal.connectionId !== undefined)
      unhooks.push(connections.onEnded((id) => id === principal.connectionId && ring()));
    const stop = (): void => {
      isStopped = true;
      clearInterval(poller);
      clearTimeout(settling);
      for (const unhook of unhooks.splice(0)) unhook();
    };
    return { lookNow, stop };
  }
}

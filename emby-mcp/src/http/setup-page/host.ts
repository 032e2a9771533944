import type { Conversations } from '../../conversation/conversation.ts';
import type { Logger } from '../../runtime/log.ts';
import type { Settings } from '../../settings/schema.ts';
import type { LastCalls } from '../../setup/assistants.ts';
import type { HealthParts } from '../../setup/health.ts';
import type { RecentRequests } from '../../setup/recent-requests.ts';
import type { Voice } from '../../voice/voice.ts';
import type { Connections } from '../oauth/connections.ts';

/** The application that runs with the present options. */
export interface PageParts extends HealthParts {
  readonly conversations: Conversations;
  readonly voice: Voice;
  readonly connections?: Connections;
  readonly log: Logger;
  /** Where the main listener is bound, unless it could not be. */
  readonly mainPort?: number;
  /** Aborts when this application stops or is replaced. */
  readonly stopping: AbortSignal;
}

/** The program around the set-up page. All of it outlives a change of the options. */
export interface PageHost {
  readonly requests: RecentRequests;
  readonly lastCalls: LastCalls;
  /** While options are being applied, this waits for the new application. */
  current(): Promise<PageParts>;
  /**
   * Stops the application, and starts one with these settings on the same ports. If that fails, it goes back to the
   * last settings and throws a `Failure`. One call at a time.
   */
  apply(settings: Settings): Promise<void>;
}

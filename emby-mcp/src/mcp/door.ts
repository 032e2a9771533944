import { ChangePoller } from './change-poller.ts';
import type { McpEndpoint } from './endpoint.ts';
import type { Events } from './events/events.ts';
import { type SubscriptionFile, subscriptionFile } from './events/saved.ts';
import type { McpParts } from './parts.ts';

/**
 * Loads the MCP SDK when it is first needed. It is the largest part of the program, and REST does without it.
 * Events load apart from it, for a client that uses them or a subscription saved before a restart.
 */
export class McpDoor {
  private readonly poller: ChangePoller;
  private readonly file: SubscriptionFile;
  private readonly resuming: Promise<unknown>;
  private loading?: Promise<McpEndpoint>;
  private loadingEvents?: Promise<Events>;

  constructor(private readonly parts: McpParts) {
    this.poller = new ChangePoller(parts);
    this.file = subscriptionFile(parts.services.settings.data_dir);
    this.resuming = this.file
      .read()
      .then((saved) => (saved.length > 0 ? this.events() : undefined))
      .catch((error: Error) => parts.log.warn({ reason: error.message }, 'Event subscriptions were not resumed'));
  }

  endpoint(): Promise<McpEndpoint> {
    this.loading ??= import('./endpoint.ts').then(
      ({ McpEndpoint }) => new McpEndpoint(this.parts, this.poller, async () => (await this.events()).extension),
    );
    return this.loading;
  }

  async close(): Promise<void> {
    await (await this.loading)?.close();
    await this.resuming;
    await (await this.loadingEvents)?.stop();
  }

  private events(): Promise<Events> {
    this.loadingEvents ??= import('./events/events.ts').then(({ Events }) =>
      new Events(this.parts, this.poller, this.file).start(),
    );
    return this.loadingEvents;
  }
}

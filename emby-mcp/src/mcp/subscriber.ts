import { createHash } from 'node:crypto';
import type { ServerEvent } from '@modelcontextprotocol/server';
import type { Caller } from '../access/caller.ts';
import type { User } from '../emby/users.ts';
import { Deadline } from '../runtime/deadline.ts';
import { FAILURE_STATUS, Failure } from '../runtime/failure.ts';
import type { CallContext } from '../tools/table.ts';
import { type ChangePoller, policyHint, type Watching } from './change-poller.ts';
import { toolNames } from './offered.ts';
import { type Located, locate } from './resources.ts';

const MAX_SUBSCRIPTIONS = 32;
const RESOURCE_POLL_MS = 10_000;
const POLICY_POLL_MS = 30_000;
const FIRST_LOOK_MS = 5000;
/** Fields that move with the clock, or with nothing that the reader did not know. */
const TICKING = /position_|^remaining_time$|^ends_at$|^search_id$|^index$/;

/** The open stream on which a subscriber hears of changes. */
export interface Line {
  readonly callContext: CallContext;
  readonly wantsToolChanges: boolean;
  tell(event: ServerEvent): void;
  /** The listener's credentials have stopped working. */
  hangUp(): void;
}

interface Subscription {
  readonly resource: Located;
  seen?: string;
  watching?: Watching;
}

function fingerprint(json: string, isOrdered = false): string {
  const steady: unknown = JSON.parse(json, (key, value: unknown) => {
    if (TICKING.test(key)) return undefined;
    return Array.isArray(value) && !isOrdered ? value.map((row) => JSON.stringify(row)).sort() : value;
  });
  return createHash('sha256').update(JSON.stringify(steady)).digest('base64');
}

/** What one client asked to hear of, and what it last could have seen. It looks only while its line is open. */
export class Subscriber {
  private readonly subscriptions = new Map<string, Subscription>();
  private line?: Line;
  private toolWatch?: Watching;
  private listedFor?: User;

  constructor(private readonly poller: ChangePoller) {}

  get uris(): string[] {
    return [...this.subscriptions.keys()];
  }

  /** Replaces the subscriptions. Once it settles, any change is noticed. URIs that never change are passed over. */
  async want(uris: readonly string[], callContext: CallContext): Promise<void> {
    const wanted = new Set(uris);
    if (wanted.size > MAX_SUBSCRIPTIONS)
      throw new Failure('too_large', `The limit is ${MAX_SUBSCRIPTIONS} subscriptions. Drop one first.`);
    for (const [uri, { watching }] of this.subscriptions) {
      if (wanted.has(uri)) continue;
      watching?.stop();
      this.subscriptions.delete(uri);
    }
    const firstLooks = [...wanted].map(async (uri) => {
      const resource = locate(uri);
      if (!resource?.hints || this.subscriptions.has(uri)) return;
      const subscription: Subscription = { resource };
      this.subscriptions.set(uri, subscription);
      this.watch(uri, subscription);
      const seen = await Deadline.run(FIRST_LOOK_MS, (deadline) => this.view(resource, callContext, deadline));
      subscription.seen ??= seen;
    });
    await Promise.all(firstLooks);
  }

  open(line: Line): void {
    const isResumed = this.toolWatch !== undefined;
    this.close();
    this.line = line;
    for (const [uri, subscription] of this.subscriptions) {
      this.watch(uri, subscription);
      void subscription.watching?.lookNow();
    }
    if (!line.wantsToolChanges) return;
    this.watchTools(line);
    if (isResumed) void this.toolWatch?.lookNow();
  }

  /** The subscriptions stay, and what changes meanwhile is told when a line opens again. */
  close(): void {
    this.line = undefined;
    this.toolWatch?.stop();
    for (const { watching } of this.subscriptions.values()) watching?.stop();
  }

  private watchTools({ callContext, tell, hangUp }: Line): void {
    this.listedFor ??= callContext.principal.lastUser();
    const listOf = (user: User | undefined): string => toolNames(this.poller.table, callContext, user).join();
    const look = async ({ user }: Caller): Promise<void> => {
      if (listOf(user) !== listOf(this.listedFor)) tell({ kind: 'tools_list_changed' });
      this.listedFor = user;
    };
    const watch = { hints: [policyHint], intervalMs: POLICY_POLL_MS, look };
    this.toolWatch = this.poller.watch(callContext.principal, watch, hangUp);
  }

  private watch(uri: string, subscription: Subscription): void {
    const { line } = this;
    if (!line) return;
    const { resource } = subscription;
    const look = async ({ emby }: Caller): Promise<void> => {
      const seen = await this.view(resource, line.callContext, emby.deadline);
      const isStillWanted = this.line === line && this.subscriptions.get(uri) === subscription;
      if (seen === undefined || seen === subscription.seen || !isStillWanted) return;
      subscription.seen = seen;
      line.tell({ kind: 'resource_updated', uri });
    };
    const watch = { hints: resource.hints ?? [], intervalMs: RESOURCE_POLL_MS, look };
    subscription.watching = this.poller.watch(line.callContext.principal, watch, line.hangUp);
  }

  /** A refusal is a state like any other, but Emby failing says nothing of the resource. */
  private async view(
    resource: Located,
    { principal, toolsets }: CallContext,
    deadline: Deadline,
  ): Promise<string | undefined> {
    const { tool, args, isOrdered } = resource;
    const { text, failure } = await this.poller.table.call(tool, args, { principal, toolsets }, deadline);
    if (!failure) return fingerprint(text, isOrdered);
    return FAILURE_STATUS[failure.code] < 500 ? failure.code : undefined;
  }
}

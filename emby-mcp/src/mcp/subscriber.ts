import { createHash } from 'node:crypto';
import type { ServerEvent } from '@modelcontextprotocol/server';
import type { Caller } from '../access/caller.ts';
import type { User } from '../emby/users.ts';
import { Deadline } from '../runtime/deadline.ts';
import { FAILURE_STATUS, Failure } from '../runtime/failure.ts';
import type { CallContext } from '../tools/table.ts';
import { type ChangePoller, policyHint, type WatchHandle } from './change-poller.ts';
import { toolNames } from './offered.ts';
import { type Located, locate } from './resources.ts';

const MAX_SUBSCRIPTIONS = 32;
const RESOURCE_POLL_MS = 10_000;
const POLICY_POLL_MS = 30_000;
const FIRST_CHECK_MS = 5000;
/** Fields that move with the clock, or with nothing that the reader did not know. */
const TICKING = /position_|^remaining_time$|^ends_at$|^search_id$|^index$/;

/** The open stream on which a client is notified of changes. */
export interface NotificationStream {
  readonly callContext: CallContext;
  readonly wantsToolChanges: boolean;
  send(event: ServerEvent): void;
  /** Called when the client's credentials have stopped working. */
  close(): void;
}

interface ResourceSubscription {
  readonly resource: Located;
  seen?: string;
  watching?: WatchHandle;
}

function fingerprint(json: string, isOrdered = false): string {
  const steady: unknown = JSON.parse(json, (key, value: unknown) => {
    if (TICKING.test(key)) return undefined;
    return Array.isArray(value) && !isOrdered ? value.map((row) => JSON.stringify(row)).sort() : value;
  });
  return createHash('sha256').update(JSON.stringify(steady)).digest('base64');
}

/** What one client subscribed to, and what it last could have seen. It checks only while a stream is open. */
export class Subscriber {
  private readonly subscriptions = new Map<string, ResourceSubscription>();
  private stream?: NotificationStream;
  private toolWatch?: WatchHandle;
  private listedFor?: User;

  constructor(private readonly poller: ChangePoller) {}

  get uris(): string[] {
    return [...this.subscriptions.keys()];
  }

  /** Replaces the subscriptions. Once it settles, any change is noticed. URIs that never change are passed over. */
  async subscribeTo(uris: readonly string[], callContext: CallContext): Promise<void> {
    const wanted = new Set(uris);
    if (wanted.size > MAX_SUBSCRIPTIONS)
      throw new Failure('too_large', `The limit is ${MAX_SUBSCRIPTIONS} subscriptions. Drop one first.`);
    for (const [uri, { watching }] of this.subscriptions) {
      if (wanted.has(uri)) continue;
      watching?.stop();
      this.subscriptions.delete(uri);
    }
    const firstChecks = [...wanted].map(async (uri) => {
      const resource = locate(uri);
      if (!resource?.hints || this.subscriptions.has(uri)) return;
      const subscription: ResourceSubscription = { resource };
      this.subscriptions.set(uri, subscription);
      this.watch(uri, subscription);
      const seen = await Deadline.run(FIRST_CHECK_MS, (deadline) => this.view(resource, callContext, deadline));
      subscription.seen ??= seen;
    });
    await Promise.all(firstChecks);
  }

  open(stream: NotificationStream): void {
    const isResumed = this.toolWatch !== undefined;
    this.close();
    this.stream = stream;
    for (const [uri, subscription] of this.subscriptions) {
      this.watch(uri, subscription);
      void subscription.watching?.checkNow();
    }
    if (!stream.wantsToolChanges) return;
    this.watchTools(stream);
    if (isResumed) void this.toolWatch?.checkNow();
  }

  /** The subscriptions stay, and what changes meanwhile is sent when a stream opens again. */
  close(): void {
    this.stream = undefined;
    this.toolWatch?.stop();
    for (const { watching } of this.subscriptions.values()) watching?.stop();
  }

  private watchTools({ callContext, send, close }: NotificationStream): void {
    this.listedFor ??= callContext.principal.lastUser();
    const listOf = (user: User | undefined): string => toolNames(this.poller.table, callContext, user).join();
    const check = async ({ user }: Caller): Promise<void> => {
      if (listOf(user) !== listOf(this.listedFor)) send({ kind: 'tools_list_changed' });
      this.listedFor = user;
    };
    const watch = { hints: [policyHint], intervalMs: POLICY_POLL_MS, check };
    this.toolWatch = this.poller.watch(callContext.principal, watch, close);
  }

  private watch(uri: string, subscription: ResourceSubscription): void {
    const { stream } = this;
    if (!stream) return;
    const { resource } = subscription;
    const check = async ({ emby }: Caller): Promise<void> => {
      const seen = await this.view(resource, stream.callContext, emby.deadline);
      const isStillWanted = this.stream === stream && this.subscriptions.get(uri) === subscription;
      if (seen === undefined || seen === subscription.seen || !isStillWanted) return;
      subscription.seen = seen;
      stream.send({ kind: 'resource_updated', uri });
    };
    const watch = { hints: resource.hints ?? [], intervalMs: RESOURCE_POLL_MS, check };
    subscription.watching = this.poller.watch(stream.callContext.principal, watch, stream.close);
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

import type { ServerContext } from '@modelcontextprotocol/server';
import {
  type EmitOnlyEventHandle,
  EventsError,
  EventsExtension,
  WEBHOOK_SUBSCRIPTION_ID_HEADER,
  type WebhookSendOutcome,
  type WebhookSendRequest,
  type WebhookSubscriptionRecord,
} from '@modelcontextprotocol/server/ext/events';
import { nodeWebhookSender } from '@modelcontextprotocol/server/ext/events/node';
import { LRUCache } from 'lru-cache';
import type { Caller, Principal } from '../../access/caller.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { isFailure, tolerate } from '../../runtime/failure.ts';
import { VOICE_LIMIT_MS } from '../../tools/time-limits.ts';
import type { ChangePoller, WatchHandle } from '../change-poller.ts';
import type { McpDependencies, RequestContext } from '../dependencies.ts';
import { asProtocolError } from '../errors.ts';
import { attachedRequestContext } from '../exchange.ts';
import { requireTool, toolNames } from '../offered.ts';
import { libraryAdded } from './additions.ts';
import { identityOf, principalOf } from './identity.ts';
import { type Emit, type EventKind, inEvents, type Payload, payload } from './kind.ts';
import { playbackStarted, playbackStopped } from './playback.ts';
import { type Identity, subscriptionFile } from './saved.ts';
import { MAX_SUBSCRIPTIONS, SubscriptionStore } from './store.ts';
import { watchStateChanged } from './watch-state.ts';

const KINDS = [libraryAdded, playbackStarted, playbackStopped, watchStateChanged];
const LONGEST_SUBSCRIPTION_MS = 24 * 3_600_000;
const CHECK_LIMIT_MS = 10_000;
/** What the SDK is told of an event that is not sent, so that it does not try again. */
const WITHHELD: WebhookSendOutcome = { status: 204, body: '' };

/** MCP Events by webhook. Each subscription is watched as its own user, and each delivery is checked as them again. */
export class Events {
  private readonly sdk: EventsExtension;
  private readonly resumed: Promise<void>;
  private readonly store: SubscriptionStore;
  private readonly kinds: ReadonlyMap<string, EventKind & { handle: EmitOnlyEventHandle<Payload> }>;
  private readonly post = nodeWebhookSender();
  /** The SDK tells its store only the owner of a request, so the rest waits here. */
  private readonly asking = new LRUCache<string, RequestContext>({ max: 1000 });

  constructor(
    private readonly deps: McpDependencies,
    private readonly poller: ChangePoller,
  ) {
    this.store = new SubscriptionStore(
      subscriptionFile(deps.services.settings.data_dir),
      {
        identify: (record) => this.identify(record),
        principalOf: (identity) => principalOf(identity, deps),
        watch: (record, principal) => this.watch(record, principal),
      },
      deps.log,
    );
    this.sdk = new EventsExtension({
      webhookTtlMs: LONGEST_SUBSCRIPTION_MS,
      webhookSender: (request) => this.deliver(request),
      webhookStore: this.store,
      trustedOrigins: deps.services.settings.webhook_trusted_origins,
      maxSubscriptions: MAX_SUBSCRIPTIONS,
      emitBuffer: { maxEvents: 1 },
      getPrincipal: (context) => this.ownerOf(context),
      onerror: this.warn,
    });
    this.kinds = new Map(KINDS.map((kind) => [kind.name, { ...kind, handle: this.register(kind) }]));
    this.resumed = this.store
      .resume()
      .catch((error: Error) => deps.log.warn({ reason: error.message }, 'Event subscriptions were not resumed'));
  }

  /** Waits until the subscriptions from before a restart are in force again. */
  async extension(): Promise<EventsExtension> {
    await this.resumed;
    return this.sdk;
  }

  async stop(): Promise<void> {
    await this.resumed;
    await this.store.stop();
  }

  private readonly warn = (error: Error): void =>
    this.deps.log.warn({ reason: error.message }, 'An event could not be delivered');

  private register({ name, description }: EventKind): EmitOnlyEventHandle<Payload> {
    return this.sdk.registerEvent(name, {
      description,
      payloadSchema: payload,
      emitOnly: true,
      // A replayed, polled or streamed event would pass by the check before delivery.
      replay: false,
      delivery: { poll: false, push: false },
      match: ({ subscriptionId }, { _meta }) => _meta?.to === subscriptionId,
      transform: (_, { data }) => ({ data }),
    });
  }

  private ownerOf(context: ServerContext): string | null {
    const owner = context.http?.authInfo?.clientId ?? null;
    if (owner !== null) this.asking.set(owner, attachedRequestContext(context));
    return owner;
  }

  private async identify({ principal: owner, name }: WebhookSubscriptionRecord): Promise<Identity> {
    const { table, log } = this.deps;
    const callContext = this.asking.get(owner)?.callContext;
    if (!callContext)
      throw new EventsError('resourceExhausted', 'Too many clients are subscribing at once. Try again.');
    return Deadline.run(VOICE_LIMIT_MS, async (deadline) => {
      const caller = await callContext.principal.resolve(deadline, true);
      requireTool(table, this.kindOf(name).tool, callContext, caller.user);
      return identityOf(callContext.principal, caller);
    }).catch((error: unknown) => {
      if (isFailure(error, 'forbidden', 'unauthorized')) throw new EventsError('forbidden', error.message);
      throw asProtocolError(error, log);
    });
  }

  private kindOf(name: string): EventKind & { handle: EmitOnlyEventHandle<Payload> } {
    const kind = this.kinds.get(name);
    if (!kind) throw new EventsError('notFound', 'There is no such event.');
    return kind;
  }

  private emitter({ id, name }: WebhookSubscriptionRecord): Emit {
    return (data) => {
      for (const items of inEvents(data.items)) {
        const event = { data: { ...data, items } as Payload, _meta: { to: id } };
        this.kindOf(name).handle.emit(event).catch(this.warn);
      }
    };
  }

  private watch(record: WebhookSubscriptionRecord, principal: Principal): WatchHandle {
    const { table, services } = this.deps;
    const { tool, handle, watch: begin } = this.kindOf(record.name);
    const end = (reason: string): void =>
      void handle.terminate(new EventsError('forbidden', reason), { subscriptionId: record.id }).catch(this.warn);
    const watch = begin(this.emitter(record), services);
    // The options may have changed since the subscription was saved.
    const check = async (caller: Caller): Promise<void> =>
      toolNames(table, { principal }, caller.user).includes(tool) ? watch.check(caller) : end(`${tool} is withheld.`);
    return this.poller.watch(principal, { ...watch, check }, () => end('Its login or connection has ended.'));
  }

  /** Runs for every attempt, since a retry can come minutes after the event. */
  private async deliver(request: WebhookSendRequest): Promise<WebhookSendOutcome> {
    const { data } = JSON.parse(request.body) as { data?: Payload };
    if (!data) return this.post(request);
    const subscription = this.store.find(request.headers[WEBHOOK_SUBSCRIPTION_ID_HEADER] ?? '');
    if (!subscription) return WITHHELD;
    const check = async (deadline: Deadline): Promise<Payload['items']> =>
      stillVisible(await subscription.principal.resolve(deadline, true), data);
    const items = await Deadline.run(CHECK_LIMIT_MS, check, request.signal).catch(tolerate());
    // While Emby cannot say, the event waits for the next attempt.
    if (!items) return { error: 'timeout' };
    if (items.length === data.items.length) return this.post(request);
    // The body is signed, so what is left of it goes as a new event.
    this.emitter(subscription.record)({ ...data, items });
    return WITHHELD;
  }
}

async function stillVisible({ emby, user }: Caller, data: Payload): Promise<Payload['items']> {
  if (data.user !== undefined && data.user !== user.name && !user.mayControlOthers) return [];
  const ids = data.items.map(({ item_id }) => item_id);
  const visible = new Set((await visibleItems(emby, ids)).map(({ id }) => id));
  return data.items.filter(({ item_id }) => visible.has(item_id));
}

import { PassThrough } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type JSONRPCMessage,
  type McpServer,
  SUBSCRIPTION_ID_META_KEY,
  type SubscriptionFilter,
} from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Principal } from '../access/caller.ts';
import { Deadline } from '../runtime/deadline.ts';
import { poll } from '../runtime/polling.ts';
import { PATIENT_LIMIT_MS } from '../tools/time-limits.ts';
import { ChangePoller } from './change-poller.ts';
import type { McpDependencies, RequestContext } from './dependencies.ts';
import { createMcpServer, sendChange } from './server.ts';
import { Subscriber } from './subscriber.ts';

const DRAIN_POLL_MS = 20;
/** Longer than any call can take. */
const DRAIN_LIMIT_MS = 2 * PATIENT_LIMIT_MS;

/** The SDK answers `subscriptions/listen` by itself and tells no one, so what clients listen for is read off the wire. */
class ObservedTransport extends StdioServerTransport {
  private readonly filters = new Map<unknown, SubscriptionFilter>();

  private readonly unanswered = new Set<unknown>();

  constructor(private readonly onFilters: (filters: SubscriptionFilter[]) => Promise<void>) {
    // The SDK would drop the calls in flight the moment that stdin ends.
    super(process.stdin.pipe(new PassThrough(), { end: false }));
  }

  /** Settles once the client has stopped writing and all that it asked has been answered. */
  async finished(): Promise<void> {
    await finished(process.stdin, { writable: false }).catch(() => undefined);
    // The last lines may still be on their way through the pipe.
    await sleep(DRAIN_POLL_MS);
    const isDrained = (): true | undefined => this.unanswered.size === 0 || !process.stdout.writable || undefined;
    await Deadline.run(DRAIN_LIMIT_MS, (deadline) => poll(deadline, DRAIN_POLL_MS, isDrained));
  }

  override start(): Promise<void> {
    const deliver = this.onmessage;
    this.onmessage = (message): void => {
      const isCancel = 'method' in message && message.method === 'notifications/cancelled';
      if (isCancel) this.unanswered.delete(message.params?.requestId);
      else if ('method' in message && 'id' in message && message.method !== 'subscriptions/listen')
        this.unanswered.add(message.id);
      if (isCancel && this.filters.delete(message.params?.requestId)) void this.onFilters([...this.filters.values()]);
      deliver?.(message);
    };
    return super.start();
  }

  override async send(message: JSONRPCMessage): Promise<void> {
    if ('method' in message && message.method === 'notifications/subscriptions/acknowledged') {
      const { _meta, notifications } = message.params ?? {};
      this.filters.set(_meta?.[SUBSCRIPTION_ID_META_KEY], notifications as SubscriptionFilter);
      await this.onFilters([...this.filters.values()]);
    }
    await super.send(message);
    if (!('method' in message)) this.unanswered.delete(message.id);
  }
}

/** The process is the session. */
export function serveOverStdio(
  deps: McpDependencies,
  principal: Principal,
): { finished: Promise<unknown>; close(): Promise<void> } {
  const requestContext: RequestContext = {
    callContext: { principal, session: {} },
    remainingMs: () => PATIENT_LIMIT_MS,
  };
  const { callContext } = requestContext;
  const subscriber = new Subscriber(new ChangePoller(deps));
  const warn = (error: Error): void => deps.log.warn({ reason: error.message }, 'An MCP message could not be handled');
  let mcp: McpServer;
  const listen = (wantsToolChanges: boolean): void =>
    subscriber.open({
      callContext,
      wantsToolChanges,
      send: (event) => sendChange(mcp, event),
      close: () => subscriber.close(),
    });

  const transport = new ObservedTransport(async (filters) => {
    const uris = filters.flatMap(({ resourceSubscriptions = [] }) => resourceSubscriptions);
    await subscriber.subscribeTo(uris, callContext).catch(warn);
    listen(filters.some(({ toolsListChanged }) => toolsListChanged));
  });
  const create = (): McpServer => {
    mcp = createMcpServer(deps, { requestContextOf: () => requestContext, subscriber });
    mcp.server.oninitialized = (): void => listen(true);
    return mcp;
  };
  const served = serveStdio(create, { transport, onerror: warn });
  return {
    finished: transport.finished(),
    close(): Promise<void> {
      subscriber.close();
      return served.close();
    },
  };
}

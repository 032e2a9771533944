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
import { PATIENT_LIMIT_MS } from '../tools/time-limits.ts';
import { ChangePoller } from './change-poller.ts';
import type { McpParts, RequestContext } from './parts.ts';
import { createMcpServer, tell } from './server.ts';
import { Subscriber } from './subscriber.ts';

const DRAIN_POLL_MS = 20;

/** The SDK answers `subscriptions/listen` by itself and tells no one, so what clients listen for is read off the wire. */
class ListenedTransport extends StdioServerTransport {
  private readonly filters = new Map<unknown, SubscriptionFilter>();

  private readonly unanswered = new Set<unknown>();

  constructor(private readonly onFilters: (filters: SubscriptionFilter[]) => Promise<void>) {
    // The SDK would drop the calls in flight the moment that stdin ends.
    super(process.stdin.pipe(new PassThrough(), { end: false }));
  }

  /** Settles once the client has stopped writing and all that it asked has been answered. */
  async finished(): Promise<void> {
    await finished(process.stdin, { writable: false }).catch(() => undefined);
    do await sleep(DRAIN_POLL_MS);
    while (this.unanswered.size > 0 && process.stdout.writable);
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
  parts: McpParts,
  principal: Principal,
): { finished: Promise<unknown>; close(): Promise<void> } {
  const requestContext: RequestContext = {
    callContext: { principal, session: {} },
    remainingMs: () => PATIENT_LIMIT_MS,
  };
  const { callContext } = requestContext;
  const subscriber = new Subscriber(new ChangePoller(parts));
  const warn = (error: Error): void => parts.log.warn({ reason: error.message }, 'An MCP message could not be handled');
  let mcp: McpServer;
  const listen = (wantsToolChanges: boolean): void =>
    subscriber.open({
      callContext,
      wantsToolChanges,
      tell: (event) => tell(mcp, event),
      hangUp: () => subscriber.close(),
    });

  const transport = new ListenedTransport(async (filters) => {
    const uris = filters.flatMap(({ resourceSubscriptions = [] }) => resourceSubscriptions);
    await subscriber.want(uris, callContext).catch(warn);
    listen(filters.some(({ toolsListChanged }) => toolsListChanged));
  });
  const create = (): McpServer => {
    mcp = createMcpServer(parts, { requestContextOf: () => requestContext, subscriber });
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

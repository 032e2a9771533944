import {
  type JSONRPCMessage,
  type McpServer,
  SUBSCRIPTION_ID_META_KEY,
  type SubscriptionFilter,
} from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import type { Principal } from '../access/caller.ts';
import { PATIENT_LIMIT_MS } from '../tools/time-limits.ts';
import { Lookout } from './lookout.ts';
import type { Arrival, McpParts } from './parts.ts';
import { createMcpServer, tell } from './server.ts';
import { Subscriber } from './subscriber.ts';

/** The SDK answers `subscriptions/listen` by itself and tells no one, so what clients listen for is read off the wire. */
class ListenedTransport extends StdioServerTransport {
  private readonly filters = new Map<unknown, SubscriptionFilter>();

  constructor(private readonly onFilters: (filters: SubscriptionFilter[]) => Promise<void>) {
    super();
  }

  override start(): Promise<void> {
    const deliver = this.onmessage;
    this.onmessage = (message): void => {
      const isCancel = 'method' in message && message.method === 'notifications/cancelled';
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
    return super.send(message);
  }
}

/** The process is the session. */
export function serveOverStdio(parts: McpParts, principal: Principal): { close(): Promise<void> } {
  const arrival: Arrival = { visit: { principal, session: {} }, remainingMs: () => PATIENT_LIMIT_MS };
  const { visit } = arrival;
  const subscriber = new Subscriber(new Lookout(parts));
  const warn = (error: Error): void => parts.log.warn({ reason: error.message }, 'An MCP message could not be handled');
  let mcp: McpServer;
  const listen = (wantsToolChanges: boolean): void =>
    subscriber.open({ visit, wantsToolChanges, tell: (event) => tell(mcp, event), hangUp: () => subscriber.close() });

  const transport = new ListenedTransport(async (filters) => {
    const uris = filters.flatMap(({ resourceSubscriptions = [] }) => resourceSubscriptions);
    await subscriber.want(uris, visit).catch(warn);
    listen(filters.some(({ toolsListChanged }) => toolsListChanged));
  });
  const create = (): McpServer => {
    mcp = createMcpServer(parts, { arrivalOf: () => arrival, subscriber });
    mcp.server.oninitialized = (): void => listen(true);
    return mcp;
  };
  const served = serveStdio(create, { transport, onerror: warn });
  return {
    close(): Promise<void> {
      subscriber.close();
      return served.close();
    },
  };
}

import { randomUUID } from 'node:crypto';
import type { McpServer } from '@modelcontextprotocol/server';
import type { SessionState } from '../tools/tool.ts';
import type { ChangePoller } from './change-poller.ts';
import { attachedRequestContext, type McpExchange } from './exchange.ts';
import { HttpTransport } from './http-transport.ts';
import type { McpParts } from './parts.ts';
import { createMcpServer, tell } from './server.ts';
import { Subscriber } from './subscriber.ts';

/** One session of the protocol revisions that begin with `initialize`. */
export class HttpSession {
  readonly id = randomUUID();
  private readonly transport = new HttpTransport(this.id);
  private readonly mcp: McpServer;
  private readonly subscriber: Subscriber;

  constructor(
    parts: McpParts,
    poller: ChangePoller,
    readonly owner: string,
  ) {
    const session: SessionState = {};
    this.subscriber = new Subscriber(poller);
    this.mcp = createMcpServer(parts, {
      subscriber: this.subscriber,
      requestContextOf(context) {
        const requestContext = attachedRequestContext(context);
        return { ...requestContext, callContext: { ...requestContext.callContext, session } };
      },
    });
  }

  /** Many clients open a stream and forget it, so a stream counts only if something is subscribed to. */
  get isBusy(): boolean {
    return this.transport.isAnswering || (this.transport.isStreaming && this.subscriber.uris.length > 0);
  }

  start(): Promise<void> {
    return this.mcp.connect(this.transport);
  }

  post(exchange: McpExchange): void {
    this.transport.post(exchange);
  }

  listen({ response, requestContext }: McpExchange): void {
    if (!this.transport.listen(response)) return;
    this.subscriber.open({
      callContext: requestContext.callContext,
      wantsToolChanges: true,
      tell: (event) => tell(this.mcp, event),
      hangUp: () => response.end(),
    });
    response.once('close', () => this.subscriber.close());
  }

  close(): void {
    this.subscriber.close();
    void this.mcp.close();
  }
}

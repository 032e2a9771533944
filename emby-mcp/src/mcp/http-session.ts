import { randomUUID } from 'node:crypto';
import type { McpServer } from '@modelcontextprotocol/server';
import type { SessionState } from '../tools/tool.ts';
import type { ChangePoller } from './change-poller.ts';
import type { McpDependencies } from './dependencies.ts';
import { attachedRequestContext, type McpExchange } from './exchange.ts';
import { HttpTransport } from './http-transport.ts';
import { createMcpServer, sendChange } from './server.ts';
import { Subscriber } from './subscriber.ts';

/** One session of the protocol revisions that begin with `initialize`. */
export class HttpSession {
  readonly id = randomUUID();
  readonly transport = new HttpTransport(this.id);
  private readonly mcp: McpServer;
  private readonly subscriber: Subscriber;
  private isStreaming = false;

  constructor(
    deps: McpDependencies,
    poller: ChangePoller,
    readonly owner: string,
  ) {
    const session: SessionState = {};
    this.subscriber = new Subscriber(poller);
    this.mcp = createMcpServer(deps, {
      subscriber: this.subscriber,
      requestContextOf(context) {
        const requestContext = attachedRequestContext(context);
        return { ...requestContext, callContext: { ...requestContext.callContext, session } };
      },
    });
  }

  /** Many clients open a stream and forget it, so a stream counts only if something is subscribed to. */
  get isBusy(): boolean {
    return this.transport.isAnswering || (this.isStreaming && this.subscriber.uris.length > 0);
  }

  start(): Promise<void> {
    return this.mcp.connect(this.transport);
  }

  async listen(exchange: McpExchange): Promise<void> {
    const { response, requestContext } = exchange;
    if (!(await this.transport.listen(exchange))) return;
    this.isStreaming = true;
    this.subscriber.open({
      callContext: requestContext.callContext,
      wantsToolChanges: true,
      send: (event) => sendChange(this.mcp, event),
      close: () => this.transport.closeStandaloneSSEStream(),
    });
    response.once('close', () => {
      this.isStreaming = false;
      this.subscriber.close();
    });
  }

  close(): void {
    this.subscriber.close();
    void this.mcp.close();
  }
}

import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { NodeStreamableHTTPServerTransport } from '@modelcontextprotocol/node';
import type { McpServer, RequestId } from '@modelcontextprotocol/server';
import type { SessionState } from '../tools/tool.ts';
import { attachedArrival, type McpExchange, messageIn } from './exchange.ts';
import type { Lookout } from './lookout.ts';
import type { McpParts } from './parts.ts';
import { createMcpServer, tell } from './server.ts';
import { Subscriber } from './subscriber.ts';

interface Opening {
  readonly owner: string;
  /** Plain JSON cannot carry progress, so it is only for clients that take nothing else. */
  readonly answersInJson: boolean;
  onOpened(id: string): void;
  onClosed(id: string): void;
}

/** One session of the protocol revisions that begin with `initialize`. */
export class HttpSession {
  readonly owner: string;
  private readonly mcp: McpServer;
  private readonly transport: NodeStreamableHTTPServerTransport;
  private readonly connected: Promise<void>;
  private readonly subscriber: Subscriber;
  /** Responses still to be finished, with the id of the request that each answers. */
  private readonly unanswered = new Map<ServerResponse, unknown>();
  private stream?: ServerResponse;

  constructor(parts: McpParts, lookout: Lookout, { owner, answersInJson, onOpened, onClosed }: Opening) {
    const session: SessionState = {};
    this.owner = owner;
    this.subscriber = new Subscriber(lookout);
    this.mcp = createMcpServer(parts, {
      subscriber: this.subscriber,
      arrivalOf(context) {
        const arrival = attachedArrival(context);
        return { ...arrival, visit: { ...arrival.visit, session } };
      },
    });
    this.transport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      enableJsonResponse: answersInJson,
      onsessioninitialized: onOpened,
      onsessionclosed: onClosed,
    });
    this.connected = this.mcp.connect(this.transport);
  }

  /** Many clients open a stream and forget it, so a stream counts only if something is subscribed to. */
  get isBusy(): boolean {
    return this.unanswered.size > 0 || (this.stream !== undefined && this.subscriber.uris.length > 0);
  }

  async handle(exchange: McpExchange): Promise<void> {
    const { request, response, body } = exchange;
    const { id, method, params } = messageIn(exchange);
    // A client that left while it was being admitted will give no `close` event.
    if (response.destroyed) return;
    if (request.method === 'GET' && !this.stream) this.listen(exchange);
    if (request.method === 'POST') {
      this.unanswered.set(response, id);
      response.once('close', () => this.unanswered.delete(response));
    }
    await this.connected;
    await this.transport.handleRequest(request, response, body);
    if (method === 'notifications/cancelled' && params?.requestId !== undefined) this.abandon(params.requestId);
  }

  close(): void {
    this.subscriber.close();
    void this.mcp.close();
    // The SDK ends its streams, but would leave a client that waits for plain JSON waiting for ever.
    for (const response of this.unanswered.keys()) if (!response.headersSent) response.destroy();
  }

  private listen({ response, arrival }: McpExchange): void {
    this.stream = response;
    this.subscriber.open({
      visit: arrival.visit,
      wantsToolChanges: true,
      tell: (event) => tell(this.mcp, event),
      hangUp: () => this.transport.closeStandaloneSSEStream(),
    });
    response.once('close', () => {
      this.stream = undefined;
      this.subscriber.close();
    });
  }

  /** A cancelled request is never answered, so nothing else would end its response. */
  private abandon(requestId: unknown): void {
    this.transport.closeSSEStream(requestId as RequestId);
    for (const [response, id] of this.unanswered) if (id === requestId && !response.headersSent) response.destroy();
  }
}

import { randomUUID } from 'node:crypto';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  createMcpHandler,
  InMemoryServerEventBus,
  isSpecType,
  type McpServer,
  type ServerCapabilities,
  type ServerExtension,
  type SubscriptionFilter,
} from '@modelcontextprotocol/server';
import type { ChangePoller } from './change-poller.ts';
import type { McpDependencies } from './dependencies.ts';
import { asProtocolError } from './errors.ts';
import type { Events } from './events/events.ts';
import { attachedRequestContext, KEEP_ALIVE_MS, type McpExchange, messageIn, sendError } from './exchange.ts';
import { createMcpServer } from './server.ts';
import type { Sessions } from './sessions.ts';
import { Subscriber } from './subscriber.ts';

/** For servers without the extension, which only requests about events get. ChatGPT looks for the second form. */
const EVENTS_CAPABILITIES = { extensions: { 'io.modelcontextprotocol/events': {} }, events: {} } as ServerCapabilities;

/** Protocol 2026-07-28, which has no sessions. Its streams are held as sessions are, so that the same caps apply. */
export class ModernEndpoint {
  private readonly handler;
  private readonly serve;
  private readonly answering = new Set<Promise<void>>();

  constructor(
    private readonly deps: McpDependencies,
    private readonly poller: ChangePoller,
    private readonly sessions: Sessions,
    events: Events,
  ) {
    this.handler = createMcpHandler(
      async ({ requestInfo }) => {
        // The SDK has checked this header against the body.
        const isAboutEvents = requestInfo?.headers.get('mcp-method')?.startsWith('events/');
        return this.createServer(isAboutEvents ? [await events.extension()] : undefined);
      },
      {
        // The SDK keeps only a stream alive, and does not turn to one when an answer is slow.
        responseMode: 'sse',
        keepAliveMs: KEEP_ALIVE_MS,
        onerror: ({ message }) => deps.log.debug({ reason: message }, 'An MCP request was not served'),
      },
    );
    this.serve = toNodeHandler(this.handler);
  }

  async handle(exchange: McpExchange): Promise<void> {
    const { request, response, body } = exchange;
    const { method, params } = messageIn(exchange);
    const filter = params?.notifications;
    if (method === 'subscriptions/listen' && isSpecType.SubscriptionFilter(filter))
      return this.listen(exchange, filter);
    const answer = this.serve(request, response, body);
    this.answering.add(answer);
    return answer.finally(() => this.answering.delete(answer));
  }

  /** The SDK would end each stream unanswered, and its client would then wait out its own time limit. */
  async close(): Promise<void> {
    await Promise.allSettled(this.answering);
    await this.handler.close();
  }

  private createServer(extensions?: ServerExtension[]): McpServer {
    const mcp = createMcpServer(this.deps, { requestContextOf: attachedRequestContext, extensions });
    if (!extensions) mcp.server.registerCapabilities(EVENTS_CAPABILITIES);
    return mcp;
  }

  /** The SDK's bus knows nothing of users, so each listener has a bus, and hence a handler, of their own. */
  private async listen(exchange: McpExchange, filter: SubscriptionFilter): Promise<void> {
    const { request, response, body, requestContext, owner } = exchange;
    const subscriber = new Subscriber(this.poller);
    try {
      await subscriber.subscribeTo(filter.resourceSubscriptions ?? [], requestContext.callContext);
    } catch (error) {
      const { code, message } = asProtocolError(error, this.deps.log);
      return sendError(response, 200, { code, message }, messageIn(exchange).id);
    }
    const bus = new InMemoryServerEventBus();
    const handler = createMcpHandler(() => this.createServer(), { bus, keepAliveMs: KEEP_ALIVE_MS });
    const id = randomUUID();
    const removeSession = (): void => this.sessions.remove(id);
    const close = (): void => {
      subscriber.close();
      void handler.close();
    };
    this.sessions.add(id, { owner, isBusy: true, close });
    subscriber.open({
      callContext: requestContext.callContext,
      wantsToolChanges: filter.toolsListChanged === true,
      send: (event) => bus.publish(event),
      close: removeSession,
    });
    await toNodeHandler(handler)(request, response, body).finally(removeSession);
  }
}

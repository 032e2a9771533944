import { randomUUID } from 'node:crypto';
import { toNodeHandler } from '@modelcontextprotocol/node';
import {
  classifyInboundRequest,
  createMcpHandler,
  InMemoryServerEventBus,
  isSpecType,
  type McpServer,
  type ServerCapabilities,
  type ServerExtension,
  type SubscriptionFilter,
} from '@modelcontextprotocol/server';
import { asProtocolError } from './errors.ts';
import {
  attachArrival,
  attachedArrival,
  type McpExchange,
  messageIn,
  SESSION_NOT_FOUND,
  sendError,
} from './exchange.ts';
import { HttpSession } from './http-session.ts';
import { HttpTransport } from './http-transport.ts';
import type { Lookout } from './lookout.ts';
import type { McpParts } from './parts.ts';
import { createMcpServer } from './server.ts';
import { Sessions } from './sessions.ts';
import { Subscriber } from './subscriber.ts';

/** Declared without loading the extension. ChatGPT looks for the second form. */
const EVENTS_CAPABILITIES = { extensions: { 'io.modelcontextprotocol/events': {} }, events: {} } as ServerCapabilities;

/** A `subscriptions/listen` stream. It is held as a session is, so that the same caps apply. */
interface Listening {
  readonly owner: string;
  readonly isBusy: true;
  close(): void;
}

function isLegacyPost({ request, body }: McpExchange): boolean {
  const protocolVersionHeader = request.headers['mcp-protocol-version']?.toString();
  const route = classifyInboundRequest({ httpMethod: 'POST', protocolVersionHeader, body });
  return request.method === 'POST' && route.kind === 'legacy';
}

/** The SDK would keep it, whatever its size, for as long as the session. Nothing here depends on it. */
function withoutSelfDescription(initialize: McpExchange): object {
  const { params, ...message } = messageIn(initialize);
  return { ...message, params: { ...params, capabilities: {}, clientInfo: { name: '', version: '' } } };
}

/** Streamable HTTP for every kind of client: with a session, without one, and on protocol 2026-07-28. */
export class McpEndpoint {
  private readonly sessions: Sessions<HttpSession | Listening>;
  private readonly modern;
  private readonly serveModern;

  constructor(
    private readonly parts: McpParts,
    private readonly lookout: Lookout,
    loadEvents: () => Promise<ServerExtension>,
  ) {
    this.sessions = new Sessions(parts.services.settings.mcp_session_timeout);
    this.modern = createMcpHandler(
      async ({ requestInfo }) => {
        // The SDK has checked this header against the body.
        const isAboutEvents = requestInfo?.headers.get('mcp-method')?.startsWith('events/');
        return this.createModernServer(isAboutEvents ? [await loadEvents()] : undefined);
      },
      { onerror: ({ message }) => parts.log.debug({ reason: message }, 'An MCP request was not served') },
    );
    this.serveModern = toNodeHandler(this.modern);
  }

  async handle(exchange: McpExchange): Promise<void> {
    const { request, response, body } = exchange;
    const { method, params } = messageIn(exchange);
    // A client that left while it was being admitted will give no `close` event.
    if (response.destroyed) return;
    attachArrival(exchange);
    // Home Assistant's set-up initializes twice, the second time with the first one's id.
    if (method === 'initialize' && isLegacyPost(exchange)) return this.open(exchange);
    const id = request.headers['mcp-session-id']?.toString();
    if (id) return this.serveInSession(id, exchange);
    if (isLegacyPost(exchange)) return this.serveWithoutSession(exchange);
    const filter = params?.notifications;
    if (method === 'subscriptions/listen' && isSpecType.SubscriptionFilter(filter))
      return this.listen(exchange, filter);
    return this.serveModern(request, response, body);
  }

  async close(): Promise<void> {
    this.sessions.clear();
    await this.modern.close();
  }

  private createModernServer(extensions?: ServerExtension[]): McpServer {
    const mcp = createMcpServer(this.parts, { arrivalOf: attachedArrival, extensions });
    if (!extensions) mcp.server.registerCapabilities(EVENTS_CAPABILITIES);
    return mcp;
  }

  private async open(exchange: McpExchange): Promise<void> {
    const session = new HttpSession(this.parts, this.lookout, exchange.owner);
    await session.start();
    this.sessions.add(session.id, session);
    session.post({ ...exchange, body: withoutSelfDescription(exchange) });
  }

  private serveInSession(id: string, exchange: McpExchange): void {
    const { request, response, owner } = exchange;
    const session = this.sessions.use(id, owner);
    if (!(session instanceof HttpSession)) sendError(response, 404, SESSION_NOT_FOUND);
    else if (request.method === 'POST') session.post(exchange);
    else if (request.method === 'GET') session.listen(exchange);
    else if (request.method === 'DELETE') {
      response.end();
      this.sessions.remove(id);
    } else {
      response.setHeader('allow', 'GET, POST, DELETE');
      sendError(response, 405, { code: -32000, message: 'Use GET, POST or DELETE here.' });
    }
    // Idle time counts from the end of a long call.
    response.once('close', () => this.sessions.use(id, owner));
  }

  private async serveWithoutSession(exchange: McpExchange): Promise<void> {
    const mcp = createMcpServer(this.parts, { arrivalOf: attachedArrival });
    const transport = new HttpTransport();
    await mcp.connect(transport);
    exchange.response.once('close', () => void mcp.close());
    transport.post(exchange);
  }

  /** The SDK's bus knows nothing of users, so each listener has a bus, and hence a handler, of their own. */
  private async listen(exchange: McpExchange, filter: SubscriptionFilter): Promise<void> {
    const { request, response, body, arrival, owner } = exchange;
    const subscriber = new Subscriber(this.lookout);
    try {
      await subscriber.want(filter.resourceSubscriptions ?? [], arrival.visit);
    } catch (error) {
      const { code, message } = asProtocolError(error, this.parts.log);
      return sendError(response, 200, { code, message }, messageIn(exchange).id);
    }
    const bus = new InMemoryServerEventBus();
    const handler = createMcpHandler(() => this.createModernServer(), { bus });
    const id = randomUUID();
    const hangUp = (): void => this.sessions.remove(id);
    const close = (): void => {
      subscriber.close();
      void handler.close();
    };
    this.sessions.add(id, { owner, isBusy: true, close });
    subscriber.open({
      visit: arrival.visit,
      wantsToolChanges: filter.toolsListChanged === true,
      tell: (event) => bus.publish(event),
      hangUp,
    });
    await toNodeHandler(handler)(request, response, body).finally(hangUp);
  }
}

import { classifyInboundRequest } from '@modelcontextprotocol/server';
import { ChangePoller } from './change-poller.ts';
import type { McpDependencies } from './dependencies.ts';
import { Events } from './events/events.ts';
import {
  attachedRequestContext,
  attachRequestContext,
  type McpExchange,
  messageIn,
  SESSION_NOT_FOUND,
  sendError,
} from './exchange.ts';
import { HttpSession } from './http-session.ts';
import { HttpTransport } from './http-transport.ts';
import { ModernEndpoint } from './modern-endpoint.ts';
import { APPS_CAPABILITIES, showsApps } from './posters/capability.ts';
import { createMcpServer } from './server.ts';
import { Sessions } from './sessions.ts';

function isLegacyPost({ request, body }: McpExchange): boolean {
  const protocolVersionHeader = request.headers['mcp-protocol-version']?.toString();
  const route = classifyInboundRequest({ httpMethod: 'POST', protocolVersionHeader, body });
  return request.method === 'POST' && route.kind === 'legacy';
}

/** The SDK would keep it, whatever its size, for as long as the session. Only whether it shows apps matters here. */
function withoutSelfDescription(initialize: McpExchange): object {
  const { params, ...message } = messageIn(initialize);
  const capabilities = showsApps(params?.capabilities) ? APPS_CAPABILITIES : {};
  return { ...message, params: { ...params, capabilities, clientInfo: { name: '', version: '' } } };
}

/** Streamable HTTP for every kind of client: with a session, without one, and on protocol 2026-07-28. */
export class McpEndpoint {
  private readonly sessions: Sessions;
  private readonly poller: ChangePoller;
  private readonly events: Events;
  private readonly modern: ModernEndpoint;

  constructor(private readonly deps: McpDependencies) {
    this.sessions = new Sessions(deps.services.settings.mcp_session_timeout);
    this.poller = new ChangePoller(deps);
    this.events = new Events(deps, this.poller);
    this.modern = new ModernEndpoint(deps, this.poller, this.sessions, this.events);
  }

  async handle(exchange: McpExchange): Promise<void> {
    const { request, response } = exchange;
    const { method } = messageIn(exchange);
    // A client that left while it was being admitted will give no `close` event.
    if (response.destroyed) return;
    attachRequestContext(exchange);
    // Home Assistant's set-up initializes twice, the second time with the first one's id.
    if (method === 'initialize' && isLegacyPost(exchange)) return this.open(exchange);
    const id = request.headers['mcp-session-id']?.toString();
    if (id) return this.serveInSession(id, exchange);
    if (isLegacyPost(exchange)) return this.serveWithoutSession(exchange);
    return this.modern.handle(exchange);
  }

  async close(): Promise<void> {
    this.sessions.clear();
    await this.modern.close();
    await this.events.stop();
  }

  private async open(exchange: McpExchange): Promise<void> {
    const session = new HttpSession(this.deps, this.poller, exchange.owner);
    await session.start();
    this.sessions.add(session.id, session);
    await session.transport.post({ ...exchange, body: withoutSelfDescription(exchange) });
  }

  private async serveInSession(id: string, exchange: McpExchange): Promise<void> {
    const { request, response, owner } = exchange;
    const session = this.sessions.use(id, owner);
    // Idle time counts from the end of a long call.
    response.once('close', () => this.sessions.use(id, owner));
    if (!(session instanceof HttpSession)) sendError(response, 404, SESSION_NOT_FOUND);
    else if (request.method === 'POST') await session.transport.post(exchange);
    else if (request.method === 'GET') await session.listen(exchange);
    else if (request.method === 'DELETE') {
      response.end();
      this.sessions.remove(id);
    } else {
      response.setHeader('allow', 'GET, POST, DELETE');
      sendError(response, 405, { code: -32000, message: 'Use GET, POST or DELETE here.' });
    }
  }

  private async serveWithoutSession(exchange: McpExchange): Promise<void> {
    const mcp = createMcpServer(this.deps, { requestContextOf: attachedRequestContext });
    const transport = new HttpTransport();
    await mcp.connect(transport);
    exchange.response.once('close', () => void mcp.close());
    await transport.post(exchange);
  }
}

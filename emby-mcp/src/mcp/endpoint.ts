import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { NodeStreamableHTTPServerTransport, toNodeHandler } from '@modelcontextprotocol/node';
import { type AuthInfo, createMcpHandler } from '@modelcontextprotocol/server';
import type { SessionState } from '../tools/tool.ts';
import { type Arrival, createMcpServer, type McpParts } from './server.ts';
import { Sessions } from './sessions.ts';

export interface McpExchange {
  readonly request: IncomingMessage & { auth?: AuthInfo };
  readonly response: ServerResponse;
  readonly body: unknown;
  readonly arrival: Arrival;
  /** Sessions are kept apart by this. */
  readonly owner: string;
}

interface HttpSession {
  readonly owner: string;
  readonly transport: NodeStreamableHTTPServerTransport;
  close(): void;
}

function attachedArrival(attached: Record<string, unknown> | undefined): Arrival {
  return attached?.arrival as Arrival;
}

function isInitialize(body: unknown): boolean {
  return typeof body === 'object' && body !== null && 'method' in body && body.method === 'initialize';
}

/** Streamable HTTP for every kind of client: with a session, without one, and on protocol 2026-07-28. */
export class McpEndpoint {
  private readonly sessions: Sessions<HttpSession>;
  private readonly sessionless;
  private readonly serveSessionless;

  constructor(private readonly parts: McpParts) {
    this.sessions = new Sessions(parts.services.settings.mcp_session_timeout);
    this.sessionless = createMcpHandler(() => createMcpServer(parts, attachedArrival));
    this.serveSessionless = toNodeHandler(this.sessionless);
  }

  async handle({ request, response, body, arrival, owner }: McpExchange): Promise<void> {
    request.auth = { token: '', clientId: owner, scopes: [], extra: { arrival } };
    const acceptsStream = request.headers.accept?.includes('text/event-stream') ?? false;
    // The SDK refuses clients that do not list both, and many do not.
    request.headers.accept = 'application/json, text/event-stream';
    // Home Assistant's set-up initializes twice, the second time with the first one's id.
    if (isInitialize(body)) return (await this.open(owner, acceptsStream)).handleRequest(request, response, body);

    const id = request.headers['mcp-session-id'];
    if (!id) return this.serveSessionless(request, response, body);
    const session = this.sessions.use(String(id), owner);
    if (session) return session.transport.handleRequest(request, response, body);
    const error = { code: -32001, message: 'Session not found. Initialize again.' };
    response
      .writeHead(404, { 'content-type': 'application/json' })
      .end(JSON.stringify({ jsonrpc: '2.0', error, id: null }));
  }

  async close(): Promise<void> {
    this.sessions.clear();
    await this.sessionless.close();
  }

  private async open(owner: string, acceptsStream: boolean): Promise<NodeStreamableHTTPServerTransport> {
    const session: SessionState = {};
    const server = createMcpServer(this.parts, (attached) => {
      const arrival = attachedArrival(attached);
      return { ...arrival, visit: { ...arrival.visit, session } };
    });
    const transport: NodeStreamableHTTPServerTransport = new NodeStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      // Plain JSON cannot carry progress, so it is only for clients that take nothing else.
      enableJsonResponse: !acceptsStream,
      onsessioninitialized: (id) => this.sessions.add(id, { owner, transport, close: () => void server.close() }),
      onsessionclosed: (id) => this.sessions.remove(id),
    });
    await server.connect(transport);
    return transport;
  }
}

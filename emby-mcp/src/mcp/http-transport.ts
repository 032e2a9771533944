import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  isJSONRPCRequest,
  isSpecType,
  type JSONRPCMessage,
  ProtocolErrorCode,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import { KEEP_ALIVE_MS, type McpExchange, SESSION_NOT_FOUND, sendError } from './exchange.ts';

const JSON_TYPE = 'application/json';
const STREAM_TYPE = 'text/event-stream';
/** The SDK ends a stream only once all of its requests are answered. A cancelled one gets this, which is never sent. */
const CANCELLED = { code: -32800, message: 'Cancelled' };
const ID_IN_USE = {
  code: ProtocolErrorCode.InvalidRequest,
  message: 'A request with that id is still being answered. Give each its own id.',
};

/**
 * The SDK's transport for the revisions that begin with `initialize`. Its JSON mode drops progress and keep-alives,
 * so it always streams, and `sendAnswers` turns the stream into JSON where docs/mcp.md promises that.
 */
export class HttpTransport extends WebStandardStreamableHTTPServerTransport {
  private readonly pendingIds = new Set<unknown>();
  private isClosed = false;

  constructor(sessionId?: string) {
    super({ sessionIdGenerator: sessionId === undefined ? undefined : () => sessionId, keepAliveMs: KEEP_ALIVE_MS });
  }

  get isAnswering(): boolean {
    return this.pendingIds.size > 0;
  }

  async post(exchange: McpExchange): Promise<void> {
    const messages = [exchange.body].flat();
    const ids = messages.filter(isJSONRPCRequest).map(({ id }) => id);
    if (new Set(ids).size < ids.length || ids.some((id) => this.pendingIds.has(id)))
      return sendError(exchange.response, 400, ID_IN_USE);
    for (const id of ids) this.pendingIds.add(id);
    try {
      const reply = await this.handle(exchange);
      for (const { params } of reply.ok ? messages.filter(isSpecType.CancelledNotification) : [])
        this.send({ jsonrpc: '2.0', id: params.requestId, error: CANCELLED }).catch(() => undefined);
      if (reply.status === 200 && reply.body) await this.sendAnswers(reply.body, exchange);
      else exchange.response.end(await reply.text());
    } finally {
      for (const id of ids) this.pendingIds.delete(id);
    }
  }

  /** Makes the response the stream of notifications, unless the SDK refuses, as it does a second one. */
  async listen(exchange: McpExchange): Promise<boolean> {
    const { ok, body } = await this.handle(exchange);
    exchange.response.flushHeaders();
    pipeline(body ? Readable.fromWeb(body) : [], exchange.response).catch(() => undefined);
    return ok;
  }

  override close(): Promise<void> {
    this.isClosed = true;
    return super.close();
  }

  /** Passes a request to the SDK, which would refuse any other Accept header, and takes over its status and headers. */
  private async handle({ request, response, body }: McpExchange): Promise<Response> {
    const headers = new Headers({ accept: `${JSON_TYPE}, ${STREAM_TYPE}`, 'content-type': JSON_TYPE });
    for (const name of ['mcp-session-id', 'mcp-protocol-version'])
      if (request.headers[name]) headers.set(name, String(request.headers[name]));
    const webRequest = new Request('http://localhost/mcp', { method: request.method, headers });
    const reply = await this.handleRequest(webRequest, { authInfo: request.auth, parsedBody: body });
    response.statusCode = reply.status;
    for (const [name, value] of reply.headers) if (name !== 'connection') response.setHeader(name, value);
    return reply;
  }

  /** Answers are held back, so the response becomes a stream only if progress or a keep-alive comes first. */
  private async sendAnswers(events: ReadableStream<Uint8Array>, exchange: McpExchange): Promise<void> {
    const { request, response, body } = exchange;
    const acceptsStream = request.headers.accept?.toLowerCase().includes(STREAM_TYPE);
    const answers: JSONRPCMessage[] = [];
    // The SDK writes each event as one chunk.
    for await (const event of events) {
      const [, data] = /\ndata: (.*)/s.exec(Buffer.from(event).toString()) ?? [];
      const message = data === undefined ? undefined : JSON.parse(data);
      if (message && !message.method) {
        if (message.error?.code !== CANCELLED.code) answers.push(message);
      } else if (acceptsStream) response.write(event);
      else if (!message) asJson(response).write('\n');
    }
    if (response.headersSent && acceptsStream)
      response.end(answers.map((answer) => `event: message\ndata: ${JSON.stringify(answer)}\n\n`).join(''));
    else if (response.headersSent || answers.length > 0)
      asJson(response).end(JSON.stringify(Array.isArray(body) ? answers : answers[0]));
    else if (this.isClosed) sendError(response, 404, SESSION_NOT_FOUND);
    else asJson(response).writeHead(202).end();
  }
}

function asJson(response: ServerResponse): ServerResponse {
  return response.headersSent ? response : response.setHeader('content-type', JSON_TYPE);
}

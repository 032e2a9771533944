import type { ServerResponse } from 'node:http';
import {
  type JSONRPCMessage,
  ProtocolErrorCode,
  parseJSONRPCMessage,
  SUPPORTED_PROTOCOL_VERSIONS,
  type Transport,
  type TransportSendOptions,
} from '@modelcontextprotocol/server';
import { KEEP_ALIVE_MS, type McpExchange, SESSION_NOT_FOUND, sendError } from './exchange.ts';

const MAX_BATCH = 100;
const STREAM_HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
};
const SLOW_JSON_HEADERS = { ...STREAM_HEADERS, 'content-type': 'application/json' };

/** One POST, and the answers to its requests so far. */
interface Post {
  readonly response: ServerResponse;
  readonly isBatch: boolean;
  readonly acceptsStream: boolean;
  readonly answers: JSONRPCMessage[];
  awaited: number;
}

function writeEvent(response: ServerResponse, message: JSONRPCMessage): void {
  if (!response.headersSent) response.writeHead(200, STREAM_HEADERS);
  response.write(`event: message\ndata: ${JSON.stringify(message)}\n\n`);
}

/** Until the response ends, writes what clients skip: a comment in a stream, and white space before JSON. */
function keepAlive(response: ServerResponse, isStream: boolean): void {
  const timer = setInterval(() => {
    if (response.writableEnded) return;
    if (!response.headersSent) response.writeHead(200, isStream ? STREAM_HEADERS : SLOW_JSON_HEADERS);
    response.write(isStream ? ': keepalive\n\n' : '\n');
  }, KEEP_ALIVE_MS);
  response.once('close', () => clearInterval(timer));
}

function refuse(response: ServerResponse, status: number, message: string): void {
  sendError(response, status, { code: ProtocolErrorCode.InvalidRequest, message });
}

function readMessages(body: unknown): JSONRPCMessage[] {
  const given = [body].flat();
  try {
    return given.length > MAX_BATCH ? [] : given.map(parseJSONRPCMessage);
  } catch {
    return [];
  }
}

/**
 * Streamable HTTP for the revisions that begin with `initialize`. The SDK's own transport fixes for a whole session
 * whether answers are JSON or streams, and passes each through web streams, which slows the short sessions of
 * Home Assistant. Here an answer is plain JSON unless it is slow or progress comes before it.
 */
export class HttpTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  private readonly posts = new Map<unknown, Post>();
  private stream?: ServerResponse;

  constructor(readonly sessionId?: string) {}

  get isAnswering(): boolean {
    return this.posts.size > 0;
  }

  get isStreaming(): boolean {
    return this.stream !== undefined;
  }

  async start(): Promise<void> {}

  post({ request, response, body }: McpExchange): void {
    const messages = readMessages(body);
    const ids = messages.flatMap((message) => ('method' in message && 'id' in message ? [message.id] : []));
    const problem = this.problemWith(messages, ids, request.headers['mcp-protocol-version']?.toString());
    if (problem !== undefined) {
      refuse(response, 400, problem);
      return;
    }
    if (this.sessionId !== undefined) response.setHeader('mcp-session-id', this.sessionId);
    const acceptsStream = /text\/event-stream/i.test(request.headers.accept ?? '');
    const post: Post = { response, isBatch: Array.isArray(body), acceptsStream, answers: [], awaited: ids.length };
    for (const id of ids) this.posts.set(id, post);
    if (ids.length === 0) response.writeHead(202).end();
    else keepAlive(response, acceptsStream);
    for (const message of messages) {
      this.onmessage?.(message, { authInfo: request.auth });
      // A cancelled request is never answered, so nothing else would end its response.
      if ('method' in message && message.method === 'notifications/cancelled') this.settle(message.params?.requestId);
    }
  }

  /** Makes the response the stream of notifications, unless there is one already. */
  listen(response: ServerResponse): boolean {
    if (this.stream) {
      refuse(response, 409, 'This session already has a stream open.');
      return false;
    }
    this.stream = response;
    response.writeHead(200, STREAM_HEADERS).flushHeaders();
    keepAlive(response, true);
    response.once('close', () => {
      this.stream = undefined;
    });
    return true;
  }

  async send(message: JSONRPCMessage, { relatedRequestId }: TransportSendOptions = {}): Promise<void> {
    if (!('method' in message)) return this.settle(message.id, message);
    const post = this.posts.get(relatedRequestId);
    const response = relatedRequestId === undefined ? this.stream : post?.acceptsStream && post.response;
    if (response && !response.writableEnded) writeEvent(response, message);
  }

  async close(): Promise<void> {
    for (const { response } of new Set(this.posts.values())) {
      if (response.headersSent) response.end();
      else sendError(response, 404, SESSION_NOT_FOUND);
    }
    this.posts.clear();
    this.stream?.end();
    this.onclose?.();
  }

  private problemWith(messages: JSONRPCMessage[], ids: unknown[], revision?: string): string | undefined {
    if (messages.length === 0) return `The body must be a JSON-RPC message, or a list of up to ${MAX_BATCH}.`;
    if (messages.some((message) => 'method' in message && message.method === 'initialize'))
      return messages.length > 1 ? 'Send initialize by itself.' : undefined;
    if (revision !== undefined && !SUPPORTED_PROTOCOL_VERSIONS.includes(revision))
      return `MCP-Protocol-Version must be one of ${SUPPORTED_PROTOCOL_VERSIONS.join(', ')}.`;
    const isTaken = new Set(ids).size < ids.length || ids.some((id) => this.posts.has(id));
    return isTaken ? 'A request with that id is still being answered. Give each its own id.' : undefined;
  }

  private settle(id: unknown, answer?: JSONRPCMessage): void {
    const post = this.posts.get(id);
    if (!post) return;
    this.posts.delete(id);
    const { response, answers, isBatch, acceptsStream } = post;
    if (answer) answers.push(answer);
    if (--post.awaited > 0) return;
    if (response.headersSent && acceptsStream) {
      for (const message of answers) writeEvent(response, message);
      response.end();
      return;
    }
    const json = JSON.stringify(isBatch ? answers : answers[0]);
    if (response.headersSent) response.end(json);
    else if (answers.length === 0) response.writeHead(202).end();
    else response.setHeader('content-type', 'application/json').end(json);
  }
}

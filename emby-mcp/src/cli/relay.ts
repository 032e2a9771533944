import { EventEmitter, once } from 'node:events';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { JSONRPCMessage, JSONRPCRequest, RequestId } from '@modelcontextprotocol/sdk/types.js';
import { isFailure } from '../runtime/failure.ts';
import { PATIENT_LIMIT_MS } from '../tools/time-limits.ts';
import { explain, fetchOrRefusal, type Instance } from './instance.ts';

/** The server answers every call within its own limit, so a longer silence means that it has hung. */
const SILENCE_LIMIT_MS = PATIENT_LIMIT_MS + 5000;
const NOTIFICATION_LIMIT_MS = 5000;
/** Time for the SDK to parse what a stream held when it ended. */
const DRAIN_MS = 250;
const SERVER_ERROR = -32000;
const INITIALIZED: JSONRPCMessage = { jsonrpc: '2.0', method: 'notifications/initialized' };

interface SessionHeaders {
  readonly id?: string;
  readonly version?: string;
}

interface RelayClient {
  deliver(message: JSONRPCMessage): void;
  warn(problem: string): void;
}

/** A request that is open until it is cancelled, and may rightly be silent for hours. */
export function isLongLived({ method }: JSONRPCRequest): boolean {
  return method === 'subscriptions/listen';
}

/** From protocol 2026-07-28 there is no session, and each request repeats its version, method and name in headers. */
function routingHeaders({ method, params }: JSONRPCRequest): Record<string, string> {
  const version = params?._meta?.['io.modelcontextprotocol/protocolVersion'];
  if (typeof version !== 'string') return {};
  const name = params?.name ?? params?.uri;
  const encode = (text: string): string =>
    /^[!-~]+$/.test(text) ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
  return {
    'mcp-protocol-version': version,
    'mcp-method': method,
    ...(typeof name === 'string' && { 'mcp-name': encode(name) }),
  };
}

/** Carries one client's messages to an instance. Every request gets an answer, whatever becomes of the instance. */
export class Relay {
  private session: Promise<SessionHeaders> = Promise.resolve({});
  /** The client's `initialize`, to send again when the instance has forgotten it. */
  private initializeRequest?: JSONRPCRequest;
  /** Holds the stream of the instance's notifications. */
  private notifications?: StreamableHTTPClientTransport;
  private readonly cancellers = new Map<RequestId, AbortController>();

  constructor(
    private readonly instance: Instance,
    private readonly client: RelayClient,
  ) {}

  /** Never rejects. */
  async request(request: JSONRPCRequest): Promise<void> {
    const canceller = new AbortController();
    this.cancellers.set(request.id, canceller);
    try {
      const isInitialize = request.method === 'initialize';
      this.client.deliver(await (isInitialize ? this.initialize(request) : this.inSession(request, canceller.signal)));
    } catch (error) {
      if (canceller.signal.aborted) return;
      const message = explain(this.instance, error);
      const theirs = isFailure(error) ? (error.details.error as object | undefined) : undefined;
      this.client.warn(message);
      this.client.deliver({ jsonrpc: '2.0', id: request.id, error: { code: SERVER_ERROR, ...theirs, message } });
    } finally {
      this.cancellers.delete(request.id);
    }
  }

  /** Passes on a notification or a response. Never rejects. */
  async send(message: JSONRPCMessage): Promise<void> {
    if ('method' in message && message.method === 'notifications/cancelled') {
      this.cancellers.get(message.params?.requestId as RequestId)?.abort();
    }
    await this.session;
    await this.notifications?.send(message).catch((error: unknown) => this.client.warn(explain(this.instance, error)));
  }

  async close(): Promise<void> {
    await this.notifications?.terminateSession().catch(() => undefined);
    await this.notifications?.close();
  }

  private async initialize(initializeRequest: JSONRPCRequest): Promise<JSONRPCMessage> {
    const opening = this.open(initializeRequest);
    this.initializeRequest = initializeRequest;
    this.session = opening.then(
      ({ session }) => session,
      () => ({}),
    );
    return (await opening).answer;
  }

  private async open(initializeRequest: JSONRPCRequest): Promise<{ session: SessionHeaders; answer: JSONRPCMessage }> {
    const { answer, sessionId } = await this.exchange(initializeRequest, {});
    const session = { id: sessionId, version: 'result' in answer ? String(answer.result.protocolVersion) : undefined };
    await this.notifications?.close();
    this.notifications = this.transport(session, {}, (url, init) =>
      fetchOrRefusal(
        url,
        init?.method === 'GET' ? init : { ...init, signal: AbortSignal.timeout(NOTIFICATION_LIMIT_MS) },
      ),
    );
    this.notifications.onmessage = (message) => this.client.deliver(message);
    await this.notifications.start();
    return { session, answer };
  }

  private async inSession(request: JSONRPCRequest, cancelled: AbortSignal): Promise<JSONRPCMessage> {
    const used = this.session;
    const session = await used;
    try {
      return (await this.exchange(request, session, cancelled)).answer;
    } catch (error) {
      // A request in an unknown session was not run, so sending it again cannot repeat a write.
      if (!isFailure(error, 'not_found') || session.id === undefined || !this.initializeRequest) throw error;
      if (this.session === used) this.session = this.reopen(this.initializeRequest).catch(() => session);
      return (await this.exchange(request, await this.session, cancelled)).answer;
    }
  }

  private async reopen(initializeRequest: JSONRPCRequest): Promise<SessionHeaders> {
    this.client.warn('The session has expired; opening a new one.');
    const { session } = await this.open(initializeRequest);
    await this.notifications?.send(INITIALIZED);
    return session;
  }

  /** Each request has a transport of its own, because the SDK does not say whose stream it was that broke. */
  private async exchange(
    request: JSONRPCRequest,
    session: SessionHeaders,
    cancelled?: AbortSignal,
  ): Promise<{ answer: JSONRPCMessage; sessionId?: string }> {
    cancelled?.throwIfAborted();
    const outcome = new EventEmitter();
    const giveUp = (reason: string) => (): void => void outcome.emit('error', new Error(reason));
    const transport = this.transport(session, routingHeaders(request), async (url, init) => {
      const response = await fetchOrRefusal(url, init);
      const brokeOff = giveUp('the connection closed, so the request may or may not have run');
      const ended = response.ok ? response.clone().body?.pipeTo(new WritableStream()) : undefined;
      ended?.catch(() => undefined).then(() => setTimeout(brokeOff, DRAIN_MS));
      return response;
    });
    const silence = isLongLived(request) ? undefined : setTimeout(giveUp('timed out'), SILENCE_LIMIT_MS);
    transport.onmessage = (message) => {
      silence?.refresh();
      if ('method' in message) this.client.deliver(message);
      else outcome.emit('answer', message);
    };
    // Whatever goes wrong after the answer is of no interest.
    outcome.on('error', () => undefined);
    try {
      const answered = once(outcome, 'answer', { signal: cancelled });
      const [[answer]] = await Promise.all([answered, transport.start().then(() => transport.send(request))]);
      return { answer, sessionId: transport.sessionId };
    } finally {
      clearTimeout(silence);
      await transport.close();
    }
  }

  private transport(
    { id, version }: SessionHeaders,
    headers: Record<string, string>,
    fetch: typeof fetchOrRefusal,
  ): StreamableHTTPClientTransport {
    const transport = new StreamableHTTPClientTransport(this.instance.url, {
      sessionId: id,
      requestInit: { headers: { ...headers, ...this.instance.headers } },
      fetch,
    });
    if (version) transport.setProtocolVersion(version);
    return transport;
  }
}

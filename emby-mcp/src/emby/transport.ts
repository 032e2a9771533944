import PQueue from 'p-queue';
import { Agent } from 'undici';
import { type Deadline, tooSlow } from '../deadline.ts';
import { errorCode, Failure } from '../failure.ts';
import type { Logger } from '../log.ts';
import type { Settings } from '../settings/schema.ts';
import { EmbyRefusal, neverConnected, refusal, unconfirmedWrite, unreadable } from './failures.ts';
import { type Method, routes } from './routes.ts';

const MAX_CONCURRENT_REQUESTS = 16;
const MAX_RESPONSE_BYTES = 64 * 1024 * 1024;
const CONNECT_TIMEOUT_MS = 5000;

export interface WireRequest {
  readonly method: Method;
  /** Path and query, already encoded. */
  readonly target: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: unknown;
  /** Whether Emby would act on it, so that a lost answer leaves the outcome unknown. */
  readonly changesState?: boolean;
}

export interface WireResponse {
  readonly bytes: Buffer;
  readonly contentType: string;
}

/** The one connection pool to Emby. It never repeats a request and never follows a redirect. */
export class EmbyTransport {
  readonly verifiesCertificates: boolean;
  private readonly origin: string;
  private readonly basePath: string;
  private readonly apiPath: string;
  private readonly logsBodies: boolean;
  private readonly agent: Agent;
  private readonly queue = new PQueue({ concurrency: MAX_CONCURRENT_REQUESTS });

  constructor(
    settings: Pick<Settings, 'emby_server_url' | 'emby_verify_ssl' | 'debug'>,
    private readonly log: Logger,
  ) {
    const url = new URL(settings.emby_server_url);
    this.origin = url.origin;
    this.basePath = url.pathname.replace(/\/+$/, '');
    this.apiPath = /\/emby$/i.test(this.basePath) ? this.basePath : `${this.basePath}/emby`;
    this.verifiesCertificates = settings.emby_verify_ssl;
    this.logsBodies = settings.debug.emby;
    this.agent = new Agent({
      connect: { rejectUnauthorized: settings.emby_verify_ssl, timeout: CONNECT_TIMEOUT_MS },
      maxResponseSize: MAX_RESPONSE_BYTES,
    });
  }

  get socketUrl(): string {
    return `${this.origin.replace(/^http/, 'ws')}${this.basePath}/embywebsocket`;
  }

  /** The parsed body, or `undefined` for an empty one. */
  async json(request: WireRequest, deadline: Deadline): Promise<unknown> {
    const { bytes } = await this.send(request, deadline);
    const body = parseBody(bytes);
    // That one answer lists every API key of the server.
    if (this.logsBodies && request.target !== routes.apiKeys.path) {
      this.log.debug({ method: request.method, target: request.target, sent: request.body, body }, 'Emby exchange');
    }
    return body;
  }

  async send(request: WireRequest, deadline: Deadline): Promise<WireResponse> {
    let sent = false;
    try {
      return await this.queue.add(
        () => {
          sent = true;
          return this.exchange(request, deadline.signal);
        },
        { signal: deadline.signal },
      );
    } catch (error) {
      // A proxy says 502 or 504 without knowing whether Emby acted.
      const isLostAtProxy = error instanceof EmbyRefusal && (error.status === 502 || error.status === 504);
      if (isLostAtProxy && request.changesState) throw unconfirmedWrite();
      if (error instanceof Failure) throw error;
      const code = errorCode(error) ?? 'unknown';
      const unsent = neverConnected(code);
      if (unsent) throw unsent;
      if (sent && request.changesState) throw unconfirmedWrite();
      if (deadline.signal.aborted) throw tooSlow();
      throw new Failure('emby_failed', `The connection to Emby broke (${code}). Try again.`);
    }
  }

  close(): Promise<void> {
    return this.agent.destroy();
  }

  private async exchange({ method, target, headers, body }: WireRequest, signal: AbortSignal): Promise<WireResponse> {
    const response = await this.agent.request({
      origin: this.origin,
      path: this.apiPath + target,
      method,
      headers: {
        accept: 'application/json',
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      // A string goes out with Content-Length; Emby refuses a chunked body.
      body: body === undefined ? undefined : JSON.stringify(body),
      signal,
    });
    const bytes = Buffer.from(await response.body.arrayBuffer());
    if (response.statusCode >= 300) {
      throw refusal(response.statusCode, bytes.toString('utf8', 0, 500), response.headers['x-application-error-code']);
    }
    return { bytes, contentType: String(response.headers['content-type'] ?? '') };
  }
}

const utf8 = new TextDecoder();

function parseBody(bytes: Buffer): unknown {
  try {
    return bytes.length === 0 ? undefined : JSON.parse(utf8.decode(bytes));
  } catch {
    throw unreadable();
  }
}

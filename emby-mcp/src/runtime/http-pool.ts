import type { Dispatcher } from 'undici';
// The package's index would also load fetch, caches and mocks, which hold 4 MiB for nothing.
import Agent from 'undici/lib/dispatcher/agent.js';
import { type Deadline, tooSlow } from './deadline.ts';

const MAX_RESPONSE_BYTES = 64 * 1024 * 1024;
const CONNECT_TIMEOUT_MS = 5000;

export interface HttpRequest {
  readonly method: Dispatcher.HttpMethod;
  /** What follows the pool's URL, already encoded. */
  readonly target: string;
  readonly headers?: Readonly<Record<string, string>>;
  /** Sent as JSON. */
  readonly body?: unknown;
}

export interface HttpResponse {
  readonly status: number;
  readonly headers: Readonly<Record<string, string | string[] | undefined>>;
  readonly bytes: Buffer;
}

/** The connections to one server. It never repeats a request and never follows a redirect. */
export class HttpPool {
  private readonly origin: string;
  private readonly basePath: string;
  private readonly agent: Dispatcher;

  /** `url` is as the settings give it: normalised, with no final slash. */
  constructor(url: string, verifiesCertificates = true) {
    this.origin = new URL(url).origin;
    this.basePath = url.slice(this.origin.length);
    this.agent = new Agent({
      connect: { rejectUnauthorized: verifiesCertificates, timeout: CONNECT_TIMEOUT_MS },
      maxResponseSize: MAX_RESPONSE_BYTES,
    });
  }

  /**
   * Reads the whole answer, without the streams of undici's `request`, which would double the work of a small one.
   * Unless `onSending` has been called, the server got nothing, and after the deadline it never will.
   */
  send(
    { method, target, headers, body }: HttpRequest,
    deadline: Deadline,
    onSending?: () => void,
  ): Promise<HttpResponse> {
    if (deadline.isOver) return Promise.reject(tooSlow());
    const options = {
      origin: this.origin,
      path: this.basePath + target,
      method,
      headers: {
        accept: 'application/json',
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      // A string goes out with Content-Length; Emby refuses a chunked body.
      body: body === undefined ? undefined : JSON.stringify(body),
    };
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let head = { status: 0, headers: {} };
      let underWay: Dispatcher.DispatchController | undefined;
      const unlisten = deadline.onOver(() => {
        reject(tooSlow());
        underWay?.abort(tooSlow());
      });
      this.agent.dispatch(options, {
        onRequestStart(controller) {
          underWay = controller;
          if (deadline.isOver) controller.abort(tooSlow());
          else onSending?.();
        },
        onResponseStart(_, status, received) {
          head = { status, headers: received };
        },
        onResponseData: (_, chunk) => chunks.push(chunk),
        onResponseEnd() {
          unlisten();
          resolve({ ...head, bytes: Buffer.concat(chunks) });
        },
        onResponseError(_, error) {
          unlisten();
          reject(error);
        },
      });
    });
  }

  close(): Promise<void> {
    return this.agent.destroy();
  }
}

import { Agent, type Dispatcher } from 'undici';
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

/** Calls the listener when the request has a connection and is about to be written to it. */
function beforeSending(
  listener: (controller: Dispatcher.DispatchController) => void,
): Dispatcher.DispatcherComposeInterceptor {
  return (dispatch) => (options, handler) => {
    const start = handler.onRequestStart?.bind(handler);
    handler.onRequestStart = (controller, context): void => {
      start?.(controller, context);
      listener(controller);
    };
    return dispatch(options, handler);
  };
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

  /** Unless `onSending` has been called, the server got nothing, and after the deadline it never will. */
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
      signal: deadline.signal,
    };
    const dispatcher = this.agent.compose(
      beforeSending((controller) => (deadline.isOver ? controller.abort(tooSlow()) : onSending?.())),
    );
    const response = dispatcher.request(options).then(async ({ statusCode, headers, body }) => ({
      status: statusCode,
      headers,
      bytes: Buffer.from(await body.arrayBuffer()),
    }));
    return deadline.race(response);
  }

  close(): Promise<void> {
    return this.agent.destroy();
  }
}

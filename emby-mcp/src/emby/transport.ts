import PQueue from 'p-queue';
import type { Deadline } from '../runtime/deadline.ts';
import { errorCode, isFailure } from '../runtime/failure.ts';
import { HttpPool, type HttpRequest, type HttpResponse } from '../runtime/http-pool.ts';
import type { Logger } from '../runtime/log.ts';
import type { Settings } from '../settings/schema.ts';
import { connectionCut, neverConnected, refusal, unconfirmedWrite, unreadable } from './failures.ts';
import { routes } from './routes.ts';

/** The first has room for all that one spoken request asks at once. */
const MAX_CONCURRENT_REQUESTS = { libraries: 32, players: 16 };
/** Sessions, devices and policies. They need no disks, so they do not queue behind requests that are waiting for them. */
const FOR_PLAYERS = /^\/(Sessions|Devices|Users\/\w+(\?|$))/;

export interface WireRequest extends HttpRequest {
  /** Whether Emby would act on it, so that a lost answer leaves the outcome unknown. */
  readonly changesState?: boolean;
}

export interface WireResponse {
  readonly bytes: Buffer;
  readonly contentType: string;
}

/** Every request to Emby goes through here, a few at a time, and comes back as an answer or a `Failure`. */
export class EmbyTransport {
  readonly verifiesCertificates: boolean;
  readonly socketUrl: string;
  private readonly logsBodies: boolean;
  private readonly pool: HttpPool;
  private readonly forLibraries = new PQueue({ concurrency: MAX_CONCURRENT_REQUESTS.libraries });
  private readonly forPlayers = new PQueue({ concurrency: MAX_CONCURRENT_REQUESTS.players });

  constructor(
    settings: Pick<Settings, 'emby_server_url' | 'emby_verify_ssl' | 'debug'>,
    private readonly log: Logger,
  ) {
    const url = settings.emby_server_url;
    this.verifiesCertificates = settings.emby_verify_ssl;
    this.socketUrl = `${url.replace(/^http/, 'ws')}/embywebsocket`;
    this.logsBodies = settings.debug.emby;
    this.pool = new HttpPool(/\/emby$/i.test(new URL(url).pathname) ? url : `${url}/emby`, settings.emby_verify_ssl);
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
    const { status, headers, bytes } = await this.exchange(request, deadline);
    if (status < 300) return { bytes, contentType: String(headers['content-type'] ?? '') };
    // A proxy says 502 or 504 without knowing whether Emby acted.
    if (request.changesState && (status === 502 || status === 504)) throw unconfirmedWrite();
    throw refusal(status, bytes.toString('utf8', 0, 500), headers['x-application-error-code']);
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  private async exchange(request: WireRequest, deadline: Deadline): Promise<HttpResponse> {
    let isSent = false;
    const onSending = (): void => {
      isSent = true;
    };
    const queue = FOR_PLAYERS.test(request.target) ? this.forPlayers : this.forLibraries;
    try {
      return await deadline.race(queue.add(() => this.pool.send(request, deadline, onSending)));
    } catch (error) {
      if (isSent && request.changesState) throw unconfirmedWrite();
      if (isFailure(error)) throw error;
      const code = errorCode(error) ?? '';
      this.log.debug({ target: request.target, reason: code }, 'A request to Emby got no answer');
      throw neverConnected(code) ?? connectionCut();
    }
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

import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Deadline } from '../runtime/deadline.ts';
import { isFailure, tolerate } from '../runtime/failure.ts';
import type { Logger } from '../runtime/log.ts';
import { backoffMs } from '../runtime/polling.ts';
import type { EmbyClient } from './client.ts';
import { deviceIdFor } from './credentials.ts';
import { routes } from './routes.ts';
import { listen, type Notice } from './socket.ts';
import type { EmbyTransport } from './transport.ts';

const SET_UP_TIMEOUT_MS = 10_000;
const RECONNECT = { firstMs: 1000, longestMs: 30_000 };

/** Offering a refused password over and over would lock the account. */
const REFUSED_RETRY_MS = 3_600_000;

interface FeedEvents {
  notice: [Notice];
  /** Nothing missed is replayed, so listeners read afresh on `open` and stop relying on the feed on `close`. */
  open: [];
  close: [];
}

/** The one WebSocket to Emby, kept open for as long as Emby allows. Correctness never depends on it. */
export class EmbyFeed extends EventEmitter<FeedEvents> {
  isOpen = false;
  private readonly stopping = new AbortController();

  constructor(
    private readonly transport: EmbyTransport,
    /** Gives a client whose token Emby has just accepted. */
    private readonly signIn: (deadline: Deadline) => Promise<EmbyClient>,
    private readonly log: Logger,
  ) {
    super();
    this.setMaxListeners(0);
  }

  start(): void {
    this.keepListening().catch((error: unknown) => this.log.error({ err: error }, 'The Emby socket stopped'));
  }

  stop(): void {
    this.stopping.abort();
  }

  private async keepListening(): Promise<void> {
    const { signal } = this.stopping;
    let failures = 0;
    while (!signal.aborted) {
      const began = Date.now();
      const isRefused = await this.listenOnce(signal).then(
        () => false,
        (error: unknown) => tolerate()(error) ?? isFailure(error, 'unauthorized'),
      );
      if (Date.now() - began > RECONNECT.longestMs) failures = 0;
      const retryMs = backoffMs(RECONNECT, failures++);
      await sleep(isRefused ? REFUSED_RETRY_MS : retryMs, undefined, { signal }).catch(() => undefined);
    }
  }

  private async listenOnce(signal: AbortSignal): Promise<void> {
    const { emby, token } = await Deadline.run(
      SET_UP_TIMEOUT_MS,
      async (deadline) => {
        const emby = await this.signIn(deadline);
        return { emby, token: await emby.credential.token(deadline) };
      },
      signal,
    );
    // Some servers send no library changes until this is declared.
    const declare = (deadline: Deadline): Promise<unknown> =>
      emby.until(deadline).send(routes.declareCapabilities, {
        body: { PlayableMediaTypes: [], SupportedCommands: [], SupportsMediaControl: false },
      });
    await listen(this.transport, {
      token,
      deviceId: emby.credential.deviceId ?? deviceIdFor(''),
      signal,
      onOpen: () => {
        this.isOpen = true;
        this.emit('open');
        Deadline.run(SET_UP_TIMEOUT_MS, declare, signal).catch(tolerate());
      },
      onNotice: (notice) => this.emit('notice', notice),
    });
    this.isOpen = false;
    this.emit('close');
  }
}

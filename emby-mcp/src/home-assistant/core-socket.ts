import { type Command, type EventListener, exchange, SocketNotOpened, subscribe } from './socket.ts';
import { failed, inTime, type Remote, requestJson } from './wire.ts';

/** Core's WebSocket API, with failures that name their cause. */
export class CoreSocket {
  constructor(
    private readonly remote: Remote,
    private readonly route: string,
  ) {}

  /** Answers the results of one or more commands, in order. */
  send(commands: readonly Command[], callerSignal: AbortSignal, limitMs?: number): Promise<unknown[]> {
    return inTime(
      this.remote,
      callerSignal,
      ({ signal }) => this.explained(signal, () => exchange(this.remote, this.route, commands, signal)),
      limitMs,
    );
  }

  /** It ends only by failing, when the connection is lost or the signal aborts. */
  subscribe(eventTypes: readonly string[], listener: EventListener, signal: AbortSignal): Promise<void> {
    return this.explained(signal, () => subscribe(this.remote, this.route, eventTypes, listener, signal));
  }

  private async explained<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    signal.throwIfAborted();
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof SocketNotOpened)) throw error;
      // A plain request fails for the same reason, and can name it.
      await requestJson(this.remote, { route: '/api/' }, signal);
      throw failed(`Home Assistant did not open a WebSocket; a proxy must pass those on. ${this.remote.ifUnreachable}`);
    }
  }
}

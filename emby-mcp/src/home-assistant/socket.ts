import { on } from 'node:events';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { isFailure } from '../runtime/failure.ts';
import { couldNot, failed, type Remote, read, refused, unreadable } from './wire.ts';

export type Command = { type: string } & Record<string, unknown>;

const PING_EVERY_MS = 30_000;

const incoming = z.object({
  type: z.string(),
  id: z.number().nullish(),
  success: z.boolean().optional(),
  result: z.unknown().optional(),
  event: z.object({ event_type: z.string().optional(), data: z.unknown().optional() }).optional(),
  error: z.object({ code: z.coerce.string(), message: z.string() }).optional(),
});

/** The socket closed before Home Assistant said a word. */
export class SocketNotOpened extends Error {}

type CoreMessage = z.output<typeof incoming>;

/** Signs in on a new WebSocket and sends the commands. Yields their results and events, and fails once it closes. */
async function* converse(
  remote: Remote,
  route: string,
  commands: readonly Command[],
  signal: AbortSignal,
): AsyncGenerator<CoreMessage, never> {
  const socket = new WebSocket(remote.url.replace(/^http/, 'ws') + route, { perMessageDeflate: false });
  // A close follows every error, and is all that needs handling.
  socket.on('error', () => undefined);
  closeWhenSilent(socket);
  const send = (message: object): void => socket.send(JSON.stringify(message));
  let greeted = false;
  try {
    for await (const [frame] of on(socket, 'message', { signal, close: ['close'] })) {
      const message = readMessage(remote, String(frame));
      const { type, id, success, error } = message;
      greeted = true;
      if (type === 'auth_required') send({ type: 'auth', access_token: remote.token });
      if (type === 'auth_invalid') throw refused(remote);
      if (type === 'auth_ok') for (const [index, command] of commands.entries()) send({ ...command, id: index + 1 });
      if (type === 'result' && id && !success) throw explainError(remote, error);
      if (id) yield message;
    }
  } catch (error) {
    if (signal.aborted || isFailure(error)) throw error;
  } finally {
    socket.close();
  }
  if (!greeted) throw new SocketNotOpened();
  throw failed(`${remote.name} closed the connection before it answered. It may be restarting; try again in a minute.`);
}

/** A machine that loses power closes nothing. */
function closeWhenSilent(socket: WebSocket): void {
  let hasAnswered = false;
  const note = (): void => {
    hasAnswered = true;
  };
  const timer = setInterval(() => {
    if (hasAnswered) socket.ping();
    else socket.terminate();
    hasAnswered = false;
  }, PING_EVERY_MS).unref();
  socket
    .on('open', note)
    .on('pong', note)
    .on('close', () => clearInterval(timer));
}

/**
 * Answers the results of one or more commands, in order.
 * Commands are rare, so a socket of their own costs little, and no idle one can go stale across a restart of Core.
 */
export async function exchange(
  remote: Remote,
  route: string,
  commands: readonly Command[],
  signal: AbortSignal,
): Promise<unknown[]> {
  const results = new Map<unknown, unknown>();
  for await (const { type, id, result } of converse(remote, route, commands, signal)) {
    if (type === 'result' && results.set(id, result).size === commands.length) break;
  }
  return commands.map((_, index) => results.get(index + 1));
}

export interface EventListener {
  onSubscribed(): void;
  onEvent(data: unknown, type?: string): void;
}

/** Passes on the events of these types, in Core's order. It ends only by failing, when the connection is lost or the signal aborts. */
export async function subscribe(
  remote: Remote,
  route: string,
  eventTypes: readonly string[],
  listener: EventListener,
  signal: AbortSignal,
): Promise<void> {
  const commands = eventTypes.map((event_type) => ({ type: 'subscribe_events', event_type }));
  for await (const { type, id, event } of converse(remote, route, commands, signal)) {
    if (type === 'result' && id === commands.length) listener.onSubscribed();
    if (type === 'event') listener.onEvent(event?.data, event?.event_type);
  }
}

function readMessage(remote: Remote, data: string): CoreMessage {
  try {
    return read(remote, incoming, JSON.parse(data));
  } catch {
    throw unreadable(remote);
  }
}

function explainError(remote: Remote, error: CoreMessage['error']): Error {
  if (!error) return unreadable(remote);
  if (error.code === 'unauthorized') return failed(`${remote.name} allows that only with an administrator's token.`);
  return couldNot(remote, error.code, error.message);
}

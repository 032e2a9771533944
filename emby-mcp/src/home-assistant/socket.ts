import { on } from 'node:events';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { isFailure } from '../runtime/failure.ts';
import { couldNot, failed, type Remote, read, refused, unreadable } from './wire.ts';

export type Command = { type: string } & Record<string, unknown>;

const incoming = z.object({
  type: z.string(),
  id: z.number().nullish(),
  success: z.boolean().optional(),
  result: z.unknown().optional(),
  error: z.object({ code: z.coerce.string(), message: z.string() }).optional(),
});

/** The socket closed before Home Assistant said a word. */
export class SocketNotOpened extends Error {}

/**
 * Signs in on a new WebSocket, sends the commands and answers their results, in order.
 * Commands are rare, so a socket of their own costs little, and no idle one can go stale across a restart of Core.
 */
export async function exchange(
  remote: Remote,
  route: string,
  commands: readonly Command[],
  signal: AbortSignal,
): Promise<unknown[]> {
  const socket = new WebSocket(remote.url.replace(/^http/, 'ws') + route, { perMessageDeflate: false });
  // A close follows every error, and is all that needs handling.
  socket.on('error', () => undefined);
  const send = (message: object): void => socket.send(JSON.stringify(message));
  const results = new Map<number, unknown>();
  let greeted = false;
  try {
    for await (const [frame] of on(socket, 'message', { signal, close: ['close'] })) {
      const { type, id, success, result, error } = readMessage(remote, String(frame));
      greeted = true;
      if (type === 'auth_required') send({ type: 'auth', access_token: remote.token });
      if (type === 'auth_invalid') throw refused(remote);
      if (type === 'auth_ok') for (const [index, command] of commands.entries()) send({ ...command, id: index + 1 });
      if (type !== 'result' || !id) continue;
      if (!success) throw explainError(remote, error);
      if (results.set(id, result).size === commands.length) return commands.map((_, index) => results.get(index + 1));
    }
  } catch (error) {
    if (signal.aborted || isFailure(error)) throw error;
  } finally {
    socket.close();
  }
  if (!greeted) throw new SocketNotOpened();
  throw failed(`${remote.name} closed the connection before it answered. It may be restarting; try again in a minute.`);
}

function readMessage(remote: Remote, data: string): z.output<typeof incoming> {
  try {
    return read(remote, incoming, JSON.parse(data));
  } catch {
    throw unreadable(remote);
  }
}

function explainError(remote: Remote, error: z.output<typeof incoming>['error']): Error {
  if (!error) return unreadable(remote);
  if (error.code === 'unauthorized') return failed(`${remote.name} allows that only with an administrator's token.`);
  return couldNot(remote, error.code, error.message);
}

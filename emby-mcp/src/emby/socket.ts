import { once } from 'node:events';
import { WebSocket } from 'ws';
import * as z from 'zod';
import { type Session, sessionsReader } from './sessions.ts';
import type { EmbyTransport } from './transport.ts';
import { anyId, maybe } from './wire.ts';

const PING_INTERVAL_MS = 20_000;
const HANDSHAKE_TIMEOUT_MS = 5000;
const MAX_FRAME_BYTES = 8 * 1024 * 1024;
/** No delay, then at most one frame every half second. */
const SESSIONS_SCHEDULE = '0,500';

/** A hint from Emby. Nothing in it has been filtered for any caller. */
export type Notice =
  | { readonly kind: 'sessions'; readonly sessions: Session[] }
  | { readonly kind: 'library'; readonly added: string[]; readonly updated: string[]; readonly removed: string[] }
  | { readonly kind: 'watchState'; readonly userId: string; readonly itemIds: string[] }
  | { readonly kind: 'users' };

const ids = maybe(z.array(anyId)).transform((list) => list ?? []);

export const noticeReader: z.ZodType<Notice> = z.union([
  z
    .object({ MessageType: z.literal('Sessions'), Data: sessionsReader })
    .transform(({ Data }) => ({ kind: 'sessions' as const, sessions: Data })),
  z
    .object({
      MessageType: z.literal('LibraryChanged'),
      Data: z.object({ ItemsAdded: ids, ItemsUpdated: ids, ItemsRemoved: ids }),
    })
    .transform(({ Data }) => ({
      kind: 'library' as const,
      added: Data.ItemsAdded,
      updated: Data.ItemsUpdated,
      removed: Data.ItemsRemoved,
    })),
  z
    .object({
      MessageType: z.literal('UserDataChanged'),
      Data: z.object({ UserId: z.string(), UserDataList: z.array(z.object({ ItemId: anyId })) }),
    })
    .transform(({ Data }) => ({
      kind: 'watchState' as const,
      userId: Data.UserId,
      itemIds: Data.UserDataList.map((entry) => entry.ItemId),
    })),
  z
    .object({ MessageType: z.enum(['UserUpdated', 'UserPolicyUpdated', 'UserDeleted']) })
    .transform(() => ({ kind: 'users' as const })),
]);

interface Listening {
  readonly token: string;
  readonly deviceId: string;
  readonly signal: AbortSignal;
  onOpen(): void;
  onNotice(notice: Notice): void;
}

/** Holds one WebSocket until it ends, for whatever reason. Emby accepts any token here, so check it over HTTP first. */
export async function listen(transport: EmbyTransport, { token, deviceId, signal, ...on }: Listening): Promise<void> {
  if (signal.aborted) return;
  const socket = new WebSocket(`${transport.socketUrl}?${new URLSearchParams({ api_key: token, deviceId })}`, {
    rejectUnauthorized: transport.verifiesCertificates,
    handshakeTimeout: HANDSHAKE_TIMEOUT_MS,
    maxPayload: MAX_FRAME_BYTES,
    perMessageDeflate: false,
  });
  const end = (): void => socket.terminate();
  let answered = true;
  // Emby sends no keep-alive and drops TCP without a close frame, so only a ping shows a dead connection.
  const pinger = setInterval(() => {
    if (!answered) return end();
    answered = false;
    socket.ping();
  }, PING_INTERVAL_MS);
  socket.on('pong', () => {
    answered = true;
  });
  socket.on('open', () => {
    socket.send(JSON.stringify({ MessageType: 'SessionsStart', Data: SESSIONS_SCHEDULE }));
    on.onOpen();
  });
  socket.on('message', (frame) => {
    const notice = readFrame(String(frame));
    if (notice) on.onNotice(notice);
  });
  socket.on('error', end);
  signal.addEventListener('abort', end);
  await once(socket, 'close').catch(end);
  clearInterval(pinger);
  signal.removeEventListener('abort', end);
}

function readFrame(text: string): Notice | undefined {
  try {
    return noticeReader.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

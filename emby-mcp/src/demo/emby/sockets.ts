import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Item } from './library/item.ts';
import type { LibraryChange } from './library/library.ts';
import { type Sessions, sessionDto } from './sessions.ts';
import type { Timers } from './timers.ts';
import type { User } from './user.ts';
import { type Query, randomId } from './wire.ts';

interface Listener {
  user: User | undefined;
  /** Set while it is subscribed to sessions. */
  intervalMs?: number;
  lastSent: number;
  isDue: boolean;
}

const EVENT_DELAY_MS = 500;

/** Emby's WebSocket. Any token and any path will do; only a user's token brings user events. */
export class Sockets {
  readonly #server = new WebSocketServer({ noServer: true, autoPong: false });
  readonly #listeners = new Map<WebSocket, Listener>();
  readonly #watchChanges = new Map<User, Set<Item>>();
  #libraryChanges: [LibraryChange, Item][] = [];
  readonly #sessions: Sessions;
  readonly #timers: Timers;
  readonly #isSilent: () => boolean;

  constructor(sessions: Sessions, timers: Timers, isSilent: () => boolean) {
    this.#sessions = sessions;
    this.#timers = timers;
    this.#isSilent = isSilent;
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer, query: Query): void {
    const { user, app } = this.#sessions.credentials.get(query.text('api_key') ?? '') ?? {};
    const deviceId = query.text('deviceId');
    if (app && deviceId) this.#sessions.enter({ ...app, deviceId }, user);
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const listener: Listener = { user, lastSent: 0, isDue: false };
      this.#listeners.set(socket, listener);
      socket.on('close', () => this.#listeners.delete(socket));
      socket.on('error', () => socket.terminate());
      socket.on('ping', (data) => this.#isSilent() || socket.pong(data));
      socket.on('message', (frame) => subscribe(listener, String(frame)));
    });
  }

  /** Frames come on change, no closer together than each listener asked, with no first snapshot. */
  sessionsChanged(): void {
    for (const [socket, listener] of this.#listeners) {
      if (listener.intervalMs === undefined || listener.isDue) continue;
      listener.isDue = true;
      this.#timers.after(Math.max(0, listener.lastSent + listener.intervalMs - Date.now()), () => {
        Object.assign(listener, { isDue: false, lastSent: Date.now() });
        this.#send(socket, { MessageType: 'Sessions', Data: this.#sessions.visibleTo(listener.user).map(sessionDto) });
      });
    }
  }

  watchStateChanged(user: User, item: Item): void {
    const items = this.#watchChanges.get(user) ?? new Set();
    this.#watchChanges.set(user, items.add(item));
    if (items.size > 1) return;
    this.#timers.after(EVENT_DELAY_MS, () => {
      if (!this.#watchChanges.delete(user)) return;
      const UserDataList = [...items].map((each) => ({ ...user.userData(each), ItemId: each.id }));
      this.announce('UserDataChanged', { UserId: user.id, UserDataList }, (listening) => listening === user);
    });
  }

  libraryChanged(change: LibraryChange, item: Item): void {
    if (!item.parent || this.#libraryChanges.push([change, item]) > 1) return;
    this.#timers.after(EVENT_DELAY_MS, () => {
      const changes = this.#libraryChanges;
      this.#libraryChanges = [];
      const ids = (kind: LibraryChange, idOf = (each: Item): string | undefined => each.id): unknown[] => [
        ...new Set(changes.filter(([each]) => each === kind).map(([, each]) => idOf(each))),
      ];
      const data = {
        ItemsAdded: ids('ItemsAdded'),
        ItemsUpdated: ids('ItemsUpdated'),
        ItemsRemoved: ids('ItemsRemoved'),
        FoldersAddedTo: ids('ItemsAdded', (each) => each.parent?.id),
        FoldersRemovedFrom: ids('ItemsRemoved', (each) => each.parent?.id),
        CollectionFolders: [],
        IsEmpty: false,
      };
      this.announce('LibraryChanged', data, (user) => user !== undefined);
    });
  }

  announce(MessageType: string, Data?: unknown, reaches = (_user: User | undefined): boolean => true): void {
    for (const [socket, { user }] of this.#listeners) {
      if (reaches(user)) this.#send(socket, { MessageType, MessageId: randomId(), Data });
    }
  }

  /** Without a close frame, as Emby does. */
  drop(): void {
    for (const socket of this.#listeners.keys()) socket.terminate();
  }

  #send(socket: WebSocket, frame: unknown): void {
    if (!this.#isSilent() && socket.readyState === socket.OPEN) socket.send(JSON.stringify(frame));
  }
}

function subscribe(listener: Listener, frame: string): void {
  try {
    const { MessageType, Data } = JSON.parse(frame);
    if (MessageType === 'SessionsStart') listener.intervalMs = Number(Data.split(',')[1]) || 0;
    if (MessageType === 'SessionsStop') listener.intervalMs = undefined;
  } catch {
    // Emby ignores a frame that it cannot read.
  }
}

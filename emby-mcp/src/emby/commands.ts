import type { EmbyClient } from './client.ts';
import type { Item } from './item.ts';
import { routes } from './routes.ts';
import { toTicks } from './wire.ts';

const MESSAGE_TIMEOUT_MS = 8000;

export type PlayMode = 'PlayNow' | 'PlayNext' | 'PlayLast';

export type PlayerCommand =
  | { readonly kind: 'play'; readonly mode: PlayMode; readonly itemIds: readonly string[]; readonly startMs?: number }
  | { readonly kind: 'transport'; readonly name: 'Stop' | 'Pause' | 'Unpause' | 'NextTrack' | 'PreviousTrack' }
  | { readonly kind: 'seek'; readonly positionMs: number }
  | { readonly kind: 'general'; readonly name: string; readonly values?: Readonly<Record<string, string>> }
  | { readonly kind: 'message'; readonly header: string; readonly text: string }
  | { readonly kind: 'show'; readonly item: Item };

/** Success means only that Emby accepted it, which it also does for a player that is gone. */
export function sendCommand(emby: EmbyClient, sessionId: string, command: PlayerCommand): Promise<unknown> {
  const path = { Id: sessionId };
  switch (command.kind) {
    case 'play': {
      // An app that is given no position resumes, so 0 is sent too.
      const start = command.startMs === undefined ? undefined : toTicks(command.startMs);
      const query = { ItemIds: command.itemIds, PlayCommand: command.mode, StartPositionTicks: start };
      return emby.send(routes.play, { path, query });
    }
    case 'transport':
      return emby.send(routes.playState, { path: { ...path, Command: command.name } });
    case 'seek': {
      const query = { SeekPositionTicks: toTicks(command.positionMs) };
      return emby.send(routes.playState, { path: { ...path, Command: 'Seek' }, query });
    }
    case 'general':
      // Command/{name} would discard the arguments.
      return emby.send(routes.generalCommand, { path, body: { Name: command.name, Arguments: command.values ?? {} } });
    case 'message': {
      const query = { Header: command.header, Text: command.text, TimeoutMs: MESSAGE_TIMEOUT_MS };
      return emby.send(routes.message, { path, query });
    }
    case 'show': {
      const { id, type, title } = command.item;
      return emby.send(routes.showItem, { path, query: { ItemId: id, ItemType: type, ItemName: title } });
    }
  }
}

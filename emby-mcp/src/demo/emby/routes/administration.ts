import type { Item } from '../library/item.ts';
import { pathOf } from '../streams.ts';
import type { Task } from '../tasks.ts';
import { libraryGuid } from '../user.ts';
import { guidOf, HttpError, type Json, listOf, SERVER } from '../wire.ts';
import { type Call, itemList, pathItem, type Route } from './route.ts';

const RESTART_MS = 1000;
const PUBLIC_INFO = { LocalAddresses: [], RemoteAddresses: [], ...SERVER };
const INFO = {
  ...PUBLIC_INFO,
  OperatingSystem: 'Linux',
  HasPendingRestart: false,
  HasUpdateAvailable: false,
  IsShuttingDown: false,
  CanSelfRestart: true,
  ProgramDataPath: '/config',
  LogPath: '/config/logs',
};

const serverId = ({ world }: Call): string => (world.installation ? guidOf(world.installation) : SERVER.Id);

function task({ world, query }: Call): Task {
  const found = world.tasks.find(({ id }) => id === query.text('Id'));
  if (!found) throw new HttpError(404, 'Task not found');
  return found;
}

function activity({ world, query }: Call): Json {
  const since = query.date('MinDate') ?? 0;
  const entries = world.activity.filter(({ date }) => date >= since);
  return listOf(query, entries, ({ entry }) => entry, query.integer('Limit') !== undefined);
}

const virtualFolder = (library: Item, scan: Task): Json => ({
  Name: library.name,
  Locations: [pathOf(library)],
  CollectionType: library.collectionType,
  ItemId: library.id,
  Id: library.id,
  Guid: libraryGuid(library),
  RefreshProgress: scan.percent,
});

function restart({ world }: Call): void {
  // The answer leaves before the server goes down.
  world.timers.after(50, () => world.restart(RESTART_MS));
}

export const administrationRoutes: Route[] = [
  ['GET|POST /System/Ping', 'public', () => 'Emby Server'],
  ['GET /System/Info/Public', 'public', (call) => ({ ...PUBLIC_INFO, Id: serverId(call) })],
  ['GET /System/Info', 'user', (call) => ({ ...INFO, Id: serverId(call) })],
  ['POST /System/Restart', 'admin', restart],
  ['GET /System/ActivityLog/Entries', 'admin', activity],
  [
    'GET /Library/VirtualFolders/Query',
    'user',
    ({ world, query }) =>
      listOf(query, world.library.ofType('CollectionFolder'), (each) => virtualFolder(each, world.scan)),
  ],
  ['GET /Library/MediaFolders', 'admin', (call) => itemList(call, call.world.library.ofType('CollectionFolder'))],
  ['POST /Library/Refresh', 'admin', ({ world }) => world.scan.start()],
  ['POST /Items/{Id}/Refresh', 'admin', (call) => call.world.library.update(pathItem(call))],
  ['GET /ScheduledTasks', 'admin', ({ world }) => world.tasks.map((each) => each.dto())],
  ['GET /ScheduledTasks/{Id}', 'admin', (call) => task(call).dto()],
  ['POST /ScheduledTasks/Running/{Id}', 'admin', (call) => task(call).start()],
  ['DELETE /ScheduledTasks/Running/{Id}', 'admin', (call) => task(call).stop()],
];

import { shuffle } from '../item-finder.ts';
import { type Item, isLeaf, leavesOf, sortName } from '../library/item.ts';
import { PLAYSTATE_COMMANDS } from '../player-commands.ts';
import { type Command, type Session, sessionDto } from '../sessions.ts';
import { HttpError, type Json, listOf, nullReference } from '../wire.ts';
import { instantMix } from './browsing.ts';
import { type Call, knownItems, type Route } from './route.ts';

const PLAY_COMMANDS = ['PlayNow', 'PlayNext', 'PlayLast', 'PlayShuffle', 'PlayInstantMix'];

function oneOf(names: string[], text = ''): string {
  const name = names.find((each) => each.toLowerCase() === text.toLowerCase());
  if (!name) throw new HttpError(500, `Requested value '${text}' was not found.`);
  return name;
}

function listSessions({ world, query, credential }: Call): Json[] {
  const [id, deviceId, controllerId] = ['Id', 'DeviceId', 'ControllableByUserId'].map((name) => query.text(name));
  const controller = controllerId === undefined ? undefined : world.user(controllerId);
  const mayControl = ({ user, remote }: Session): boolean => {
    if (!controller) return true;
    const { EnableRemoteControlOfOtherUsers, EnableSharedDeviceControl } = controller.policy;
    return (
      !!remote?.isOpen && (user ? user === controller || EnableRemoteControlOfOtherUsers : EnableSharedDeviceControl)
    );
  };
  // Asking by id gets round `ControllableByUserId`.
  return world.sessions
    .visibleTo(id && controller ? undefined : credential?.user)
    .filter((session) => (id ? session.id === id : mayControl(session)))
    .filter((session) => !deviceId || session.deviceId === deviceId)
    .map(sessionDto);
}

function target({ world, query }: Call): Session {
  const session = world.sessions.byId.get(query.text('Id') ?? '');
  if (!session) throw new HttpError(404, `Session ${query.text('Id')} not found.`);
  return session;
}

/** Accepted whoever asks and whether or not anything is listening. */
function send(call: Call, MessageType: Command['MessageType'], data: Json): void {
  const { remote } = target(call);
  const Data = JSON.parse(JSON.stringify({ ...data, ControllingUserId: call.credential?.user?.id }));
  if (remote?.isOpen) remote.deliver({ MessageType, Data });
}

/** A container becomes its items by sort name. */
function itemsToPlay(call: Call, command: string): Item[] {
  const asked = knownItems(call, 'ItemIds');
  const [first] = asked;
  if (first && command === 'PlayInstantMix') return instantMix(call.world, first, target(call).user);
  const items = asked.flatMap((item) =>
    isLeaf(item) ? [item] : leavesOf(item).sort((a, b) => sortName(a).localeCompare(sortName(b))),
  );
  return command === 'PlayShuffle' ? shuffle(items) : items;
}

function play(call: Call): void {
  const { query, body } = call;
  if (!query.text('ItemIds')) throw nullReference();
  const command = oneOf(PLAY_COMMANDS, query.text('PlayCommand') ?? 'PlayNow');
  const isQueued = command === 'PlayNext' || command === 'PlayLast';
  const indexes = ['StartIndex', 'AudioStreamIndex', 'SubtitleStreamIndex'];
  send(call, 'Play', {
    ItemIds: itemsToPlay(call, command).map(({ id }) => Number(id)),
    PlayCommand: isQueued ? command : 'PlayNow',
    StartPositionTicks: isQueued ? undefined : query.integer('StartPositionTicks'),
    ...Object.fromEntries(indexes.map((name) => [name, query.integer(name) ?? body[name]])),
  });
}

function playstate(call: Call): void {
  send(call, 'Playstate', {
    Id: target(call).id,
    Command: oneOf(Object.keys(PLAYSTATE_COMMANDS), call.query.text('Command')),
    SeekPositionTicks: call.query.integer('SeekPositionTicks') ?? call.body.SeekPositionTicks,
  });
}

const withArguments =
  (Name: string, names: string[]) =>
  (call: Call): void => {
    const values = names.map((name) => [name, call.query.text(name) ?? call.body[name]?.toString()]);
    send(call, 'GeneralCommand', { Name, Arguments: Object.fromEntries(values) });
  };

function command(call: Call): void {
  const { Name, Arguments = {} } = call.body;
  send(call, 'GeneralCommand', { Id: target(call).id, Name, Arguments });
}

function playQueue(call: Call): Json | undefined {
  const { world, query } = call;
  const entries = target(call)
    .remote?.queue()
    .filter(({ id }) => world.library.get(id));
  if (!entries?.length) return undefined;
  const row = world.presenter.rows(query, undefined);
  return listOf(query, entries, ({ id, playlistItemId }) => ({
    ...row(world.item(id)),
    PlaylistItemId: playlistItemId,
  }));
}

function declareCapabilities({ world, credential, body }: Call): void {
  if (!credential?.app) return;
  const session = world.sessions.enter(credential.app, credential.user);
  Object.assign(session, { mediaTypes: body.PlayableMediaTypes ?? [], commands: body.SupportedCommands ?? [] });
}

export const remoteControlRoutes: Route[] = [
  ['GET /Sessions', 'user', listSessions],
  ['GET /Sessions/PlayQueue', 'user', playQueue],
  ['POST /Sessions/Capabilities(/Full)?', 'user', declareCapabilities],
  ['POST /Sessions/{Id}/Playing', 'user', play],
  ['POST /Sessions/{Id}/Playing/{Command}', 'user', playstate],
  ['POST /Sessions/{Id}/Command', 'user', command],
  // This form discards the body.
  [
    'POST /Sessions/{Id}/Command/{Command}',
    'user',
    (call) => send(call, 'GeneralCommand', { Name: call.query.text('Command'), Arguments: {} }),
  ],
  ['POST /Sessions/{Id}/Message', 'user', withArguments('DisplayMessage', ['Header', 'Text', 'TimeoutMs'])],
  ['POST /Sessions/{Id}/Viewing', 'user', withArguments('DisplayContent', ['ItemId', 'ItemType', 'ItemName'])],
];

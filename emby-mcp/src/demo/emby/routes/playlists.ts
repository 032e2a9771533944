import { type Item, leavesOf } from '../library/item.ts';
import { HttpError, type Json, listOf, nullReference } from '../wire.ts';
import { type Call, forbidden, knownItems, namedUser, pathItem, type Route } from './route.ts';

const LEVELS = ['None', 'Read', 'Write', 'Manage', 'ManageDelete'];

export function requireAccess({ credential }: Call, playlist: Item, level: string): void {
  const user = credential?.user;
  if (!user || user.policy.IsAdministrator) return;
  if (LEVELS.indexOf(user.accessTo(playlist)) < LEVELS.indexOf(level)) throw forbidden(user, 'EditPlaylist');
}

/** A deleted playlist, or the id of anything else, is a 500. */
function playlistOf(call: Call, level: string): { playlist: Item; entries: { item: Item; id: string }[] } {
  const playlist = call.world.library.get(call.query.text('Id') ?? '');
  if (playlist?.type !== 'Playlist') throw nullReference();
  requireAccess(call, playlist, level);
  const entries = playlist.members?.map((item, index) => ({ item, id: playlist.entryIds?.[index] ?? '' })) ?? [];
  return { playlist, entries };
}

function create(call: Call): Json {
  const { world, query } = call;
  const name = query.text('Name');
  if (!name) throw nullReference();
  const owner = namedUser(call) ?? call.credential?.user;
  const contains = knownItems(call, 'Ids')
    .flatMap(leavesOf)
    .map(({ id }) => id);
  if (world.library.ofType('Playlist').length === 0) world.scan.start();
  const playlist = world.library.add({ type: 'Playlist', name, contains });
  playlist.sharing = owner && { ownerId: owner.id, isPublic: false, levels: new Map() };
  return { Id: playlist.id, ItemAddedCount: contains.length, Name: name };
}

function read(call: Call): Json {
  const user = namedUser(call);
  const entries = playlistOf(call, 'None').entries.filter(({ item }) => !user || user.sees(item));
  const row = call.world.presenter.rows(call.query, user);
  return listOf(call.query, entries, ({ item, id }) => ({ ...row(item), PlaylistItemId: id }));
}

function add(call: Call): Json {
  const { playlist } = playlistOf(call, 'Write');
  const added = knownItems(call, 'Ids').flatMap(leavesOf);
  call.world.setEntries(playlist, [...(playlist.members ?? []), ...added]);
  return { Id: playlist.id, ItemAddedCount: added.length };
}

function remove(call: Call): void {
  const { playlist, entries } = playlistOf(call, 'Write');
  const ids = call.query.list('EntryIds');
  const kept = entries.filter(({ id }) => !ids.includes(id)).map(({ item }) => item);
  if (kept.length < entries.length) call.world.setEntries(playlist, kept);
}

/** Unlike an addition or a removal, a move leaves the entry ids as they are until the next scan. */
function move(call: Call): void {
  const { playlist, entries } = playlistOf(call, 'Write');
  const from = entries.findIndex(({ id }) => id === call.query.text('EntryId'));
  if (from < 0) return;
  entries.splice(call.query.integer('NewIndex') ?? 0, 0, ...entries.splice(from, 1));
  const [items, ids] = [entries.map(({ item }) => item), entries.map(({ id }) => id)];
  call.world.setEntries(playlist, items, ids);
}

function share(call: Call, playlist: Item, change: (sharing: NonNullable<Item['sharing']>) => void): void {
  const user = call.credential?.user;
  if (user && !user.policy.AllowSharingPersonalItems) throw forbidden(user, 'SharePersonalItems');
  requireAccess(call, playlist, 'Manage');
  call.world.write(() => {
    playlist.sharing ??= { ownerId: user?.id ?? '', isPublic: true, levels: new Map() };
    change(playlist.sharing);
    call.world.library.update(playlist);
  });
}

function setAccess(call: Call): void {
  const {
    ItemIds = [],
    UserIds = [],
    ItemAccess = '',
  } = call.body as { ItemIds?: string[]; UserIds?: string[]; ItemAccess?: string };
  if (!LEVELS.includes(ItemAccess)) throw new HttpError(500, `Requested value '${ItemAccess}' was not found.`);
  for (const itemId of ItemIds) {
    share(call, call.world.item(itemId), ({ levels }) => {
      for (const userId of UserIds) levels.set(call.world.user(userId).id, ItemAccess);
    });
  }
}

function listAccess(call: Call): Json {
  if (!call.credential?.user) throw new HttpError(400, 'Bad Request');
  const playlist = call.world.item(call.query.text('ItemId') ?? '');
  requireAccess(call, playlist, 'Manage');
  return listOf(call.query, [...call.world.users.values()], (user) => ({
    ...user.publicDto(),
    UserItemShareLevel: user.accessTo(playlist),
  }));
}

const publish =
  (isPublic: boolean) =>
  (call: Call): void =>
    share(call, pathItem(call), (sharing) => Object.assign(sharing, { isPublic }));

export const playlistRoutes: Route[] = [
  ['POST /Playlists', 'user', create],
  ['GET /Playlists/{Id}/Items', 'user', read],
  ['POST /Playlists/{Id}/Items', 'user', add],
  ['DELETE /Playlists/{Id}/Items', 'user', remove],
  ['POST /Playlists/{Id}/Items/{EntryId}/Move/{NewIndex}', 'user', move],
  ['POST /Items/Access', 'user', setAccess],
  ['GET /Users/ItemAccess', 'user', listAccess],
  ['POST /Items/{Id}/MakePublic', 'user', publish(true)],
  ['POST /Items/{Id}/MakePrivate', 'user', publish(false)],
];

import { mayDelete } from '../item-presenter.ts';
import { type Item, isList, leavesOf } from '../library/item.ts';
import type { User } from '../user.ts';
import { type Json, nullReference } from '../wire.ts';
import { requireAccess } from './playlists.ts';
import { type Call, forbidden, knownItems, pathItem, type Route, requiredUser } from './route.ts';

const COLLECTION_REMOVAL_MS = 100;

/** The body replaces the item: what it leaves out is erased, and `Genres` and `Tags` are not read. */
function updateItem(call: Call): void {
  const [item, user] = [pathItem(call), call.credential?.user];
  if (item.type === 'Playlist') requireAccess(call, item, 'Manage');
  else if (user && !user.policy.IsAdministrator) throw forbidden(user, 'ManageServer');
  const body: { Name?: string; Overview?: string } & Partial<Record<'GenreItems' | 'TagItems', { Name: string }[]>> =
    call.body;
  if (!body.Name) throw nullReference();
  const [genres, tags] = [body.GenreItems, body.TagItems].map((links) => links?.map(({ Name }) => Name));
  call.world.write(() => call.world.library.update(item, { name: body.Name, overview: body.Overview, genres, tags }));
}

/** On anything but a playlist or a collection, this deletes media files. */
function deleteItem(call: Call, item: Item): void {
  const { world } = call;
  const user = call.credential?.user;
  if (user && !mayDelete(user, item)) throw forbidden(user, 'DeleteContent');
  world.write(() => {
    if (!isList(item)) world.deletedMedia.push(...new Set([item, ...leavesOf(item)].map(({ id }) => id)));
    world.library.remove(item);
  });
}

function deleteItems(call: Call): void {
  for (const item of knownItems(call, 'Ids')) deleteItem(call, item);
}

function createCollection(call: Call): Json {
  const { library } = call.world;
  const [name, contains] = [call.query.text('Name'), knownItems(call, 'Ids').map(({ id }) => id)];
  if (!name || contains.length === 0) throw nullReference();
  const existing = library.ofType('BoxSet').find((each) => each.name.toLowerCase() === name.toLowerCase());
  const collection = existing ?? library.add({ type: 'BoxSet', name, contains: [...new Set(contains)] });
  return { Id: collection.id, Name: collection.name };
}

function collectionOf(call: Call): Item {
  const collection = pathItem(call);
  if (collection.type !== 'BoxSet') throw nullReference();
  return collection;
}

function addToCollection(call: Call): void {
  const collection = collectionOf(call);
  const members = new Set([...(collection.members ?? []), ...knownItems(call, 'Ids')]);
  call.world.write(() => call.world.library.setMembers(collection, [...members]));
}

function removeFromCollection(call: Call): void {
  const { world } = call;
  const [collection, ids] = [collectionOf(call), call.query.list('Ids')];
  const remove = (): void =>
    world.library.setMembers(collection, collection.members?.filter(({ id }) => !ids.includes(id)) ?? []);
  world.write(() => world.timers.after(COLLECTION_REMOVAL_MS, remove));
}

/** Succeeds even on an item that the user may not see. */
const watchEdit =
  (change: (user: User, item: Item, call: Call) => void) =>
  (call: Call): Json => {
    const [user, item] = [requiredUser(call), pathItem(call)];
    call.world.write(() => change(user, item, call));
    return user.userData(item);
  };

const favorite = (value: boolean): Route[2] => watchEdit((user, item) => user.change(item, { favorite: value }));
const played = (value: boolean): Route[2] => watchEdit((user, item) => user.markPlayed(item, value));
const hide = watchEdit((user, item, { query }) => user.change(item, { hiddenFromResume: query.flag('Hide') }));
const setPosition = watchEdit((user, item, { body }) =>
  user.change(item, { played: body.Played === true, positionTicks: Number(body.PlaybackPositionTicks ?? 0) }),
);

export const editRoutes: Route[] = [
  ['POST /Items/{Id}', 'user', updateItem],
  ['DELETE /Items/{Id}', 'user', (call) => deleteItem(call, pathItem(call))],
  ['DELETE /Items', 'user', deleteItems],
  ['POST /Collections', 'user', createCollection],
  ['POST /Collections/{Id}/Items', 'user', addToCollection],
  ['DELETE /Collections/{Id}/Items', 'user', removeFromCollection],
  ['POST /Users/{UserId}/FavoriteItems/{Id}', 'user', favorite(true)],
  ['DELETE /Users/{UserId}/FavoriteItems/{Id}', 'user', favorite(false)],
  ['POST /Users/{UserId}/PlayedItems/{Id}', 'user', played(true)],
  ['DELETE /Users/{UserId}/PlayedItems/{Id}', 'user', played(false)],
  ['POST /Users/{UserId}/Items/{Id}/HideFromResume', 'user', hide],
  ['POST /Users/{UserId}/Items/{Id}/UserData', 'user', (call) => void setPosition(call)],
];

import { type Item, isWithin } from '../library/item.ts';
import type { App, Credential } from '../sessions.ts';
import type { User } from '../user.ts';
import { HttpError, type Json, listOf, nullReference, type Query } from '../wire.ts';
import type { World } from '../world.ts';

export interface Call {
  world: World;
  /** Holds the path's `{Name}` parts too. */
  query: Query;
  body: Json;
  /** What the client said about itself. */
  app: Partial<App> & { ip: string };
  credential: Credential | undefined;
}

/** A handler returns JSON, a string for plain text, a Buffer for a PNG, or nothing for a 204. */
export type Route = [pattern: string, access: 'public' | 'user' | 'admin', handle: (call: Call) => unknown];

export const forbidden = (user: User, feature: string): HttpError =>
  new HttpError(403, `User ${user.name} does not have access to ${feature} feature.`);

/** The user that the request names. Emby does not compare it with the token's owner. */
export function namedUser({ world, query }: Call): User | undefined {
  const id = query.text('UserId');
  return id === undefined ? undefined : world.user(id);
}

export function requiredUser(call: Call): User {
  const user = namedUser(call);
  if (!user) throw nullReference();
  return user;
}

export const pathItem = ({ world, query }: Call): Item => world.item(query.text('Id') ?? '');

export const knownItems = ({ world, query }: Call, parameter: string): Item[] =>
  query.list(parameter).flatMap((id) => world.library.get(id) ?? []);

export function itemList(call: Call, items: Item[], counted = true): Json {
  return listOf(call.query, items, call.world.presenter.rows(call.query, namedUser(call)), counted);
}

export function visible(call: Call, items: Item[]): Item[] {
  const user = namedUser(call);
  return user ? items.filter((item) => user.sees(item)) : items;
}

/** Tests an item against the request's user, `ParentId` and `IncludeItemTypes`. */
export function reachOf(call: Call): (item: Item) => boolean {
  const [user, parentId, types] = [
    namedUser(call),
    call.query.text('ParentId'),
    call.query.lowerList('IncludeItemTypes'),
  ];
  return (item) =>
    (types.length === 0 || types.includes(item.type.toLowerCase())) &&
    (!parentId || isWithin(item, parentId)) &&
    (!user || user.sees(item));
}

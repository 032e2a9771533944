import * as z from 'zod';
import type { EmbyClient } from './client.ts';
import { routes } from './routes.ts';
import type { UserName } from './users.ts';
import { maybeFlag, rowsOf } from './wire.ts';

/** Each includes those before it. The last is an owner's. */
export const SHARE_LEVELS = ['None', 'Read', 'Write', 'Manage', 'ManageDelete'] as const;

export type ShareLevel = (typeof SHARE_LEVELS)[number];

export interface Share extends UserName {
  readonly level: ShareLevel;
}

const sharesReader = rowsOf<Share>(
  z
    .object({ Id: z.string(), Name: z.string(), UserItemShareLevel: z.enum(SHARE_LEVELS).catch('None') })
    .transform((user) => ({ id: user.Id, name: user.Name, level: user.UserItemShareLevel })),
);

const deletableReader = z.object({ CanDelete: maybeFlag }).transform(({ CanDelete }) => CanDelete);

export async function readShares(emby: EmbyClient, itemId: string): Promise<Share[]> {
  return (await emby.fetch(routes.itemAccess, sharesReader, { query: { ItemId: itemId } })).items;
}

/** Whether Emby would let the client's user delete the item, if it says. */
export function readDeletable(emby: EmbyClient, id: string): Promise<boolean | undefined> {
  return emby.fetch(routes.item, deletableReader, { path: { Id: id } });
}

export async function setShares(
  emby: EmbyClient,
  itemId: string,
  userIds: readonly string[],
  level: ShareLevel,
): Promise<void> {
  await emby.send(routes.setItemAccess, { body: { ItemIds: [itemId], UserIds: userIds, ItemAccess: level } });
}

export async function setPublic(emby: EmbyClient, id: string, isPublic: boolean): Promise<void> {
  await emby.send(isPublic ? routes.makePublic : routes.makePrivate, { path: { Id: id } });
}

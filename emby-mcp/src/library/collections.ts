import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { batches, IDS_PER_REQUEST, queryItems } from '../emby/item-queries.ts';
import { changeMembers, createCollection } from '../emby/list-edits.ts';
import { idsOf, requireFreeName } from './lists.ts';
import { confirmWrite, inSteps } from './writes.ts';

export async function readMembers({ emby }: Viewer, collectionId: string): Promise<Item[]> {
  return (await queryItems(emby, { parentId: collectionId, childrenOnly: true, order: 'title' })).items;
}

function confirmMembers(viewer: Viewer, collectionId: string, ids: readonly string[], areIn: boolean): Promise<Item[]> {
  return confirmWrite(
    viewer.emby.deadline,
    () => readMembers(viewer, collectionId),
    (members) => {
      const present = new Set(idsOf(members));
      return ids.every((id) => present.has(id) === areIn);
    },
  );
}

/** Puts items in or takes them out, and returns the members that it left. */
export async function setMembership(
  viewer: Viewer,
  collectionId: string,
  ids: readonly string[],
  areIn: boolean,
): Promise<Item[]> {
  const change = areIn ? 'addToCollection' : 'removeFromCollection';
  await inSteps(batches(ids), (batch) => changeMembers(viewer.emby, change, collectionId, batch));
  return confirmMembers(viewer, collectionId, ids, areIn);
}

export async function startCollection(
  viewer: Viewer,
  name: string,
  ids: readonly string[],
): Promise<{ id: string; members: Item[] }> {
  // Given a name in use, Emby would answer with the existing collection.
  await requireFreeName(viewer, 'BoxSet', name);
  const [first, rest] = [ids.slice(0, IDS_PER_REQUEST), ids.slice(IDS_PER_REQUEST)];
  const id = await createCollection(viewer.emby, name, first);
  const members = await confirmMembers(viewer, id, first, true);
  return { id, members: rest.length > 0 ? await setMembership(viewer, id, rest, true) : members };
}

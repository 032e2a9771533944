import type { Caller } from '../../access/caller.ts';
import { readMembers, setMembership, startCollection } from '../../library/collections.ts';
import { changeLabels, idsOf, listToEdit, removeList } from '../../library/lists.ts';
import { requireItems } from '../../library/lookup.ts';
import { confirmToken, Plan } from '../confirmations.ts';
import { list, required, text } from '../parameters.ts';
import { defineTool, type Tool } from '../tool.ts';

const ADMIN = { toolset: 'admin', access: 'manage' } as const;
const collectionId = required(text('Id or exact name'));
const itemIds = required(list('Comma-separated'));

async function visibleIds(caller: Caller, ids: readonly string[]): Promise<string[]> {
  return idsOf(await requireItems(caller, [...new Set(ids)]));
}

const create = defineTool({
  ...ADMIN,
  name: 'create_collection',
  effect: 'changes',
  description: 'Create a collection of items.',
  parameters: { collection_name: required(text()), item_ids: itemIds },
  async run({ collection_name: name, item_ids }, { caller }) {
    const { id, members } = await startCollection(caller, name, await visibleIds(caller, item_ids));
    return { success: true, collection_id: id, name, total_number_of_items: members.length };
  },
});

function membership(name: string, description: string, areIn: boolean): Tool {
  return defineTool({
    ...ADMIN,
    name,
    effect: areIn ? 'changes' : 'destroys',
    isIdempotent: true,
    description,
    parameters: { collection_id: collectionId, item_ids: itemIds },
    async run({ collection_id, item_ids }, { caller }) {
      const { id, title } = await listToEdit(caller, 'BoxSet', collection_id);
      const present = new Set(idsOf(await readMembers(caller, id)));
      const changing = (await visibleIds(caller, item_ids)).filter((itemId) => present.has(itemId) !== areIn);
      const members = await setMembership(caller, id, changing, areIn);
      return {
        success: true,
        collection_id: id,
        name: title,
        [areIn ? 'added' : 'removed']: changing.length,
        total_number_of_items: members.length,
      };
    },
  });
}

const rename = defineTool({
  ...ADMIN,
  name: 'rename_collection',
  effect: 'destroys',
  isIdempotent: true,
  description: 'Rename a collection.',
  parameters: { collection_id: collectionId, new_name: required(text()) },
  async run({ collection_id, new_name }, { caller }) {
    const { id } = await listToEdit(caller, 'BoxSet', collection_id);
    await changeLabels(caller, 'BoxSet', id, { title: new_name });
    return { success: true, collection_id: id, name: new_name };
  },
});

const remove = defineTool({
  ...ADMIN,
  name: 'delete_collection',
  effect: 'destroys',
  isIdempotent: true,
  description: 'Delete a collection, once confirmed. Its media stays.',
  parameters: { collection_id: collectionId, confirm_token: confirmToken },
  async run({ collection_id }, { caller }) {
    const { id, title } = await listToEdit(caller, 'BoxSet', collection_id);
    const members = idsOf(await readMembers(caller, id)).sort();
    const summary = `Delete the collection "${title}" (items: ${members.length}) for every user. Its media stays in the library.`;
    return new Plan(summary, [id, members], async () => {
      await removeList(caller, 'BoxSet', id);
      return { success: true, collection_id: id, name: title, deleted: true };
    });
  },
});

export const collectionTools: readonly Tool[] = [
  create,
  membership('add_items_to_collection', 'Add items to a collection.', true),
  membership('remove_items_from_collection', 'Take items out of a collection.', false),
  rename,
  remove,
];

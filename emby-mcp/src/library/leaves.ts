import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { Failure } from '../runtime/failure.ts';
import { contentsOf } from './contents.ts';
import { readEpisodes } from './episodes.ts';

const MAX_LEAVES = 5000;

async function leavesOfOne(viewer: Viewer, item: Item): Promise<readonly Item[]> {
  // Unlike playback, an edit of a series takes in its specials.
  if (item.type === 'Series') return readEpisodes(viewer, item.id);
  return contentsOf(viewer, item, { limit: MAX_LEAVES + 1 });
}

/** The playable items that an edit of these reaches. Emby's own expansion would take in those hidden from the viewer. */
export async function leavesOf(viewer: Viewer, items: readonly Item[]): Promise<Item[]> {
  const leaves: Item[] = [];
  for (const item of items) {
    leaves.push(...(await leavesOfOne(viewer, item)));
    if (leaves.length > MAX_LEAVES) {
      throw new Failure('too_large', `Those hold more than ${MAX_LEAVES} items. Give fewer at a time.`);
    }
  }
  if (leaves.length === 0) throw new Failure('bad_argument', 'item_ids holds nothing that can be played.');
  return leaves;
}

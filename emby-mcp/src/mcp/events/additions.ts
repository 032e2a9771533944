import { visibleItems } from '../../emby/item-queries.ts';
import { itemRow } from '../../tools/rows.ts';
import type { Hint } from '../change-poller.ts';
import type { EventKind } from './kind.ts';

const RETRY_MS = 30_000;
/** An import can add many thousands at once, and other listeners wait their turn meanwhile. */
const IDS_PER_LOOK = 1000;

export const libraryAdded: EventKind = {
  name: 'library.added',
  description: 'Items were added to a library that you can see.',
  tool: 'search_for_item',
  watch(emit, { titles }) {
    const added = new Set<string>();
    let lookAgain: (() => void) | undefined;
    const hint: Hint = (ring) => {
      lookAgain = ring;
      return titles.onAdded((itemIds) => {
        for (const id of itemIds) added.add(id);
        ring();
      });
    };
    return {
      hints: [hint],
      intervalMs: RETRY_MS,
      async look(caller) {
        // The index notices additions only in the views that it follows, and only once it has read them.
        titles.follow(caller);
        await titles.covers(caller.user, caller.emby.deadline);
        const ids = [...added].slice(0, IDS_PER_LOOK);
        emit({ items: (await visibleItems(caller.emby, ids)).map(itemRow) });
        for (const id of ids) added.delete(id);
        if (added.size > 0) lookAgain?.();
      },
    };
  },
};

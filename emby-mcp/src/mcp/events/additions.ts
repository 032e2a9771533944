import { visibleItems } from '../../emby/item-queries.ts';
import { itemRow } from '../../tools/rows.ts';
import type { Hint } from '../change-poller.ts';
import type { EventKind } from './kind.ts';

const POLL_MS = 30_000;
/** An import can add many thousands at once, and other listeners wait their turn meanwhile. */
const IDS_PER_LOOK = 1000;

const libraryHint: Hint = (ring, { feed }) => {
  const hear = ({ kind }: { kind: string }): void => {
    if (kind === 'library') ring();
  };
  feed.on('notice', hear).on('open', ring);
  return () => feed.off('notice', hear).off('open', ring);
};

export const libraryAdded: EventKind = {
  name: 'library.added',
  description: 'Items were added to a library that you can see.',
  tool: 'search_for_item',
  watch(emit, { titles }) {
    const added = new Set<string>();
    /** Unset during the first look, which finds what was added before the subscription. */
    let subscriberId: string | undefined;
    let lookAgain: (() => void) | undefined;
    const hint: Hint = (ring) => {
      lookAgain = ring;
      return titles.onAdded((userId, itemIds) => {
        if (userId !== subscriberId) return;
        for (const id of itemIds) added.add(id);
        ring();
      });
    };
    return {
      hints: [hint, libraryHint],
      intervalMs: POLL_MS,
      async look(caller) {
        await titles.refresh(caller);
        subscriberId = caller.user.id;
        const ids = [...added].slice(0, IDS_PER_LOOK);
        emit({ items: (await visibleItems(caller.emby, ids)).map(itemRow) });
        for (const id of ids) added.delete(id);
        if (added.size > 0) lookAgain?.();
      },
    };
  },
};

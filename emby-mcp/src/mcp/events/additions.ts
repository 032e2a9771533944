import { visibleItems } from '../../emby/item-queries.ts';
import { itemRow } from '../../tools/rows.ts';
import type { Hint } from '../change-poller.ts';
import type { EventKind } from './kind.ts';

const POLL_MS = 30_000;
/** An import can add many thousands at once, and other listeners wait their turn meanwhile. */
const IDS_PER_CHECK = 1000;

const libraryHint: Hint = (notify, { feed }) => {
  const onNotice = ({ kind }: { kind: string }): void => {
    if (kind === 'library') notify();
  };
  feed.on('notice', onNotice).on('open', notify);
  return () => feed.off('notice', onNotice).off('open', notify);
};

export const libraryAdded: EventKind = {
  name: 'library.added',
  description: 'Items were added to a library that you can see.',
  tool: 'search_for_item',
  watch(emit, { titles }) {
    const added = new Set<string>();
    /** Unset during the first check, which finds what was added before the subscription. */
    let subscriberId: string | undefined;
    let checkAgain: (() => void) | undefined;
    const hint: Hint = (notify) => {
      checkAgain = notify;
      return titles.onAdded((userId, itemIds) => {
        if (userId !== subscriberId) return;
        for (const id of itemIds) added.add(id);
        notify();
      });
    };
    return {
      hints: [hint, libraryHint],
      intervalMs: POLL_MS,
      async check(caller) {
        await titles.refresh(caller);
        subscriberId = caller.user.id;
        const ids = [...added].slice(0, IDS_PER_CHECK);
        emit({ items: (await visibleItems(caller.emby, ids)).map(itemRow) });
        for (const id of ids) added.delete(id);
        if (added.size > 0) checkAgain?.();
      },
    };
  },
};

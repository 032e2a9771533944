import type { EmbyClient } from '../../emby/client.ts';
import type { Item } from '../../emby/item.ts';
import { queryItems, type Slice, visibleItems } from '../../emby/item-queries.ts';
import { TITLED_TYPES } from '../../emby/item-types.ts';

import type { Notice } from '../../emby/socket.ts';
import type { Rows } from '../../emby/wire.ts';
import { itemRow } from '../../tools/rows.ts';
import type { Hint } from '../change-poller.ts';
import type { EventKind } from './kind.ts';

const POLL_MS = 15_000;
const PAGE_SIZE = 1000;
/** Emby's clock may be behind ours. Reading a change twice does no harm. */
const OVERLAP_MS = 5 * 60_000;

function stateOf({ played = false, favorite = false, positionMs }: Partial<Item>): object {
  return { played, favorite, in_progress: Boolean(positionMs) };
}

const UNTOUCHED = JSON.stringify(stateOf({}));

async function* everyPage(read: (slice: Slice) => Promise<Rows<Item>>): AsyncGenerator<Item[]> {
  for (let start = 0, isLast = false; !isLast; start += PAGE_SIZE) {
    const { items } = await read({ start, limit: PAGE_SIZE });
    isLast = items.length < PAGE_SIZE;
    yield items;
  }
}

async function readTouched(emby: EmbyClient): Promise<Map<string, string>> {
  const states = new Map<string, string>();
  for (const state of ['played', 'favorite', 'resumable'] as const) {
    const pages = everyPage((slice) => queryItems(emby, { ...slice, state, types: TITLED_TYPES, order: 'title' }));
    for await (const items of pages) for (const item of items) states.set(item.id, JSON.stringify(stateOf(item)));
  }
  return states;
}

/** Emby also lists items of which only the metadata changed. */
function pagesChangedSince(emby: EmbyClient, since: number): AsyncGenerator<Item[]> {
  const savedForUserSince = new Date(since - OVERLAP_MS);
  return everyPage((slice) => queryItems(emby, { ...slice, savedForUserSince, types: TITLED_TYPES, order: 'title' }));
}

/** The socket speaks only of the stored user, and may be absent, so it merely hurries the next check. */
export const watchStateChanged: EventKind = {
  name: 'watch_state.changed',
  description: 'Items became watched, unwatched, part-watched or favourites of yours, or stopped being so.',
  tool: 'search_for_item',
  watch(emit, { feed }) {
    const hinted = new Set<string>();
    let userId: string | undefined;
    let states: Map<string, string> | undefined;
    let checkedAt = Date.now();
    const hint: Hint = (notify) => {
      const onNotice = (notice: Notice): void => {
        if (notice.kind !== 'watchState' || notice.userId !== userId) return;
        for (const id of notice.itemIds) hinted.add(id);
        notify();
      };
      feed.on('notice', onNotice);
      return () => feed.off('notice', onNotice);
    };
    const compare = (items: readonly Item[], known: Map<string, string>, user: string): void => {
      const changed = items.filter((item) => JSON.stringify(stateOf(item)) !== (known.get(item.id) ?? UNTOUCHED));
      for (const item of changed) known.set(item.id, JSON.stringify(stateOf(item)));
      emit({ user, items: changed.map((item) => ({ ...itemRow(item), ...stateOf(item) })) });
    };
    return {
      hints: [hint],
      intervalMs: POLL_MS,
      async check({ emby, user }) {
        const began = Date.now();
        userId = user.id;
        if (states) {
          const ids = [...hinted];
          hinted.clear();
          compare(await visibleItems(emby, ids, { types: TITLED_TYPES }), states, user.name);
          for await (const items of pagesChangedSince(emby, checkedAt)) compare(items, states, user.name);
        } else states = await readTouched(emby);
        checkedAt = began;
      },
    };
  },
};

import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type Field, type ItemFilter, type Order, queryItems, visibleItems } from '../emby/item-queries.ts';
import { foldText } from '../language/fold.ts';
import { tolerate } from '../runtime/failure.ts';

const PAGE_SIZE = 500;
const MAX_MATCHES = 1000;
const ANSWER_RESERVE_MS = 1000;

/** Lyrics come inside the media streams, which are too heavy to read for anything but songs. */
function fieldsFor({ types }: ItemFilter): Field[] {
  return !types || types.includes('Audio') ? ['summary', 'streams'] : ['summary'];
}

function mentioning(phrase: string, items: readonly Item[]): Item[] {
  const wanted = foldText(phrase);
  const mentions = (text: string | undefined): boolean => text !== undefined && foldText(text).includes(wanted);
  return items.filter((item) => mentions(item.overview) || item.streams.some(({ lyrics }) => mentions(lyrics)));
}

export async function keepMentioning({ emby }: Viewer, phrase: string, items: readonly Item[]): Promise<Item[]> {
  const ids = items.map(({ id }) => id);
  return mentioning(phrase, await visibleItems(emby, ids, { fields: fieldsFor({}) }));
}

/** Emby cannot search overviews or lyrics, so the filtered library is read through for as long as there is time. */
export async function scanForPhrase(
  { emby }: Viewer,
  phrase: string,
  filter: ItemFilter,
  order: Order,
): Promise<{ items: Item[]; complete: boolean }> {
  const items: Item[] = [];
  const query = {
    ...filter,
    order: order === 'random' ? 'title' : order,
    fields: fieldsFor(filter),
    limit: PAGE_SIZE,
  } as const;
  for (let start = 0; items.length < MAX_MATCHES; start += PAGE_SIZE) {
    const reading = emby.deadline.within(emby.deadline.remainingMs - ANSWER_RESERVE_MS, (deadline) =>
      queryItems(emby.until(deadline), { ...query, start }),
    );
    const page = await (start === 0 ? reading : reading.catch(tolerate('emby_too_slow')));
    if (!page) break;
    items.push(...mentioning(phrase, page.items));
    if (page.items.length < PAGE_SIZE) return { items, complete: true };
  }
  return { items, complete: false };
}

import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { visibleItems } from '../emby/item-queries.ts';
import { setFavorite, setPlayed } from '../emby/watch-state.ts';
import { idsOf } from './lists.ts';
import { confirmWrite, inSteps } from './writes.ts';

/** Leaves most of the connections to Emby free for other callers. */
const WRITES_AT_ONCE = 6;

export interface StateChange {
  readonly items: readonly Item[];
  /** The playable items within `items`, which is where `played` is kept. */
  readonly leaves: readonly Item[];
  readonly favorite?: boolean;
  readonly played?: boolean;
}

export function isStarted({ played = false, positionMs }: Item): boolean {
  return played || positionMs > 0;
}

/** One request marks a whole series, hidden episodes too. Anything else is marked leaf by leaf. */
function playedTargets({ items, leaves }: StateChange): string[] {
  const whole = new Set(idsOf(items.filter(({ type }) => type === 'Series')));
  const loose = leaves.filter(({ seriesId = '' }) => !whole.has(seriesId));
  return [...whole, ...new Set(idsOf(loose))];
}

export async function changeState({ emby }: Viewer, change: StateChange): Promise<void> {
  const { items, leaves, favorite, played } = change;
  // Two writes to one item at once could undo each other, so favourites come in a round of their own.
  const rounds = [
    favorite === undefined
      ? []
      : items.map(
          ({ id }) =>
            () =>
              setFavorite(emby, id, favorite),
        ),
    played === undefined ? [] : playedTargets(change).map((id) => () => setPlayed(emby, id, played)),
  ];
  const steps = rounds.flatMap((writes) =>
    Array.from({ length: Math.ceil(writes.length / WRITES_AT_ONCE) }, (_, step) =>
      writes.slice(step * WRITES_AT_ONCE, (step + 1) * WRITES_AT_ONCE),
    ),
  );
  await inSteps(steps, (writes) => Promise.all(writes.map((write) => write())));

  const confirm = (changed: readonly Item[], shows: (item: Item) => boolean): Promise<unknown> =>
    confirmWrite(
      emby.deadline,
      () => visibleItems(emby, idsOf(changed)),
      (found) => found.every(shows),
    );
  if (favorite !== undefined) await confirm(items, (item) => (item.favorite ?? false) === favorite);
  if (played !== undefined) await confirm(leaves, (item) => (played ? item.played === true : !isStarted(item)));
}

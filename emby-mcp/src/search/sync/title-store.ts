import { EventEmitter } from 'node:events';
import type { Item } from '../../emby/item.ts';
import { type ItemType, TITLED_TYPES } from '../../emby/item-types.ts';
import { IdSet } from '../index/id-set.ts';
import { type ProposeOptions, TitleTable } from '../index/title-table.ts';
import type { Spoken } from '../scoring/readings.ts';
import { inSlices } from './pacing.ts';
import { type Owner, View } from './view.ts';

/** Beyond this, the user who has been away longest is forgotten. */
const MAX_USERS = 256;
/** By then every view that is followed has caught up, so a title that it still lacks is hidden from it, not new. */
const CATCH_UP_MS = 3_600_000;

export interface Wanted extends Omit<ProposeOptions, 'kinds'> {
  readonly types: readonly ItemType[];
  /** Reads the words as a title with a name before or after it. */
  readonly besideName?: boolean;
}

interface StoreEvents {
  /** Something that the saved file holds has changed. */
  change: [];
  added: [itemIds: string[]];
  dropped: [View];
}

const kindOf = (type: string): number => (TITLED_TYPES as readonly string[]).indexOf(type);
export const kindMask = (types: readonly ItemType[]): number =>
  TITLED_TYPES.reduce((mask, type, kind) => (types.includes(type) ? mask | (1 << kind) : mask), 0);

/** One table of titles, and the views that say who sees which. A title stays for as long as a view holds it. */
export class TitleStore extends EventEmitter<StoreEvents> {
  readonly table = new TitleTable();
  /** By user id, the longest away first. */
  readonly views = new Map<string, View>();

  /** Settles when the titles of dropped views have been freed. */
  tidying: Promise<void> = Promise.resolve();

  /** What a first walk saw while the walked views lacked it. It was an addition if one of those gains it soon. */
  private unannounced?: { readonly ids: IdSet; readonly until: number };

  /** The user's view, unless it was read under other limits. */
  viewOf({ id, limits }: Owner): View | undefined {
    const view = this.views.get(id);
    return view?.owner.limits === limits ? view : undefined;
  }

  /** The user's view under their present limits. It is made if need be, in place of any that they had. */
  admit({ id, limits }: Owner): View {
    const old = this.views.get(id);
    const view = old?.owner.limits === limits ? old : new View({ id, limits });
    this.views.delete(id);
    if (old && old !== view) this.drop(old);
    this.views.set(id, view);
    const [longestAway] = this.views.values();
    if (longestAway && this.views.size > MAX_USERS) this.drop(longestAway);
    return view;
  }

  propose(owner: Owner, spoken: Spoken, { types, accept, besideName, ...rest }: Wanted): string[] {
    const view = this.viewOf(owner);
    if (!view) return [];
    const options: ProposeOptions = {
      ...rest,
      kinds: kindMask(types),
      accept: (id) => view.has(id) && accept?.(id) !== false,
    };
    return (besideName ? this.table.proposeBesideName(spoken, options) : this.table.propose(spoken, options)).map(
      String,
    );
  }

  /** Takes in rows that Emby listed for a view, unless it has been dropped meanwhile. */
  async put(view: View, items: readonly Item[]): Promise<void> {
    const added: string[] = [];
    let changed = false;
    await inSlices(items, (item) => {
      const id = Number(item.id);
      const home = view.shelves.find((shelf) => shelf.types.some((type) => type === item.type));
      if (!home || this.viewOf(view.owner) !== view) return;
      if (id !== id >>> 0) {
        view.hasGaps = true;
        return;
      }
      if (this.noteSighting(view, id)) added.push(item.id);
      for (const shelf of view.shelves) if (shelf !== home) shelf.ids.delete(id);
      const { title, originalTitle, year } = item;
      const credit = item.artists[0] ?? item.seriesName;
      if (this.table.upsert({ id, kind: kindOf(item.type), title, originalTitle, year, credit })) changed = true;
      if (home.ids.add(id)) changed = true;
    });
    if (changed) this.emit('change');
    if (added.length > 0) this.emit('added', added);
  }

  async remove(view: View, ids: Iterable<number>): Promise<void> {
    const size = view.size;
    await inSlices(ids, (id) => {
      for (const shelf of view.shelves) shelf.ids.delete(id);
      if (!this.someView((other) => other.has(id))) this.table.remove(id);
    });
    if (view.size !== size) this.emit('change');
  }

  /** Gives back the room that removed and renamed titles took. */
  async compact(): Promise<void> {
    if (this.table.needsCompaction) await inSlices(this.table.compact(), () => undefined);
  }

  /** Says whether this is the moment to announce the item as added. */
  private noteSighting(view: View, id: number): boolean {
    if (view.has(id) || !this.someView((other) => other.isWalked)) return false;
    const now = performance.now();
    const pending = this.unannounced && now < this.unannounced.until ? this.unannounced.ids : undefined;
    const isUnknown = !this.someView((other) => other.isWalked && other.has(id));
    if (view.isWalked) return pending?.delete(id) || isUnknown;
    if (isUnknown) {
      this.unannounced = { ids: pending ?? new IdSet(), until: now + CATCH_UP_MS };
      this.unannounced.ids.add(id);
    }
    return false;
  }

  private someView(test: (view: View) => boolean): boolean {
    for (const view of this.views.values()) if (test(view)) return true;
    return false;
  }

  private drop(view: View): void {
    this.views.delete(view.owner.id);
    const free = (): Promise<void> => this.remove(view, view.ids()).then(() => this.compact());
    this.tidying = this.tidying.then(free, free);
    this.emit('dropped', view);
    this.emit('change');
  }
}

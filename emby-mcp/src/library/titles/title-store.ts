import { EventEmitter } from 'node:events';
import type { Item } from '../../emby/item.ts';
import { type ItemType, TITLED_TYPES } from '../../emby/item-types.ts';
import type { User } from '../../emby/users.ts';
import { type ProposeOptions, TitleTable } from '../../matching/title-table.ts';
import { inSlices } from './pacing.ts';
import { type Scope, scopeKey, scopesOf, View } from './view.ts';

/** Beyond this, the user who has been away longest is forgotten. */
const MAX_USERS = 256;

export interface Wanted extends Omit<ProposeOptions, 'kinds'> {
  readonly types: readonly ItemType[];
}

interface StoreEvents {
  /** Something that the saved file holds has changed. */
  change: [];
  added: [itemIds: string[]];
  dropped: [View];
}

const kindOf = (type: string): number => (TITLED_TYPES as readonly string[]).indexOf(type);

/** One table of titles, and the views that say who sees which. A title stays for as long as a view holds it. */
export class TitleStore extends EventEmitter<StoreEvents> {
  /** Each user's limits, the longest away first. */
  readonly users = new Map<string, string>();
  readonly views = new Map<string, View>();

  /** Settles when the titles of dropped views have been freed. */
  tidying: Promise<void> = Promise.resolve();

  constructor(readonly table = new TitleTable()) {
    super();
  }

  viewsOf(user: User): View[] {
    return scopesOf(user).flatMap((scope) => this.views.get(scopeKey(scope)) ?? []);
  }

  /** The user's views under their present limits, made if need be. Views that nobody needs any more are dropped. */
  admit(user: User): View[] {
    const isNews = this.users.get(user.id) !== user.limits;
    this.users.delete(user.id);
    this.users.set(user.id, user.limits);
    if (isNews) {
      const [longestAway = ''] = this.users.keys();
      if (this.users.size > MAX_USERS) this.users.delete(longestAway);
      this.dropUnusedViews();
    }
    return scopesOf(user).map((scope) => this.viewFor(scope));
  }

  viewFor(scope: Scope): View {
    const view = this.views.get(scopeKey(scope)) ?? new View(scope);
    this.views.set(scopeKey(scope), view);
    return view;
  }

  propose(user: User, spoken: string, { types, accept, ...options }: Wanted): string[] {
    const views = this.viewsOf(user);
    const ids = this.table.propose(spoken, {
      ...options,
      kinds: TITLED_TYPES.reduce((mask, type, kind) => (types.includes(type) ? mask | (1 << kind) : mask), 0),
      accept: (id) => views.some((view) => view.has(id)) && accept?.(id) !== false,
    });
    return ids.map(String);
  }

  /** Takes in rows that Emby listed for a view, unless it has been dropped meanwhile. */
  async put(view: View, items: readonly Item[]): Promise<void> {
    const key = scopeKey(view.scope);
    const added: string[] = [];
    let changed = false;
    await inSlices(items, (item) => {
      const id = Number(item.id);
      const home = view.shelves.find((shelf) => shelf.types.some((type) => type === item.type));
      if (!home || this.views.get(key) !== view) return;
      if (id !== id >>> 0) {
        view.hasGaps = true;
        return;
      }
      if (view.isWalked && !this.someView((other) => other.isWalked && other.has(id))) added.push(item.id);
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

  private someView(test: (view: View) => boolean): boolean {
    for (const view of this.views.values()) if (test(view)) return true;
    return false;
  }

  private dropUnusedViews(): void {
    const used = new Set([...this.users].flatMap(([id, limits]) => scopesOf({ id, limits }).map(scopeKey)));
    for (const [key, view] of this.views) {
      if (used.has(key)) continue;
      this.views.delete(key);
      const free = (): Promise<void> => this.remove(view, view.ids()).then(() => this.compact());
      this.tidying = this.tidying.then(free, free);
      this.emit('dropped', view);
    }
    this.emit('change');
  }
}

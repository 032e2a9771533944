import { EventEmitter } from 'node:events';
import type { Item } from '../../emby/item.ts';
import { type ItemType, rowTypes, TITLED_TYPES } from '../../emby/item-types.ts';
import type { AlikeQuery } from '../index/propose.ts';
import type { RowFilter } from '../index/scan.ts';
import { type ProposeOptions, type TitleEntry, TitleTable } from '../index/title-table.ts';
import type { Spoken } from '../scoring/readings.ts';
import type { Titled } from '../scoring/title-request.ts';
import { inSlices } from './pacing.ts';
import { type IndexedUser, isScanned, UserIndex } from './user-index.ts';

/** Beyond this, the user who has been away longest is forgotten. */
const MAX_USERS = 256;

export interface ProposalQuery extends Omit<ProposeOptions, 'kinds'> {
  readonly types: readonly ItemType[];
  /** Reads the words as a title with a name before or after it. */
  readonly besideName?: boolean;
}

interface TitleStoreEvents {
  /** Something that the saved file holds has changed. */
  change: [];
  /** A user's first scan has ended. */
  scanned: [];
  added: [userId: string, itemIds: string[]];
  dropped: [UserIndex];
}

export type IndexedTitle = Titled & { readonly id: string; readonly type: string };

export function asIndexedTitle({ id, kind, credit, ...names }: TitleEntry): IndexedTitle {
  return { ...names, id: String(id), type: TITLED_TYPES[kind] ?? '', credits: credit ? [credit] : [] };
}

const kindOf = (type: string): number => (TITLED_TYPES as readonly string[]).indexOf(type);
export const kindMask = (types: readonly ItemType[]): number =>
  TITLED_TYPES.reduce((mask, type, kind) => (types.includes(type) ? mask | (1 << kind) : mask), 0);

function hasScanned(index: UserIndex, type: string): boolean {
  const partition = index.partitionOf(type);
  return !partition || isScanned(partition);
}

/** The server's one table of titles, and who sees which. A title stays for as long as some user sees it. */
export class TitleStore extends EventEmitter<TitleStoreEvents> {
  readonly table = new TitleTable();
  /** By user id, the longest away first. */
  readonly users = new Map<string, UserIndex>();
  /** Settles when the titles of dropped users have been freed. */
  tidying: Promise<void> = Promise.resolve();

  /** The user's index, unless it was read under other limits. */
  indexOf({ id, limits }: IndexedUser): UserIndex | undefined {
    const index = this.users.get(id);
    return index?.user.limits === limits ? index : undefined;
  }

  /** The user's index under their present limits. It is made if need be, in place of any that they had. */
  admit({ id, limits }: IndexedUser): UserIndex {
    const old = this.users.get(id);
    const index = old?.user.limits === limits ? old : new UserIndex({ id, limits });
    this.users.delete(id);
    if (old && old !== index) this.drop(old);
    this.users.set(id, index);
    const [longestAway] = this.users.values();
    if (longestAway && this.users.size > MAX_USERS) this.drop(longestAway);
    return index;
  }

  /** The others who see at least what this user does, apart from playlists, which are private. */
  widerThan({ id, limits }: IndexedUser): UserIndex[] {
    return [...this.users.values()].filter(({ user }) => user.id !== id && ['', limits].includes(user.limits));
  }

  /** Whether the table has every title of these types that the user sees, from their own scan or from another's. */
  covers(user: IndexedUser, types: readonly string[]): boolean {
    const own = this.indexOf(user);
    const isShared = (type: string): boolean =>
      type !== 'Playlist' && this.widerThan(user).some((other) => hasScanned(other, type));
    return own !== undefined && types.every((type) => hasScanned(own, type) || isShared(type));
  }

  hasTitle(name: string, types: readonly ItemType[]): boolean {
    const isIndexed = this.users.size > 0 && [...this.users.values()].every(({ user }) => this.covers(user, types));
    return !isIndexed || this.table.hasTitle(name, kindMask(types));
  }

  countSongsBy(artist: string): number {
    return this.table.countCredited(artist, kindMask(['Audio']));
  }

  propose(user: IndexedUser, spoken: Spoken, { types, accept, besideName, ...rest }: ProposalQuery): string[] {
    const options: ProposeOptions = { ...rest, ...this.filterFor(user, types, accept) };
    const ids = besideName ? this.table.proposeBesideName(spoken, options) : this.table.propose(spoken, options);
    return ids.map(String);
  }

  alike(user: IndexedUser, query: AlikeQuery, types: readonly ItemType[]): IndexedTitle[] {
    return this.table.alike(query, this.filterFor(user, rowTypes(types))).map(asIndexedTitle);
  }

  /** Takes in rows that Emby listed for a user, unless their index has been dropped meanwhile. */
  async put(index: UserIndex, items: readonly Item[]): Promise<void> {
    const added: string[] = [];
    let changed = false;
    await inSlices(items, (item) => {
      const id = Number(item.id);
      const partition = index.partitionOf(item.type);
      if (!partition || this.indexOf(index.user) !== index) return;
      if (id !== id >>> 0) {
        index.hasGaps = true;
        return;
      }
      if (isScanned(partition) && !index.has(id)) added.push(item.id);
      for (const other of index.partitions) if (other !== partition) other.ids.delete(id);
      const { title, originalTitle, year } = item;
      const credit = item.artists[0] ?? item.seriesName;
      if (this.table.upsert({ id, kind: kindOf(item.type), title, originalTitle, year, credit })) changed = true;
      if (partition.ids.add(id)) changed = true;
    });
    if (changed) this.emit('change');
    if (added.length > 0) this.emit('added', index.user.id, added);
  }

  async remove(index: UserIndex, ids: Iterable<number>): Promise<void> {
    let changed = false;
    await inSlices(ids, (id) => {
      const partition = index.partitions.find((each) => each.ids.delete(id));
      if (!partition) return;
      changed = true;
      partition.deleted = Math.max(0, partition.deleted - 1);
      if (![...this.users.values()].some((other) => other.has(id))) this.table.remove(id);
    });
    if (changed) this.emit('change');
  }

  /** Gives back the room that removed and renamed titles took. */
  async compact(): Promise<void> {
    if (this.table.needsCompaction) await inSlices(this.table.compact(), () => undefined);
  }

  /** Until it is known which titles the user sees, all are proposed, and Emby alone leaves out the hidden ones. */
  private filterFor(user: IndexedUser, types: readonly ItemType[], accept?: RowFilter['accept']): RowFilter {
    const index = this.indexOf(user);
    const known = index && types.every((type) => hasScanned(index, type)) ? index : undefined;
    return { kinds: kindMask(types), accept: (id) => known?.has(id) !== false && accept?.(id) !== false };
  }

  private drop(index: UserIndex): void {
    this.users.delete(index.user.id);
    const free = async (): Promise<void> => {
      for (const { ids } of index.partitions) await this.remove(index, ids);
      await this.compact();
    };
    this.tidying = this.tidying.then(free, free);
    this.emit('dropped', index);
    this.emit('change');
  }
}

import { type ItemType, TITLED_TYPES } from '../../emby/item-types.ts';
import type { User } from '../../emby/users.ts';
import { IdSet } from '../index/id-set.ts';

const MUSIC: readonly ItemType[] = ['MusicAlbum', 'Audio'];
const APART: readonly ItemType[] = [...MUSIC, 'Episode', 'Playlist'];

/** Films, series and artists are read early: they are few, and most requests name one. */
const SHELF_TYPES: readonly (readonly ItemType[])[] = [
  TITLED_TYPES.filter((type) => !APART.includes(type)),
  ['Playlist'],
  MUSIC,
  ['Episode'],
];

export type Owner = Pick<User, 'id' | 'limits'>;

/** The types that are listed and counted together, so that a deleted film costs no walk through every song. */
export interface Shelf {
  readonly types: readonly ItemType[];
  ids: IdSet;
  /** The row at which the first walk goes on; absent once it has ended. */
  resumeAt?: number;
  /** By how much Emby's count exceeded the rows that it listed. */
  surplus: number;
}

/** How many rows Emby will count on a shelf that is up to date. */
export const expectedCount = ({ ids, surplus }: Shelf): number => ids.size + surplus;

/** Which of the indexed titles Emby shows to one user, under one set of limits. */
export class View {
  readonly shelves: readonly Shelf[] = SHELF_TYPES.map((types) => ({
    types,
    ids: new IdSet(),
    resumeAt: 0,
    surplus: 0,
  }));
  /**
   * On Emby's clock: whatever was saved before this has been read, or will be by the first walk. Absent before that
   * walk, and where Emby does not list items by when they were saved.
   */
  cursor?: number;
  /** Emby listed an id that the table cannot hold. */
  hasGaps = false;

  constructor(readonly owner: Owner) {}

  get isWalked(): boolean {
    return this.shelves.every((shelf) => shelf.resumeAt === undefined);
  }

  get size(): number {
    return this.shelves.reduce((size, shelf) => size + shelf.ids.size, 0);
  }

  has(id: number): boolean {
    return this.shelves.some((shelf) => shelf.ids.has(id));
  }

  *ids(): Generator<number> {
    for (const shelf of this.shelves) yield* shelf.ids;
  }
}

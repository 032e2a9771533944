import type { ItemType } from '../../emby/item-types.ts';
import type { User } from '../../emby/users.ts';
import { IdSet } from '../index/id-set.ts';

/** In the order of indexing. Films and series come first: they are few, and most requests name one. */
export const PARTITION_TYPES: readonly (readonly ItemType[])[] = [
  ['Movie', 'Series', 'BoxSet'],
  ['Playlist'],
  ['MusicArtist', 'MusicAlbum', 'MusicVideo', 'Video'],
  ['Audio'],
  ['Episode'],
];

export type IndexedUser = Pick<User, 'id' | 'limits'>;

/** The types that are listed and counted together, so that a missing film costs no scan of every song. */
export interface TypePartition {
  readonly types: readonly ItemType[];
  ids: IdSet;
  /** The row at which the first scan goes on; absent once it has ended. */
  resumeAt?: number;
  /** By how much Emby's count exceeded the rows that it listed. */
  countOffset: number;
  /** How many of the ids Emby no longer counts. It does not say which. */
  deleted: number;
}

export const isScanned = ({ resumeAt }: TypePartition): boolean => resumeAt === undefined;

/** How many rows Emby will count in a partition that is up to date. */
export const expectedCount = ({ ids, countOffset, deleted }: TypePartition): number => ids.size + countOffset - deleted;

/** Which of the server's titles Emby lists for one user, under one set of limits, at one bit each. */
export class UserIndex {
  readonly partitions: readonly TypePartition[] = PARTITION_TYPES.map((types) => ({
    types,
    ids: new IdSet(),
    resumeAt: 0,
    countOffset: 0,
    deleted: 0,
  }));
  /**
   * On Emby's clock: whatever was saved before this has been read, or will be by the first scan. Absent before that
   * scan, and where Emby does not list items by when they were saved.
   */
  cursor?: number;
  /** Emby listed an id that the table cannot hold. */
  hasGaps = false;

  constructor(readonly user: IndexedUser) {}

  get isScanned(): boolean {
    return this.partitions.every(isScanned);
  }

  get size(): number {
    return this.partitions.reduce((size, { ids, deleted }) => size + ids.size - deleted, 0);
  }

  has(id: number): boolean {
    return this.partitions.some(({ ids }) => ids.has(id));
  }

  partitionOf(type: string): TypePartition | undefined {
    return this.partitions.find(({ types }) => types.some((each) => each === type));
  }
}

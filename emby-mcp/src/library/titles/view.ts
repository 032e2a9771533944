import { type ItemType, TITLED_TYPES } from '../../emby/item-types.ts';
import type { User } from '../../emby/users.ts';
import { IdSet } from './id-set.ts';

const MUSIC: readonly ItemType[] = ['MusicAlbum', 'Audio'];
const APART: readonly ItemType[] = [...MUSIC, 'Episode', 'Playlist'];

/** Films, series and artists are read first: they are few, and most requests name one. */
const SHELF_TYPES = {
  library: [TITLED_TYPES.filter((type) => !APART.includes(type)), MUSIC, ['Episode']],
  playlists: [['Playlist']],
} satisfies Record<string, (readonly ItemType[])[]>;

/** Whose view it is, and of what. */
export interface Scope {
  readonly part: keyof typeof SHELF_TYPES;
  readonly limits: string;
  /** Absent for the view that all users without limits share. */
  readonly userId?: string;
}

/** The types that are listed and counted together, so that a deleted film costs no walk through every song. */
export interface Shelf {
  readonly types: readonly ItemType[];
  ids: IdSet;
  /** The row at which the first walk goes on; absent once it has ended. */
  resumeAt?: number;
  /** By how much Emby's count exceeded the rows that it listed. */
  surplus: number;
}

/** A user's library and their playlists, which are private even among users without limits. */
export function scopesOf({ id, limits }: Pick<User, 'id' | 'limits'>): Scope[] {
  return [
    { part: 'library', limits, userId: limits === '' ? undefined : id },
    { part: 'playlists', limits, userId: id },
  ];
}

export function scopeKey({ part, userId = '', limits }: Scope): string {
  return `${part} ${userId} ${limits}`;
}

/** Which of the indexed titles Emby shows in one scope. */
export class View {
  readonly shelves: readonly Shelf[];
  readonly types: readonly ItemType[];
  /** On Emby's clock: whatever was saved before this has been read, or will be by the first walk. */
  cursor?: number;
  /** Emby listed an id that the table cannot hold. */
  hasGaps = false;

  constructor(readonly scope: Scope) {
    this.shelves = SHELF_TYPES[scope.part].map((types) => ({ types, ids: new IdSet(), resumeAt: 0, surplus: 0 }));
    this.types = this.shelves.flatMap((shelf) => shelf.types);
  }

  get isWalked(): boolean {
    return this.shelves.every((shelf) => shelf.resumeAt === undefined);
  }

  get isReady(): boolean {
    return this.isWalked && !this.hasGaps;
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

import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type Field, type ItemQuery, queryItems, visibleItems } from '../emby/item-queries.ts';
import { PLAYABLE_TYPES } from '../emby/item-types.ts';
import { startEarly } from '../runtime/deadline.ts';
import { tolerate } from '../runtime/failure.ts';
import { MAX_CONTENTS } from './contents.ts';

type Container = Pick<Item, 'id' | 'type' | 'seriesId'>;

/** What Emby's item query has listed for one user during one call, so that no item is checked twice. */
export class Visibility {
  /** A hidden item's answer is `undefined`. */
  private readonly answers = new Map<string, Promise<Item | undefined>>();
  private readonly listings: Promise<unknown>[] = [];

  private constructor(private readonly viewer: Viewer) {}

  static of(viewer: Viewer): Visibility {
    return viewer.emby.once(`visibility for ${viewer.user.id}`, () => new Visibility(viewer));
  }

  /** Those of the ids that the viewer may see, with the viewer's progress. With `fields`, Emby is always asked. */
  async rows(ids: readonly string[], fields?: readonly Field[]): Promise<Item[]> {
    if (this.listings.length > 0 && ids.some((id) => !this.answers.has(id))) await Promise.all(this.listings);
    const unknown = [...new Set(ids)].filter((id) => fields || !this.answers.has(id));
    const read = visibleItems(this.viewer.emby, unknown, { fields }).then(
      (rows) => new Map(rows.map((row) => [row.id, row])),
    );
    for (const id of unknown)
      this.answers.set(
        id,
        read.then((rows) => rows.get(id)),
      );
    return (await Promise.all(ids.map((id) => this.answers.get(id)))).filter((row) => row !== undefined);
  }

  /** Takes rows that the item query has listed for this viewer in this call, and not from a playlist or collection. */
  note(rows: readonly Item[]): void {
    for (const row of rows) if (!this.answers.has(row.id)) this.answers.set(row.id, Promise.resolve(row));
  }

  /** Lists what is inside a series, album or artist before it is known which of it will have to be checked. */
  listAhead(item: Container): void {
    const scope = scopeOf(item);
    if (!scope) return;
    const listing = queryItems(this.viewer.emby, { ...scope, limit: MAX_CONTENTS }).then(
      ({ items }) => this.note(items),
      tolerate(),
    );
    this.listings.push(startEarly(listing));
  }
}

/** A playlist or a collection has none, since it can hold items of libraries that are closed to the viewer. */
function scopeOf({ id, type, seriesId }: Container): ItemQuery | undefined {
  if (type === 'Series' || seriesId !== undefined) return { parentId: seriesId ?? id, types: ['Episode'] };
  if (type === 'MusicAlbum') return { parentId: id, types: PLAYABLE_TYPES };
  return type === 'MusicArtist' ? { artistId: id, types: ['Audio'], order: 'album' } : undefined;
}

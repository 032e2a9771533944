import { Failure, tolerate } from '../runtime/failure.ts';
import type { EmbyClient } from './client.ts';
import { EmbyRefusal, unreadable } from './failures.ts';
import type { Item } from './item.ts';
import { visibleItems } from './item-queries.ts';
import { routes } from './routes.ts';

interface PictureLimits {
  /** Longest sides, in pixels, tried until the picture fits. */
  readonly sizes: readonly number[];
  readonly maxBytes: number;
}

const THUMBNAIL: PictureLimits = { sizes: [360, 150], maxBytes: 96 * 1024 };
/** Not SVG, which can hold a script. */
const PICTURE_TYPE = /^image\/(?:jpeg|png|webp|gif)\b/i;

export interface Artwork {
  readonly bytes: Buffer;
  readonly mimeType: string;
}

/**
 * An item's poster or cover, else its album's or series'. Emby's image route serves anyone and checks nothing, so
 * each id is first checked against the client's user. A hidden item fails exactly as an unknown one.
 */
export async function readArtwork(emby: EmbyClient, itemId: string, maxBytes: number): Promise<Artwork> {
  const [item] = await visibleItems(emby, [itemId]);
  if (!item) throw new Failure('not_found', 'No item has that id. Get ids from search_for_item.');
  const artwork = await ownOrInherited(emby, item, { sizes: [600, 150], maxBytes });
  if (artwork) return artwork;
  throw new Failure('not_found', 'Emby has no artwork for that item.');
}

/** Small pictures by item id, under the same rules. One that cannot be had is left out, and does not cost the others. */
export async function readThumbnails(emby: EmbyClient, itemIds: readonly string[]): Promise<Map<string, Artwork>> {
  const found = new Map<string, Artwork>();
  const read = async (item: Item): Promise<void> => {
    const artwork = await ownOrInherited(emby, item, THUMBNAIL).catch(tolerate());
    if (artwork) found.set(item.id, artwork);
  };
  await Promise.all((await visibleItems(emby, itemIds)).map(read));
  return found;
}

async function ownOrInherited(emby: EmbyClient, item: Item, limits: PictureLimits): Promise<Artwork | undefined> {
  const own = await download(emby, item.id, limits);
  if (own) return own;
  const [parent] = await visibleItems(emby, [item.albumId ?? item.seriesId ?? '']);
  return parent && download(emby, parent.id, limits);
}

async function download(
  emby: EmbyClient,
  id: string,
  { sizes, maxBytes }: PictureLimits,
): Promise<Artwork | undefined> {
  for (const size of sizes) {
    const response = await emby
      .download(routes.image, { path: { Id: id, Type: 'Primary' }, query: { MaxWidth: size, MaxHeight: size } })
      .catch((error: unknown) => {
        // Emby answers either way for a picture that it lacks.
        if (error instanceof EmbyRefusal && [404, 500].includes(error.status)) return undefined;
        throw error;
      });
    if (!response) return undefined;
    const mimeType = PICTURE_TYPE.exec(response.contentType)?.[0].toLowerCase();
    if (mimeType === undefined) throw unreadable();
    if (response.bytes.length <= maxBytes) return { bytes: response.bytes, mimeType };
  }
  throw new Failure('too_large', 'The artwork does not fit max_result_kb. Raise that option.');
}

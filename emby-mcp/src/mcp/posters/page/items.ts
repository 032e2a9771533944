import { PICTURES_PER_CALL, PICTURES_TOOL, type PosterPictures } from '../contract.ts';
import { element } from './elements.ts';
import { call } from './host.ts';

/** The fields of a tool's row that the page shows. */
export interface ShownItem {
  readonly item_id: string;
  readonly title: string;
  readonly type?: string;
  readonly production_year?: number;
  readonly series_name?: string;
  readonly disk_number?: number;
  readonly track_number?: number;
  readonly artists?: readonly string[];
  readonly played?: boolean;
  readonly reason?: string;
}

const KINDS: Record<string, string> = {
  Series: 'Series',
  MusicAlbum: 'Album',
  MusicArtist: 'Artist',
  Audio: 'Song',
  BoxSet: 'Collection',
  Playlist: 'Playlist',
};

/** What tells an item from its namesakes. */
export function captionOf(item: ShownItem): string {
  const { type = '', series_name: series, disk_number: season, track_number: episode, artists } = item;
  const isEpisode = !artists && type !== 'Audio' && season !== undefined && episode !== undefined;
  const number = isEpisode ? `S${season} E${episode}` : undefined;
  const parts = [KINDS[type], series, number, artists?.join(', '), !series && !number && item.production_year];
  return [...parts, item.played && 'Watched'].filter(Boolean).join(' · ');
}

const pictures = new Map<string, Promise<string | undefined>>();

/** An item keeps its initial if its picture cannot be had. */
function fetchPictures(ids: readonly string[]): void {
  const missing = ids.filter((id) => !pictures.has(id));
  if (missing.length === 0) return;
  const fetching = call<PosterPictures>(PICTURES_TOOL, { item_ids: missing }).catch((): PosterPictures => ({}));
  for (const id of missing)
    pictures.set(
      id,
      fetching.then((found) => found[id]),
    );
}

/** The picture of one of a list's items. It is fetched, with its neighbours', once it comes into view. */
export function pictureOf(item: ShownItem, list: readonly ShownItem[]): HTMLElement {
  const frame = element('div', { className: 'picture', ariaHidden: 'true' }, [...item.title][0] ?? '');
  const observer = new IntersectionObserver(async (entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    const start = Math.floor(list.indexOf(item) / PICTURES_PER_CALL) * PICTURES_PER_CALL;
    fetchPictures(list.slice(start, start + PICTURES_PER_CALL).map(({ item_id }) => item_id));
    const src = await pictures.get(item.item_id);
    if (src) frame.replaceChildren(element('img', { src, alt: '' }));
  });
  observer.observe(frame);
  return frame;
}

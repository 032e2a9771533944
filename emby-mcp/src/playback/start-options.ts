import type { Viewer } from '../access/caller.ts';
import type { Item, Stream } from '../emby/item.ts';
import { visibleItems } from '../emby/item-queries.ts';
import type { MissingTrack } from '../language/outcomes.ts';
import { tracksOf } from '../library/languages.ts';
import { Failure } from '../runtime/failure.ts';
import { findTrack } from './control/values.ts';

/** `language` is that of the subtitles if they are wanted, and otherwise of the sound. */
export interface WantedTracks {
  readonly subtitles?: 'on' | 'off';
  readonly language?: string;
  /** The very tracks that were on in another room. */
  readonly kept?: StartTracks;
}

export interface StartTracks {
  /** -1 is off. */
  readonly subtitleIndex?: number;
  readonly audioIndex?: number;
  readonly missing?: MissingTrack;
}

function chooseTracks(item: Item, { subtitles, language }: WantedTracks): StartTracks {
  const indexOf = (tracks: readonly Stream[]): number | undefined => findTrack(language, tracks)?.index;
  if (subtitles === 'on') {
    const subtitleIndex = indexOf(tracksOf(item, 'Subtitle'));
    return { subtitleIndex, missing: subtitleIndex === undefined ? { kind: 'subtitles', language } : undefined };
  }
  const audioIndex = language === undefined ? undefined : indexOf(tracksOf(item, 'Audio'));
  const missing =
    language !== undefined && audioIndex === undefined ? ({ kind: 'audio', language } as const) : undefined;
  return { subtitleIndex: subtitles && -1, audioIndex, missing };
}

function startOfChapter({ chapters, title }: Item, chapter: number): number {
  const starts = chapters.filter(({ marker }) => marker === 'Chapter');
  const start = starts[chapter - 1];
  if (start || chapter === 1) return start?.startMs ?? 0;
  throw new Failure('not_found', `${title} has no chapter ${chapter}.`, {
    spoken: { reason: 'no_such_chapter', chapters: starts.length },
  });
}

/** The tracks and the chapter that a request names, as the player needs them. Emby is asked only if it names any. */
export async function readStartOptions(
  viewer: Viewer,
  item: Item,
  wanted: { tracks?: WantedTracks; chapter?: number },
): Promise<{ tracks?: StartTracks; startMs?: number }> {
  const { tracks, chapter } = wanted;
  if ((!tracks || tracks.kept) && chapter === undefined) return { tracks: tracks?.kept };
  const [full = item] = await viewer.emby.once(`tracks of ${item.id} for ${viewer.user.id}`, () =>
    visibleItems(viewer.emby, [item.id], { fields: ['streams', 'chapters'] }),
  );
  return {
    tracks: tracks && chooseTracks(full, tracks),
    startMs: chapter === undefined ? undefined : startOfChapter(full, chapter),
  };
}

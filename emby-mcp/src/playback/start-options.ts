import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { visibleItems } from '../emby/item-queries.ts';
import type { MissingTrack } from '../language/outcomes.ts';
import { tracksOf } from '../library/languages.ts';
import { Failure } from '../runtime/failure.ts';
import { findTrack } from './control/values.ts';

export interface WantedTracks {
  readonly subtitles?: 'on' | 'off';
  /** The languages of the subtitles and of the sound. */
  readonly language?: string;
  readonly audio?: string;
  /** The very tracks that were on in another room. */
  readonly kept?: StartTracks;
}

export interface StartTracks {
  /** -1 is off. */
  readonly subtitleIndex?: number;
  readonly audioIndex?: number;
  readonly missing?: MissingTrack;
}

function chooseTracks(item: Item, { subtitles, language, audio }: WantedTracks): StartTracks {
  const subtitleIndex = subtitles === 'on' ? findTrack(language, tracksOf(item, 'Subtitle'))?.index : subtitles && -1;
  const audioIndex = audio === undefined ? undefined : findTrack(audio, tracksOf(item, 'Audio'))?.index;
  const missing: MissingTrack | undefined =
    audio !== undefined && audioIndex === undefined
      ? { kind: 'audio', language: audio }
      : subtitles && subtitleIndex === undefined
        ? { kind: 'subtitles', language }
        : undefined;
  return { subtitleIndex, audioIndex, missing };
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

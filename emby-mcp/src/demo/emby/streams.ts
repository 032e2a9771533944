import { ancestorOf, type Item, mediaTypeOf, runTimeTicks, TICKS_PER_SECOND } from './library/item.ts';
import type { Json } from './wire.ts';

const LANGUAGES: Record<string, string> = {
  eng: 'English',
  fre: 'French',
  ger: 'German',
  ita: 'Italian',
  jpn: 'Japanese',
  spa: 'Spanish',
};

export const containerOf = (item: Item): string => (mediaTypeOf(item) === 'Video' ? 'mkv' : 'flac');

export function pathOf(item: Item): string {
  const folder = `/media/${ancestorOf(item, 'CollectionFolder')?.collectionType ?? 'libraries'}`;
  return `${folder}/${item.name}${mediaTypeOf(item) ? `.${containerOf(item)}` : ''}`;
}

function track(Type: string, Codec: string, Language: string, IsDefault: boolean): Json {
  const DisplayLanguage = LANGUAGES[Language] ?? Language;
  const DisplayTitle = `${DisplayLanguage} ${Codec.toUpperCase()}${IsDefault ? ' (Default)' : ''}`;
  return { Type, Codec, Language, DisplayLanguage, DisplayTitle, IsDefault };
}

/** A stream's `Index` counts all the streams, whatever their type. */
export function streamsOf(item: Item): Json[] {
  if (item.picture === 'unprobed') return [];
  const [Width, Height] = item.picture ?? [1920, 1080];
  const streams: Json[] =
    mediaTypeOf(item) === 'Video'
      ? [
          { Type: 'Video', Codec: 'h264', DisplayTitle: `${Height}p H264`, Width, Height, IsDefault: true },
          ...(item.audioLanguages ?? ['eng']).map((language, index) => track('Audio', 'aac', language, index === 0)),
          ...(item.subtitleLanguages ?? []).map((language) => ({
            ...track('Subtitle', 'srt', language, false),
            IsExternal: true,
            Path: `${pathOf(item)}.${language}.srt`,
          })),
        ]
      : [{ Type: 'Audio', Codec: 'flac', DisplayTitle: 'FLAC stereo', Channels: 2, IsDefault: true }];
  if (item.lyrics) streams.push({ Type: 'Subtitle', Codec: 'text', Title: 'Lyrics', Extradata: item.lyrics });
  return streams.map((stream, Index) => ({
    IsDefault: false,
    IsForced: false,
    IsHearingImpaired: false,
    IsExternal: false,
    IsTextSubtitleStream: stream.Type === 'Subtitle',
    Protocol: 'File',
    ...stream,
    Index,
  }));
}

export function chaptersOf(item: Item): Json[] {
  const count = item.chapters ?? 0;
  const chapters = Array.from({ length: count }, (_, index) => ({
    StartPositionTicks: Math.round((runTimeTicks(item) * index) / count),
    Name: `Chapter ${index + 1}`,
    MarkerType: 'Chapter',
  }));
  const markers = (item.introSeconds ?? []).map((seconds, index) => ({
    StartPositionTicks: seconds * TICKS_PER_SECOND,
    Name: index ? 'Intro End' : 'Intro Start',
    MarkerType: index ? 'IntroEnd' : 'IntroStart',
  }));
  return [...chapters, ...markers]
    .sort((a, b) => a.StartPositionTicks - b.StartPositionTicks)
    .map((chapter, ChapterIndex) => ({ ...chapter, ChapterIndex }));
}

export function mediaSourceOf(item: Item): Json {
  return {
    Protocol: 'File',
    Id: `mediasource_${item.id}`,
    Path: pathOf(item),
    Container: containerOf(item),
    Size: Math.round((item.minutes ?? 0) * Number(streamsOf(item)[0]?.Width ?? 100) * 25_000),
    Name: item.name,
    RunTimeTicks: runTimeTicks(item),
    MediaStreams: streamsOf(item),
  };
}

import * as z from 'zod';
import {
  anyId,
  fromCalendarDay,
  fromDate,
  fromTicks,
  maybe,
  maybeFlag,
  maybeNumber,
  maybeText,
  maybeTexts,
} from './wire.ts';

export interface Stream {
  /** Its place among all streams of the file, which is what players expect. */
  readonly index: number;
  readonly kind: string;
  readonly language?: string;
  readonly title?: string;
  readonly isDefault: boolean;
  readonly isForced: boolean;
  readonly lyrics?: string;
  readonly width?: number;
  readonly height?: number;
}

export interface Chapter {
  readonly startMs: number;
  /** `Chapter`, `IntroStart`, `IntroEnd` or `CreditsStart`. */
  readonly marker: string;
}

export interface Person {
  readonly id?: string;
  readonly name: string;
  /** `Actor`, `Director` and so on. */
  readonly job?: string;
}

/** Anything in a library. It has no field for a file path, so none can leak. Most fields must be asked for. */
export interface Item {
  readonly id: string;
  readonly type: string;
  readonly title: string;
  readonly originalTitle?: string;
  readonly mediaType?: string;
  readonly collectionType?: string;
  readonly year?: number;
  /** YYYY-MM-DD */
  readonly premiereDate?: string;
  readonly addedAt?: number;
  readonly runTimeMs?: number;
  readonly seriesId?: string;
  readonly seriesName?: string;
  readonly seasonId?: string;
  /** An episode's season or a track's disc. */
  readonly parentNumber?: number;
  readonly number?: number;
  /** The last episode in a file that holds several. */
  readonly lastNumber?: number;
  readonly artists: readonly string[];
  readonly album?: string;
  readonly albumId?: string;
  readonly albumArtist?: string;
  readonly genres: readonly string[];
  readonly tags: readonly string[];
  readonly overview?: string;
  readonly officialRating?: string;
  readonly communityRating?: number;
  readonly criticRating?: number;
  readonly people: readonly Person[];
  readonly streams: readonly Stream[];
  readonly chapters: readonly Chapter[];
  readonly childCount?: number;
  /** An episode that Emby knows of but has no file for. */
  readonly isMissing: boolean;
  /** Its entry in the playlist or queue that it was read from. */
  readonly entryId?: string;
  /** A track that is part of an audiobook. Set by `library/books.ts`. */
  readonly isBookPart?: boolean;
  readonly played?: boolean;
  readonly favorite?: boolean;
  readonly positionMs: number;
  readonly playCount?: number;
  readonly lastPlayedAt?: number;
  readonly unplayedCount?: number;
}

const streamReader: z.ZodType<Stream> = z
  .object({
    Index: maybeNumber,
    Type: z.string(),
    Language: maybeText,
    Title: maybeText,
    DisplayTitle: maybeText,
    IsDefault: maybeFlag,
    IsForced: maybeFlag,
    Extradata: maybeText,
    Width: maybeNumber,
    Height: maybeNumber,
  })
  .transform((stream) => ({
    index: stream.Index ?? 0,
    kind: stream.Type,
    language: stream.Language === 'und' ? undefined : stream.Language,
    title: stream.DisplayTitle ?? stream.Title,
    isDefault: stream.IsDefault ?? false,
    isForced: stream.IsForced ?? false,
    lyrics: stream.Title === 'Lyrics' ? stream.Extradata : undefined,
    width: stream.Width,
    height: stream.Height,
  }));

const chapterReader: z.ZodType<Chapter> = z
  .object({ StartPositionTicks: maybeNumber, MarkerType: maybeText })
  .transform((chapter) => ({
    startMs: fromTicks(chapter.StartPositionTicks) ?? 0,
    marker: chapter.MarkerType ?? 'Chapter',
  }));

const personReader: z.ZodType<Person> = z
  .object({ Id: maybe(anyId), Name: z.string(), Type: maybeText })
  .transform((person) => ({ id: person.Id, name: person.Name, job: person.Type }));

const streams = maybe(z.array(streamReader));
const NONE: readonly never[] = [];

export const itemReader: z.ZodType<Item> = z
  .object({
    Id: anyId,
    Type: maybeText,
    Name: maybeText,
    OriginalTitle: maybeText,
    MediaType: maybeText,
    CollectionType: maybeText,
    ProductionYear: maybeNumber,
    PremiereDate: maybeText,
    DateCreated: maybeText,
    RunTimeTicks: maybeNumber,
    SeriesId: maybeText,
    SeriesName: maybeText,
    SeasonId: maybeText,
    ParentIndexNumber: maybeNumber,
    IndexNumber: maybeNumber,
    IndexNumberEnd: maybeNumber,
    Artists: maybeTexts,
    Album: maybeText,
    AlbumId: maybeText,
    AlbumArtist: maybeText,
    Genres: maybeTexts,
    TagItems: maybe(z.array(z.object({ Name: z.string() }))),
    Overview: maybeText,
    OfficialRating: maybeText,
    CommunityRating: maybeNumber,
    CriticRating: maybeNumber,
    People: maybe(z.array(personReader)),
    MediaStreams: streams,
    MediaSources: maybe(z.array(z.object({ MediaStreams: streams }))),
    Chapters: maybe(z.array(chapterReader)),
    ChildCount: maybeNumber,
    LocationType: maybeText,
    PlaylistItemId: maybe(anyId),
    UserData: maybe(
      z.object({
        Played: maybeFlag,
        IsFavorite: maybeFlag,
        PlaybackPositionTicks: maybeNumber,
        PlayCount: maybeNumber,
        LastPlayedDate: maybeText,
        UnplayedItemCount: maybeNumber,
      }),
    ),
  })
  .transform((row) => ({
    id: row.Id,
    type: row.Type ?? '',
    title: row.Name ?? '',
    originalTitle: row.OriginalTitle,
    mediaType: row.MediaType,
    collectionType: row.CollectionType,
    year: row.ProductionYear,
    premiereDate: fromCalendarDay(row.PremiereDate),
    addedAt: fromDate(row.DateCreated),
    runTimeMs: fromTicks(row.RunTimeTicks),
    seriesId: row.SeriesId,
    seriesName: row.SeriesName,
    seasonId: row.SeasonId,
    parentNumber: row.ParentIndexNumber,
    number: row.IndexNumber,
    lastNumber: row.IndexNumberEnd,
    artists: row.Artists?.length ? row.Artists : row.AlbumArtist ? [row.AlbumArtist] : NONE,
    album: row.Album,
    albumId: row.AlbumId,
    albumArtist: row.AlbumArtist,
    genres: row.Genres ?? NONE,
    tags: row.TagItems?.map(({ Name }) => Name) ?? NONE,
    overview: row.Overview,
    officialRating: row.OfficialRating,
    communityRating: row.CommunityRating,
    criticRating: row.CriticRating,
    people: row.People ?? NONE,
    streams: row.MediaStreams ?? row.MediaSources?.[0]?.MediaStreams ?? NONE,
    chapters: row.Chapters ?? NONE,
    childCount: row.ChildCount,
    isMissing: row.LocationType === 'Virtual',
    entryId: row.PlaylistItemId,
    played: row.UserData?.Played,
    favorite: row.UserData?.IsFavorite,
    positionMs: fromTicks(row.UserData?.PlaybackPositionTicks) ?? 0,
    playCount: row.UserData?.PlayCount,
    lastPlayedAt: fromDate(row.UserData?.LastPlayedDate),
    unplayedCount: row.UserData?.UnplayedItemCount,
  }));

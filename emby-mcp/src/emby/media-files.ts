import * as z from 'zod';
import type { EmbyClient } from './client.ts';
import { type Item, itemReader } from './item.ts';
import type { ItemType } from './item-types.ts';
import { routes } from './routes.ts';
import { anyId, fromCalendarDay, maybe, maybeFlag, maybeNumber, maybeText, type Rows, rowsOf } from './wire.ts';

/** By the provider's name in lower case, since Emby's spelling of it varies. */
export type ProviderIds = Readonly<Record<string, string>>;

/** One file of an item. It has no field for the file's name or path. */
export interface MediaFile {
  readonly sourceId?: string;
  readonly container?: string;
  readonly bytes?: number;
  /** Absent until Emby has probed the file. */
  readonly picture?: { readonly width: number; readonly height: number; readonly codec?: string };
  readonly subtitles: readonly { readonly index: number; readonly language?: string; readonly isForced: boolean }[];
}

/** An item with what looking after it takes. */
export interface FiledItem extends Item {
  readonly providerIds: ProviderIds;
  readonly hasArtwork: boolean;
  /** Changes whenever Emby saves the item. */
  readonly etag?: string;
  readonly files: readonly MediaFile[];
}

/** Emby keeps links, and the id of a film's collection, among the ids that say which work it is. */
const NOT_AN_IDENTITY = /collection|website|wiki|facebook|instagram|twitter|reddit|youtube|fan ?site|^x$/;

export const providerIdsReader: z.ZodType<ProviderIds> = maybe(z.record(z.string(), maybe(anyId))).transform((ids) =>
  Object.fromEntries(
    Object.entries(ids ?? {})
      .map(([provider, id = '']) => [provider.toLowerCase(), id.trim()] as const)
      .filter(([provider, id]) => !NOT_AN_IDENTITY.test(provider) && !/^(0?|https?:.*)$/.test(id)),
  ),
);

const streamsReader = maybe(
  z.array(
    z.object({
      Type: maybeText,
      Index: maybeNumber,
      Codec: maybeText,
      Language: maybeText,
      IsForced: maybeFlag,
      Width: maybeNumber,
      Height: maybeNumber,
    }),
  ),
);

const sourceReader = z.object({ Id: maybeText, Container: maybeText, Size: maybeNumber, MediaStreams: streamsReader });

function fileOf({
  Id,
  Container,
  Size,
  MediaStreams: streams = [],
}: Partial<z.output<typeof sourceReader>>): MediaFile {
  const { Width: width, Height: height, Codec: codec } = streams.find(({ Type }) => Type === 'Video') ?? {};
  return {
    sourceId: Id,
    container: Container,
    bytes: Size,
    picture: width && height ? { width, height, codec } : undefined,
    subtitles: streams
      .filter(({ Type }) => Type === 'Subtitle')
      .map(({ Index = 0, Language, IsForced = false }) => ({
        index: Index,
        language: Language === 'und' ? undefined : Language,
        isForced: IsForced,
      })),
  };
}

const particularsReader = z.object({
  ProviderIds: providerIdsReader,
  ImageTags: maybe(z.object({ Primary: maybeText })),
  PrimaryImageItemId: maybe(anyId),
  Etag: maybeText,
  MediaStreams: streamsReader,
  MediaSources: maybe(z.array(sourceReader)),
});

const filedItemReader: z.ZodType<FiledItem> = z.unknown().transform((row, context) => {
  const [{ data: item }, { data: more }] = [itemReader.safeParse(row), particularsReader.safeParse(row)];
  if (!item || !more) {
    context.addIssue('not an item');
    return z.NEVER;
  }
  return {
    ...item,
    providerIds: more.ProviderIds,
    hasArtwork: Boolean(more.ImageTags?.Primary ?? more.PrimaryImageItemId),
    etag: more.Etag,
    files: (more.MediaSources?.length ? more.MediaSources : [{ MediaStreams: more.MediaStreams }]).map(fileOf),
  };
});

const filedRowsReader = rowsOf(filedItemReader);
const FIELDS = 'ProductionYear,PremiereDate,ProviderIds,MediaStreams';

/**
 * A page of a library with a row for every file, where a user's view would fold the copies of a film into one.
 * No user's limits apply to it. Only the first page is counted.
 */
export function listFiles(
  emby: EmbyClient,
  { libraryId, types, start, limit }: { libraryId: string; types: readonly ItemType[]; start: number; limit: number },
): Promise<Rows<FiledItem>> {
  return emby.fetch(routes.allItems, filedRowsReader, {
    query: {
      ParentId: libraryId,
      Recursive: true,
      IncludeItemTypes: types,
      Fields: FIELDS,
      EnableImageTypes: 'Primary',
      SortBy: 'DateCreated,SortName',
      StartIndex: start,
      Limit: limit,
      EnableTotalRecordCount: start === 0 ? undefined : false,
    },
  });
}

/** Rows of `listFiles` again, with each file's size and container. No user's limits apply. */
export async function readFiles(
  emby: EmbyClient,
  ids: readonly string[],
  types: readonly ItemType[],
): Promise<FiledItem[]> {
  const Fields = `${FIELDS},MediaSources,DateCreated`;
  const query = { Ids: ids, IncludeItemTypes: types, Recursive: true, Fields, Limit: ids.length };
  return (await emby.fetch(routes.allItems, filedRowsReader, { query })).items;
}

/** The only read that names every version of an item. It ignores parental limits, so check those first. */
export function readFiledItem(emby: EmbyClient, id: string): Promise<FiledItem> {
  return emby.fetch(routes.item, filedItemReader, { path: { Id: id } });
}

export type EpisodePlace = Pick<Item, 'seriesId' | 'parentNumber' | 'number' | 'lastNumber' | 'premiereDate'>;

// An episode with no file may have no id either.
const absentReader = rowsOf<EpisodePlace>(
  z
    .object({
      SeriesId: maybe(anyId),
      ParentIndexNumber: maybeNumber,
      IndexNumber: maybeNumber,
      PremiereDate: maybeText,
    })
    .transform((row) => ({
      seriesId: row.SeriesId,
      parentNumber: row.ParentIndexNumber,
      number: row.IndexNumber,
      premiereDate: fromCalendarDay(row.PremiereDate),
    })),
);

/** The episodes that Emby's metadata providers know and the library lacks. Empty if a library's providers are off. */
export function listAbsentEpisodes(emby: EmbyClient, start: number, limit: number): Promise<Rows<EpisodePlace>> {
  const query = { Fields: 'PremiereDate', EnableImages: false, StartIndex: start, Limit: limit };
  return emby.fetch(routes.missingEpisodes, absentReader, { query });
}

import * as z from 'zod';
import type { EmbyClient } from './client.ts';
import type { Item } from './item.ts';
import { type ProviderIds, providerIdsReader } from './media-files.ts';
import { routes } from './routes.ts';
import { maybe, maybeFlag, maybeNumber, maybeText } from './wire.ts';

const SEARCH_ROUTES = {
  Movie: routes.identifyMovie,
  Series: routes.identifySeries,
  MusicAlbum: routes.identifyAlbum,
} as const;

export type IdentifiableType = keyof typeof SEARCH_ROUTES;

export const isIdentifiable = (type: string): type is IdentifiableType => Object.hasOwn(SEARCH_ROUTES, type);

/** A work as one of Emby's metadata providers knows it. */
export interface RemoteMatch {
  readonly title?: string;
  readonly year?: number;
  readonly overview?: string;
  readonly providerIds: ProviderIds;
  /** The row as it came, which is what Emby wants back. */
  readonly row: object;
}

const matchesReader = z
  .array(
    z.looseObject({ Name: maybeText, ProductionYear: maybeNumber, Overview: maybeText }).transform(
      (row): RemoteMatch => ({
        title: row.Name,
        year: row.ProductionYear,
        overview: row.Overview,
        providerIds: providerIdsReader.parse(row.ProviderIds),
        row,
      }),
    ),
  )
  .default([]);

export interface MatchQuery {
  readonly title: string;
  readonly year?: number;
  readonly providerIds?: ProviderIds;
}

const capitalized = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

/** Asks the providers of the item's library and, if they find nothing or are turned off, all that Emby has. */
export async function searchMatches(
  emby: EmbyClient,
  { id, type }: Pick<Item, 'id'> & { type: IdentifiableType },
  { title, year, providerIds = {} }: MatchQuery,
): Promise<RemoteMatch[]> {
  const ids = Object.entries(providerIds).map(([provider, value]) => [capitalized(provider), value]);
  const SearchInfo = { Name: title, Year: year, ProviderIds: Object.fromEntries(ids) };
  const ask = (scope: object): Promise<RemoteMatch[]> =>
    emby.fetch(SEARCH_ROUTES[type], matchesReader, { body: { SearchInfo, ...scope } });
  const own = await ask({ ItemId: Number(id) });
  return own.length > 0 ? own : ask({ IncludeDisabledProviders: true });
}

/** Emby answers before it acts. */
export async function applyMatch(emby: EmbyClient, itemId: string, { row }: RemoteMatch): Promise<void> {
  await emby.send(routes.applyMatch, { path: { Id: itemId }, query: { ReplaceAllImages: true }, body: row });
}

export interface RemoteSubtitle {
  readonly id: string;
  readonly language?: string;
  readonly downloads: number;
  /** It was made for this very file, so its timing fits. */
  readonly isHashMatch: boolean;
  readonly isForced: boolean;
  readonly isHearingImpaired: boolean;
}

// The name is left unread: it is only that of the release which they were made for.
const subtitlesReader = z
  .array(
    z
      .object({
        Id: z.string(),
        Language: maybeText,
        ThreeLetterISOLanguageName: maybeText,
        DownloadCount: maybeNumber,
        IsHashMatch: maybeFlag,
        IsForced: maybeFlag,
        IsHearingImpaired: maybeFlag,
      })
      .transform(
        (row): RemoteSubtitle => ({
          id: row.Id,
          language: row.Language ?? row.ThreeLetterISOLanguageName,
          downloads: row.DownloadCount ?? 0,
          isHashMatch: row.IsHashMatch ?? false,
          isForced: row.IsForced ?? false,
          isHearingImpaired: row.IsHearingImpaired ?? false,
        }),
      ),
  )
  .default([]);

export interface FileAddress {
  readonly itemId: string;
  readonly sourceId: string;
}

/** Empty too if Emby has no subtitle provider. */
export function searchSubtitles(emby: EmbyClient, file: FileAddress, language: string): Promise<RemoteSubtitle[]> {
  return emby.fetch(routes.searchSubtitles, subtitlesReader, {
    path: { Id: file.itemId, Language: language },
    query: { MediaSourceId: file.sourceId },
  });
}

const downloadReader = maybe(z.object({ NewIndex: maybe(z.number().positive()) }));

/** The new stream's index, if Emby says. */
export async function fetchSubtitle(emby: EmbyClient, file: FileAddress, id: string): Promise<number | undefined> {
  const call = { path: { Id: file.itemId, SubtitleId: id }, query: { MediaSourceId: file.sourceId } };
  return (await emby.fetch(routes.downloadSubtitle, downloadReader, call))?.NewIndex;
}

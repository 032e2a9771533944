import * as z from 'zod';
import type { EmbyClient } from './client.ts';
import { EmbyRefusal, emptyIfUnsupported } from './failures.ts';
import { type Item, itemReader } from './item.ts';
import { routes } from './routes.ts';
import { anyId, fromDate, maybe, maybeFlag, maybeNumber, maybeText, rowsOf } from './wire.ts';

/** No answer of these routes has been recorded, so a row that cannot be read is left out, and filters are checked again. */
export function leniently<T>(row: z.ZodType<T | undefined>): z.ZodType<T[]> {
  return rowsOf(maybe(row)).transform(({ items }) => items.filter((item) => item !== undefined));
}

export interface Channel extends Item {
  /** Text, since some are like "5.1". */
  readonly channelNumber?: string;
}

export type ProgramKind = 'movie' | 'series' | 'news' | 'kids' | 'sports';

export interface Program extends Item {
  readonly channelId: string;
  readonly start: number;
  readonly end: number;
  readonly episodeTitle?: string;
  readonly kinds: readonly ProgramKind[];
}

export interface Recording extends Item {
  readonly isRecording: true;
  readonly channelId?: string;
  /** When it was broadcast. */
  readonly start?: number;
}

const KIND_FLAGS = {
  movie: 'IsMovie',
  series: 'IsSeries',
  news: 'IsNews',
  kids: 'IsKids',
  sports: 'IsSports',
} as const;
const ROW_QUERY = { Fields: 'OfficialRating,Tags,Genres', EnableImages: false };
/** More than the limit on a URL's length allows are filtered here instead. */
const MAX_IDS_IN_URL = 100;
const MAX_RECORDINGS = 1000;

/** An item, with fields that only live TV has. */
function itemWith<Fields, T>(
  fields: z.ZodType<Fields>,
  join: (item: Item, more: Fields) => T | undefined,
): z.ZodType<T[]> {
  return leniently(
    z.unknown().transform((row) => {
      const [item, more] = [itemReader.safeParse(row), fields.safeParse(row)];
      return item.success && more.success ? join(item.data, more.data) : undefined;
    }),
  );
}

const channelsReader = itemWith(
  z.object({ ChannelNumber: maybe(anyId), Number: maybe(anyId) }),
  (item, row): Channel => ({ ...item, type: 'TvChannel', channelNumber: row.ChannelNumber ?? row.Number }),
);

const programsReader = itemWith(
  z.object({
    ChannelId: anyId,
    StartDate: maybeText,
    EndDate: maybeText,
    EpisodeTitle: maybeText,
    IsMovie: maybeFlag,
    IsSeries: maybeFlag,
    IsNews: maybeFlag,
    IsKids: maybeFlag,
    IsSports: maybeFlag,
  }),
  (item, row): Program | undefined => {
    const [start, end] = [fromDate(row.StartDate), fromDate(row.EndDate)];
    if (start === undefined || end === undefined) return undefined;
    const kinds = (Object.keys(KIND_FLAGS) as ProgramKind[]).filter((kind) => row[KIND_FLAGS[kind]]);
    return { ...item, channelId: row.ChannelId, start, end, episodeTitle: row.EpisodeTitle, kinds };
  },
);

const recordingsReader = itemWith(
  z.object({ ChannelId: maybe(anyId), StartDate: maybeText }),
  (item, row): Recording => ({
    ...item,
    isRecording: true,
    channelId: row.ChannelId,
    start: fromDate(row.StartDate) ?? item.addedAt,
  }),
);

const infoReader = z.object({ IsEnabled: maybeFlag }).optional();
const ratingsReader = z.array(z.object({ Name: maybeText, Value: maybeNumber })).catch([]);

const inUrl = (ids: readonly string[] | undefined): readonly string[] | undefined =>
  ids && ids.length <= MAX_IDS_IN_URL ? ids : undefined;

/** Whether the server has live TV at all. Without a tuner it may say that it has, and list no channel. */
export async function hasLiveTv(emby: EmbyClient): Promise<boolean> {
  const unlessRefused = (error: unknown): undefined => {
    if (error instanceof EmbyRefusal && error.status !== 401 && error.status <= 501) return undefined;
    throw error;
  };
  const query = { Limit: 1, AddCurrentProgram: false, EnableImages: false };
  const [info, channels] = await Promise.all([
    emby.fetch(routes.liveTvInfo, infoReader).catch(unlessRefused),
    emby.fetch(routes.allChannels, channelsReader, { query }).catch(unlessRefused),
  ]);
  return channels ? channels.length > 0 && info?.IsEnabled !== false : info?.IsEnabled === true;
}

/** In order of number. */
export async function listChannels(emby: EmbyClient, ids?: readonly string[]): Promise<Channel[]> {
  const query = { ...ROW_QUERY, Ids: inUrl(ids), SortBy: 'ChannelNumber,SortName', AddCurrentProgram: false };
  return (await emby.fetch(routes.channels, channelsReader, { query })).filter(({ id }) => ids?.includes(id) ?? true);
}

export interface ProgramQuery {
  readonly ids?: readonly string[];
  readonly channelIds?: readonly string[];
  /** Whatever overlaps the time between these. */
  readonly from?: number;
  readonly until?: number;
  readonly searchTerm?: string;
  readonly kind?: ProgramKind;
  readonly limit?: number;
  /** Also what Emby would hide from the user. It is for judging a channel, never for showing. */
  readonly isUnfiltered?: boolean;
}

/** Earliest first. */
export async function listPrograms(emby: EmbyClient, wanted: ProgramQuery): Promise<Program[]> {
  const { ids, channelIds, from, until, kind } = wanted;
  const date = (time: number | undefined): string | undefined =>
    time === undefined ? undefined : new Date(time).toISOString();
  const query = {
    ...ROW_QUERY,
    Ids: inUrl(ids),
    ChannelIds: inUrl(channelIds),
    MinEndDate: date(from),
    MaxStartDate: date(until),
    SearchTerm: wanted.searchTerm,
    ...(kind && { [KIND_FLAGS[kind]]: true }),
    SortBy: 'StartDate',
    Limit: wanted.limit,
    EnableUserData: false,
  };
  const programs = await emby.fetch(wanted.isUnfiltered ? routes.allPrograms : routes.programs, programsReader, {
    query,
  });
  return programs
    .filter(({ id, channelId }) => (ids?.includes(id) ?? true) && (channelIds?.includes(channelId) ?? true))
    .filter(({ start, end }) => end > (from ?? -Infinity) && start <= (until ?? Infinity))
    .sort((a, b) => a.start - b.start);
}

/** Newest first, those under way included. */
export async function listRecordings(emby: EmbyClient, ids?: readonly string[]): Promise<Recording[]> {
  const query = {
    ...ROW_QUERY,
    Fields: `${ROW_QUERY.Fields},DateCreated,ProductionYear`,
    Ids: inUrl(ids),
    SortBy: 'DateCreated',
    SortOrder: 'Descending',
    Limit: MAX_RECORDINGS,
  };
  return (await emby.fetch(routes.recordings, recordingsReader, { query }))
    .filter(({ id }) => ids?.includes(id) ?? true)
    .sort((a, b) => (b.start ?? 0) - (a.start ?? 0));
}

/** The level of each rating that the server knows, by its name in lower case. */
export async function readRatingLevels(emby: EmbyClient): Promise<Map<string, number>> {
  const ratings = await emby.fetch(routes.parentalRatings, ratingsReader).catch(emptyIfUnsupported);
  return new Map(
    ratings.flatMap(({ Name, Value }) => (Name && Value !== undefined ? [[Name.toLowerCase(), Value]] : [])),
  );
}

import * as z from 'zod';
import { type ItemType, PLAYABLE_TYPES } from './item-types.ts';
import type { Method, Route } from './routes.ts';

/** What a query value must look like. Emby drops a filter that it cannot parse, or answers 500. */
export interface ValueRule {
  readonly form: RegExp;
  readonly accepted: string;
  /** Set where the value names items or libraries, which the caller must be able to see. */
  readonly namesItems?: boolean;
}

const ID = '[1-9]\\d{0,17}';
const TEXT: ValueRule = { form: /^[^\p{Cc}]+$/u, accepted: 'text' };
const FLAG: ValueRule = { form: /^(true|false)$/i, accepted: 'true or false' };
const WHOLE: ValueRule = { form: /^\d{1,9}$/, accepted: 'a whole number' };
const NUMBER: ValueRule = { form: /^\d{1,3}(\.\d{1,3})?$/, accepted: 'a number' };
const DATE: ValueRule = { form: /^\d{4}-\d\d-\d\d(T[\d:.]{5,16}Z?)?$/, accepted: 'an ISO date' };
const WORDS: ValueRule = { form: /^\w+(,\w+)*$/, accepted: 'comma-separated words' };
const IDS: ValueRule = { form: new RegExp(`^${ID}(,${ID})*$`), accepted: 'comma-separated ids' };
const SEEN_IDS: ValueRule = { ...IDS, namesItems: true };
const SEEN_ID: ValueRule = { form: new RegExp(`^${ID}$`), accepted: 'one id', namesItems: true };

function among(words: string): ValueRule {
  const one = `(${words.replaceAll(' ', '|')})`;
  return { form: new RegExp(`^${one}(,${one})*$`, 'i'), accepted: `from ${words.replaceAll(' ', ', ')}` };
}

type Rules = Readonly<Record<string, ValueRule>>;

function all(names: string, rule: ValueRule): Rules {
  return Object.fromEntries(names.split(' ').map((name) => [name, rule]));
}

const ROWS: Rules = { ...all('StartIndex Limit', WHOLE), Fields: WORDS, ...all('EnableImages EnableUserData', FLAG) };

const FILTERS: Rules = {
  ...ROWS,
  ParentId: SEEN_ID,
  SortBy: among(
    'SortName DateCreated PremiereDate ProductionYear DatePlayed PlayCount CommunityRating CriticRating Runtime Random Album AlbumArtist Artist ParentIndexNumber IndexNumber',
  ),
  SortOrder: among('Ascending Descending'),
  ...all('IncludeItemTypes ExcludeItemTypes Filters Years PersonTypes SeriesStatus', WORDS),
  ...all('Containers VideoCodecs AudioCodecs', WORDS),
  ...all('Ids ExcludeItemIds PersonIds ArtistIds AlbumArtistIds GenreIds StudioIds TagIds', IDS),
  ...all('SearchTerm NameStartsWith Genres Tags Studios OfficialRatings Artists Albums AnyProviderIdEquals', TEXT),
  ...all('Recursive IsPlayed IsFavorite IsFolder IsHD Is3D HasSubtitles HasTrailer HasOverview', FLAG),
  ...all('MinCommunityRating MinCriticRating', NUMBER),
  ...all('MinPremiereDate MaxPremiereDate MinDateLastSaved', DATE),
  ParentIndexNumber: WHOLE,
};

export interface ApiRoute extends Route {
  readonly rules: Rules;
  /** What `{Id}` must be, beyond visible to the caller. */
  readonly types?: readonly ItemType[];
  readonly body?: { readonly reader: z.ZodType<object>; readonly accepted: string };
}

type Extras = Pick<ApiRoute, 'types' | 'body'>;

function allow(method: Method, path: string, rules: Rules = {}, extras: Extras = {}): ApiRoute {
  return { method, path, rules, query: Object.keys(rules), ...extras };
}

/** A route that would see every library unless its query named a user. */
function asUser(path: string, rules: Rules, extras?: Extras): ApiRoute {
  const route = allow('GET', path, rules, extras);
  return { ...route, query: [...route.query, 'UserId'] };
}

const NAME_LISTS = ['/Genres', '/MusicGenres', '/Studios', '/Tags', '/Persons', '/Artists', '/Artists/AlbumArtists'];
const SERIES: Extras = { types: ['Series'] };
const COLLECTION: Extras = { types: ['BoxSet'] };
/** On a series or season these would erase many items' state with no confirmation. */
const ONE_PLAYABLE: Extras = { types: PLAYABLE_TYPES };

const POSITION: Extras['body'] = {
  // Emby takes a missing Played for false.
  reader: z.strictObject({ PlaybackPositionTicks: z.int().nonnegative(), Played: z.boolean() }),
  accepted: '{"PlaybackPositionTicks": a whole number, "Played": true or false}',
};

/** All that the `api` toolset can reach, by the access level that it needs. */
export const API_ROUTES = {
  read: [
    allow('GET', '/System/Info'),
    allow('GET', '/System/Info/Public'),
    allow('GET', '/Localization/ParentalRatings'),
    allow('GET', '/Users/{UserId}'),
    allow('GET', '/Users/{UserId}/Views'),
    allow('GET', '/Users/{UserId}/Items', FILTERS),
    allow('GET', '/Users/{UserId}/Items/Latest', { ...FILTERS, GroupItems: FLAG }),
    // Elsewhere MediaTypes can make Emby drop its filters and send the whole index.
    allow('GET', '/Users/{UserId}/Items/Resume', { ...FILTERS, MediaTypes: among('Video Audio') }),
    allow('GET', '/Users/{UserId}/Items/{Id}'),
    asUser('/Items', FILTERS),
    asUser('/Items/Counts', { IsFavorite: FLAG }),
    asUser('/Items/{Id}/Similar', ROWS),
    asUser('/Items/{Id}/InstantMix', ROWS),
    asUser('/Shows/NextUp', { ...ROWS, ...all('ParentId SeriesId', SEEN_ID), LegacyNextUp: FLAG }),
    asUser('/Shows/Upcoming', { ...ROWS, ParentId: SEEN_ID }),
    asUser('/Shows/{Id}/Seasons', ROWS, SERIES),
    asUser('/Shows/{Id}/Episodes', { ...ROWS, Season: WHOLE, SeasonId: SEEN_ID }, SERIES),
    asUser('/Playlists/{Id}/Items', ROWS, { types: ['Playlist'] }),
    ...NAME_LISTS.map((path) => asUser(path, FILTERS)),
  ],
  write: [
    allow('POST', '/Users/{UserId}/FavoriteItems/{Id}'),
    allow('DELETE', '/Users/{UserId}/FavoriteItems/{Id}'),
    allow('POST', '/Users/{UserId}/PlayedItems/{Id}', {}, { types: [...PLAYABLE_TYPES, 'Series', 'Season'] }),
    allow('DELETE', '/Users/{UserId}/PlayedItems/{Id}', {}, ONE_PLAYABLE),
    allow('POST', '/Users/{UserId}/Items/{Id}/UserData', {}, { ...ONE_PLAYABLE, body: POSITION }),
    allow('POST', '/Users/{UserId}/Items/{Id}/HideFromResume', { Hide: FLAG }),
    allow('POST', '/Users/{UserId}/Items/{Id}/Rating', { Likes: FLAG }),
    allow('DELETE', '/Users/{UserId}/Items/{Id}/Rating'),
  ],
  manage: [
    allow('GET', '/Plugins'),
    allow('GET', '/ScheduledTasks', all('IsHidden IsEnabled', FLAG)),
    allow('GET', '/ScheduledTasks/{TaskId}'),
    allow('DELETE', '/ScheduledTasks/Running/{TaskId}'),
    allow('POST', '/Library/Refresh'),
    allow(
      'POST',
      '/Items/{Id}/Refresh',
      { Recursive: FLAG, ...all('MetadataRefreshMode ImageRefreshMode', among('ValidationOnly Default FullRefresh')) },
      { body: { reader: z.strictObject({}), accepted: 'empty' } },
    ),
    allow('POST', '/Collections/{Id}/Items', { Ids: SEEN_IDS }, COLLECTION),
    allow('DELETE', '/Collections/{Id}/Items', { Ids: SEEN_IDS }, COLLECTION),
  ],
} as const satisfies Record<string, readonly ApiRoute[]>;

export type Method = 'GET' | 'POST' | 'DELETE';

export interface Route<Parameter extends string = string> {
  readonly method: Method;
  /** Relative to the API root. `{UserId}` is the user whom the client acts as. */
  readonly path: string;
  /** Emby ignores a misspelt filter and returns everything, so only the names listed here compile. */
  readonly query: readonly Parameter[];
}

function route<const Parameter extends string = never>(
  method: Method,
  path: string,
  query: readonly Parameter[] = [],
): Route<Parameter> {
  return { method, path, query };
}

const ROWS = ['Fields', 'EnableImages', 'StartIndex', 'Limit'] as const;
const USER_ROWS = ['UserId', ...ROWS] as const;
const NAMES = [...USER_ROWS, 'ParentId', 'Recursive', 'SearchTerm', 'SortBy'] as const;
const CHANNELS = [...ROWS, 'Ids', 'SortBy', 'AddCurrentProgram'] as const;
const PROGRAMS = [
  ...ROWS,
  'Ids',
  'ChannelIds',
  'MinEndDate',
  'MaxStartDate',
  'SearchTerm',
  'IsMovie',
  'IsSeries',
  'IsNews',
  'IsKids',
  'IsSports',
  'SortBy',
  'EnableUserData',
] as const;

/** Every Emby route that the tools call, apart from the allow-list of the `api` toolset. */
export const routes = {
  publicInfo: route('GET', '/System/Info/Public'),
  restart: route('POST', '/System/Restart'),
  activity: route('GET', '/System/ActivityLog/Entries', ['StartIndex', 'Limit', 'MinDate']),

  logIn: route('POST', '/Users/AuthenticateByName'),
  logOut: route('POST', '/Sessions/Logout'),
  apiKeys: route('GET', '/Auth/Keys'),
  user: route('GET', '/Users/{Id}'),
  users: route('GET', '/Users/Query'),
  publicUsers: route('GET', '/Users/Public'),

  libraries: route('GET', '/Users/{UserId}/Views'),
  items: route('GET', '/Users/{UserId}/Items', [
    ...ROWS,
    'Ids',
    'IncludeItemTypes',
    'ParentId',
    'Recursive',
    'SearchTerm',
    'Genres',
    'Years',
    'ArtistIds',
    'AlbumArtistIds',
    'PersonIds',
    'PersonTypes',
    'Tags',
    'Studios',
    'MinHeight',
    'Filters',
    'MinDateLastSaved',
    'MinDateLastSavedForUser',
    'SortBy',
    'SortOrder',
    'EnableUserData',
    'EnableTotalRecordCount',
  ]),
  item: route('GET', '/Users/{UserId}/Items/{Id}'),
  genres: route('GET', '/Genres', NAMES),
  musicGenres: route('GET', '/MusicGenres', NAMES),
  people: route('GET', '/Persons', NAMES),
  studios: route('GET', '/Studios', NAMES),
  tags: route('GET', '/Tags', NAMES),
  artists: route('GET', '/Artists', NAMES),
  similar: route('GET', '/Items/{Id}/Similar', USER_ROWS),
  instantMix: route('GET', '/Items/{Id}/InstantMix', USER_ROWS),
  image: route('GET', '/Items/{Id}/Images/{Type}', ['MaxWidth', 'MaxHeight']),
  seasons: route('GET', '/Shows/{Id}/Seasons', USER_ROWS),
  episodes: route('GET', '/Shows/{Id}/Episodes', [...USER_ROWS, 'SeasonId']),
  continueWatching: route('GET', '/Users/{UserId}/Items/Resume', [...ROWS, 'MediaTypes', 'Recursive']),
  nextUp: route('GET', '/Shows/NextUp', [...USER_ROWS, 'ParentId', 'LegacyNextUp']),

  sessions: route('GET', '/Sessions'),
  devices: route('GET', '/Devices'),
  playQueue: route('GET', '/Sessions/PlayQueue', ['Id']),
  declareCapabilities: route('POST', '/Sessions/Capabilities/Full'),
  play: route('POST', '/Sessions/{Id}/Playing', [
    'ItemIds',
    'PlayCommand',
    'StartPositionTicks',
    'SubtitleStreamIndex',
    'AudioStreamIndex',
  ]),
  playState: route('POST', '/Sessions/{Id}/Playing/{Command}', ['SeekPositionTicks']),
  generalCommand: route('POST', '/Sessions/{Id}/Command'),
  message: route('POST', '/Sessions/{Id}/Message', ['Text', 'Header', 'TimeoutMs']),
  showItem: route('POST', '/Sessions/{Id}/Viewing', ['ItemId', 'ItemType', 'ItemName']),

  createPlaylist: route('POST', '/Playlists', ['Name', 'Ids', 'MediaType', 'UserId']),
  playlistItems: route('GET', '/Playlists/{Id}/Items', USER_ROWS),
  addToPlaylist: route('POST', '/Playlists/{Id}/Items', ['Ids', 'UserId']),
  removeFromPlaylist: route('DELETE', '/Playlists/{Id}/Items', ['EntryIds']),
  moveInPlaylist: route('POST', '/Playlists/{Id}/Items/{ItemId}/Move/{NewIndex}'),
  updateItem: route('POST', '/Items/{ItemId}'),
  deleteItem: route('DELETE', '/Items/{Id}'),
  itemAccess: route('GET', '/Users/ItemAccess', ['ItemId']),
  setItemAccess: route('POST', '/Items/Access'),
  makePublic: route('POST', '/Items/{Id}/MakePublic'),
  makePrivate: route('POST', '/Items/{Id}/MakePrivate'),

  createCollection: route('POST', '/Collections', ['Name', 'Ids']),
  addToCollection: route('POST', '/Collections/{Id}/Items', ['Ids']),
  removeFromCollection: route('DELETE', '/Collections/{Id}/Items', ['Ids']),

  markFavorite: route('POST', '/Users/{UserId}/FavoriteItems/{Id}'),
  unmarkFavorite: route('DELETE', '/Users/{UserId}/FavoriteItems/{Id}'),
  markPlayed: route('POST', '/Users/{UserId}/PlayedItems/{Id}'),
  unmarkPlayed: route('DELETE', '/Users/{UserId}/PlayedItems/{Id}'),

  liveTvInfo: route('GET', '/LiveTv/Info'),
  channels: route('GET', '/LiveTv/Channels', ['UserId', ...CHANNELS]),
  allChannels: route('GET', '/LiveTv/Channels', CHANNELS),
  programs: route('GET', '/LiveTv/Programs', ['UserId', ...PROGRAMS]),
  allPrograms: route('GET', '/LiveTv/Programs', PROGRAMS),
  recordings: route('GET', '/LiveTv/Recordings', [...USER_ROWS, 'Ids', 'SortBy', 'SortOrder']),
  timers: route('GET', '/LiveTv/Timers'),
  seriesTimers: route('GET', '/LiveTv/SeriesTimers'),
  timerDefaults: route('GET', '/LiveTv/Timers/Defaults', ['ProgramId']),
  createTimer: route('POST', '/LiveTv/Timers'),
  createSeriesTimer: route('POST', '/LiveTv/SeriesTimers'),
  cancelTimer: route('DELETE', '/LiveTv/Timers/{Id}'),
  cancelSeriesTimer: route('DELETE', '/LiveTv/SeriesTimers/{Id}'),
  parentalRatings: route('GET', '/Localization/ParentalRatings'),

  allItems: route('GET', '/Items', [
    ...ROWS,
    'Ids',
    'IncludeItemTypes',
    'ParentId',
    'Recursive',
    'SortBy',
    'EnableImageTypes',
    'EnableTotalRecordCount',
  ]),
  missingEpisodes: route('GET', '/Shows/Missing', USER_ROWS),
  identifyMovie: route('POST', '/Items/RemoteSearch/Movie'),
  identifySeries: route('POST', '/Items/RemoteSearch/Series'),
  identifyAlbum: route('POST', '/Items/RemoteSearch/MusicAlbum'),
  applyMatch: route('POST', '/Items/RemoteSearch/Apply/{Id}', ['ReplaceAllImages']),
  searchSubtitles: route('GET', '/Items/{Id}/RemoteSearch/Subtitles/{Language}', ['MediaSourceId']),
  downloadSubtitle: route('POST', '/Items/{Id}/RemoteSearch/Subtitles/{SubtitleId}', ['MediaSourceId']),

  scanLibraries: route('POST', '/Library/Refresh'),
  refreshItem: route('POST', '/Items/{Id}/Refresh', ['Recursive', 'MetadataRefreshMode', 'ImageRefreshMode']),
  libraryFolders: route('GET', '/Library/VirtualFolders/Query'),
  tasks: route('GET', '/ScheduledTasks'),
  startTask: route('POST', '/ScheduledTasks/Running/{Id}'),
} as const;

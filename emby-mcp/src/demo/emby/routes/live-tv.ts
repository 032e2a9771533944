import type { Item } from '../library/item.ts';
import type { Dvr, Program, Timer } from '../live-tv/dvr.ts';
import { RATING_LEVELS } from '../user.ts';
import { embyDate, HttpError, type Json, listOf, nullReference, type Query, SERVER } from '../wire.ts';
import { type Call, itemList, namedUser, type Route } from './route.ts';

const KINDS = ['IsMovie', 'IsSeries', 'IsNews', 'IsKids', 'IsSports'] as const;

const isAiring = ({ start, end }: Program): boolean => start <= Date.now() && Date.now() < end;

function isAmong(query: Query, parameter: string): (id: string) => boolean {
  const ids = new Set(query.list(parameter));
  return (id) => ids.size === 0 || ids.has(id);
}

function isShown(call: Call, item: Item): boolean {
  return !call.world.dvr.filtersByUser || (namedUser(call)?.sees(item) ?? true);
}

function slotOf({ name, channel, start, end }: Program): Json {
  return {
    Name: name,
    ServerId: SERVER.Id,
    ChannelId: channel.id,
    ChannelName: channel.name,
    StartDate: embyDate(start),
    EndDate: embyDate(end),
  };
}

/** Which fields need asking for is unknown, so those that do for library items do here too. */
function programRow(dvr: Dvr, program: Program, fields: string[]): Json {
  const timer = dvr.timers.find((each) => each.program === program);
  return {
    ...slotOf(program),
    Id: program.id,
    Type: 'Program',
    EpisodeTitle: program.episodeTitle,
    ...Object.fromEntries((program.kinds ?? []).map((kind) => [kind, true])),
    TimerId: timer?.id,
    SeriesTimerId: timer?.seriesTimerId,
    Status: timer && dvr.statusOf(timer),
    ...(fields.includes('officialrating') && { OfficialRating: program.officialRating }),
    ...(fields.includes('genres') && { Genres: program.genres ?? [] }),
    ...(fields.includes('tags') && { TagItems: (program.tags ?? []).map((Name) => ({ Name })) }),
  };
}

function listChannels(call: Call): Json {
  const { world, query } = call;
  const isWanted = isAmong(query, 'Ids');
  const channels = world.dvr.channels.filter((channel) => isWanted(channel.id) && isShown(call, channel));
  const row = world.presenter.rows(query, namedUser(call));
  const airing = query.flag('AddCurrentProgram') === false ? [] : world.dvr.programs.filter(isAiring);
  return listOf(query, channels, (channel) => {
    const current = airing.find((program) => program.channel === channel);
    return { ...row(channel), CurrentProgram: current && programRow(world.dvr, current, []) };
  });
}

function listPrograms(call: Call): Json {
  const { world, query } = call;
  const [isWanted, isOnChannel] = [isAmong(query, 'Ids'), isAmong(query, 'ChannelIds')];
  const [minEnd = -Infinity, maxStart = Infinity] = [query.date('MinEndDate'), query.date('MaxStartDate')];
  const [airing, aired, terms] = [query.flag('IsAiring'), query.flag('HasAired'), query.lowerList('SearchTerm', ' ')];
  const kinds = KINDS.filter((kind) => query.flag(kind));
  const hasTerm = ({ name }: Program): boolean =>
    name.split(/[^\p{L}\p{N}]+/u).some((word) => terms.some((term) => word.toLowerCase().startsWith(term)));
  const programs = world.dvr.programs.filter(
    (program) =>
      isWanted(program.id) &&
      isOnChannel(program.channel.id) &&
      program.end >= minEnd &&
      program.start <= maxStart &&
      (airing === undefined || airing === isAiring(program)) &&
      (aired === undefined || aired === program.end <= Date.now()) &&
      kinds.every((kind) => program.kinds?.includes(kind)) &&
      (terms.length === 0 || hasTerm(program)) &&
      isShown(call, { ...program.channel, officialRating: program.officialRating }),
  );
  programs.sort((a, b) => a.start - b.start);
  return listOf(query, programs, (program) => programRow(world.dvr, program, query.lowerList('Fields')));
}

function listRecordings(call: Call): Json {
  const [isWanted, inProgress] = [isAmong(call.query, 'Ids'), call.query.flag('IsInProgress')];
  const recordings = call.world.dvr.recordings.filter(
    (item) =>
      isWanted(item.id) &&
      (inProgress === undefined || inProgress === (item.type === 'Recording')) &&
      // A finished one is a library item, and hidden as those are.
      (item.type === 'Recording' ? isShown(call, item) : (namedUser(call)?.sees(item) ?? true)),
  );
  return itemList(call, recordings.toReversed());
}

function timerRow(dvr: Dvr, timer: Timer): Json {
  const { id, program, seriesTimerId } = timer;
  const links = { Id: id, Type: 'Timer', ProgramId: program.id, SeriesTimerId: seriesTimerId };
  return { ...slotOf(program), ...links, Status: dvr.statusOf(timer), ProgramInfo: programRow(dvr, program, []) };
}

function seriesTimerRow(program: Program, id?: string): Json {
  const options = { PrePaddingSeconds: 0, PostPaddingSeconds: 0, RecordAnyTime: true, RecordAnyChannel: false };
  return { ...slotOf(program), Id: id, Type: 'SeriesTimer', ProgramId: program.id, ...options };
}

function programWithId({ world }: Call, id: unknown): Program {
  if (id === undefined) throw nullReference();
  const program = world.dvr.programs.find((each) => each.id === String(id));
  if (!program) throw new HttpError(404, 'Item not found');
  return program;
}

function createTimer(call: Call): void {
  const program = programWithId(call, call.body.ProgramId);
  call.world.write(() => call.world.dvr.schedule(program));
}

function createSeriesTimer(call: Call): Json {
  const program = programWithId(call, call.body.ProgramId);
  return seriesTimerRow(program, call.world.dvr.scheduleSeries(program));
}

/** No route checks the user's live TV rights, since no evidence says that Emby's do. */
export const liveTvRoutes: Route[] = [
  ['GET /LiveTv/Info', 'user', ({ world }) => ({ IsEnabled: true, EnabledUsers: [...world.users.keys()] })],
  ['GET /LiveTv/Channels', 'user', listChannels],
  ['GET /LiveTv/Programs', 'user', listPrograms],
  ['GET /LiveTv/Recordings', 'user', listRecordings],
  ['DELETE /LiveTv/Recordings/{Id}', 'user', ({ world, query }) => void world.deletedMedia.push(`${query.text('Id')}`)],
  ['GET /LiveTv/Timers/Defaults', 'user', (call) => seriesTimerRow(programWithId(call, call.query.text('ProgramId')))],
  ['GET /LiveTv/Timers', 'user', ({ world: { dvr }, query }) => listOf(query, dvr.timers, (t) => timerRow(dvr, t))],
  ['POST /LiveTv/Timers', 'user', createTimer],
  [
    'DELETE /LiveTv/Timers/{Id}',
    'user',
    ({ world, query }) => world.write(() => world.dvr.cancel(`${query.text('Id')}`)),
  ],
  [
    'GET /LiveTv/SeriesTimers',
    'user',
    ({ world, query }) => listOf(query, world.dvr.seriesTimers, ({ program, id }) => seriesTimerRow(program, id)),
  ],
  ['POST /LiveTv/SeriesTimers', 'user', createSeriesTimer],
  ['DELETE /LiveTv/SeriesTimers/{Id}', 'user', ({ world, query }) => world.dvr.cancelSeries(`${query.text('Id')}`)],
  [
    'GET /Localization/ParentalRatings',
    'user',
    () => Object.entries(RATING_LEVELS).map(([Name, Value]) => ({ Name, Value })),
  ],
];

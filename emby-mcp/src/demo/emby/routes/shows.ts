import { ancestorOf, childrenOf, type Item, inAiredOrder, leavesOf, mediaTypeOf } from '../library/item.ts';
import type { User } from '../user.ts';
import type { Json } from '../wire.ts';
import { type Call, itemList, pathItem, type Route, reachOf, requiredUser, visible } from './route.ts';

/** Given anything but a series, these routes answer for an unrelated show. */
function seriesOf(call: Call): Item {
  const item = pathItem(call);
  return item.type === 'Series' ? item : (ancestorOf(item, 'Series') ?? call.world.library.ofType('Series')[0] ?? item);
}

function seasons(call: Call): Json {
  const special = call.query.flag('IsSpecialSeason');
  const all = childrenOf(seriesOf(call)).filter(
    ({ type, number }) => type === 'Season' && (special === undefined || special === (number === 0)),
  );
  return itemList(call, visible(call, all).sort(inAiredOrder));
}

function episodes(call: Call): Json {
  const { query } = call;
  const [seasonId, season, places] = [
    query.text('SeasonId'),
    query.integer('Season'),
    query.lowerList('LocationTypes'),
  ];
  const all = leavesOf(seriesOf(call)).filter(
    (episode) =>
      (seasonId === undefined || episode.parent?.id === seasonId) &&
      (season === undefined || episode.season === season) &&
      (places.length === 0 || places.includes(episode.virtual ? 'virtual' : 'filesystem')),
  );
  const start = all.findIndex(({ id }) => id === query.text('StartItemId'));
  return itemList(call, visible(call, all.slice(Math.max(0, start))));
}

/** Every episode after the last one played: earlier gaps are skipped, and an unstarted series has none. */
function episodesToCome(series: Item, user: User): Item[] {
  const regular = leavesOf(series).filter((episode) => episode.season !== 0 && !episode.virtual);
  const last = regular.findLastIndex((episode) => user.hasPlayed(episode));
  return last < 0 ? [] : regular.slice(last + 1);
}

function history({ world }: Call, user: User): Item[] {
  const lastPlayed = (item: Item): number => user.stateOf(item).lastPlayed ?? 0;
  return [...user.watched.keys()]
    .filter(({ id }) => world.library.get(id))
    .sort((a, b) => lastPlayed(b) - lastPlayed(a));
}

function nextAfter(item: Item, user: User): Item[] {
  const series = ancestorOf(item, 'Series');
  return series ? episodesToCome(series, user).slice(0, 1) : [];
}

const inReach = (call: Call, items: Item[]): Item[] => [...new Set(items)].filter(reachOf(call));

function nextUp(call: Call): Json {
  const user = requiredUser(call);
  const seriesId = call.query.text('SeriesId');
  if (seriesId) return itemList(call, visible(call, episodesToCome(call.world.item(seriesId), user)));
  const watched = call.query.flag('LegacyNextUp') ? history(call, user) : [];
  return itemList(
    call,
    inReach(
      call,
      watched.flatMap((item) => nextAfter(item, user)),
    ),
  );
}

/** Empty without `MediaTypes`. Holds the next episode of each started series too. */
function resume(call: Call): Json {
  const user = requiredUser(call);
  const mediaTypes = call.query.lowerList('MediaTypes');
  const items = history(call, user)
    .flatMap((item) => (user.stateOf(item).positionTicks > 0 ? [item] : nextAfter(item, user)))
    .filter(
      (item) => mediaTypes.includes(mediaTypeOf(item)?.toLowerCase() ?? '') && !user.stateOf(item).hiddenFromResume,
    );
  return itemList(call, inReach(call, items));
}

export const showRoutes: Route[] = [
  ['GET /Shows/NextUp', 'user', nextUp],
  ['GET /Shows/{Id}/Seasons', 'user', seasons],
  ['GET /Shows/{Id}/Episodes', 'user', episodes],
  ['GET /Users/{UserId}/Items/Resume', 'user', resume],
];

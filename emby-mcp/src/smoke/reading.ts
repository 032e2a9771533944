import { once } from 'node:events';
import { EmbyClient } from '../emby/client.ts';
import { fixedToken } from '../emby/credentials.ts';
import type { Item } from '../emby/item.ts';
import { type ItemQuery, queryItems, visibleItems } from '../emby/item-queries.ts';
import { type ItemType, isItemId } from '../emby/item-types.ts';
import { listLibraries, listNames, listNextUp, listRelated } from '../emby/lists.ts';
import { listDevices, listSessions } from '../emby/sessions.ts';
import { findTokenOwner } from '../emby/token-owner.ts';
import { readEpisodes } from '../library/episodes.ts';
import { isFailure } from '../runtime/failure.ts';
import type { Assumption, SmokeContext } from './assumption.ts';

const SAMPLE_SIZE = 20;
const SOCKET_PATIENCE_MS = 10_000;
const TWO_DAYS_MS = 48 * 3_600_000;

async function sample({ caller }: SmokeContext, query: ItemQuery = {}): Promise<Item[]> {
  return (await queryItems(caller.emby, { limit: SAMPLE_SIZE, order: 'oldestAdded', ...query })).items;
}

export function all<T>(values: readonly T[], test: (value: T) => boolean): boolean | undefined {
  return values.length > 0 ? values.every(test) : undefined;
}

/** Tested on the first item of a type that suits it. */
function ofSome(
  type: ItemType,
  statement: string,
  holds: (item: Item, probe: SmokeContext) => Promise<boolean | undefined>,
  suits: (item: Item) => boolean = () => true,
): Assumption {
  return {
    statement,
    async holds(probe) {
      const item = (await sample(probe, { types: [type], fields: ['genres', 'people'] })).find(suits);
      return item && holds(item, probe);
    },
  };
}

const isSameList = (a: readonly Item[], b: readonly Item[]): boolean =>
  a.map(({ id }) => id).join() === b.map(({ id }) => id).join();

export const READ_ASSUMPTIONS: readonly Assumption[] = [
  {
    statement: 'A wrong token is refused with 401',
    holds: ({ caller, services }) =>
      listSessions(new EmbyClient(services.transport, fixedToken('0'.repeat(32)), caller.emby.deadline)).then(
        () => false,
        (error: unknown) => isFailure(error, 'unauthorized'),
      ),
  },
  {
    statement: "A token's owner can be worked out",
    async holds({ caller }) {
      const owner = await findTokenOwner(caller.emby);
      return owner.kind === 'server' ? caller.mayActAsOthers : owner.userId === caller.user.id;
    },
  },
  {
    statement: "A user's policy can be read",
    holds: async ({ caller }) => caller.user.limits !== 'unknown',
  },
  {
    statement: 'Library and item ids are decimal numbers below 2^32',
    holds: async (probe) =>
      all(
        [...(await listLibraries(probe.caller.emby)), ...(await sample(probe, { order: 'added' }))],
        ({ id }) => isItemId(id) && Number(id) < 2 ** 32,
      ),
  },
  ...(['Movie', 'Series', 'Episode', 'Audio', 'MusicAlbum', 'MusicArtist', 'BoxSet', 'Playlist'] as const).map((type) =>
    ofSome(type, `A ${type} can be fetched by id in the user's view`, async (item, { caller }) =>
      isSameList(await visibleItems(caller.emby, [item.id]), [item]),
    ),
  ),
  ofSome(
    'Movie',
    "A film's premiere date falls within a year of its production year",
    async ({ premiereDate = '', year = 0 }) => Math.abs(Number.parseInt(premiereDate, 10) - year) <= 1,
    ({ premiereDate, year }) => premiereDate !== undefined && year !== undefined,
  ),
  {
    statement: 'Pages sorted by date added join up, and are counted',
    async holds(probe) {
      const { items, total } = await queryItems(probe.caller.emby, {
        limit: SAMPLE_SIZE,
        order: 'oldestAdded',
        counted: true,
      });
      const half = SAMPLE_SIZE / 2;
      const pages = await Promise.all([0, half].map((start) => sample(probe, { start, limit: half })));
      return items.length > 0 ? isSameList(pages.flat(), items) && total >= items.length : undefined;
    },
  },
  {
    statement: 'MinDateLastSaved filters',
    holds: async (probe) => (await sample(probe, { savedSince: new Date(Date.now() + TWO_DAYS_MS) })).length === 0,
  },
  {
    statement: 'The played filter keeps to played items',
    holds: async (probe) =>
      all(await sample(probe, { types: ['Movie', 'Episode'], state: 'played' }), ({ played }) => played === true),
  },
  ofSome('Movie', "Emby's own search finds a film by its title", async ({ id, title }, probe) =>
    (await sample(probe, { searchTerm: title, types: ['Movie'], order: undefined, limit: 200 })).some(
      (item) => item.id === id,
    ),
  ),
  ofSome(
    'Movie',
    'A genre is listed, and filters',
    async ({ genres: [genre = ''] }, probe) =>
      (await listNames(probe.caller.emby, 'genres')).some(({ title }) => title === genre) &&
      !!all(await sample(probe, { types: ['Movie'], genres: [genre], fields: ['genres'] }), ({ genres }) =>
        genres.includes(genre),
      ),
    ({ genres }) => genres.length > 0,
  ),
  ofSome(
    'Movie',
    'A person can be searched for, and filters',
    async ({ id, people: [person] }, { caller }) =>
      (await listNames(caller.emby, 'people', { searchTerm: person?.name, limit: 500 })).some(
        (found) => found.id === person?.id,
      ) && (await visibleItems(caller.emby, [id], { personId: person?.id })).length === 1,
    ({ people }) => people.length > 0,
  ),
  ofSome(
    'MusicAlbum',
    'An album is the parent of its tracks',
    async ({ id }, probe) =>
      !!all(await sample(probe, { parentId: id, types: ['Audio'] }), ({ albumId }) => albumId === id),
  ),
  ofSome('MusicArtist', "An artist's id finds their tracks", async ({ id, title }, probe) =>
    all(await sample(probe, { artistId: id, types: ['Audio'] }), ({ artists }) => artists.includes(title)),
  ),
  ofSome('Series', 'Episodes come in season order, each in a listed season', async ({ id }, { caller }) => {
    const episodes = (await readEpisodes(caller, id)).filter(({ parentNumber }) => parentNumber);
    const seasons = (await listRelated(caller.emby, 'seasons', id)).items.map((season) => season.id);
    const ordered = episodes.toSorted((a, b) => (a.parentNumber ?? 0) - (b.parentNumber ?? 0));
    return isSameList(episodes, ordered) && all(episodes, ({ seasonId = '' }) => seasons.includes(seasonId));
  }),
  {
    statement: 'Next Up lists one episode for each started series',
    async holds({ caller }) {
      const episodes = await listNextUp(caller.emby, { limit: SAMPLE_SIZE });
      return all(episodes, (episode) => episodes.filter(({ seriesId }) => seriesId === episode.seriesId).length === 1);
    },
  },
  {
    statement: 'A controllable session declares what it can play',
    holds: async ({ caller }) =>
      all(
        (await listSessions(caller.emby)).filter(({ isControllable }) => isControllable),
        ({ mediaTypes }) => mediaTypes.length > 0,
      ),
  },
  {
    statement: "A session's device id is among the devices' reported ids",
    async holds({ caller }) {
      if (!caller.mayActAsOthers) return undefined;
      const [sessions, devices] = await Promise.all([listSessions(caller.emby), listDevices(caller.emby)]);
      return sessions.some((session) => devices.some(({ deviceId }) => deviceId === session.deviceId));
    },
  },
  {
    statement: 'The WebSocket opens',
    async holds({ services: { feed } }) {
      feed.start();
      return once(feed, 'open', { signal: AbortSignal.timeout(SOCKET_PATIENCE_MS) }).then(
        () => true,
        () => false,
      );
    },
  },
];

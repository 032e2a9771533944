import { listActivity } from '../emby/administration.ts';
import { queryItems } from '../emby/item-queries.ts';
import { listLibraries } from '../emby/lists.ts';
import { type FiledItem, listAbsentEpisodes, listFiles, readFiledItem } from '../emby/media-files.ts';
import { searchMatches, searchSubtitles } from '../emby/providers.ts';
import { listAllUsers } from '../emby/users.ts';
import { languageOf } from '../library/care/subtitles.ts';
import type { Assumption, SmokeContext } from './assumption.ts';
import { all } from './reading.ts';

const SAMPLE_SIZE = 20;

/** Tested on the first films of a library, as an audit lists them. */
function ofFilms(
  statement: string,
  holds: (films: readonly [FiledItem, ...FiledItem[]], probe: SmokeContext) => Promise<boolean | undefined>,
): Assumption {
  return {
    statement,
    async holds(probe) {
      const { emby, user } = probe.caller;
      const library = (await listLibraries(emby)).find(({ collectionType }) => collectionType === 'movies');
      if (!library || !user.isAdministrator) return undefined;
      const query = { libraryId: library.id, types: ['Movie'], start: 0, limit: SAMPLE_SIZE } as const;
      const [first, ...others] = (await listFiles(emby, query)).items;
      return first && holds([first, ...others], probe);
    },
  };
}

const outline = ({ providerIds, hasArtwork }: FiledItem): string =>
  JSON.stringify([Object.entries(providerIds).sort(), hasArtwork]);

/** Nothing is applied or downloaded, since neither can be undone. */
export const LIBRARY_CARE_READS: readonly Assumption[] = [
  ofFilms("A library's files are listed with their provider ids, artwork and picture size", async ([film], probe) => {
    const whole = await readFiledItem(probe.caller.emby, film.id);
    const heights = whole.files.map(({ picture }) => picture?.height);
    return outline(whole) === outline(film) && heights.includes(film.files[0]?.picture?.height);
  }),
  ofFilms('A single item has an Etag, and an id for each of its files', async ([film], { caller }) => {
    const { etag, files } = await readFiledItem(caller.emby, film.id);
    return etag !== undefined && all(files, ({ sourceId }) => sourceId !== undefined);
  }),
  ofFilms('MinHeight filters', async (_, { caller }) => {
    const query = { types: ['Movie'], minHeight: 100_000, limit: 1 } as const;
    return (await queryItems(caller.emby, query)).items.length === 0;
  }),
  ofFilms("A search for a film's match gives provider ids", async ([{ id, title }], { caller }) =>
    all(
      await searchMatches(caller.emby, { id, type: 'Movie' }, { title }),
      ({ providerIds }) => Object.keys(providerIds).length > 0,
    ),
  ),
  ofFilms('Subtitles can be searched for by a two-letter code', async ([{ id }], { caller }) => {
    const sourceId = (await readFiledItem(caller.emby, id)).files[0]?.sourceId ?? '';
    const offers = await searchSubtitles(caller.emby, { itemId: id, sourceId }, 'en');
    return all(offers, ({ language = 'en' }) => languageOf(language) === 'en');
  }),
  {
    statement: 'A missing episode has its series, numbers and date',
    holds: async ({ caller }) =>
      all((await listAbsentEpisodes(caller.emby, 0, SAMPLE_SIZE)).items, (episode) =>
        [episode.seriesId, episode.parentNumber, episode.number, episode.premiereDate].every((it) => it !== undefined),
      ),
  },
  {
    statement: "The activity log's latest play has its item, and begins with the user's name",
    async holds({ caller: { emby, mayActAsOthers } }) {
      if (!mayActAsOthers) return undefined;
      const [entries, users] = await Promise.all([listActivity(emby, 500), listAllUsers(emby)]);
      const play = entries.find(({ type }) => type === 'playback.start');
      return play && play.itemId !== undefined && users.some(({ name }) => play.text.startsWith(`${name} `));
    },
  },
];

// The libraries that sentences run against, but for the household's.
import { loadCatalogue } from '../../../emby-mcp/src/demo/emby/library/catalogue.ts';
import { generateLibrary } from '../../../emby-mcp/src/demo/emby/library/generated.ts';
import { sharedPath } from '../../../test/support/shared.ts';

/** Episodes for a series, given as their number or their titles. */
export const episodesOf = (series, season, titles, first = 1) =>
  (Array.isArray(titles) ? titles : Array.from({ length: titles })).map((name, at) => ({
    type: 'Episode',
    series,
    season,
    number: first + at,
    name: name ?? `Episode ${first + at}`,
  }));

export const albumOf = (artist, album, year, titles, rest = {}) =>
  titles.map((name, at) => ({ type: 'Audio', name, artists: [artist], album, year, number: at + 1, ...rest }));

/** The catalogue's items that pass a test. Most of its series have no episodes, so each of those gets one to play. */
export function playableCatalogue(isKept = () => true) {
  const seeds = loadCatalogue(sharedPath('catalogue')).filter(isKept);
  const stocked = new Set(seeds.map(({ series }) => series));
  const empty = seeds.filter(({ type, id }) => type === 'Series' && !stocked.has(id));
  return [...seeds, ...empty.flatMap(({ id }) => episodesOf(id, 1, 1))];
}

/** The catalogue, and invented titles up to `size` films, series, episodes and tracks. */
export function paddedCatalogue(size) {
  const seeds = playableCatalogue();
  return [...seeds, ...generateLibrary(size - seeds.length)];
}

/** What one request asks for, behind a song by the same artist that does not fit, so that no slot can be ignored. */
function seedsFor({ film, series, playlist, artist, album, track, genre, years }, number) {
  if (film) return [{ type: 'Movie', name: film, year: 2001 }];
  if (series) return [{ type: 'Series', name: series, year: 2001 }, ...episodesOf(series, 1, 2)];
  const [performer, year] = [artist ?? `Performer ${number}`, years?.[0] ?? 2001];
  const other = albumOf(performer, `Early Takes ${number}`, year - 11, [`Take ${number}`]);
  const titles = [track ?? `Piece ${number}a`, `Piece ${number}b`];
  const fitting = albumOf(performer, album ?? `Record ${number}`, year, titles, { genres: genre && [genre] }).map(
    (seed, at) => ({ ...seed, id: String(900_000 + number * 2 + at) }),
  );
  const list = { type: 'Playlist', name: playlist, contains: fitting.map(({ id }) => id) };
  return [...other, ...fitting, ...(playlist ? [list] : [])];
}

/** The catalogue, and something for every request's slots. */
export function libraryForRequests(requests) {
  const distinct = new Map(requests.map(({ slots }) => [JSON.stringify(slots).toLowerCase(), slots]));
  return [...playableCatalogue(), ...[...distinct.values()].flatMap(seedsFor)];
}

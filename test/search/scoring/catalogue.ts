import { readFileSync } from 'node:fs';
import { TitleTable } from '../../../emby-mcp/src/search/index/title-table.ts';
import { mentionsPerson, rankTitles } from '../../../emby-mcp/src/search/scoring/rank.ts';
import { PARTITION_TYPES } from '../../../emby-mcp/src/search/sync/user-index.ts';
import { sharedPath } from '../../support/shared.ts';

const TYPES = ['Movie', 'Series', 'Episode', 'Audio', 'MusicAlbum', 'MusicArtist'];

export const kindsOf = (types) => TYPES.reduce((mask, type, kind) => mask | (Number(types.includes(type)) << kind), 0);

export const readLines = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function readItems() {
  const read = (name) => readLines(sharedPath(`catalogue/${name}.jsonl`));
  const tracks = read('tracks');
  const albums = new Map(tracks.map((track) => [`${track.album}\n${track.artist}`, track]));
  return [
    ...read('films').map((film) => ({ ...film, type: 'Movie' })),
    ...read('series').map((series) => ({ ...series, type: 'Series' })),
    ...read('episodes').map((episode) => ({ ...episode, type: 'Episode', parent: episode.series })),
    ...tracks.map((track) => ({ ...track, type: 'Audio', credits: [track.artist], parent: track.album })),
    ...[...albums.values()].map(({ album, artist, year }) => ({
      type: 'MusicAlbum',
      title: album,
      credits: [artist],
      year,
    })),
    ...[...new Set(tracks.map((track) => track.artist))].map((title) => ({ type: 'MusicArtist', title })),
  ].map((item) => ({ ...item, year: item.year ?? undefined }));
}

/** As the product counts them. */
export const sizesOf = (items) =>
  Object.fromEntries(
    PARTITION_TYPES.flatMap((types) =>
      types.map((type) => [type, items.filter((item) => types.includes(item.type)).length]),
    ),
  );

/** The catalogue behind a search that works as the product's does: the table proposes, then the rows are ranked. */
export function loadCatalogue() {
  const items = readItems();
  const table = new TitleTable();
  for (const [id, { type, title, year, credits, parent }] of items.entries()) {
    table.upsert({ id, kind: TYPES.indexOf(type), title, year, credit: credits?.[0] ?? parent });
  }
  const sizes = sizesOf(items);
  const search = (spoken, type, accept, counts = sizes, isForScreen = false) => {
    const field = { isAnyType: !type, sizes: counts, isForScreen };
    const options = { kinds: type && 1 << TYPES.indexOf(type), accept, limit: 200 };
    const withCast = (id) => ({ credits: items[id].cast, ...items[id] });
    const rowOf = mentionsPerson(spoken) ? withCast : (id) => items[id];
    const rows = new Map(table.propose(spoken, options).map((id) => [id, rowOf(id)]));
    const ranking = rankTitles(spoken, [...rows.values()], field);
    if (ranking.confident) return ranking;
    for (const id of table.proposeBesideName(spoken, options)) rows.set(id, withCast(id));
    return rankTitles(spoken, [...rows.values()], field);
  };
  return { items, table, sizes, search };
}

/** Whether a ranking answers a labelled query. */
export function judge(query, { matches, confident }) {
  const accepted = query.accept ?? query.accept_names;
  const first = matches[0]?.candidate;
  const present = accepted.length > 0;
  const isAccepted = first?.type === query.type && accepted.includes(query.accept ? first.id : first.title);
  return { present, confident, right: present ? isAccepted : !confident };
}

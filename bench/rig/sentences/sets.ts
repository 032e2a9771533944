// Each set of sentences: its library, its rows in one form, and the fields that its report is broken down by.
import { readLines } from '../../../test/search/scoring/catalogue.ts';
import { sharedPath } from '../../../test/support/shared.ts';
import { querySets } from '../catalogue.ts';
import { ROOMS } from './house.ts';
import { householdLibrary } from './household.ts';
import { libraryForRequests, paddedCatalogue, playableCatalogue } from './libraries.ts';
import { withoutSuffix } from './wanted.ts';

export const HALVES = ['tuning', 'held-out'];
const NOTHING_PLAYS = { idle: ROOMS };

const ownLines = (path) => readLines(new URL(`../../${path}.jsonl`, import.meta.url));
const sharedLines = (name) => readLines(sharedPath(`speech/${name}.jsonl`));
const bothHalves = (prefix) => HALVES.flatMap((half) => ownLines(prefix + half).map((row) => ({ ...row, half })));

function requestRow({ slots: { playlist, years, ...slots }, ...row }) {
  const wanted = { ...slots, ...(playlist && { list: playlist }), ...(years && { since: years[0], until: years[1] }) };
  const isOneTitle = slots.film || slots.series || slots.track;
  return {
    ...row,
    kind: Object.keys({ ...slots, ...(playlist && { playlist }), ...(years && { years }) })
      .sort()
      .join(', '),
    area: slots.film || slots.series ? 'Lounge' : 'Kitchen',
    expect: isOneTitle ? { plays: wanted } : { only: wanted },
  };
}

function requestSet(title, read, targets) {
  return { title, targets, rows: () => read().map(requestRow), library: () => ({ seeds: libraryForRequests(read()) }) };
}

/** Without a type, a title cannot be told from its namesakes among what the verb allows. */
const watchable = (name) => [{ film: name }, { series: name }, { episodeTitle: name }];
const audible = (name) => [{ track: name }, { album: name }, { artist: name }];

function hardTitleRows() {
  const names = new Map(playableCatalogue().map(({ id, name }) => [id, name]));
  const queries = querySets().flatMap(([source, each]) => each.map((query) => ({ ...query, source })));
  return queries
    .toSorted((a, b) => a.kind.localeCompare(b.kind))
    .map(({ query, kind, source, type, accept, accept_names }, at) => {
      const isVideo = ['Movie', 'Series', 'Episode'].includes(type);
      const titles = [...new Set(accept_names ?? accept.map((id) => names.get(id)))];
      const labelled = accept ? { id: accept } : { [type === 'MusicAlbum' ? 'album' : 'artist']: titles };
      const namesakes = isVideo ? watchable(titles) : audible(titles.map(withoutSuffix));
      return {
        say: `${isVideo ? 'watch' : 'listen to'} ${query}`,
        kind,
        source,
        half: HALVES[at % 2],
        area: isVideo ? 'Lounge' : 'Kitchen',
        expect: titles.length === 0 ? NOTHING_PLAYS : { plays: kind === 'year-or-artist' ? labelled : namesakes },
      };
    });
}

function wantedOf({ kind, meant: { title, artist, series, season, number } }) {
  if (kind === 'song') return { plays: { track: withoutSuffix(title), artist } };
  if (kind === 'album') return { only: { album: withoutSuffix(title) } };
  if (kind === 'artist') return { only: { artist: title } };
  return { plays: series ? { series, season, episode: number } : watchable(title) };
}

const transcripts = () => bothHalves('speech/');
const transcriptRow = (row) => ({
  ...row,
  say: row.transcript,
  kind: row.held ? row.kind : 'absent',
  noise: row.snr_db === null ? 'no noise' : `noise at ${row.snr_db} dB`,
  expect: row.held ? wantedOf(row) : NOTHING_PLAYS,
});

function libraryForTranscripts() {
  const absent = new Set(transcripts().flatMap(({ held, meant }) => (held ? [] : [meant.title])));
  return { seeds: playableCatalogue(({ name }) => !absent.has(name)) };
}

function sharedHouseholdRows() {
  const rows = sharedLines('household');
  return ownLines('sentences/shared-household-checks').map(({ line, ...checks }) => {
    const { say, language, area, group, said_before } = rows[line - 1];
    return { say, language, area, kind: group, before: said_before, ...checks };
  });
}

/** `targets` has the shares to reach, for `all` rows, for `eachKind`, or for one line of the report. */
export const SETS = {
  requests: {
    ...requestSet('Requests that people wrote', () => sharedLines('requests'), {
      snips: { right: 0.93 },
      slurp: { right: 0.8 },
    }),
    by: ['source', 'kind'],
  },
  'requests-abroad': {
    ...requestSet('Requests in German, Dutch and Italian', () => bothHalves('sentences/requests-'), {
      all: { right: 0.85 },
    }),
    by: ['language', 'kind'],
  },
  household: {
    title: "A household's sentences and follow-ups",
    rows: () => bothHalves('sentences/household-'),
    library: householdLibrary,
    targets: { all: { right: 0.92 }, eachKind: { right: 0.8 } },
    by: ['language', 'kind'],
  },
  'shared-household': {
    title: "A family's week, from ../shared",
    rows: sharedHouseholdRows,
    library: householdLibrary,
    by: ['kind'],
  },
  'not-for-us': {
    title: 'Sentences that are not about media',
    rows: () => sharedLines('not-for-us').map((row) => ({ ...row, area: 'Lounge', expect: NOTHING_PLAYS })),
    library: householdLibrary,
    targets: { all: { wrong: 0.005 } },
    by: [],
  },
  'hard-titles': {
    title: 'Hard titles after "watch" or "listen to"',
    rows: hardTitleRows,
    library: () => ({ seeds: paddedCatalogue(100_000) }),
    targets: { all: { right: 0.85, asked: 0.98, wrong: 0.005 } },
    by: ['source', 'kind'],
  },
  transcripts: {
    title: 'Spoken by Piper and heard by Whisper base',
    rows: () => transcripts().map(transcriptRow),
    library: libraryForTranscripts,
    targets: { all: { asked: 0.9, wrong: 0.01 } },
    by: ['kind', 'voice', 'noise'],
  },
};

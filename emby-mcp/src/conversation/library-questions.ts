import { type Reading, yearsOf } from '../language/reading.ts';
import { KIND_TYPES, moodOf } from '../language/vocabulary.ts';
import { Phrase } from '../search/scoring/phrase.ts';
import { findRun } from '../search/scoring/title-fit.ts';
import { answered, fullest, type QuestionRule, searchHere } from './question-rule.ts';
import { NOT_UNDERSTOOD, type Readings, type Turn, type TurnResult } from './turn.ts';

const MAX_NAMED = 3;
const MAX_SEARCHES = 4;

/** The searches that "do we have …" may mean: for a title or, as in "any Tom Hanks films", for a person, artist or genre. */
function searchesFor(said: Reading): Record<string, unknown>[] {
  const { name, kind, medium, by, any, moods } = said;
  const filters = {
    item_types: kind ? KIND_TYPES[kind] : medium === 'audio' ? 'MusicAlbum' : undefined,
    broadcast_release_years: yearsOf(said)?.join('-'),
    genre_name: moods && moodOf(moods.split(' ')[0] ?? '').names.join(','),
    person: said.with ?? said.director,
    view: said.unwatched && 'unwatched',
  };
  const browsing = { ...filters, item_types: filters.item_types ?? 'Movie,Series,MusicAlbum' };
  if (name === undefined)
    return by === undefined
      ? [browsing]
      : [
          { ...browsing, artist_name: by },
          { ...browsing, person: by },
        ];
  const described = [{ artist_name: name }, { person: name }, { genre_name: name }].map((part) => ({
    ...browsing,
    ...part,
  }));
  // Nearly any word is some song's title, and "do we have any eggs" is not about that.
  return [
    { ...filters, item_types: filters.item_types ?? (any && 'Movie,Series'), title_or_album: name, artist_name: by },
    ...(any ? described : []),
  ];
}

async function answerHave(readings: Readings, turn: Turn): Promise<TurnResult> {
  const [likeliest] = readings;
  const searches = [...new Set([fullest(readings), ...readings.slice(0, MAX_SEARCHES - 1)])].flatMap(searchesFor);
  const results = await Promise.all(
    searches.map(async (args) => ({
      args,
      ...(await searchHere(turn, args, likeliest.room)),
    })),
  );
  const sure = results.find(
    ({ args, confident, items }) =>
      items.length > 0 && (confident || (args.title_or_album ?? args.artist_name) === undefined),
  );
  if (sure) {
    const { key } = Phrase.of(sure.items[0]?.title ?? '');
    const isByTitle = sure.args.title_or_album !== undefined;
    const all = isByTitle
      ? sure.items.filter(({ title, type }) => Phrase.of(title).key === key && type === sure.items[0]?.type)
      : sure.items;
    const items = all.slice(0, MAX_NAMED);
    return answered(
      { kind: 'have', items, more: (isByTitle ? all.length : sure.total_number_of_items) - items.length },
      items[0]?.id,
    );
  }
  const holders = results.flatMap(({ args: { title_or_album: name }, items }) =>
    typeof name === 'string'
      ? items.filter(
          ({ title, type }) => ['Movie', 'Series'].includes(type) && findRun(Phrase.of(name), Phrase.of(title)),
        )
      : [],
  );
  const items = [...new Map(holders.map((item) => [item.id, item])).values()].slice(0, MAX_NAMED);
  // "Do I have any meetings" was not asked of us.
  if (items.length === 0 && likeliest.any && likeliest.name !== undefined && !likeliest.kind && !likeliest.medium)
    return NOT_UNDERSTOOD;
  return answered({ kind: items.length > 0 && likeliest.any ? 'have' : 'haveNear', items, more: 0 }, items[0]?.id);
}

/** Questions about what the library holds. */
export const LIBRARY_QUESTIONS = {
  have: {
    takes: ['name', 'any', 'medium', 'by', 'with', 'director', 'moods', 'year', 'lastYear', 'decade', 'unwatched'],
    answer: answerHave,
  },
  whatIsNew: {
    takes: ['any'],
    async answer([{ kind, room }], turn) {
      const args = {
        view: 'recently_added',
        item_types: kind ? KIND_TYPES[kind] : 'Movie,Series',
        limit: MAX_NAMED * 2,
      };
      const { items: rows } = await searchHere(turn, args, room);
      // A title that is in two libraries is news only once.
      const items = rows
        .filter((row, at) => rows.findIndex(({ title }) => title === row.title) === at)
        .slice(0, MAX_NAMED);
      return answered({ kind: 'whatIsNew', items, more: 0 }, items[0]?.id);
    },
  },
  lastWatched: {
    async answer([{ room }], turn) {
      const latest = (view: string): ReturnType<typeof searchHere> =>
        searchHere(turn, { view, item_types: 'Movie,Episode', limit: 1 }, room);
      const [item] = (await Promise.all([latest('resumable'), latest('history')])).flatMap(({ items }) => items);
      return answered(item ? { kind: 'aboutTitle', fact: 'lastWatched', item } : { kind: 'nothingWatched' }, item?.id);
    },
  },
} satisfies Record<string, QuestionRule>;

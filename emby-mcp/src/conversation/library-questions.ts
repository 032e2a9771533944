import * as z from 'zod';
import { type Reading, yearsOf } from '../language/reading.ts';
import { KIND_TYPES, moodOf } from '../language/vocabulary.ts';
import { hasAny } from '../playback/resolve/intent.ts';
import { firstOfEach } from '../runtime/lists.ts';
import { Phrase } from '../search/scoring/phrase.ts';
import { findRun } from '../search/scoring/title-fit.ts';
import { answered, fullest, type QuestionRule, searchHere, wouldPlay } from './question-rule.ts';
import { callHere, itemRow, NOT_UNDERSTOOD, type Readings, resultOf, type Turn, type TurnResult } from './turn.ts';

const MAX_NAMED = 3;
const MAX_SEARCHES = 4;
/** What no search takes, as in "season two of Friends" and "the new Dune". Only a request to play can tell. */
const PARTICULARS = ['season', 'whichSeason', 'episode', 'nth', 'order', 'version', 'animated'] as const;
/** A costlier reading leaves a word more unexplained than the likeliest. */
const PARTICULAR_MARGIN = 0.5;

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
  const searchable = readings.filter((said) => !hasAny(said, PARTICULARS)).slice(0, MAX_SEARCHES - 1);
  const searches = [...new Set([fullest(readings), ...searchable])]
    .filter((said) => !hasAny(said, PARTICULARS))
    .flatMap(searchesFor);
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
  const particular = readings.find((said) => hasAny(said, [...PARTICULARS, 'with']) && hasAny(said, ['name', 'with']));
  const [held] =
    particular && particular.cost <= likeliest.cost + PARTICULAR_MARGIN ? await wouldPlay(particular, turn) : [];
  if (held) {
    const item = held.seriesName ? { id: held.id, type: 'Series', title: held.seriesName } : held;
    return answered({ kind: 'have', items: [item], more: 0 }, held.id);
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
    takes: [
      'name',
      'any',
      'medium',
      'by',
      'with',
      'director',
      'moods',
      'year',
      'lastYear',
      'decade',
      'unwatched',
      ...PARTICULARS,
    ],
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
      const items = firstOfEach(rows, ({ title }) => title).slice(0, MAX_NAMED);
      return answered({ kind: 'whatIsNew', items, more: 0 }, items[0]?.id);
    },
  },
  suggest: {
    async answer([{ room }], turn) {
      const reply = await callHere(turn, 'retrieve_recommendations', { limit: MAX_NAMED }, room);
      const { items } = resultOf(reply, z.looseObject({ items: z.array(itemRow) }));
      return answered({ kind: 'suggest', items, more: 0 }, items[0]?.id);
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

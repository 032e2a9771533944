import * as z from 'zod';
import type { Outcome } from '../language/outcomes.ts';
import { type QUESTIONS, type Reading, type Slots, saysOnly, yearsOf } from '../language/reading.ts';
import { KIND_TYPES, moodOf } from '../language/vocabulary.ts';
import { Failure } from '../runtime/failure.ts';
import { Phrase } from '../search/scoring/phrase.ts';
import { findRun } from '../search/scoring/title-fit.ts';
import { timeLeftOnChannel } from './live-tv.ts';
import { answerTimerLeft, readPlaying } from './now-playing.ts';
import { callHere, itemRow, NOT_UNDERSTOOD, resultOf, type Turn, type TurnResult } from './turn.ts';

type QuestionName = (typeof QUESTIONS)[number];

interface QuestionRule {
  readonly takes?: readonly (keyof Slots)[];
  /** `readings` are the ways in which the sentence is this question, likeliest first. */
  answer(readings: readonly [Reading, ...Reading[]], turn: Turn): Promise<TurnResult>;
}

const ALWAYS = ['act', 'room', 'answer', 'discarded', 'this', 'kind'] as const;
const MAX_NAMED = 3;
const MAX_CAST = 4;
const MAX_SEARCHES = 4;

const found = z.looseObject({
  items: z.array(itemRow),
  total_number_of_items: z.number(),
  confident: z.boolean().optional(),
});
const details = z.looseObject({
  cast: z.array(z.string()).default([]),
  directors: z.array(z.string()).default([]),
  series_id: z.string().optional(),
  unplayed_episodes: z.number().default(0),
});

const answered = (outcome: Outcome, subjectId?: string): TurnResult => ({ status: 'answered', outcome, subjectId });
const nothingPlaying = (): Failure =>
  new Failure('not_found', 'Nothing is playing.', { spoken: { reason: 'nothing_playing', player: undefined } });

/** The reading that leaves the most of a title in its name, since a question is most often about one. */
function fullest(readings: readonly [Reading, ...Reading[]]): Reading {
  const [likeliest] = readings;
  const isPointing = likeliest.name === undefined && saysOnly(likeliest, ALWAYS);
  return isPointing
    ? likeliest
    : (readings.find((said) => said.name !== undefined && saysOnly(said, ['act', 'name', 'answer', 'discarded'])) ??
        likeliest);
}

/** The details of the title that is named, or else of what was last spoken of or is playing. */
async function readDetails(
  said: Reading,
  turn: Turn,
  wantsSeries: boolean,
): Promise<{ item: z.output<typeof itemRow>; about: z.output<typeof details> }> {
  const read = async (
    wanted: string | undefined,
  ): Promise<{ item: z.output<typeof itemRow>; about: z.output<typeof details> }> => {
    if (wanted === undefined) throw nothingPlaying();
    const reply = await callHere(turn, 'retrieve_item_details', { item_id: wanted }, said.room);
    return { item: resultOf(reply, itemRow), about: resultOf(reply, details) };
  };
  const search = async (name: string): Promise<string> => {
    const types = wantsSeries ? 'Series' : 'Movie,Series';
    const { items, confident } = resultOf(
      await callHere(turn, 'search_for_item', { title_or_album: name, item_types: types, limit: 1 }, said.room),
      found,
    );
    if (confident && items[0]) return items[0].id;
    // "How many Sherlocks are left" counts its episodes.
    if (wantsSeries && name.endsWith('s')) return search(name.slice(0, -1));
    throw new Failure('not_found', `No title matches "${name}".`, {
      spoken: { reason: 'no_such_title', title: name.replace(/\?$/, '') },
    });
  };
  const own = await read(
    said.name === undefined
      ? (turn.subjectId ?? (await readPlaying(turn, said.room, true))[0]?.item?.id)
      : await search(said.name),
  );
  const { series_id: seriesId, cast } = own.about;
  return seriesId !== undefined && (wantsSeries || cast.length === 0) ? read(seriesId) : own;
}

function credits(kind: 'cast' | 'director'): QuestionRule {
  return {
    takes: ['name'],
    async answer(readings, turn) {
      const { item, about } = await readDetails(fullest(readings), turn, false);
      return answered(
        { kind, item, names: (kind === 'cast' ? about.cast : about.directors).slice(0, MAX_CAST) },
        item.id,
      );
    },
  };
}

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

async function answerHave(readings: readonly [Reading, ...Reading[]], turn: Turn): Promise<TurnResult> {
  const [likeliest] = readings;
  const searches = [...new Set([fullest(readings), ...readings.slice(0, MAX_SEARCHES - 1)])].flatMap(searchesFor);
  const results = await Promise.all(
    searches.map(async (args) => ({
      args,
      ...resultOf(await callHere(turn, 'search_for_item', args, likeliest.room), found),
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

const RULES: Partial<Record<QuestionName, QuestionRule>> = {
  whatIsPlaying: {
    async answer([{ room, kind }], turn) {
      const playing = await readPlaying(turn, room, true);
      return answered({ kind: 'nowPlaying', playing, namesAlbum: kind === 'album' });
    },
  },
  timeLeft: {
    async answer([{ room }], turn) {
      const [{ item, remainingMs } = {}] = await readPlaying(turn, room, true);
      if (item?.type === 'TvChannel') return timeLeftOnChannel(item.title, turn);
      if (!item || remainingMs === undefined) throw nothingPlaying();
      return answered({ kind: 'timeLeft', item, remainingMs });
    },
  },
  cast: credits('cast'),
  director: credits('director'),
  timerLeft: { answer: answerTimerLeft },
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
      const { items: rows } = resultOf(await callHere(turn, 'search_for_item', args, room), found);
      // A title that is in two libraries is news only once.
      const items = rows
        .filter((row, at) => rows.findIndex(({ title }) => title === row.title) === at)
        .slice(0, MAX_NAMED);
      return answered({ kind: 'whatIsNew', items, more: 0 }, items[0]?.id);
    },
  },
  episodesLeft: {
    takes: ['name'],
    async answer(readings, turn) {
      const { item, about } = await readDetails(fullest(readings), turn, true);
      return item.type === 'Series'
        ? answered({ kind: 'episodesLeft', item, count: about.unplayed_episodes }, item.id)
        : NOT_UNDERSTOOD;
    },
  },
};

const ruleOf = ({ act }: Reading): QuestionRule | undefined => RULES[act as QuestionName];

export function isQuestion(said: Reading): boolean {
  const rule = ruleOf(said);
  return rule !== undefined && saysOnly(said, [...ALWAYS, ...(rule.takes ?? [])]);
}

/** Answers the question that `said` asks. The sentence's other readings may hold other ways to read its title. */
export async function answerQuestion(said: Reading, readings: readonly Reading[], turn: Turn): Promise<TurnResult> {
  const others = readings.filter((other) => other !== said && other.act === said.act && isQuestion(other));
  const result = await ruleOf(said)?.answer([said, ...others], turn);
  return result ?? NOT_UNDERSTOOD;
}

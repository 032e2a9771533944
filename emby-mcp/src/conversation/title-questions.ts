import * as z from 'zod';
import type { Outcome } from '../language/outcomes.ts';
import { KIND_TYPES } from '../language/vocabulary.ts';
import { Failure, isFailure } from '../runtime/failure.ts';
import { readPlaying } from './now-playing.ts';
import { answered, fullest, nothingPlaying, type QuestionRule, searchHere, wouldPlay } from './question-rule.ts';
import { callHere, clockTime, itemRow, NOT_UNDERSTOOD, type Readings, resultOf, type Turn } from './turn.ts';

const MAX_CAST = 4;
const MAX_NAMES_TRIED = 3;

const details = z.looseObject({
  cast: z.array(z.string()).default([]),
  directors: z.array(z.string()).default([]),
  overview: z.string().optional(),
  run_time: clockTime.optional(),
  series_id: z.string().optional(),
  played: z.boolean().optional(),
  position_milliseconds: z.number().optional(),
  unplayed_episodes: z.number().default(0),
});
const seriesProgress = z.looseObject({ progress: z.string() });

interface TitleDetails {
  readonly item: z.output<typeof itemRow>;
  readonly about: z.output<typeof details>;
}

async function readDetails(itemId: string, room: string | undefined, turn: Turn): Promise<TitleDetails> {
  const reply = await callHere(turn, 'retrieve_item_details', { item_id: itemId }, room);
  return { item: resultOf(reply, itemRow), about: resultOf(reply, details) };
}

async function readProgress(
  seriesId: string,
  room: string | undefined,
  turn: Turn,
): Promise<z.output<typeof seriesProgress>> {
  return resultOf(await callHere(turn, 'retrieve_next_episode', { series_id: seriesId }, room), seriesProgress);
}

/** The id of the title that is named, or else of what was last spoken of or is playing. */
async function titleAsked(readings: Readings, turn: Turn, wantsSeries: boolean): Promise<string> {
  const said = fullest(readings);
  const { name, room } = said;
  if (name === undefined) {
    const id = turn.subjectId ?? (await readPlaying(turn, room, true))[0]?.item?.id;
    if (id === undefined) throw nothingPlaying();
    return id;
  }
  const named = [...new Set([said, ...readings])].filter((each) => each.name).slice(0, MAX_NAMES_TRIED);
  // "How many Sherlocks are left" counts its episodes.
  const singular = wantsSeries && name.endsWith('s') ? [{ ...said, name: name.slice(0, -1) }] : [];
  for (const { name: title, kind } of [...named, ...singular]) {
    const types = wantsSeries ? 'Series' : kind ? KIND_TYPES[kind] : 'Movie,Series';
    const { items, confident } = await searchHere(turn, { title_or_album: title, item_types: types, limit: 1 }, room);
    if (confident && items[0]) return items[0].id;
  }
  throw new Failure('not_found', `No title matches "${name}".`, {
    spoken: { reason: 'no_such_title', title: name.replace(/\?$/, '') },
  });
}

/** An episode gives way to its series if that is wanted, or if `lacks` what was asked about. */
async function readAsked(
  readings: Readings,
  turn: Turn,
  wantsSeries: boolean,
  lacks?: (about: TitleDetails['about']) => boolean,
): Promise<TitleDetails> {
  const [{ room }] = readings;
  const own = await readDetails(await titleAsked(readings, turn, wantsSeries), room, turn);
  const { series_id: seriesId } = own.about;
  return seriesId !== undefined && (wantsSeries || lacks?.(own.about)) ? readDetails(seriesId, room, turn) : own;
}

function credits(kind: 'cast' | 'director'): QuestionRule {
  return {
    takes: ['name'],
    async answer(readings, turn) {
      const { item, about } = await readAsked(readings, turn, false, ({ cast }) => cast.length === 0);
      const names = (kind === 'cast' ? about.cast : about.directors).slice(0, MAX_CAST);
      return answered({ kind, item, names }, item.id);
    },
  };
}

/** A question that people also ask of much else, as in "how long is the drive". Only a title makes it ours. */
function everyday(tell: (readings: Readings, turn: Turn) => Promise<Outcome & { item: { id: string } }>): QuestionRule {
  return {
    takes: ['name'],
    async answer(readings, turn) {
      try {
        const outcome = await tell(readings, turn);
        return answered(outcome, outcome.item.id);
      } catch (error) {
        if (isFailure(error) && error.spoken?.reason === 'no_such_title') return NOT_UNDERSTOOD;
        throw error;
      }
    },
  };
}

function fact(name: 'year' | 'length' | 'plot'): QuestionRule {
  return everyday(async (readings, turn) => {
    const { item, about } = await readAsked(readings, turn, false, ({ overview }) => name === 'plot' && !overview);
    return { kind: 'aboutTitle', fact: name, item, runTimeMs: about.run_time, overview: about.overview };
  });
}

const seen = everyday(async (readings, turn) => {
  const { item, about } = await readAsked(readings, turn, false);
  const isBegun =
    item.type === 'Series' && !about.played
      ? (await readProgress(item.id, readings[0].room, turn)).progress !== 'unstarted'
      : about.position_milliseconds !== undefined;
  return { kind: 'aboutTitle', fact: 'seen', item, progress: about.played ? 'all' : isBegun ? 'part' : 'none' };
});

/** Of a series, the watcher's next episode. Of an episode, as when one is playing, the one after it. */
const nextEpisode = everyday(async (readings, turn) => {
  const { name, room } = fullest(readings);
  const { item: asked, about } = await readAsked(readings, turn, name !== undefined);
  if (asked.type !== 'Series' && about.series_id === undefined)
    throw new Failure('not_found', `${asked.title} is not an episode.`, { spoken: { reason: 'nothing_to_play' } });
  const item =
    asked.type === 'Series'
      ? itemRow.safeParse(await readProgress(asked.id, room, turn)).data
      : (await wouldPlay({ order: 'next', kind: 'episode', room, cost: 0 }, turn, asked.id))[0];
  const series = { ...asked, title: asked.seriesName ?? asked.title };
  return item ? { kind: 'aboutTitle', fact: 'nextEpisode', item } : { kind: 'episodesLeft', item: series, count: 0 };
});

/** Questions about one title. */
export const TITLE_QUESTIONS = {
  cast: credits('cast'),
  director: credits('director'),
  year: fact('year'),
  length: fact('length'),
  plot: fact('plot'),
  seen,
  nextEpisode,
  episodesLeft: {
    takes: ['name'],
    async answer(readings, turn) {
      const { item, about } = await readAsked(readings, turn, true);
      return item.type === 'Series'
        ? answered({ kind: 'episodesLeft', item, count: about.unplayed_episodes }, item.id)
        : NOT_UNDERSTOOD;
    },
  },
} satisfies Record<string, QuestionRule>;

import * as z from 'zod';
import type { Language } from '../language/languages.ts';
import type { Outcome } from '../language/outcomes.ts';
import type { Reading } from '../language/reading.ts';
import type { Decision, Dialogue } from '../playback/resolve/decision.ts';
import type { Failure } from '../runtime/failure.ts';
import type { Reply } from '../tools/table.ts';

/** The ways in which a sentence is one question or command, likeliest first. */
export type Readings = readonly [Reading, ...Reading[]];

/** One sentence that is being answered. */
export interface Turn {
  readonly text: string;
  readonly language: Language;
  readonly area?: string;
  /** Nothing is to be started or changed. */
  readonly isPreview: boolean;
  /** What "it" means, if something was spoken of more lately than what is playing was started. */
  readonly subjectId?: string;
  /** The titles that the last answer named, in its order. */
  readonly listedIds?: readonly string[];
  /** The player that the speaker's last sentence is waking. */
  readonly wakingPlayer?: string;
  /** Calls a tool as the speaker, through the tool table. */
  call(tool: string, args: Record<string, unknown>, dialogue?: Partial<Dialogue>): Promise<Reply>;
  /** The same, but only to learn what the call would do. */
  readonly preview: Turn['call'];
}

/** What a turn comes to, before it is put into words. */
export interface TurnResult {
  readonly status: string;
  readonly outcome: Outcome;
  /** What the tool returned. */
  readonly fields?: object;
  /** The item that was spoken of without being played. */
  readonly subjectId?: string;
  readonly decision?: Decision;
}

export const NOT_UNDERSTOOD: TurnResult = { status: 'not_understood', outcome: { kind: 'notUnderstood' } };

export function failed(failure: Failure): TurnResult {
  const { code, spoken } = failure;
  return {
    status: code === 'not_found' ? code : 'refused',
    outcome: { kind: 'failed', code, spoken },
    fields: failure.toJSON(),
  };
}

/** The result of a tool that succeeded, or else its failure, thrown. */
export function resultOf<T>({ failure, text }: Reply, schema: z.ZodType<T>): T {
  if (failure) throw failure;
  return schema.parse(JSON.parse(text));
}

/** Calls a tool about the player in the room that was named or, failing that, where the speaker is, if there is one. */
export async function callHere(
  turn: Turn,
  tool: string,
  args: Record<string, unknown>,
  room: string | undefined,
): Promise<Reply> {
  const player = room ?? turn.area;
  const reply = await turn.call(tool, { ...args, player });
  const isNoOnePlayer =
    reply.failure?.spoken?.reason === 'unknown_player' || reply.failure?.spoken?.reason === 'several_players';
  return room === undefined && isNoOnePlayer ? turn.call(tool, args) : reply;
}

/** A tool's hh:mm:ss, as milliseconds. */
export const clockTime = z
  .string()
  .transform((time) => time.split(':').reduce((sum, part) => sum * 60 + Number(part) * 1000, 0));

/** A row of a tool's result. */
export const itemRow = z
  .looseObject({
    item_id: z.string(),
    title: z.string(),
    type: z.string(),
    production_year: z.number().optional(),
    series_name: z.string().optional(),
    album: z.string().optional(),
    disk_number: z.number().optional(),
    track_number: z.number().optional(),
    artists: z.array(z.string()).optional(),
  })
  .transform((row) => ({
    id: row.item_id,
    title: row.title,
    type: row.type,
    year: row.production_year,
    seriesName: row.series_name,
    album: row.album,
    parentNumber: row.disk_number,
    number: row.track_number,
    artists: row.artists,
  }));

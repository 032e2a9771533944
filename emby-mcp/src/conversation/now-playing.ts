import * as z from 'zod';
import type { Outcome } from '../language/outcomes.ts';
import type { Reading } from '../language/reading.ts';
import { callHere, clockTime, itemRow, resultOf, type Turn, type TurnResult } from './turn.ts';

const sleepTimer = z
  .object({
    remaining_time: clockTime.optional(),
    items_left: z.number().optional(),
    turns_off_tv: z.boolean().default(false),
  })
  .transform((row) => ({ remainingMs: row.remaining_time, itemsLeft: row.items_left, turnsOff: row.turns_off_tv }));

const playerState = z
  .looseObject({
    player: z.string(),
    state: z.string(),
    remaining_time: clockTime.optional(),
    sleep_timer: sleepTimer.optional(),
    speed: z.number().default(1),
  })
  .transform((row) => ({
    player: row.player,
    isPaused: row.state === 'paused',
    isBusy: row.state === 'paused' || row.state === 'playing',
    remainingMs: row.remaining_time,
    timer: row.sleep_timer,
    speed: row.speed,
    /** Absent if the caller may not see it. */
    item: itemRow.safeParse(row).data,
  }));

const states = z.union([
  playerState.transform((one) => [one]),
  z.object({ items: z.array(playerState) }).transform(({ items }) => items),
]);

export type PlayerState = z.output<typeof playerState>;

async function readStates(
  turn: Turn,
  room: string | undefined,
  orElsewhere: boolean,
  isWanted: (state: PlayerState) => boolean,
): Promise<PlayerState[]> {
  const here = resultOf(await callHere(turn, 'retrieve_now_playing', {}, room), states).filter(isWanted);
  if (here.length > 0 || room !== undefined || turn.area === undefined || !orElsewhere) return here;
  return resultOf(await turn.call('retrieve_now_playing', {}), states).filter(isWanted);
}

/** What is on in the room that was named or where the speaker is. With `orElsewhere`, an idle room gives way to the rest. */
export function readPlaying(turn: Turn, room: string | undefined, orElsewhere: boolean): Promise<PlayerState[]> {
  return readStates(turn, room, orElsewhere, ({ isBusy }) => isBusy);
}

export async function answerTimerLeft([{ room }]: readonly [Reading, ...Reading[]], turn: Turn): Promise<TurnResult> {
  const outcomes = (await readStates(turn, room, true, ({ timer }) => timer !== undefined)).flatMap(
    ({ player, timer }) => (timer ? ({ kind: 'room', event: 'timer', player, timer } as const) : []),
  );
  const none: Outcome =
    room === undefined
      ? { kind: 'failed', code: 'not_found', spoken: { reason: 'no_timer' } }
      : { kind: 'room', event: 'noTimer', player: room };
  return { status: 'answered', outcome: outcomes.length > 0 ? { kind: 'inTurn', outcomes } : none };
}

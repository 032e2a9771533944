import * as z from 'zod';
import { callHere, itemRow, resultOf, type Turn } from './turn.ts';

const playerState = z
  .looseObject({ player: z.string(), state: z.string(), remaining_time: z.string().optional() })
  .transform((row) => ({
    player: row.player,
    isPaused: row.state === 'paused',
    isBusy: row.state === 'paused' || row.state === 'playing',
    remainingMs: row.remaining_time?.split(':').reduce((sum, part) => sum * 60 + Number(part) * 1000, 0),
    /** Absent if the caller may not see it. */
    item: itemRow.safeParse(row).data,
  }));

const states = z.union([
  playerState.transform((one) => [one]),
  z.object({ items: z.array(playerState) }).transform(({ items }) => items),
]);

export type PlayerState = z.output<typeof playerState>;

/** What is on in the room that was named or where the speaker is. With `orElsewhere`, an idle room gives way to the rest. */
export async function readPlaying(turn: Turn, room: string | undefined, orElsewhere: boolean): Promise<PlayerState[]> {
  const here = resultOf(await callHere(turn, 'retrieve_now_playing', {}, room), states).filter(({ isBusy }) => isBusy);
  if (here.length > 0 || room !== undefined || turn.area === undefined || !orElsewhere) return here;
  return resultOf(await turn.call('retrieve_now_playing', {}), states).filter(({ isBusy }) => isBusy);
}

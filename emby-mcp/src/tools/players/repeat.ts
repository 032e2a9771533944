import type { RepeatMode } from '../../emby/sessions.ts';
import { repeating } from '../../playback/control/controls.ts';
import { commandAndConfirm } from '../../playback/control/remote.ts';
import { oncePlaying } from '../../playback/rooms/once-playing.ts';
import type { Player } from '../../players/player.ts';
import { tolerate } from '../../runtime/failure.ts';
import type { SpokenAnswer } from '../spoken-answer.ts';
import type { Context } from '../tool.ts';
import { roomAnswer } from './rooms.ts';

/** Turns on repeat for what has just been started, or will be once the TV is up. */
export async function repeatOncePlaying(
  player: Player,
  status: 'playing' | 'waking',
  mode: RepeatMode,
  { playback, players, caller }: Context,
): Promise<SpokenAnswer> {
  const outcome = await oncePlaying(playback, caller, player, status, async (later) => {
    const { session } = await players.refresh(later, player);
    return session && commandAndConfirm(players.sessions, later, session, repeating(session, mode));
  }).catch(tolerate());
  const event = status === 'waking' ? 'repeatsLater' : outcome?.status === 'confirmed' ? 'repeats' : 'notRepeating';
  return roomAnswer(status, { kind: 'room', event, player: player.name });
}

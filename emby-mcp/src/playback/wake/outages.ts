import type { HomeAssistant, MediaPlayer } from '../../home-assistant/client.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { Failure, isFailure, tolerate } from '../../runtime/failure.ts';
import { poll } from '../../runtime/polling.ts';

export const STATE_POLL_MS = 400;

export function homeWasAway(): Failure {
  return new Failure(
    'home_assistant_failed',
    'Home Assistant was out of reach while the TV was starting. Ask again once it is back.',
  );
}

/**
 * Runs `step` on the entity's current state, waiting and trying again if Home Assistant is away. The entity is known to
 * exist, so if it is missing, Home Assistant has restarted and not loaded it yet. `justRead` saves the first read.
 */
export async function despiteOutages<T>(
  home: HomeAssistant,
  entityId: string,
  deadline: Deadline,
  onOutage: () => void,
  step: (entity: MediaPlayer) => Promise<T> | T,
  justRead?: MediaPlayer,
): Promise<T> {
  const read = (): Promise<MediaPlayer | undefined> => home.mediaPlayer(entityId, deadline.signal).catch(tolerate());
  let unused = justRead;
  const done = await poll(deadline, STATE_POLL_MS, async () => {
    const entity = unused ?? (await read());
    unused = undefined;
    try {
      if (entity) return { value: await step(entity) };
    } catch (error) {
      if (!isFailure(error, 'home_assistant_failed') || (await read())) throw error;
    }
    if (!deadline.isOver) onOutage();
    return undefined;
  });
  if (done) return done.value;
  throw homeWasAway();
}

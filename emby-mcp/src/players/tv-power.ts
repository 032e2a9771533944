import type { HomeAssistant, MediaPlayer } from '../home-assistant/client.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { tolerate } from '../runtime/failure.ts';

export const isOff = (entity: MediaPlayer | undefined): boolean =>
  entity?.state === 'off' || entity?.state === 'standby';

/** An entity's state, or `undefined` if Home Assistant cannot give it within `ms`. */
export async function readEntity(
  home: HomeAssistant | undefined,
  entityId: string | undefined,
  deadline: Deadline,
  ms: number,
): Promise<MediaPlayer | undefined> {
  if (!home || !entityId) return undefined;
  return deadline.within(ms, ({ signal }) => home.mediaPlayer(entityId, signal)).catch(tolerate());
}

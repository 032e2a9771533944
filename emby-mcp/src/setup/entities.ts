import type { HomeAssistant, MediaPlayer, RegistryEntry } from '../home-assistant/client.ts';
import { tolerate } from '../runtime/failure.ts';

/** A media player of Home Assistant, with what its registries know of it, if anything. */
export type Entity = MediaPlayer & Partial<RegistryEntry>;

export async function readEntities(home: HomeAssistant, signal: AbortSignal): Promise<Entity[]> {
  const [players, entries = []] = await Promise.all([
    home.mediaPlayers(signal),
    home.registry(signal).catch(tolerate()),
  ]);
  const registered = new Map(entries.map((entry) => [entry.entityId, entry]));
  return players.map((player) => ({ ...registered.get(player.entityId), ...player }));
}

/** Core's own Emby integration mirrors sessions: its entities can neither turn on a TV nor open an app. */
export function mirrorsEmby({ platform }: Entity): boolean {
  return platform === 'emby';
}

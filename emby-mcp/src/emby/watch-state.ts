import type { EmbyClient } from './client.ts';
import { routes } from './routes.ts';

export async function setFavorite(emby: EmbyClient, id: string, isFavorite: boolean): Promise<void> {
  await emby.send(isFavorite ? routes.markFavorite : routes.unmarkFavorite, { path: { Id: id } });
}

/** Reaches every episode of a series. Unmarking erases the play count, the date and the position. */
export async function setPlayed(emby: EmbyClient, id: string, isPlayed: boolean): Promise<void> {
  await emby.send(isPlayed ? routes.markPlayed : routes.unmarkPlayed, { path: { Id: id } });
}

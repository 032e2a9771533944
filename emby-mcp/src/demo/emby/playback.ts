import { type Item, runTimeTicks, supportsResume, TICKS_PER_SECOND } from './library/item.ts';

export interface QueueEntry {
  /** The item's id. */
  id: string;
  name: string;
  playlistItemId: string;
  /** A cinema intro, which the app put ahead of a film. */
  isTrailer?: boolean;
}

/** What a player is doing. It is idle when the queue is empty; while it plays, the position follows the clock. */
export class PlayerState {
  queue: QueueEntry[] = [];
  index = 0;
  volume = 100;
  muted = false;
  /** Stream indexes; a subtitle of -1 is off. */
  streams = { audio: 1, subtitle: -1 };
  repeat = 'RepeatNone';
  shuffle = false;
  #paused = false;
  #rate = 1;
  #mark = { ticks: 0, at: 0 };

  get positionTicks(): number {
    const elapsedMs = this.#paused || this.queue.length === 0 ? 0 : Date.now() - this.#mark.at;
    return this.#mark.ticks + Math.round((elapsedMs * this.#rate * TICKS_PER_SECOND) / 1000);
  }

  set positionTicks(ticks: number) {
    this.#mark = { ticks: Math.max(0, ticks), at: Date.now() };
  }

  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#markPosition();
    this.#paused = paused;
  }

  get rate(): number {
    return this.#rate;
  }

  set rate(rate: number) {
    this.#markPosition();
    this.#rate = rate;
  }

  #markPosition(): void {
    this.#mark = { ticks: this.positionTicks, at: Date.now() };
  }
}

/** Emby counts the last tenth as watched, and keeps no position in a song. */
export function progressOf(item: Item, ticks: number): { played?: boolean; positionTicks: number } {
  if (ticks >= 0.9 * runTimeTicks(item)) return { played: true, positionTicks: 0 };
  return { positionTicks: supportsResume(item) && ticks >= 0.02 * runTimeTicks(item) ? ticks : 0 };
}

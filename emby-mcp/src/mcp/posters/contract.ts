// What the server and the page agree on. The page's bundle includes this file, so it imports nothing.

export const PICTURES_TOOL = 'retrieve_posters';
export const CONTROLS_TOOL = 'retrieve_poster_controls';

/** About a screenful. One call for each picture would soon use up `rate_limit_per_minute`. */
export const PICTURES_PER_CALL = 6;

/** `data:` URLs by item id. An item with no picture, or hidden from the caller, is left out. */
export type PosterPictures = Record<string, string>;

export type PosterControls = {
  readonly mayPlay: boolean;
  /** `id` is what `play_media` takes as `player`, since two devices may have one name. */
  readonly players: readonly { readonly id: string; readonly name: string; readonly isOnline: boolean }[];
  /** An id. Absent where playing on any of them would be a guess. */
  readonly defaultPlayer?: string;
};

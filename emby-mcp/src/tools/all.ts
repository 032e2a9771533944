import { itemDetails, recommendations } from './library/details.ts';
import { currentLibrary, genreList, libraryList, selectLibrary, userList } from './library/libraries.ts';
import { nextSearchChunk, searchForItem } from './library/search.ts';
import { episodeList, nextEpisodeTool, seasonList } from './library/television.ts';
import { controlPlayer } from './players/control.ts';
import { playerList, resolvePlayer } from './players/listing.ts';
import { nowPlaying } from './players/now-playing.ts';
import { playMedia } from './players/play-media.ts';
import { editPlayerQueue, playerQueue } from './players/queue.ts';
import { serverStatus } from './server-status.ts';
import type { Tool } from './tool.ts';

/** Every tool, in the order in which a model meets them. */
export const ALL_TOOLS: readonly Tool[] = [
  playMedia,
  controlPlayer,
  nowPlaying,
  playerList,
  resolvePlayer,
  playerQueue,
  editPlayerQueue,
  searchForItem,
  nextSearchChunk,
  itemDetails,
  recommendations,
  nextEpisodeTool,
  episodeList,
  seasonList,
  libraryList,
  selectLibrary,
  currentLibrary,
  genreList,
  userList,
  serverStatus,
];

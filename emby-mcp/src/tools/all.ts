import { auditLibrary } from './admin/audit.ts';
import { collectionTools } from './admin/collections.ts';
import { watchHistory } from './admin/history.ts';
import { identifyItem } from './admin/identify.ts';
import { activityLog, diagnostics, restartServer } from './admin/server.ts';
import { refreshItem, runTask, scanLibrary, taskList } from './admin/tasks.ts';
import { manageApi, readApi, writeApi } from './api/tools.ts';
import { itemDetails, recommendations } from './library/details.ts';
import { currentLibrary, genreList, libraryList, selectLibrary, userList } from './library/libraries.ts';
import { nextSearchChunk, searchForItem } from './library/search.ts';
import { episodeList, nextEpisodeTool, seasonList } from './library/series.ts';
import { cancelRecording } from './live-tv/cancel.ts';
import { recordingList, tvGuide } from './live-tv/reading.ts';
import { scheduleRecording } from './live-tv/schedule.ts';
import { controlPlayer } from './players/control.ts';
import { playerList, resolvePlayer } from './players/listing.ts';
import { nowPlaying } from './players/now-playing.ts';
import { playMedia } from './players/play-media.ts';
import { editPlayerQueue, playerQueue } from './players/queue.ts';
import { entryTools } from './playlists/entries.ts';
import { lifecycleTools } from './playlists/lifecycle.ts';
import { playlistItems, playlistList } from './playlists/reading.ts';
import { sharingTools } from './playlists/sharing.ts';
import { serverStatus } from './server-status.ts';
import type { Tool } from './tool.ts';
import { setItemState } from './watching/item-state.ts';
import { downloadSubtitles } from './watching/subtitles.ts';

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
  setItemState,
  downloadSubtitles,
  tvGuide,
  recordingList,
  scheduleRecording,
  cancelRecording,
  playlistList,
  playlistItems,
  ...lifecycleTools,
  ...entryTools,
  ...sharingTools,
  serverStatus,
  ...collectionTools,
  scanLibrary,
  refreshItem,
  auditLibrary,
  identifyItem,
  watchHistory,
  taskList,
  runTask,
  activityLog,
  diagnostics,
  restartServer,
  readApi,
  writeApi,
  manageApi,
];

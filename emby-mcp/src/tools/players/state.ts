import type { Caller } from '../../access/caller.ts';
import type { Item } from '../../emby/item.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import type { NowPlaying, Session } from '../../emby/sessions.ts';
import { trackName, tracksOf } from '../../library/languages.ts';
import { isLiveTvItem, watchable } from '../../live-tv/limits.ts';
import type { LocalTime } from '../../live-tv/local-time.ts';
import type { WakeJob } from '../../playback/wake/wake-jobs.ts';
import { isOnline, type Player } from '../../players/player.ts';
import { clock, itemRow, unlessEmpty } from '../rows.ts';

/** Someone who may control a player may still be barred from what is on it. */
export async function visibleIds(caller: Caller, items: readonly (Item | undefined)[]): Promise<Set<string>> {
  const listed = items.filter((item) => item !== undefined).filter((item) => !isLiveTvItem(item));
  // A read may use a policy that is a moment old. Only the socket's own user is told of changes at once.
  const isSurelyUnlimited = caller.user.limits === '' && (caller.usesStoredCredentials || caller.user.isAdministrator);
  const visible = isSurelyUnlimited
    ? listed
    : await visibleItems(
        caller.emby,
        listed.map(({ id }) => id),
      );
  const live = await watchable(
    caller,
    items.filter((item) => item !== undefined),
  );
  return new Set([...visible, ...live].map(({ id }) => id));
}

export function playingRow(item: Item): object {
  return { ...itemRow(item), played: undefined };
}

function trackRows(
  { item }: NowPlaying,
  kind: 'Audio' | 'Subtitle',
  current: number | undefined,
): readonly object[] | undefined {
  return unlessEmpty(
    tracksOf(item, kind).map((track) => ({
      index: track.index,
      language: track.language && trackName(track),
      title: track.title,
      selected: track.index === current || undefined,
    })),
  );
}

function endOf({ item, positionMs, isPaused }: NowPlaying, rate: number, localTime: LocalTime | undefined): object {
  if (item.runTimeMs === undefined || positionMs === undefined) return {};
  const remainingMs = Math.max(0, item.runTimeMs - positionMs) / (rate || 1);
  const endsAt = isPaused ? undefined : localTime?.timeOfDay(Date.now() + remainingMs);
  return { run_time: clock(item.runTimeMs), remaining_time: clock(remainingMs), ends_at: endsAt };
}

/** Emby also calls it transcoding when it only changes the container, which costs neither quality nor work. */
function transcodingOf({ item, transcodeReasons, isVideoCopied, isAudioCopied }: NowPlaying): object {
  if (!transcodeReasons) return { transcoding: false };
  const fate = (isCopied?: boolean): string | undefined =>
    isCopied === undefined ? undefined : isCopied ? 'copied' : 'transcoded';
  const hasPicture = item.mediaType !== 'Audio';
  return {
    transcoding: !isAudioCopied || (hasPicture && !isVideoCopied),
    picture: hasPicture ? fate(isVideoCopied) : undefined,
    sound: fate(isAudioCopied),
    transcode_reasons: unlessEmpty(transcodeReasons),
  };
}

/** The state that a command left, in few words. */
export function briefState(player: Player, session: Session | undefined, visible: ReadonlySet<string>): object {
  const playback = session?.playback;
  const state = !isOnline({ session }) ? 'offline' : !playback ? 'idle' : playback.isPaused ? 'paused' : 'playing';
  return {
    player: player.name,
    state,
    title: playback && visible.has(playback.item.id) ? playback.item.title : undefined,
    position_time: clock(playback?.positionMs),
  };
}

export function settingsState({
  playback,
  volume,
  isMuted,
  repeatMode,
  isShuffled,
  rate,
}: Session): Record<string, unknown> {
  const selected = (kind: 'Audio' | 'Subtitle', index: number | undefined): string | undefined => {
    const track = playback && tracksOf(playback.item, kind).find((stream) => stream.index === index);
    return track && trackName(track);
  };
  return {
    volume,
    is_muted: isMuted,
    repeat: repeatMode,
    shuffle: isShuffled,
    speed: rate,
    audio: selected('Audio', playback?.audioIndex),
    subtitles:
      playback?.item.mediaType === 'Video' ? (selected('Subtitle', playback.subtitleIndex) ?? 'off') : undefined,
  };
}

export async function fullState(
  caller: Caller,
  player: Player,
  job: WakeJob | undefined,
  localTime: LocalTime | undefined,
): Promise<object> {
  const { session } = player;
  const playback = session?.playback;
  const visible = await visibleIds(caller, [playback?.item, job?.queue.first]);
  const shown = playback && visible.has(playback.item.id) ? playback : undefined;
  return {
    ...briefState(player, session, visible),
    session_id: isOnline(player) ? session?.id : undefined,
    user: isOnline(player) ? session?.userName : undefined,
    is_paused: playback?.isPaused,
    ...(session &&
      shown && {
        ...playingRow(shown.item),
        position_milliseconds: shown.positionMs,
        ...endOf(shown, session.rate, localTime),
        ...settingsState(session),
        audio_tracks: shown.item.mediaType === 'Audio' ? undefined : trackRows(shown, 'Audio', shown.audioIndex),
        subtitle_tracks: trackRows(shown, 'Subtitle', shown.subtitleIndex),
        ...transcodingOf(shown),
      }),
    last_request: job && {
      status: job.status,
      title: visible.has(job.queue.first.id) ? job.queue.first.title : undefined,
      message: job.message,
    },
  };
}

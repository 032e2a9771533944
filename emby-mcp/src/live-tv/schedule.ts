import type { Viewer } from '../access/caller.ts';
import { batches } from '../emby/item-queries.ts';
import { listPrograms, type Program } from '../emby/live-tv.ts';
import { cancelTimer, createTimer, listTimers, type RecordingTimer } from '../emby/live-tv-timers.ts';
import { Failure, tolerate } from '../runtime/failure.ts';
import { poll } from '../runtime/polling.ts';
import { sameName } from '../search/scoring/names.ts';
import { hasLiveTvLimits } from './limits.ts';
import type { Lineup } from './lineup.ts';

/** The pauses between looks at the timers, after a change. */
const READ_BACK_MS = [100, 400, 1000];

export const episodesOf = (series: RecordingTimer, timers: readonly RecordingTimer[]): RecordingTimer[] =>
  timers.filter(({ seriesTimerId }) => seriesTimerId === series.id);

/** The timers whose programmes the viewer may see. A series is judged by the episodes that it will record. */
export async function visibleTimers(
  { user, emby }: Viewer,
  lineup: Lineup,
  timers: readonly RecordingTimer[],
): Promise<readonly RecordingTimer[]> {
  if (!hasLiveTvLimits(user)) return timers;
  const ids = [...new Set(timers.flatMap(({ programId }) => programId ?? []))];
  const programs = (await Promise.all(batches(ids).map((some) => listPrograms(emby, { ids: some })))).flat();
  const allowed = new Set(lineup.allowed(programs).map(({ program }) => program.id));
  const isVisible = (timer: RecordingTimer): boolean => {
    const episodes = timer.isSeries ? episodesOf(timer, timers) : [];
    if (episodes.length > 0) return episodes.every(isVisible);
    if (timer.programId !== undefined || timer.isSeries) return allowed.has(timer.programId ?? '');
    const channel = lineup.channel(timer.channelId);
    return channel !== undefined && lineup.limits.allowsProgram(undefined, channel);
  };
  return timers.filter(isVisible);
}

function timerFor(program: Program, isSeries: boolean, timers: readonly RecordingTimer[]): RecordingTimer | undefined {
  const { id, title, channelId, start } = program;
  const isSameSlot = (timer: RecordingTimer): boolean =>
    isSeries
      ? sameName(timer.title, title) && (timer.channelId ?? channelId) === channelId
      : timer.channelId === channelId && timer.start === start;
  return timers.find((timer) => timer.isSeries === isSeries && (timer.programId === id || isSameSlot(timer)));
}

/** Emby may have made a change that it failed to acknowledge, so only the timers say what happened. */
async function changeAndReadBack<T>(
  { emby }: Viewer,
  change: Promise<void>,
  shows: (timers: readonly RecordingTimer[]) => T | undefined,
): Promise<T> {
  await change.catch(tolerate('unconfirmed'));
  const shown = await poll(emby.deadline, READ_BACK_MS, async () => shows(await listTimers(emby)));
  if (shown !== undefined) return shown;
  throw new Failure('unconfirmed', 'Emby took the request, but its schedule does not show the change.', {
    spoken: { reason: 'schedule_unchanged' },
  });
}

export interface Booking {
  readonly timer: RecordingTimer;
  readonly wasThere: boolean;
  /** Whether it, or something else because of it, will go unrecorded for want of a tuner. */
  readonly hasConflict: boolean;
  /** Everyone's timers at the times of that conflict. */
  readonly rivals: readonly RecordingTimer[];
}

export async function book(viewer: Viewer, program: Program, isSeries: boolean): Promise<Booking> {
  const before = await listTimers(viewer.emby);
  const describe = (timers: readonly RecordingTimer[]): Booking | undefined => {
    const timer = timerFor(program, isSeries, timers);
    if (!timer) return undefined;
    const own = isSeries ? episodesOf(timer, timers) : [timer];
    const wasLost = ({ id }: RecordingTimer): boolean =>
      before.some((old) => old.id === id && old.state === 'conflict');
    const lost = timers.filter((each) => each.state === 'conflict' && (own.includes(each) || !wasLost(each)));
    const overlaps = ({ start = 0, end = 0 }: RecordingTimer): boolean =>
      lost.some((other) => start < (other.end ?? 0) && (other.start ?? 0) < end);
    const rivals = timers.filter((each) => !own.includes(each) && overlaps(each));
    return { timer, wasThere: timers === before, hasConflict: lost.length > 0, rivals };
  };
  return describe(before) ?? changeAndReadBack(viewer, createTimer(viewer.emby, program.id, isSeries), describe);
}

export async function unbook(viewer: Viewer, timer: RecordingTimer): Promise<void> {
  const isGone = (timers: readonly RecordingTimer[]): true | undefined =>
    timers.every(({ id, isSeries }) => id !== timer.id || isSeries !== timer.isSeries) || undefined;
  await changeAndReadBack(viewer, cancelTimer(viewer.emby, timer), isGone);
}

import * as z from 'zod';
import type { EmbyClient } from './client.ts';
import { leniently } from './live-tv.ts';
import { routes } from './routes.ts';
import { anyId, fromDate, maybe, maybeText } from './wire.ts';

/** Emby's order to record one programme, or a series. A series makes a timer for each of its episodes. */
export interface RecordingTimer {
  readonly id: string;
  readonly isSeries: boolean;
  readonly title: string;
  /** `conflict`: there is no tuner left for it. */
  readonly state: 'scheduled' | 'recording' | 'conflict' | 'failed';
  readonly channelId?: string;
  readonly programId?: string;
  readonly seriesTimerId?: string;
  readonly start?: number;
  readonly end?: number;
}

const STATES: Readonly<Record<string, RecordingTimer['state']>> = {
  InProgress: 'recording',
  ConflictedNotOk: 'conflict',
  Error: 'failed',
};

const slot = z.object({ Name: maybeText, ChannelId: maybe(anyId), StartDate: maybeText, EndDate: maybeText });

function timersReader(isSeries: boolean): z.ZodType<RecordingTimer[]> {
  const row = slot.extend({
    Id: anyId,
    Status: maybeText,
    ProgramId: maybe(anyId),
    SeriesTimerId: maybe(anyId),
    ProgramInfo: maybe(slot.extend({ Id: maybe(anyId) })),
  });
  return leniently(
    row.transform(({ Status = '', ProgramInfo: program, ...timer }) =>
      Status === 'Cancelled' || Status === 'Completed'
        ? undefined
        : {
            id: timer.Id,
            isSeries,
            title: timer.Name ?? program?.Name ?? '',
            state: STATES[Status] ?? 'scheduled',
            channelId: timer.ChannelId ?? program?.ChannelId,
            programId: timer.ProgramId ?? program?.Id,
            seriesTimerId: timer.SeriesTimerId || undefined,
            start: isSeries ? undefined : fromDate(timer.StartDate ?? program?.StartDate),
            end: isSeries ? undefined : fromDate(timer.EndDate ?? program?.EndDate),
          },
    ),
  );
}

const [singlesReader, seriesReader] = [timersReader(false), timersReader(true)];

/** Everyone's timers that still stand: the series, then the others by time. Emby takes no user here. */
export async function listTimers(emby: EmbyClient): Promise<RecordingTimer[]> {
  const [series, singles] = await Promise.all([
    emby.fetch(routes.seriesTimers, seriesReader),
    emby.fetch(routes.timers, singlesReader),
  ]);
  return [...series, ...singles.sort((a, b) => (a.start ?? 0) - (b.start ?? 0))];
}

/** With the server's default padding and series options. Emby's answer says nothing, so list the timers afterwards. */
export async function createTimer(emby: EmbyClient, programId: string, isSeries: boolean): Promise<void> {
  const defaults = await emby.fetch(routes.timerDefaults, z.looseObject({}), { query: { ProgramId: programId } });
  await emby.send(isSeries ? routes.createSeriesTimer : routes.createTimer, {
    body: { ProgramId: programId, ...defaults },
  });
}

/** It stops a recording that is under way, and keeps what has been recorded. */
export async function cancelTimer(emby: EmbyClient, { id, isSeries }: RecordingTimer): Promise<void> {
  await emby.send(isSeries ? routes.cancelSeriesTimer : routes.cancelTimer, { path: { Id: id } });
}

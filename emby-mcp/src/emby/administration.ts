import * as z from 'zod';
import type { EmbyClient } from './client.ts';
import { routes } from './routes.ts';
import { anyId, fromDate, maybe, maybeNumber, maybeText, rowsOf } from './wire.ts';
import { sentenceWithoutPaths } from './without-paths.ts';

export interface Task {
  readonly id: string;
  readonly name: string;
  readonly key?: string;
  readonly description?: string;
  readonly isLibraryScan: boolean;
  readonly isRunning: boolean;
  readonly percent?: number;
  /** `Completed`, `Failed`, `Cancelled` or `Aborted`. */
  readonly lastStatus?: string;
  readonly lastEndedAt?: number;
}

const tasksReader: z.ZodType<Task[]> = z.array(
  z
    .object({
      Id: z.string(),
      Name: z.string(),
      Key: maybeText,
      Description: maybeText,
      State: z.string(),
      CurrentProgressPercentage: maybeNumber,
      LastExecutionResult: maybe(z.object({ Status: maybeText, EndTimeUtc: maybeText })),
    })
    .transform((task) => ({
      id: task.Id,
      name: task.Name,
      key: task.Key,
      description: task.Description,
      isLibraryScan: task.Key === 'RefreshLibrary',
      isRunning: task.State !== 'Idle',
      percent: task.CurrentProgressPercentage && Math.floor(task.CurrentProgressPercentage),
      lastStatus: task.LastExecutionResult?.Status,
      lastEndedAt: fromDate(task.LastExecutionResult?.EndTimeUtc),
    })),
);

export interface Activity {
  readonly at?: number;
  readonly type?: string;
  readonly severity?: string;
  readonly text: string;
  readonly itemId?: string;
}

// An entry's overview is left unread: it is where Emby puts stack traces and addresses.
const activityReader = rowsOf<Activity>(
  z
    .object({ Name: maybeText, Type: maybeText, Severity: maybeText, Date: maybeText, ItemId: maybe(anyId) })
    .transform((entry) => ({
      at: fromDate(entry.Date),
      type: entry.Type,
      severity: entry.Severity,
      text: sentenceWithoutPaths(entry.Name ?? ''),
      itemId: entry.ItemId,
    })),
);

export function listTasks(emby: EmbyClient): Promise<Task[]> {
  return emby.fetch(routes.tasks, tasksReader);
}

export async function startTask(emby: EmbyClient, id: string): Promise<void> {
  await emby.send(routes.startTask, { path: { Id: id } });
}

/** Newest first. */
export async function listActivity(emby: EmbyClient, limit: number, since?: Date, start = 0): Promise<Activity[]> {
  const query = { StartIndex: start || undefined, Limit: limit, MinDate: since?.toISOString() };
  return (await emby.fetch(routes.activity, activityReader, { query })).items;
}

export async function scanAllLibraries(emby: EmbyClient): Promise<void> {
  await emby.send(routes.scanLibraries);
}

/** Looks for changed files under an item or library. `FullRefresh` also fetches missing metadata; neither replaces any. */
export async function refresh(emby: EmbyClient, id: string, mode: 'Default' | 'FullRefresh'): Promise<void> {
  const query = { Recursive: true, MetadataRefreshMode: mode, ImageRefreshMode: mode };
  await emby.send(routes.refreshItem, { path: { Id: id }, query, body: {} });
}

export async function restartEmby(emby: EmbyClient): Promise<void> {
  await emby.send(routes.restart);
}

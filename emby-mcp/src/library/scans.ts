import * as z from 'zod';
import type { Caller } from '../access/caller.ts';
import { listTasks } from '../emby/administration.ts';
import type { EmbyClient } from '../emby/client.ts';
import { routes } from '../emby/routes.ts';
import { maybeNumber, rowsOf } from '../emby/wire.ts';
import { tolerate } from '../runtime/failure.ts';
import { poll } from '../runtime/polling.ts';

const PATIENCE = { ms: 2500, share: 0.4 };
const POLL_MS = 250;

const foldersReader = rowsOf(z.object({ RefreshProgress: maybeNumber }));

/** For an edit that shows, but that a scan may yet undo. */
export const DURING_SCAN = {
  status: 'accepted',
  verified: false,
  message: 'Emby shows the change, but is running a library scan, which can undo it. Check it again afterwards.',
} as const;

/** Only an administrator may list the tasks, and the scan of a single library is not among them. */
async function isScanning(emby: EmbyClient, mayListTasks: boolean): Promise<boolean> {
  const [folders, tasks] = await Promise.all([
    emby.fetch(routes.libraryFolders, foldersReader).catch(tolerate()),
    mayListTasks ? listTasks(emby).catch(tolerate()) : undefined,
  ]);
  return Boolean(
    folders?.items.some(({ RefreshProgress: percent = 100 }) => percent < 100) ||
      tasks?.some(({ isLibraryScan, isRunning }) => isLibraryScan && isRunning),
  );
}

/** Gives a library scan a moment to end, and says whether it is still running. */
export async function waitOutScan({ emby, user, mayActAsOthers }: Caller): Promise<boolean> {
  const patienceMs = Math.min(PATIENCE.ms, emby.deadline.remainingMs * PATIENCE.share);
  const hasEnded = async (): Promise<true | undefined> =>
    (await isScanning(emby, mayActAsOthers || user.isAdministrator)) ? undefined : true;
  return !(await emby.deadline.within(patienceMs, (patience) => poll(patience, POLL_MS, hasEnded)));
}

import { listTasks, refresh, scanAllLibraries, startTask, type Task } from '../../emby/administration.ts';
import { pickExactly } from '../../library/lists.ts';
import { requireItems } from '../../library/lookup.ts';
import { findLibrary } from '../../library/names.ts';
import { Failure, tolerate } from '../../runtime/failure.ts';
import { confirmToken, Plan } from '../confirmations.ts';
import { Listing } from '../pager.ts';
import { required, text } from '../parameters.ts';
import { type Context, defineTool } from '../tool.ts';

const POLL_MS = 400;
/** Kept back from the deadline, so that the answer still gets out. */
const MARGIN_MS = 1500;
const EVERY_LIBRARY = /^all( libraries)?$/i;

// Plugins add tasks of their own, and a task's words are all that tells what it does.
const MAY_RESTART = /restart|reboot|shut ?down|(system|application|server|plugin)s? ?update/i;
const DELETES = /delet|remov|purg|clean/i;
const HOUSEKEEPING = /cache|\blogs?\b|logfile|\btemp|transcod|database/i;

function taskRow(task: Task): object {
  return {
    task_id: task.id,
    name: task.name,
    running: task.isRunning,
    percent: task.percent,
    last_result: task.lastStatus,
    last_ended: task.lastEndedAt && new Date(task.lastEndedAt).toISOString(),
  };
}

/** Answers at once, unless the caller asked for progress: then it reports until the task ends or time runs short. */
async function follow(before: Task | undefined, { caller: { emby }, reportProgress }: Context): Promise<object> {
  const { deadline } = emby;
  let percent: number | undefined;
  while (before && reportProgress && deadline.remainingMs > MARGIN_MS + POLL_MS) {
    const tasks = await deadline
      .within(deadline.remainingMs - MARGIN_MS, (step) => listTasks(emby.until(step)))
      .catch(tolerate());
    const task = tasks?.find(({ id }) => id === before.id);
    if (!task) break;
    // A task that has only been queued is idle too, with its old result.
    if (!task.isRunning && task.lastEndedAt !== before.lastEndedAt) {
      return { success: task.lastStatus === 'Completed', status: 'finished', result: task.lastStatus };
    }
    if ((task.percent ?? 0) > (percent ?? -1)) {
      percent = task.percent ?? 0;
      reportProgress({ progress: percent, total: 100, message: task.name });
    }
    await deadline.pause(POLL_MS);
  }
  return { success: true, status: 'started', percent, message: 'retrieve_task_list shows how far it is.' };
}

export const scanLibrary = defineTool({
  name: 'scan_library',
  toolset: 'admin',
  access: 'manage',
  effect: 'changes',
  isIdempotent: true,
  description: 'Start a scan for new and changed files, in one library or in all.',
  parameters: { library: text() },
  async run({ library }, context) {
    const { caller, reportProgress } = context;
    if (library !== undefined && !EVERY_LIBRARY.test(library)) {
      const { id, title } = await findLibrary(caller, library);
      await refresh(caller.emby, id, 'Default');
      return { success: true, status: 'started', library: title, message: 'Emby shows no progress for one library.' };
    }
    const scan = reportProgress && (await listTasks(caller.emby)).find(({ isLibraryScan }) => isLibraryScan);
    await scanAllLibraries(caller.emby);
    return follow(scan, context);
  },
});

export const refreshItem = defineTool({
  name: 'refresh_item',
  toolset: 'admin',
  access: 'manage',
  effect: 'changes',
  isIdempotent: true,
  description: "Start fetching an item's missing metadata and images. Nothing is replaced.",
  parameters: { item_id: required(text()) },
  async run({ item_id }, { caller }) {
    const [item] = await requireItems(caller, [item_id]);
    await refresh(caller.emby, item_id, 'FullRefresh');
    return { success: true, status: 'started', item_id, title: item?.title };
  },
});

export const taskList = defineTool({
  name: 'retrieve_task_list',
  toolset: 'admin',
  access: 'manage',
  effect: 'reads',
  description: "List Emby's scheduled tasks, with their progress and last result.",
  parameters: {},
  run: async () => Listing.of(async ({ emby }) => (await listTasks(emby)).map(taskRow)),
});

export const runTask = defineTool({
  name: 'run_task',
  toolset: 'admin',
  access: 'manage',
  effect: 'destroys',
  refusesUnusedArguments: true,
  description: 'Start a scheduled task.',
  parameters: { task_id: required(text('Id or exact name')), confirm_token: confirmToken },
  async run({ task_id }, context) {
    const { caller, settings } = context;
    const tasks = (await listTasks(caller.emby)).map((each) => ({ ...each, title: each.name }));
    const task = pickExactly(tasks, 'task', task_id);
    const [label, words] = [`${task.name} ${task.key}`, `${task.name} ${task.key} ${task.description}`];
    if (!task.isLibraryScan && DELETES.test(words) && !HOUSEKEEPING.test(label)) {
      throw new Failure('forbidden', `"${task.name}" may delete media, so it can only be run from Emby's dashboard.`);
    }
    const start = async (): Promise<object> => {
      if (!task.isRunning) await startTask(caller.emby, task.id);
      return { task_id: task.id, name: task.name, ...(await follow(task, context)) };
    };
    if (!MAY_RESTART.test(words)) return start();
    if (!settings.allow_lifecycle) {
      throw new Failure('forbidden', `"${task.name}" may update or restart Emby, and allow_lifecycle is off.`);
    }
    return new Plan(`Run "${task.name}", which may update or restart Emby.`, task.id, start);
  },
});

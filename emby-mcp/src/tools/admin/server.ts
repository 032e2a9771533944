import type { Caller } from '../../access/caller.ts';
import { type Activity, listActivity, restartEmby } from '../../emby/administration.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import { listSessions } from '../../emby/sessions.ts';
import { idsOf } from '../../library/lists.ts';
import { confirmToken, Plan } from '../confirmations.ts';
import { Listing } from '../pager.ts';
import { count } from '../shared-parameters.ts';
import { defineTool } from '../tool.ts';

const USUAL_ENTRIES = 25;
const MAX_ENTRIES = 500;
const HOUR_MS = 3_600_000;

/** An entry's text can name any title. One with no item to check is kept only if it is about an account. */
async function visibleActivity({ emby, user }: Caller, limit: number, since?: Date): Promise<Activity[]> {
  if (user.limits === '') return listActivity(emby, limit, since);
  const entries = await listActivity(emby, MAX_ENTRIES, since);
  const itemIds = entries.flatMap(({ itemId }) => itemId ?? []);
  const visible = new Set(idsOf(await visibleItems(emby, itemIds)));
  return entries
    .filter(({ itemId, type }) => (itemId === undefined ? type?.startsWith('user.') : visible.has(itemId)))
    .slice(0, limit);
}

export const activityLog = defineTool({
  name: 'retrieve_activity_log',
  toolset: 'admin',
  access: 'manage',
  effect: 'reads',
  description: 'List recent activity on Emby, newest first: sign-ins, playback and errors.',
  parameters: { limit: count(MAX_ENTRIES), hours: count(8760, 'How far back') },
  async run({ limit = USUAL_ENTRIES, hours }) {
    const since = hours === undefined ? undefined : new Date(Date.now() - hours * HOUR_MS);
    return Listing.of(async (caller) =>
      (await visibleActivity(caller, limit, since)).map(({ at, type, severity, text, itemId }) => ({
        at: at && new Date(at).toISOString(),
        type,
        severity,
        text,
        item_id: itemId,
      })),
    );
  },
});

export const diagnostics = defineTool({
  name: 'retrieve_diagnostics',
  toolset: 'admin',
  access: 'manage',
  effect: 'reads',
  description: "List this bridge's last 50 failed calls, newest first.",
  parameters: {},
  run: async (_, { failedCalls }) => ({ failed_calls: failedCalls() }),
});

export const restartServer = defineTool({
  name: 'restart_server',
  toolset: 'admin',
  access: 'manage',
  effect: 'destroys',
  isLifecycle: true,
  description: 'Restart Emby, once confirmed. It interrupts all playback.',
  parameters: { confirm_token: confirmToken },
  async run(_, { caller }) {
    // Every session counts, including those that player_users keeps out of the player list.
    const playing = (await listSessions(caller.emby)).filter(({ playback }) => playback);
    const summary = `Restart Emby, which interrupts everyone (playing now: ${playing.length}).`;
    return new Plan(summary, idsOf(playing).sort(), async () => {
      await restartEmby(caller.emby);
      return { success: true, status: 'restarting', message: 'retrieve_server_status shows when Emby is back.' };
    });
  },
});

import { readServerInfo } from '../emby/server-info.ts';
import { linkName, linkProblems } from '../players/links.ts';
import { Deadline } from '../runtime/deadline.ts';
import { isFailure } from '../runtime/failure.ts';
import { PRODUCT_VERSION } from '../runtime/product.ts';
import { unlessEmpty } from './rows.ts';
import { type Context, defineTool } from './tool.ts';

/** After a login that used up the caller's time, the probe must fit in what is kept back for sending the answer. */
const PROBE_WITHOUT_CALLER_MS = { usual: 400, afterTimeout: 100 };

async function describeEmby({ transport, feed }: Omit<Context, 'caller'>, deadline: Deadline): Promise<object> {
  try {
    const { name, version } = await readServerInfo(transport, deadline);
    return { reachable: true, name, version, live_updates: feed.isOpen };
  } catch (error) {
    if (!isFailure(error)) throw error;
    return { reachable: false, problem: error.message };
  }
}

function describeSetUp({ settings, withheld }: Omit<Context, 'caller'>, showsLinks: boolean): object {
  const incomplete = settings.player_links
    .map((link, at) => ({ link: linkName(link) ?? `entry ${at + 1}`, problems: linkProblems(link) }))
    .filter(({ problems }) => problems.length > 0);
  return {
    read_only: settings.read_only,
    can_wake_players: settings.home_assistant !== undefined,
    withheld_because: withheld(),
    incomplete_player_links: showsLinks ? unlessEmpty(incomplete) : undefined,
  };
}

export const serverStatus = defineTool({
  name: 'retrieve_server_status',
  toolset: 'server',
  effect: 'reads',
  description: 'Check the Emby link, who you are, what you may do and set-up problems.',
  parameters: {},
  async run(_, context) {
    const { user, emby, usesStoredCredentials, mayActAsOthers } = context.caller;
    const [described] = await Promise.all([describeEmby(context, emby.deadline), context.liveTv.check(emby)]);
    return {
      version: PRODUCT_VERSION,
      emby: described,
      user: {
        user_name: user.name,
        user_id: user.id,
        credentials: usesStoredCredentials ? 'stored' : 'own',
        administrator: user.isAdministrator,
        may_act_as_other_users: mayActAsOthers,
        may_control: user.mayControlOthers
          ? 'all players'
          : "only this user's players, as their Emby policy does not allow remote control of other users",
      },
      index: context.titles.status(user),
      ...describeSetUp(context, usesStoredCredentials || user.mayControlOthers),
    };
  },
  async withoutCaller({ code, message: problem }, context, usesStoredCredentials) {
    const probeMs = PROBE_WITHOUT_CALLER_MS[code === 'emby_too_slow' ? 'afterTimeout' : 'usual'];
    const emby = await Deadline.run(probeMs, (deadline) => describeEmby(context, deadline));
    return { version: PRODUCT_VERSION, emby, problem, ...describeSetUp(context, usesStoredCredentials) };
  },
});

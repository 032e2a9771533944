import { rmSync } from 'node:fs';
import { basic, signedIn } from '../support/bridge.ts';
import { household } from '../support/household.ts';
import { mcpOverHttp, mcpOverStdio } from '../support/mcp.ts';
import { temporaryFolder } from '../support/program.ts';

export const PLAYERS = 'emby://players';
export const QUEUE = 'emby://players/lounge/queue';
export const QUIET_MS = 1500;

/** A household for the running test, with ways to connect a client and to play something. */
export async function scene({ onTestFinished }, options = {}, how = {}) {
  const house = await household(options, { cleanUp: onTestFinished, ...how });
  const closing = (mcp) => {
    onTestFinished(mcp.close);
    return mcp;
  };
  return {
    ...house,
    HTTP: async (kind, user) =>
      closing(await mcpOverHttp(`${house.bridge.url}/mcp`, { kind, headers: user && basic(user) })),
    async stdio(kind) {
      const data_dir = temporaryFolder();
      onTestFinished(() => rmSync(data_dir, { recursive: true, force: true }));
      return closing(await mcpOverStdio({ ...signedIn(house.emby), ...options, data_dir }, { kind }));
    },
    play: (player, title) => house.emby.players[player].play([house.emby.item(title).id]),
  };
}

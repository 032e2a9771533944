import { describe, expect, test } from 'vitest';
import { builtInLineup } from '../../emby-mcp/src/demo/emby/live-tv/lineup.ts';
import { ALL_TOOLS } from '../../emby-mcp/src/tools/all.ts';
import { basic } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';
import { sharedHousehold } from '../support/household.ts';
import { mcpOverHttp } from '../support/mcp.ts';
import { roomExamples, toolOf } from '../support/room-examples.ts';
import { requireExamples, toolExamples } from '../support/tool-examples.ts';

useVirtualClock();

const HIDDEN_FROM_CHILD = /Crimson|Abattoir|Blackwater|Dredged|Quiet Engines|Harbour II|Outpost/;
const FILE_PATH = /\/media\/|\.(mkv|mp4|flac|mp3|srt)\b/;
const SHARING = ['share_playlist_public', 'share_playlist_user_access', 'stop_sharing_playlist'];
const EVERYTHING = {
  toolsets: 'all',
  allow_lifecycle: true,
  log_level: 'debug',
  debug_rest: true,
  debug_mcp: true,
  debug_emby: true,
};

function isAllowed({ name, toolset, effect }, role, read_only) {
  if (read_only && effect !== 'reads') return false;
  if (toolset === 'admin' || name === 'manage_api') return role === 'admin';
  return role !== 'child' || !SHARING.includes(name);
}

/** Tries to get at a hidden title through whichever arguments a tool has. */
function prying({ parameters }, emby) {
  const [film, series] = [emby.item('Crimson Ledger').id, emby.item('Blackwater Precinct').id];
  const aims = {
    item_id: film,
    item_ids: film,
    like: film,
    series_id: series,
    title: 'crimsen leger',
    title_or_album: 'crimsen leger',
    series_name: 'blak water precinkt',
    channel: 'Nightfall',
    program_id: emby.dvr.programs.findLast(({ officialRating }) => officialRating === 'TV-MA').id,
    timer_id: emby.dvr.timers[0]?.id,
    path: `/Users/me/Items/${film}`,
  };
  return Object.fromEntries(Object.entries(aims).filter(([name]) => name in parameters));
}

describe.each([false, true])('with read_only %s', (read_only) => {
  describe.each(['REST', 'MCP'])('over %s', (endpoint) => {
    const house = sharedHousehold(
      { ...EVERYTHING, read_only },
      // One pass shows that the built program has every tool, and keeps secrets out of its real log.
      { built: endpoint === 'MCP' && !read_only, simulator: { commandDelayMs: 1, channels: builtInLineup() } },
    );

    test.each(['admin', 'adult', 'child'])(
      'every tool works or is withheld for the %s, and leaks nothing',
      async (role) => {
        const { emby, bridge } = house;
        const user = emby.users[role];
        emby.players.lounge.play([emby.item('Crimson Ledger').id]);
        emby.dvr.scheduleSeries(emby.dvr.programs.at(-1));
        emby.dvr.addRecording({ type: 'Recording', name: 'Abattoir Nights', officialRating: 'TV-MA' });
        const client =
          endpoint === 'REST' ? bridge.as(user) : await mcpOverHttp(`${bridge.url}/mcp`, { headers: basic(user) });
        const examples = toolExamples(emby, user);
        requireExamples(
          examples,
          ALL_TOOLS.map(({ name }) => name),
        );
        expect(await client.toolNames()).toEqual(
          ALL_TOOLS.filter((tool) => isAllowed(tool, role, read_only)).map(({ name }) => name),
        );

        const results = [];
        for (const tool of ALL_TOOLS) {
          const args = await examples[tool.name](client.call);
          const result = await client.call(tool.name, args);
          expect(result.error, `${tool.name}: ${result.message}`).toBe(
            isAllowed(tool, role, read_only) ? undefined : 'forbidden',
          );
          results.push(result);
          if (role === 'child') results.push(await client.call(tool.name, { ...args, ...prying(tool, emby) }));
        }
        for (const [example, arrange] of Object.entries(roomExamples(emby, user))) {
          const [name, args] = [toolOf(example), await arrange(client.call)];
          const result = await client.call(name, args);
          expect(result.error, `${example}: ${result.message}`).toBe(read_only ? 'forbidden' : undefined);
          results.push(result);
          if (role !== 'child') continue;
          // Someone else has put a hidden title on the child's own player.
          emby.players.bedroom.play([emby.item('Crimson Ledger').id]);
          for (const player of ['bedroom', 'everywhere', 'lounge, bedroom'])
            results.push(await client.call(name, { ...args, player }));
        }
        await client.close?.();

        const said = JSON.stringify(results);
        if (role === 'child') expect(said).not.toMatch(HIDDEN_FROM_CHILD);
        for (const text of [said, bridge.program.stderr]) {
          expect(
            text
              .match(FILE_PATH)
              ?.input.slice(Math.max(0, text.search(FILE_PATH) - 200))
              .slice(0, 400),
          ).toBeUndefined();
          for (const secret of [...Object.values(emby.users).map(({ password }) => password), ...emby.tokens()]) {
            expect(text.includes(secret)).toBe(false);
          }
        }
        expect(emby.deletedMedia).toEqual([]);
        const writes = bridge.program.logs().filter(({ msg, user: by }) => msg === 'Write' && by === user.name);
        expect(writes.length > 0).toBe(!read_only);
      },
    );
  });
});

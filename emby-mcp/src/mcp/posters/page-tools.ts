import type { CallToolResult, Tool as ListedTool } from '@modelcontextprotocol/server';
import * as z from 'zod';
import type { Caller } from '../../access/caller.ts';
import { readThumbnails } from '../../emby/artwork.ts';
import { defaultPlayers } from '../../players/choosing.ts';
import { distinctName, usablePlayers } from '../../players/naming.ts';
import { isOnline, type Player } from '../../players/player.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { Failure } from '../../runtime/failure.ts';
import type { CallContext } from '../../tools/table.ts';
import type { Services } from '../../tools/tool.ts';
import type { McpDependencies } from '../dependencies.ts';
import { toolNames } from '../offered.ts';
import {
  CONTROLS_TOOL,
  PICTURES_PER_CALL,
  PICTURES_TOOL,
  type PosterControls,
  type PosterPictures,
} from './contract.ts';
import { listViews } from './views.ts';

interface PageCall {
  readonly args: unknown;
  readonly caller: Caller;
  readonly offered: ReadonlySet<string>;
  readonly services: Services;
}

/** A tool that only the page calls. These stay out of the tool table, whose tools are for models and every entry point. */
interface PageTool {
  readonly name: string;
  readonly description: string;
  readonly inputSchema: ListedTool['inputSchema'];
  run(call: PageCall): Promise<Record<string, unknown>>;
}

const pictureArguments = z.object({ item_ids: z.array(z.string().max(64)).max(PICTURES_PER_CALL) });

async function pictures({ args, caller }: PageCall): Promise<PosterPictures> {
  const { data } = pictureArguments.safeParse(args);
  if (!data) throw new Failure('bad_argument', `item_ids must be a list of at most ${PICTURES_PER_CALL} ids.`);
  const found = [...(await readThumbnails(caller.emby, data.item_ids))];
  return Object.fromEntries(
    found.map(([id, { mimeType, bytes }]) => [id, `data:${mimeType};base64,${bytes.toString('base64')}`]),
  );
}

const idOf = ({ device, name }: Player): string => device?.deviceId ?? name;

async function controls({ caller, offered, services }: PageCall): Promise<PosterControls> {
  if (!offered.has('play_media')) return { mayPlay: false, players: [] };
  const all = await services.players.list(caller);
  const usable = usablePlayers(all);
  const { players, isSure } = defaultPlayers(all, undefined, services.settings.default_player);
  const preferred = isSure && players.length === 1 ? players[0] : undefined;
  return {
    mayPlay: true,
    players: usable.map((player) => ({
      id: idOf(player),
      name: distinctName(player, usable),
      isOnline: isOnline(player),
    })),
    defaultPlayer: preferred && idOf(preferred),
  };
}

const PAGE_TOOLS: readonly PageTool[] = [
  {
    name: PICTURES_TOOL,
    description: 'Get small pictures for the posters.',
    inputSchema: z.toJSONSchema(pictureArguments) as ListedTool['inputSchema'],
    run: pictures,
  },
  {
    name: CONTROLS_TOOL,
    description: 'Say whether the posters may play, and on which players.',
    inputSchema: { type: 'object' },
    run: controls,
  },
];

/** The host keeps them from its model. */
export function listPageTools(offered: ReadonlySet<string>): ListedTool[] {
  if (listViews(offered).length === 0) return [];
  const marks = { annotations: { readOnlyHint: true }, _meta: { ui: { visibility: ['app'] } } };
  return PAGE_TOOLS.map(({ name, description, inputSchema }) => ({ name, description, inputSchema, ...marks }));
}

export function pageToolCalled(name: string): PageTool | undefined {
  return PAGE_TOOLS.find((tool) => tool.name === name);
}

export async function callPageTool(
  { table, services }: McpDependencies,
  tool: PageTool,
  args: unknown,
  callContext: CallContext,
  deadline: Deadline,
): Promise<CallToolResult> {
  const caller = await callContext.principal.resolve(deadline);
  const offered = new Set(toolNames(table, callContext, caller.user));
  if (listViews(offered).length === 0) throw new Failure('forbidden', 'Every tool that shows posters is withheld.');
  return { content: [], structuredContent: await tool.run({ args, caller, offered, services }) };
}

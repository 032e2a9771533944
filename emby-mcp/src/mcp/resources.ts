import { unescape as unescapeText } from 'node:querystring';
import { type ReadResourceResult, UriTemplate } from '@modelcontextprotocol/server';
import { readArtwork } from '../emby/artwork.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { Failure } from '../runtime/failure.ts';
import type { CallContext } from '../tools/table.ts';
import { type Hint, playersHint, policyHint } from './change-poller.ts';
import type { McpDependencies } from './dependencies.ts';
import { requireTool } from './offered.ts';

export const SCHEME = 'emby://';
const MAX_URI_LENGTH = 2048;
const JSON_TYPE = 'application/json';

interface Resource {
  readonly name: string;
  /** Its variables are the tool's arguments. */
  readonly template: UriTemplate;
  readonly description: string;
  /** Whoever is offered this tool is offered the resource, which is its result. */
  readonly tool: string;
  /** Absent for a resource that cannot be subscribed to. */
  readonly hints?: readonly Hint[];
  /** Whether a new order of its rows is a change. */
  readonly isOrdered?: boolean;
}

const at = (path: string): UriTemplate => new UriTemplate(SCHEME + path);

const ARTWORK: Resource = {
  name: 'artwork',
  template: at('artwork/{item_id}'),
  description: 'The poster or cover of an item, at most 600 pixels a side.',
  tool: 'retrieve_item_details',
};

const RESOURCES: readonly Resource[] = [
  {
    name: 'players',
    template: at('players'),
    description: 'The players that you may control, and what they are playing.',
    tool: 'retrieve_player_list',
    hints: [playersHint, policyHint],
  },
  {
    name: 'player',
    template: at('players/{player}'),
    description: 'What one player is playing or being woken for, with its tracks and settings.',
    tool: 'retrieve_now_playing',
    hints: [playersHint, policyHint],
  },
  {
    name: 'queue',
    template: at('players/{player}/queue'),
    description: "One player's queue.",
    tool: 'retrieve_player_queue',
    hints: [playersHint, policyHint],
    isOrdered: true,
  },
  {
    name: 'capabilities',
    template: at('capabilities'),
    description: 'Who you are, what you may do and why not, and the state of the link to Emby.',
    tool: 'retrieve_server_status',
    hints: [policyHint],
  },
  ARTWORK,
];

/** A resource, with the arguments that one URI gives it. */
export interface Located extends Resource {
  readonly args: Record<string, string>;
}

export function locate(uri: string): Located | undefined {
  if (uri.length > MAX_URI_LENGTH) return undefined;
  for (const resource of RESOURCES) {
    const variables = resource.template.match(uri);
    if (!variables) continue;
    const args = Object.entries(variables).map(([name, value]) => [name, unescapeText(String(value))]);
    return { ...resource, args: Object.fromEntries(args) };
  }
  return undefined;
}

export function noSuchResource(): Failure {
  const known = RESOURCES.map(({ template }) => template).join(', ');
  return new Failure('not_found', `There is no such resource. There are ${known}.`);
}

export function listResources(tools: ReadonlySet<string>): { uri: string; name: string }[] {
  return offered(tools, false).map(({ name, template, description }) => ({
    uri: String(template),
    name,
    description,
    mimeType: JSON_TYPE,
  }));
}

export function listTemplates(tools: ReadonlySet<string>): { uriTemplate: string; name: string }[] {
  return offered(tools, true).map((resource) => ({
    uriTemplate: String(resource.template),
    name: resource.name,
    description: resource.description,
    mimeType: resource === ARTWORK ? undefined : JSON_TYPE,
  }));
}

function offered(tools: ReadonlySet<string>, hasVariables: boolean): Resource[] {
  return RESOURCES.filter(
    ({ tool, template }) => tools.has(tool) && template.variableNames.length > 0 === hasVariables,
  );
}

export async function readResource(
  { table, services }: McpDependencies,
  uri: string,
  callContext: CallContext,
  deadline: Deadline,
): Promise<ReadResourceResult> {
  const resource = locate(uri);
  if (!resource) throw noSuchResource();
  if (resource.name !== ARTWORK.name) {
    const { text, failure } = await table.call(resource.tool, resource.args, callContext, deadline);
    if (failure) throw failure;
    return { contents: [{ uri, mimeType: JSON_TYPE, text }] };
  }
  const caller = await callContext.principal.resolve(deadline);
  requireTool(table, resource.tool, callContext, caller.user);
  // Base64 takes four bytes for three.
  const maxBytes = services.settings.max_result_kb * 768;
  const { bytes, mimeType } = await readArtwork(caller.emby, resource.args.item_id ?? '', maxBytes);
  return { contents: [{ uri, mimeType, blob: bytes.toString('base64') }] };
}

import type { Access } from '../access/caller.ts';
import type { User } from '../emby/users.ts';
import type { Settings } from '../settings/schema.ts';
import type { Tool, Toolset } from './tool.ts';

const DEFAULT_TOOLSETS: readonly Toolset[] = ['library', 'players', 'playlists', 'watching'];
const NAMES: readonly string[] = ['server', ...DEFAULT_TOOLSETS, 'admin', 'api', 'all', 'voice'];

/** The few tools that a voice assistant needs, across toolsets. */
export const VOICE_TOOLS: readonly string[] = [
  'play_media',
  'control_media_player',
  'search_for_item',
  'retrieve_now_playing',
  'retrieve_next_episode',
  'retrieve_episode_list',
];

function bare(name: string): string {
  return name.replace(/^-/, '');
}

function isKnown(name: string): boolean {
  return NAMES.includes(name);
}

export function unknownToolsets(names: readonly string[]): string[] {
  return names.filter((name) => !isKnown(bare(name)));
}

function isIn(tool: Tool, name: string): boolean {
  return name === 'all' || name === tool.toolset || (name === 'voice' && VOICE_TOOLS.includes(tool.name));
}

/** Names add and `-names` subtract. With nothing added, they subtract from `otherwise`. */
function isSelected(tool: Tool, names: readonly string[], otherwise: readonly string[]): boolean {
  const addsAny = names.some(isKnown);
  if (tool.toolset === 'server') return !addsAny || names.some((name) => isKnown(name) && name !== 'voice');
  const isRemoved = names.some((name) => name.startsWith('-') && isIn(tool, bare(name)));
  return !isRemoved && (addsAny ? names : otherwise).some((name) => isIn(tool, name));
}

export function accessOf({ access, effect }: Tool): Access {
  return access ?? (effect === 'reads' ? 'read' : 'write');
}

export interface Audience {
  readonly grants: readonly Access[];
  /** Unknown while Emby cannot be asked. */
  readonly user?: User;
  /** From the URL. They narrow what the options allow and never widen it. */
  readonly toolsets?: readonly string[];
}

/** Why a tool is kept from an audience, or `undefined` if it is offered. Lists and calls both ask this. */
export function reasonWithheld(
  tool: Tool,
  settings: Pick<Settings, 'toolsets' | 'read_only' | 'allow_lifecycle'>,
  { grants, user, toolsets }: Audience,
): string | undefined {
  const access = accessOf(tool);
  if (!isSelected(tool, settings.toolsets, DEFAULT_TOOLSETS)) return `the toolsets option leaves out ${tool.toolset}`;
  if (toolsets && !isSelected(tool, toolsets, ['all'])) return 'the toolsets in the URL leave it out';
  if (settings.read_only && tool.effect !== 'reads') return 'read_only is on';
  if (tool.isLifecycle && !settings.allow_lifecycle) return 'allow_lifecycle is off';
  if (!grants.includes(access)) return `this connection lacks the ${access} grant`;
  if (user === undefined) return undefined;
  if (access === 'manage' && !user.isAdministrator) return 'it needs an Emby administrator';
  return tool.barredBy?.(user);
}

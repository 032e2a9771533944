import type { Access } from '../access/caller.ts';
import type { User } from '../emby/users.ts';
import { NO_LIVE_TV } from '../live-tv/live-tv.ts';
import type { Settings } from '../settings/schema.ts';
import type { Tool, Toolset } from './tool.ts';

const DEFAULT_TOOLSETS: readonly Toolset[] = ['library', 'players', 'playlists', 'watching', 'live_tv'];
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

interface Choice {
  readonly added: string[];
  readonly removed: string[];
  readonly unknown: string[];
}

function knownName(word: string): string | undefined {
  return NAMES.find((name) => [word, `${word}s`].includes(name) || `${name}s` === word);
}

/** Names add and `-names` subtract. An entry may hold several, and counts only if all of its words are known. */
function readChoice(entries: readonly string[]): Choice {
  const choice: Choice = { added: [], removed: [], unknown: [] };
  for (const entry of entries) {
    const words = entry.split(/[\s,;]+/).filter(Boolean);
    const names = words.flatMap((word) => knownName(word.replace(/^-/, '')) ?? []);
    if (names.length < words.length) choice.unknown.push(entry);
    else for (const [at, name] of names.entries()) choice[words[at]?.startsWith('-') ? 'removed' : 'added'].push(name);
  }
  return choice;
}

export function unknownToolsets(entries: readonly string[]): string[] {
  return readChoice(entries).unknown;
}

function isIn(tool: Tool, name: string): boolean {
  return name === 'all' || name === tool.toolset || (name === 'voice' && VOICE_TOOLS.includes(tool.name));
}

/** With nothing added, names subtract from `otherwise`. A mistyped entry never offers more than was meant. */
function isSelected(tool: Tool, entries: readonly string[], otherwise: readonly string[]): boolean {
  const { added, removed, unknown } = readChoice(entries);
  if (tool.toolset === 'server')
    return added.length === 0 || unknown.length > 0 || added.some((name) => name !== 'voice');
  // Anything but a plain word may have been meant to subtract, and there is no telling what.
  if (unknown.some((entry) => !/^[a-z_]+$/.test(entry)) || removed.some((name) => isIn(tool, name))) return false;
  return (added.length + unknown.length > 0 ? added : otherwise).some((name) => isIn(tool, name));
}

function leftOutByOption({ toolset }: Tool, entries: readonly string[]): string {
  const [unknown] = unknownToolsets(entries);
  const cause = unknown === undefined ? '' : `, and has the unknown name ${JSON.stringify(unknown)}`;
  return `the toolsets option leaves out ${toolset}${cause}`;
}

export function accessOf({ access, effect }: Tool): Access {
  return access ?? (effect === 'reads' ? 'read' : 'write');
}

export interface ToolAccess {
  readonly grants: readonly Access[];
  /** Unknown while Emby cannot be asked. */
  readonly user?: User;
  /** From the URL. They narrow what the options allow and never widen it. */
  readonly toolsets?: readonly string[];
  /** Left out for a call, since the live TV tools then ask Emby again and say so themselves. */
  readonly hasLiveTv?: boolean;
}

/** Why a tool is kept from an audience, or `undefined` if it is offered. Lists and calls both ask this. */
export function reasonWithheld(
  tool: Tool,
  settings: Pick<Settings, 'toolsets' | 'read_only' | 'allow_lifecycle'>,
  { grants, user, toolsets, hasLiveTv }: ToolAccess,
): string | undefined {
  const access = accessOf(tool);
  if (!isSelected(tool, settings.toolsets, DEFAULT_TOOLSETS)) return leftOutByOption(tool, settings.toolsets);
  if (toolsets && !isSelected(tool, toolsets, ['all'])) return 'the toolsets in the URL leave it out';
  if (tool.toolset === 'live_tv' && hasLiveTv === false) return NO_LIVE_TV;
  if (settings.read_only && tool.effect !== 'reads') return 'read_only is on';
  if (tool.isLifecycle && !settings.allow_lifecycle) return 'allow_lifecycle is off';
  if (!grants.includes(access)) return `this connection lacks the ${access} grant`;
  if (user === undefined) return undefined;
  if (access === 'manage' && !user.isAdministrator) return 'it needs an Emby administrator';
  return tool.barredBy?.(user);
}

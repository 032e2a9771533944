// What `startBridgeInProcess` needs of the source. It is bundled, which loads several times faster than the modules do.
export { assemble } from '../../emby-mcp/src/cli/assemble.ts';
export { stopPromptly } from '../../emby-mcp/src/cli/lifetime.ts';
export { listen, portOf } from '../../emby-mcp/src/cli/listeners.ts';
export { createLogger } from '../../emby-mcp/src/runtime/log.ts';
export { loadSettings } from '../../emby-mcp/src/settings/load.ts';

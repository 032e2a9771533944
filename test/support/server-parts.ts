// What tests need to run the program in their own process. See compiled-source.ts.
export { AddOn } from '../../emby-mcp/src/cli/add-on.ts';
export { assemble } from '../../emby-mcp/src/cli/assemble.ts';
export { stopPromptly } from '../../emby-mcp/src/cli/lifetime.ts';
export { listen, portOf } from '../../emby-mcp/src/cli/listeners.ts';
export { run } from '../../emby-mcp/src/cli/run.ts';
export { createLogger } from '../../emby-mcp/src/runtime/log.ts';
export { loadSettings, parseSettings } from '../../emby-mcp/src/settings/load.ts';

import type { Settings } from '../settings/schema.ts';
import { urlForHomeAssistant } from '../setup/address.ts';
import { voiceSetUp } from '../setup/functions.ts';
import { type Flags, readInstanceUrl } from './arguments.ts';

/** All but the functions is in comments, so that the whole output can be pasted into the Functions field. */
export async function functions(settings: Settings, flags: Flags): Promise<number> {
  const given = flags.url === undefined ? undefined : readInstanceUrl(flags.url);
  const url = given ? given.origin + given.pathname.replace(/\/mcp$/, '') : await urlForHomeAssistant(settings);
  const { promptLine, functionsYaml } = voiceSetUp(url, settings);
  const notes = [
    "Add this line to the agent's prompt:",
    promptLine,
    '',
    'Paste what follows into the Functions field of Extended OpenAI Conversation.',
    !given && !settings.add_on && 'If Home Assistant knows this server by another address, give that with --url.',
    !given && settings.mcp_transport === 'stdio' && 'Home Assistant calls over HTTP, so set MCP_TRANSPORT=http.',
    !settings.restrict_to_localhost &&
      'restrict_to_localhost is off, so replace YOUR_EMBY_TOKEN with an Emby token or API key.',
  ].filter((note) => note !== false);
  process.stdout.write(`${notes.map((note) => `# ${note}`.trim()).join('\n')}\n${functionsYaml}`);
  return 0;
}

import type { Installation } from '../home-assistant/registry.ts';
import { PRODUCT_NAME } from '../runtime/product.ts';
import type { Settings } from '../settings/schema.ts';
import { VOICE_PATH } from './address.ts';
import { voiceSetUp } from './functions.ts';

/** When a tool was last called: over MCP on the main port, at `/call`, and over MCP on the remote port. */
export type LastCalls = Map<'mcp' | 'functions' | 'remote', Date>;

interface RouteStep {
  readonly text: string;
  readonly isDone: boolean;
  /** To be pasted elsewhere. */
  readonly snippet?: { readonly label: string; readonly text: string };
}

/** One way for a language model to reach us. It is connected when every step is done. */
export interface AssistantRoute {
  readonly title: string;
  readonly purpose: string;
  readonly steps: readonly RouteStep[];
  readonly lastCall?: Date;
}

interface AssistantFacts {
  readonly settings: Settings;
  /** The main listener as Home Assistant reaches it. */
  readonly url: string;
  readonly integrations: Installation['integrations'];
  readonly lastCalls: LastCalls;
  /** How many apps have been approved through OAuth. */
  readonly approvedApps: number;
}

function throughMcp({ settings, url, integrations, lastCalls }: AssistantFacts): AssistantRoute {
  const lastCall = lastCalls.get('mcp');
  const isAdded = integrations.some(({ domain, title }) => domain === 'mcp' && title === PRODUCT_NAME);
  const restriction =
    'On the Configuration tab, turn restrict_to_localhost on, so that Home Assistant needs no password.';
  return {
    title: 'A language model in Assist',
    purpose: 'For an Assist that already talks through OpenAI, Anthropic, Google or Ollama.',
    lastCall,
    steps: [
      ...(settings.restrict_to_localhost || isAdded ? [] : [{ text: restriction, isDone: false }]),
      {
        text: 'Under Settings → Devices & services, add the discovered Emby MCP. If it is not there, add the integration “Model Context Protocol” with this address.',
        isDone: isAdded,
        snippet: { label: 'Address', text: url + VOICE_PATH },
      },
      {
        text: `In the settings of your conversation agent, under “AI tools” (or “Control Home Assistant”), tick ${PRODUCT_NAME}. Then ask it what is playing.`,
        isDone: isAdded && lastCall !== undefined,
      },
    ],
  };
}

function throughFunctions({ settings, url, integrations, lastCalls }: AssistantFacts): AssistantRoute {
  const { promptLine, functionsYaml } = voiceSetUp(url, settings);
  const isInstalled = integrations.some(({ domain }) => domain === 'extended_openai_conversation');
  // Scripts and the old blueprint call the same route.
  const lastCall = isInstalled ? lastCalls.get('functions') : undefined;
  const token = settings.restrict_to_localhost ? '' : ', with an Emby API key in place of YOUR_EMBY_TOKEN';
  return {
    title: 'Extended OpenAI Conversation',
    purpose: 'Only if you use this custom integration already.',
    lastCall,
    steps: [
      { text: 'Install the integration, and add it under Settings → Devices & services.', isDone: isInstalled },
      {
        text: 'Add this line to its prompt.',
        isDone: lastCall !== undefined,
        snippet: { label: 'Prompt line', text: promptLine },
      },
      {
        text: `Add these to its functions${token}. Then ask it what is playing.`,
        isDone: lastCall !== undefined,
        snippet: { label: 'Functions', text: functionsYaml },
      },
    ],
  };
}

function fromElsewhere({ settings, lastCalls, approvedApps }: AssistantFacts): AssistantRoute {
  const { remote_clients, restrict_to_localhost, public_url } = settings;
  const lastCall = lastCalls.get('remote');
  return {
    title: 'Claude, ChatGPT and other apps',
    purpose:
      'For chatting about your library outside Home Assistant. Each person signs in with their own Emby account.',
    lastCall,
    steps: [
      {
        text: 'On the Configuration tab, turn remote_clients on, and under Network give port 8086 a number.',
        isDone: remote_clients || !restrict_to_localhost,
      },
      {
        text: 'Make that port reachable by https, through a proxy or a tunnel, and set public_url to that address.',
        isDone: public_url !== undefined || lastCall !== undefined,
      },
      {
        text: 'In the app, add a connector with that address and /mcp after it, and sign in to Emby when it asks.',
        isDone: approvedApps > 0 || lastCall !== undefined,
        snippet: public_url === undefined ? undefined : { label: 'Connector address', text: `${public_url}/mcp` },
      },
    ],
  };
}

export function assistantRoutes(facts: AssistantFacts): AssistantRoute[] {
  return [throughMcp(facts), throughFunctions(facts), fromElsewhere(facts)];
}

export function isConnected({ steps }: AssistantRoute): boolean {
  return steps.every(({ isDone }) => isDone);
}

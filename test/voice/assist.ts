import { randomUUID } from 'node:crypto';
import { on } from 'node:events';
import { matcher } from './matching.ts';

/**
 * Does in a simulated Home Assistant what our automation does in a real one, where test/core/voice.test.ts runs it.
 * Answers the reply's speech, or undefined if no automation takes the sentence.
 */
export async function say(home, text, heard = {}) {
  const automation = home.automations.loaded.get('emby_mcp_voice');
  if (!automation?.isOn || !matcher(automation.config.triggers[0].command)(text)) return undefined;
  const id = randomUUID();
  const replies = on(home.events, 'emby_mcp_reply');
  home.events.emit('emby_mcp_request', {
    id,
    heard: { text, language: 'en', area: null, speaker: null, satellite: null, ...heard },
  });
  for await (const [reply] of replies) if (reply.id === id) return reply.speech;
}

import * as z from 'zod';
import { SATELLITE_ID } from '../home-assistant/satellites.ts';
import { Wording } from '../language/wording.ts';
import type { Settings } from '../settings/schema.ts';
import { triggerSentences, voiceLanguages } from './triggers.ts';

// An automation that its owner has edited is never updated, so these names and the request's fields must keep working.
export const AUTOMATION_ID = 'emby_mcp_voice';
export const REQUEST_EVENT = 'emby_mcp_request';
export const REPLY_EVENT = 'emby_mcp_reply';

export const AUTOMATION_NAME = 'Emby MCP voice';

/** A little longer than we may take to answer. */
const REPLY_WAIT_SECONDS = 9;
/** The feature of a satellite that can listen with no wake word. */
const START_CONVERSATION = 2;

const optionalText = z
  .string()
  .nullish()
  .transform((text) => text || undefined);

/** The data of `REQUEST_EVENT`. */
export const requestEvent = z.object({
  id: z.string(),
  heard: z.object({
    text: z.string(),
    language: optionalText,
    area: optionalText,
    speaker: optionalText,
    /** Only if it can ask a question. */
    satellite: z.string().regex(SATELLITE_ID).optional().catch(undefined),
  }),
});

export type VoiceRequest = z.output<typeof requestEvent>;

/** Core turns a template's result into a number where it can. The prefix keeps this one text. */
const REQUEST_ID = "{{ 'run-' ~ context.id }}";

/** One mapping, for the same reason: alone in a template, an area called 101 would stop being text. */
const HEARD = `{% set input = trigger.user_input %}
{% set satellite = trigger.satellite_id | default(none) %}
{% set features = (satellite and state_attr(satellite, 'supported_features')) or 0 %}
{{ {
  'text': trigger.sentence,
  'language': input.language,
  'area': (satellite and area_name(satellite)) or (trigger.device_id and area_name(trigger.device_id)),
  'speaker': satellite or trigger.device_id or input.context.user_id,
  'satellite': satellite if features | int | bitwise_and(${START_CONVERSATION}) else none,
} }}`;

/** The automation that the options ask for, if any. It passes a sentence on as an event, and speaks our reply. */
export function wantedAutomation(settings: Pick<Settings, 'voice_languages' | 'voice_sentences'>): object | undefined {
  const languages = voiceLanguages(settings);
  const [first] = languages;
  if (!first) return undefined;
  const sentences = languages.flatMap((language) => triggerSentences(language, settings.voice_sentences));
  const noAnswer = `no_answer.get(trigger.user_input.language[:2] | lower, no_answer.${first.code})`;
  return {
    id: AUTOMATION_ID,
    alias: AUTOMATION_NAME,
    description:
      'Passes sentences to Emby MCP and speaks its answers. Emby MCP keeps this up to date unless you edit it. Delete it if you have removed Emby MCP.',
    // One trigger for every language, or a sentence that two of them share would be obeyed twice.
    triggers: [{ trigger: 'conversation', command: [...new Set(sentences)] }],
    conditions: [],
    actions: [
      { event: REQUEST_EVENT, event_data: { id: REQUEST_ID, heard: HEARD } },
      {
        wait_for_trigger: [{ trigger: 'event', event_type: REPLY_EVENT, event_data: { id: REQUEST_ID } }],
        timeout: { seconds: REPLY_WAIT_SECONDS },
      },
      { set_conversation_response: `{{ wait.trigger.event.data.speech if wait.trigger else ${noAnswer} }}` },
    ],
    variables: {
      no_answer: Object.fromEntries(languages.map((one) => [one.code, new Wording(one).say('voice.noAnswer')])),
    },
    // In queued mode Core loses the response.
    mode: 'parallel',
  };
}

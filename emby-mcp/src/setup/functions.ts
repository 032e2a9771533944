import { ACCESS_LEVELS } from '../access/caller.ts';
import type { Settings } from '../settings/schema.ts';
import { ALL_TOOLS } from '../tools/all.ts';
import { type Definition, definitionOf } from '../tools/definition.ts';
import { reasonWithheld, VOICE_TOOLS } from '../tools/exposure.ts';
import type { PublishedSchema } from '../tools/parameters.ts';
import { yamlText } from './yaml-text.ts';

type Options = Pick<Settings, 'toolsets' | 'read_only' | 'allow_lifecycle' | 'restrict_to_localhost'>;

const ADD_ON_OPTIONS: Options = { toolsets: [], read_only: false, allow_lifecycle: false, restrict_to_localhost: true };

/** For documentation, where the add-on's host name cannot be known. */
const PLACEHOLDER_URL = 'http://ADD-ON-HOSTNAME:8085';

/** The arguments that speech needs; an episode, artist or genre is said inside the title. Each is paid for on every turn of every conversation. */
const SPOKEN_ARGUMENTS: Readonly<Record<string, string>> = {
  play_media: 'title player area item_id item_types genre_name person years shuffle from_start when',
  control_media_player: 'command value player area',
  search_for_item: 'title_or_album artist_name genre_name broadcast_release_years item_types person view player',
  retrieve_now_playing: 'player',
  retrieve_next_episode: 'series_name player',
  retrieve_episode_list: 'series_id season_id',
};

const AREA_HINT =
  '{% if current_device_id and area_name(current_device_id) %} Always pass area "{{ area_name(current_device_id) }}".{% endif %}';

interface Spec {
  readonly name: string;
  readonly description: string;
  readonly parameters: {
    readonly type: 'object';
    readonly properties: Readonly<Record<string, Pick<PublishedSchema, 'type' | 'description'>>>;
    readonly required?: readonly string[];
  };
}

/** What to paste into Home Assistant. */
export interface VoiceSetUp {
  /** For the prompt of Extended OpenAI Conversation. */
  readonly promptLine: string;
  /** For its Functions field. */
  readonly functionsYaml: string;
}

function specOf({ name, description, inputSchema: { properties, required } }: Definition): Spec {
  const spoken = [...(SPOKEN_ARGUMENTS[name]?.split(' ') ?? []), ...(required ?? [])];
  const leftOut = Object.keys(properties).filter((key) => !spoken.includes(key));
  const withoutLeftOut = (text: string): string =>
    text
      .split('; ')
      .filter((clause) => !leftOut.some((key) => clause.startsWith(`with ${key}:`)))
      .join('; ');
  const kept = Object.entries(properties)
    .filter(([key]) => spoken.includes(key))
    .map(([key, { type, description: text }]) => [key, { type, description: text && withoutLeftOut(text) }]);
  return { name, description, parameters: { type: 'object', properties: Object.fromEntries(kept), required } };
}

/** `to_json` raises on an omitted argument, and on `shuffle`, which is then Home Assistant's function of that name. */
function payloadTemplate({ parameters }: Spec): string {
  const fields = Object.entries(parameters.properties).map(
    ([key, { type }]) => `  "${key}": ${key} | default("")${type === 'boolean' ? ' | string | lower == "true"' : ''}`,
  );
  return `{{ {\n${fields.join(',\n')}\n} | to_json }}`;
}

function promptLineFor(specs: readonly Spec[]): string {
  const plays = specs.some(({ name }) => name === 'play_media');
  return plays
    ? `- For films, TV and music use the Emby functions, never execute_services. Give player only if named.${AREA_HINT}`
    : '- Emby: for questions about films, TV and music use the Emby functions. They cannot start playback.';
}

/** `url` is the main listener as Home Assistant reaches it. With no arguments: an add-on with its default options. */
export function voiceSetUp(url = PLACEHOLDER_URL, options = ADD_ON_OPTIONS): VoiceSetUp {
  const specs = ALL_TOOLS.filter(
    (tool) => VOICE_TOOLS.includes(tool.name) && !reasonWithheld(tool, options, { grants: ACCESS_LEVELS }),
  ).map((tool) => specOf(definitionOf(tool)));
  const headers = options.restrict_to_localhost ? undefined : { Authorization: 'Bearer YOUR_EMBY_TOKEN' };
  const functions = specs.map((spec) => ({
    spec,
    function: {
      type: 'rest',
      resource_template: `${url}/call/${spec.name}`,
      method: 'POST',
      headers,
      payload_template: payloadTemplate(spec),
      value_template: '{{ value_json.result }}',
    },
  }));
  return { promptLine: promptLineFor(specs), functionsYaml: yamlText(functions) };
}

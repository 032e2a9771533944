import { readFileSync } from 'node:fs';
import { Template } from '@huggingface/jinja';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { parse } from 'yaml';
import { voiceSetUp } from '../../emby-mcp/src/setup/functions.ts';
import { sharedPath } from '../../test/support/shared.ts';

/** Where the speaker is. */
export const AREA = 'Lounge';

/** Text counts as it is, and anything else as compact JSON. */
export const tokensIn = (value) => countTokens(typeof value === 'string' ? value : JSON.stringify(value));

/** What a conversation agent is given on every turn. */
const agentSetUp = (functionsYaml, prompt) => {
  const specs = parse(functionsYaml).map(({ spec }) => spec);
  return { specs, tokens: tokensIn(specs) + tokensIn(prompt) };
};

/** From the Go add-on's manual. */
export function goAddOnSetUp() {
  const manual = readFileSync(sharedPath('prior-art/emby-mcp-addon.txt'), 'utf8');
  return agentSetUp(manual.match(/```yaml\n(- spec:.*?)```/s)[1], manual.match(/```text\n(.*)/)[1]);
}

/** The prompt line is a template, so it is counted as the model gets it from a voice satellite. */
export function ourSetUp() {
  const { functionsYaml, promptLine } = voiceSetUp();
  return agentSetUp(functionsYaml, new Template(promptLine).render({ current_device_id: '1', area_name: () => AREA }));
}

// Release 0.1.1 had a blueprint, "Emby by voice". People have copies of it and of its rest_command, which must keep working.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export const BLUEPRINT_YAML = readFileSync(new URL('voice.yaml', import.meta.url), 'utf8');

const { blueprint: _, ...steps } = parse(BLUEPRINT_YAML, { version: '1.1' });
/** An automation made from it, as Core loads it. */
export const BLUEPRINT_COPY = { alias: 'Emby by voice', ...steps };

export const restCommands = (url) => ({
  emby_mcp: {
    url: `${url}/call/{{ tool }}`,
    method: 'post',
    content_type: 'application/json',
    payload: '{{ arguments | to_json }}',
  },
});

import type { PublishedSchema } from './parameters.ts';
import type { Tool } from './tool.ts';

/** A tool as `tools/list` and `/tools` publish it. */
export interface Definition {
  name: string;
  description: string;
  inputSchema: { type: 'object'; properties: Record<string, PublishedSchema>; required?: string[] };
  annotations: { readOnlyHint: boolean; destructiveHint?: boolean; idempotentHint?: boolean; openWorldHint: boolean };
}

export function definitionOf({ name, description, parameters, effect, isIdempotent = false }: Tool): Definition {
  const entries = Object.entries(parameters);
  const required = entries.filter(([, { isRequired }]) => isRequired).map(([key]) => key);
  const properties = Object.fromEntries(entries.map(([key, { published }]) => [key, published]));
  const hints = effect === 'reads' ? {} : { destructiveHint: effect === 'destroys', idempotentHint: isIdempotent };
  // The round trip drops the descriptions that are undefined.
  return JSON.parse(
    JSON.stringify({
      name,
      description,
      inputSchema: { type: 'object', properties, required: required.length > 0 ? required : undefined },
      annotations: { readOnlyHint: effect === 'reads', ...hints, openWorldHint: false },
    }),
  );
}

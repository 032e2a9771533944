import { readdirSync } from 'node:fs';

/** One folder for each language. The build copies it beside the bundle. */
export const DATA = new URL('data/', import.meta.url);

export const LANGUAGE_CODES: readonly string[] = readdirSync(DATA);

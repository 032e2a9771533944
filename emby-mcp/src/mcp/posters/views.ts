import { readFile } from 'node:fs/promises';
import { RESOURCE_MIME_TYPE, RESOURCE_URI_META_KEY } from '@modelcontextprotocol/ext-apps/server';
import type { ReadResourceResult, Resource } from '@modelcontextprotocol/server';
import { PRODUCT_NAME } from '../../runtime/product.ts';
import type { Definition } from '../../tools/definition.ts';

/** One page draws both. Each shows the results of its tools. */
const VIEWS = [
  { name: 'posters', tools: ['search_for_item', 'retrieve_next_search_chunk', 'retrieve_recommendations'] },
  { name: 'remote', tools: ['retrieve_now_playing'] },
].map((view) => ({ ...view, uri: `ui://${PRODUCT_NAME}/${view.name}` }));

/** It names no domain, so the host lets the page reach no network at all. */
const PAGE = { mimeType: RESOURCE_MIME_TYPE, _meta: { ui: { prefersBorder: true } } };

export function withView(tool: Definition): Definition & { _meta?: Record<string, unknown> } {
  const resourceUri = VIEWS.find(({ tools }) => tools.includes(tool.name))?.uri;
  // Hosts that came before the nested form read the flat key.
  return resourceUri ? { ...tool, _meta: { ui: { resourceUri }, [RESOURCE_URI_META_KEY]: resourceUri } } : tool;
}

export function listViews(offered: ReadonlySet<string>): Resource[] {
  const shown = VIEWS.filter(({ tools }) => tools.some((tool) => offered.has(tool)));
  return shown.map(({ name, uri }) => ({ name, uri, ...PAGE }));
}

/** The page holds no data, so anyone may read it. `undefined` if the URI is not a view's. */
export async function readView(uri: string): Promise<ReadResourceResult | undefined> {
  const view = VIEWS.find((one) => one.uri === uri);
  if (!view) return undefined;
  // build.js makes these from ./page, and puts them beside the program.
  const built = (file: string): Promise<string> => readFile(new URL(`posters/${file}`, import.meta.url), 'utf8');
  const [style, script] = await Promise.all([built('style.css'), built('main.js')]);
  const text = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Emby ${view.name}</title>
<style>${style}</style>
</head>
<body data-view="${view.name}"><script type="module">${script}</script></body>
</html>`;
  return { contents: [{ uri, text, ...PAGE }] };
}

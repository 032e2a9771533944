import { EXTENSION_ID, getUiCapability, RESOURCE_MIME_TYPE } from '@modelcontextprotocol/ext-apps/server';
import type { ClientCapabilities } from '@modelcontextprotocol/server';

/** How either side declares MCP Apps. */
export const APPS_CAPABILITIES = { extensions: { [EXTENSION_ID]: { mimeTypes: [RESOURCE_MIME_TYPE] } } };

export function showsApps(capabilities: unknown): boolean {
  const types = getUiCapability(capabilities as ClientCapabilities | undefined)?.mimeTypes;
  return Array.isArray(types) && types.includes(RESOURCE_MIME_TYPE);
}

import { connected } from '../wire.ts';

export const APPS = { extensions: { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } } };

/** A client that declares MCP Apps, closed when the test ends. */
export const appsClient = (url, options = {}) => connected(url, { capabilities: APPS, ...options });

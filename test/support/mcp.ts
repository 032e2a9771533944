import * as v2 from '@modelcontextprotocol/client';
import { StdioClientTransport as StdioV2 } from '@modelcontextprotocol/client/stdio';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as StdioV1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as HttpV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { asVariables, PROGRAM, USUAL_FLAGS } from './program.ts';

const INFO = { name: 'test', version: '1.0.0' };

/** The official clients: 1.x, 2.x with a session, and 2.x on protocol 2026-07-28. */
const KINDS = {
  v1: { client: (options) => new ClientV1(INFO, options), Http: HttpV1, Stdio: StdioV1 },
  v2: { client: (options) => new v2.Client(INFO, options), Http: v2.StreamableHTTPClientTransport, Stdio: StdioV2 },
  modern: {
    client: (options) => new v2.Client(INFO, { ...options, versionNegotiation: { mode: { pin: '2026-07-28' } } }),
    Http: v2.StreamableHTTPClientTransport,
    Stdio: StdioV2,
  },
};

export const CLIENT_KINDS = Object.keys(KINDS);

async function connect(kind, capabilities, transport) {
  const client = KINDS[kind].client({ capabilities });
  await client.connect(transport);
  return {
    client,
    transport,
    /** The parsed result, or the failure. */
    call: async (name, args = {}) => JSON.parse((await client.callTool({ name, arguments: args })).content[0].text),
    toolNames: async () => (await client.listTools()).tools.map(({ name }) => name),
    close: () => client.close(),
  };
}

/** `url` is the whole address, such as `${bridge.url}/mcp`. */
export const mcpOverHttp = (url, { kind = 'v1', headers = {}, fetch = undefined, capabilities = {} } = {}) =>
  connect(kind, capabilities, new KINDS[kind].Http(new URL(url), { requestInit: { headers }, fetch }));

export const mcpOverStdio = (options, { kind = 'v1', args = [], capabilities = {} } = {}) =>
  connect(
    kind,
    capabilities,
    new KINDS[kind].Stdio({
      command: process.execPath,
      args: [...USUAL_FLAGS, PROGRAM, ...args],
      env: asVariables(options),
      stderr: 'ignore',
    }),
  );

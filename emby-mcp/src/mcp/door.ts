import type { McpEndpoint } from './endpoint.ts';
import type { McpParts } from './server.ts';

/** Loads the MCP SDK when it is first needed. It is the largest part of the program, and REST does without it. */
export class McpDoor {
  private loading?: Promise<McpEndpoint>;

  constructor(private readonly parts: McpParts) {}

  endpoint(): Promise<McpEndpoint> {
    this.loading ??= import('./endpoint.ts').then(({ McpEndpoint }) => new McpEndpoint(this.parts));
    return this.loading;
  }

  async close(): Promise<void> {
    await (await this.loading)?.close();
  }
}

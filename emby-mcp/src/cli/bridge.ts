import { once } from 'node:events';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { isJSONRPCRequest } from '@modelcontextprotocol/sdk/types.js';
import { PRODUCT_NAME } from '../runtime/product.ts';
import type { Settings } from '../settings/schema.ts';
import type { Flags } from './arguments.ts';
import { findInstance } from './instance.ts';
import { stopPromptly, stopRequested } from './lifetime.ts';
import { isLongLived, Relay } from './relay.ts';

/** Pipes MCP between stdio and a running instance, until the input ends. */
export async function bridge(flags: Flags, readSettings: () => Settings): Promise<number> {
  const instance = findInstance(flags, readSettings);
  const stop = stopRequested();
  const stdio = new StdioServerTransport();
  const warn = (problem: string): void => console.error(`${PRODUCT_NAME} bridge: ${problem}`);
  const relay = new Relay(instance, { deliver: (message) => void stdio.send(message), warn });
  const unanswered = new Set<Promise<void>>();

  stdio.onerror = () => warn('A line of input was not a JSON-RPC message, and was skipped.');
  stdio.onmessage = (message) => {
    if (!isJSONRPCRequest(message)) return void relay.send(message);
    const answered = relay.request(message);
    if (!isLongLived(message)) unanswered.add(answered);
    void answered.then(() => unanswered.delete(answered));
  };
  // The transport closes itself on a line that is too long, and reads no more.
  const gaveUp = new Promise<void>((resolve) => {
    stdio.onclose = resolve;
  });
  await stdio.start();

  const drained = Promise.race([once(process.stdin, 'end'), gaveUp]).then(() => Promise.all(unanswered));
  await Promise.race([stop, drained, once(process.stdout, 'error')]);
  await stopPromptly(() => relay.close());
  return 0;
}

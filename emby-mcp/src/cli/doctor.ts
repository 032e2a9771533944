import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import * as z from 'zod';
import { Deadline } from '../runtime/deadline.ts';
import { Failure, isFailure } from '../runtime/failure.ts';
import { PRODUCT_NAME, PRODUCT_VERSION } from '../runtime/product.ts';
import type { Settings } from '../settings/schema.ts';
import { type Check, type Finding, fault, ok, type Status, warning, worstOf } from '../setup/check.ts';
import { checkHealth, checkIndex } from '../setup/health.ts';
import type { Flags } from './arguments.ts';
import { assemble } from './assemble.ts';
import { explain, fetchOrRefusal, findInstance, type Instance, nameOf } from './instance.ts';

const LIMIT_MS = 10_000;
const STATUS_TOOL = 'retrieve_server_status';
const MARKS: Readonly<Record<Status, string>> = { ok: 'ok', warning: 'WARN', fault: 'FAULT' };

const toolResult = z.object({ content: z.tuple([z.object({ text: z.string() })]) });
const statusReader = z.object({
  /** Why it cannot serve this caller: the first in a status, the second in a failure. */
  problem: z.string().optional(),
  message: z.string().optional(),
  emby: z.object({ problem: z.string().optional() }).optional(),
  index: z.object({ ready: z.boolean(), items: z.number() }).optional(),
});

const serverCheck = (...findings: Finding[]): Check => ({ subject: 'Running server', findings });

async function callInstance(instance: Instance, { signal }: Deadline): Promise<Check[]> {
  const client = new Client({ name: `${PRODUCT_NAME} doctor`, version: PRODUCT_VERSION });
  // A view such as voice leaves out the status tool.
  const transport = new StreamableHTTPClientTransport(new URL(nameOf(instance)), {
    requestInit: { headers: instance.headers },
    fetch: (url, init) => fetchOrRefusal(url, { ...init, signal }),
  });
  try {
    await client.connect(transport, { signal });
    const { name, version } = client.getServerVersion() ?? {};
    const { tools } = await client.listTools(undefined, { signal });
    const reached = ok(`${name} ${version} at ${nameOf(instance)} offers ${tools.length} tools over MCP.`);
    if (tools.length === 0) throw new Failure('unavailable', 'It offers no tools. Check the toolsets option.');
    if (!tools.some((tool) => tool.name === STATUS_TOOL)) return [serverCheck(reached)];
    const [{ text }] = toolResult.parse(await client.callTool({ name: STATUS_TOOL }, undefined, { signal })).content;
    const { problem, message, emby, index } = statusReader.parse(JSON.parse(text));
    const trouble = emby?.problem ?? problem ?? message;
    return [
      serverCheck(reached, ...(trouble ? [fault(`It reports: ${trouble}`)] : [])),
      ...(index ? [checkIndex(index)] : []),
    ];
  } catch (error) {
    throw signal.aborted ? new Error('timed out') : error;
  } finally {
    await transport.terminateSession().catch(() => undefined);
    await client.close();
  }
}

async function checkInstance(settings: Settings, flags: Flags, instance: Instance): Promise<Check[]> {
  const isNamed = flags.url !== undefined;
  if (!isNamed && settings.mcp_transport === 'stdio') {
    return [serverCheck(ok('None is needed: over stdio, each client starts its own. --url checks one over HTTP.'))];
  }
  try {
    return await Deadline.run(LIMIT_MS, (deadline) => callInstance(instance, deadline));
  } catch (error) {
    const hadNoCredentials = isFailure(error, 'unauthorized') && instance.headers.authorization === undefined;
    return [serverCheck((hadNoCredentials ? warning : fault)(explain(instance, error)))];
  }
}

function print({ subject, name, findings }: Check): string[] {
  const lines = findings.flatMap(({ status, text, steps = [] }) => [
    `  ${MARKS[status].padEnd(6)}${text}`,
    ...steps.map((step, at) => `        ${at + 1}. ${step}`),
  ]);
  // Names come from other devices, and must not be able to drive the terminal.
  return [name ? `${subject}: ${name}` : subject, ...lines].map((line) => line.replace(/\p{Cc}/gu, ' '));
}

/** Checks this machine's settings, and then the instance that is running. */
export async function doctor(settings: Settings, flags: Flags): Promise<number> {
  const instance = findInstance(flags, () => settings);
  const [health, running] = await Promise.all([
    Deadline.run(LIMIT_MS, (deadline) => checkHealth(assemble(settings), deadline)),
    checkInstance(settings, flags, instance),
  ]);
  const checks = [...health.checks, ...running];
  const worst = worstOf(checks.flatMap(({ findings }) => findings));
  const verdict = { ok: 'All is well.', warning: 'No faults, but see the warnings.', fault: 'Mend the faults above.' };
  console.log([...checks.flatMap(print), '', verdict[worst]].join('\n'));
  return worst === 'fault' ? 1 : 0;
}

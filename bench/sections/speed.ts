import { roomExamples } from '../../test/support/room-examples.ts';
import { requireExamples, toolExamples } from '../../test/support/tool-examples.ts';
import { mcpClient, restClient, stdioClient } from '../rig/clients.ts';
import { indexed, launchOnStdio, startProduct } from '../rig/product.ts';
import { figure, median, printHeading, printParagraph, printTable, unit } from '../rig/report.ts';
import { SLOW_EMBY_MS, ToolTimer } from './tool-times.ts';

const ENDPOINTS = { rest: '`/call`', mcp: '`/mcp`', stdio: 'stdio' };
/** A cost has grown when it is more than this many times, and this many milliseconds, above the smallest library's. */
const GROWTH = { times: 2, ms: 2 };

export async function measureSpeed(simulators, { size, dataDir, quick }) {
  const options = { data_dir: dataDir, toolsets: ['all'], allow_lifecycle: true };
  const bridge = await startProduct(simulators, options);
  await indexed(bridge);
  const clients = {
    rest: restClient(bridge.url),
    mcp: await mcpClient(`${bridge.url}/mcp`).initialize(),
    stdio: await stdioClient(launchOnStdio(simulators, options)),
  };
  await indexed(clients.stdio);
  const examples = toolExamples(simulators.emby);
  requireExamples(examples, await bridge.toolNames());
  const inRooms = roomExamples(simulators.emby);
  const timer = new ToolTimer({
    simulators,
    clients,
    examples: { ...examples, ...inRooms },
    budgetMs: quick ? 30 : 100,
  });
  const listed = await clients.mcp.list();
  const namesOf = (reads) =>
    listed.filter(({ annotations }) => Boolean(annotations?.readOnlyHint) === reads).map(({ name }) => name);
  // Told of each write, the index would count the library again, and the simulator would hold up the next call.
  const tools = {
    ...(await timer.measure(namesOf(true))),
    ...(await timer.measure([...namesOf(false), ...Object.keys(inRooms)], { socket: 'silent' })),
  };
  await Promise.all([clients.stdio.close(), bridge.stop()]);
  return { size, tools };
}

const leastAdded = ({ prompt }) => Math.min(...Object.keys(ENDPOINTS).map((endpoint) => prompt[endpoint]));

function growthOf(smallest, largest) {
  const hasGrown = (before, after) => after > Math.max(before * GROWTH.times, before + GROWTH.ms);
  return [
    largest.requests > smallest.requests && 'requests',
    hasGrown(leastAdded(smallest), leastAdded(largest)) && 'our time',
    hasGrown(smallest.prompt.alone, largest.prompt.alone) && "the simulator's time",
  ].filter(Boolean);
}

function summaryRows(results) {
  const milliseconds = unit(' ms', 2);
  const row = (name, cell) => [name, ...results.map(cell)];
  const byEndpoint = (rowOf) => Object.entries(ENDPOINTS).map(rowOf);
  const addedToEach = ({ tools }, pace, endpoint) => Object.values(tools).map((tool) => tool[pace][endpoint]);
  return [
    ...byEndpoint(([endpoint, name]) =>
      row(`Time added on ${name}, median tool`, (result) =>
        milliseconds(median(addedToEach(result, 'prompt', endpoint))),
      ),
    ),
    ...byEndpoint(([endpoint, name]) =>
      row(`The same on ${name}, Emby after ${SLOW_EMBY_MS} ms`, (result) =>
        milliseconds(median(addedToEach(result, 'slow', endpoint))),
      ),
    ),
  ];
}

function printTools({ size, tools }) {
  const endpointNames = Object.values(ENDPOINTS).map((name) => `${name} adds`);
  const cells = (times, digits) => ['alone', ...Object.keys(ENDPOINTS)].map((way) => figure(times[way], digits));
  printTable(
    [
      `${figure(size)} items, ms`,
      'Emby requests',
      'In rounds',
      'Emby alone',
      ...endpointNames,
      'Slow Emby alone',
      ...endpointNames,
    ],
    Object.entries(tools).map(([name, { requests, rounds, prompt, slow }]) => [
      `\`${name}\``,
      requests,
      rounds.length,
      ...cells(prompt, 2),
      ...cells(slow, 1),
    ]),
  );
}

export function reportSpeed(results) {
  printHeading('Speed');
  printParagraph(
    'Medians of repeated, warm calls, one at a time. "Emby alone" is the time for which the simulator had in hand the requests',
    'that every call of the tool makes, plus what they spend on the way when sent straight to it, with a trivial read for each write.',
    'The time added is the rest: the hop to the program, its work, any wait for a player, and any other request that it waits for.',
    "One such is the user's policy, when it was last read over 2 s before.",
    "With a slow Emby, each figure is one call, with Emby's socket silent during writes.",
  );
  printTable(['Items', ...results.map(({ size }) => figure(size))], summaryRows(results));
  if (results.length > 1) {
    const [smallest, largest] = [results[0], results.at(-1)];
    const grown = Object.keys(largest.tools)
      .map((name) => [`\`${name}\``, growthOf(smallest.tools[name], largest.tools[name]).join(', ')])
      .filter(([, what]) => what);
    const range = `from ${figure(smallest.size)} to ${figure(largest.size)} items`;
    if (grown.length > 0) printTable([`Cost that grows ${range}`, 'In'], grown);
    else printParagraph(`No tool's cost grows ${range}.`);
  }
  for (const result of results) printTools(result);
}
